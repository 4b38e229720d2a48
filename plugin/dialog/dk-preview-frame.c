#include "dialog/dk-preview-frame.h"

#include "call/dk-call-config.h"
#include "call/dk-job-run.h"

/* Puts @source over @picture. */
static bool
add_source (const DkPreviewFrame *frame,
            const DkSource *source,
            float opacity,
            const DkImage *picture,
            GError **error)
{
  g_auto (DkImage) image = { 0 };

  if (source->buffer == NULL)
    return true;
  if (!dk_source_read_image (source, picture->area, frame->request.scale, &image, error))
    return false;

  dk_image_composite (picture, &image, opacity, NULL);
  return true;
}

/* A drawing is shown over the merged layers, whichever layer it will go into. */
static bool
add_result (const DkPreviewFrame *frame,
            const DkJobRun *run,
            const DkImage *picture,
            GError **error)
{
  const DkJobCall *call = frame->call;
  bool replaces = call->job->alters_layer && call->output != DK_OUTPUT_NEW_LAYER;
  float opacity = frame->opacity * (replaces ? frame->backdrop->opacity : 1);
  g_auto (DkImage) result = { 0 };
  DkRect area = picture->area;

  if (!call->job->alters_layer && call->output == DK_OUTPUT_LAYER)
    area =
      dk_rect_intersect (area, dk_rect_scale (frame->context->pixels.bounds, frame->request.scale));
  if (dk_rect_is_empty (area))
    return true;
  if (!replaces && dk_job_call_count_frames (call) == 1
      && !add_source (frame, &frame->context->pixels, frame->backdrop->opacity, picture, error))
    return false;
  if (!dk_job_run_render (run, replaces ? DK_OUTPUT_LAYER : DK_OUTPUT_NEW_LAYER, area, &result,
                          error))
    return false;

  dk_image_composite (picture, &result, opacity, &call->render);
  return true;
}

static cairo_surface_t *
to_surface (const DkImage *picture, const Babl *space)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, picture->area.width, picture->area.height);
  const Babl *fish =
    babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, space), babl_format ("cairo-ARGB32"));

  babl_process_rows (fish, picture->pixels, picture->area.width * 4 * (int) sizeof (float),
                     cairo_image_surface_get_data (surface),
                     cairo_image_surface_get_stride (surface), picture->area.width,
                     picture->area.height);
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* If the job fails, the picture is the image as it stands. */
void
dk_preview_frame_render (DkPreviewFrame *frame)
{
  const DkBackdrop *backdrop = frame->backdrop;
  g_auto (DkJobRun) run = { frame->call, frame->context, frame->request };
  g_auto (DkImage) picture = { 0 };

  run.request.window = &frame->window;

  bool prepared = frame->error == NULL && dk_job_run_prepare (&run, &frame->error);
  GError **error = prepared ? &frame->error : NULL;

  frame->warning = g_strdup (run.result.warning);
  frame->canvas = prepared ? run.result.canvas : frame->context->canvas;
  frame->area =
    dk_rect_intersect (frame->window, dk_rect_scale (frame->canvas, frame->request.scale));
  if (dk_rect_is_empty (frame->area) || g_cancellable_is_cancelled (frame->request.cancellable))
    return;

  if (dk_image_init (&picture, frame->area, error)
      && add_source (frame, &backdrop->below, 1, &picture, error)
      && (prepared
            ? add_result (frame, &run, &picture, error)
            : add_source (frame, &frame->context->pixels, backdrop->opacity, &picture, error))
      && add_source (frame, &backdrop->above, 1, &picture, error))
    frame->surface = to_surface (&picture, frame->context->space);
}

void
dk_preview_frame_free (DkPreviewFrame *frame)
{
  g_clear_pointer (&frame->surface, cairo_surface_destroy);
  g_clear_object (&frame->request.cancellable);
  g_clear_error (&frame->error);
  g_free (frame->warning);
  dk_job_call_free (frame->call);
  g_free (frame);
}
