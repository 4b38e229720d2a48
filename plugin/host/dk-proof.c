#include "host/dk-proof.h"

#include "sampling/dk-filter.h"
#include "scene/dk-scene-private.h"

bool
dk_proof_is_limited (const DkProof *proof)
{
  return proof->stage->selection.buffer != NULL && !proof->artwork.used_selection;
}

static bool
prepare_scene (DkProof *proof, const DkRect *window, GError **error)
{
  const DkArtwork *artwork = &proof->artwork;
  double scale = proof->shot.scale;
  DkMatrix view = {
    scale * artwork->units,   0, 0, scale * artwork->units, scale * artwork->origin.x,
    scale * artwork->origin.y
  };

  proof->extent = dk_rect_scale (artwork->extent, scale);

  DkRect needed = window != NULL ? dk_rect_intersect (proof->extent, *window) : proof->extent;

  if (dk_rect_is_empty (needed))
    return true;

  proof->renderer = dk_renderer_new (artwork->scene, view, needed, &proof->order->render,
                                     proof->shot.cancellable, error);
  return proof->renderer != NULL;
}

bool
dk_proof_prepare (DkProof *proof, const DkRect *window, GError **error)
{
  DkStage *stage = proof->stage;
  DkArtwork *artwork = &proof->artwork;

  *artwork = (DkArtwork) {
    .units = 1, .extent = stage->canvas, .canvas = stage->canvas, .space = stage->space
  };
  if (!proof->order->job->prepare (proof->order, stage, &proof->shot, artwork, error))
    return false;

  if (artwork->scene != NULL)
    return prepare_scene (proof, window, error);

  proof->extent = dk_effect_get_extent (artwork->effect);
  return true;
}

void
dk_proof_clear (DkProof *proof)
{
  g_clear_pointer (&proof->renderer, dk_renderer_free);
  g_clear_pointer (&proof->artwork.scene, dk_scene_unref);
  g_clear_pointer (&proof->artwork.effect, dk_effect_free);
  g_clear_pointer (&proof->artwork.name, g_free);
  g_clear_pointer (&proof->artwork.warning, g_free);
}

DkEffectAction
dk_proof_classify (const DkProof *proof, DkRect area)
{
  DkEffectAction action = DK_EFFECT_CHANGES;

  if (dk_proof_is_limited (proof)
      && dk_rect_is_empty (dk_rect_intersect (area, proof->stage->frame)))
    return DK_EFFECT_KEEPS;

  if (proof->artwork.effect != NULL)
    action = dk_effect_classify (proof->artwork.effect, area);
  else if (dk_rect_is_empty (dk_rect_intersect (area, proof->extent)))
    action = proof->order->job->alters_layer ? DK_EFFECT_CLEARS : DK_EFFECT_KEEPS;

  return action == DK_EFFECT_CLEARS && dk_proof_is_limited (proof) ? DK_EFFECT_CHANGES : action;
}

bool
dk_proof_is_plain (const DkProof *proof)
{
  return proof->renderer != NULL && !dk_proof_is_limited (proof);
}

DkRgba
dk_proof_composite (const DkProof *proof, DkRgba front, DkRgba back)
{
  DkLightCurve curve = { proof->order->render.light, (float) proof->order->render.gamma };

  if (front[DK_ALPHA] == 0)
    return back;
  if (front[DK_ALPHA] == 1 || back[DK_ALPHA] == 0)
    return front;

  return dk_light_to_linear (curve, dk_rgba_over (dk_light_from_linear (curve, front),
                                                  dk_light_from_linear (curve, back)));
}

static bool
draw_scene (const DkProof *proof, const DkImage *result, GError **error)
{
  DkRect area = dk_rect_intersect (result->area, proof->extent);

  if (dk_rect_is_empty (area))
    return true;
  if (!dk_renderer_render (proof->renderer, area, DK_FORMAT_LINEAR_FLOAT,
                           dk_image_at (result, area.x, area.y), dk_image_get_stride (result),
                           proof->shot.cancellable, error))
    return false;

  if (proof->artwork.space != proof->stage->space)
    babl_process (babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, proof->artwork.space),
                             dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, proof->stage->space)),
                  result->pixels, result->pixels, (long) dk_image_count_pixels (result));
  return true;
}

static bool
apply_effect (const DkProof *proof, const DkImage *result, GError **error)
{
  const DkEffect *effect = proof->artwork.effect;
  g_auto (DkImage) source = { 0 };

  DkRect needed = dk_effect_get_source_area (effect, result->area);
  DkSource pixels = proof->stage->pixels;
  double zoom = MAX (proof->artwork.lens_zoom, 1);
  DkPoint center = dk_point_scale (proof->artwork.lens_center, proof->shot.scale);

  pixels.origin_x = (int) lround (pixels.origin_x * zoom - center.x * (zoom - 1));
  pixels.origin_y = (int) lround (pixels.origin_y * zoom - center.y * (zoom - 1));
  return dk_source_read_image (&pixels, needed, proof->shot.scale * zoom, &source, error)
         && dk_effect_render (effect, &source, result, proof->shot.cancellable, error);
}

static DkRgba
merge_pixel (const DkProof *proof, DkRgba fresh, DkRgba old, float selected)
{
  if (proof->order->job->alters_layer)
    return selected >= 1 ? fresh : dk_rgba_mix (old, fresh, selected);
  if (!proof->stage->alpha_locked)
    return dk_proof_composite (proof, fresh * selected, old);

  return dk_proof_composite (proof, fresh * selected,
                             dk_rgba_with_alpha (dk_rgba_unpremultiply (old), 1))
         * old[DK_ALPHA];
}

/* Brings in the selection, and the layer's old pixels if it is the output. */
static bool
merge (const DkProof *proof, DkOutput output, const DkImage *result, GError **error)
{
  gsize count = dk_image_count_pixels (result);
  g_autofree float *selected = dk_proof_is_limited (proof) ? g_new (float, count) : NULL;
  g_auto (DkImage) old = { 0 };
  DkRgba *pixels = (DkRgba *) result->pixels;

  if (selected != NULL)
    dk_source_read (&proof->stage->selection, result->area, proof->shot.scale,
                    babl_format ("Y float"), selected);

  if (output == DK_OUTPUT_NEW_LAYER)
    {
      for (gsize i = 0; selected != NULL && i < count; i++)
        pixels[i] *= selected[i];
      return true;
    }
  if (selected == NULL && proof->order->job->alters_layer)
    return true;
  if (!dk_source_read_image (&proof->stage->pixels, result->area, proof->shot.scale, &old, error))
    return false;

  for (gsize i = 0; i < count; i++)
    pixels[i] = merge_pixel (proof, pixels[i], ((DkRgba *) old.pixels)[i],
                             selected != NULL ? selected[i] : 1);
  return true;
}

bool
dk_proof_render (const DkProof *proof,
                 DkOutput output,
                 DkRect area,
                 DkImage *result,
                 GError **error)
{
  return dk_image_init (result, area, error)
         && (proof->artwork.effect != NULL ? apply_effect : draw_scene) (proof, result, error)
         && merge (proof, output, result, error);
}
