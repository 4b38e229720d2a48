#include "call/dk-call-config.h"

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

void
dk_config_copy_link_folder (GObject *from, GObject *to)
{
  g_autoptr (GFile) folder = NULL;

  if (!dk_config_has (from, "link-folder") || !dk_config_has (to, "link-folder"))
    return;
  g_object_get (from, "link-folder", &folder, NULL);
  g_object_set (to, "link-folder", folder, NULL);
}
