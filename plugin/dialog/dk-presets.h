/* A menu of a table's named looks. */
#pragma once

#include "dialog/dk-form.h"

GtkWidget *dk_presets_new (const DkOptionTable *table, GObject *config);
