/* Quick looks at a document's text, which spare most files a slow step.
 * A false alarm costs only time or precision.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Links, or elements that librsvg does not draw. */
bool dk_svg_may_need_rewriting (GBytes *bytes);

/* librsvg draws filters, masks and images at the surface's scale, where
 * magnifying would take gigabytes.
 */
bool dk_svg_may_have_rasters (GBytes *bytes);

/* The most digits that a number has before its point; an exponent counts as very many. */
int dk_svg_count_most_digits (GBytes *bytes);
