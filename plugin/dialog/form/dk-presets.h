/* Pictures of a table's named looks and of the user's own, with buttons to save, rename and delete
 * the latter. */
#pragma once

#include "canvas/dk-canvas.h"

/* Draws the picture of a look, @width of @widget's pixels wide. */
typedef cairo_surface_t *(*DkLookPainter) (GtkWidget *widget,
                                           const DkJob *job,
                                           GObject *arguments,
                                           int width);

/* For the table of a @section of the job that @canvas shows. */
GtkWidget *dk_presets_new (DkCanvas *canvas, const DkSection *section, DkLookPainter paint);
