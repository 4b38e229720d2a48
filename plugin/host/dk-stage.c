#include "host/dk-stage.h"

#include "base/dk-failure.h"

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
dk_stage_init (DkStage *stage, GimpImage *image, GimpDrawable **drawables)
{
  gboolean selected = FALSE;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  *stage = (DkStage) {
    .image = image,
    .n_drawables = (int) gimp_core_object_array_get_length ((GObject **) drawables),
    .canvas = { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) },
    .space = get_space (image),
  };

  gimp_selection_bounds (image, &selected, &left, &top, &right, &bottom);
  stage->frame = selected ? (DkRect) { left, top, right - left, bottom - top } : stage->canvas;
  if (selected)
    stage->selection =
      dk_source_from_drawable (GIMP_DRAWABLE (gimp_image_get_selection (image)), stage->space);

  if (stage->n_drawables > 0 && GIMP_IS_LAYER (drawables[0])
      && gimp_item_get_image (GIMP_ITEM (drawables[0])) == image)
    {
      stage->layer = GIMP_LAYER (drawables[0]);
      stage->pixels = dk_source_from_drawable (drawables[0], stage->space);
      stage->alpha_locked = gimp_layer_get_lock_alpha (stage->layer);
    }
}

void
dk_stage_clear (DkStage *stage)
{
  g_clear_object (&stage->pixels.buffer);
  g_clear_object (&stage->selection.buffer);
  dk_memo_clear (&stage->paths);
  dk_memo_clear (&stage->stops);
  dk_memo_clear (&stage->texture);
  dk_memo_clear (&stage->derived);
  dk_memo_clear (&stage->input);
}

bool
dk_stage_need_layer (const DkStage *stage, GError **error)
{
  if (stage->n_drawables > 1)
    return dk_fail (error, DK_ERROR_INVALID, _ ("Several layers are selected. Select just one."));

  return stage->layer != NULL
         || dk_fail (error, DK_ERROR_INVALID,
                     _ ("No layer is selected. Select a layer, rather than a mask or a channel."));
}

bool
dk_stage_need_selection (const DkStage *stage, GError **error)
{
  return stage->selection.buffer != NULL
         || dk_fail (error, DK_ERROR_INVALID, _ ("There is no selection. Select an area first."));
}
