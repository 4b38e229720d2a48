#include "image/dk-call-objects.h"

#include "common/dk-refusal.h"
#include "image/dk-resources.h"
#include "image/dk-seen-layer.h"
#include "image/dk-underlay.h"
#include "options/dk-arguments.h"

bool
dk_file_is_named (GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  return uri != NULL && *uri != '\0';
}

static bool
take_file (DkJobCall *call, GFile *file, GError **error)
{
  if (!dk_file_is_named (file))
    return dk_refuse (error, _ ("Choose a file to draw."));

  call->file = g_object_ref (file);
  return true;
}

static bool
has_usual_paths (const DkJob *job, const DkImageContext *context)
{
  return context->kept_paths != NULL ? context->kept_paths->len > 0
                                     : job->takes_selected_paths (context);
}

static bool
fetch_paths (DkJobCall *call,
             const DkOption *option,
             GimpPath *chosen,
             GObject *config,
             DkImageContext *context,
             GError **error)
{
  const DkEdit *edit = &context->snapshot.edit;
  bool (*has_own_curves) (const DkJobCall *) = call->job->engine->has_own_curves;

  if (chosen == NULL && call->paths == NULL && has_own_curves != NULL && has_own_curves (call))
    return true;
  if (chosen == NULL && edit->region_origin == DK_REGION_FROM_PATH && edit->region != NULL)
    return true;
  if (chosen == NULL && option->optional && !has_usual_paths (call->job, context))
    return true;
  g_clear_pointer (&call->paths, g_ptr_array_unref);
  if (option->role == DK_ROLE_SECOND_PATH)
    call->paths = dk_resources_read_pair (context, config);
  else
    call->paths = dk_resources_get_paths (context, chosen, error);
  return call->paths != NULL;
}

static bool
fetch_layer (DkJobCall *call,
             const DkOption *option,
             GimpDrawable *layer,
             DkImageContext *context,
             GError **error)
{
  if (layer == NULL)
    return option->optional
           || dk_refuse (error, _ ("No layer is chosen. Pick one beside “%s”."), _ (option->label));
  if (option->role == DK_ROLE_OUTLINE)
    return true;
  if (option->role == DK_ROLE_SURROUNDINGS)
    {
      call->surroundings = dk_seen_layer_get_surroundings (context, layer, error);
      return call->surroundings != NULL;
    }
  g_clear_pointer (&call->texture, dk_texture_unref);
  call->texture = dk_seen_layer_get_texture (context, layer, error);
  return call->texture != NULL;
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
      if (dk_file_is_named (G_FILE (object)))
        call->link_folder = G_FILE (g_steal_pointer (&object));
      return true;
    case DK_OPTION_PATH:
      return fetch_paths (call, option, GIMP_PATH (object), config, context, error);
    case DK_OPTION_GRADIENT:
      call->stops = dk_resources_get_stops (context, GIMP_GRADIENT (object));
      return true;
    case DK_OPTION_PATTERN:
      if (dk_job_call_is_filter (call) && !dk_resources_pattern_fits_filter (GIMP_PATTERN (object)))
        return dk_refuse (error, _ ("The pattern is too large for GIMP to save in a filter. Set "
                                    "the output to a new layer."));
      call->pattern = dk_resources_get_pattern (context, GIMP_PATTERN (object), error);
      if (call->pattern != NULL && call->texture == NULL)
        call->texture = dk_texture_ref (call->pattern);
      return call->pattern != NULL;
    case DK_OPTION_FONT:
      call->font = dk_resources_describe_font (GIMP_FONT (object), error);
      return call->font != NULL;
    default:
      return fetch_layer (call, option, GIMP_DRAWABLE (object), context, error);
    }
}

bool
dk_job_call_fetch_objects (DkJobCall *call,
                           GObject *config,
                           DkImageContext *context,
                           GError **error)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    if (!dk_option_has_member (iter.option) && dk_job_call_uses (call, iter.option)
        && !fetch_object (call, iter.option, config, context, error))
      return false;
  if (call->job->engine->finds_fonts)
    dk_resources_load_font_folders ();
  if (dk_job_reads_source (call->job) && !dk_job_call_filters_in_place (call))
    dk_seen_layer_load (context);
  dk_underlay_fetch (context, call);
  if (dk_job_call_gives_edge (call) && call->job->engine->filter != NULL
      && dk_job_call_get_region_origin (call) == DK_REGION_FROM_ALPHA)
    call->paths = dk_resources_get_text_paths (context);
  if (call->job->engine->keep_objects != NULL && dk_job_call_is_filter (call))
    call->job->engine->keep_objects (call, &context->snapshot);
  return call->job->fetch == NULL || call->job->fetch (call, config, context, error);
}

void
dk_config_copy_link_folder (GObject *from, GObject *to)
{
  g_autoptr (GFile) folder = NULL;

  if (from == NULL || !dk_arguments_has (from, "link-folder")
      || !dk_arguments_has (to, "link-folder"))
    return;
  g_object_get (from, "link-folder", &folder, NULL);
  g_object_set (to, "link-folder", folder, NULL);
}

GObject *
dk_config_new (const DkJob *job)
{
  GimpPlugIn *plug_in = gimp_get_plug_in ();
  g_autoptr (GimpProcedure) procedure =
    GIMP_PLUG_IN_GET_CLASS (plug_in)->create_procedure (plug_in, job->procedure);

  return G_OBJECT (gimp_procedure_create_config (procedure));
}
