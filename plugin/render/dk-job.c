#include "render/dk-job.h"

#include "options/dk-arguments.h"

static const DkJob *const *registered;

void
dk_jobs_register (const DkJob *const *jobs)
{
  registered = jobs;
}

const DkJob *const *
dk_jobs_list (void)
{
  return registered;
}

const DkJob *
dk_jobs_find (const char *procedure)
{
  const DkJob *const *job = registered;

  while (*job != NULL && g_strcmp0 ((*job)->procedure, procedure) != 0)
    job++;
  return *job;
}

const DkJob *
dk_jobs_find_by_operation (const char *operation)
{
  for (const DkJob *const *job = registered; *job != NULL; job++)
    {
      const DkFilterType *filter = (*job)->engine->filter;

      if (filter != NULL && g_strcmp0 (filter->operation, operation) == 0)
        return *job;
    }
  return NULL;
}

GObject *
dk_job_new_arguments (const DkJob *job)
{
  return dk_arguments_new (job->procedure, job->engine->sections);
}

const DkSection *
dk_job_find_preset_section (const DkJob *job)
{
  for (const DkSection *section = job->engine->sections; section->get_table != NULL; section++)
    if (section->get_table != dk_render_get_options && section->get_table ()->presets != NULL)
      return section;
  return NULL;
}
