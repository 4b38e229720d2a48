#include "image/dk-relocation.h"

#include "image/dk-items.h"
#include "image/dk-layer-change.h"

DkRelocation
dk_relocation_new (GimpLayer *layer)
{
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));

  return (DkRelocation) { layer, bounds, bounds, { { bounds } }, 1 };
}

bool
dk_relocation_is_rigid (const DkRelocation *relocation)
{
  return relocation->n_runs == 1 && dk_rect_equal (relocation->runs[0].area, relocation->old)
         && dk_rect_equal (dk_band_get_bounds (relocation->runs, 1), relocation->bounds);
}

bool
dk_relocation_is_still (const DkRelocation *relocation)
{
  return dk_relocation_is_rigid (relocation) && dk_rect_equal (relocation->old, relocation->bounds);
}

DkSource
dk_drawable_read (GimpDrawable *drawable, const Babl *space)
{
  DkRect bounds = dk_drawable_get_bounds (drawable);

  return (DkSource) { gimp_drawable_get_buffer (drawable), bounds, bounds.x, bounds.y, space };
}

static DkSource
move_pixels (const DkRelocation *relocation, GimpDrawable *drawable, const Babl *space)
{
  if (drawable == NULL)
    return (DkSource) { 0 };

  g_auto (DkSource) source = dk_drawable_read (drawable, space);

  return dk_band_copy_runs (&source, relocation->runs, relocation->n_runs,
                            gimp_drawable_has_alpha (drawable) ? DK_BAND_GAP_ALIKE
                                                               : DK_BAND_GAP_FILLED,
                            relocation->bounds);
}

void
dk_relocation_apply (const DkRelocation *relocation, GimpLayer *layer, const Babl *space)
{
  if (dk_relocation_is_still (relocation))
    return;
  if (relocation->n_runs == 0)
    gimp_image_remove_layer (gimp_item_get_image (GIMP_ITEM (layer)), layer);
  else if (dk_relocation_is_rigid (relocation))
    gimp_layer_set_offsets (layer, relocation->bounds.x, relocation->bounds.y);
  else
    {
      g_auto (DkSource) pixels = move_pixels (relocation, GIMP_DRAWABLE (layer), space);
      g_auto (DkSource) mask =
        move_pixels (relocation, GIMP_DRAWABLE (gimp_layer_get_mask (layer)), space);

      dk_layer_forget_words (layer);
      dk_layer_replace_pixels (layer, relocation->bounds, pixels.buffer, mask.buffer);
    }
}
