#include "output/redraw/dk-change.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-transaction.h"
#include "options/dk-arguments.h"
#include "output/dk-layer-name.h"
#include "output/dk-output.h"
#include "output/redraw/dk-redraw.h"
#include "output/text/dk-words.h"
#include "result/dk-graph.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/source/dk-design.h"

static GPtrArray *
list_dependents (DkChange change, const DkImageContext *context)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  if (dk_snapshot_is_editing (&context->snapshot))
    g_ptr_array_add (changed, context->layer);
  if (change.words != NULL)
    g_ptr_array_add (changed, context->source_layer);
  return changed->len > 0 ? dk_graph_list_dependents (context->image, changed, false)
                          : g_ptr_array_new ();
}

static void
retype (const char *words, const DkJob *job, DkImageContext *context)
{
  g_auto (DkTransaction) transaction = { context->image };
  bool is_own = context->source_layer == context->layer;

  dk_transaction_begin_writing (&transaction);
  context->source_layer = dk_words_write (context->source_layer, context->snapshot.facing, words);
  if (is_own)
    dk_image_context_set_layer (context, context->source_layer);
  else
    dk_design_reread (context, job, context->source_layer);
  dk_transaction_end_writing (&transaction, context->layer);
}

static GimpLayer *
deliver_design (const DkJob *job, GObject *config, DkImageContext *context, GError **error)
{
  GimpLayer *design = context->design;
  bool is_foreign = gimp_item_get_image (GIMP_ITEM (design)) != context->image;

  if (is_foreign)
    design = dk_design_bring_in (context, design);
  if (job->design_option != NULL)
    g_object_set (config, job->design_option, design, NULL);
  else
    context->source_layer = design;

  GimpLayer *layer = dk_output_deliver (job, config, context, error);

  if (layer == NULL && is_foreign)
    gimp_image_remove_layer (context->image, design);
  else if (layer != NULL && context->snapshot.edit.replaces_source)
    gimp_item_set_visible (GIMP_ITEM (design), FALSE);
  return layer;
}

static void
rename_after_source (GimpLayer *holder, const char *old_name)
{
  g_autofree char *name = dk_layer_name_for_own_source (holder);

  dk_item_follow_name (GIMP_ITEM (holder), old_name, name);
}

GimpLayer *
dk_change_deliver (DkChange change,
                   const DkJob *job,
                   GObject *config,
                   DkImageContext *context,
                   GError **error)
{
  g_autoptr (GPtrArray) dependents = list_dependents (change, context);
  g_auto (DkRedraw) redraw = { context->image, config, .confirm = context->confirm };
  g_auto (DkTransaction) transaction = { context->image };
  bool changes_source = change.words != NULL || context->design != NULL;
  g_autofree char *old_name =
    changes_source && context->snapshot.edit.is_layer
      ? dk_layer_name_for_own_source (dk_stored_result_get_holder (context->layer))
      : NULL;

  dk_redraw_plan (&redraw, dependents);

  /* Otherwise the step opens only when all has been rendered. */
  if (changes_source || change.makes_final || dependents->len > 0)
    dk_transaction_open (&transaction);
  context->is_within_step = transaction.is_open;
  if (change.words != NULL)
    retype (change.words, job, context);

  GimpLayer *layer = context->design != NULL ? deliver_design (job, config, context, error)
                                             : dk_output_deliver (job, config, context, error);

  if (layer == NULL)
    return NULL;
  if (old_name != NULL)
    rename_after_source (dk_stored_result_get_holder (layer), old_name);
  dk_redraw_carry_out (&redraw);
  dk_redraw_report (&redraw);
  return change.makes_final ? dk_output_make_final (layer, error) : layer;
}

