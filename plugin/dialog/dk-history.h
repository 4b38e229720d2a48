/* Undo and redo within a dialog, for all of its arguments. */
#pragma once

#include <deckle/deckle.h>
#include <glib-object.h>
#include <stdbool.h>

typedef struct DkHistory DkHistory;

/* Follows @config from now on.  Changes in quick succession are one step. */
DkHistory *dk_history_new (GObject *config);
void dk_history_free (DkHistory *history);

/* All changes during one drag are one step too. */
void dk_history_set_dragging (DkHistory *history, bool dragging);

void dk_history_undo (DkHistory *history);
void dk_history_redo (DkHistory *history);
