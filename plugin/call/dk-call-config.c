#include "call/dk-call-config.h"

#include "context/dk-resources.h"

/* Script-Fu passes an omitted colour as transparent black. */
static DkColor
read_color (const DkOption *option, GeglColor *given, const Babl *space)
{
  DkColor color = given != NULL ? dk_color_from_gegl (given, space) : (DkColor) { 0 };

  if (color.red != 0 || color.green != 0 || color.blue != 0 || color.alpha != 0)
    return color;

  g_autoptr (DkGeglColor) usual = dk_color_to_gegl (option->color);

  return dk_color_from_gegl (usual, space);
}

static void
read_option (DkJobCall *call, const DkOptionIter *iter, GObject *config, const Babl *space)
{
  const DkOption *option = iter->option;
  void *field = G_STRUCT_MEMBER_P (call, iter->section->offset + option->offset);
  g_autoptr (DkGeglColor) color = NULL;
  char *text = NULL;

  if (option->kind == DK_OPTION_CHOICE)
    *(int *) field =
      gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), option->name);
  else if (option->kind == DK_OPTION_COLOR)
    {
      g_object_get (config, option->name, &color, NULL);
      *(DkColor *) field = read_color (option, color, space);
    }
  else if (option->kind == DK_OPTION_TEXT)
    {
      g_object_get (config, option->name, &text, NULL);
      g_ptr_array_add (call->strings, text);
      *(const char **) field = text != NULL ? text : "";
    }
  else if (option->kind < DK_OPTION_CHOICE)
    g_object_get (config, option->name, field, NULL);

  if (option->kind == DK_OPTION_DOUBLE && call->job->filter != NULL)
    *(double *) field = dk_option_round_for_storage (option, *(double *) field);
}

DkJobCall *
dk_job_call_new (const DkJob *job, GObject *config, const DkImageContext *context)
{
  DkJobCall *call = g_malloc0 (sizeof (DkJobCall) + job->settings_size);

  call->job = job;
  call->strings = g_ptr_array_new_with_free_func (g_free);
  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    read_option (call, &iter, config, context->space);

  if (dk_job_call_count_frames (call) > 1)
    call->output = DK_OUTPUT_NEW_LAYER;
  return call;
}

void
dk_job_call_free (DkJobCall *call)
{
  g_clear_object (&call->file);
  g_clear_pointer (&call->paths, g_ptr_array_unref);
  g_clear_pointer (&call->stops, g_array_unref);
  g_clear_pointer (&call->texture, dk_texture_unref);
  g_ptr_array_unref (call->strings);
  g_free (call);
}

/* An empty string arrives as a file with an empty URI. */
static bool
is_named (GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  return uri != NULL && *uri != '\0';
}

static bool
take_file (DkJobCall *call, GFile *file, GError **error)
{
  if (!is_named (file))
    return dk_refuse (error, _ ("Choose a file to draw."));

  call->file = g_object_ref (file);
  return true;
}

static bool
fetch_object (DkJobCall *call,
              const DkOption *option,
              GObject *config,
              DkImageContext *context,
              GError **error)
{
  g_autoptr (GObject) object = NULL;

  g_object_get (config, option->name, &object, NULL);
  switch (option->kind)
    {
    case DK_OPTION_FILE:
      return take_file (call, G_FILE (object), error);
    case DK_OPTION_OUTPUT_FILE:
      return true;
    case DK_OPTION_PATH:
      call->paths = dk_resources_get_paths (context, GIMP_PATH (object), error);
      return call->paths != NULL;
    case DK_OPTION_GRADIENT:
      call->stops = dk_resources_get_stops (context, GIMP_GRADIENT (object));
      return true;
    case DK_OPTION_PATTERN:
      call->texture = dk_resources_get_pattern (context, GIMP_PATTERN (object), error);
      return call->texture != NULL;
    default:
      if (object == NULL)
        return dk_refuse (error, _ ("Choose a layer for “%s”."), option->name);
      call->texture = dk_resources_get_texture (context, GIMP_DRAWABLE (object), error);
      return call->texture != NULL;
    }
}

bool
dk_job_call_fetch_objects (DkJobCall *call,
                           GObject *config,
                           DkImageContext *context,
                           GError **error)
{
  for (DkOptionIter iter = { call->job }; dk_option_iter_next (&iter);)
    if (iter.option->kind >= DK_OPTION_FILE && dk_option_iter_is_used (&iter, call)
        && !fetch_object (call, iter.option, config, context, error))
      return false;
  return true;
}

bool
dk_job_call_export (const DkJobCall *call, GObject *config, DkImageContext *context, GError **error)
{
  for (DkOptionIter iter = { call->job }; dk_option_iter_next (&iter);)
    {
      g_autoptr (GFile) file = NULL;

      if (iter.option->kind == DK_OPTION_OUTPUT_FILE)
        g_object_get (config, iter.option->name, &file, NULL);
      if (!is_named (file))
        continue;

      g_autofree char *text = call->job->export_text (call, context, iter.option->name, error);

      if (text == NULL
          || !g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE,
                                       NULL, NULL, error))
        return false;
    }
  return true;
}
