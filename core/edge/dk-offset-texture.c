#include "edge/dk-offset-texture.h"

#include "base/dk-hash.h"

enum
{
  MIN_STEPS = 6, /* on each side of the texel */
  MAX_STEPS = 96,
  STEPS_PER_TEXEL = 3,
};

void
dk_offset_texture_init (DkOffsetTexture *texture,
                        const DkRipple *ripple,
                        double radius,
                        double texel_size,
                        int n_orientations)
{
  *texture = (DkOffsetTexture) { ripple, radius, texel_size, n_orientations };
  for (int i = 0; i < n_orientations; i++)
    texture->tangents[i] =
      (DkPoint) { cos (G_PI * i / n_orientations), sin (G_PI * i / n_orientations) };
}

static double
compute_texel (const DkOffsetTexture *texture, DkPoint point, DkPoint tangent)
{
  double radius = texture->radius;
  double amplitude = fabs (texture->ripple->amplitude);
  double highest = dk_ripple_height (texture->ripple, point, texture->texel_size) + radius;
  int steps =
    (int) dk_clamp (ceil (STEPS_PER_TEXEL * radius / texture->texel_size), MIN_STEPS, MAX_STEPS);

  for (int step = 1; step <= steps; step++)
    {
      /* Steps crowd towards the disc's rim, where it is steep. */
      double fraction = (double) step / steps;
      double along = radius * fraction * (3 - fraction * fraction) / 2;
      double rise = sqrt (dk_max (radius * radius - along * along, 0));

      if (amplitude + rise <= highest)
        break;
      for (int side = -1; side <= 1; side += 2)
        highest =
          dk_max (highest, rise
                             + dk_ripple_height (texture->ripple,
                                                 dk_point_advance (point, tangent, side * along),
                                                 texture->texel_size));
    }
  return highest;
}

static double
get_texel (DkOffsetTexture *texture, gint64 column, gint64 row, int channel)
{
  gsize slot =
    dk_hash_position ((guint64) channel << 24, (int) column, (int) row) % DK_CACHED_TEXELS;

  if (texture->cache[slot].channel != channel + 1 || texture->cache[slot].column != column
      || texture->cache[slot].row != row)
    {
      DkPoint point = { (double) column * texture->texel_size, (double) row * texture->texel_size };

      texture->cache[slot].channel = channel + 1;
      texture->cache[slot].column = column;
      texture->cache[slot].row = row;
      texture->cache[slot].offset = compute_texel (texture, point, texture->tangents[channel]);
    }
  return texture->cache[slot].offset;
}

static double
sample_channel (DkOffsetTexture *texture, DkPoint point, int channel)
{
  DkPoint place = dk_point_scale (point, 1 / texture->texel_size);
  DkPoint corner = { floor (place.x), floor (place.y) };
  double sum = 0;

  for (int i = 0; i < 4; i++)
    {
      int right = i & 1;
      int down = i >> 1;
      double weight =
        (1 - fabs (place.x - corner.x - right)) * (1 - fabs (place.y - corner.y - down));

      if (weight > 0)
        sum += weight
               * get_texel (texture, (gint64) corner.x + right, (gint64) corner.y + down, channel);
    }
  return sum;
}

double
dk_offset_texture_look_up (DkOffsetTexture *texture, DkPoint point, DkPoint tangent)
{
  int count = texture->n_orientations;
  double place = (atan2 (tangent.y, tangent.x) / G_PI + 1) * count;
  int first = (int) place;
  double weight = place - first;
  double offset = sample_channel (texture, point, first % count);

  if (weight > 0)
    offset += weight * (sample_channel (texture, point, (first + 1) % count) - offset);
  return offset;
}
