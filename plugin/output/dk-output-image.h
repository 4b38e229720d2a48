/* What all outputs check of the image. */
#pragma once

#include "call/dk-job-run.h"

/* Fails if the selected layer cannot take the call's output. */
bool dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error);

/* Fails if GIMP could not hold @count layers of these @bounds. */
bool dk_output_check_size (DkRect bounds, int count, GError **error);

/* Fails if a filter could not show the result.  If GIMP will clip a part, sets a warning. */
bool dk_output_check_filter (DkJobRun *run, GError **error);

/* GIMP clips a filter to its layer's mask, so a masked layer must grow to hold the result. */
bool dk_output_filter_needs_room (const DkJobRun *run);

/* Lets the job change the rest of the image, and gives that its new canvas. */
void dk_output_update_image (const DkJobRun *run);

/* Fails if the selected layer cannot be given these @bounds. */
bool dk_output_check_bounds (const DkImageContext *context, DkRect bounds, GError **error);

/* Shows the result's warning, if it has one. */
void dk_output_warn (const DkJobRun *run);
