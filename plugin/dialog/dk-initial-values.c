#include "dialog/dk-initial-values.h"

#include "common/dk-gegl.h"
#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "render/dk-look.h"
#include "result/dk-migrations.h"
#include "result/kept/dk-known-files.h"

static char *
name_parasite (const DkJob *job, const DkOptionIter *iter)
{
  if (iter->option->kind != DK_OPTION_PATH && iter->option->kind != DK_OPTION_LAYER)
    return NULL;
  return g_strconcat (job->procedure, "-", iter->option->name, NULL);
}

void
dk_initial_values_remember_items (const DkJob *job, GObject *config, GimpImage *image)
{
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      g_autofree char *name = name_parasite (job, &iter);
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
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      g_autofree char *name = name_parasite (job, &iter);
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

void
dk_initial_values_load (const DkJob *job, GObject *config, const DkImageContext *context)
{
  g_autofree char *text = dk_settings_read_last (config, context->image);

  if (text == NULL)
    dk_arguments_replace_omitted_colors (config, job->engine->sections);
  if (!dk_settings_are_present (config))
    dk_look_apply_first (job, dk_snapshot_get_preset_scale (&context->snapshot), config);
  if (!dk_settings_are_present (config) && text != NULL)
    dk_migrate_last_values (job, config, text);
  dk_known_files_reveal (config);
}

void
dk_initial_values_reset (const DkJob *job, GObject *config, const DkImageContext *context)
{
  g_object_freeze_notify (config);
  gimp_config_reset (GIMP_CONFIG (config));
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
  dk_look_apply_first (job, dk_snapshot_get_preset_scale (&context->snapshot), config);
  if (job->suit_image != NULL)
    job->suit_image (config, context);
  g_object_thaw_notify (config);
}

/* Whether a filter could do the job on this layer. */
static bool
suits_filter (const DkJobCall *call, const DkImageContext *context)
{
  bool is_piece = call->destination == DK_TO_PIECE_FILTER;
  bool uses_selection =
    is_piece || dk_job_call_get_region_origin (call) == DK_REGION_FROM_SELECTION;
  bool masked = context->snapshot.mask.buffer != NULL;

  return (context->snapshot.selection.buffer == NULL || uses_selection)
         && !(
           masked
           && (dk_job_moves_pixels (call->job) || call->job->engine->filter->mask_refusal != NULL))
         && (is_piece
             || !(context->snapshot.position_locked
                  || (masked && context->snapshot.size_is_fixed)));
}

const char *
dk_initial_values_suit_image (const DkJob *job, GObject *config, const DkImageContext *context)
{
  dk_initial_values_restore_items (job, config, context->image);
  if (job->suit_image != NULL)
    job->suit_image (config, context);

  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context->snapshot);
  bool lacks_module =
    job->engine->filter != NULL && !dk_gegl_has_operation (job->engine->filter->operation);

  if (call->output == DK_OUTPUT_UPDATE || dk_job_call_gives_edge (call)
      || (dk_job_call_is_filter (call) && (lacks_module || !suits_filter (call, context))))
    g_object_set (config, "output", "new-layer", NULL);
  return lacks_module ? _ ("This GIMP has not loaded Deckle’s filters. A new layer can be edited "
                           "later just as well, with Filters > Deckle > Edit.")
                      : NULL;
}
