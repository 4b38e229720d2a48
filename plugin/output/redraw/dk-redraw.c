#include "output/redraw/dk-redraw.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "output/dk-output.h"
#include "result/dk-graph.h"
#include "result/dk-reopen.h"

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
judge (const DkRedraw *redraw, GimpLayer *layer, DkStoredResult result, GError **error)
{
  g_autoptr (GObject) config = result.job != NULL ? dk_config_new (result.job) : NULL;
  g_auto (DkImageContext) context = { 0 };

  dk_image_context_init (&context, redraw->image,
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  return dk_output_reopen_unasked (&context, result, DK_REOPEN_AS_STORED, config, redraw->options,
                                   error);
}

void
dk_redraw_plan (DkRedraw *redraw, const GPtrArray *layers)
{
  redraw->layers = g_ptr_array_copy ((GPtrArray *) layers, NULL, NULL);
  redraw->left = g_ptr_array_new ();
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

void
dk_redraw_plan_dependents (DkRedraw *redraw, GimpLayer *layer)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  g_ptr_array_add (changed, layer);

  g_autoptr (GPtrArray) dependents = dk_graph_list_dependents (redraw->image, changed, false);

  dk_redraw_plan (redraw, dependents);
}

static bool
draw (const DkRedraw *redraw, GimpLayer *layer, DkStoredResult result, GError **error)
{
  g_autoptr (GObject) config = dk_config_new (result.job);
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, redraw->image,
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (!dk_reopen (&context, result, DK_REOPEN_AS_STORED, config, &notes, error))
    return false;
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

void
dk_redraw_carry_out (DkRedraw *redraw)
{
  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (redraw->image);
  gsize count = 0;

  for (guint i = 0; i < redraw->layers->len; i++)
    if (dk_items_has_layer (redraw->image, redraw->layers->pdata[i]))
      draw_results (redraw, redraw->layers->pdata[i]);
  for (GimpLayer **layer = selected; *layer != NULL; layer++)
    if (dk_items_has_layer (redraw->image, *layer))
      selected[count++] = *layer;
  selected[count] = NULL;
  if (count > 0 && redraw->layers->len > 0)
    gimp_image_set_selected_layers (redraw->image, (const GimpLayer **) selected);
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
  g_clear_pointer (&redraw->faults, g_ptr_array_unref);
}
