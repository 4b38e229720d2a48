/* A warp as an effect.  Each render makes a texture of only the part of the source that it
 * reads, so memory follows the area asked for and not the picture. */
#include "contour/dk-region-private.h"
#include "effect/dk-silhouette.h"
#include "raster/dk-renderer-private.h"
#include "warp/dk-matched-effect.h"
#include "warp/dk-warp-index.h"
#include "warp/dk-warp-mesh.h"
#include "warp/dk-warp-outlines.h"

/* In texels for each pixel.  Where a warp folds, slivers stretch without bound, and each would
 * read the whole picture.  The limit rises for a warp that shrinks all of it. */
#define MOST_STRETCH 256.0
#define MOST_STRETCH_OVER_MEAN 16.0

typedef struct
{
  DkEffect base;
  DkRect source;      /* the source's bounds */
  bool follows_alpha; /* the sampling depends on whether all of the source is opaque */
  DkScene *scene;     /* owns the mesh */
  DkScene *outlines;  /* which are drawn in its place; may be NULL */
  DkWarpIndex index;
  DkWarpLook look;
  DkRelief relief;
  DkRenderer *renderer;
} WarpEffect;

/* With no source the mesh is white, which gives its silhouette. */
static DkRgba
shade (const void *material, const DkSurfacePoint *point)
{
  return dk_warp_mesh_shade (material, point->textures->source, point);
}

static bool
describe (const void *material, const DkSurfacePoint *point, DkPlainLook *plain)
{
  return dk_warp_mesh_describe (material, point->textures->source, point, plain);
}

/* @coarsest gets the size of the largest texels that are read there. */
static DkRect
find_source_area (const WarpEffect *self, DkRect area, double *coarsest)
{
  DkRect texels =
    dk_rect_around (dk_warp_index_find_texels (&self->index, dk_box_from_rect (area), coarsest));

  return dk_rect_intersect (dk_rect_move (texels, self->source.x, self->source.y), self->source);
}

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  return find_source_area ((const WarpEffect *) effect, area, &(double) { 0 });
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const WarpEffect *self = (const WarpEffect *) effect;
  DkBox texels = dk_box_from_rect (dk_rect_move (area, -self->source.x, -self->source.y));

  return self->follows_alpha ? effect->extent
                             : dk_rect_around (dk_warp_index_find_pixels (&self->index, texels));
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  return dk_rect_is_empty (get_source_area (effect, area)) ? DK_AREA_CLEAR : DK_AREA_CHANGED;
}

/* The part of the source that @area reads, as part of a texture. */
static DkTexture *
make_texture (const WarpEffect *self, const DkPixels *source, DkRect area, GError **error)
{
  double coarsest = 1;
  DkRect needed = find_source_area (self, area, &coarsest);
  g_auto (DkImage) padded = { 0 };

  if (dk_rect_is_empty (needed))
    needed = (DkRect) { self->source.x, self->source.y, 1, 1 };

  DkPixels part = dk_pixels_crop (source, needed);

  if (!dk_rect_equal (part.area, needed))
    {
      if (!dk_image_init (&padded, needed, error))
        return NULL;
      dk_pixels_read (&part, &padded);
      part = dk_image_as_pixels (&padded);
    }
  part.area = dk_rect_move (needed, -self->source.x, -self->source.y);
  return dk_texture_new_part (&part, self->source.width, self->source.height, coarsest, error);
}

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  const WarpEffect *self = (const WarpEffect *) effect;
  g_autoptr (DkTexture) texture = make_texture (self, source, target->area, error);
  g_auto (DkImage) unlit = { 0 };

  if (texture == NULL)
    return false;
  if (self->relief.light.pixels == NULL)
    return dk_renderer_render_with_source (self->renderer, texture, target->area, target->format,
                                           target->data, target->stride, cancellable, error);

  if (!dk_image_allocate (&unlit, target->area, error)
      || !dk_renderer_render_with_source (self->renderer, texture, target->area,
                                          DK_FORMAT_LINEAR_FLOAT, unlit.pixels,
                                          dk_image_get_stride (&unlit), cancellable, error))
    return false;
  dk_relief_light (&self->relief, &unlit, effect->scale);
  dk_pixels_write (target, &unlit);
  return true;
}

