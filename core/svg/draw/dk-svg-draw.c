/* A pattern's tiles are drawn as shapes, which meet without seams.  Where that would take too many,
 * one tile becomes a fine texture, which is averaged exactly over each pixel. */
#include "svg/draw/dk-svg-draw.h"

#include <deckle/dk-renderer.h>

#include "base/dk-failure.h"
#include "image/dk-image-private.h"
#include "scene/dk-scene-private.h"
#include "svg/filter/dk-svg-filter.h"

enum
{
  MAX_TILED_SHAPES = 50000,
  MAX_SHAPES_OF_LARGE_TILES = 500000,
  FEW_TILES = 4,

  /* Along a pixel.  A filter works on pixels, so a tile that has one gets the fewest. */
  MOST_TEXELS = 32,
  ENOUGH_TEXELS = 16,
  FEWEST_TEXELS = 2,

  MAX_SUMMED_TEXELS = 1 << 21,
  MAX_TILE_SIDE = 4096,
  WORK_PER_SHAPE = 200,
  WORK_PER_RENDERING = 5000,
};

typedef struct
{
  DkSvgDrawing *drawing;
  DkSceneBuilder *builder;
  DkBox view;     /* the part of the scene that can still show */
  double repeats; /* how often the patterns round here draw this */
} Target;

static void draw_list (Target target, const DkSvgNode *first);

bool
dk_svg_drawing_charge (DkSvgDrawing *drawing, double work)
{
  if (drawing->error != NULL
      || g_cancellable_set_error_if_cancelled (drawing->cancellable, &drawing->error))
    return false;
  drawing->work -= work;
  return drawing->work >= 0
         || dk_fail (&drawing->error, DK_ERROR_LIMIT,
                     _ ("The filters and patterns take more than %d passes over the picture."),
                     DK_MAX_FILTER_PASSES);
}

static DkScene *
make_scene (DkSvgDrawing *drawing, const DkSvgNode *node, DkMatrix matrix, DkBox view)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();

  dk_scene_builder_push_transform (builder, matrix);
  draw_list ((Target) { drawing, builder, view, 1 }, node);
  return drawing->error == NULL ? dk_scene_builder_finish (builder, &drawing->error) : NULL;
}

static bool
rasterize (DkSvgDrawing *drawing,
           const DkSvgNode *node,
           DkMatrix matrix,
           DkRect area,
           DkLight light,
           DkImage *image)
{
  DkRenderSettings settings = dk_render_settings_default ();

  if (!dk_svg_drawing_charge (drawing, WORK_PER_RENDERING + (double) area.width * area.height))
    return false;

  g_autoptr (DkScene) scene = make_scene (drawing, node, matrix, dk_box_from_rect (area));

  if (scene == NULL || drawing->dry_run)
    return scene != NULL;
  if (!dk_image_init (image, area, &drawing->error))
    return false;

  settings.light = light;
  settings.threads = dk_image_count_workers (image, drawing->threads);

  g_autoptr (DkRenderer) renderer = dk_renderer_new (scene, dk_matrix_identity (), area, &settings,
                                                     drawing->cancellable, &drawing->error);

  return renderer != NULL
         && dk_renderer_render (renderer, area, DK_FORMAT_LINEAR_FLOAT, image->pixels,
                                dk_image_get_stride (image), drawing->cancellable, &drawing->error);
}

/* Filters are designed in browsers, on pictures that were averaged this way. */
bool
dk_svg_rasterize (DkSvgDrawing *drawing,
                  const DkSvgNode *node,
                  DkMatrix matrix,
                  DkRect area,
                  DkImage *image)
{
  return rasterize (drawing, node, matrix, area, DK_LIGHT_PERCEPTUAL, image);
}

