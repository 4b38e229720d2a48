/* Every job.  Each is defined in a file of its own name. */
#pragma once

#include "jobs/dk-job.h"

extern const DkJob dk_shape_job;
extern const DkJob dk_svg_job;
extern const DkJob dk_tear_job;
extern const DkJob dk_rip_job;
extern const DkJob dk_cut_out_job;
extern const DkJob dk_outline_job;
extern const DkJob dk_surface_job;
extern const DkJob dk_warp_job;

/* In the menu's order.  NULL ends the list. */
extern const DkJob *const dk_jobs[];

/* NULL if no job has this procedure. */
const DkJob *dk_jobs_find (const char *procedure);
