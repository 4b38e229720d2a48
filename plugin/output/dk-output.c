#include "output/dk-output.h"

#include "call/dk-call-config.h"
#include "call/dk-filter-stack.h"
#include "context/dk-seen-files.h"
#include "jobs/dk-jobs.h"
#include "jobs/dk-torn-look.h"
#include "output/dk-output-edge.h"
#include "output/dk-output-filter.h"
#include "output/dk-output-group.h"
#include "output/dk-output-image.h"
#include "output/dk-output-layer.h"
#include "output/dk-output-new-layer.h"

/* Past this, GEGL sends tiles on to GIMP or to its swap file, whatever the image's size. */
#define TILE_CACHE_BYTES ((guint64) 96 << 20)

/* All the parts of a group wait in this process, beside their source. */
#define GROUP_CACHE_FACTOR 8

GimpLayer *
dk_output_deliver (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, context);
  GimpLayer *layer;

  if (!dk_output_check (call, context, error)
      || !dk_job_call_fetch_objects (call, config, context, error)
      || !dk_job_call_export (call, config, context, error))
    return NULL;
  if (call->file != NULL)
    dk_seen_files_add (call->file);

  g_object_set (gegl_config (), "tile-cache-size",
                TILE_CACHE_BYTES * (job->makes_group ? GROUP_CACHE_FACTOR : 1), NULL);
  gimp_progress_init (_ (job->title));
  if (call->output == DK_OUTPUT_FILTER)
    {
      dk_filter_stack_measure_input (context);
      layer = dk_output_attach_filter (call, config, context, error);
    }
  else if (dk_job_call_gives_edge (call))
    layer = dk_output_hand_on_edge (call, context, error);
  else if (job->makes_group && (!context->edits_layer || context->edited_parts != NULL))
    layer = dk_output_make_group (call, config, context, error);
  else if (context->edits_layer)
    layer = dk_output_update_layer (call, config, context, error);
  else if (call->output == DK_OUTPUT_NEW_LAYER)
    layer = dk_output_add_layers (call, config, context, error);
  else
    layer = dk_output_change_layer (call, context, error);

  /* An output that succeeds ends the progress itself, before it changes the image. */
  if (layer == NULL)
    gimp_progress_end ();
  return layer;
}

/* A script cannot be asked whether to go on, so it gets an error. */
static bool
reopen_for_script (DkImageContext *context,
                   DkStoredResult result,
                   DkReopenMode mode,
                   GObject *config,
                   GError **error)
{
  g_auto (DkReopenNotes) notes = { 0 };

  if (!dk_reopen (context, result, mode, config, &notes, error))
    return false;
  if (notes.painted)
    return dk_refuse (error, _ ("The layer has been painted on or changed since Deckle made it, "
                                "and drawing it again would discard that."));
  return notes.missing == NULL || dk_refuse (error, "%s", notes.missing);
}

GimpLayer *
dk_output_run_job (const DkJob *job,
                   GObject *config,
                   GimpImage *image,
                   GimpDrawable **drawables,
                   GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);

  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context);
  g_autoptr (GArray) results = dk_stored_results_list (call->updates ? context.layer : NULL, NULL);

  /* Settings that cannot be read may be this job's, and reopening says what is wrong with them. */
  for (guint i = 0; i < results->len && !dk_image_context_is_editing (&context); i++)
    {
      DkStoredResult result = g_array_index (results, DkStoredResult, i);

      if ((result.job == job || result.job == NULL)
          && !reopen_for_script (&context, result, DK_REOPEN_ANEW, NULL, error))
        return NULL;
    }
  if (job == &dk_tear_job && !call->updates)
    dk_torn_look_restore_origin (&context, config);
  return dk_output_deliver (job, config, &context, error);
}

static bool
redraw_result (DkConfigMaker new_config,
               DkStoredResult result,
               GimpImage *image,
               GimpDrawable **drawables,
               GError **error)
{
  g_autoptr (GObject) config = result.job != NULL ? G_OBJECT (new_config (result.job)) : NULL;
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);
  return reopen_for_script (&context, result, DK_REOPEN_AS_STORED, config, error)
         && dk_output_deliver (result.job, config, &context, error) != NULL;
}

GimpLayer *
dk_output_redraw (DkConfigMaker new_config,
                  GimpImage *image,
                  GimpDrawable **drawables,
                  GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);

  g_autoptr (GArray) results = dk_stored_results_list (context.layer, NULL);
  GimpLayer *holder = context.layer != NULL ? dk_stored_result_get_holder (context.layer) : NULL;

  if (!dk_image_context_need_layer (&context, error)
      || (results->len == 0
          && !dk_refuse (error, _ ("The layer has nothing from Deckle to edit."))))
    return NULL;

  /* From the content up.  A filter that cannot be renewed, after something has been, is still
   * whole and goes on working. */
  gimp_image_undo_group_start (image);

  bool succeeded =
    redraw_result (new_config, g_array_index (results, DkStoredResult, results->len - 1), image,
                   drawables, error);

  for (guint i = results->len - 1; succeeded && i-- > 0;)
    {
      g_autoptr (GError) fault = NULL;

      if (!redraw_result (new_config, g_array_index (results, DkStoredResult, i), image, drawables,
                          &fault))
        gimp_message (fault->message);
    }
  gimp_image_undo_group_end (image);
  if (!succeeded)
    return NULL;
  return gimp_item_is_valid (GIMP_ITEM (context.layer)) ? context.layer : holder;
}
