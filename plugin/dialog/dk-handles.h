/* Handles over the preview that move, scale and turn a job's frame. */
#pragma once

#include "dialog/dk-preview.h"

typedef struct DkHandles DkHandles;

/* They get the pointer before any editor that is made later. */
DkHandles *dk_handles_new (const DkJob *job,
                           GObject *config,
                           const DkImageContext *context,
                           DkPreview *preview);
void dk_handles_free (DkHandles *handles);
