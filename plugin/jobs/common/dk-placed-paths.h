/* For a job that draws the image's paths, and fits them into its box if "place-path" is set. */
#pragma once

#include "render/dk-job.h"

/* As the job's `restore`. */
void dk_placed_paths_restore (const DkReopening *reopening);
