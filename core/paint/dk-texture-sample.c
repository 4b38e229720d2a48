/* Reading a texture.  A pixel's footprint is an ellipse: the mip level suits
 * its short axis, and probes are spread along its long one (McCormack et al.,
 * "Feline", 1999).
 */
#include "geometry/dk-vector.h"
#include "paint/dk-texture.h"
#include "sampling/dk-light.h"

/* Keeps texel numbers within an int. */
#define FARTHEST_TEXEL 1e9

/* Texels for each pixel, up to which rounding may have moved a mapping of one to one. */
#define UNSHRUNK 1.00001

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
  return level->texels
         + (gsize) wrap_index (y - level->top, level->height, wrap) * (gsize) level->width;
}

static inline DkRgba
mix_texels (const DkLevel *level, DkWrap wrap, DkPoint point, bool encoded)
{
  float across;
  float down;
  int x = split_coordinate (point.x - 0.5, &across) - level->left;
  int y = split_coordinate (point.y - 0.5, &down);
  int left = wrap_index (x, level->width, wrap);
  int right = wrap_index (x + 1, level->width, wrap);
  const DkRgba *upper = find_row (level, y, wrap);
  const DkRgba *lower = find_row (level, y + 1, wrap);

  if (encoded)
    return dk_light_decode (dk_rgba_mix (dk_rgba_mix (dk_light_encode (upper[left]),
                                                      dk_light_encode (upper[right]), across),
                                         dk_rgba_mix (dk_light_encode (lower[left]),
                                                      dk_light_encode (lower[right]), across),
                                         down));
  return dk_rgba_mix (dk_rgba_mix (upper[left], upper[right], across),
                      dk_rgba_mix (lower[left], lower[right], across), down);
}

DkRgba
dk_texture_mix_encoded (const DkTexture *texture, DkWrap wrap, DkPoint point)
{
  return mix_texels (&texture->levels[0], wrap, point, true);
}

/* What mix_texels() gives, more quickly where all four texels lie within the level. */
static inline DkRgba
read_bilinear (const DkLevel *level, DkWrap wrap, DkPoint point)
{
  DkPoint at = { point.x - 0.5, point.y - 0.5 };

  if (!(at.x >= level->left && at.y >= level->top && at.x < level->left + level->width - 1
        && at.y < level->top + level->height - 1))
    return mix_texels (level, wrap, point, false);

  int x = (int) at.x;
  int y = (int) at.y;
  float across = (float) (at.x - x);
  const DkRgba *upper =
    level->texels + (gssize) (y - level->top) * level->width + (x - level->left);
  const DkRgba *lower = upper + level->width;

  return dk_rgba_mix (dk_rgba_mix (upper[0], upper[1], across),
                      dk_rgba_mix (lower[0], lower[1], across), (float) (at.y - y));
}

static DkRgba
read_nearest (const DkLevel *level, DkWrap wrap, DkPoint point)
{
  float fraction;
  int x = split_coordinate (point.x, &fraction) - level->left;

  return find_row (level, split_coordinate (point.y, &fraction),
                   wrap)[wrap_index (x, level->width, wrap)];
}

/* Mitchell's filter, which browsers use, is two parts Catmull-Rom and one part B-spline. */
static inline DkRgba
get_mitchell_weights (float t)
{
  float s = 1 - t;
  DkRgba spline = { s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t * t * t };

  return dk_rgba_catmull_rom (t) * (2.0F / 3) + spline / 18;
}

static inline DkRgba
mix_bicubic (const DkLevel *level, DkWrap wrap, DkPoint point, bool encoded)
{
  float across;
  float down;
  int x = split_coordinate (point.x - 0.5, &across) - level->left;
  int y = split_coordinate (point.y - 0.5, &down);
  DkRgba columns = encoded ? get_mitchell_weights (across) : dk_rgba_catmull_rom (across);
  DkRgba rows = encoded ? get_mitchell_weights (down) : dk_rgba_catmull_rom (down);
  DkRgba sum = DK_TRANSPARENT;

  for (int j = 0; j < 4; j++)
    {
      const DkRgba *row = find_row (level, y + j - 1, wrap);

      for (int i = 0; i < 4; i++)
        {
          DkRgba texel = row[wrap_index (x + i - 1, level->width, wrap)];

          sum += (encoded ? dk_light_encode (texel) : texel) * (columns[i] * rows[j]);
        }
    }
  return dk_rgba_max (sum / MAX (sum[DK_ALPHA], 1), DK_TRANSPARENT);
}

