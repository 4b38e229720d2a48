/* What the sampling page shows: where the samples lie, the filter's shape, and
 * a magnified chart beside the exact one. */
#pragma once

#include <deckle/deckle.h>
#include <gtk/gtk.h>

GtkWidget *dk_sampling_view_new (void);
void dk_sampling_view_show (GtkWidget *widget, const DkRenderSettings *settings);
