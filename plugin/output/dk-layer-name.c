#include "output/dk-layer-name.h"

#include "common/dk-refusal.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"
#include "result/dk-sources.h"
#include "output/text/dk-hidden-words.h"

enum
{
  FRAME_MILLISECONDS = 50,
  TEXT_NAME_LENGTH = 30, /* to which GIMP trims the words that it names a text layer for */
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

/* GIMP tells namesakes apart by a number at the end. */
static bool
is_named (GimpLayer *layer, const char *name)
{
  g_autofree char *present = gimp_item_get_name (GIMP_ITEM (layer));

  return g_str_has_prefix (present, name)
         && g_regex_match_simple ("^( #[0-9]+)?$", present + strlen (name), 0, 0);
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

  if (is_named (layer, name) && !g_str_equal (name, run->result.name))
    gimp_item_set_name (GIMP_ITEM (layer), run->result.name);
}

/* NULL for a result that has no source. */
static char *
name_after_own_source (GimpLayer *holder)
{
  g_autoptr (DkRecord) record = dk_record_read (dk_parts_find_first (holder), NULL);
  GimpLayer *source = record != NULL && record->job->layer_name != NULL
                        ? dk_record_find_source (record, gimp_item_get_image (GIMP_ITEM (holder)))
                        : NULL;

  return source != NULL ? name_after (record->job, source) : NULL;
}

bool
dk_layer_is_named_for_source (GimpLayer *layer)
{
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  g_autofree char *name = name_after_own_source (holder);

  return name != NULL && is_named (holder, name);
}

void
dk_layer_name_follow_source (GimpLayer *layer)
{
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  g_autofree char *name = name_after_own_source (holder);

  if (name != NULL)
    gimp_item_set_name (GIMP_ITEM (holder), name);
}

void
dk_layer_name_follow_words (GimpLayer *text, const char *old, const char *words)
{
  g_autofree char *old_name = gimp_utf8_strtrim (old, TEXT_NAME_LENGTH);
  g_autofree char *name = gimp_utf8_strtrim (words, TEXT_NAME_LENGTH);

  if (old_name != NULL && name != NULL && is_named (text, old_name))
    gimp_item_set_name (GIMP_ITEM (text), name);
}
