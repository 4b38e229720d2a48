#include "render/dk-look.h"

#include "options/dk-arguments.h"
#include "render/dk-job-call.h"

static bool
names_option (const char *words, const DkOption *option)
{
  g_autofree char *spaced = g_strconcat (" ", words, NULL);
  g_autofree char *start = g_strconcat (" ", option->name, "=", NULL);

  return strstr (spaced, start) != NULL;
}

/* Whether @arguments have a choice that is content, such as a label, which @look does not replace.
 */
static bool
keeps_choice (const DkOption *option, GObject *look, GObject *arguments)
{
  if (option->kept_choices == 0
      || !dk_arguments_is (look, option->name, option->choices[(int) option->initial].nick))
    return false;
  for (int i = 0; option->choices[i].nick != NULL; i++)
    if (dk_arguments_is (arguments, option->name, option->choices[i].nick))
      return (option->kept_choices & DK_WHEN_VALUE (i)) != 0;
  return false;
}

void
dk_look_apply_preset (const DkJob *job,
                      const DkSection *section,
                      int index,
                      double scale,
                      GObject *arguments)
{
  const DkOptionTable *table = section->get_table ();
  const char *words = table->presets[index].values;
  g_autoptr (GObject) look = dk_job_new_arguments (job);

  dk_arguments_set_words (look, job->engine->sections, words);

  g_autoptr (DkJobCall) call = dk_job_call_read (job, look);

  g_object_freeze_notify (arguments);
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      bool is_idle_choice =
        option->kind == DK_OPTION_CHOICE
        && !dk_options_is_used (table, option, G_STRUCT_MEMBER_P (call, section->offset));

      if ((option->ignored_by_presets ? !names_option (words, option) : is_idle_choice)
          || keeps_choice (option, look, arguments))
        continue;
      if (option->unit == DK_UNIT_PIXELS)
        dk_arguments_scale_option (look, option, scale);
      dk_arguments_copy_option (look, arguments, option);
    }
  g_object_thaw_notify (arguments);
}

void
dk_look_load (const DkJob *job,
              const DkOptionTable *table,
              GKeyFile *file,
              const char *group,
              GObject *arguments)
{
  g_autoptr (GObject) look = dk_job_new_arguments (job);

  g_object_freeze_notify (arguments);
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    if (!option->ignored_by_presets)
      {
        dk_arguments_load_option (look, option, file, group);
        if (!keeps_choice (option, look, arguments))
          dk_arguments_copy_option (look, arguments, option);
      }
  g_object_thaw_notify (arguments);
}

void
dk_look_apply_first (const DkJob *job, double scale, GObject *arguments)
{
  const DkSection *section = dk_job_find_preset_section (job);
  g_autoptr (GObject) usual = dk_job_new_arguments (job);
  g_autoptr (GObject) first = dk_job_new_arguments (job);

  if (section != NULL)
    dk_look_apply_preset (job, section, job->first_preset, scale, first);
  if (job->first_values != NULL)
    dk_arguments_set_words (first, job->engine->sections, job->first_values);
  if (dk_arguments_has (first, "output"))
    g_object_set (first, "output", "new-layer", NULL);
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    if (!dk_arguments_agree (arguments, usual, iter.option))
      dk_arguments_copy_option (arguments, first, iter.option);
  dk_arguments_copy (first, arguments, job->engine->sections);
}

/* That is the first preset that has the choice or, with none, the job's first. */
void
dk_look_apply_choice (const DkJob *job, const DkOption *option, int index, GObject *arguments)
{
  const DkSection *section = dk_job_find_preset_section (job);
  const DkPreset *presets = section->get_table ()->presets;
  g_autofree char *word = g_strconcat (option->name, "=", option->choices[index].nick, NULL);
  int preset = 0;

  while (presets[preset].label != NULL && !dk_name_is_among (word, presets[preset].values))
    preset++;
  dk_look_apply_preset (job, section, presets[preset].label != NULL ? preset : job->first_preset,
                        job->sample.scale, arguments);
  dk_arguments_set_text (arguments, option, option->choices[index].nick);
}
