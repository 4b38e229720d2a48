/* A menu of a table's named looks and of the user's own, with buttons to save, rename and delete
 * those. */
#pragma once

#include "dialog/dk-preview.h"

/* For the table that @iter is at.  @preview shows any fault with the presets' file. */
GtkWidget *dk_presets_new (const DkOptionIter *iter, GObject *config, DkPreview *preview);
