/* The sides of an outline's strokes.  Each is where the distance to the region has one value,
 * which costs the same at any width.  Mitres are wedges added at the corners. */
#pragma once

#include <deckle/dk-outline.h>

#include "contour/dk-region-private.h"

enum
{
  DK_MAX_STROKES = 3,
};

/* All that lies within some distance of the region. */
typedef struct
{
  DkPolygon round;
  DkPolygon wedges;
} DkOutlineSide;

/* Starts zeroed. */
typedef struct
{
  DkOutlineSide inner; /* of the first stroke */
  DkOutlineSide outer[DK_MAX_STROKES];
} DkOutlineSides;

void dk_outline_sides_clear (DkOutlineSides *sides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkOutlineSides, dk_outline_sides_clear)

double dk_outline_get_width (const DkOutlineSettings *settings, int stroke);

/* The radius that @stroke itself is smoothed to; 0 if it has no width. */
double dk_outline_get_smoothing (const DkOutlineSettings *settings, int stroke);

/* How far outside the region @stroke ends. */
double dk_outline_get_distance (const DkOutlineSettings *settings, int stroke);

/* The outermost stroke that has a width, or 0. */
int dk_outline_get_last_stroke (const DkOutlineSettings *settings);

/* Only what lies @within a box, in canvas pixels, is sure to be right. */
bool dk_outline_sides_trace (DkOutlineSides *sides,
                             const DkOutlineSettings *settings,
                             const DkEffectInputs *inputs,
                             DkBox within,
                             GError **error);
