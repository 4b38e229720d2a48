/* The outer edge of a line of constant width round a rippling edge, after
 * Kujala and Lukka (2003).
 *
 * Each texel holds, for several directions of the edge, how high a disc of
 * the line's width reaches as it rolls along the ripples.  A lookup is the dot
 * product of those channels with weights for the edge's real direction.
 * Texels are computed on first use, so the work follows the edge's length.
 */
#pragma once

#include "edge/dk-ripple.h"

enum
{
  DK_MAX_ORIENTATIONS = 32,
  DK_CACHED_TEXELS = 256,
};

typedef struct
{
  const DkRipple *ripple;
  double radius;
  double texel_size;
  int n_orientations;
  DkPoint tangents[DK_MAX_ORIENTATIONS];

  struct
  {
    gint64 column;
    gint64 row;
    int channel; /* plus one, so that 0 is an empty slot */
    double offset;
  } cache[DK_CACHED_TEXELS];
} DkOffsetTexture;

void dk_offset_texture_init (DkOffsetTexture *texture,
                             const DkRipple *ripple,
                             double radius,
                             double texel_size,
                             int n_orientations);
double dk_offset_texture_look_up (DkOffsetTexture *texture, DkPoint point, DkPoint tangent);
