#include "output/dk-output-filter.h"

#include "output/dk-output-image.h"

static bool
check_filter (const DkJobRun *run, GError **error)
{
  const DkJob *job = run->call->job;

  if (!gegl_has_operation (job->filter->operation))
    return dk_refuse (error, _ ("Deckle’s GEGL module is not installed. Install it, or set the "
                                "output to "
                                "the selected layer or a new one."));
  if (dk_job_run_is_limited (run))
    return dk_refuse (error, _ ("A filter cannot be limited to the selection. Select none, or set "
                                "the "
                                "output to the selected layer or a new one."));
  if (job->moves_pixels && gimp_layer_get_mask (run->context->layer) != NULL)
    return dk_refuse (error, _ ("A filter cannot move a layer’s mask. Set the output to the "
                                "selected layer "
                                "or a new one."));
  return true;
}

/* A colour is taken from the call, where an omitted one has its default. */
static void
copy_option (const DkOptionIter *iter, const DkJobRun *run, GObject *config, GObject *properties)
{
  const char *name = iter->option->name;
  g_auto (GValue) value = G_VALUE_INIT;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (properties), name) == NULL)
    return;

  g_object_get_property (config, name, &value);
  if (iter->option->kind == DK_OPTION_COLOR)
    {
      g_value_take_object (&value, gegl_color_new (NULL));
      gegl_color_set_pixel (g_value_get_object (&value),
                            babl_format_with_space ("R~G~B~A float", run->context->space),
                            G_STRUCT_MEMBER_P (run->call,
                                               iter->section->offset + iter->option->offset));
    }
  g_object_set_property (properties, name, &value);
}

static GimpDrawableFilter *
new_filter (const DkJobRun *run, GObject *config)
{
  const DkJob *job = run->call->job;
  const DkImageContext *context = run->context;
  GimpDrawableFilter *filter = gimp_drawable_filter_new (GIMP_DRAWABLE (context->layer),
                                                         job->filter->operation, _ (job->title));
  GObject *properties = G_OBJECT (gimp_drawable_filter_get_config (filter));
  g_autofree char *contours =
    run->result.region != NULL ? dk_region_to_text (run->result.region) : NULL;

  for (DkOptionIter iter = { job }; dk_option_iter_next (&iter);)
    copy_option (&iter, run, config, properties);
  g_object_set (properties, "origin-x", context->pixels.bounds.x, "origin-y",
                context->pixels.bounds.y, NULL);
  if (contours != NULL)
    g_object_set (properties, "contours", contours, NULL);
  return filter;
}

GimpLayer *
dk_output_attach_filter (const DkJobCall *call,
                         GObject *config,
                         DkImageContext *context,
                         GError **error)
{
  g_auto (DkJobRun) run = { call, context, { .scale = 1 } };

  /* A filter has no way to report a fault, so the job is tried here first. */
  if (!dk_job_run_prepare (&run, error) || !check_filter (&run, error))
    return NULL;

  gimp_image_undo_group_start (context->image);

  /* GIMP would clip the filter to the selection for good. */
  GimpChannel *selection =
    context->selection.buffer != NULL ? gimp_selection_save (context->image) : NULL;

  if (selection != NULL)
    gimp_selection_none (context->image);
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (context->layer)))
    gimp_layer_add_alpha (context->layer);
  gimp_drawable_append_filter (GIMP_DRAWABLE (context->layer), new_filter (&run, config));
  if (selection != NULL)
    {
      gimp_image_select_item (context->image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (selection));
      gimp_image_remove_channel (context->image, selection);
      gimp_image_set_selected_layers (context->image,
                                      (const GimpLayer *[]) { context->layer, NULL });
    }

  dk_output_finish (&run);
  return context->layer;
}
