#include "call/dk-call-config.h"

#include "call/dk-seen-layer.h"
#include "context/dk-resources.h"
#include "context/dk-underlay.h"

static DkColor
read_color (const DkOption *option, GeglColor *given, const Babl *space)
{
  g_autoptr (DkGeglColor) usual = given == NULL ? dk_color_to_gegl (option->color) : NULL;

  return dk_color_from_gegl (given != NULL ? given : usual, space);
}

void
dk_config_replace_omitted_colors (const DkJob *job, GObject *config)
{
  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      g_autoptr (DkGeglColor) given = NULL;

      if (iter.option->kind != DK_OPTION_COLOR)
        continue;
      g_object_get (config, iter.option->name, &given, NULL);

      DkColor color = read_color (iter.option, given, babl_space ("sRGB"));
      g_autoptr (DkGeglColor) usual = dk_color_to_gegl (iter.option->color);

      if (color.red == 0 && color.green == 0 && color.blue == 0 && color.alpha == 0)
        g_object_set (config, iter.option->name, usual, NULL);
    }
}

static void
read_option (DkJobCall *call, const DkOptionIter *iter, GObject *config, const Babl *space)
{
  const DkOption *option = iter->option;
  void *member = G_STRUCT_MEMBER_P (call, iter->section->offset + option->offset);
  g_autoptr (DkGeglColor) color = NULL;
  char *text = NULL;

  if (option->kind == DK_OPTION_COLOR)
    {
      g_object_get (config, option->name, &color, NULL);
      *(DkColor *) member = read_color (option, color, space);
    }
  else if (option->kind == DK_OPTION_TEXT || option->kind == DK_OPTION_CHOICE)
    {
      g_object_get (config, option->name, &text, NULL);
      g_ptr_array_add (call->strings, text);
      if (option->kind == DK_OPTION_TEXT)
        *(const char **) member = text != NULL ? text : "";
      else if (dk_option_find_choice (option, text) >= 0)
        *(int *) member = dk_option_find_choice (option, text);
    }
  else
    g_object_get (config, option->name, member, NULL);

  if (option->kind == DK_OPTION_DOUBLE && call->job->filter != NULL)
    *(double *) member = dk_option_round_for_storage (option, *(double *) member);
}

DkJobCall *
dk_job_call_read_config (const DkJob *job, GObject *config, const Babl *space)
{
  DkJobCall *call = dk_job_call_new_default (job);

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    if (iter.option->kind <= DK_OPTION_TEXT && dk_config_has (config, iter.option->name))
      read_option (call, &iter, config, space);
  return call;
}

DkJobCall *
dk_job_call_new (const DkJob *job, GObject *config, const DkImageContext *context)
{
  DkJobCall *call = dk_job_call_read_config (job, config, context->space);

  call->updates = dk_image_context_is_editing (context) || call->output_choice == DK_OUTPUT_UPDATE;
  call->output = call->output_choice;
  if (call->updates || dk_job_call_count_frames (call) > 1)
    call->output = context->edited_filter != DK_NO_FILTER ? DK_OUTPUT_FILTER : DK_OUTPUT_NEW_LAYER;

  for (DkOptionIter iter = { job }; call->cut_to_selection && dk_option_iter_next (&iter);)
    call->cuts_piece |=
      g_str_equal (iter.option->name, "cut-to-selection") && dk_option_iter_is_used (&iter, call);
  call->hide_source &= dk_job_call_adds_layer (call);
  call->replaces_source =
    call->updates ? context->replaces_source
                  : call->output == DK_OUTPUT_LAYER || call->hide_source || job->makes_group;
  if (job->complete_values != NULL)
    job->complete_values (call, context);
  return call;
}

