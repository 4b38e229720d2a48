#include "image/dk-image-context.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"

DkSource
dk_image_context_read (const DkImageContext *context, GimpDrawable *drawable)
{
  DkRect bounds = dk_drawable_get_bounds (drawable);
  DkRect own = { 0, 0, bounds.width, bounds.height };
  DkSource pixels =
    GIMP_IS_GROUP_LAYER (drawable)
      ? dk_scratch_read (GIMP_LAYER (drawable), 0, own, context->snapshot.space)
      : (DkSource) { gimp_drawable_get_buffer (drawable), own, .space = context->snapshot.space };

  dk_source_move (&pixels, bounds.x, bounds.y);
  dk_source_turn (&pixels, dk_snapshot_get_matrix (&context->snapshot));
  return pixels;
}

static const Babl *
get_space (GimpImage *image)
{
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image);
  const Babl *space =
    profile != NULL
      ? gimp_color_profile_get_space (profile, GIMP_COLOR_RENDERING_INTENT_RELATIVE_COLORIMETRIC,
                                      NULL)
      : NULL;

  return dk_space_for_format (babl_format_with_space ("RGBA float", space));
}

void
dk_image_context_set_source (DkImageContext *context, GimpLayer *layer)
{
  DkSnapshot *snapshot = &context->snapshot;
  GimpLayerMask *mask = gimp_layer_get_mask (layer);

  g_clear_pointer (&context->resources.source_paths, g_ptr_array_unref);
  dk_source_clear (&snapshot->pixels);
  dk_source_clear (&snapshot->filtered);
  dk_source_clear (&snapshot->mask);
  context->source_layer = layer;
  snapshot->mask_applies = mask != NULL && gimp_layer_get_apply_mask (layer);
  snapshot->pixels = dk_image_context_read (context, GIMP_DRAWABLE (layer));
  snapshot->source_box = snapshot->pixels.bounds;
  if (mask != NULL)
    snapshot->mask = dk_image_context_read (context, GIMP_DRAWABLE (mask));
}

static DkRect
find_masked_group (GimpItem *item)
{
  do
    item = gimp_item_get_parent (item);
  while (item != NULL && gimp_layer_get_mask (GIMP_LAYER (item)) == NULL);
  return item != NULL ? dk_drawable_get_bounds (GIMP_DRAWABLE (item)) : (DkRect) { 0 };
}

void
dk_image_context_set_layer (DkImageContext *context, GimpLayer *layer)
{
  DkSnapshot *snapshot = &context->snapshot;
  GimpItem *item = GIMP_ITEM (layer);

  dk_render_cache_clear (&context->cache);
  dk_source_clear (&snapshot->filter_input);
  snapshot->filter_input = (DkSource) { 0 };
  context->layer = layer;
  snapshot->alpha_locked = gimp_layer_get_lock_alpha (layer);
  snapshot->position_locked = gimp_item_get_lock_position (item);
  snapshot->size_is_fixed = dk_item_is_locked (item, gimp_item_get_lock_position)
                            || dk_item_draws_itself (item) || gimp_item_is_group (item);
  dk_image_context_set_source (context, layer);
  snapshot->layer_bounds = snapshot->pixels.bounds;
  snapshot->masked_group = dk_snapshot_from_image (snapshot, find_masked_group (item));
}

void
dk_image_context_init (DkImageContext *context, GimpImage *image, GimpDrawable **drawables)
{
  DkRect canvas = dk_image_get_canvas (image);
  gboolean selected = FALSE;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  *context = (DkImageContext) {
    .image = image,
    .n_drawables = (int) gimp_core_object_array_get_length ((GObject **) drawables),
    .path_matrix = dk_matrix_identity (),
    .snapshot = dk_snapshot_new (canvas, get_space (image)),
  };

  gimp_image_get_resolution (image, &context->snapshot.resolution, &(double) { 0 });
  gimp_selection_bounds (image, &selected, &left, &top, &right, &bottom);
  context->snapshot.selection_bounds =
    selected ? (DkRect) { left, top, right - left, bottom - top } : context->snapshot.canvas;
  if (selected)
    context->snapshot.selection =
      dk_image_context_read (context, GIMP_DRAWABLE (gimp_image_get_selection (image)));

  if (context->n_drawables > 0 && GIMP_IS_LAYER (drawables[0])
      && gimp_item_get_image (GIMP_ITEM (drawables[0])) == image)
    dk_image_context_set_layer (context, GIMP_LAYER (drawables[0]));
}

void
dk_image_context_face (DkImageContext *context, DkFacing facing)
{
  dk_snapshot_face (&context->snapshot, facing);
  context->path_matrix = dk_snapshot_get_matrix (&context->snapshot);
}

void
dk_image_context_shift (DkImageContext *context, int x, int y)
{
  context->path_matrix.x0 += x;
  context->path_matrix.y0 += y;
  dk_snapshot_shift (&context->snapshot, x, y);
}

void
dk_image_context_clear (DkImageContext *context)
{
  DkResourceCache *resources = &context->resources;

  g_clear_pointer (&resources->paths, g_ptr_array_unref);
  g_clear_pointer (&resources->source_paths, g_ptr_array_unref);
  g_clear_pointer (&resources->stops, g_array_unref);
  g_clear_pointer (&resources->drawable_texture, dk_texture_unref);
  g_clear_pointer (&resources->surroundings, dk_texture_unref);
  g_clear_pointer (&resources->extruded_paths, g_ptr_array_unref);
  g_clear_pointer (&resources->pattern_texture, dk_texture_unref);
  g_clear_pointer (&resources->stored_pattern_text, g_free);
  g_clear_pointer (&context->kept_paths, g_ptr_array_unref);
  g_clear_object (&context->linking_file);
  dk_render_cache_clear (&context->cache);
  dk_snapshot_clear (&context->snapshot);
}

bool
dk_image_context_need_layer (const DkImageContext *context, GError **error)
{
  if (context->n_drawables > 1)
    return dk_refuse (error, _ ("Several layers are selected. Select just one."));
  return context->layer != NULL
         || dk_refuse (error, _ ("No layer is selected. Select a layer, rather than a mask or a "
                                 "channel."));
}
