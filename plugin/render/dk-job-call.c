#include "render/dk-job-call.h"

#include "options/dk-arguments.h"

static DkValueReader
get_reader (DkJobCall *call, const Babl *space)
{
  return (DkValueReader) { space, .rounds_doubles = call->job->engine->filter != NULL,
                           .owned = &call->owned };
}

static void
read_settings (DkJobCall *call, const Babl *space)
{
  DkValueReader reader = get_reader (call, space);

  dk_arguments_read (call->arguments, call->job->engine->sections, call, &reader);
}

static DkJobCall *
new_call (const DkJob *job, GObject *arguments, const Babl *space)
{
  DkJobCall *call = g_malloc0 (sizeof (DkJobCall) + job->engine->settings_size);

  call->job = job;
  call->arguments = dk_job_new_arguments (job);
  dk_arguments_copy (arguments, call->arguments, job->engine->sections);
  read_settings (call, space);
  return call;
}

DkJobCall *
dk_job_call_read (const DkJob *job, GObject *arguments)
{
  return new_call (job, arguments, babl_space ("sRGB"));
}

/* An update with nothing to replace is refused before it gets anywhere. */
static DkDestination
find_destination (const DkJobCall *call, const DkEdit *edit)
{
  static const DkDestination destinations[] = {
    [DK_OUTPUT_NEW_LAYER] = DK_TO_NEW_LAYER, [DK_OUTPUT_LAYER] = DK_TO_SELECTED_LAYER,
    [DK_OUTPUT_FILTER] = DK_TO_NEW_FILTER,   [DK_OUTPUT_UPDATE] = DK_TO_NEW_LAYER,
    [DK_OUTPUT_PATH] = DK_TO_PATH,           [DK_OUTPUT_SELECTION] = DK_TO_SELECTION,
    [DK_OUTPUT_MASK] = DK_TO_MASK,
  };

  if (edit->filter != DK_NO_FILTER)
    return DK_TO_EDITED_FILTER;
  if (edit->is_layer)
    return edit->parts != NULL ? DK_TO_EDITED_GROUP : DK_TO_EDITED_LAYER;
  if (dk_job_makes_pieces (call->job))
    return DK_TO_NEW_GROUP;
  return dk_job_call_count_frames (call) > 1 ? DK_TO_NEW_LAYER : destinations[call->output];
}

static bool
replaces_source (const DkJobCall *call, const DkEdit *edit)
{
  if (dk_job_call_edits (call))
    return edit->replaces_source;
  return call->destination == DK_TO_SELECTED_LAYER || call->destination == DK_TO_NEW_GROUP
         || (call->hide_source && dk_job_call_adds_layer (call));
}

DkJobCall *
dk_job_call_new (const DkJob *job, GObject *arguments, const DkSnapshot *snapshot)
{
  DkJobCall *call = new_call (job, arguments, snapshot->space);
  DkValueReader reader = get_reader (call, snapshot->space);

  call->destination = find_destination (call, &snapshot->edit);
  if (job->engine->resolve != NULL)
    {
      job->engine->resolve (call, snapshot);
      read_settings (call, snapshot->space);
    }
  call->replaces_source = replaces_source (call, &snapshot->edit);
  for (DkOptionIter iter = dk_job_iterate (job);
       call->fault == NULL && dk_option_iter_next (&iter);)
    if (iter.option->syntax != NULL && dk_job_call_uses (call, iter.option))
      dk_arguments_check_text (call->arguments, &iter, call, &reader, &call->fault);
  return call;
}

void
dk_job_call_free (DkJobCall *call)
{
  g_object_unref (call->arguments);
  g_clear_error (&call->fault);
  g_clear_object (&call->file);
  g_clear_object (&call->link_folder);
  g_clear_pointer (&call->paths, g_ptr_array_unref);
  g_clear_pointer (&call->source_paths, g_ptr_array_unref);
  g_clear_pointer (&call->stops, g_array_unref);
  g_clear_pointer (&call->texture, dk_texture_unref);
  g_clear_pointer (&call->pattern, dk_texture_unref);
  g_clear_pointer (&call->surroundings, dk_texture_unref);
  g_free (call->font);
  g_datalist_clear (&call->owned);
  g_free (call);
}

int
dk_job_call_count_frames (const DkJobCall *call)
{
  const DkJobEngine *engine = call->job->engine;

  return engine->count_frames != NULL && !dk_job_call_edits (call)
           ? MAX (engine->count_frames (call), 1)
           : 1;
}

/* Whether the choices that @option depends on, through any chain, have values that suit it. */
static bool
meets_choices (const DkOptionTable *table, const DkOption *option, const void *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS (option->when) && option->when[i].name != NULL; i++)
    {
      const DkOption *other = dk_options_find (table, option->when[i].name);

      if (!meets_choices (table, other, settings))
        return false;
      if (other->kind == DK_OPTION_CHOICE
          && (option->when[i].values
              & DK_WHEN_VALUE (G_STRUCT_MEMBER (int, settings, other->offset)))
               == 0)
        return false;
    }
  return true;
}

/* An option that several tables have is in use if any of them uses it. */
static DkOptionUse
get_use_by_tables (const DkJobCall *call, const char *name)
{
  DkOptionUse use = DK_OPTION_IRRELEVANT;

  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_find (&iter, name);)
    {
      const void *settings = dk_option_iter_get_settings (&iter, call);

      if (dk_options_is_used (iter.table, iter.option, settings))
        return DK_OPTION_IN_USE;
      if (meets_choices (iter.table, iter.option, settings))
        use = DK_OPTION_SWITCHED_OFF;
    }
  return use;
}

/* For the options that several jobs have. */
static bool
suits_destination (const DkJobCall *call, const char *name)
{
  bool is_one_picture = dk_job_call_count_frames (call) == 1;

  if (g_str_equal (name, "hide-source"))
    return dk_job_call_adds_layer (call);
  if (g_str_equal (name, "fit-layer"))
    return dk_job_call_fills_own_layer (call) && is_one_picture;
  if (g_str_equal (name, "grow-canvas"))
    return !dk_job_call_gives_edge (call) && is_one_picture;
  return !(dk_job_call_gives_edge (call) && g_str_has_prefix (name, "shadow"));
}

DkOptionUse
dk_job_call_get_option_use (const DkJobCall *call, const char *name)
{
  DkOptionUse use = get_use_by_tables (call, name);

  if (call->job->engine->get_option_use != NULL)
    use = call->job->engine->get_option_use (call, name, use);
  return use == DK_OPTION_IN_USE && !suits_destination (call, name) ? DK_OPTION_SWITCHED_OFF : use;
}
