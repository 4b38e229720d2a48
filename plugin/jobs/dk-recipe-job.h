/* What the jobs that follow a recipe share. */
#pragma once

#include "jobs/dk-job.h"

/* Each remembers its region in the stage. */
const DkRegion *dk_stage_get_selection_region (DkStage *stage, GError **error);
const DkRegion *dk_stage_get_path_region (DkStage *stage, GPtrArray *paths, GError **error);

/* @settings are the recipe's.  @artwork's region must be set, if they ask for one. */
bool dk_artwork_follow_recipe (DkArtwork *artwork,
                               const void *settings,
                               const DkOrder *order,
                               DkStage *stage,
                               const DkShot *shot,
                               GError **error);

/* Enlarges the canvas on each side where the layer was within it and the result is not. */
void dk_artwork_grow_canvas (DkArtwork *artwork, const DkStage *stage, const DkShot *shot);

#define DK_GROW_CANVAS_OPTION(initial_value)                                                       \
  "grow-canvas", N_ ("Enlarge the canvas to fit"),                                                 \
    N_ ("Makes room in the image for what reaches past its edge"), DK_BOOLEAN (initial_value)
