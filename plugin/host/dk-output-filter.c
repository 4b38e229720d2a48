/* The result as a filter on the selected layer. */
#include "host/dk-output.h"

#include "contour/dk-region-private.h"

static bool
check_filter (const DkProof *proof, GError **error)
{
  const DkJob *job = proof->order->job;

  if (!gegl_has_operation (job->recipe->operation))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("Deckle’s GEGL module is not installed. Install it, or set the output to "
                       "the selected layer or a new one."));
  if (dk_proof_is_limited (proof))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("A filter cannot be limited to the selection. Select none, or set the "
                       "output to the selected layer or a new one."));
  if (job->moves_mask && gimp_layer_get_mask (proof->stage->layer) != NULL)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("A filter cannot move a layer’s mask. Set the output to the selected layer "
                       "or a new one."));
  return true;
}

/* A colour is taken from the order, where an omitted one has its default. */
static void
copy_option (const DkOptionWalk *walk, const DkProof *proof, GObject *config, GObject *properties)
{
  const char *name = walk->option->name;
  g_auto (GValue) value = G_VALUE_INIT;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (properties), name) == NULL)
    return;

  g_object_get_property (config, name, &value);
  if (walk->option->kind == DK_OPTION_COLOR)
    {
      g_value_take_object (&value, gegl_color_new (NULL));
      gegl_color_set_pixel (g_value_get_object (&value),
                            babl_format_with_space ("R~G~B~A float", proof->stage->space),
                            G_STRUCT_MEMBER_P (proof->order,
                                               walk->section->offset + walk->option->offset));
    }
  g_object_set_property (properties, name, &value);
}

static GimpDrawableFilter *
new_filter (const DkProof *proof, GObject *config)
{
  const DkJob *job = proof->order->job;
  const DkStage *stage = proof->stage;
  GimpDrawableFilter *filter =
    gimp_drawable_filter_new (GIMP_DRAWABLE (stage->layer), job->recipe->operation, _ (job->title));
  GObject *properties = G_OBJECT (gimp_drawable_filter_get_config (filter));
  g_autofree char *contours =
    proof->artwork.region != NULL ? dk_region_to_text (proof->artwork.region) : NULL;

  for (DkOptionWalk walk = { job }; dk_option_walk_next (&walk);)
    copy_option (&walk, proof, config, properties);
  g_object_set (properties, "origin-x", stage->pixels.bounds.x, "origin-y", stage->pixels.bounds.y,
                NULL);
  if (contours != NULL)
    g_object_set (properties, "contours", contours, NULL);
  return filter;
}

GimpLayer *
dk_output_attach_filter (const DkOrder *order, GObject *config, DkStage *stage, GError **error)
{
  g_auto (DkProof) proof = { order, stage, { .scale = 1 } };

  /* A filter has no way to report a fault, so the job is tried here first. */
  if (!dk_proof_prepare (&proof, NULL, error) || !check_filter (&proof, error))
    return NULL;

  gimp_image_undo_group_start (stage->image);

  /* GIMP would clip the filter to the selection for good. */
  GimpChannel *selection =
    stage->selection.buffer != NULL ? gimp_selection_save (stage->image) : NULL;

  if (selection != NULL)
    gimp_selection_none (stage->image);
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (stage->layer)))
    gimp_layer_add_alpha (stage->layer);
  gimp_drawable_append_filter (GIMP_DRAWABLE (stage->layer), new_filter (&proof, config));
  if (selection != NULL)
    {
      gimp_image_select_item (stage->image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (selection));
      gimp_image_remove_channel (stage->image, selection);
      gimp_image_set_selected_layers (stage->image, (const GimpLayer *[]) { stage->layer, NULL });
    }

  dk_output_finish (&proof);
  return stage->layer;
}
