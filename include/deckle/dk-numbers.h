/* Lists of numbers and of points, and the text that people type them as.  Spaces, commas and
 * semicolons separate numbers, and a number may be a fraction such as 3/8. */
#pragma once

#include <deckle/dk-point.h>

G_BEGIN_DECLS

/** Dashes, a kernel's heights, or the positions of samples. */
typedef struct
{
  const double *values;
  int count;
} DkNumberList;

/** The points of a line, or a callout's tip. */
typedef struct
{
  const DkPoint *points;
  int count;
} DkPointList;

/** Reads @text into a list, which g_free() frees.  @label names the text in a message. */
DK_API DkNumberList *dk_number_list_parse (const char *text, const char *label, GError **error);

/** Reads x and y in turn, in canvas pixels, as dk_number_list_parse() does. */
DK_API DkPointList *dk_point_list_parse (const char *text, const char *label, GError **error);

/** The text of @list, with each coordinate times @factor, to a hundredth of a pixel. */
DK_API char *dk_point_list_to_text (const DkPointList *list, double factor);

G_END_DECLS
