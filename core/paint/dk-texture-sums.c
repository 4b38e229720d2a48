/* A summed-area table (Crow, 1984) of a tile.  With the mean taken out, floats are precise enough.
 */
#include "base/dk-failure.h"
#include "geometry/dk-vector.h"
#include "paint/dk-texture.h"

enum
{
  /* A slanting footprint is cut into this many upright boxes. */
  SLICES = 12,
};

bool
dk_texture_add_sums (DkTexture *texture, GError **error)
{
  const DkLevel *level = &texture->levels[0];
  gsize width = (gsize) level->width;
  gsize count = width * (gsize) level->height;
  g_autofree double *columns = g_try_new0 (double, 4 * width);
  double totals[4] = { 0 };

  texture->sums =
    columns != NULL ? g_try_new0 (DkRgba, (width + 1) * ((gsize) level->height + 1)) : NULL;
  if (texture->sums == NULL)
    return dk_fail_memory (error);
  for (gsize i = 0; i < 4 * count; i++)
    totals[i % 4] += level->texels[i / 4][i % 4];
  for (int channel = 0; channel < 4; channel++)
    texture->mean[channel] = (float) (totals[channel] / (double) count);
  for (gsize y = 0; y < (gsize) level->height; y++)
    {
      double row[4] = { 0 };

      for (gsize i = 0; i < 4 * width; i++)
        {
          row[i % 4] += level->texels[y * width + i / 4][i % 4] - totals[i % 4] / (double) count;
          columns[i] += row[i % 4];
          texture->sums[(y + 1) * (width + 1) + i / 4 + 1][i % 4] = (float) columns[i];
        }
    }
  return true;
}

/* A place along one axis of the repeated tile. */
typedef struct
{
  float tiles;
  gssize texel;
  float share;
} Place;

static Place
locate (double position, int size)
{
  double tiles = floor (position / size);
  double within = dk_clamp (position - tiles * size, 0, size);
  int texel = MIN ((int) within, size - 1);

  return (Place) { (float) tiles, texel, (float) (within - texel) };
}

static DkRgba
sum_to (const DkTexture *texture, Place x, Place y)
{
  gssize width = texture->levels[0].width;
  const DkRgba *above = texture->sums + y.texel * (width + 1);
  const DkRgba *below = above + width + 1;
  const DkRgba *bottom = texture->sums + texture->levels[0].height * (width + 1);

  return dk_rgba_mix (dk_rgba_mix (above[x.texel], above[x.texel + 1], x.share),
                      dk_rgba_mix (below[x.texel], below[x.texel + 1], x.share), y.share)
         + x.tiles * dk_rgba_mix (above[width], below[width], y.share)
         + y.tiles * dk_rgba_mix (bottom[x.texel], bottom[x.texel + 1], x.share);
}

static DkRgba
sum_box (const DkTexture *texture, DkBox box)
{
  Place left = locate (box.left, texture->levels[0].width);
  Place right = locate (box.right, texture->levels[0].width);
  Place top = locate (box.top, texture->levels[0].height);
  Place bottom = locate (box.bottom, texture->levels[0].height);

  return sum_to (texture, right, bottom) - sum_to (texture, left, bottom)
         - (sum_to (texture, right, top) - sum_to (texture, left, top));
}

/* The stretch of the line at @y that lies within a parallelogram about the origin. */
static DkBox
cut_at (DkPoint across, DkPoint down, double y)
{
  double area = fabs (dk_point_cross (across, down));
  DkBox cut = { -INFINITY, y, INFINITY, y };

  for (int i = 0; i < 2; i++)
    {
      DkPoint side = i == 0 ? across : down;

      if (side.y == 0)
        continue;
      cut.left = dk_max (cut.left, y * side.x / side.y - area / fabs (2 * side.y));
      cut.right = dk_min (cut.right, y * side.x / side.y + area / fabs (2 * side.y));
    }
  return cut;
}

DkRgba
dk_texture_average (const DkTexture *texture, const DkFootprint *footprint)
{
  const DkLevel *level = &texture->levels[0];
  DkPoint across = footprint->across;
  DkPoint down = footprint->down;
  DkPoint center = { fmod (footprint->center.x, level->width),
                     fmod (footprint->center.y, level->height) };
  double height = fabs (across.y) + fabs (down.y);
  int slices = fabs (across.x * across.y) + fabs (down.x * down.y) < 1e-6 ? 1 : SLICES;
  DkRgba sum = DK_TRANSPARENT;
  double area = 0;

  for (int i = 0; i < slices; i++)
    {
      DkBox cut = cut_at (across, down, height * ((i + 0.5) / slices - 0.5));
      DkBox box = { center.x + cut.left, center.y + cut.top - height / slices / 2,
                    center.x + cut.right, center.y + cut.top + height / slices / 2 };

      sum += sum_box (texture, box);
      area += (box.right - box.left) * (box.bottom - box.top);
    }
  if (!(area > 0 && area < 1e20))
    return texture->mean;
  return dk_rgba_clamp_premultiplied (texture->mean + sum / (float) area);
}
