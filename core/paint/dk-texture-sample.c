/* Reading a texture.  A pixel's footprint is an ellipse: the mip level suits
 * its short axis, and probes are spread along its long one (McCormack et al.,
 * "Feline", 1999).
 */
#include "paint/dk-texture.h"

#include "geometry/dk-vector.h"

enum
{
  MAX_PROBES = 32,
};

/* Keeps texel numbers within an int. */
#define FARTHEST_TEXEL 1e9

static inline int
wrap_index (int index, int size, DkWrap wrap)
{
  if (G_LIKELY ((unsigned) index < (unsigned) size))
    return index;
  if (wrap == DK_WRAP_CLAMP)
    return index < 0 ? 0 : size - 1;

  int period = wrap == DK_WRAP_MIRROR ? 2 * size : size;

  index %= period;
  index += index < 0 ? period : 0;
  return index < size ? index : period - 1 - index;
}

static inline int
split_coordinate (double coordinate, float *fraction)
{
  double held = dk_clamp (coordinate, -FARTHEST_TEXEL, FARTHEST_TEXEL);
  int whole = (int) held;

  whole -= whole > held;
  *fraction = (float) (held - whole);
  return whole;
}

static inline const DkRgba *
find_row (const DkLevel *level, int y, DkWrap wrap)
{
  return level->texels + (gsize) wrap_index (y, level->height, wrap) * (gsize) level->width;
}

static inline DkRgba
read_bilinear (const DkLevel *level, DkWrap wrap, DkPoint point)
{
  float across;
  float down;
  int x = split_coordinate (point.x - 0.5, &across);
  int y = split_coordinate (point.y - 0.5, &down);
  int left = wrap_index (x, level->width, wrap);
  int right = wrap_index (x + 1, level->width, wrap);
  const DkRgba *upper = find_row (level, y, wrap);
  const DkRgba *lower = find_row (level, y + 1, wrap);

  return dk_rgba_mix (dk_rgba_mix (upper[left], upper[right], across),
                      dk_rgba_mix (lower[left], lower[right], across), down);
}

/* Averages @count probes over @span, which is centred on @center. */
static DkRgba
probe_level (const DkTexture *texture,
             int index,
             DkWrap wrap,
             DkPoint center,
             DkPoint span,
             int count)
{
  const DkLevel *level = &texture->levels[index];
  DkPoint scale = { (double) level->width / texture->levels[0].width,
                    (double) level->height / texture->levels[0].height };
  DkPoint step = { span.x * scale.x / count, span.y * scale.y / count };
  DkPoint point = dk_point_advance ((DkPoint) { center.x * scale.x, center.y * scale.y }, step,
                                    (1 - count) / 2.0);
  DkRgba sum = DK_TRANSPARENT;

  for (int i = 0; i < count; i++, point = dk_point_add (point, step))
    sum += read_bilinear (level, wrap, point);
  return sum / (float) count;
}

/* Blends the two levels whose texels are nearest @size. */
static DkRgba
probe (const DkTexture *texture, double size, DkWrap wrap, DkPoint center, DkPoint span, int count)
{
  double depth = size > 1 ? dk_clamp (log2 (size), 0, texture->n_levels - 1) : 0;
  int index = (int) depth;
  DkRgba finer = probe_level (texture, index, wrap, center, span, count);

  if (depth == index)
    return finer;
  return dk_rgba_mix (finer, probe_level (texture, index + 1, wrap, center, span, count),
                      (float) (depth - index));
}

DkRgba
dk_texture_sample (const DkTexture *texture, DkWrap wrap, const DkFootprint *footprint)
{
  DkPoint across = footprint->across;
  DkPoint down = footprint->down;

  /* The squared axes are the eigenvalues of [xx xy; xy yy]. */
  double xx = across.x * across.x + down.x * down.x;
  double xy = across.x * across.y + down.x * down.y;
  double yy = across.y * across.y + down.y * down.y;
  double spread = sqrt ((xx - yy) * (xx - yy) / 4 + xy * xy);
  double major_squared = (xx + yy) / 2 + spread;

  if (!(major_squared > 1))
    return read_bilinear (&texture->levels[0], wrap, footprint->center);

  double major = sqrt (major_squared);
  double size =
    dk_max (dk_max (sqrt (dk_max (0, major_squared - 2 * spread)), 1), major / MAX_PROBES);
  DkPoint axis = dk_point_normalize (xx > yy ? (DkPoint) { major_squared - yy, xy }
                                             : (DkPoint) { xy, major_squared - xx });

  /* One probe already blurs by @size, and blurs add in squares. */
  double length = sqrt (dk_max (0, major_squared - size * size));
  int count = (int) dk_clamp (ceil (1.5 * length / size), 1, MAX_PROBES);

  return probe (texture, size, wrap, footprint->center, dk_point_scale (axis, length), count);
}