static DkRgba
read_bicubic (const DkLevel *level, DkWrap wrap, DkPoint point)
{
  return mix_bicubic (level, wrap, point, false);
}

DkRgba
dk_texture_mix_encoded_bicubic (const DkTexture *texture, DkWrap wrap, DkPoint point)
{
  DkRgba color = mix_bicubic (&texture->levels[0], wrap, point, true);

  return dk_light_decode (dk_rgba_min (color, dk_rgba_splat (color[DK_ALPHA])));
}

static inline __attribute__ ((always_inline)) DkRgba
probe_level (const DkProbes *probes, DkPoint center, int index)
{
  const DkLevel *level = &probes->texture->levels[index];
  float share = 1 / (float) probes->count;
  DkPoint step = { probes->span.x * level->scale.x * share,
                   probes->span.y * level->scale.y * share };
  DkPoint point =
    dk_point_advance ((DkPoint) { center.x * level->scale.x, center.y * level->scale.y }, step,
                      (1 - probes->count) / 2.0);
  DkRgba sum = DK_TRANSPARENT;

  for (int i = 0; i < probes->count; i++, point = dk_point_add (point, step))
    {
      if (probes->pixels == DK_PIXEL_SAMPLING_BILINEAR)
        sum += read_bilinear (level, probes->wrap, point);
      else
        sum +=
          (probes->pixels == DK_PIXEL_SAMPLING_NEAREST ? read_nearest
                                                       : read_bicubic) (level, probes->wrap, point);
    }
  return sum * share;
}

/* The level whose texels are of this @size. */
static double
get_depth (const DkTexture *texture, double size)
{
  return size > UNSHRUNK ? dk_min (log2 (size), texture->n_levels - 1) : 0;
}

DkRgba
dk_texture_probe (const DkProbes *probes, DkPoint center)
{
  int index = (int) probes->depth;
  DkRgba finer = probe_level (probes, center, index);

  if (probes->depth == index)
    return finer;
  return dk_rgba_mix (finer, probe_level (probes, center, index + 1),
                      (float) (probes->depth - index));
}

static void
plan_ellipse (DkProbes *probes, DkPoint across, DkPoint down)
{
  /* The squared axes are the eigenvalues of [xx xy; xy yy]. */
  double xx = across.x * across.x + down.x * down.x;
  double xy = across.x * across.y + down.x * down.y;
  double yy = across.y * across.y + down.y * down.y;
  double spread = sqrt ((xx - yy) * (xx - yy) / 4 + xy * xy);
  double major_squared = (xx + yy) / 2 + spread;

  if (!(major_squared > UNSHRUNK))
    return;

  double size_squared = dk_max (dk_max (major_squared - 2 * spread, 1),
                                major_squared / (DK_MAX_TEXTURE_PROBES * DK_MAX_TEXTURE_PROBES));
  double size = sqrt (size_squared);
  DkPoint axis = dk_point_normalize (xx > yy ? (DkPoint) { major_squared - yy, xy }
                                             : (DkPoint) { xy, major_squared - xx });

  /* One probe already blurs by @size, and blurs add in squares. */
  double length = sqrt (dk_max (0, major_squared - size_squared));

  probes->span = dk_point_scale (axis, length);
  probes->count = 1 + (int) dk_clamp (1.5 * length / size, 0, DK_MAX_TEXTURE_PROBES - 1);
  probes->depth = get_depth (probes->texture, size);
}

DkProbes
dk_texture_plan_probes (const DkTexture *texture,
                        const DkTextureMode *mode,
                        DkWrap wrap,
                        const DkFootprint *footprint)
{
  DkProbes probes = { texture, mode->pixels, wrap, .count = 1 };
  DkPoint across = dk_point_scale (footprint->across, mode->spacing);
  DkPoint down = dk_point_scale (footprint->down, mode->spacing);

  if (mode->levels == DK_LEVEL_SAMPLING_ANISOTROPIC)
    plan_ellipse (&probes, across, down);
  else if (mode->levels != DK_LEVEL_SAMPLING_ZERO)
    probes.depth = get_depth (texture, dk_max (dk_point_length (across), dk_point_length (down)));
  if (mode->levels == DK_LEVEL_SAMPLING_NEAREST)
    probes.depth = round (probes.depth);
  return probes;
}

DkRgba
dk_texture_sample (const DkTexture *texture,
                   const DkTextureMode *mode,
                   DkWrap wrap,
                   const DkFootprint *footprint)
{
  DkProbes probes = dk_texture_plan_probes (texture, mode, wrap, footprint);

  return dk_texture_probe (&probes, footprint->center);
}
