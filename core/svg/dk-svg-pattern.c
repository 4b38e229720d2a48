/* A pattern's tiles are drawn as shapes, which meet without seams.  Where
 * that would take too many, one tile becomes a texture.
 */
#include "svg/dk-svg-reader.h"

#include <deckle/dk-renderer.h>

#include "base/dk-failure.h"

enum
{
  MAX_TILED_SHAPES = 50000,
  TEXELS_PER_PIXEL = 2,
  MAX_TILE_SIDE = 4096,
};

static DkScene *
read_tile (DkSvgReader *reader,
           const DkElement *pattern,
           DkPoint size,
           DkPoint texels,
           GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  DkSvgReader inner = *reader;

  inner.builder = builder;
  inner.page = (DkBox) { 0, 0, texels.x, texels.y };
  dk_scene_builder_push_transform (builder,
                                   dk_matrix_scaling (texels.x / size.x, texels.y / size.y));
  inner.met_pattern = false;
  dk_svg_draw_children (&inner, pattern);
  reader->met_pattern = inner.met_pattern;
  return dk_scene_builder_finish (builder, error);
}

static DkPaint *
render_tile (DkScene *tile, DkPoint size, DkPoint texels, GCancellable *cancellable, GError **error)
{
  DkRect canvas = { 0, 0, (int) texels.x, (int) texels.y };
  gsize stride = (gsize) canvas.width * sizeof (DkRgba);
  g_autofree void *pixels = g_try_malloc (stride * (gsize) canvas.height);

  if (pixels == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (tile, dk_matrix_identity (), canvas, NULL, cancellable, error);

  if (renderer == NULL
      || !dk_renderer_render (renderer, canvas, DK_FORMAT_LINEAR_FLOAT, pixels, stride, cancellable,
                              error))
    return NULL;

  g_autoptr (DkTexture) texture =
    dk_texture_new (pixels, DK_FORMAT_LINEAR_FLOAT, canvas.width, canvas.height, stride, error);
  g_autoptr (DkPaint) paint =
    texture != NULL ? dk_paint_new_texture (texture, DK_WRAP_REPEAT) : NULL;

  return paint != NULL ? dk_paint_new_transformed (paint, dk_matrix_scaling (size.x / texels.x,
                                                                             size.y / texels.y))
                       : NULL;
}

/* @tiles counts whole tiles.  Their content comes clipped. */
static void
repeat_shapes (DkSvgReader *reader, const DkElement *pattern, DkPoint size, DkBox tiles)
{
  for (int row = 0; row < tiles.bottom - tiles.top; row++)
    for (int column = 0; column < tiles.right - tiles.left; column++)
      {
        dk_scene_builder_push_transform (reader->builder,
                                         dk_matrix_translation ((tiles.left + column) * size.x,
                                                                (tiles.top + row) * size.y));
        dk_svg_draw_children (reader, pattern);
        dk_scene_builder_pop (reader->builder);
      }
}

/* @area is in the pattern's coordinates, as is the builder. */
static void
fill_area (DkSvgReader *reader, const DkElement *pattern, DkBox area, GError **error)
{
  DkMatrix matrix = dk_scene_builder_get_matrix (reader->builder);
  DkPoint size = dk_svg_get_point (pattern, "width", "height");
  DkPoint texels = {
    ceil (dk_clamp (TEXELS_PER_PIXEL * size.x * hypot (matrix.xx, matrix.yx), 1, MAX_TILE_SIDE)),
    ceil (dk_clamp (TEXELS_PER_PIXEL * size.y * hypot (matrix.xy, matrix.yy), 1, MAX_TILE_SIDE))
  };

  if (!(size.x > 0 && size.y > 0 && area.left < area.right && area.top < area.bottom))
    return;

  DkBox tiles = { floor (area.left / size.x), floor (area.top / size.y), ceil (area.right / size.x),
                  ceil (area.bottom / size.y) };
  g_autoptr (DkScene) tile = read_tile (reader, pattern, size, texels, error);

  if (tile == NULL)
    return;
  /* Repeating a pattern that holds another would multiply the work at each level. */
  if (!reader->met_pattern
      && (tiles.right - tiles.left) * (tiles.bottom - tiles.top) * (tile->items.length + 1)
           <= MAX_TILED_SHAPES)
    {
      repeat_shapes (reader, pattern, size, tiles);
      return;
    }

  g_autoptr (DkPaint) paint = render_tile (tile, size, texels, reader->cancellable, error);

  dk_path_reset (reader->path);
  dk_path_add_rectangle (reader->path, area, 0);
  if (paint != NULL)
    dk_scene_builder_fill (reader->builder, reader->path, DK_FILL_RULE_NONZERO, paint);
}

void
dk_svg_draw_pattern (DkSvgReader *reader, const DkElement *pattern, DkBox bounds)
{
  DkMatrix placement = dk_matrix_identity ();
  DkMatrix from_shape;
  DkMatrix from_page;
  GError *error = NULL;

  dk_svg_get_matrix (pattern, "patternTransform", &placement);
  dk_scene_builder_push_transform (reader->builder, placement);
  if (dk_matrix_invert (placement, &from_shape)
      && dk_matrix_invert (dk_scene_builder_get_matrix (reader->builder), &from_page))
    fill_area (reader, pattern,
               dk_box_intersect (dk_box_transform (bounds, &from_shape),
                                 dk_box_transform (reader->page, &from_page)),
               &error);
  dk_scene_builder_pop (reader->builder);
  reader->met_pattern = true;
  if (error != NULL)
    dk_scene_builder_take_error (reader->builder, error);
}
