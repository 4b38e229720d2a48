/* Lists of transforms, in SVG's syntax and in CSS's. */
#pragma once

#include <deckle/dk-matrix.h>

#include "markup/dk-css-value.h"

/* Reads all of @text, or fails and leaves @matrix alone.  Percentages are of @size. */
bool dk_css_parse_transform (const char *text,
                             const DkCssUnits *units,
                             DkPoint size,
                             DkMatrix *matrix);

/* One or two lengths or keywords, such as "right 10px". */
bool dk_css_read_position (const char **text, const DkCssUnits *units, DkLength position[2]);
