/* The options that place a drawing, and those that say what becomes of a new layer. */
#pragma once

#include "jobs/dk-job.h"

/* "frame-angle" and "fit-layer", for Shape, SVG and Surface. */
const DkOptionTable *dk_placement_get_drawing_options (void);

/* "hide-source", for the jobs that alter a layer. */
const DkOptionTable *dk_placement_get_altering_options (void);

#define DK_PLACEMENT_SECTION(get_table) { get_table, 0 }

/* Sets "x", "y", "width", "height" and "frame-angle". */
void dk_placement_set_frame (GObject *config, const DkFrame *frame);

/* Has a dialog start from the selection, rather than from a box placed elsewhere earlier. */
void dk_placement_forget_stale_frame (GObject *config, const DkImageContext *context);

/* The box that these arguments give; along an axis with no size, that of @usual. */
DkBox dk_placement_get_box (double x, double y, double width, double height, DkBox usual);

/* What a drawing may cover: the canvas or, for a fitted layer, @margin round its frame too. */
DkRect dk_placement_get_bounds (const DkJobCall *call,
                                const DkImageContext *context,
                                const DkFrame *frame,
                                double margin);
