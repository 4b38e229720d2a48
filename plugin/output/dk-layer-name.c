#include "output/dk-layer-name.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "output/text/dk-hidden-words.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-sources.h"

enum
{
  FRAME_MILLISECONDS = 50,
};

static char *
name_after (const DkJob *job, GimpLayer *layer)
{
  g_autofree char *source = gimp_item_get_name (GIMP_ITEM (layer));
  GString *name = g_string_new (_ (job->layer_name));

  g_string_replace (name, "%s", source, 1);
  return g_string_free (name, FALSE);
}

char *
dk_layer_name_for_source (const DkDelivery *delivery)
{
  const DkJob *job = delivery->run.call->job;

  if (job->layer_name == NULL)
    return g_strdup (_ (job->title));

  /* The source's name may hold the very words that go. */
  if (dk_job_rearranges (job) && dk_layer_holds_words (delivery->context->source_layer))
    return g_strdup (_ ("Cut text"));
  return name_after (job, delivery->context->source_layer);
}

char *
dk_layer_name_for_result (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;
  g_autofree char *frame = g_strdup_printf (_ ("Frame %d"), run->request.frame_index + 1);

  /* GIMP's exporters read the delay and the disposal from the name. */
  if (dk_job_call_count_frames (run->call) > 1)
    return g_strdup_printf ("%s (%dms) (replace)", frame, FRAME_MILLISECONDS);
  return run->result.name != NULL ? g_strdup (run->result.name)
                                  : dk_layer_name_for_source (delivery);
}

void
dk_layer_name_follow_edit (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;
  GimpLayer *layer = delivery->context->layer;
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

  if (record == NULL || record->job->engine->name_result == NULL)
    return;

  g_autoptr (DkJobCall) earlier = dk_job_call_read (record->job, record->arguments);
  g_autofree char *name = record->job->engine->name_result (earlier);

  dk_item_follow_name (GIMP_ITEM (layer), name, run->result.name);
}

char *
dk_layer_name_for_own_source (GimpLayer *holder)
{
  g_autoptr (DkRecord) record = dk_record_read (dk_parts_find_first (holder), NULL);
  GimpLayer *source = record != NULL && record->job->layer_name != NULL
                        ? dk_record_find_source (record, gimp_item_get_image (GIMP_ITEM (holder)))
                        : NULL;

  return source != NULL ? name_after (record->job, source) : NULL;
}
