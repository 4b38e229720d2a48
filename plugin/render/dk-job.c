#include "render/dk-job.h"

#include "options/dk-arguments.h"

static const DkJob *const *registered;

static void
check_page (const DkJob *job, const DkPage *page)
{
  g_auto (GStrv) names = g_strsplit_set (page->options, " +", -1);

  for (char **name = names; *name != NULL; name++)
    {
      DkOptionIter iter = dk_job_iterate (job);
      bool exists = g_str_equal (*name, DK_PRESET_MENU) ? dk_job_find_preset_section (job) != NULL
                                                        : dk_option_iter_find (&iter, *name);

      if (!exists)
        g_error ("%s has no option \"%s\" for its page \"%s\"", job->procedure, *name, page->title);
    }
}

void
dk_jobs_register (const DkJob *const *jobs)
{
  registered = jobs;
  for (const DkJob *const *job = jobs; *job != NULL; job++)
    for (const DkPage *page = (*job)->pages; page->title != NULL; page++)
      check_page (*job, page);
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
