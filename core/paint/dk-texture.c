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

/* Narrows the range from @first, of @count texels among @size, to what it gives the next level.
 * A range that would be empty keeps one texel, which nothing reads.  Returns false for that. */
static bool
halve_range (int *first, int *count, int size)
{
  int start = MIN ((*first + 1) / 2, MAX (size / 2 - 1, 0));
  int end = size == 1 ? 1 : (*first + *count - size % 2) / 2;
  bool filled = end > start && 2 * start >= *first;

  *first = start;
  *count = MAX (end - start, 1);
  return filled;
}

/* @width and @height are those of the whole level that @source is part of. */
static void
halve (const DkLevel *source, int width, int height, DkLevel *level)
{
  DkRgba *texel = level->texels;

  for (int y = 0; y < level->height; y++)
    {
      Taps rows = find_taps (level->top + y, height);

      if (rows.count == 2 && width % 2 == 0)
        {
          const DkRgba *upper = source->texels + (gssize) (rows.first - source->top) * source->width
                                + (2 * level->left - source->left);
          const DkRgba *lower = upper + source->width;

          for (gssize x = 0; x < level->width; x++)
            *texel++ = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1]) * 0.25F;
          continue;
        }

      for (int x = 0; x < level->width; x++)
        {
          Taps columns = find_taps (level->left + x, width);
          const DkRgba *corner = source->texels
                                 + (gsize) (rows.first - source->top) * (gsize) source->width
                                 + (columns.first - source->left);
          DkRgba sum = DK_TRANSPARENT;

          for (int row = 0; row < rows.count; row++, corner += source->width)
            for (int column = 0; column < columns.count; column++)
              sum += corner[column] * (rows.weights[row] * columns.weights[column]);
          *texel++ = sum;
        }
    }
}

static void
load (DkTexture *texture, const DkPixels *part)
{
  const DkByteTable *table = dk_byte_table_get ();
  const DkRgba most = { 1e6F, 1e6F, 1e6F, 1 };
  const guint8 *row = part->data;
  DkRgba *texels = texture->levels[0].texels;
  gssize width = part->area.width;
  DkRgba least = most;
  DkRgba greatest = dk_rgba_splat (1);

  for (int y = 0; y < part->area.height; y++, row += part->stride, texels += width)
    {
      for (gssize x = 0; x < width && part->format == DK_FORMAT_SRGB_8; x++)
        {
          texels[x] = dk_light_from_bytes (table, row + 4 * x);
          least = dk_rgba_min (least, texels[x]);
        }
      for (gssize x = 0; x < width && part->format != DK_FORMAT_SRGB_8; x++)
        {
          /* Also turns NaN into 0, which would otherwise spread through every level. */
          DkRgba texel =
            dk_rgba_min (dk_rgba_max (((const DkRgba *) row)[x], DK_TRANSPARENT), most);

          if (dk_rgba_lanes (texel > texel[DK_ALPHA]) != 0)
            greatest = dk_rgba_max (greatest, dk_rgba_unpremultiply (texel));
          least = dk_rgba_min (least, texel);
          texels[x] = texel;
        }
    }
  texture->opaque = least[DK_ALPHA] == 1;
  texture->brightest = MAX (MAX (greatest[0], greatest[1]), greatest[2]);
}

static DkLevel *
add_level (DkTexture *texture, DkRect part, DkPoint scale, GError **error)
{
  DkLevel *level = &texture->levels[texture->n_levels++];

  *level = (DkLevel) { g_try_new (DkRgba, (gsize) part.width * (gsize) part.height),
                       part.width,
                       part.height,
                       scale,
                       part.x,
                       part.y };
  if (level->texels != NULL)
    return level;
  dk_fail_memory (error);
  return NULL;
}

DkTexture *
dk_texture_new_part (const DkPixels *pixels, int width, int height, double coarsest, GError **error)
{
  DkRect part = pixels->area;

  if ((gint64) part.width * part.height > DK_MAX_TEXELS)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("A texture has more than %d pixels."), DK_MAX_TEXELS);
      return NULL;
    }

  g_autoptr (DkTexture) texture = g_atomic_rc_box_new0 (DkTexture);

  if (add_level (texture, part, (DkPoint) { 1, 1 }, error) == NULL)
    return NULL;
  load (texture, pixels);

  for (int across = width, down = height;
       (across > 1 || down > 1) && ldexp (1, texture->n_levels - 1) < coarsest;)
    {
      bool filled = halve_range (&part.x, &part.width, across);
      int next_across = MAX (1, across / 2);
      int next_down = MAX (1, down / 2);

      filled &= halve_range (&part.y, &part.height, down);

      DkLevel *level =
        add_level (texture, part,
                   (DkPoint) { (double) next_across / width, (double) next_down / height }, error);

      if (level == NULL)
        return NULL;
      if (filled)
        halve (level - 1, across, down, level);
      else
        memset (level->texels, 0, (gsize) part.width * (gsize) part.height * sizeof (DkRgba));
      across = next_across;
      down = next_down;
    }
  return g_steal_pointer (&texture);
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

  return dk_texture_new_part (&(DkPixels) { { 0, 0, width, height },
                                            format,
                                            (void *) pixels,
                                            stride },
                              width, height, INFINITY, error);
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
  g_free (texture->sums);
}

void
dk_texture_unref (DkTexture *texture)
{
  g_atomic_rc_box_release_full (texture, clear_texture);
}