static DkTexture *
make_texture (DkSvgDrawing *drawing, const DkImage *image)
{
  if (image->pixels == NULL || drawing->error != NULL)
    return NULL;
  return dk_texture_new (image->pixels, DK_FORMAT_LINEAR_FLOAT, image->area.width,
                         image->area.height, dk_image_get_stride (image), &drawing->error);
}

/* @matrix takes texels to the builder's coordinates, and @box is in texels. */
static void
fill_with_texture (Target target, DkTexture *texture, DkWrap wrap, DkMatrix matrix, DkBox box)
{
  g_autoptr (DkPaint) paint = dk_paint_new_texture (texture, wrap);
  g_autoptr (DkPath) path = dk_path_new ();

  dk_path_add_rectangle (path, box, 0);
  dk_scene_builder_push_transform (target.builder, matrix);
  dk_scene_builder_fill (target.builder, path, DK_FILL_RULE_NONZERO, paint);
  dk_scene_builder_pop (target.builder);
}

/* Lent by the drawing, since many shapes often have one pattern. */
static DkTexture *
get_tile (DkSvgDrawing *drawing, const DkSvgNode *pattern, DkRect area, DkMatrix to_texels)
{
  g_autofree char *key =
    g_strdup_printf ("%p %d %d", (const void *) pattern->content, area.width, area.height);
  gpointer texture = NULL;
  g_auto (DkImage) image = { 0 };

  if (g_hash_table_lookup_extended (drawing->tiles, key, NULL, &texture))
    return texture;
  if (dk_svg_drawing_charge (drawing, pattern->weight * WORK_PER_SHAPE))
    rasterize (drawing, pattern->content, to_texels, area,
               pattern->has_filter ? DK_LIGHT_PERCEPTUAL : DK_LIGHT_LINEAR, &image);
  texture = make_texture (drawing, &image);
  if (texture != NULL && (gint64) area.width * area.height <= 2 * (gint64) MAX_SUMMED_TEXELS)
    dk_texture_add_sums (texture, &drawing->error);
  drawing->n_tile_texels += (double) area.width * area.height;
  g_hash_table_insert (drawing->tiles, g_steal_pointer (&key), texture);
  return texture;
}

static DkPoint
measure_tile (Target target, const DkSvgNode *pattern)
{
  DkMatrix matrix = dk_scene_builder_get_matrix (target.builder);

  return (DkPoint) { pattern->tile.x * hypot (matrix.xx, matrix.yx),
                     pattern->tile.y * hypot (matrix.xy, matrix.yy) };
}

/* Once a drawing's tiles fill much memory, later ones are coarse. */
static double
count_texels_per_pixel (Target target, const DkSvgNode *pattern)
{
  DkPoint pixels = measure_tile (target, pattern);

  if (pattern->has_filter || target.drawing->n_tile_texels > 4.0 * MAX_SUMMED_TEXELS)
    return FEWEST_TEXELS;
  return dk_clamp (sqrt (MAX_SUMMED_TEXELS / (pixels.x * pixels.y)), FEWEST_TEXELS, MOST_TEXELS);
}

static void
repeat_texture (Target target, const DkSvgNode *pattern, DkBox visible)
{
  DkPoint size = pattern->tile;
  DkPoint texels =
    dk_point_scale (measure_tile (target, pattern), count_texels_per_pixel (target, pattern));
  DkRect area = { 0, 0, (int) ceil (dk_clamp (texels.x, 1, MAX_TILE_SIDE)),
                  (int) ceil (dk_clamp (texels.y, 1, MAX_TILE_SIDE)) };
  DkMatrix to_texels = dk_matrix_scaling (area.width / size.x, area.height / size.y);
  DkTexture *texture = get_tile (target.drawing, pattern, area, to_texels);

  if (texture != NULL)
    fill_with_texture (target, texture, DK_WRAP_REPEAT,
                       dk_matrix_scaling (size.x / area.width, size.y / area.height),
                       dk_box_transform (visible, &to_texels));
}

