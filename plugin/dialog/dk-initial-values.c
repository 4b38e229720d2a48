#include "dialog/dk-initial-values.h"

#include "call/dk-arguments.h"
#include "call/dk-call-config.h"
#include "call/dk-option-text.h"
#include "context/dk-items.h"
#include "dialog/dk-presets.h"
#include "jobs/dk-jobs.h"

static char *
name_parasite (const DkOptionIter *iter)
{
  if (iter->option->kind != DK_OPTION_PATH && iter->option->kind != DK_OPTION_LAYER)
    return NULL;
  return g_strconcat (iter->job->procedure, "-", iter->option->name, NULL);
}

void
dk_initial_values_remember_items (const DkJob *job, GObject *config, GimpImage *image)
{
  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      g_autofree char *name = name_parasite (&iter);
      g_autoptr (GimpItem) item = NULL;

      if (name == NULL)
        continue;
      g_object_get (config, iter.option->name, &item, NULL);

      g_autofree char *id = g_strdup_printf ("%d", gimp_item_get_id (item));
      GimpParasite *parasite = gimp_parasite_new (name, 0, (guint32) strlen (id), id);

      gimp_image_attach_parasite (image, parasite);
      gimp_parasite_free (parasite);
    }
}

void
dk_initial_values_restore_items (const DkJob *job, GObject *config, GimpImage *image)
{
  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      g_autofree char *name = name_parasite (&iter);
      g_autofree char *text =
        name != NULL ? dk_parasite_to_text (gimp_image_get_parasite (image, name)) : NULL;
      int id = text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : -1;
      g_autoptr (GimpItem) given = NULL;

      if (id <= 0 || !gimp_item_id_is_valid (id))
        continue;
      g_object_get (config, iter.option->name, &given, NULL);
      if (given == NULL
          && (iter.option->kind == DK_OPTION_PATH ? gimp_item_id_is_path (id)
                                                  : gimp_item_id_is_layer (id)))
        g_object_set (config, iter.option->name, gimp_item_get_by_id (id), NULL);
    }
}

static bool
has_default_look (const DkJobCall *call, const DkOptionIter *first)
{
  g_autoptr (DkJobCall) usual = dk_job_call_new_default (call->job);

  for (const DkOption *option = first->table->rows;
       option < first->table->rows + first->table->n_rows; option++)
    if (!option->apart_from_look
        && !dk_option_equal (option, G_STRUCT_MEMBER_P (call, first->section->offset),
                             G_STRUCT_MEMBER_P (usual, first->section->offset)))
      return false;
  return true;
}

/* Settings that an earlier release saved are left as they are. */
static void
start_from_preset (const DkJob *job, GObject *config, const DkImageContext *context)
{
  g_autoptr (DkJobCall) call = dk_job_call_read_config (job, config, babl_space ("sRGB"));

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    if (iter.option == iter.table->rows && iter.table->presets != NULL
        && iter.table != dk_render_get_options () && has_default_look (call, &iter))
      {
        dk_preset_apply (iter.table, job->first_preset, dk_image_context_get_preset_scale (context),
                         G_STRUCT_MEMBER_P (call, iter.section->offset));
        dk_job_call_write_config (call, iter.section, config, babl_space ("sRGB"));
      }
}

/* Done once, so that what the user then chooses is remembered. */
static void
prefer_better_values (const DkJob *job, GObject *config, const DkImageContext *context)
{
  static const char *const switches[] = { "fit-layer", "hide-source", "cut-to-selection",
                                          "clip-line", "all-layers" };
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, context);
  int version = 0;

  g_object_get (config, DK_DIALOG_VERSION, &version, NULL);
  if (version > 0)
    return;

  if (job == &dk_surface_job
      && gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "model")
           == DK_MODEL_CONVEX)
    g_object_set (config, "model", "mug", "azimuth", 20.0, "elevation", 18.0, NULL);
  if (job == &dk_surface_job
      && gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "shading")
           != DK_SURFACE_SHADING_TEXTURE)
    g_object_set (config, "mapping", "cylindrical", NULL);
  start_from_preset (job, config, context);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (dk_config_has (config, switches[i]))
      g_object_set (config, switches[i], TRUE, NULL);
  if (dk_config_has (config, "paper-kind")
      && gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "style")
           != DK_TEAR_STYLE_PAPER)
    g_object_set (config, "paper-kind", "photo", NULL);
  if (job->makes_group)
    g_object_set (config, "grow-canvas", TRUE, NULL);
  if (job->alters_layer && call->output == DK_OUTPUT_LAYER)
    g_object_set (config, "output", job->filter != NULL ? "filter" : "new-layer", NULL);
  g_object_set (config, DK_DIALOG_VERSION, 1, NULL);
}

/* Whether a filter could do the job on this layer. */
static bool
suits_filter (const DkJobCall *call, const DkImageContext *context)
{
  bool uses_selection = call->job->filter->get_region_origin (call->settings, &call->render)
                        == DK_REGION_FROM_SELECTION;
  bool masked = context->mask.buffer != NULL;

  return (context->selection.buffer == NULL || uses_selection)
         && !(masked && (call->job->moves_pixels || call->job->filter == &dk_outline_filter))
         && (call->cuts_piece || !(context->position_locked || (masked && context->size_is_fixed)));
}

const char *
dk_initial_values_set (const DkJob *job, GObject *config, const DkImageContext *context)
{
  prefer_better_values (job, config, context);
  dk_initial_values_restore_items (job, config, context->image);
  if (job->set_initial_values != NULL)
    job->set_initial_values (config, context);

  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, context);
  bool lacks_module = job->filter != NULL && !gegl_has_operation (job->filter->operation);

  if (call->updates
      || (call->output == DK_OUTPUT_FILTER && (lacks_module || !suits_filter (call, context))))
    g_object_set (config, "output", "new-layer", NULL);
  return lacks_module ? _ ("This GIMP has not loaded Deckle’s filters. A new layer can be edited "
                           "later just as well, with Filters > Deckle > Edit.")
                      : NULL;
}
