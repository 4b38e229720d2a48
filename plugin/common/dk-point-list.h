/* Points as an argument's text: x and y in turn, with semicolons between lines. */
#pragma once

#include "common/dk-points.h"
#include "common/dk-refusal.h"

/* An array of DkPoint.  @label names the control in a message. */
GArray *dk_point_list_parse (const char *text, const char *label, GError **error);

/* To a hundredth of a pixel. */
char *dk_point_list_to_text (const DkPoint *points, int count);

/* All the lines of @text, moved by @matrix.  What cannot be read stays as it is. */
char *dk_point_list_transform (const char *text, DkMatrix matrix);

/* Adds a smooth line that starts and ends on the points of @list, and passes close to the others.
 * It is closed if its ends meet. */
void dk_point_list_add_curve (const GArray *list, DkPath *path);
