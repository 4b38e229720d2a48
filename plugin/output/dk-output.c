#include "output/dk-output.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-seen-files.h"
#include "image/progress/dk-progress.h"
#include "options/dk-arguments.h"
#include "output/dk-delivery.h"
#include "output/dk-output-check.h"
#include "output/dk-output-edge.h"
#include "output/dk-output-export.h"
#include "output/dk-output-filter.h"
#include "output/dk-output-group.h"
#include "output/dk-output-layer.h"
#include "output/dk-output-new-layer.h"
#include "output/proof/dk-proof.h"
#include "output/safeguard/dk-safeguard.h"
#include "result/dk-sources.h"

/* Past this, GEGL sends tiles on to GIMP or compresses them into its swap file, which is slow.  It
 * holds a photograph of 24 megapixels with its result. */
#define TILE_CACHE_BYTES ((guint64) 256 << 20)

/* All the parts of a group wait in this process, beside their source. */
#define GROUP_CACHE_FACTOR 3

char **
dk_output_list_needed_links (const DkJob *job, GObject *config, DkImageContext *context)
{
  if (context->linking_file == NULL)
    return NULL;

  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context->snapshot);
  DkJobRun run = dk_image_context_new_run (context, call);

  if (!dk_job_call_fetch_objects (call, config, context, NULL) || call->file == NULL
      || !g_file_equal (call->file, context->linking_file))
    return NULL;
  return g_strdupv ((char **) dk_job_run_list_outside_links (&run));
}

static bool
check_links (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  g_auto (GStrv) links = dk_output_list_needed_links (job, config, context);
  g_autofree char *name = links != NULL ? g_filename_display_name (links[0]) : NULL;

  return links == NULL
         || dk_refuse (error,
                       _ ("The layer needs “%s”, which lies outside its file’s folder. Allow that "
                          "with “link-folder”."),
                       name);
}

/* With all that it needs fetched. */
static DkJobCall *
read_call (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context->snapshot);

  if (!dk_output_check (call, context, error)
      || !dk_output_check_layers (call, config, context, error)
      || !dk_job_call_fetch_objects (call, config, context, error))
    return NULL;
  if (dk_job_call_is_filter (call))
    {
      dk_filter_stack_measure_input (context);
      if (dk_job_call_get_region_origin (call) == DK_REGION_FROM_ALPHA)
        dk_filter_stack_load_input (context);
    }
  return g_steal_pointer (&call);
}

static GimpLayer *
put_result (DkDelivery *delivery, GError **error)
{
  static GimpLayer *(*const outputs[]) (DkDelivery *, GError **) = {
    [DK_TO_NEW_LAYER] = dk_output_add_layers,
    [DK_TO_NEW_GROUP] = dk_output_make_group,
    [DK_TO_SELECTED_LAYER] = dk_output_change_layer,
    [DK_TO_NEW_FILTER] = dk_output_attach_filter,
    [DK_TO_PIECE_FILTER] = dk_output_attach_filter,
    [DK_TO_EDITED_LAYER] = dk_output_update_layer,
    [DK_TO_EDITED_GROUP] = dk_output_make_group,
    [DK_TO_EDITED_FILTER] = dk_output_attach_filter,
    [DK_TO_PATH] = dk_output_hand_on_edge,
    [DK_TO_SELECTION] = dk_output_hand_on_edge,
    [DK_TO_MASK] = dk_output_hand_on_edge,
  };
  const DkJobRun *run = &delivery->run;

  if (run->call->job->check != NULL && !run->call->job->check (delivery, error))
    return NULL;
  dk_progress_begin (_ (run->call->job->title));

  GimpLayer *layer = outputs[run->call->destination](delivery, error);

  /* An output that succeeds ends the progress itself, before it changes the image. */
  if (layer == NULL)
    dk_progress_end ();
  else if (run->result.warning != NULL)
    gimp_message (run->result.warning);
  return layer;
}

GimpLayer *
dk_output_deliver (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  g_object_set (gegl_config (), "tile-cache-size",
                TILE_CACHE_BYTES * (dk_job_makes_pieces (job) ? GROUP_CACHE_FACTOR : 1), NULL);

  g_autoptr (DkJobCall) call = read_call (job, config, context, error);
  g_auto (DkDelivery) delivery = {
    context, config, dk_image_context_new_run (context, call), { context->image }
  };
  DkSafeguard safeguard = { 0 };

  if (call == NULL || !dk_output_export (call, config, context, error))
    return NULL;
  if (call->file != NULL)
    dk_seen_files_add (call->file);
  if (!dk_safeguard_begin (&safeguard, &delivery, error))
    return NULL;
  if (delivery.transaction.is_open)
    {
      dk_job_call_free (call);
      call = read_call (job, config, context, error);
      delivery.run.call = call;
    }
  return dk_safeguard_end (&safeguard, &delivery,
                           call != NULL ? put_result (&delivery, error) : NULL);
}

GimpLayer *
dk_output_make_final (GimpLayer *layer, GError **error)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  g_autoptr (GArray) results = dk_stored_results_list (layer, NULL);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_auto (DkTransaction) transaction = { image };

  if (results->len == 0
      || g_array_index (results, DkStoredResult, results->len - 1).filter != DK_NO_FILTER)
    {
      dk_refuse (error, _ ("The layer has no result from Deckle to make final."));
      return NULL;
    }
  dk_transaction_open (&transaction);
  dk_result_make_final (holder, kept);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { holder, NULL });

  g_autofree char *names = dk_items_quote_names (kept);
  g_autofree char *message = g_strdup_printf (_ ("These hidden layers stay, because they are "
                                                 "locked or another result needs "
                                                 "them: %s."),
                                              names);

  if (kept->len > 0)
    gimp_message (message);
  return holder;
}

bool
dk_output_check_reopened (DkImageContext *context,
                          DkStoredResult result,
                          GObject *config,
                          GObject *options,
                          DkReopenNotes *notes,
                          GError **error)
{
  if (notes->missing != NULL)
    return dk_refuse (error, "%s", notes->missing);
  dk_config_copy_link_folder (options, config);
  if (!check_links (result.job, config, context, error))
    return false;
  dk_proof_settle (result, config, context->image,
                   (GimpDrawable *[]) { GIMP_DRAWABLE (context->layer), NULL }, notes);

  const char *loss = dk_reopen_notes_describe_loss (notes);

  return loss == NULL || dk_refuse (error, "%s", loss);
}

bool
dk_output_reopen_unasked (DkImageContext *context,
                          DkStoredResult result,
                          DkReopenMode mode,
                          GObject *config,
                          GObject *options,
                          GError **error)
{
  g_auto (DkReopenNotes) notes = { 0 };

  return dk_reopen (context, result, mode, mode != DK_REOPEN_ANEW ? config : NULL, &notes, error)
         && dk_output_check_reopened (context, result, config, options, &notes, error);
}
