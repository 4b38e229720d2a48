/* A menu of a table's named looks and of the user's own, with buttons to save, rename and delete
 * those. */
#pragma once

#include "canvas/dk-canvas.h"

/* For the table of a @section of the job that @canvas shows. */
GtkWidget *dk_presets_new (DkCanvas *canvas, const DkSection *section);