static bool
add_outlines (const DkEffect *effect, DkPath *path, GCancellable *cancellable, GError **error)
{
  return dk_silhouette_add (effect, ((const WarpEffect *) effect)->renderer, path, cancellable,
                            error);
}

static void
clear (DkEffect *effect)
{
  WarpEffect *self = (WarpEffect *) effect;

  dk_renderer_free (self->renderer);
  dk_warp_index_clear (&self->index);
  dk_relief_clear (&self->relief);
  g_clear_pointer (&self->scene, dk_scene_unref);
  g_clear_pointer (&self->outlines, dk_scene_unref);
}

static bool
build_scene (WarpEffect *self, const DkWarpGrid *grid, const DkEffectInputs *inputs, GError **error)
{
  DkMatrix to_texels = { inputs->scale, 0, 0, inputs->scale, -self->source.x, -self->source.y };
  DkMesh *mesh =
    dk_warp_mesh_new (grid, dk_box_transform (dk_box_from_rect (inputs->bounds), &to_texels),
                      &self->look);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  double shrinkage = dk_max ((double) grid->bounds.width / grid->extent.width,
                             (double) grid->bounds.height / grid->extent.height);

  mesh->shade = shade;
  mesh->describe = describe;
  mesh->material = &self->look;
  self->look.most_stretch = dk_max (MOST_STRETCH, MOST_STRETCH_OVER_MEAN * shrinkage);
  mesh->opaque =
    self->look.soften == 0 && inputs->region_is_alpha && inputs->region != NULL
    && dk_region_was_opaque (inputs->region->cells, inputs->region->area, inputs->bounds);
  self->index = (DkWarpIndex) { mesh, inputs->scale, self->look.most_stretch,
                                dk_effect_inputs_get_render (inputs), self->look.soften / 2 };

  dk_scene_builder_add_mesh (builder, mesh);
  self->scene = dk_scene_builder_finish (builder, error);
  return self->scene != NULL && dk_warp_index_build (&self->index, error);
}

static DkEffect *
prepare_bend (const DkWarpSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  static const DkEffectClass class = { render,          classify_area,    add_outlines,
                                       get_source_area, get_changed_area, clear };

  g_auto (DkWarpGrid) grid = { 0 };

  if (!dk_effect_inputs_check (inputs, error)
      || !dk_warp_grid_init (&grid, settings, inputs, error))
    return NULL;

  WarpEffect *self = dk_effect_new (&class, sizeof (WarpEffect), inputs);
  g_autoptr (DkEffect) effect = &self->base;

  self->source = dk_rect_scale (inputs->bounds, inputs->scale);
  self->follows_alpha = inputs->region_is_alpha;
  dk_effect_set_extent (effect, dk_rect_scale (grid.extent, inputs->scale), inputs);
  if (!build_scene (self, &grid, inputs, error))
    return NULL;

  bool has_outlines = inputs->vectors != NULL && dk_warp_suits_outlines (&grid, self->index.mesh);

  self->outlines = has_outlines ? dk_warp_outlines_to_scene (&grid, inputs->vectors, error) : NULL;
  if (has_outlines && self->outlines == NULL)
    return NULL;
  self->relief = grid.relief;
  grid.relief = (DkRelief) { 0 };
  if (dk_rect_is_empty (effect->window))
    return g_steal_pointer (&effect);

  self->renderer = dk_renderer_new (has_outlines ? self->outlines : self->scene,
                                    dk_matrix_scaling (inputs->scale, inputs->scale),
                                    effect->window, inputs->render, inputs->cancellable, error);
  return self->renderer != NULL ? g_steal_pointer (&effect) : NULL;
}

DkEffect *
dk_warp_prepare (const DkWarpSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  if (!dk_matched_effect_is_wanted (settings, inputs))
    return prepare_bend (settings, inputs, error);

  /* The softness reads beyond any window. */
  DkEffectInputs whole = *inputs;

  whole.window = NULL;

  DkEffect *bent = prepare_bend (settings, &whole, error);

  return bent != NULL ? dk_matched_effect_new (bent, settings, inputs, error) : NULL;
}
