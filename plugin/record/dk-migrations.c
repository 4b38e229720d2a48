#include "record/dk-migrations.h"

#include "call/dk-arguments.h"
#include "call/dk-call-config.h"
#include "call/dk-option-text.h"
#include "common/dk-former-defaults.h"
#include "record/dk-record-keys.h"

static bool
has_new_default (const DkOptionIter *iter)
{
  return dk_option_get_former_default (iter->option, iter->job->procedure) != iter->option->initial;
}

static DkJobCall *
new_former_defaults (const DkJob *job)
{
  DkJobCall *call = dk_job_call_new_default (job);

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    if (has_new_default (&iter))
      dk_option_assign (iter.option, G_STRUCT_MEMBER_P (call, iter.section->offset),
                        dk_option_get_former_default (iter.option, job->procedure));
  return call;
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

  g_autoptr (DkJobCall) former = new_former_defaults (job);
  g_autofree char *stored = g_key_file_get_value (file, DK_RECORD_ARGUMENTS, "resolution", NULL);

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      const char *name = iter.option->name;

      if (has_new_default (&iter) && !g_key_file_has_key (file, DK_RECORD_ARGUMENTS, name, NULL))
        dk_option_write (iter.option, G_STRUCT_MEMBER_P (former, iter.section->offset), file,
                         DK_RECORD_ARGUMENTS);
      if (g_str_equal (name, "resolution") && (stored == NULL || g_str_equal (stored, "0")))
        g_key_file_set_double (file, DK_RECORD_ARGUMENTS, name, get_former_resolution (resolution));
    }

  /* A selection only clipped, and a job that moved pixels gave its layer the moved mask. */
  g_key_file_set_boolean (file, DK_RECORD_HEAD, "selection-clips", TRUE);
  g_key_file_set_boolean (file, DK_RECORD_HEAD, "has-moved-mask", job->moves_pixels);
  g_key_file_set_integer_list (file, DK_RECORD_HEAD, "source-band", (int[4]) { 0 }, 4);
}

void
dk_migrate_filter (DkJobCall *call)
{
  for (DkOptionIter iter = { call->job }; dk_option_iter_next (&iter);)
    {
      void *settings = G_STRUCT_MEMBER_P (call, iter.section->offset);

      if (iter.option->unit == DK_UNIT_PIXELS_PER_INCH
          && G_STRUCT_MEMBER (double, settings, iter.option->offset) == 0)
        dk_option_assign (iter.option, settings, DK_FILTER_RESOLUTION);
    }
}

static char *
get_settings_path (GObject *config, const char *ending)
{
  g_autofree char *name = g_strconcat (G_OBJECT_TYPE_NAME (config), ending, NULL);

  return g_build_filename (gimp_directory (), "plug-in-settings", name, NULL);
}

static char *
read_settings (GObject *config, const char *ending)
{
  g_autofree char *path = get_settings_path (config, ending);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : NULL;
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
  dk_config_replace_omitted_colors (job, config);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
}

void
dk_migrate_settings (const DkJob *job, GObject *config, const char *text, GimpImage *image)
{
  g_autoptr (DkJobCall) former = new_former_defaults (job);
  double stored = -1;
  DkPoint resolution;

  g_object_freeze_notify (config);
  dk_job_call_write_config (former, NULL, config, babl_space ("sRGB"));
  load_former (job, config, text);

  gimp_image_get_resolution (image, &resolution.x, &resolution.y);
  if (dk_config_has (config, "resolution"))
    g_object_get (config, "resolution", &stored, NULL);
  if (stored == 0)
    g_object_set (config, "resolution", get_former_resolution (resolution.x), NULL);
  g_object_thaw_notify (config);
}

void
dk_migrate_last_values (const DkJob *job, GObject *config, const char *text)
{
  load_former (job, config, text);

  g_autoptr (DkJobCall) former = new_former_defaults (job);
  g_autoptr (DkJobCall) call = dk_job_call_read_config (job, config, babl_space ("sRGB"));

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      void *settings = G_STRUCT_MEMBER_P (call, iter.section->offset);

      if (has_new_default (&iter)
          && dk_option_equal (iter.option, settings,
                              G_STRUCT_MEMBER_P (former, iter.section->offset)))
        dk_option_assign (iter.option, settings, iter.option->initial);
    }

  /* The dialogs of 0.1 started on the selected layer, and those of 0.2 on a filter. */
  if (job->alters_layer
      && (call->output_choice == DK_OUTPUT_LAYER || call->output_choice == DK_OUTPUT_FILTER))
    call->output_choice = DK_OUTPUT_NEW_LAYER;
  dk_job_call_write_config (call, NULL, config, babl_space ("sRGB"));
}

void
dk_migrate_mark_saved_settings (GObject *config)
{
  g_autofree char *text = read_settings (config, ".default");

  if (text == NULL || strstr (text, "\n(" DK_SETTINGS_FORMAT " ") != NULL)
    return;

  g_autofree char *path = get_settings_path (config, ".default");
  g_autofree char *marked =
    g_strdup_printf ("%s\n(" DK_SETTINGS_FORMAT " %d)\n", text, DK_SETTINGS_FORMER);

  g_file_set_contents (path, marked, -1, NULL);
}

void
dk_migrate_saved_settings (const DkJob *job, GObject *config, GimpImage *image)
{
  g_autofree char *text = read_settings (config, ".default");

  dk_migrate_settings (job, config, text != NULL ? text : "", image);
}
