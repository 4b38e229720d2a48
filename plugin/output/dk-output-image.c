#include "output/dk-output-image.h"

#include "call/dk-seen-layer.h"
#include "context/dk-items.h"
#include "jobs/dk-job-source.h"
#include "jobs/dk-jobs.h"
#include "jobs/dk-torn-look.h"
#include "output/dk-layer-change.h"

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
  if (call->output != DK_OUTPUT_FILTER && gimp_item_is_group (item)
      && context->edited_parts == NULL)
    return dk_refuse (error,
                      _ ("“%s” is a layer group. Select a layer in it, or choose another output."),
                      name);
  if ((call->job->alters_layer || context->edits_layer) && context->alpha_locked)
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

  return context->mask.buffer == NULL || context->mask_applies
         || dk_refuse (error,
                       _ ("“%s” has a disabled mask, which the edge would replace. Enable or "
                          "delete that mask first."),
                       name);
}

bool
dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error)
{
  bool writes = !dk_job_call_adds_layer (call) && !dk_job_call_gives_edge (call);

  if (call->updates && !dk_image_context_is_editing (context))
    return dk_refuse (error, _ ("The layer has no result of this job to replace. Choose another "
                                "output."));
  if (call->output == DK_OUTPUT_FILTER && !gegl_has_operation (call->job->filter->operation))
    return dk_refuse (error, _ ("Deckle’s GEGL module is not installed. Install it, or set the "
                                "output to the selected layer or a new one."));
  if (!writes && !call->job->alters_layer)
    return true;
  if (!dk_image_context_need_layer (context, error))
    return false;
  if (writes)
    return check_writable (call, context, error);
  if (call->output == DK_OUTPUT_MASK)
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
  if (!dk_rect_equal (bounds, context->layer_bounds)
      && dk_item_is_locked (GIMP_ITEM (context->layer), gimp_item_get_lock_position))
    return dk_refuse (error, _ ("The layer must change size, but its position and size are locked. "
                                "Unlock them, or set the output to a new layer."));
  return dk_output_check_size (bounds, 1, error);
}

static bool
reaches_past_layer (const DkJobRun *run)
{
  DkRect layer = dk_rect_scale (run->context->layer_bounds, run->request.scale);

  return !run->call->cuts_piece && !dk_rect_equal (dk_rect_union (layer, run->extent), layer);
}

bool
dk_output_filter_needs_room (const DkJobRun *run)
{
  return reaches_past_layer (run) && run->context->mask.buffer != NULL
         && !run->context->size_is_fixed;
}

typedef struct
{
  const DkSource *mask;
  bool shows;
} MaskProbe;

static void
probe_mask (DkVerb verb, const DkPoint *points, gpointer data)
{
  MaskProbe *probe = data;
  DkRect pixel = verb != DK_VERB_CLOSE
                   ? (DkRect) { (int) floor (points[0].x), (int) floor (points[0].y), 1, 1 }
                   : (DkRect) { 0 };
  guint8 value = 255;

  if (probe->shows || dk_rect_is_empty (pixel))
    return;
  if (dk_rect_overlaps (pixel, probe->mask->bounds))
    dk_source_read (probe->mask, pixel, 1, babl_format ("Y u8"), &value);
  probe->shows = value > 0;
}

static bool
mask_hides_outline (const DkJobRun *run)
{
  g_autoptr (DkPath) outlines =
    dk_effect_get_outlines (run->result.effect, run->request.cancellable, NULL);
  MaskProbe probe = { &run->context->mask };

  if (outlines != NULL)
    dk_path_foreach (outlines, probe_mask, &probe);
  return outlines != NULL && !probe.shows;
}

/* Whether an XCF file could hold the filter's region, and its net or other text. */
static bool
can_be_saved (const DkJobRun *run)
{
  g_autofree char *contours =
    run->result.region != NULL ? dk_region_to_text (run->result.region) : g_strdup ("");
  gsize longest = strlen (contours);

  for (guint i = 0; i < run->call->strings->len; i++)
    if (run->call->strings->pdata[i] != NULL)
      longest = MAX (longest, strlen (run->call->strings->pdata[i]));
  return longest < DK_MAX_FILTER_TEXT;
}

/* GIMP 3.0 exports a group without its mask if a member's filter has a box that reaches past it.
 * That box is what an effect estimates for an empty window. */
static bool
would_unmask_group (const DkJobRun *run)
{
  DkRect group = run->context->masked_group;
  DkRenderRequest areas_only = { .scale = 1, .window = &(DkRect) { 0 } };

  if (dk_rect_is_empty (group) || (run->context->mask.buffer != NULL && !run->call->cuts_piece))
    return false;

  DkEffectInputs inputs =
    dk_job_call_get_inputs (run->call, &areas_only, run->result.source->bounds);

  inputs.region = run->result.region;

  g_autoptr (DkEffect) effect =
    run->call->job->filter->prepare (run->call->settings, &inputs, NULL);

  return effect == NULL
         || !dk_rect_equal (dk_rect_union (group, dk_effect_get_extent (effect)), group);
}

bool
dk_output_check_filter (DkJobRun *run, GError **error)
{
  const DkImageContext *context = run->context;
  bool is_outline = run->call->job->filter == &dk_outline_filter;
  bool masked = context->mask.buffer != NULL;
  const char *clipping = NULL;

  if (dk_job_run_is_limited (run))
    return dk_refuse (error, _ ("A filter cannot be limited to the selection. Select none, or set "
                                "the output to the selected layer or a new one."));
  if (dk_job_call_moves_mask (run->call, context))
    return dk_refuse (error, _ ("A filter cannot move a layer’s mask. Set the output to the "
                                "selected layer or a new one."));
  if (would_unmask_group (run))
    return dk_refuse (error, _ ("The filter would reach past a group that has a mask, and GIMP "
                                "would then export the group without that mask. Set the output to "
                                "a new layer."));
  if (!can_be_saved (run))
    return dk_refuse (error, _ ("The outline or the net is too detailed for GIMP to save in a "
                                "filter. Set the output to a new layer."));
  if (is_outline && masked && mask_hides_outline (run))
    return dk_refuse (error, _ ("The layer’s mask would hide the outline. Set the output to the "
                                "selected layer or a new one, and the outline follows the mask."));

  if (reaches_past_layer (run) && context->position_locked)
    clipping = _ ("GIMP clips a filter to a layer whose position and size are locked. Unlock them, "
                  "or set the output to a new layer.");
  else if (reaches_past_layer (run) && masked && context->size_is_fixed)
    clipping = _ ("GIMP clips a filter to the layer’s mask, and this layer cannot grow. Remove the "
                  "mask, or set the output to a new layer.");

  /* A clipped tear or warp still shows, but an outline may not. */
  if (clipping != NULL && is_outline)
    return dk_refuse (error, "%s", clipping);
  if (clipping != NULL && run->result.warning == NULL)
    run->result.warning = g_strdup (clipping);
  return true;
}

void
dk_output_update_image (const DkJobRun *run)
{
  const DkImageContext *context = run->context;
  DkRect canvas = dk_image_context_to_image (context, run->result.canvas);

  if (run->call->job == &dk_tear_job && !run->call->updates)
    dk_torn_look_store_origin (context,
                               ((const DkTearSettings *) dk_job_call_get_settings (run->call))
                                 ->keep,
                               run->result.canvas);
  if (!dk_rect_equal (run->result.canvas, context->canvas))
    dk_canvas_resize (context->image, canvas);
}

void
dk_output_warn (const DkJobRun *run)
{
  if (run->result.warning != NULL)
    gimp_message (run->result.warning);
}
