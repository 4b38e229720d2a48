#include "context/dk-image-context.h"

DkSource
dk_source_from_drawable (GimpDrawable *drawable, const Babl *space)
{
  DkRect bounds = { 0, 0, gimp_drawable_get_width (drawable), gimp_drawable_get_height (drawable) };

  gimp_drawable_get_offsets (drawable, &bounds.x, &bounds.y);
  return (DkSource) { gimp_drawable_get_buffer (drawable), bounds, bounds.x, bounds.y, space };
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
    .canvas = { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) },
    .space = get_space (image),
  };

  gimp_selection_bounds (image, &selected, &left, &top, &right, &bottom);
  context->frame = selected ? (DkRect) { left, top, right - left, bottom - top } : context->canvas;
  if (selected)
    context->selection =
      dk_source_from_drawable (GIMP_DRAWABLE (gimp_image_get_selection (image)), context->space);

  if (context->n_drawables > 0 && GIMP_IS_LAYER (drawables[0])
      && gimp_item_get_image (GIMP_ITEM (drawables[0])) == image)
    {
      context->layer = GIMP_LAYER (drawables[0]);
      context->pixels = dk_source_from_drawable (drawables[0], context->space);
      context->alpha_locked = gimp_layer_get_lock_alpha (context->layer);
    }
}

void
dk_image_context_clear (DkImageContext *context)
{
  g_clear_object (&context->pixels.buffer);
  g_clear_object (&context->selection.buffer);
  dk_memo_clear (&context->paths);
  dk_memo_clear (&context->stops);
  dk_memo_clear (&context->texture);
  dk_memo_clear (&context->derived);
  dk_memo_clear (&context->input);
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