static void
draw_pattern (Target target, const DkSvgNode *pattern)
{
  DkPoint size = pattern->tile;
  DkMatrix from_scene;

  if (!dk_matrix_invert (dk_scene_builder_get_matrix (target.builder), &from_scene))
    return;

  DkBox visible = dk_box_intersect (pattern->ink, dk_box_transform (target.view, &from_scene));
  DkPoint first = { floor (visible.left / size.x), floor (visible.top / size.y) };
  DkPoint count = { ceil (visible.right / size.x) - first.x,
                    ceil (visible.bottom / size.y) - first.y };

  if (!dk_box_has_area (visible) || !(count.x > 0 && count.y > 0))
    return;
  target.repeats *= count.x * count.y;

  int most_shapes = count_texels_per_pixel (target, pattern) < ENOUGH_TEXELS
                      ? MAX_SHAPES_OF_LARGE_TILES
                      : MAX_TILED_SHAPES;

  /* Shapes take no more than half of the work, so that many patterned shapes are not refused. */
  if (target.repeats > FEW_TILES
      && (pattern->has_filter
          || target.repeats * pattern->weight
               > dk_min (most_shapes,
                         (target.drawing->work - 1e6 * DK_MAX_FILTER_PASSES / 2) / WORK_PER_SHAPE)))
    {
      repeat_texture (target, pattern, visible);
      return;
    }
  if (!dk_svg_drawing_charge (target.drawing,
                              (count.x * count.y - 1) * pattern->weight * WORK_PER_SHAPE))
    return;
  for (int row = 0; row < count.y; row++)
    for (int column = 0; column < count.x; column++)
      {
        dk_scene_builder_push_transform (target.builder,
                                         dk_matrix_translation ((first.x + column) * size.x,
                                                                (first.y + row) * size.y));
        draw_list (target, pattern->content);
        dk_scene_builder_pop (target.builder);
      }
}

/* A filter works along its own axes.  What is left of the transform only turns, shears or mirrors
 * its pixels, about the origin. */
static void
draw_filter (Target target, const DkSvgNode *node)
{
  DkMatrix matrix = dk_scene_builder_get_matrix (target.builder);
  DkPoint scale = { hypot (matrix.xx, matrix.yx), hypot (matrix.xy, matrix.yy) };
  DkMatrix rest = {
    matrix.xx / scale.x, matrix.yx / scale.x, matrix.xy / scale.y, matrix.yy / scale.y, 0, 0
  };
  DkMatrix from_scene;
  DkMatrix from_pixels;
  g_auto (DkImage) image = { 0 };

  if (!dk_matrix_invert (rest, &from_scene))
    return;

  DkPoint origin = dk_matrix_apply (from_scene, (DkPoint) { matrix.x0, matrix.y0 });
  DkMatrix to_pixels = { scale.x, 0, 0, scale.y, origin.x, origin.y };

  if (!dk_matrix_invert (to_pixels, &from_pixels))
    return;
  dk_svg_filter_run (node->filter, target.drawing, to_pixels,
                     dk_rect_around (dk_box_transform (target.view, &from_scene)), &image);

  g_autoptr (DkTexture) texture = make_texture (target.drawing, &image);

  if (texture != NULL)
    fill_with_texture (target, texture, DK_WRAP_CLAMP,
                       dk_matrix_multiply (from_pixels,
                                           dk_matrix_translation (image.area.x, image.area.y)),
                       (DkBox) { 0, 0, image.area.width, image.area.height });
}

static void
draw_shape (DkSceneBuilder *builder, const DkSvgNode *node)
{
  DkPath path = dk_path_borrow (node->area.path, node->area.bounds);

  if (node->area.stroke != NULL)
    dk_scene_builder_stroke (builder, &path, node->area.stroke, node->paint);
  else
    dk_scene_builder_fill (builder, &path, node->area.rule, node->paint);
}

