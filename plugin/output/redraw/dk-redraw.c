#include "output/redraw/dk-redraw.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-seen-files.h"
#include "image/dk-transaction.h"
#include "output/dk-output.h"
#include "output/text/dk-words.h"
#include "result/dk-graph.h"
#include "result/dk-layer-history.h"
#include "result/dk-links.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"
#include "result/dk-sources.h"
#include "result/source/dk-design.h"

enum
{
  MOST_NAMED = 12,
};

/* Takes @fault. */
static void
leave_alone (const DkRedraw *redraw, GimpLayer *layer, GError *fault)
{
  g_ptr_array_add (redraw->left, layer);
  g_ptr_array_add (redraw->faults, fault);
}

static bool
may_read (const DkRedraw *redraw, const DkReopenNotes *notes)
{
  if (notes->file == NULL || redraw->reads_any_file)
    return true;
  if (redraw->confirm == NULL)
    return notes->file_is_near || dk_seen_files_contain (notes->file);
  return dk_seen_files_ask (notes->file, redraw->confirm);
}

static bool
judge (const DkRedraw *redraw, GimpLayer *layer, DkStoredResult result, GError **error)
{
  g_autoptr (GObject) config = result.job != NULL ? dk_config_new (result.job) : NULL;
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, redraw->image,
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, config, &notes, error))
    return false;
  if (!may_read (redraw, &notes))
    {
      g_autofree char *name = g_file_get_parse_name (notes.file);

      if (!dk_reopen_kept_file (&context, config))
        return dk_refuse (error,
                          _ ("It is drawn from “%s”, which only the XCF file names. Edit the layer "
                             "by itself to read that."),
                          name);
      g_ptr_array_add (redraw->unread, layer);
    }
  return dk_output_check_reopened (&context, result, config, redraw->options, &notes, error);
}

void
dk_redraw_plan (DkRedraw *redraw, const GPtrArray *layers)
{
  redraw->layers = g_ptr_array_copy ((GPtrArray *) layers, NULL, NULL);
  redraw->left = g_ptr_array_new ();
  redraw->unread = g_ptr_array_new ();
  redraw->faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (GArray) results = dk_stored_results_list (layers->pdata[i], NULL);
      DkStoredResult lowest = g_array_index (results, DkStoredResult, results->len - 1);
      GError *fault = NULL;

      if (lowest.filter == DK_NO_FILTER && !judge (redraw, layers->pdata[i], lowest, &fault))
        leave_alone (redraw, layers->pdata[i], fault);
    }
}

static GPtrArray *
list_copies (const GPtrArray *layers, const DkScratch *scratch)
{
  GPtrArray *copies = g_ptr_array_new ();

  for (guint i = 0; layers != NULL && i < layers->len; i++)
    g_ptr_array_add (copies, dk_scratch_get_copy (scratch, layers->pdata[i]));
  return copies;
}

DkRedraw
dk_redraw_new_for_copy (const DkRedraw *plan, const DkScratch *scratch)
{
  return (DkRedraw) { scratch->image,
                      plan->options,
                      .swapped = list_copies (plan->swapped, scratch),
                      .layers = list_copies (plan->layers, scratch),
                      .left = g_ptr_array_new (),
                      .unread = list_copies (plan->unread, scratch),
                      .faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free) };
}

static bool
draw (const DkRedraw *redraw, GimpLayer *layer, DkStoredResult result, GError **error)
{
  g_autoptr (GObject) config = dk_config_new (result.job);
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, redraw->image,
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (redraw->swapped != NULL && g_ptr_array_find (redraw->swapped, layer, NULL))
    context.design = dk_design_bring_in (&context, redraw->design);
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, config, &notes, error))
    return false;
  if (result.filter == DK_NO_FILTER && g_ptr_array_find (redraw->unread, layer, NULL))
    dk_reopen_kept_file (&context, config);
  dk_config_copy_link_folder (redraw->options, config);
  return dk_output_deliver (result.job, config, &context, error) != NULL;
}

/* From the content up.  Drawing one result can merge a layer, and so take another away. */
static void
draw_results (const DkRedraw *redraw, GimpLayer *layer)
{
  g_autoptr (GArray) results = dk_stored_results_list (layer, NULL);

  for (guint i = results->len; i-- > 0 && dk_items_has_layer (redraw->image, layer);)
    {
      DkStoredResult result = g_array_index (results, DkStoredResult, i);
      bool is_wanted = result.filter != DK_NO_FILTER
                         ? redraw->renews_filters
                         : !g_ptr_array_find (redraw->left, layer, NULL);
      GError *fault = NULL;

      if (is_wanted && !draw (redraw, layer, result, &fault))
        leave_alone (redraw, layer, fault);
    }
}

