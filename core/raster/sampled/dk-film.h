/* Where the sampled leaf's colours land.  A pixel is the sum of weight times
 * colour over all samples in the filter's reach, over the sum of the weights. */
#pragma once

#include "raster/kernels/dk-kernels.h"

enum
{
  DK_FILM_SIDE = 2 * DK_MAX_FILTER_REACH + 1,
};

/* What each sample of one pattern gives to the pixels round its own. */
typedef struct
{
  float across[DK_MAX_SAMPLES][DK_FILM_SIDE];
  float down[DK_MAX_SAMPLES][DK_FILM_SIDE];
  float whole[DK_FILM_SIDE][DK_FILM_SIDE]; /* all samples together */
} DkSpread;

typedef struct
{
  const DkScheme *scheme;
  const DkFilterTable *filter;
  DkSpread spreads[DK_MAX_PATTERNS + 1]; /* the last is for samples that never repeat */

  DkRgba *pixels; /* rows are DK_TILE apart */
  int width;
  int height;
  float weights[DK_TILE * DK_TILE];

  /* The pixel being sampled, in the cell's coordinates. */
  int x;
  int y;
  const DkSamples *samples;
  const DkSpread *spread;
} DkFilm;

void dk_film_init (DkFilm *film, const DkScheme *scheme, const DkFilterTable *filter);
void dk_film_start (DkFilm *film, DkRect tile, DkRgba *pixels);
void dk_film_finish (DkFilm *film);

/* Each pixel of the cell is entered once in each pass, even if it is empty. */
void dk_film_enter (DkFilm *film, int x, int y, const DkSamples *samples);

void dk_film_spread (const DkFilm *film, guint64 mask, DkRgba color);

/* The samples in @mask see @color. */
static inline void
dk_film_add (const DkFilm *film, guint64 mask, DkRgba color)
{
  if (film->filter->reach > 0)
    dk_film_spread (film, mask, color);
  else
    film->pixels[film->y * DK_TILE + film->x] +=
      color * (float) (mask == G_MAXUINT64 ? DK_MAX_SAMPLES : __builtin_popcountll (mask));
}
