/* A menu of a table's named looks and of the user's own, with buttons to save, rename and delete
 * those. */
#pragma once

#include "dialog/dk-preview.h"

/* Gives @settings the look of the table's own preset @index, with its lengths times @scale. Options
 * that the look has no use for stay as they are. */
void dk_preset_apply (const DkOptionTable *table, int index, double scale, void *settings);

/* For the table that @iter is at.  @preview shows any fault with the presets' file. */
GtkWidget *dk_presets_new (const DkOptionIter *iter,
                           GObject *config,
                           DkPreview *preview,
                           double scale);
