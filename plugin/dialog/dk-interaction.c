#include "dialog/dk-interaction.h"

#include "common/dk-refusal.h"
#include "dialog/dk-dialog.h"
#include "dialog/dk-edit-questions.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-prompt.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-transaction.h"
#include "options/dk-arguments.h"
#include "result/dk-migrations.h"
#include "image/dk-call-objects.h"

static char *
describe_result (GimpLayer *layer, DkStoredResult result)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  g_autofree char *name = result.filter != DK_NO_FILTER
                            ? gimp_drawable_filter_get_name (filters->pdata[result.filter])
                            : gimp_item_get_name (GIMP_ITEM (layer));

  if (result.filter == DK_NO_FILTER)
    return g_strdup_printf (_ ("the layer “%s”"), name);
  if (filters->len == 1)
    return g_strdup_printf (_ ("the filter “%s”"), name);
  return g_strdup_printf (_ ("the filter “%s”, number %d from the top"), name,
                          (int) filters->len - result.filter);
}

/* Returns an index in @results, or -1. */
static int
choose_result (GimpLayer *layer, const GArray *results)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < results->len; i++)
    {
      g_autofree char *name = describe_result (layer, g_array_index (results, DkStoredResult, i));

      g_ptr_array_add (labels, g_strdup_printf (_ ("Change %s"), name));
    }
  return labels->len > 1
           ? dk_prompt_choose (NULL, _ ("This layer has several results from Deckle."), labels)
           : 0;
}

/* Equal for as long as nothing changes the pixels of the result that @layer holds. */
static guint64
checksum_result (GimpLayer *layer)
{
  g_autoptr (GPtrArray) layers = dk_items_list_with_members (layer);
  g_autofree DkSignature *signature = g_new (DkSignature, 1);
  guint64 sum = 0;

  for (guint i = 0; i < layers->len; i++)
    if (!gimp_item_is_group (layers->pdata[i]))
      {
        g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (layers->pdata[i]);

        dk_signature_measure (signature, pixels, NULL, NULL);
        sum += signature->checksum;
      }
  return sum;
}

static GimpLayer *
deliver_edit (const DkJob *job,
              GObject *config,
              DkImageContext *context,
              bool makes_final,
              GError **error)
{
  g_auto (DkTransaction) transaction = { context->image };

  context->confirm = dk_prompt_confirm_alone;
  if (!makes_final)
    return dk_output_deliver (job, config, context, error);

  dk_transaction_open (&transaction);

  GimpLayer *layer = dk_output_deliver (job, config, context, error);

  if (layer != NULL)
    layer = dk_output_make_final (layer, error);
  return layer;
}

/* The dialog keeps copies of the image, which may have changed meanwhile, so the output starts
 * from a fresh context. */
static GimpLayer *
edit_result (DkStoredResult result,
             GimpProcedureConfig *config,
             GimpImage *image,
             GimpDrawable **drawables,
             GError **error)
{
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, image, drawables);
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, G_OBJECT (config), &notes, error))
    return NULL;

  DkEditAnswer answer = dk_edit_ask (result, G_OBJECT (config), &context, drawables, &notes);

  if (answer != DK_EDIT_GO_ON)
    return answer == DK_EDIT_MAKE_FINAL ? dk_output_make_final (context.layer, error) : NULL;

  g_autofree char *name = describe_result (context.layer, result);
  g_autofree char *doing = g_strdup_printf (_ ("Changing %s."), name);
  g_autofree char *notice = g_strjoin (" ", doing, notes.missing, NULL);
  bool is_settled = notes.painted || notes.resampled;
  guint64 settled_pixels = is_settled ? checksum_result (context.layer) : 0;
  DkDialogOutcome outcome = dk_dialog_run (result.job, config, &context, notice);

  if (!outcome.confirmed)
    return NULL;

  dk_image_context_clear (&context);
  dk_image_context_init (&context, image, drawables);
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, NULL, &notes, error))
    return NULL;

  /* The user can paint on the layer while the dialog is open. */
  notes.painted = is_settled ? checksum_result (context.layer) != settled_pixels
                             : notes.painted || notes.resampled;
  if (notes.painted
      && !dk_prompt_confirm_alone (_ ("Discard the changes to this layer?"),
                                   dk_reopen_notes_describe_loss (&notes), _ ("_Discard and edit")))
    return NULL;
  return deliver_edit (result.job, G_OBJECT (config), &context, outcome.makes_final, error);
}

GimpLayer *
dk_interaction_edit (GimpImage *image, GimpDrawable **drawables, GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  gimp_ui_init ("deckle");
  dk_image_context_init (&context, image, drawables);

  g_autoptr (GArray) results = dk_stored_results_list (context.layer, NULL);

  if (!dk_image_context_need_layer (&context, error)
      || (results->len == 0
          && !dk_refuse (error, _ ("The layer has nothing from Deckle to edit."))))
    return NULL;

  int chosen = choose_result (context.layer, results);

  if (chosen < 0)
    return NULL;

  DkStoredResult result = g_array_index (results, DkStoredResult, chosen);
  g_autoptr (GObject) config = result.job != NULL ? dk_config_new (result.job) : NULL;

  return edit_result (result, GIMP_PROCEDURE_CONFIG (config), image, drawables, error);
}

static void
init_context (DkImageContext *context, const DkJob *job, GimpImage *image, GimpDrawable **drawables)
{
  dk_image_context_clear (context);
  dk_image_context_init (context, image, drawables);
  context->confirm = dk_prompt_confirm_alone;
  if (job->shift_origin != NULL)
    job->shift_origin (context, NULL);
}

GimpLayer *
dk_interaction_run_job (const DkJob *job,
                        GimpProcedureConfig *config,
                        GimpImage *image,
                        GimpDrawable **drawables,
                        GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  gimp_ui_init ("deckle");
  init_context (&context, job, image, drawables);
  dk_initial_values_load (job, G_OBJECT (config), &context);

  const char *notice = dk_initial_values_suit_image (job, G_OBJECT (config), &context);

  if (!dk_dialog_run (job, config, &context, notice).confirmed)
    return NULL;
  dk_initial_values_remember_items (job, G_OBJECT (config), image);
  init_context (&context, job, image, drawables);
  return dk_output_deliver (job, G_OBJECT (config), &context, error);
}

GimpLayer *
dk_interaction_repeat (const DkJob *job,
                       GimpProcedureConfig *config,
                       GimpImage *image,
                       GimpDrawable **drawables,
                       GError **error)
{
  g_autofree char *text = dk_settings_read_last (G_OBJECT (config), image);
  bool can_ask = gimp_default_display () != NULL;
  g_auto (DkImageContext) context = { 0 };

  if (text == NULL)
    dk_arguments_replace_omitted_colors (G_OBJECT (config), job->engine->sections);
  else if (!dk_settings_are_present (G_OBJECT (config)))
    dk_migrate_settings (job, G_OBJECT (config), text, image);

  dk_image_context_init (&context, image, drawables);
  dk_initial_values_restore_items (job, G_OBJECT (config), image);
  if (can_ask && !dk_dialog_confirm_rasterizing (job, G_OBJECT (config), &context, NULL))
    return NULL;
  return dk_output_run_job (job, can_ask ? dk_prompt_confirm_alone : NULL, G_OBJECT (config), image,
                            drawables, error);
}