static void
push_clip (DkSceneBuilder *builder, const DkSvgArea *area)
{
  DkPath path = dk_path_borrow (area->path, area->bounds);

  if (area->stroke != NULL)
    dk_scene_builder_push_stroke_clip (builder, &path, area->stroke);
  else
    dk_scene_builder_push_clip (builder, &path, area->rule);
}

/* For the kinds of node that change how their content is drawn. */
static void
draw_within (Target target, const DkSvgNode *node)
{
  DkSceneBuilder *builder = target.builder;

  if (node->kind == DK_SVG_TRANSFORM)
    dk_scene_builder_push_transform (builder, node->matrix);
  else if (node->kind == DK_SVG_CLIP)
    push_clip (builder, &node->area);
  else if (node->kind == DK_SVG_MASK)
    dk_scene_builder_push_masked (builder, 1, DK_BLEND_NORMAL);
  else if (node->blend != DK_BLEND_NORMAL)
    dk_scene_builder_push_blend (builder, node->opacity, node->blend);
  else
    dk_scene_builder_push_group (builder, node->opacity);

  draw_list (target, node->content);
  if (node->kind == DK_SVG_MASK)
    {
      dk_scene_builder_begin_mask (builder, node->mask_mode);
      draw_list (target, node->mask);
    }
  dk_scene_builder_pop (builder);
}

static void
draw_node (Target target, const DkSvgNode *node)
{
  DkMatrix matrix = dk_scene_builder_get_matrix (target.builder);
  DkBox ink = dk_box_transform (node->ink, &matrix);

  if (!dk_box_touches (ink, target.view))
    return;

  /* The margin is for the pixels that an edge crosses. */
  target.view = dk_box_intersect (target.view, dk_box_grow (ink, 1));
  if (node->kind == DK_SVG_SHAPE)
    draw_shape (target.builder, node);
  else if (node->kind == DK_SVG_GROUP)
    draw_list (target, node->content);
  else if (node->kind == DK_SVG_PATTERN)
    draw_pattern (target, node);
  else if (node->kind == DK_SVG_FILTER)
    draw_filter (target, node);
  else if (node->kind == DK_SVG_GLYPH)
    dk_color_glyph_draw (node->glyph, target.builder);
  else if (node->kind == DK_SVG_MESH)
    dk_mesh_gradient_draw (node->mesh, node->stops, node->n_stops, target.builder);
  else
    draw_within (target, node);
}

static void
draw_list (Target target, const DkSvgNode *first)
{
  for (const DkSvgNode *node = first;
       node != NULL && target.drawing->error == NULL && !dk_scene_builder_failed (target.builder);
       node = node->next)
    if (node->has_filter || !target.drawing->dry_run)
      draw_node (target, node);
}

static void
free_tile (gpointer texture)
{
  if (texture != NULL)
    dk_texture_unref (texture);
}

static DkScene *
draw_once (const DkSvgNode *root, DkMatrix matrix, DkBox page, DkSvgDrawing drawing, GError **error)
{
  g_autoptr (GHashTable) tiles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_tile);

  drawing.tiles = tiles;
  drawing.work =
    DK_MAX_FILTER_PASSES * dk_max ((page.right - page.left) * (page.bottom - page.top), 1e6);

  DkScene *scene =
    dk_svg_drawing_charge (&drawing, 0) ? make_scene (&drawing, root, matrix, page) : NULL;

  if (scene == NULL)
    g_propagate_error (error, drawing.error);
  return scene;
}

DkScene *
dk_svg_draw (const DkSvgNode *root,
             DkMatrix matrix,
             DkBox page,
             int threads,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (DkScene) checked =
    draw_once (root, matrix, page, (DkSvgDrawing) { cancellable, .dry_run = true }, error);

  return checked != NULL ? draw_once (root, matrix, page,
                                      (DkSvgDrawing) { cancellable, .threads = threads }, error)
                         : NULL;
}
