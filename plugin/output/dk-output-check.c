#include "output/dk-output-check.h"

#include "common/dk-gegl.h"
#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "result/dk-graph.h"

static bool
check_writable (const DkJobCall *call, const DkImageContext *context, GError **error)
{
  GimpItem *item = GIMP_ITEM (context->layer);
  g_autofree char *name = gimp_item_get_name (item);

  if (dk_item_is_locked (item, gimp_item_get_lock_content))
    return dk_refuse (error,
                      _ ("The pixels of “%s” are locked. Unlock them, or set the output to a new "
                         "layer."),
                      name);
  if (!dk_job_call_is_filter (call) && gimp_item_is_group (item)
      && context->snapshot.edit.parts == NULL)
    return dk_refuse (error,
                      _ ("“%s” is a layer group. Select a layer in it, or choose another output."),
                      name);
  if ((dk_job_reads_source (call->job) || context->snapshot.edit.is_layer)
      && context->snapshot.alpha_locked)
    return dk_refuse (error,
                      _ ("The alpha channel of “%s” is locked. Unlock it, or set the output to a "
                         "new layer."),
                      name);
  return true;
}

/* The edge is added to a mask that is in use. */
static bool
check_mask (const DkImageContext *context, GError **error)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (context->layer));

  return context->snapshot.mask.buffer == NULL || context->snapshot.mask_applies
         || dk_refuse (error,
                       _ ("“%s” has a disabled mask, which the edge would replace. Enable or "
                          "delete that mask first."),
                       name);
}

/* A group is let through, since a new result may have been put into the one that it shows. */
bool
dk_output_check_layers (const DkJobCall *call,
                        GObject *config,
                        const DkImageContext *context,
                        GError **error)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      g_autoptr (GimpItem) item = NULL;

      if (call->destination == DK_TO_EDITED_LAYER && iter.option->kind == DK_OPTION_LAYER
          && dk_job_call_uses (call, iter.option))
        g_object_get (config, iter.option->name, &item, NULL);
      if (!GIMP_IS_LAYER (item) || gimp_item_is_group (item))
        continue;

      g_autoptr (GPtrArray) chain = dk_graph_list_chain (GIMP_LAYER (item));

      if (g_ptr_array_find (chain, context->layer, NULL))
        return dk_refuse (error, _ ("A result cannot be made from itself. Choose another layer."));
    }
  return true;
}

bool
dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error)
{
  bool writes = !dk_job_call_adds_layer (call) && !dk_job_call_gives_edge (call);

  if (call->output == DK_OUTPUT_UPDATE && !dk_job_call_edits (call))
    return dk_refuse (error, _ ("The layer has no result of this job to replace. Choose another "
                                "output."));
  if (dk_job_call_is_filter (call) && !dk_gegl_has_operation (call->job->engine->filter->operation))
    return dk_refuse (error, _ ("Deckle’s GEGL module is not installed. Install it, or set the "
                                "output to the selected layer or a new one."));
  if (!writes && !dk_job_reads_source (call->job))
    return true;
  if (!dk_image_context_need_layer (context, error))
    return false;
  if (writes)
    return check_writable (call, context, error);
  if (call->destination == DK_TO_MASK)
    return check_mask (context, error);
  return dk_job_call_gives_edge (call) || dk_seen_layer_check (context, error);
}

bool
dk_output_check_size (DkRect bounds, int count, GError **error)
{
  if (dk_rect_is_empty (bounds))
    return dk_refuse (error, _ ("The result would have no pixels."));
  if (MAX (bounds.width, bounds.height) > GIMP_MAX_IMAGE_SIZE
      || (gint64) bounds.width * bounds.height * count > (gint64) DK_MAX_MEGAPIXELS * 1000000)
    return dk_refuse (error,
                      _ ("The result would be %d × %d pixels. The limit is %d on a side, and %d "
                         "megapixels over all frames."),
                      bounds.width, bounds.height, GIMP_MAX_IMAGE_SIZE, DK_MAX_MEGAPIXELS);
  return true;
}

bool
dk_output_check_bounds (const DkImageContext *context, DkRect bounds, GError **error)
{
  if (!dk_rect_equal (bounds, context->snapshot.layer_bounds)
      && dk_item_is_locked (GIMP_ITEM (context->layer), gimp_item_get_lock_position))
    return dk_refuse (error, _ ("The layer must change size, but its position and size are locked. "
                                "Unlock them, or set the output to a new layer."));
  return dk_output_check_size (bounds, 1, error);
}
