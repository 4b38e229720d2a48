/* What all outputs check of the image, and how they end their undo step. */
#pragma once

#include "call/dk-job-run.h"

/* Fails if the selected layer cannot take the call's output. */
bool dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error);

/* Fails if GIMP could not hold @count layers of these @bounds. */
bool dk_output_check_size (DkRect bounds, int count, GError **error);

/* Gives the image its new canvas, ends the undo step, and shows any warning. */
void dk_output_finish (const DkJobRun *run);

/* Whether @item, or a group that it is in, has this lock. */
bool dk_item_is_locked (GimpItem *item, gboolean (*get_lock) (GimpItem *item));
