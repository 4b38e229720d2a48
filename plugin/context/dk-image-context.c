#include "context/dk-image-context.h"

#include "context/dk-scratch.h"

DkSource
dk_image_context_read (const DkImageContext *context, GimpDrawable *drawable)
{
  DkRect bounds =
    dk_rect_move (dk_drawable_get_bounds (drawable), context->shift_x, context->shift_y);

  if (!GIMP_IS_GROUP_LAYER (drawable))
    return (DkSource) { gimp_drawable_get_buffer (drawable), bounds, bounds.x, bounds.y,
                        context->space };

  DkSource group = dk_scratch_read (GIMP_LAYER (drawable), 0,
                                    (DkRect) { 0, 0, bounds.width, bounds.height }, context->space);

  dk_source_move (&group, bounds.x, bounds.y);
  return group;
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
  GimpLayerMask *mask = gimp_layer_get_mask (layer);

  dk_source_clear (&context->pixels);
  dk_source_clear (&context->filtered);
  dk_source_clear (&context->mask);
  context->source_layer = layer;
  context->mask_applies = mask != NULL && gimp_layer_get_apply_mask (layer);
  context->pixels = dk_image_context_read (context, GIMP_DRAWABLE (layer));
  context->source_box = context->pixels.bounds;
  if (mask != NULL)
    context->mask = dk_image_context_read (context, GIMP_DRAWABLE (mask));
}

static void
forget_derived (DkImageContext *context)
{
  dk_memo_clear (&context->piece);
  dk_memo_clear (&context->masked);
  dk_memo_clear (&context->derived);
  dk_memo_clear (&context->input);
  dk_source_clear (&context->filter_input);
  context->filter_input = (DkSource) { 0 };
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
  GimpItem *item = GIMP_ITEM (layer);

  forget_derived (context);
  context->layer = layer;
  context->alpha_locked = gimp_layer_get_lock_alpha (layer);
  context->position_locked = gimp_item_get_lock_position (item);
  context->size_is_fixed = dk_item_is_locked (item, gimp_item_get_lock_position)
                           || dk_item_draws_itself (item) || gimp_item_is_group (item);
  dk_image_context_set_source (context, layer);
  context->layer_bounds = context->pixels.bounds;
  context->masked_group =
    dk_rect_move (find_masked_group (item), context->shift_x, context->shift_y);
}

void
dk_image_context_set_selection (DkImageContext *context, DkSource selection)
{
  dk_source_clear (&context->selection);
  context->selection = selection;
  context->frame = selection.buffer != NULL ? selection.bounds : context->canvas;
}

void
dk_image_context_init (DkImageContext *context, GimpImage *image, GimpDrawable **drawables)
{
  gboolean selected = FALSE;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  *context = (DkImageContext) {
    .image = image,
    .n_drawables = (int) gimp_core_object_array_get_length ((GObject **) drawables),
    .path_matrix = dk_matrix_identity (),
    .canvas = { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) },
    .space = get_space (image),
    .edited_filter = DK_NO_FILTER,
  };

  gimp_image_get_resolution (image, &context->resolution, &(double) { 0 });
  gimp_selection_bounds (image, &selected, &left, &top, &right, &bottom);
  context->frame = selected ? (DkRect) { left, top, right - left, bottom - top } : context->canvas;
  if (selected)
    context->selection =
      dk_image_context_read (context, GIMP_DRAWABLE (gimp_image_get_selection (image)));

  if (context->n_drawables > 0 && GIMP_IS_LAYER (drawables[0])
      && gimp_item_get_image (GIMP_ITEM (drawables[0])) == image)
    dk_image_context_set_layer (context, GIMP_LAYER (drawables[0]));
}

void
dk_image_context_shift (DkImageContext *context, int x, int y)
{
  context->shift_x += x;
  context->shift_y += y;
  context->path_matrix.x0 += x;
  context->path_matrix.y0 += y;
  context->canvas = dk_rect_move (context->canvas, x, y);
  context->frame = dk_rect_move (context->frame, x, y);
  context->layer_bounds = dk_rect_move (context->layer_bounds, x, y);
  context->masked_group = dk_rect_move (context->masked_group, x, y);
  context->source_box = dk_rect_move (context->source_box, x, y);
  dk_source_move (&context->pixels, x, y);
  dk_source_move (&context->filtered, x, y);
  dk_source_move (&context->mask, x, y);
  dk_source_move (&context->selection, x, y);
}

void
dk_image_context_clear (DkImageContext *context)
{
  dk_source_clear (&context->pixels);
  dk_source_clear (&context->mask);
  dk_source_clear (&context->filtered);
  dk_source_clear (&context->selection);
  dk_source_clear (&context->underlay);
  g_clear_pointer (&context->kept_paths, g_ptr_array_unref);
  g_clear_pointer (&context->kept_region, dk_region_free);
  dk_memo_clear (&context->paths);
  dk_memo_clear (&context->stops);
  dk_memo_clear (&context->texture);
  dk_memo_clear (&context->pattern);
  dk_memo_clear (&context->pattern_snapshot);
  g_clear_pointer (&context->edited_parts, g_array_unref);
  g_clear_object (&context->linking_file);
  forget_derived (context);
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

bool
dk_image_context_need_selection (const DkImageContext *context, GError **error)
{
  return context->selection.buffer != NULL
         || dk_refuse (error, _ ("There is no selection. Select an area first."));
}

double
dk_image_context_get_preset_scale (const DkImageContext *context)
{
  DkRect canvas = dk_image_context_get_whole_canvas (context);

  return fmax (1, round (sqrt ((double) canvas.width * canvas.height) / 500) / 2);
}

DkRect
dk_image_context_get_whole_canvas (const DkImageContext *context)
{
  DkRect canvas = context->canvas;
  int *size = context->closed_band.direction == DK_CUT_ROWS ? &canvas.height : &canvas.width;

  *size =
    CLAMP (*size + context->closed_band.length - context->closed_band.gap, 1, GIMP_MAX_IMAGE_SIZE);
  return canvas;
}
