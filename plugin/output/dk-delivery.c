#include "output/dk-delivery.h"

#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "output/text/dk-hidden-words.h"
#include "result/dk-migrations.h"
#include "result/dk-record-layer.h"

static void
forget_run (DkDelivery *delivery)
{
  if (delivery->plan != NULL)
    delivery->run.call->job->rearranger->free_plan (g_steal_pointer (&delivery->plan));
  dk_job_run_clear (&delivery->run);
}

void
dk_delivery_clear (DkDelivery *delivery)
{
  forget_run (delivery);
  dk_kept_clear (&delivery->kept);
  g_free (delivery->line.name);
  dk_transaction_close (&delivery->transaction);
}

bool
dk_delivery_prepare (DkDelivery *delivery, DkRenderRequest request, GError **error)
{
  forget_run (delivery);
  delivery->run.request = request;
  return dk_job_run_prepare (&delivery->run, error);
}

void
dk_delivery_plan (DkDelivery *delivery)
{
  const DkRearranger *rearranger = delivery->run.call->job->rearranger;

  if (rearranger != NULL)
    delivery->plan = rearranger->plan (&delivery->run, delivery->context);
}

/* GIMP logs a critical whenever Redo attaches a parasite, so a source gets its name outside the
 * undo step.  A script may have a step of its own open, in which the history must not be frozen. */
static void
name_source (const DkDelivery *delivery)
{
  const DkImageContext *context = delivery->context;
  const DkJobCall *call = delivery->run.call;

  if (context->confirm == NULL || context->is_within_step || delivery->transaction.is_open
      || !dk_job_reads_source (call->job) || !dk_job_call_adds_layer (call))
    return;
  gimp_image_undo_freeze (context->image);
  g_free (dk_item_get_lasting_name (GIMP_ITEM (context->source_layer)));
  gimp_image_undo_thaw (context->image);
}

void
dk_delivery_begin (DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;

  if (dk_job_call_fills_own_layer (run->call) && dk_job_call_count_frames (run->call) == 1)
    dk_kept_pack (&delivery->kept, run, delivery->config, delivery->context);
  name_source (delivery);
  dk_transaction_begin_writing (&delivery->transaction);
  if (delivery->plan != NULL)
    delivery->run.call->job->rearranger->carry_out (delivery, delivery->plan);
  delivery->line = dk_cutting_line_renew (run, delivery->context);

  /* The last-used values hold the words from before the change and, if an earlier release wrote
   * them, the file's folder. */
  if ((run->call->file != NULL || dk_job_takes_words (run->call->job))
      && dk_job_call_edits (run->call))
    dk_settings_forget_last (run->call->job, delivery->context->image);
}

void
dk_delivery_update_image (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;

  if (run->call->job->commit != NULL)
    run->call->job->commit (delivery);
  if (!dk_rect_equal (run->result.canvas, run->snapshot->canvas))
    dk_image_resize_canvas (delivery->context->image,
                            dk_snapshot_to_image (run->snapshot, run->result.canvas));
}

static void
attach (const DkDelivery *delivery, DkRecord *record, GimpLayer *layer, DkRect canvas)
{
  record->links[DK_LINK_CUTTING_LINE] = g_strdup (delivery->line.name);
  record->line_shape = delivery->line.shape;
  dk_record_attach (record, &delivery->run, delivery->config, delivery->context, layer, canvas);
  dk_kept_attach (&delivery->kept, layer);
}

void
dk_delivery_attach_record (const DkDelivery *delivery, DkRecord *record, GimpLayer *layer)
{
  if (delivery->run.result.is_final)
    gimp_item_detach_parasite (GIMP_ITEM (layer), DK_RECORD_PARASITE);
  else
    attach (delivery, record, layer, dk_image_get_canvas (delivery->context->image));
}

void
dk_delivery_attach_first_record (const DkDelivery *delivery, DkRecord *record, GimpLayer *layer)
{
  const DkJobRun *run = &delivery->run;

  if (record != NULL && !run->result.is_final)
    attach (delivery, record, layer,
            dk_rect_equal (run->result.canvas, run->snapshot->canvas)
              ? dk_image_get_canvas (delivery->context->image)
              : dk_snapshot_to_image (run->snapshot, run->result.canvas));
}
