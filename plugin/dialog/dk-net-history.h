/* Undo and redo for the "net" argument, and for the preset that goes with it. */
#pragma once

#include <glib-object.h>

/* Only `config` is set at first. */
typedef struct
{
  GObject *config;
  GQueue undo;
  GQueue redo;
} DkNetHistory;

/* Remembers the present net as a step to go back to. */
void dk_net_history_push (DkNetHistory *history);

/* Sets the net, and the preset that uses it. */
void dk_net_history_set (DkNetHistory *history, const char *net);

void dk_net_history_undo (DkNetHistory *history);
void dk_net_history_redo (DkNetHistory *history);
void dk_net_history_clear (DkNetHistory *history);
