/* The live preview.  One thread at a time takes snapshots of the newest
 * settings, so the dialog never waits for a render. */
#pragma once

#include "dialog/dk-viewport.h"

typedef struct DkPreview DkPreview;

DkPreview *dk_preview_new (const DkJob *job, GObject *config, DkStage *stage);
GtkWidget *dk_preview_get_widget (const DkPreview *preview);

/* Says that the settings have changed. */
void dk_preview_refresh (DkPreview *preview);

/* Waits for the thread.  Call this before the widget is destroyed, and free after. */
void dk_preview_stop (DkPreview *preview);
void dk_preview_free (DkPreview *preview);
