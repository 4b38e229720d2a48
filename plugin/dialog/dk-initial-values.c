#include "dialog/dk-initial-values.h"

#include "call/dk-arguments.h"
#include "call/dk-call-config.h"
#include "call/dk-option-text.h"
#include "context/dk-items.h"
#include "dialog/dk-presets.h"
#include "record/dk-migrations.h"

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

/* The defaults, with the job's first preset and an output that can be edited. */
static DkJobCall *
new_first_call (const DkJob *job, const DkImageContext *context)
{
  DkJobCall *call = dk_job_call_new_default (job);
  g_auto (GStrv) words = g_strsplit (job->first_values != NULL ? job->first_values : "", " ", -1);

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      void *settings = G_STRUCT_MEMBER_P (call, iter.section->offset);

      if (iter.option != iter.table->rows)
        continue;
      if (iter.table->presets != NULL && iter.table != dk_render_get_options ())
        dk_preset_apply (iter.table, job->first_preset, dk_image_context_get_preset_scale (context),
                         settings);

      /* Each word belongs to one table, and the others refuse it. */
      for (char **word = words; *word != NULL; word++)
        dk_options_parse (iter.table, *word, settings, NULL);
    }
  call->output_choice = DK_OUTPUT_NEW_LAYER;
  return call;
}

/* Values that differ from the defaults stay, since a script that opens the dialog passed them. */
static void
set_first_values (const DkJob *job, GObject *config, const DkImageContext *context)
{
  g_autoptr (DkJobCall) usual = dk_job_call_new_default (job);
  g_autoptr (DkJobCall) first = new_first_call (job, context);
  g_autoptr (DkJobCall) given = dk_job_call_read_config (job, config, babl_space ("sRGB"));

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    {
      gsize offset = iter.section->offset;

      if (!dk_option_equal (iter.option, G_STRUCT_MEMBER_P (given, offset),
                            G_STRUCT_MEMBER_P (usual, offset)))
        dk_option_copy (iter.option, G_STRUCT_MEMBER_P (given, offset),
                        G_STRUCT_MEMBER_P (first, offset));
    }
  dk_job_call_write_config (first, NULL, config, babl_space ("sRGB"));
}

void
dk_initial_values_load (const DkJob *job, GObject *config, const DkImageContext *context)
{
  g_autofree char *text = dk_settings_read_last (config, context->image);

  if (text == NULL)
    dk_config_replace_omitted_colors (job, config);
  if (!dk_settings_are_present (config))
    set_first_values (job, config, context);
  if (!dk_settings_are_present (config) && text != NULL)
    dk_migrate_last_values (job, config, text);
}

void
dk_initial_values_follow_buttons (const DkJob *job, GObject *config, const DkImageContext *context)
{
  int format = 0;

  g_object_get (config, DK_SETTINGS_FORMAT, &format, NULL);
  if (format == DK_SETTINGS_FORMER)
    dk_migrate_saved_settings (job, config, context->image);
  if (format != DK_SETTINGS_UNMARKED)
    return;

  g_object_freeze_notify (config);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
  set_first_values (job, config, context);
  if (job->set_initial_values != NULL)
    job->set_initial_values (config, context);
  g_object_thaw_notify (config);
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
dk_initial_values_suit_image (const DkJob *job, GObject *config, const DkImageContext *context)
{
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
