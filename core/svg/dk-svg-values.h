/* Attribute values, in the narrow forms that cairo writes. */
#pragma once

#include <deckle/dk-scene.h>

#include "svg/dk-xml.h"
#include "geometry/dk-path-private.h"

/* Reads up to @most numbers, whatever is between them, and returns how many. */
int dk_svg_read_numbers (const char *text, double *numbers, int most);

double dk_svg_get_number (const DkElement *element, const char *name, double fallback);
DkPoint dk_svg_get_point (const DkElement *element, const char *x_name, const char *y_name);

/* From x, y, width and height. */
DkBox dk_svg_get_box (const DkElement *element);

/* Returns FALSE if the attribute is not a matrix(). */
bool dk_svg_get_matrix (const DkElement *element, const char *name, DkMatrix *matrix);

DkColor dk_svg_get_color (const DkElement *element, const char *name, const char *opacity_name);
DkFillRule dk_svg_get_rule (const DkElement *element, const char *name);

/* The caller frees the dashes. */
DkStroke dk_svg_get_stroke (const DkElement *element);

/* Replaces @path with that of a path or rect element.  Returns false for any other. */
bool dk_svg_get_path (const DkElement *element, DkPath *path);
