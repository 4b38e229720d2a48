/* Keeps the canvas's picture up to date.  One thread at a time renders the newest settings, so the
 * dialog never waits for a render. */
#pragma once

#include "canvas/dk-canvas.h"
#include "image/dk-image-context.h"

typedef struct DkPreview DkPreview;

DkPreview *dk_preview_new (DkCanvas *canvas, DkImageContext *context);

/* Says that the settings have changed. */
void dk_preview_refresh (DkPreview *preview);

/* Has @watcher called after each picture, with the paths of the linked files that were left out, or
 * NULL. */
typedef void (*DkLinkWatcher) (char *const *links, void *data);
void dk_preview_watch_links (DkPreview *preview, DkLinkWatcher watcher, void *data);

/* Shows @layer, which has been added where the result goes, below the result from now on. */
void dk_preview_add_layer (DkPreview *preview, GimpLayer *layer);

/* Waits for the thread.  Call this before the canvas's widget is destroyed, and free after. */
void dk_preview_stop (DkPreview *preview);
void dk_preview_free (DkPreview *preview);
