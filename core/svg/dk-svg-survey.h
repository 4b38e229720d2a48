/* Tries a document in small copies, to find what librsvg and cairo could not cope with. */
#pragma once

#include "svg/dk-svg-lower.h"

/* @bytes are the text of @svg.  @reach is how far its paths lie from the origin, or 0 if that
 * cannot matter.  Fails if there are too many dashes.
 */
bool dk_svg_survey (const DkSvgDocument *svg, GBytes *bytes, double *reach, GError **error);
