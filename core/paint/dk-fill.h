/* A colour, gradient or pattern as a user describes it, before it has a box to span. */
#pragma once

#include <deckle/dk-shape.h>

typedef struct
{
  DkFillType type;
  DkColor color;
  double angle; /* degrees clockwise */
  double scale; /* percent, of a texture */
  DkWrap wrap;
  const DkStop *stops;
  int n_stops;
  DkTexture *texture;
} DkFill;

/* A gradient spans @bounds, and a texture starts at the origin. */
DkPaint *dk_fill_to_paint (const DkFill *fill, DkBox bounds);
