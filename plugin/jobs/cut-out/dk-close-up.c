#include "jobs/cut-out/dk-close-up.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-relocation.h"
#include "jobs/cut-out/dk-band-plan.h"
#include "options/dk-arguments.h"
#include "output/dk-delivery.h"
#include "output/text/dk-hidden-words.h"
#include "result/dk-record-place.h"
#include "result/dk-sources.h"
#include "result/kept/dk-kept.h"

/* A buffer for a mask at @bounds, which has @values where those reach and hides nothing beyond. */
static GeglBuffer *
place_mask (const DkSource *values, DkRect bounds)
{
  GeglBuffer *mask = gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                                      gegl_buffer_get_format (values->buffer));

  gegl_buffer_set_color_from_pixel (mask, gegl_buffer_get_extent (mask), &(float) { 1 },
                                    babl_format ("Y float"));
  dk_source_copy (values, &(DkSource) { mask, bounds, bounds.x, bounds.y },
                  dk_rect_intersect (values->bounds, bounds));
  return mask;
}

static GeglBuffer *
move_own_mask (const DkDelivery *delivery, DkRect bounds)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  GimpLayerMask *own = gimp_layer_get_mask (context->layer);
  DkClosing closing = { context->snapshot.edit.closed_band, run->result.closed_band, true, true };

  if (own == NULL)
    return NULL;

  g_auto (DkSource) mask = dk_image_context_read (context, GIMP_DRAWABLE (own));
  g_auto (DkSource) closed = dk_band_close_source (&mask, &closing, DK_BAND_GAP_FILLED);

  return place_mask (&closed, bounds);
}

static DkSource
read_group_mask (const DkRelocation *relocation, const Babl *space)
{
  GimpLayerMask *mask = gimp_layer_get_mask (relocation->layer);

  if (mask == NULL || relocation->n_runs == 0 || dk_relocation_is_still (relocation)
      || dk_item_is_locked (GIMP_ITEM (relocation->layer), gimp_item_get_lock_content))
    return (DkSource) { 0 };

  g_auto (DkSource) values = dk_drawable_read (GIMP_DRAWABLE (mask), space);

  return dk_band_copy_runs (&values, relocation->runs, relocation->n_runs, DK_BAND_GAP_FILLED,
                            relocation->bounds);
}

static void
write_group_mask (GimpLayer *group, const DkSource *values)
{
  g_autoptr (GeglBuffer) mask = place_mask (values, dk_drawable_get_bounds (GIMP_DRAWABLE (group)));

  dk_drawable_replace_pixels (GIMP_DRAWABLE (gimp_layer_get_mask (group)), mask);
}

/* GIMP crops a group's mask as its members shrink, so all such masks are read first.  Only the
 * @remaining layers are still in the image. */
static void
relocate_layers (const DkDelivery *delivery, const DkBandPlan *plan, GPtrArray *remaining)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  const DkRelocation *relocations = (const void *) plan->base.relocations->data;
  guint count = plan->base.relocations->len;
  g_autofree DkSource *masks = g_new0 (DkSource, count);
  GimpLayer *redrawn = dk_job_call_adds_layer (run->call) ? NULL : context->layer;

  for (guint i = 0; i < count; i++)
    if (g_ptr_array_find (remaining, relocations[i].layer, NULL)
        && gimp_item_is_group (GIMP_ITEM (relocations[i].layer)))
      masks[i] = read_group_mask (&relocations[i], context->snapshot.space);
  for (guint i = 0; i < count; i++)
    if (relocations[i].layer != redrawn && g_ptr_array_find (remaining, relocations[i].layer, NULL)
        && !gimp_item_is_group (GIMP_ITEM (relocations[i].layer)))
      dk_relocation_apply (&relocations[i], relocations[i].layer, context->snapshot.space);
  for (guint i = 0; i < count; i++)
    {
      if (masks[i].buffer != NULL)
        write_group_mask (relocations[i].layer, &masks[i]);
      dk_source_clear (&masks[i]);
    }
}

