#include "dialog/dk-snapshot.h"

#include "host/dk-order.h"
#include "host/dk-proof.h"

/* Puts @source over @picture. */
static bool
add_source (const DkSnapshot *snapshot,
            const DkSource *source,
            float opacity,
            const DkImage *picture,
            GError **error)
{
  g_auto (DkImage) image = { 0 };
  DkRgba *pixels = (DkRgba *) picture->pixels;

  if (source->buffer == NULL)
    return true;
  if (!dk_source_read_image (source, picture->area, snapshot->shot.scale, &image, error))
    return false;

  for (gsize i = 0; i < dk_image_count_pixels (picture); i++)
    pixels[i] = dk_rgba_over (((DkRgba *) image.pixels)[i] * opacity, pixels[i]);
  return true;
}

/* A drawing is shown over the merged layers, whichever layer it will go into. */
static bool
add_result (const DkSnapshot *snapshot,
            const DkProof *proof,
            const DkImage *picture,
            GError **error)
{
  const DkOrder *order = snapshot->order;
  bool replaces = order->job->alters_layer && order->output != DK_OUTPUT_NEW_LAYER;
  float opacity = snapshot->opacity * (replaces ? snapshot->backdrop->opacity : 1);
  g_auto (DkImage) result = { 0 };
  DkRect area = picture->area;

  if (!order->job->alters_layer && order->output == DK_OUTPUT_LAYER)
    area = dk_rect_intersect (area,
                              dk_rect_scale (snapshot->stage->pixels.bounds, snapshot->shot.scale));
  if (dk_rect_is_empty (area))
    return true;
  if (!replaces && dk_order_count_frames (order) == 1
      && !add_source (snapshot, &snapshot->stage->pixels, snapshot->backdrop->opacity, picture,
                      error))
    return false;
  if (!dk_proof_render (proof, replaces ? DK_OUTPUT_LAYER : DK_OUTPUT_NEW_LAYER, area, &result,
                        error))
    return false;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      *dk_image_at (picture, x, y) =
        dk_proof_composite (proof, *dk_image_at (&result, x, y) * opacity,
                            *dk_image_at (picture, x, y));
  return true;
}

static cairo_surface_t *
to_surface (const DkImage *picture, const Babl *space)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, picture->area.width, picture->area.height);
  const Babl *fish =
    babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, space), babl_format ("cairo-ARGB32"));

  babl_process_rows (fish, picture->pixels, (int) dk_image_get_stride (picture),
                     cairo_image_surface_get_data (surface),
                     cairo_image_surface_get_stride (surface), picture->area.width,
                     picture->area.height);
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* If the job fails, the picture is the image as it stands. */
void
dk_snapshot_take (DkSnapshot *snapshot)
{
  const DkBackdrop *backdrop = snapshot->backdrop;
  g_auto (DkProof) proof = { snapshot->order, snapshot->stage, snapshot->shot };
  g_auto (DkImage) picture = { 0 };
  bool prepared =
    snapshot->error == NULL && dk_proof_prepare (&proof, &snapshot->window, &snapshot->error);
  GError **error = prepared ? &snapshot->error : NULL;

  snapshot->warning = g_strdup (proof.artwork.warning);
  snapshot->canvas = prepared ? proof.artwork.canvas : snapshot->stage->canvas;
  snapshot->area =
    dk_rect_intersect (snapshot->window, dk_rect_scale (snapshot->canvas, snapshot->shot.scale));
  if (dk_rect_is_empty (snapshot->area) || g_cancellable_is_cancelled (snapshot->shot.cancellable))
    return;

  if (dk_image_init (&picture, snapshot->area, error)
      && add_source (snapshot, &backdrop->below, 1, &picture, error)
      && (prepared
            ? add_result (snapshot, &proof, &picture, error)
            : add_source (snapshot, &snapshot->stage->pixels, backdrop->opacity, &picture, error))
      && add_source (snapshot, &backdrop->above, 1, &picture, error))
    snapshot->surface = to_surface (&picture, snapshot->stage->space);
}

void
dk_snapshot_free (DkSnapshot *snapshot)
{
  g_clear_pointer (&snapshot->surface, cairo_surface_destroy);
  g_clear_object (&snapshot->shot.cancellable);
  g_clear_error (&snapshot->error);
  g_free (snapshot->warning);
  dk_order_free (snapshot->order);
  g_free (snapshot);
}