static void
write_option (const DkOption *option, const void *member, GObject *config, const Babl *space)
{
  g_autoptr (DkGeglColor) color = option->kind == DK_OPTION_COLOR
                                    ? dk_color_to_gegl_in_space (*(const DkColor *) member, space)
                                    : NULL;

  if (option->kind == DK_OPTION_COLOR)
    g_object_set (config, option->name, color, NULL);
  else if (option->kind == DK_OPTION_CHOICE)
    g_object_set (config, option->name, option->choices[*(const int *) member].nick, NULL);
  else if (option->kind == DK_OPTION_TEXT)
    g_object_set (config, option->name, *(const char *const *) member, NULL);
  else if (option->kind == DK_OPTION_DOUBLE)
    g_object_set (config, option->name, *(const double *) member, NULL);
  else
    g_object_set (config, option->name, *(const int *) member, NULL);
}

void
dk_job_call_write_config (const DkJobCall *call,
                          const DkSection *section,
                          GObject *config,
                          const Babl *space)
{
  g_object_freeze_notify (config);
  for (DkOptionIter iter = { call->job }; dk_option_iter_next (&iter);)
    if ((section == NULL || section == iter.section) && iter.option->kind <= DK_OPTION_TEXT
        && dk_config_has (config, iter.option->name))
      write_option (iter.option,
                    G_STRUCT_MEMBER_P (call, iter.section->offset + iter.option->offset), config,
                    space);
  g_object_thaw_notify (config);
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
    case DK_OPTION_FOLDER:
      if (is_named (G_FILE (object)))
        call->link_folder = G_FILE (g_steal_pointer (&object));
      return true;
    case DK_OPTION_PATH:
      if (object == NULL && context->kept_origin == DK_REGION_FROM_PATH
          && context->kept_region != NULL)
        return true;
      if (call->job->makes_group && !dk_resources_has_chosen_paths (context, GIMP_PATH (object)))
        return true;
      call->paths = dk_resources_get_paths (context, GIMP_PATH (object), error);
      return call->paths != NULL;
    case DK_OPTION_GRADIENT:
      call->stops = dk_resources_get_stops (context, GIMP_GRADIENT (object));
      return true;
    case DK_OPTION_PATTERN:
      if (call->output == DK_OUTPUT_FILTER
          && !dk_resources_pattern_fits_filter (GIMP_PATTERN (object)))
        return dk_refuse (error, _ ("The pattern is too large for GIMP to save in a filter. Set "
                                    "the "
                                    "output to a new layer."));
      call->pattern = dk_resources_get_pattern (context, GIMP_PATTERN (object), error);
      if (call->pattern != NULL && call->texture == NULL)
        call->texture = dk_texture_ref (call->pattern);
      return call->pattern != NULL;
    case DK_OPTION_FONT:
      call->font = dk_resources_describe_font (GIMP_FONT (object), error);
      return call->font != NULL;
    default:
      if (object == NULL)
        return dk_refuse (error, _ ("No layer is chosen. Pick one beside “Layer”."));
      g_clear_pointer (&call->texture, dk_texture_unref);
      call->texture = dk_seen_layer_get_texture (context, GIMP_DRAWABLE (object), error);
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
  if (call->job->alters_layer && (call->output != DK_OUTPUT_FILTER || call->cuts_piece))
    dk_seen_layer_load (context);
  if (call->job->needs_underlay != NULL && call->job->needs_underlay (call))
    dk_underlay_fetch (context);
  if (dk_job_call_gives_edge (call) && call->job->filter != NULL
      && call->job->filter->get_region_origin (call->settings, &call->render)
           == DK_REGION_FROM_ALPHA)
    call->paths = dk_resources_get_text_paths (context);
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

void
dk_config_copy_link_folder (GObject *from, GObject *to)
{
  g_autoptr (GFile) folder = NULL;

  if (!dk_config_has (from, "link-folder") || !dk_config_has (to, "link-folder"))
    return;
  g_object_get (from, "link-folder", &folder, NULL);
  g_object_set (to, "link-folder", folder, NULL);
}