static void
renew_records (const DkDelivery *delivery, const DkBandPlan *plan)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  g_autoptr (GPtrArray) remaining = dk_items_list_layers (context->image);
  DkRect canvas = { 0, 0, run->result.canvas.width, run->result.canvas.height };

  for (guint i = 0; i < plan->followers->len; i++)
    {
      const DkFollower *follower = &g_array_index (plan->followers, DkFollower, i);
      bool is_cut_in_place =
        follower->layer == context->layer && !dk_job_call_adds_layer (run->call);

      if (g_ptr_array_find (remaining, follower->layer, NULL)
          && g_ptr_array_find (remaining, follower->source, NULL))
        dk_follower_renew_record (follower,
                                  is_cut_in_place
                                    ? dk_snapshot_to_image (&context->snapshot, run->extent)
                                    : dk_drawable_get_bounds (GIMP_DRAWABLE (follower->layer)),
                                  canvas, !is_cut_in_place && !follower->history.resampled);
    }
}

static char *
name_keepers (const DkBandPlan *plan, GPtrArray *remaining, const Babl *space)
{
  g_autoptr (GPtrArray) keepers = g_ptr_array_new ();

  for (guint i = 0; i < plan->base.keepers->len; i++)
    if (g_ptr_array_find (remaining, plan->base.keepers->pdata[i], NULL))
      {
        g_auto (DkSource) pixels = dk_drawable_read (plan->base.keepers->pdata[i], space);

        if (!dk_rect_is_empty (
              dk_source_find_content (&pixels, dk_closing_get_band (&plan->closing))))
          g_ptr_array_add (keepers, plan->base.keepers->pdata[i]);
      }

  g_autofree char *names = dk_items_quote_names (keepers);

  return keepers->len > 0
           ? g_strdup_printf (_ ("These layers still hold what they had in the band: %s."), names)
           : NULL;
}

/* The channels have been enlarged from @canvas to @room. */
static void
close_channels (GimpImage *image, DkClosing closing, DkRect canvas, DkRect room)
{
  g_autofree GimpChannel **channels = gimp_image_get_channels (image);
  DkBandRun runs[DK_MAX_BAND_RUNS];

  closing.old_all = true;
  closing.all = true;

  int count = dk_band_list_runs (&(DkBandLayer) { canvas }, &closing, runs);

  for (GimpChannel **channel = channels; *channel != NULL; channel++)
    if (!gimp_item_get_lock_content (GIMP_ITEM (*channel)))
      {
        g_auto (DkSource) values = dk_drawable_read (GIMP_DRAWABLE (*channel), babl_space ("sRGB"));
        g_auto (DkSource) closed =
          dk_band_copy_runs (&values, runs, count, DK_BAND_GAP_FILLED, room);

        dk_drawable_replace_pixels (GIMP_DRAWABLE (*channel), closed.buffer);
      }
}

/* An anchor takes its two handles with it. */
static void
move_path (const DkClosing *closing, GimpPath *path)
{
  gsize n_strokes = 0;
  g_autofree int *strokes = gimp_path_get_strokes (path, &n_strokes);

  for (gsize i = 0; i < n_strokes; i++)
    {
      g_autofree double *numbers = NULL;
      gsize count = 0;
      gboolean closed = FALSE;

      gimp_path_stroke_get_points (path, strokes[i], &count, &numbers, &closed);
      for (DkPoint *points = (void *) numbers; (double *) points + 6 <= numbers + count;
           points += 3)
        {
          DkPoint shift = dk_closing_get_shift (closing, points[1]);

          for (int k = 0; k < 3; k++)
            points[k] = dk_point_add (points[k], shift);
        }
      gimp_path_remove_stroke (path, strokes[i]);
      gimp_path_stroke_new_from_points (path, GIMP_PATH_STROKE_TYPE_BEZIER, count, numbers, closed);
    }
}

static void
move_guides (const DkClosing *closing, GimpImage *image)
{
  g_autoptr (GArray) guides = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint guide = gimp_image_find_next_guide (image, 0); guide != 0;
       guide = gimp_image_find_next_guide (image, (int) guide))
    g_array_append_val (guides, guide);
  for (guint i = 0; i < guides->len; i++)
    {
      guint guide = g_array_index (guides, guint, i);
      bool is_level =
        gimp_image_get_guide_orientation (image, guide) == GIMP_ORIENTATION_HORIZONTAL;
      int place = gimp_image_get_guide_position (image, guide);
      DkPoint shift = dk_closing_get_shift (closing, (DkPoint) { place, place });
      int moved = place + (int) (is_level ? shift.y : shift.x);

      if (moved == place)
        continue;
      gimp_image_delete_guide (image, guide);
      (is_level ? gimp_image_add_hguide : gimp_image_add_vguide) (image, MAX (moved, 0));
    }
}

