#include "dialog/dk-interaction.h"

#include "call/dk-call-config.h"
#include "call/dk-filter-stack.h"
#include "context/dk-seen-files.h"
#include "dialog/dk-dialog.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-prompt.h"
#include "jobs/dk-jobs.h"
#include "jobs/dk-torn-look.h"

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
confirm_notes (const DkReopenNotes *notes)
{
  if (notes->painted
      && !dk_prompt_confirm (NULL, _ ("Discard the changes to this layer?"),
                             _ ("The layer has been painted on or changed since Deckle made it, "
                                "and drawing it again would discard that."),
                             _ ("_Discard and edit")))
    return false;
  if (notes->file == NULL || dk_seen_files_contain (notes->file))
    return true;

  g_autofree char *name = g_file_get_parse_name (notes->file);

  if (!dk_prompt_confirm (NULL, _ ("Read the file that this layer was drawn from?"), name,
                          _ ("_Read it")))
    return false;
  dk_seen_files_add (notes->file);
  return true;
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
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, G_OBJECT (config), &notes, error)
      || !confirm_notes (&notes))
    return NULL;

  g_autofree char *name = describe_result (context.layer, result);
  g_autofree char *doing = g_strdup_printf (_ ("Changing %s."), name);
  g_autofree char *notice = g_strjoin (" ", doing, notes.missing, NULL);
  bool was_painted = notes.painted;

  if (!dk_dialog_run (result.job, config, &context, notice, &(GimpLayer *) { NULL }))
    return NULL;

  dk_image_context_clear (&context);
  dk_image_context_init (&context, image, drawables);
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, NULL, &notes, error)
      || !confirm_notes (&(DkReopenNotes) { .painted = notes.painted && !was_painted }))
    return NULL;
  return dk_output_deliver (result.job, G_OBJECT (config), &context, error);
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
  const char *hiding = result.job->alters_layer ? "hide-source" : NULL;

  if (!dk_config_has (G_OBJECT (config), "output"))
    return edit_result (result, config, image, drawables, error);
  g_object_get (config, "output", &output, hiding, &hides_source, NULL);

  GimpLayer *layer = edit_result (result, config, image, drawables, error);

  g_object_set (config, "output", output, hiding, hides_source, NULL);
  return layer;
}

/* In a dialog the piece that is kept can change, so a tear always has the earlier one's origin. */
static void
init_context (DkImageContext *context, const DkJob *job, GimpImage *image, GimpDrawable **drawables)
{
  dk_image_context_clear (context);
  dk_image_context_init (context, image, drawables);
  if (job == &dk_tear_job)
    dk_torn_look_restore_origin (context, NULL);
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

  const char *notice = dk_initial_values_set (job, G_OBJECT (config), &context);

  GimpLayer *added = NULL;

  if (notice == NULL && results->len > 0)
    notice = _ ("Adding another. The earlier one stays.");
  if (!dk_dialog_run (job, config, &context, notice, &added))
    return added;
  dk_initial_values_remember_items (job, G_OBJECT (config), image);
  init_context (&context, job, image,
                added != NULL && gimp_item_is_valid (GIMP_ITEM (added))
                  ? (GimpDrawable *[]) { GIMP_DRAWABLE (added), NULL }
                  : drawables);
  return dk_output_deliver (job, G_OBJECT (config), &context, error);
}

bool
dk_interaction_confirm_repeat (const DkJob *job,
                               GimpProcedureConfig *config,
                               GimpImage *image,
                               GimpDrawable **drawables)
{
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, image, drawables);
  dk_initial_values_restore_items (job, G_OBJECT (config), image);
  return dk_dialog_confirm_rasterizing (job, G_OBJECT (config), &context, NULL);
}
