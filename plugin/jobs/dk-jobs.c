#include "jobs/dk-jobs.h"

const DkJob *const dk_jobs[] = {
  &dk_shape_job,   &dk_svg_job,     &dk_tear_job, &dk_rip_job, &dk_cut_out_job,
  &dk_outline_job, &dk_surface_job, &dk_warp_job, NULL,
};

const DkJob *
dk_jobs_find (const char *procedure)
{
  const DkJob *const *job = dk_jobs;

  while (*job != NULL && g_strcmp0 ((*job)->procedure, procedure) != 0)
    job++;
  return *job;
}
