/* The pixels of a straight line, after Bresenham (1965), Wu and Rokne's double
 * step (1987) and Wyvill's symmetric form (1990). */
#pragma once

#include <deckle/dk-sampling.h>

typedef struct
{
  int x, y;
} DkPixel;

/* One for each step along the longer axis, both ends included. */
int dk_bresenham_count (DkPixel from, DkPixel to);

/* Fills @pixels in order from @from.  Neither @algorithm nor swapping the ends
 * changes which they are.  Returns how many decisions that took. */
int dk_bresenham_walk (DkLineAlgorithm algorithm, DkPixel from, DkPixel to, DkPixel *pixels);
