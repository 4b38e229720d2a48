/* The eight ways in which flips and quarter turns can leave a picture. */
#pragma once

#include "common/dk-source.h"

/* Bits for what has been done to the upright picture, in this order. */
typedef enum
{
  DK_FACING_TRANSPOSED = 1,
  DK_FACING_MIRRORED = 2,
  DK_FACING_UPENDED = 4,
  DK_N_FACINGS = 8,
} DkFacing;

/* Takes a picture that has this @facing, and fills @canvas, to the upright one at the origin. */
DkMatrix dk_facing_get_matrix (DkFacing facing, DkRect canvas);

/* The inverse of a @matrix that keeps lengths. */
DkMatrix dk_matrix_reverse (DkMatrix matrix);

/* These two take a @matrix that maps pixels onto pixels, and lose nothing. */
DkRect dk_rect_turn (DkRect rect, DkMatrix matrix);
void dk_source_turn (DkSource *source, DkMatrix matrix);
