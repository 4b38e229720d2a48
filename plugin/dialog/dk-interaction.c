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

/* Returns an index in @results, their number for the extra choice @other, or -1. */
static int
choose_result (GimpLayer *layer, const GArray *results, const char *question, const char *other)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < results->len; i++)
    {
      g_autofree char *name = describe_result (layer, g_array_index (results, DkStoredResult, i));

      g_ptr_array_add (labels, g_strdup_printf (_ ("Change %s"), name));
    }
  if (other != NULL)
    g_ptr_array_add (labels, g_strdup (other));
  return labels->len > 1 ? dk_prompt_choose (NULL, question, labels) : 0;
}

static bool
confirm (const char *question, const char *detail, const char *action)
{
  gimp_ui_init ("deckle");
  return dk_prompt_confirm (NULL, question, detail, action);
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

  context->confirm = confirm;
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
      && !confirm (_ ("Discard the changes to this layer?"), dk_reopen_notes_describe_loss (&notes),
                   _ ("_Discard and edit")))
    return NULL;
  return deliver_edit (result.job, G_OBJECT (config), &context, outcome.makes_final, error);
}

GimpLayer *
dk_interaction_edit (DkConfigMaker new_config,
                     GimpImage *image,
                     GimpDrawable **drawables,
                     GError **error)
{
  g_auto (DkImageContext) context = { 0 };

  gimp_ui_init ("deckle");
  dk_image_context_init (&context, image, drawables);

  g_autoptr (GArray) results = dk_stored_results_list (context.layer, NULL);

  if (!dk_image_context_need_layer (&context, error)
      || (results->len == 0
          && !dk_refuse (error, _ ("The layer has nothing from Deckle to edit."))))
    return NULL;

  int chosen =
    choose_result (context.layer, results, _ ("This layer has several results from Deckle."), NULL);

  if (chosen < 0)
    return NULL;

  DkStoredResult result = g_array_index (results, DkStoredResult, chosen);
  g_autoptr (GimpProcedureConfig) config = result.job != NULL ? new_config (result.job) : NULL;

  return edit_result (result, config, image, drawables, error);
}

/* GIMP remembers the arguments, and "Repeat" must not find them set to update a result. */
static GimpLayer *
edit_and_keep_output (DkStoredResult result,
                      GimpProcedureConfig *config,
                      GimpImage *image,
                      GimpDrawable **drawables,
                      GError **error)
{
  g_autofree char *output = NULL;
  gboolean hides_source = FALSE;
  const char *hiding = dk_job_reads_source (result.job) ? "hide-source" : NULL;

  if (!dk_arguments_has (G_OBJECT (config), "output"))
    return edit_result (result, config, image, drawables, error);
  g_object_get (config, "output", &output, hiding, &hides_source, NULL);

  GimpLayer *layer = edit_result (result, config, image, drawables, error);

  g_object_set (config, "output", output, hiding, hides_source, NULL);
  return layer;
}

static void
init_context (DkImageContext *context, const DkJob *job, GimpImage *image, GimpDrawable **drawables)
{
  dk_image_context_clear (context);
  dk_image_context_init (context, image, drawables);
  context->confirm = confirm;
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

  g_autoptr (GArray) results =
    dk_stored_results_list (context.n_drawables == 1 ? context.layer : NULL, job);
  int chosen =
    choose_result (context.layer, results, _ ("This layer already has a result of this kind."),
                   _ ("Add another"));

  if (chosen < 0)
    return NULL;
  if (chosen < (int) results->len)
    return edit_and_keep_output (g_array_index (results, DkStoredResult, chosen), config, image,
                                 drawables, error);

  const char *notice = dk_initial_values_suit_image (job, G_OBJECT (config), &context);

  if (notice == NULL && results->len > 0)
    notice = _ ("Adding another. The earlier one stays.");

  DkDialogOutcome outcome = dk_dialog_run (job, config, &context, notice);
  GimpLayer *added = outcome.added;

  if (!outcome.confirmed)
    return added;
  dk_initial_values_remember_items (job, G_OBJECT (config), image);
  init_context (&context, job, image,
                added != NULL && gimp_item_is_valid (GIMP_ITEM (added))
                  ? (GimpDrawable *[]) { GIMP_DRAWABLE (added), NULL }
                  : drawables);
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
  return dk_output_run_job (job, can_ask ? confirm : NULL, G_OBJECT (config), image, drawables,
                            error);
}
