/* The live preview.  One thread at a time renders frames of the newest
 * settings, so the dialog never waits for a render. */
#pragma once

#include "dialog/dk-viewport.h"

typedef struct DkPreview DkPreview;

DkPreview *dk_preview_new (const DkJob *job, GObject *config, DkImageContext *context);
GtkWidget *dk_preview_get_widget (const DkPreview *preview);

/* Says that the settings have changed. */
void dk_preview_refresh (DkPreview *preview);

/* Packs @button in the bar below the picture.  @clicked, which may be NULL, gets @data. */
void dk_preview_add_button (DkPreview *preview,
                            GtkWidget *button,
                            const char *tip,
                            GCallback clicked,
                            gpointer data,
                            GtkPackType side);
GtkWidget *dk_preview_get_toolbar (const DkPreview *preview);

/* Has @watcher called with the job's frame, whenever a picture of the present settings is ready. */
typedef void (*DkFrameWatcher) (const DkFrame *frame, void *data);
void dk_preview_watch_frame (DkPreview *preview, DkFrameWatcher watcher, void *data);

/* The same with the paths of the linked files that were left out, or NULL. */
typedef void (*DkLinkWatcher) (char *const *links, void *data);
void dk_preview_watch_links (DkPreview *preview, DkLinkWatcher watcher, void *data);

/* Shows the job's source in place of its result. */
void dk_preview_show_original (DkPreview *preview, bool original);

/* Shows the image without the result, and @hint over it; NULL ends that. */
void dk_preview_withhold_result (DkPreview *preview, const char *hint);

/* Shows @layer, which has been added where the result goes, below the result from now on. */
void dk_preview_add_layer (DkPreview *preview, GimpLayer *layer);

DkViewport *dk_preview_get_viewport (DkPreview *preview);

/* A draft is quick and rough, for while the user drags. */
void dk_preview_set_draft (DkPreview *preview, bool draft);

/* Where the real picture is slow, shows a draft before it. */
void dk_preview_allow_drafts (DkPreview *preview);
void dk_preview_set_opacity (DkPreview *preview, double opacity);
bool dk_preview_is_playing (const DkPreview *preview);

/* Shows @message, or with NULL none, until the next picture. */
void dk_preview_show_message (DkPreview *preview, const char *message);

/* Waits for the thread.  Call this before the widget is destroyed, and free after. */
void dk_preview_stop (DkPreview *preview);
void dk_preview_free (DkPreview *preview);
