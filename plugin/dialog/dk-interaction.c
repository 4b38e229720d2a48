#include "dialog/dk-interaction.h"

#include "common/dk-refusal.h"
#include "dialog/dk-design-menu.h"
#include "dialog/dk-dialog.h"
#include "dialog/dk-edit-questions.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-prompt.h"
#include "image/dk-call-objects.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-transaction.h"
#include "options/dk-arguments.h"
#include "output/redraw/dk-change.h"
#include "output/redraw/dk-redraw.h"
#include "result/dk-graph.h"
#include "result/dk-migrations.h"
#include "result/kept/dk-known-files.h"
#include "result/source/dk-design.h"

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

/* One result in a chain. */
typedef struct
{
  GimpLayer *layer;
  DkStoredResult result;
} Link;

/* The layer's own results, and then those that it is made from, back to the first.  The members of
 * a group that is no source are results in their own right. */
static GArray *
list_links (GimpLayer *layer)
{
  g_autoptr (GPtrArray) chain = dk_graph_list_chain (layer);
  GimpLayer *holder = dk_stored_result_get_holder (layer);
  GArray *links = g_array_new (FALSE, FALSE, sizeof (Link));

  for (guint i = chain->len; i-- > 0;)
    {
      GimpLayer *link = chain->pdata[i] == holder ? layer : chain->pdata[i];
      g_autoptr (GArray) results = dk_stored_results_list (link, NULL);

      for (guint k = 0;
           k < results->len
           && (link == layer || !dk_item_is_within (GIMP_ITEM (link), GIMP_ITEM (holder)));
           k++)
        g_array_append_vals (links, &(Link) { link, g_array_index (results, DkStoredResult, k) },
                             1);
    }
  return links;
}

/* Returns an index in @links, or -1. */
static int
choose_link (const GArray *links)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < links->len; i++)
    {
      Link link = g_array_index (links, Link, i);
      g_autofree char *name = describe_result (link.layer, link.result);

      g_ptr_array_add (labels, g_strdup_printf (_ ("Change %s"), name));
    }
  return labels->len > 1
           ? dk_prompt_choose (NULL, _ ("This layer comes from several results of Deckle."), labels)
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

/* A source that has been deleted can give way to another. */
static bool
reopen_or_ask (DkImageContext *context,
               DkStoredResult result,
               GObject *config,
               GimpDrawable **drawables,
               DkReopenNotes *notes,
               GError **error)
{
  GimpImage *image = context->image;

  if (dk_reopen (context, result, DK_REOPEN_AS_STORED, config, notes, error))
    return true;
  if (!notes->lacks_source || !dk_design_can_be_swapped (result.job, config))
    return false;
  g_clear_error (error);

  GimpLayer *design = dk_design_ask (context->layer);

  dk_image_context_clear (context);
  dk_image_context_init (context, image, drawables);
  context->design = design;
  return design != NULL && dk_reopen (context, result, DK_REOPEN_AS_STORED, config, notes, error);
}

/* Reopens the result for its output, with any design that the dialog has given it. */
static bool
reopen_afresh (DkImageContext *context,
               DkStoredResult result,
               GimpDrawable **drawables,
               DkReopenNotes *notes,
               GError **error)
{
  GimpImage *image = context->image;
  GimpLayer *design = context->design;
  DkRect footprint = context->footprint;

  dk_image_context_clear (context);
  dk_image_context_init (context, image, drawables);
  context->confirm = dk_prompt_confirm_alone;
  context->design = design;
  if (design != NULL && !gimp_item_is_valid (GIMP_ITEM (design)))
    return dk_refuse (error, _ ("A layer that this result used is no longer in the image."));
  if (!dk_reopen (context, result, DK_REOPEN_AS_STORED, NULL, notes, error))
    return false;
  if (design != NULL)
    {
      context->footprint = footprint;
      dk_design_swap (context, result.job, design, NULL);
    }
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
  if (!reopen_or_ask (&context, result, G_OBJECT (config), drawables, &notes, error))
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
  g_autofree char *words = outcome.words;

  if (!outcome.confirmed || !reopen_afresh (&context, result, drawables, &notes, error))
    return NULL;

  /* The user can paint on the layer while the dialog is open. */
  notes.painted = is_settled ? checksum_result (context.layer) != settled_pixels
                             : notes.painted || notes.resampled;
  if (notes.painted
      && !dk_prompt_confirm_alone (_ ("Discard the changes to this layer?"),
                                   dk_reopen_notes_describe_loss (&notes), _ ("_Discard and edit")))
    return NULL;
  return dk_change_deliver ((DkChange) { words, outcome.makes_final }, result.job,
                            G_OBJECT (config), &context, error);
}

GimpLayer *
dk_interaction_edit (GimpImage *image, GimpDrawable **drawables, GError **error)
{
  if (gimp_core_object_array_get_length ((GObject **) drawables) > 1)
    return dk_redraw_selected (&(DkRedraw) { image, .confirm = dk_prompt_confirm_alone }, drawables,
                               error);

  g_auto (DkImageContext) context = { 0 };

  gimp_ui_init ("deckle");
  dk_image_context_init (&context, image, drawables);

  g_autoptr (GArray) links =
    dk_image_context_need_layer (&context, error) ? list_links (context.layer) : NULL;
  int chosen = links != NULL ? choose_link (links) : -1;

  if (chosen < 0
      || (links->len == 0 && !dk_refuse (error, _ ("The layer has nothing from Deckle to edit."))))
    return NULL;

  Link link = g_array_index (links, Link, chosen);
  g_autoptr (GObject) config = link.result.job != NULL ? dk_config_new (link.result.job) : NULL;
  GimpLayer *layer = edit_result (link.result, GIMP_PROCEDURE_CONFIG (config), image,
                                  (GimpDrawable *[]) { GIMP_DRAWABLE (link.layer), NULL }, error);

  if (layer == NULL || link.layer == context.layer
      || !gimp_item_is_valid (GIMP_ITEM (context.layer)))
    return layer;
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { context.layer, NULL });
  return context.layer;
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
  DkDialogOutcome outcome = dk_dialog_run (job, config, &context, notice);
  g_autofree char *words = outcome.words;

  if (!outcome.confirmed)
    return NULL;
  dk_initial_values_remember_items (job, G_OBJECT (config), image);
  init_context (&context, job, image, drawables);
  return dk_change_deliver ((DkChange) { words }, job, G_OBJECT (config), &context, error);
}

/* The last design was a layer of another image, so the selected one takes its place. */
static void
take_design (const DkJob *job, GObject *config, GimpLayer *layer)
{
  g_autoptr (GObject) design = NULL;

  if (job->design_option == NULL)
    return;
  g_object_get (config, job->design_option, &design, NULL);
  if (design == NULL)
    g_object_set (config, job->design_option, layer, NULL);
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

  dk_known_files_reveal (G_OBJECT (config));
  dk_image_context_init (&context, image, drawables);
  dk_initial_values_restore_items (job, G_OBJECT (config), image);
  take_design (job, G_OBJECT (config), context.layer);
  if (can_ask && !dk_dialog_confirm_rasterizing (job, G_OBJECT (config), &context, NULL))
    return NULL;
  return dk_change_run_job (job, can_ask ? dk_prompt_confirm_alone : NULL, G_OBJECT (config), image,
                            drawables, error);
}
