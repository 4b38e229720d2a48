#include "dialog/dk-net-history.h"

enum
{
  MAX_STEPS = 200,
};

/* A warp uses its net only under the custom preset.  NULL ends a list of properties early. */
static const char *
get_preset_name (const DkNetHistory *history)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (history->config), "preset") != NULL
           ? "preset"
           : NULL;
}

/* A step is the net, and then any preset. */
static void
push_step (const DkNetHistory *history, GQueue *steps)
{
  char **step = g_new0 (char *, 3);

  g_object_get (history->config, "net", &step[0], get_preset_name (history), &step[1], NULL);
  g_queue_push_head (steps, step);
  if (steps->length > MAX_STEPS)
    g_strfreev (g_queue_pop_tail (steps));
}

static void
restore_step (DkNetHistory *history, GQueue *from, GQueue *to)
{
  g_auto (GStrv) step = g_queue_pop_head (from);

  if (step == NULL)
    return;
  push_step (history, to);
  g_object_set (history->config, "net", step[0], get_preset_name (history), step[1], NULL);
}

void
dk_net_history_push (DkNetHistory *history)
{
  push_step (history, &history->undo);
  g_queue_clear_full (&history->redo, (GDestroyNotify) g_strfreev);
}

void
dk_net_history_set (DkNetHistory *history, const char *net)
{
  g_object_set (history->config, "net", net, get_preset_name (history), "custom", NULL);
}

void
dk_net_history_undo (DkNetHistory *history)
{
  restore_step (history, &history->undo, &history->redo);
}

void
dk_net_history_redo (DkNetHistory *history)
{
  restore_step (history, &history->redo, &history->undo);
}

void
dk_net_history_clear (DkNetHistory *history)
{
  g_queue_clear_full (&history->undo, (GDestroyNotify) g_strfreev);
  g_queue_clear_full (&history->redo, (GDestroyNotify) g_strfreev);
}
