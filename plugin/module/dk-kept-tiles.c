#include "module/dk-kept-tiles.h"

enum
{
  TILE = 128, /* whole tiles of GEGL's, since only those can be shared */
};

static DkRect
find_tiles (const DkKeptTiles *kept, DkRect area)
{
  const DkSource *pixels = &kept->pixels;

  area = dk_rect_intersect (area, pixels->bounds);
  if (dk_rect_is_empty (area))
    return (DkRect) { 0 };
  return dk_rect_scale (dk_rect_move (area, -pixels->origin_x, -pixels->origin_y), 1.0 / TILE);
}

static bool *
get_flag (const DkKeptTiles *kept, int x, int y)
{
  return kept->is_valid + (gssize) (y - kept->grid.y) * kept->grid.width + (x - kept->grid.x);
}

void
dk_kept_tiles_init (DkKeptTiles *kept, const DkSource *source, DkRect extent)
{
  GeglRectangle box = dk_rect_to_gegl (extent, source->origin_x, source->origin_y);

  kept->pixels = *source;
  kept->pixels.bounds = extent;
  kept->pixels.buffer =
    gegl_buffer_new (&box, dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, source->space));
  kept->grid = find_tiles (kept, extent);
  kept->is_valid = g_try_new0 (bool, (gsize) kept->grid.width *(gsize) kept->grid.height);
}

void
dk_kept_tiles_clear (DkKeptTiles *kept)
{
  dk_source_clear (&kept->pixels);
  g_clear_pointer (&kept->is_valid, g_free);
}

DkRect
dk_kept_tiles_find_missing (const DkKeptTiles *kept, DkRect area)
{
  DkRect tiles = find_tiles (kept, area);
  DkRect missing = { 0 };

  if (kept->is_valid == NULL)
    return area;
  for (int y = tiles.y; y < tiles.y + tiles.height; y++)
    for (int x = tiles.x; x < tiles.x + tiles.width; x++)
      if (!*get_flag (kept, x, y))
        missing = dk_rect_union (missing, (DkRect) { x * TILE, y * TILE, TILE, TILE });
  return dk_rect_intersect (dk_rect_move (missing, kept->pixels.origin_x, kept->pixels.origin_y),
                            kept->pixels.bounds);
}

void
dk_kept_tiles_set_valid (DkKeptTiles *kept, DkRect area, bool is_valid)
{
  DkRect tiles = find_tiles (kept, area);

  for (int y = tiles.y; y < tiles.y + tiles.height && kept->is_valid != NULL; y++)
    memset (get_flag (kept, tiles.x, y), is_valid, (gsize) tiles.width * sizeof (bool));
}
