/* Keeps the canvas's picture up to date.  One thread at a time renders the newest settings, so the
 * dialog never waits for a render. */
#pragma once

#include "canvas/dk-canvas.h"
#include "image/dk-image-context.h"

typedef struct DkPreview DkPreview;

/* What the result is shown against. */
typedef enum
{
  DK_COMPARE_NOTHING,
  DK_COMPARE_BESIDE,     /* the same picture with exact sampling */
  DK_COMPARE_DIFFERENCE, /* from that picture */
} DkComparison;

/* Is called with each picture of the present arguments. */
typedef void (*DkPreviewWatcher) (void *data, const DkPreviewRender *render);

DkPreview *dk_preview_new (DkCanvas *canvas,
                           DkImageContext *context,
                           DkPreviewWatcher watcher,
                           void *data);

/* Says that the settings have changed. */
void dk_preview_refresh (DkPreview *preview);

/* Has @change called with @data as soon as no thread reads the snapshot, so that it may replace the
 * source's pixels there. */
void dk_preview_change_source (DkPreview *preview, void (*change) (void *data), void *data);

void dk_preview_set_comparison (DkPreview *preview, DkComparison comparison);

/* Waits for the thread.  Call this before the canvas's widgets are destroyed, and free after. */
void dk_preview_stop (DkPreview *preview);
void dk_preview_free (DkPreview *preview);