static void
forget_words (GimpLayer *layer, GimpImage *image)
{
  if (!dk_items_has_layer (image, layer) || !dk_layer_holds_words (layer))
    return;
  gimp_item_set_name (GIMP_ITEM (layer), _ ("Cut text"));
  dk_image_forget_last_words (image);
}

/* A result is known to hold words only for as long as it has its sources. */
static void
make_final (const DkBandPlan *plan, GimpImage *image)
{
  const GPtrArray *finals = plan->base.finals;

  for (guint i = 0; i < plan->followers->len; i++)
    forget_words (g_array_index (plan->followers, DkFollower, i).layer, image);
  for (guint i = 0; i < finals->len; i++)
    forget_words (finals->pdata[i], image);
  for (guint i = 0; i < finals->len; i++)
    if (dk_items_has_layer (image, finals->pdata[i]))
      {
        dk_kept_forget_everywhere (finals->pdata[i]);
        dk_result_make_final (finals->pdata[i], NULL);
      }
}

/* Gives the result its source band, and a warning that names the layers which still hold the band.
 */
static void
carry_out (DkDelivery *delivery, const DkRearrangement *base)
{
  DkJobRun *run = &delivery->run;
  const DkBandPlan *plan = (const DkBandPlan *) base;
  const DkImageContext *context = delivery->context;
  DkRect canvas = dk_snapshot_to_image (&context->snapshot, context->snapshot.canvas);
  DkRect room =
    dk_rect_union (canvas, dk_snapshot_to_image (&context->snapshot, run->result.canvas));

  if (!context->snapshot.edit.is_layer)
    dk_transaction_drop_selection (&delivery->transaction);
  make_final (plan, context->image);

  g_autoptr (GPtrArray) remaining = dk_items_list_layers (context->image);
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  run->result.warning = name_keepers (plan, remaining, context->snapshot.space);
  relocate_layers (delivery, plan, remaining);
  renew_records (delivery, plan);
  if (plan->closes_source)
    run->result.source_band = run->result.closed_band;

  /* GIMP takes no guide, and no part of a channel, beyond the canvas. */
  if (!dk_rect_equal (room, canvas))
    dk_image_resize_canvas (context->image, (DkRect) { 0, 0, room.width, room.height });
  close_channels (context->image, plan->closing, canvas, room);
  if (!plan->closing.all && !plan->closing.old_all)
    return;

  for (GimpPath **path = paths; *path != NULL; path++)
    if (!gimp_item_get_lock_content (GIMP_ITEM (*path))
        && !gimp_item_get_lock_position (GIMP_ITEM (*path)))
      move_path (&plan->closing, *path);
  move_guides (&plan->closing, context->image);
}

static void
give_band_back (DkSource *source, DkCut band)
{
  if (source->buffer == NULL || band.length == 0)
    return;

  DkSource opened =
    dk_band_close_source (source, &(DkClosing) { .old = band, .old_all = true }, DK_BAND_GAP_CLEAR);

  dk_source_clear (source);
  *source = opened;
}

static void
reopen (DkSnapshot *snapshot, const DkRecord *record, DkMatrix scaling)
{
  DkEdit *edit = &snapshot->edit;

  edit->closed_band = dk_cut_scale (record->closed_band, scaling);
  edit->source_band = dk_cut_scale (record->source_band, scaling);
  edit->closed_all = dk_arguments_is (record->arguments, "all-layers", "true");
  edit->replaces_source = record->closed_band.length > 0;
  give_band_back (&snapshot->pixels, edit->source_band);
  give_band_back (&snapshot->mask, edit->source_band);
}

const DkRearranger dk_cut_out_rearranger = {
  .plan = dk_band_plan_new,
  .free_plan = dk_band_plan_free,
  .carry_out = carry_out,
  .move_own_mask = move_own_mask,
  .describe_layer = dk_band_layer_describe,
  .reopen = reopen,
};
