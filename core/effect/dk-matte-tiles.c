#include "effect/dk-matte-tiles.h"

#include "base/dk-failure.h"
#include "raster/kernels/dk-kernels.h"

DkRect
dk_matte_tiles_find (const DkMatteTiles *tiles, DkRect area)
{
  area = dk_rect_move (dk_rect_intersect (area, tiles->area), -tiles->area.x, -tiles->area.y);
  return dk_rect_is_empty (area) ? (DkRect) { 0 } : dk_rect_scale (area, 1.0 / DK_TILE);
}

DkRect
dk_matte_tiles_locate (const DkMatteTiles *tiles, int column, int row)
{
  DkRect tile = { tiles->area.x + column * DK_TILE, tiles->area.y + row * DK_TILE, DK_TILE,
                  DK_TILE };

  return dk_rect_intersect (tile, tiles->area);
}

static void
mark_edge (const DkMatteTiles *tiles, DkBox edge, int margin)
{
  DkRect drawn = dk_rect_around (dk_box_grow (edge, DK_MAX_FILTER_REACH + 1));
  DkRect near = dk_matte_tiles_find (tiles, dk_rect_grow (drawn, margin));
  DkRect own = dk_matte_tiles_find (tiles, drawn);

  for (int row = near.y; row < near.y + near.height; row++)
    for (int column = near.x; column < near.x + near.width; column++)
      dk_matte_tiles_get (tiles, column, row)->is_near_edge = true;
  for (int row = own.y; row < own.y + own.height; row++)
    for (int column = own.x; column < own.x + own.width; column++)
      dk_matte_tiles_get (tiles, column, row)->has_edge = true;
}

/* Flat tiles that meet have one value, so few need a pixel drawn. */
static bool
find_flat (DkMatteTiles *tiles, DkRenderer *renderer, int column, int row, GError **error)
{
  DkMatteTile *tile = dk_matte_tiles_get (tiles, column, row);
  DkRect area = dk_matte_tiles_locate (tiles, column, row);
  DkRgba value;

  if (column > 0 && !tile[-1].has_edge)
    tile->flat = tile[-1].flat;
  else if (row > 0 && !tile[-tiles->columns].has_edge)
    tile->flat = tile[-tiles->columns].flat;
  else
    {
      if (!dk_renderer_render (renderer, (DkRect) { area.x, area.y, 1, 1 }, DK_FORMAT_LINEAR_FLOAT,
                               &value, sizeof value, NULL, error))
        return false;
      tile->flat = tiles->flats.length;
      dk_array_push (&tiles->flats, value);
    }
  return !tiles->flats.failed || dk_fail_memory (error);
}

bool
dk_matte_tiles_init (DkMatteTiles *tiles,
                     const DkMatte *matte,
                     double scale,
                     DkRenderer *renderer,
                     DkRect area,
                     int margin,
                     GError **error)
{
  DkMatrix view = dk_matrix_scaling (scale, scale);

  tiles->area = area;

  DkRect all = dk_matte_tiles_find (tiles, area);

  tiles->columns = all.width;
  tiles->list = g_try_new0 (DkMatteTile, (gsize) all.width * (gsize) all.height);
  if (tiles->list == NULL || matte->edges.failed)
    return dk_fail_memory (error);

  for (int i = 0; i < matte->edges.length; i++)
    mark_edge (tiles, dk_box_transform (matte->edges.items[i], &view), margin);
  for (int row = 0; row < all.height; row++)
    for (int column = 0; column < all.width; column++)
      if (!dk_matte_tiles_get (tiles, column, row)->has_edge
          && !find_flat (tiles, renderer, column, row, error))
        return false;
  return true;
}

void
dk_matte_tiles_clear (DkMatteTiles *tiles)
{
  g_clear_pointer (&tiles->list, g_free);
  dk_array_clear (&tiles->flats);
}
