/* A stroke that tapers, wavers or ends in markers.  It is one polygon, to be filled by the nonzero
 * rule, so no part of a translucent one shows through another. */
#pragma once

#include <deckle/dk-style.h>

#include "edge/dk-polyline.h"

bool dk_pen_is_needed (const DkStrokeStyle *style);

/* The share of its width that a stroke has at @t, from 0 at its start to 1 at its end. */
double dk_pen_get_taper (const DkStrokeStyle *style, double t);

bool dk_pen_stroke (const DkStrokeStyle *style,
                    const DkStroke *stroke,
                    const DkPath *path,
                    DkPolygon *ink,
                    GError **error);

/* Makes @path stray as a hand would, apart from its ends.  @width is its stroke's; with none, its
 * own edge is made rough. */
bool dk_pen_waver (const DkStrokeStyle *style, double width, DkPath *path, GError **error);
