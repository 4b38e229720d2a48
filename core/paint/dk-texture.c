/* Building the mip levels.  Each texel is the area average of what it covers
 * in the level before, so all levels share one mean, at odd sizes too.
 */
#include "paint/dk-texture.h"

#include "base/dk-failure.h"
#include "geometry/dk-vector.h"
#include "sampling/dk-light.h"

/* The texels that one texel of the next level covers along an axis. */
typedef struct
{
  int first;
  int count;
  float weights[3];
} Taps;

static Taps
find_taps (int index, int size)
{
  int half = size / 2;
  float share = 1 / (float) size;

  if (size == 1)
    return (Taps) { 0, 1, { 1 } };
  if (size % 2 == 0)
    return (Taps) { 2 * index, 2, { 0.5F, 0.5F } };
  return (
    Taps) { 2 * index,
            3,
            { (float) (half - index) * share, (float) half * share, (float) (index + 1) * share } };
}

static void
halve (const DkLevel *source, DkLevel *level)
{
  DkRgba *texel = level->texels;

  for (int y = 0; y < level->height; y++)
    {
      Taps rows = find_taps (y, source->height);

      for (int x = 0; x < level->width; x++)
        {
          Taps columns = find_taps (x, source->width);
          const DkRgba *corner =
            source->texels + (gsize) rows.first * (gsize) source->width + columns.first;
          DkRgba sum = DK_TRANSPARENT;

          for (int row = 0; row < rows.count; row++, corner += source->width)
            for (int column = 0; column < columns.count; column++)
              sum += corner[column] * (rows.weights[row] * columns.weights[column]);
          *texel++ = sum;
        }
    }
}

static void
load (DkTexture *texture, const guint8 *pixels, DkFormat format, gsize stride)
{
  const DkRgba most = { 1e6F, 1e6F, 1e6F, 1 };
  DkRgba *texel = texture->levels[0].texels;
  DkRgba least = most;
  DkRgba greatest = dk_rgba_splat (1);
  float linear[256];

  dk_byte_table_invert (linear);

  for (int y = 0; y < texture->levels[0].height; y++, pixels += stride)
    for (gsize x = 0; x < (gsize) texture->levels[0].width; x++, texel++)
      {
        if (format == DK_FORMAT_SRGB_8)
          *texel = dk_light_from_bytes (linear, pixels + 4 * x);
        else
          {
            /* Also turns NaN into 0, which would otherwise spread through every level. */
            *texel = dk_rgba_min (dk_rgba_max (((const DkRgba *) pixels)[x], DK_TRANSPARENT), most);
            greatest = dk_rgba_max (greatest, dk_rgba_unpremultiply (*texel));
          }
        least = dk_rgba_min (least, *texel);
      }
  texture->opaque = least[DK_ALPHA] == 1;
  texture->brightest = MAX (MAX (greatest[0], greatest[1]), greatest[2]);
}

DkTexture *
dk_texture_new (const void *pixels,
                DkFormat format,
                int width,
                int height,
                gsize stride,
                GError **error)
{
  g_return_val_if_fail (pixels != NULL && width > 0 && height > 0, NULL);

  if ((gint64) width * height > DK_MAX_TEXELS)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("A texture has more than %d pixels."), DK_MAX_TEXELS);
      return NULL;
    }

  g_autoptr (DkTexture) texture = g_atomic_rc_box_new0 (DkTexture);

  while (true)
    {
      DkLevel *level = &texture->levels[texture->n_levels++];

      *level = (DkLevel) { g_try_new (DkRgba, (gsize) width * (gsize) height), width, height };
      level->scale = (DkPoint) { (double) width / texture->levels[0].width,
                                 (double) height / texture->levels[0].height };
      if (level->texels == NULL)
        {
          dk_fail_memory (error);
          return NULL;
        }
      if (texture->n_levels == 1)
        load (texture, pixels, format, stride);
      else
        halve (level - 1, level);
      if (width == 1 && height == 1)
        return g_steal_pointer (&texture);
      width = MAX (1, width / 2);
      height = MAX (1, height / 2);
    }
}

DkTexture *
dk_texture_ref (DkTexture *texture)
{
  return g_atomic_rc_box_acquire (texture);
}

static void
clear_texture (gpointer data)
{
  DkTexture *texture = data;

  for (int i = 0; i < texture->n_levels; i++)
    g_free (texture->levels[i].texels);
}

void
dk_texture_unref (DkTexture *texture)
{
  g_atomic_rc_box_release_full (texture, clear_texture);
}