GimpLayer *
dk_change_run_job (const DkJob *job,
                   DkConfirm confirm,
                   GObject *config,
                   GimpImage *image,
                   GimpDrawable **drawables,
                   GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);
  context.confirm = confirm;

  bool updates = dk_arguments_is (config, "output", "update");
  g_autoptr (GArray) results = dk_stored_results_list (updates ? context.layer : NULL, NULL);

  /* Settings that cannot be read may be this job's, and reopening says what is wrong with them. */
  for (guint i = 0; i < results->len && !dk_snapshot_is_editing (&context.snapshot); i++)
    {
      DkStoredResult result = g_array_index (results, DkStoredResult, i);

      if ((result.job == job || result.job == NULL)
          && !dk_output_reopen_unasked (&context, result, DK_REOPEN_ANEW, config, config, error))
        return NULL;
    }
  if (job->shift_origin != NULL && !updates)
    job->shift_origin (&context, config);
  return dk_change_deliver ((DkChange) { 0 }, job, config, &context, error);
}

bool
dk_change_check_design (GimpLayer *layer, GimpLayer *design, GError **error)
{
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  g_autoptr (DkRecord) record = dk_record_read (dk_parts_find_first (holder), NULL);
  g_autoptr (GPtrArray) chain = design != NULL ? dk_graph_list_chain (design) : g_ptr_array_new ();

  if (record == NULL || !dk_design_can_be_swapped (record->job, record->arguments))
    return dk_refuse (error, _ ("The layer has no design that could be swapped. Select a warped, "
                                "torn, ripped or outlined layer, or a model with a label."));
  return !g_ptr_array_find (chain, holder, NULL)
         || dk_refuse (error, _ ("A result cannot be made from itself. Choose another layer."));
}

static GimpLayer *
edit_result (GObject *options,
             DkStoredResult result,
             GimpLayer *design,
             GimpLayer *layer,
             GError **error)
{
  g_autoptr (GObject) config = result.job != NULL ? dk_config_new (result.job) : NULL;
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, gimp_item_get_image (GIMP_ITEM (layer)),
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  context.design = design;
  if (!dk_output_reopen_unasked (&context, result, DK_REOPEN_AS_STORED, config, options, error))
    return NULL;
  return dk_change_deliver ((DkChange) { 0 }, result.job, config, &context, error);
}

/* From the content up.  A filter that cannot be renewed, after something has been, is still whole
 * and goes on working. */
static GimpLayer *
edit_layer (GObject *options, GimpLayer *layer, GimpLayer *design, GError **error)
{
  g_autoptr (GArray) results = dk_stored_results_list (layer, NULL);
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  g_auto (DkTransaction) transaction = { gimp_item_get_image (GIMP_ITEM (layer)) };

  if ((results->len == 0 && !dk_refuse (error, _ ("The layer has nothing from Deckle to edit.")))
      || (design != NULL && !dk_change_check_design (layer, design, error)))
    return NULL;
  dk_transaction_open (&transaction);
  if (edit_result (options, g_array_index (results, DkStoredResult, results->len - 1), design,
                   layer, error)
      == NULL)
    return NULL;
  for (guint i = results->len - 1; i-- > 0;)
    {
      g_autoptr (GError) fault = NULL;

      if (edit_result (options, g_array_index (results, DkStoredResult, i), NULL, layer, &fault)
          == NULL)
        gimp_message (fault->message);
    }
  return gimp_item_is_valid (GIMP_ITEM (layer)) ? layer : holder;
}

GimpLayer *
dk_change_edit (GObject *options, GimpImage *image, GimpDrawable **drawables, GError **error)
{
  g_autoptr (GimpLayer) design = NULL;
  gboolean makes_final = FALSE;

  g_object_get (options, "make-final", &makes_final, "source", &design, NULL);
  if (gimp_core_object_array_get_length ((GObject **) drawables) > 1 && !makes_final
      && design == NULL)
    return dk_redraw_selected (&(DkRedraw) { image, options, .reads_any_file = true }, drawables,
                               error);

  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);
  if (!dk_image_context_need_layer (&context, error))
    return NULL;
  return makes_final ? dk_output_make_final (context.layer, error)
                     : edit_layer (options, context.layer, design, error);
}
