#include "jobs/dk-job.h"

static const DkChoice outputs[] = {
  [DK_OUTPUT_NEW_LAYER] = { "new-layer", N_ ("New layer") },
  [DK_OUTPUT_LAYER] = { "layer", N_ ("Selected layer") },
  [DK_OUTPUT_FILTER] = { "filter", N_ ("Live filter") },
  [DK_OUTPUT_UPDATE] = { "update", N_ ("The earlier result") },
  [DK_OUTPUT_PATH] = { "path", N_ ("The edge as a path") },
  [DK_OUTPUT_SELECTION] = { "selection", N_ ("The edge as a selection") },
  [DK_OUTPUT_MASK] = { "mask", N_ ("The edge as a layer mask") },
  { 0 },
};

static const DkOption output_rows[] = {
  { "output", N_ ("Output"), N_ ("Where the result goes"), DK_ROW_CHOICE (outputs) },
};

DK_DEFINE_TABLE (dk_output_get_options, output_rows)

bool
dk_job_offers_choice (const DkJob *job, const DkOption *option, int choice)
{
  if (option != output_rows)
    return true;
  if (choice == DK_OUTPUT_FILTER)
    return job->filter != NULL;
  return choice < DK_OUTPUT_PATH || (job->edge_outputs & 1U << choice) != 0;
}

/* As with GIMP's own filters, a script that names no output changes the layer. */
int
dk_job_get_default_choice (const DkJob *job, const DkOption *option)
{
  return option == output_rows && job->alters_layer ? DK_OUTPUT_LAYER : (int) option->initial;
}

DkJobCall *
dk_job_call_new_default (const DkJob *job)
{
  DkJobCall *call = g_malloc0 (sizeof (DkJobCall) + job->settings_size);

  call->job = job;
  call->strings = g_ptr_array_new_with_free_func (g_free);
  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    if (iter.option == iter.table->rows)
      dk_options_set_defaults (iter.table, G_STRUCT_MEMBER_P (call, iter.section->offset));
  if (!job->makes_group)
    call->output_choice = (DkOutput) dk_job_get_default_choice (job, output_rows);
  return call;
}

void
dk_job_call_free (DkJobCall *call)
{
  g_clear_object (&call->file);
  g_clear_object (&call->link_folder);
  g_clear_pointer (&call->paths, g_ptr_array_unref);
  g_clear_pointer (&call->stops, g_array_unref);
  g_clear_pointer (&call->texture, dk_texture_unref);
  g_clear_pointer (&call->pattern, dk_texture_unref);
  g_free (call->font);
  g_ptr_array_unref (call->strings);
  g_free (call);
}

void
dk_job_call_scale (DkJobCall *call, double factor)
{
  if (factor == 1)
    return;

  for (DkOptionIter iter = { call->job }; dk_option_iter_next (&iter);)
    if (iter.table != dk_render_get_options ())
      dk_option_scale (iter.option, G_STRUCT_MEMBER_P (call, iter.section->offset), factor);
  if (call->job->scale_values != NULL)
    call->job->scale_values (call, factor);
}

int
dk_job_call_count_frames (const DkJobCall *call)
{
  return !call->updates && call->job->count_frames != NULL ? call->job->count_frames (call) : 1;
}

char *
dk_job_call_identify_file (const DkJobCall *call)
{
  g_autofree char *file = g_file_get_uri (call->file);
  g_autofree char *folder = call->link_folder != NULL ? g_file_get_uri (call->link_folder) : NULL;

  return g_strjoin (" ", file, folder, NULL);
}

const char *const *
dk_job_call_list_outside_links (const DkJobCall *call, DkImageContext *context)
{
  const char *const *links = call->file != NULL && call->job->list_outside_links != NULL
                               ? call->job->list_outside_links (call, context)
                               : NULL;

  return links != NULL && links[0] != NULL ? links : NULL;
}

DkEffectInputs
dk_job_call_get_inputs (const DkJobCall *call, const DkRenderRequest *request, DkRect bounds)
{
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);

  inputs.scale = request->scale;
  inputs.window = request->window;
  inputs.render = &call->render;
  inputs.cancellable = request->cancellable;
  inputs.texture = call->texture;
  if (call->stops != NULL)
    {
      inputs.stops = (const void *) call->stops->data;
      inputs.n_stops = (int) call->stops->len;
    }
  return inputs;
}

bool
dk_job_result_set_scene (DkJobResult *result,
                         DkScene *scene,
                         DkMatrix matrix,
                         DkRect bounds,
                         const DkJobCall *call,
                         const DkRenderRequest *request,
                         GError **error)
{
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, bounds);

  result->effect = dk_scene_prepare (scene, matrix, &inputs, error);
  return result->effect != NULL;
}

bool
dk_option_iter_next (DkOptionIter *iter)
{
  if (iter->section != NULL && ++iter->option < iter->table->rows + iter->table->n_rows)
    return true;

  iter->section = iter->section == NULL ? iter->job->sections : iter->section + 1;
  if (iter->section == iter->job->sections + DK_MAX_SECTIONS || iter->section->get_table == NULL)
    return false;
  iter->table = iter->section->get_table ();
  iter->option = iter->table->rows;
  return true;
}

static bool
is_also_used (const DkOptionIter *iter, const DkJobCall *call)
{
  return call->job->option_is_also_used != NULL
         && call->job->option_is_also_used (call, iter->option);
}

bool
dk_option_iter_is_used (const DkOptionIter *iter, const DkJobCall *call)
{
  if (g_str_equal (iter->option->name, "hide-source"))
    return dk_job_call_adds_layer (call);
  if (g_str_equal (iter->option->name, "fit-layer"))
    return call->output == DK_OUTPUT_NEW_LAYER && dk_job_call_count_frames (call) == 1;
  if (dk_job_call_gives_edge (call)
      && (g_str_has_prefix (iter->option->name, "shadow")
          || g_str_equal (iter->option->name, "grow-canvas")))
    return false;
  if (call->job->option_is_unused != NULL && call->job->option_is_unused (call, iter->option))
    return false;
  return is_also_used (iter, call)
         || dk_options_is_used (iter->table, iter->option,
                                G_STRUCT_MEMBER_P (call, iter->section->offset));
}

static bool
meets_choices (const DkOptionTable *table, const DkOption *option, const void *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS (option->when) && option->when[i].name != NULL; i++)
    {
      const DkOption *other = dk_options_find (table, option->when[i].name);

      if (!meets_choices (table, other, settings)
          || (other->kind == DK_OPTION_CHOICE
              && (option->when[i].values
                  & DK_WHEN_VALUE (G_STRUCT_MEMBER (int, settings, other->offset)))
                   == 0))
        return false;
    }
  return true;
}

bool
dk_option_iter_is_relevant (const DkOptionIter *iter, const DkJobCall *call)
{
  return (call->job->option_is_unused == NULL || !call->job->option_is_unused (call, iter->option))
         && (is_also_used (iter, call)
             || meets_choices (iter->table, iter->option,
                               G_STRUCT_MEMBER_P (call, iter->section->offset)));
}

bool
dk_option_iter_is_repeat (const DkOptionIter *iter)
{
  for (DkOptionIter other = { iter->job }; dk_option_iter_next (&other);)
    if (other.section < iter->section && g_str_equal (other.option->name, iter->option->name))
      return true;
  return false;
}
