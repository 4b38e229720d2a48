#include "output/dk-output.h"

#include "call/dk-call-config.h"
#include "output/dk-output-filter.h"
#include "output/dk-output-image.h"
#include "output/dk-output-layer.h"
#include "output/dk-output-new-layer.h"

/* Past this, GEGL sends tiles on to GIMP or to its swap file, whatever the image's size. */
#define TILE_CACHE_BYTES ((guint64) 96 << 20)

GimpLayer *
dk_output_deliver (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, context);
  GimpLayer *layer;

  if (!dk_output_check (call, context, error)
      || !dk_job_call_fetch_objects (call, config, context, error)
      || !dk_job_call_export (call, config, context, error))
    return NULL;

  g_object_set (gegl_config (), "tile-cache-size", TILE_CACHE_BYTES, NULL);
  gimp_progress_init (_ (job->title));
  if (call->output == DK_OUTPUT_NEW_LAYER)
    layer = dk_output_add_layers (call, context, error);
  else if (call->output == DK_OUTPUT_FILTER)
    layer = dk_output_attach_filter (call, config, context, error);
  else
    layer = dk_output_change_layer (call, context, error);
  gimp_progress_end ();
  return layer;
}
