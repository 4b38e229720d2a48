#include "output/proof/dk-likeness.h"

enum
{
  STRIP = 128,   /* rows that are compared at once */
  NEAR = 1,      /* pixels round one that are measured */
  FAR = 2,       /* pixels round it in which the other picture may have the same */
  ROUNDING = 14, /* of 255: what two samplers' ringing can leave between flat colours */

  FLAT = 4, /* the same where nothing nearby differs by more */

  CONVERSION_ERROR = 4, /* the same for rounding to 8 bits before a conversion, and after it */
  /* A thin line that falls between two pixels loses half its contrast, and is resampled again. */
  MOST_SOFTENING = 3,
};

/* Of one channel round a pixel. */
typedef struct
{
  int least;
  int most;
  int mean;
} Neighborhood;

static Neighborhood
survey (const guint8 *value, gssize stride, int reach)
{
  Neighborhood found = { 255, 0, 0 };

  for (gssize y = -reach; y <= reach; y++)
    for (gssize x = -reach; x <= reach; x++)
      {
        int other = value[y * stride + 4 * x];

        found.least = MIN (found.least, other);
        found.most = MAX (found.most, other);
        found.mean += other;
      }
  found.mean /= (2 * reach + 1) * (2 * reach + 1);
  return found;
}

static bool
is_explained_by (const guint8 *value, const guint8 *other, gssize stride)
{
  Neighborhood own = survey (value, stride, NEAR);
  Neighborhood wider = survey (other, stride, FAR);

  if (MAX (own.most - own.least, wider.most - wider.least) <= FLAT)
    return abs (own.mean - wider.mean) <= FLAT;
  return own.mean >= wider.least - ROUNDING && own.mean <= wider.most + ROUNDING
         && own.most - own.least <= MOST_SOFTENING * (wider.most - wider.least) + 2 * ROUNDING;
}

static bool
are_alike (const guint8 *a, const guint8 *b, gssize stride)
{
  return abs (*a - *b) <= FLAT
         || (is_explained_by (a, b, stride) && is_explained_by (b, a, stride));
}

/* Whether @source is, at each pixel, like one of two reductions of another picture.  GIMP's scaling
 * either averages the finest detail or keeps it, by where its pixels fall.  It also moves an edge
 * by a fraction of a pixel, and can halve a thin line's contrast.  Paint gives a colour that the
 * other picture has nowhere near, and a blur takes far more contrast away.  All have the same
 * bounds. */
static bool
looks_like (const DkSource *source, const DkSource *smooth, const DkSource *sharp)
{
  const Babl *format = babl_format ("R'aG'aB'aA u8");
  DkRect bounds = source->bounds;
  gssize stride = (gssize) 4 * (bounds.width + 2 * FAR);
  gsize size = (gsize) stride * (STRIP + 2 * FAR);
  g_autofree guint8 *a = g_malloc (size);
  g_autofree guint8 *b = g_malloc (size);
  g_autofree guint8 *c = g_malloc (size);

  for (int y = 0; y < bounds.height; y += STRIP)
    {
      DkRect rows = { bounds.x, bounds.y + y, bounds.width, MIN (STRIP, bounds.height - y) };

      dk_source_read (source, dk_rect_grow (rows, FAR), 1, format, a);
      dk_source_read (smooth, dk_rect_grow (rows, FAR), 1, format, b);
      dk_source_read (sharp, dk_rect_grow (rows, FAR), 1, format, c);
      for (gssize row = FAR; row < FAR + rows.height; row++)
        for (gssize i = row * stride + (gssize) 4 * FAR; i < (row + 1) * stride - (gssize) 4 * FAR;
             i++)
          if (!are_alike (a + i, b + i, stride) && !are_alike (a + i, c + i, stride))
            return false;
    }
  return true;
}

bool
dk_sources_show_one_picture (DkSource *fresh, DkSource *present)
{
  DkRect common = { 0, 0, MIN (fresh->bounds.width, present->bounds.width),
                    MIN (fresh->bounds.height, present->bounds.height) };

  if (fresh->bounds.width == present->bounds.width
      && fresh->bounds.height == present->bounds.height)
    {
      dk_source_move (fresh, -fresh->bounds.x, -fresh->bounds.y);
      dk_source_move (present, -present->bounds.x, -present->bounds.y);
      return dk_sources_agree (fresh, present, common, CONVERSION_ERROR);
    }

  g_auto (DkSource) sharp = dk_source_new_copy (fresh);

  /* An enlargement and the way back both soften, so the fresh picture makes the same trip. */
  if (present->bounds.width > common.width || present->bounds.height > common.height)
    dk_source_fit (fresh, present->bounds, GEGL_SAMPLER_CUBIC);
  dk_source_fit (fresh, common, GEGL_SAMPLER_LINEAR);
  dk_source_fit (&sharp, common, GEGL_SAMPLER_NEAREST);
  dk_source_fit (present, common, GEGL_SAMPLER_LINEAR);
  return looks_like (present, fresh, &sharp);
}