/* Leaves out of @selected what is no longer in the image. */
static void
select_again (GimpImage *image, GimpLayer **selected)
{
  gsize count = 0;

  for (GimpLayer **layer = selected; *layer != NULL; layer++)
    if (dk_items_has_layer (image, *layer))
      selected[count++] = *layer;
  selected[count] = NULL;
  if (count > 0)
    gimp_image_set_selected_layers (image, (const GimpLayer **) selected);
}

void
dk_redraw_carry_out (DkRedraw *redraw)
{
  if (redraw->layers->len == 0)
    return;

  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (redraw->image);

  for (guint i = 0; i < redraw->layers->len; i++)
    if (dk_items_has_layer (redraw->image, redraw->layers->pdata[i]))
      draw_results (redraw, redraw->layers->pdata[i]);
  select_again (redraw->image, selected);
}

void
dk_redraw_report (const DkRedraw *redraw)
{
  g_autoptr (GString) message = g_string_new (_ ("These layers were left as they are:"));

  for (guint i = 0; i < MIN (redraw->left->len, MOST_NAMED); i++)
    {
      g_autofree char *name = gimp_item_get_name (redraw->left->pdata[i]);
      const GError *fault = redraw->faults->pdata[i];

      g_string_append_c (message, '\n');
      g_string_append_printf (message, _ ("“%s”: %s"), name, fault->message);
    }
  if (redraw->left->len > MOST_NAMED)
    g_string_append (message, "\n…");
  if (redraw->left->len > 0)
    gimp_message (message->str);
}

void
dk_redraw_clear (DkRedraw *redraw)
{
  g_clear_pointer (&redraw->layers, g_ptr_array_unref);
  g_clear_pointer (&redraw->left, g_ptr_array_unref);
  g_clear_pointer (&redraw->swapped, g_ptr_array_unref);
  g_clear_pointer (&redraw->unread, g_ptr_array_unref);
  g_clear_pointer (&redraw->faults, g_ptr_array_unref);
}

/* A scale has left a text layer as soft pixels, of which no sharp result could be made. */
static void
wake_sources (const DkRedraw *redraw, GimpLayer *layer)
{
  GimpLayer *part = dk_parts_find_first (layer);
  g_autoptr (DkRecord) record = dk_record_read (part, NULL);

  if (record == NULL || g_ptr_array_find (redraw->left, layer, NULL))
    return;

  g_autoptr (GPtrArray) sources = dk_sources_list (part);
  DkFacing facing = sources->len > 0 ? dk_layer_history_find_facing (record, part).facing : 0;

  for (guint i = 0; i < sources->len; i++)
    if (!gimp_item_get_visible (sources->pdata[i])
        && !g_ptr_array_find (redraw->layers, sources->pdata[i], NULL))
      dk_words_write (sources->pdata[i], facing, NULL);
}

static void
redraw_in_one_step (DkRedraw *redraw, const GPtrArray *layers)
{
  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (redraw->image);
  g_auto (DkTransaction) transaction = { redraw->image };

  redraw->renews_filters = true;
  dk_redraw_plan (redraw, layers);
  dk_transaction_open (&transaction);
  for (guint i = 0; i < redraw->layers->len; i++)
    wake_sources (redraw, redraw->layers->pdata[i]);
  select_again (redraw->image, selected);
  dk_redraw_carry_out (redraw);
  dk_redraw_report (redraw);
  dk_redraw_clear (redraw);
}

void
dk_redraw_all (DkRedraw *redraw)
{
  g_autoptr (GPtrArray) layers = dk_graph_list_results (redraw->image);

  if (layers->len == 0 && redraw->confirm != NULL)
    gimp_message (_ ("The image has nothing from Deckle to draw again."));
  redraw_in_one_step (redraw, layers);
}

GimpLayer *
dk_redraw_selected (DkRedraw *redraw, GimpDrawable **drawables, GError **error)
{
  g_autoptr (GPtrArray) selected = g_ptr_array_new ();

  for (GimpDrawable **drawable = drawables; *drawable != NULL; drawable++)
    if (GIMP_IS_LAYER (*drawable) && gimp_item_get_image (GIMP_ITEM (*drawable)) == redraw->image)
      g_ptr_array_extend_and_steal (selected, dk_items_list_with_members (GIMP_LAYER (*drawable)));

  g_autoptr (GPtrArray) layers = dk_graph_list_dependents (redraw->image, selected, true);

  if (layers->len == 0)
    {
      dk_refuse (error, _ ("The selected layers have nothing from Deckle to edit."));
      return NULL;
    }

  GimpLayer *first = dk_stored_result_get_holder (selected->pdata[0]);

  redraw_in_one_step (redraw, layers);
  return first;
}
