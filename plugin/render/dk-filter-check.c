#include "render/dk-filter-check.h"

#include "common/dk-refusal.h"

static bool
reaches_past_layer (const DkJobRun *run)
{
  DkRect layer = dk_rect_scale (run->snapshot->layer_bounds, run->request.scale);

  return run->call->destination != DK_TO_PIECE_FILTER
         && !dk_rect_equal (dk_rect_union (layer, run->extent), layer);
}

bool
dk_job_run_filter_needs_room (const DkJobRun *run)
{
  return reaches_past_layer (run) && run->snapshot->mask.buffer != NULL
         && !run->snapshot->size_is_fixed;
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
  MaskProbe probe = { &run->snapshot->mask };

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

  for (DkOptionIter iter = dk_job_iterate (run->call->job); dk_option_iter_next (&iter);)
    {
      g_autofree char *text = NULL;

      if (iter.option->text != NULL)
        g_object_get (run->call->arguments, iter.option->name, &text, NULL);
      longest = MAX (longest, text != NULL ? strlen (text) : 0);
    }
  return longest < DK_MAX_FILTER_TEXT;
}

/* GIMP 3.0 exports a group without its mask if a member's filter has a box that reaches past it.
 * That box is what an effect estimates for an empty window. */
static bool
would_unmask_group (const DkJobRun *run)
{
  DkRect group = run->snapshot->masked_group;

  if (dk_rect_is_empty (group)
      || (run->snapshot->mask.buffer != NULL && run->call->destination != DK_TO_PIECE_FILTER))
    return false;

  DkEffectInputs inputs = dk_job_run_get_inputs (run, run->result.input.source->bounds);

  inputs.scale = 1;
  inputs.window = &(DkRect) { 0 };
  inputs.region = run->result.region;

  g_autoptr (DkEffect) effect =
    run->call->job->engine->filter->prepare (run->call->settings, &inputs, NULL);

  return effect == NULL
         || !dk_rect_equal (dk_rect_union (group, dk_effect_get_extent (effect)), group);
}

bool
dk_job_run_check_filter (DkJobRun *run, GError **error)
{
  const DkSnapshot *snapshot = run->snapshot;
  const char *mask_refusal = run->call->job->engine->filter->mask_refusal;
  bool masked = snapshot->mask.buffer != NULL;
  const char *clipping = NULL;

  if (dk_job_run_is_limited (run))
    return dk_refuse (error, _ ("A filter cannot be limited to the selection. Select none, or set "
                                "the output to the selected layer or a new one."));
  if (dk_job_call_moves_mask (run->call, snapshot))
    return dk_refuse (error, _ ("A filter cannot move a layer’s mask. Set the output to the "
                                "selected layer or a new one."));
  if (would_unmask_group (run))
    return dk_refuse (error, _ ("The filter would reach past a group that has a mask, and GIMP "
                                "would then export the group without that mask. Set the output to "
                                "a new layer."));
  if (!can_be_saved (run))
    return dk_refuse (error, _ ("The outline or the net is too detailed for GIMP to save in a "
                                "filter. Set the output to a new layer."));
  if (mask_refusal != NULL && masked && mask_hides_outline (run))
    return dk_refuse (error, "%s", _ (mask_refusal));

  if (reaches_past_layer (run) && snapshot->position_locked)
    clipping = _ ("GIMP clips a filter to a layer whose position and size are locked. Unlock them, "
                  "or set the output to a new layer.");
  else if (reaches_past_layer (run) && masked && snapshot->size_is_fixed)
    clipping = _ ("GIMP clips a filter to the layer’s mask, and this layer cannot grow. Remove the "
                  "mask, or set the output to a new layer.");

  if (clipping != NULL && mask_refusal != NULL)
    return dk_refuse (error, "%s", clipping);
  if (clipping != NULL && run->result.warning == NULL)
    run->result.warning = g_strdup (clipping);
  return true;
}
