/* Handles over the preview that move, scale and turn a job's frame. */
#pragma once

#include "dialog/dk-frame-drag.h"
#include "dialog/dk-preview.h"

typedef struct DkHandles DkHandles;

/* They get the pointer before any editor that is made later. */
DkHandles *dk_handles_new (const DkJob *job,
                           GObject *config,
                           const DkImageContext *context,
                           DkPreview *preview);
void dk_handles_free (DkHandles *handles);

/* Has @press asked first about each press, with the handle there.  It may start a drag of its own,
 * and then returns true. */
typedef bool (*DkPressFunc) (DkPoint point, DkHandleKind kind, void *data);
void dk_handles_set_press_func (DkHandles *handles, DkPressFunc press, void *data);

/* Drags @handle of a new @frame from @point, on the canvas. */
void dk_handles_start_drag (DkHandles *handles, DkFrame frame, DkHandle handle, DkPoint point);

/* Puts the handles round @frame in place of the job's, and has @change told what they do to it.
 * With no @change they go back to the job. */
typedef void (*DkFrameChangeFunc) (DkMatrix matrix, void *data);
void dk_handles_lend (DkHandles *handles, DkFrame frame, DkFrameChangeFunc change, void *data);

/* NULL while they are hidden. */
const DkFrame *dk_handles_get_shown_frame (const DkHandles *handles);

/* Until the next picture of a result. */
void dk_handles_hide (DkHandles *handles);
