#include "raster/dk-texture-span.h"

/* In texels.  Further out, a place would overflow a fixed-point number. */
#define FARTHEST 1e7

static bool
is_inside (const DkLevel *level, gint64 x, gint64 y)
{
  return x >= 0 && y >= 0 && x >> 32 < level->width - 1 && y >> 32 < level->height - 1;
}

/* At a level's side the texels are first copied, with the last ones repeated. */
static void
add_clamped (const DkLevel *level,
             const DkKernels *kernels,
             gint64 x,
             gint64 y,
             float weight,
             DkRgba *sum)
{
  DkRgba four[4];

  for (int i = 0; i < 4; i++)
    four[i] = level->texels[CLAMP ((y >> 32) + i / 2, 0, level->height - 1) * level->width
                            + CLAMP ((x >> 32) + i % 2, 0, level->width - 1)];
  kernels->add_bilinear (&(DkWalk) { four, 2, (guint32) x, (guint32) y }, 1, weight, sum);
}

static void
add_walk (const DkLevel *level,
          const DkKernels *kernels,
          DkWalk walk,
          int count,
          float weight,
          DkRgba *sums)
{
  for (; count > 0 && !is_inside (level, walk.x, walk.y); count--)
    {
      add_clamped (level, kernels, walk.x, walk.y, weight, sums++);
      walk.x += walk.step_x;
      walk.y += walk.step_y;
    }
  for (; count > 0; count--)
    {
      gint64 x = walk.x + (count - 1) * walk.step_x;
      gint64 y = walk.y + (count - 1) * walk.step_y;

      if (is_inside (level, x, y))
        break;
      add_clamped (level, kernels, x, y, weight, &sums[count - 1]);
    }
  kernels->add_bilinear (&walk, count, weight, sums);
}

typedef struct
{
  const DkProbes *probes;
  const DkKernels *kernels;
  DkPoint origin;
  DkPoint step;
  int first;
  int end;
} Span;

static void
add_level (const Span *span, int index, float weight, DkRgba *colors)
{
  const DkProbes *probes = span->probes;
  const DkLevel *level = &probes->texture->levels[index];
  DkWalk walk = { level->texels, level->width,
                  .step_x = dk_walk_from_pixels (span->step.x * level->scale.x),
                  .step_y = dk_walk_from_pixels (span->step.y * level->scale.y) };

  for (int i = 0; i < probes->count; i++)
    {
      DkPoint start =
        dk_point_advance (span->origin, probes->span, (i + 0.5) / probes->count - 0.5);

      walk.x = dk_walk_from_pixels (start.x * level->scale.x - 0.5) + span->first * walk.step_x
               - dk_walk_from_pixels (level->left);
      walk.y = dk_walk_from_pixels (start.y * level->scale.y - 0.5) + span->first * walk.step_y
               - dk_walk_from_pixels (level->top);
      add_walk (level, span->kernels, walk, span->end - span->first, weight / (float) probes->count,
                colors + span->first);
    }
}

void
dk_texture_read_span (const DkProbes *probes,
                      const DkKernels *kernels,
                      DkPoint origin,
                      DkPoint step,
                      int first,
                      int end,
                      DkRgba *colors)
{
  Span span = { probes, kernels, origin, step, first, end };
  int index = (int) probes->depth;
  float coarser = (float) (probes->depth - index);
  double reach = fabs (origin.x) + fabs (origin.y) + DK_TILE * (fabs (step.x) + fabs (step.y));

  if (probes->pixels != DK_PIXEL_SAMPLING_BILINEAR || probes->wrap != DK_WRAP_CLAMP
      || !(reach < FARTHEST))
    {
      for (int x = first; x < end; x++)
        colors[x] = dk_texture_probe (probes, dk_point_advance (origin, step, x));
      return;
    }
  memset (colors + first, 0, (gsize) (end - first) * sizeof (DkRgba));
  add_level (&span, index, 1 - coarser, colors);
  if (coarser > 0)
    add_level (&span, index + 1, coarser, colors);
}
