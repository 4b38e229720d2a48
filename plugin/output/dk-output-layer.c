/* Only the blocks that change are read and written, so a tear costs by the length of its edge. */
#include "output/dk-output-layer.h"

#include "image/dk-layer-change.h"
#include "image/progress/dk-progress.h"
#include "output/dk-delivery.h"
#include "output/dk-layer-name.h"
#include "output/dk-output-check.h"
#include "output/dk-output-render.h"
#include "result/dk-record-layer.h"

/* The layer's own, so that nothing is converted twice, but with alpha. */
static const Babl *
choose_format (const DkImageContext *context)
{
  const Babl *format = gimp_drawable_get_format (GIMP_DRAWABLE (context->layer));

  if (babl_format_has_alpha (format))
    return format;
  if (format == babl_format_with_space ("R'G'B' u8", format))
    return babl_format_with_space ("R'G'B'A u8", format);
  return babl_format_with_space ("RGBA float", context->snapshot.space);
}

/* A layer's new pixels, with any new mask.  Both count from the corner of its new bounds. */
typedef struct
{
  DkRect bounds;
  GeglBuffer *pixels;
  GArray *areas; /* of GeglRectangle: where the pixels have been written */
  GeglBuffer *mask;
} Content;

static Content
content_new (const DkImageContext *context, DkRect bounds)
{
  return (Content) { bounds,
                     gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                                      choose_format (context)),
                     g_array_new (FALSE, FALSE, sizeof (GeglRectangle)) };
}

static void
content_clear (Content *content)
{
  g_object_unref (content->pixels);
  g_array_unref (content->areas);
  g_clear_object (&content->mask);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Content, content_clear)

static bool
render_content (const DkJobRun *run, DkRenderMode mode, Content *content, GError **error)
{
  if (mode == DK_RENDER_IN_PLACE && run->result.input.used_mask)
    return dk_output_render_through_mask (run, content->bounds, content->pixels, content->areas,
                                          &content->mask, error);
  return dk_output_render (run, mode, content->bounds, content->pixels, content->areas,
                           DK_ALL_PROGRESS, error)
         && dk_output_render_mask (run, content->bounds, &content->mask, error);
}

/* @record is NULL unless the content is the whole result. */
static GimpLayer *
put_content (DkDelivery *delivery, Content *content, DkRecord *record)
{
  const DkJobRun *run = &delivery->run;
  GimpLayer *layer = delivery->context->layer;
  DkRect bounds =
    dk_rect_move (content->bounds, (int) run->result.shift.x, (int) run->result.shift.y);
  g_auto (DkLayerChange) change = { 0 };

  dk_delivery_plan (delivery);
  if (content->mask == NULL && record != NULL && delivery->plan != NULL)
    content->mask = run->call->job->rearranger->move_own_mask (delivery, content->bounds);

  /* With the progress bar goes its Cancel button, which would leave the copy behind. */
  dk_progress_end ();
  dk_layer_change_init (&change, layer, dk_snapshot_to_image (run->snapshot, bounds),
                        dk_job_reads_source (run->call->job) || record != NULL);
  dk_snapshot_face_buffer (run->snapshot, &content->pixels);
  dk_snapshot_face_buffer (run->snapshot, &content->mask);

  /* What was drawn before must go too. */
  if (record != NULL)
    g_array_append_vals (g_array_set_size (content->areas, 0),
                         gegl_buffer_get_extent (content->pixels), 1);
  dk_layer_change_write (&change, content->pixels, content->areas, content->mask);

  dk_delivery_begin (delivery);
  if (delivery->plan != NULL)
    dk_layer_forget_words (layer);
  dk_layer_change_commit (&change);
  if (record != NULL)
    dk_layer_name_follow_edit (delivery);
  dk_delivery_update_image (delivery);
  if (record != NULL)
    dk_delivery_attach_record (delivery, record, layer);
  dk_transaction_end_writing (&delivery->transaction, layer);
  return layer;
}

GimpLayer *
dk_output_change_layer (DkDelivery *delivery, GError **error)
{
  const DkJobRun *run = &delivery->run;
  const DkRect *layer = &run->snapshot->layer_bounds;
  bool draws_over = !dk_job_reads_source (run->call->job);

  if (!dk_delivery_prepare (delivery,
                            (DkRenderRequest) { .scale = 1, .window = draws_over ? layer : NULL },
                            error))
    return NULL;
  if (dk_job_run_is_limited (run)
      && !dk_snapshot_check_selection_meets (run->snapshot, *layer, error))
    return NULL;

  g_auto (Content) content = content_new (delivery->context, draws_over ? *layer : run->extent);

  if (!dk_output_check_bounds (delivery->context, content.bounds, error)
      || !render_content (run, DK_RENDER_IN_PLACE, &content, error))
    return NULL;
  return put_content (delivery, &content, NULL);
}

GimpLayer *
dk_output_update_layer (DkDelivery *delivery, GError **error)
{
  const DkJobRun *run = &delivery->run;
  DkRect bounds;

  if (!dk_delivery_prepare (delivery, (DkRenderRequest) { .scale = 1 }, error)
      || !dk_output_find_bounds (run, &bounds, error)
      || !dk_output_check_bounds (delivery->context, bounds, error))
    return NULL;

  g_auto (Content) content = content_new (delivery->context, bounds);

  if (!render_content (run, DK_RENDER_ALONE, &content, error))
    return NULL;

  g_autoptr (DkRecord) record = dk_record_new_for_run (run, content.pixels, content.areas, bounds);

  return put_content (delivery, &content, record);
}
