#include "output/dk-delivery.h"

#include "image/dk-layer-change.h"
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

void
dk_delivery_begin (DkDelivery *delivery)
{
  dk_transaction_begin_writing (&delivery->transaction);
  if (delivery->plan != NULL)
    delivery->run.call->job->rearranger->carry_out (delivery, delivery->plan);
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

void
dk_delivery_attach_record (const DkDelivery *delivery, DkRecord *record, GimpLayer *layer)
{
  dk_record_attach (record, &delivery->run, delivery->config, delivery->context, layer);
}
