/* A stroke that tapers, wavers or ends in markers.  It is one polygon, to be filled by the nonzero
 * rule, so no part of a translucent one shows through another. */
#pragma once

#include <deckle/dk-style.h>

#include "edge/dk-polyline.h"
#include "image/dk-noise.h"

bool dk_pen_is_needed (const DkStrokeStyle *style);

/* The share of its width that a stroke has at @t, from 0 at its start to 1 at its end. */
double dk_pen_get_taper (const DkStrokeStyle *style, double t);

bool dk_pen_stroke (const DkStrokeStyle *style,
                    const DkStroke *stroke,
                    const DkPath *path,
                    DkPolygon *ink,
                    GError **error);

/* A pen that is kept for many lines, each with a width that changes along it. */
typedef struct DkPen DkPen;

/* It draws into @ink, and reads @style and @stroke at each line. */
DkPen *dk_pen_new (const DkStrokeStyle *style, const DkStroke *stroke, DkPolygon *ink);
void dk_pen_free (DkPen *pen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPen, dk_pen_free)

/* Draws one @subpath.  If that has only straight lines, @shares may give the share of the stroke's
 * width at each of its points; otherwise it is NULL. */
bool dk_pen_draw (DkPen *pen, DkPathView subpath, const double *shares, GError **error);

/* How a hand strays, as a field, so that lines which meet stray together. */
typedef struct
{
  DkNoise noises[2];
  double amplitude;
} DkWaver;

DkWaver dk_waver_new (const DkStrokeStyle *style);
DkPoint dk_waver_get_shift (const DkWaver *waver, DkPoint point);

/* Makes @path stray as a hand would, apart from its ends.  @width is its stroke's; with none, its
 * own edge is made rough. */
bool dk_pen_waver (const DkStrokeStyle *style, double width, DkPath *path, GError **error);
