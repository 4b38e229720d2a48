#include "raster/sampled/dk-film.h"

/* Few random samples under a kernel with negative lobes can weigh next to nothing. */
#define LEAST_WEIGHT 1e-6F

static void
add_weights (const DkSpread *spread, int side, guint64 mask, float weights[][DK_FILM_SIDE])
{
  for (int row = 0; row < side; row++)
    memset (weights[row], 0, sizeof weights[row]);

  for (; mask != 0; mask &= mask - 1)
    {
      int sample = __builtin_ctzll (mask);

      for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
          weights[row][column] += spread->down[sample][row] * spread->across[sample][column];
    }
}

static void
init_spread (DkSpread *spread, const DkFilterTable *filter, const DkSamples *samples)
{
  int side = 2 * filter->reach + 1;

  for (int sample = 0; sample < samples->count; sample++)
    for (int tap = 0; tap < side; tap++)
      {
        spread->across[sample][tap] =
          dk_filter_table_weigh (filter, tap - filter->reach + 0.5 - samples->x[sample]);
        spread->down[sample][tap] =
          dk_filter_table_weigh (filter, tap - filter->reach + 0.5 - samples->y[sample]);
      }
  add_weights (spread, side, dk_samples_get_mask (samples), spread->whole);
}

void
dk_film_init (DkFilm *film, const DkScheme *scheme, const DkFilterTable *filter)
{
  film->scheme = scheme;
  film->filter = filter;
  for (int i = 0; i < DK_MAX_PATTERNS && filter->reach > 0 && scheme->patterns[i].count > 0; i++)
    init_spread (&film->spreads[i], filter, &scheme->patterns[i]);
}

void
dk_film_start (DkFilm *film, DkRect tile, DkRgba *pixels)
{
  film->pixels = pixels;
  film->width = tile.width;
  film->height = tile.height;
  memset (pixels, 0, sizeof (DkRgba[DK_TILE][DK_TILE]));
  if (film->filter->reach > 0)
    memset (film->weights, 0, sizeof film->weights);
}

/* The tile's pixels that the current one reaches.  Tap 0 falls 2 x reach before it. */
static DkRect
get_reached (const DkFilm *film)
{
  int span = 2 * film->filter->reach;
  int left = MAX (0, film->x - span);
  int top = MAX (0, film->y - span);

  return (DkRect) { left, top, MIN (film->x + 1, film->width) - left,
                    MIN (film->y + 1, film->height) - top };
}

void
dk_film_enter (DkFilm *film, int x, int y, const DkSamples *samples)
{
  int span = 2 * film->filter->reach;

  film->x = x;
  film->y = y;
  film->samples = samples;
  if (span == 0)
    return;

  if (film->scheme->period == 0)
    init_spread (&film->spreads[DK_MAX_PATTERNS], film->filter, samples);
  film->spread =
    &film->spreads[film->scheme->period == 0 ? DK_MAX_PATTERNS : samples - film->scheme->patterns];

  DkRect reached = get_reached (film);

  for (int row = reached.y; row < reached.y + reached.height; row++)
    for (int column = reached.x; column < reached.x + reached.width; column++)
      film->weights[row * DK_TILE + column] +=
        film->spread->whole[row - y + span][column - x + span];
}

void
dk_film_spread (const DkFilm *film, guint64 mask, DkRgba color)
{
  int span = 2 * film->filter->reach;
  DkRect reached = get_reached (film);
  float partial[DK_FILM_SIDE][DK_FILM_SIDE];
  const float *weights = film->spread->whole[0];

  if (mask != dk_samples_get_mask (film->samples))
    {
      add_weights (film->spread, span + 1, mask, partial);
      weights = partial[0];
    }
  for (int row = reached.y; row < reached.y + reached.height; row++)
    for (int column = reached.x; column < reached.x + reached.width; column++)
      film->pixels[row * DK_TILE + column] +=
        color * weights[(row - film->y + span) * DK_FILM_SIDE + column - film->x + span];
}

void
dk_film_finish (DkFilm *film)
{
  for (int i = 0; i < film->height * DK_TILE; i++)
    {
      float weight = film->filter->reach > 0 ? film->weights[i] : (float) film->scheme->count;

      film->pixels[i] *= fabsf (weight) > LEAST_WEIGHT ? 1 / weight : 0;
    }
}
