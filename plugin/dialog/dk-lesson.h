/* What the sampling page shows: where the samples lie, the filter's shape, and
 * a magnified chart beside the exact one. */
#pragma once

#include <deckle/dk-sampling.h>
#include <gtk/gtk.h>

GtkWidget *dk_lesson_new (void);
void dk_lesson_show (GtkWidget *widget, const DkRenderSettings *settings);
