#include "dialog/dk-history.h"

#include <libgimp/gimp.h>

enum
{
  MAX_STEPS = 200,
  PAUSE = G_USEC_PER_SEC / 2, /* that ends a step */
};

/* A step is a GimpValueArray with a value for each spec. */
struct DkHistory
{
  GObject *config;
  GPtrArray *specs;
  GimpValueArray *present;
  GQueue undo;
  GQueue redo;
  gint64 changed; /* when; 0 if the next change starts a step */
  bool dragging;
  bool restoring;
};

static GimpValueArray *
read_values (const DkHistory *history)
{
  GimpValueArray *values = gimp_value_array_new ((int) history->specs->len);

  for (guint i = 0; i < history->specs->len; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (history->config, g_param_spec_get_name (history->specs->pdata[i]),
                             &value);
      gimp_value_array_append (values, &value);
    }
  return values;
}

static bool
differs (const DkHistory *history, guint index, const GimpValueArray *a, const GimpValueArray *b)
{
  return g_param_values_cmp (history->specs->pdata[index], gimp_value_array_index (a, (int) index),
                             gimp_value_array_index (b, (int) index))
         != 0;
}

static void
on_change (DkHistory *history)
{
  gint64 now = g_get_monotonic_time ();
  bool any = false;

  if (history->restoring)
    return;

  GimpValueArray *before = history->present;

  history->present = read_values (history);
  for (guint i = 0; i < history->specs->len; i++)
    any |= differs (history, i, before, history->present);

  if (any && (history->changed == 0 || (!history->dragging && now - history->changed > PAUSE)))
    g_queue_push_head (&history->undo, g_steal_pointer (&before));
  if (any)
    {
      history->changed = now;
      g_queue_clear_full (&history->redo, (GDestroyNotify) gimp_value_array_unref);
    }
  if (history->undo.length > MAX_STEPS)
    gimp_value_array_unref (g_queue_pop_tail (&history->undo));
  g_clear_pointer (&before, gimp_value_array_unref);
}

DkHistory *
dk_history_new (GObject *config)
{
  DkHistory *history = g_new0 (DkHistory, 1);
  guint n_specs = 0;
  g_autofree GParamSpec **specs =
    g_object_class_list_properties (G_OBJECT_GET_CLASS (config), &n_specs);

  history->config = config;
  history->specs = g_ptr_array_new ();
  for (guint i = 0; i < n_specs; i++)
    if (specs[i]->owner_type == G_OBJECT_TYPE (config)
        && specs[i]->value_type != GIMP_TYPE_CORE_OBJECT_ARRAY)
      g_ptr_array_add (history->specs, specs[i]);
  history->present = read_values (history);
  g_signal_connect_swapped (config, "notify", G_CALLBACK (on_change), history);
  return history;
}

void
dk_history_free (DkHistory *history)
{
  g_signal_handlers_disconnect_by_data (history->config, history);
  g_queue_clear_full (&history->undo, (GDestroyNotify) gimp_value_array_unref);
  g_queue_clear_full (&history->redo, (GDestroyNotify) gimp_value_array_unref);
  gimp_value_array_unref (history->present);
  g_ptr_array_unref (history->specs);
  g_free (history);
}

void
dk_history_set_dragging (DkHistory *history, bool dragging)
{
  history->dragging = dragging;
  history->changed = 0;
}

static void
restore (DkHistory *history, GQueue *from, GQueue *to)
{
  if (from->length == 0 || history->dragging)
    return;

  GimpValueArray *left = history->present;

  g_queue_push_head (to, left);
  history->present = g_queue_pop_head (from);
  history->changed = 0;

  /* The dialog must see the values only when they fit together again. */
  history->restoring = true;
  g_object_freeze_notify (history->config);
  for (guint i = 0; i < history->specs->len; i++)
    if (differs (history, i, left, history->present))
      g_object_set_property (history->config, g_param_spec_get_name (history->specs->pdata[i]),
                             gimp_value_array_index (history->present, (int) i));
  g_object_thaw_notify (history->config);
  history->restoring = false;
}

void
dk_history_undo (DkHistory *history)
{
  restore (history, &history->undo, &history->redo);
}

void
dk_history_redo (DkHistory *history)
{
  restore (history, &history->redo, &history->undo);
}
