/* Small pictures of what a job makes, drawn by the job itself. */
#pragma once

#include <cairo.h>

#include "render/dk-job.h"

/* A picture of @arguments in the job's sample scene, @width pixels wide.  NULL if they draw nothing
 * there, as when they need a file. */
cairo_surface_t *dk_sample_draw (const DkJob *job, GObject *arguments, int width);
