#include "result/dk-migrations.h"

#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "options/dk-former-defaults.h"
#include "result/dk-record-keys.h"

static GObject *
new_former_defaults (const DkJob *job)
{
  GObject *arguments = dk_job_new_arguments (job);

  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      const char *former = dk_option_get_former_default (iter.option, job->procedure);

      if (former != NULL)
        dk_arguments_set_text (arguments, iter.option, former);
    }
  return arguments;
}

/* A print resolution of 0 meant the image's, however low that was. */
static double
get_former_resolution (double image_resolution)
{
  return (float) CLAMP (image_resolution, 1,
                        dk_options_find (dk_tear_get_options (), "resolution")->maximum);
}

void
dk_migrate_record (GKeyFile *file, int version, const DkJob *job, double resolution)
{
  if (version != 1 || !g_key_file_has_group (file, DK_RECORD_ARGUMENTS))
    return;

  g_autofree char *stored = g_key_file_get_value (file, DK_RECORD_ARGUMENTS, "resolution", NULL);

  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      const char *name = iter.option->name;
      const char *former = dk_option_get_former_default (iter.option, job->procedure);

      if (former != NULL && !g_key_file_has_key (file, DK_RECORD_ARGUMENTS, name, NULL))
        g_key_file_set_string (file, DK_RECORD_ARGUMENTS, name, former);
      if (g_str_equal (name, "resolution") && (stored == NULL || g_str_equal (stored, "0")))
        g_key_file_set_double (file, DK_RECORD_ARGUMENTS, name, get_former_resolution (resolution));
    }

  /* A selection only clipped, and a job that moved pixels gave its layer the moved mask. */
  g_key_file_set_boolean (file, DK_RECORD_HEAD, "selection-clips", TRUE);
  g_key_file_set_boolean (file, DK_RECORD_HEAD, "has-moved-mask", dk_job_moves_pixels (job));
  g_key_file_set_integer_list (file, DK_RECORD_HEAD, "source-band", (int[4]) { 0 }, 4);
}

void
dk_migrate_filter (GObject *arguments)
{
  if (dk_arguments_is (arguments, "resolution", "0"))
    g_object_set (arguments, "resolution", DK_FILTER_RESOLUTION, NULL);
}

static char *
read_settings (GObject *config, const char *ending)
{
  g_autofree char *name = g_strconcat (G_OBJECT_TYPE_NAME (config), ending, NULL);
  g_autofree char *path = g_build_filename (gimp_directory (), "plug-in-settings", name, NULL);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : NULL;
}

/* Only the procedure's own run has a config of the type that names them. */
void
dk_settings_forget_last (const DkJob *job, GimpImage *image)
{
  g_autofree char *name = g_strconcat ("GimpProcedureConfigRun-", job->procedure, "-last", NULL);

  gimp_image_detach_parasite (image, name);
}

char *
dk_settings_read_last (GObject *config, GimpImage *image)
{
  g_autofree char *name = g_strconcat (G_OBJECT_TYPE_NAME (config), "-last", NULL);
  char *text = dk_parasite_to_text (gimp_image_get_parasite (image, name));

  return text != NULL ? text : read_settings (config, ".last");
}

bool
dk_settings_are_present (GObject *config)
{
  int format = 0;

  g_object_get (config, DK_SETTINGS_FORMAT, &format, NULL);
  return format >= DK_SETTINGS_PRESENT;
}

/* Transparent black stood for a colour's default. */
static void
load_former (const DkJob *job, GObject *config, const char *text)
{
  gimp_config_deserialize_string (GIMP_CONFIG (config), text, -1, NULL, NULL);
  dk_arguments_replace_omitted_colors (config, job->engine->sections);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
}

void
dk_migrate_settings (const DkJob *job, GObject *config, const char *text, GimpImage *image)
{
  g_autoptr (GObject) former = new_former_defaults (job);
  DkPoint resolution;

  g_object_freeze_notify (config);
  dk_arguments_copy (former, config, job->engine->sections);
  load_former (job, config, text);

  gimp_image_get_resolution (image, &resolution.x, &resolution.y);
  if (dk_arguments_is (config, "resolution", "0"))
    g_object_set (config, "resolution", get_former_resolution (resolution.x), NULL);
  g_object_thaw_notify (config);
}

void
dk_migrate_last_values (const DkJob *job, GObject *config, const char *text)
{
  g_autoptr (GObject) usual = dk_job_new_arguments (job);

  load_former (job, config, text);
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      const char *former = dk_option_get_former_default (iter.option, job->procedure);

      if (former != NULL && dk_arguments_is (config, iter.option->name, former))
        dk_arguments_copy_option (usual, config, iter.option);
    }

  /* The dialogs of 0.1 started on the selected layer, and those of 0.2 on a filter. */
  if (dk_job_reads_source (job)
      && (dk_arguments_is (config, "output", "layer")
          || dk_arguments_is (config, "output", "filter")))
    g_object_set (config, "output", "new-layer", NULL);
}

char *
dk_settings_read_saved (GObject *config)
{
  return read_settings (config, ".default");
}
