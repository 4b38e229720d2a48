#include "output/safeguard/dk-safeguard.h"

#include "common/dk-refusal.h"
#include "image/dk-filter-copy.h"
#include "image/dk-filter-trial.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "output/dk-delivery.h"
#include "output/dk-output-check.h"
#include "output/dk-output-render.h"
#include "output/safeguard/dk-covers.h"
#include "output/safeguard/dk-plain-layer.h"
#include "output/text/dk-dormant-text.h"
#include "render/dk-filter-check.h"
#include "render/dk-pose.h"

/* What the job will move.  Boxes are in the image's coordinates. */
typedef struct
{
  DkDelivery trial; /* which changes nothing */
  DkRect canvas;
  DkRect bounds;      /* of the result, over all of its layers */
  GPtrArray *plain;   /* the layers that must become plain pixels */
  GPtrArray *shifted; /* the layers from under whose mask or filters a picture moves */
} Forecast;

static void
forecast_clear (Forecast *forecast)
{
  dk_delivery_clear (&forecast->trial);
  g_ptr_array_unref (forecast->plain);
  g_ptr_array_unref (forecast->shifted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Forecast, forecast_clear)

/* For a warped layer or a ripped piece that is drawn again at @bounds. */
static void
note_redrawn_layer (const Forecast *forecast, GimpLayer *layer, DkRect bounds)
{
  const DkJobRun *run = &forecast->trial.run;
  guint n_earlier = forecast->shifted->len;

  if (!dk_job_call_moves_mask (run->call, run->snapshot))
    dk_covers_note_mask (forecast->shifted, layer, layer);
  dk_covers_note_group_masks (forecast->shifted, layer);
  dk_covers_note_filters (forecast->shifted, layer, run->snapshot->space);
  if (forecast->shifted->len > n_earlier && !dk_covers_edit_moves_picture (run, layer, bounds))
    g_ptr_array_set_size (forecast->shifted, (int) n_earlier);
}

static bool
displaces_source (const DkJobCall *call)
{
  return dk_job_moves_pixels (call->job) || dk_job_pictures_source (call->job)
         || dk_job_makes_pieces (call->job) || dk_job_call_is_posed (call);
}

/* A new result takes its layer's own mask and filters along, but not those of a group round it.  A
 * cut closes up a group's mask, which then fits only those members that close up too. */
static void
note_moved_members (const Forecast *forecast)
{
  const DkJob *job = forecast->trial.run.call->job;
  const DkImageContext *context = forecast->trial.context;

  for (guint i = 0; forecast->trial.plan != NULL && i < forecast->trial.plan->keepers->len; i++)
    dk_covers_note_group_masks (forecast->shifted, forecast->trial.plan->keepers->pdata[i]);
  if (dk_job_rearranges (job) || context->snapshot.edit.is_layer
      || !displaces_source (forecast->trial.run.call))
    return;
  dk_covers_note_group_masks (forecast->shifted, context->layer);
  dk_covers_note_filters (forecast->shifted,
                          GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (context->layer))),
                          context->snapshot.space);
}

/* Prepares each of the call's pictures, without rendering any. */
static bool
foresee (Forecast *forecast, GError **error)
{
  DkJobRun *run = &forecast->trial.run;
  const DkJobCall *call = run->call;
  DkImageContext *context = forecast->trial.context;
  g_autoptr (GArray) parts = dk_job_run_list_parts (run);

  if (parts->len == 0 || !dk_job_makes_pieces (call->job))
    g_array_append_vals (g_array_set_size (parts, 0), &(DkPart) { 0 }, 1);
  for (guint i = 0; i < parts->len; i++)
    {
      DkPart part = g_array_index (parts, DkPart, i);
      DkRect bounds;

      if (!dk_delivery_prepare (&forecast->trial,
                                (DkRenderRequest) { .scale = 1, .part = part.number }, error)
          || !dk_output_find_bounds (run, &bounds, error)
          || !dk_output_check_size (bounds, 1, error))
        return false;
      bounds = dk_snapshot_to_image (run->snapshot, dk_job_run_place_part (run, part, bounds));
      forecast->bounds = dk_rect_union (forecast->bounds, bounds);
      forecast->canvas =
        dk_rect_union (forecast->canvas,
                       dk_snapshot_to_image (&context->snapshot, run->result.canvas));
      if (part.layer != NULL)
        note_redrawn_layer (forecast, part.layer, bounds);
      else if (context->snapshot.edit.is_layer
               && (dk_job_bends (call->job) || dk_job_pictures_source (call->job)
                   || dk_covers_edit_changes_pose (call, context->layer)))
        note_redrawn_layer (forecast, context->layer, bounds);
    }
  dk_delivery_plan (&forecast->trial);
  if (forecast->trial.plan != NULL && context->snapshot.facing != 0)
    return dk_refuse (error, _ ("The image has been flipped or turned since it was cut. Leave this "
                                "band as it is, and make another cut."));
  note_moved_members (forecast);
  if (dk_job_call_is_filter (call))
    return dk_job_run_check_filter (run, error);
  return call->destination != DK_TO_SELECTED_LAYER
         || dk_output_check_bounds (context, run->extent, error);
}

/* The bounds that a @group round the result will have. */
static DkRect
get_group_bounds (const Forecast *forecast, GimpLayer *group)
{
  const DkJobRun *run = &forecast->trial.run;
  g_autoptr (GPtrArray) layers = dk_items_list_with_members (group);
  DkRect bounds = forecast->bounds;

  for (guint i = 1; i < layers->len; i++)
    {
      bool is_redrawn =
        !dk_job_call_adds_layer (run->call)
        && dk_item_is_within (layers->pdata[i], GIMP_ITEM (forecast->trial.context->layer));

      if (!is_redrawn && !gimp_item_is_group (layers->pdata[i]))
        bounds = dk_rect_union (bounds, dk_drawable_get_bounds (layers->pdata[i]));
    }
  return bounds;
}

static DkRelocation
get_relocation (const Forecast *forecast, GimpLayer *layer, guint index)
{
  const DkJobRun *run = &forecast->trial.run;
  DkRelocation relocation =
    forecast->trial.plan != NULL
      ? g_array_index (forecast->trial.plan->relocations, DkRelocation, index)
      : dk_relocation_new (layer);
  bool is_own = layer == forecast->trial.context->layer;
  bool holds_result =
    !is_own && dk_item_is_within (GIMP_ITEM (forecast->trial.context->layer), GIMP_ITEM (layer));

  if (dk_job_call_is_filter (run->call))
    {
      if ((is_own || holds_result) && dk_job_run_filter_needs_room (run))
        relocation.bounds = dk_rect_union (relocation.old, forecast->bounds);
    }
  else if (holds_result)
    relocation.bounds = forecast->trial.plan != NULL
                          ? dk_rect_union (relocation.bounds, forecast->bounds)
                          : get_group_bounds (forecast, layer);
  else if (is_own && !dk_job_call_adds_layer (run->call))
    relocation.bounds = forecast->bounds;
  return relocation;
}

static bool
follows (const Forecast *forecast, GimpLayer *layer, guint index)
{
  const DkJobCall *call = forecast->trial.run.call;
  const DkImageContext *context = forecast->trial.context;
  bool is_own = layer == context->layer;

  if (!dk_layer_has_visible_filter (layer))
    return true;
  if (is_own && call->destination == DK_TO_SELECTED_LAYER && dk_job_bends (call->job))
    return dk_filters_follow_any_move (layer, context->snapshot.space);

  /* An edited layer gets another picture, which suits filters that no selection limits. */
  if (is_own && dk_job_call_edits (call) && dk_filters_can_be_copied (layer, 0))
    return true;

  DkRelocation relocation = get_relocation (forecast, layer, index);

  return dk_filters_follow (&relocation, forecast->canvas, context->snapshot.space);
}

/* Whether @layer holds the result, or a source that is still to be read. */
static bool
holds_job (const DkImageContext *context, GimpLayer *layer)
{
  if (layer == context->layer)
    return dk_snapshot_is_editing (&context->snapshot);
  return dk_item_is_within (GIMP_ITEM (context->layer), GIMP_ITEM (layer))
         || (layer != context->source_layer
             && dk_item_is_within (GIMP_ITEM (context->source_layer), GIMP_ITEM (layer)));
}

static bool
is_within_any (GimpLayer *layer, const GPtrArray *groups)
{
  for (guint i = 0; i < groups->len; i++)
    if (dk_item_is_within (GIMP_ITEM (layer), groups->pdata[i]))
      return true;
  return false;
}

/* Only a new layer is rid of such words. */
static bool
keeps_cut_words (const Forecast *forecast, GimpLayer *layer, guint index)
{
  if (forecast->trial.plan == NULL)
    return false;

  DkRelocation relocation = get_relocation (forecast, layer, index);

  return !dk_relocation_is_rigid (&relocation) && dk_layer_has_dormant_text (layer);
}

static void
list_plain_layers (const Forecast *forecast)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (forecast->trial.context->image);

  for (guint i = 0; i < layers->len; i++)
    if (!is_within_any (layers->pdata[i], forecast->plain)
        && (!follows (forecast, layers->pdata[i], i)
            || keeps_cut_words (forecast, layers->pdata[i], i)))
      g_ptr_array_add (forecast->plain, layers->pdata[i]);
}

static bool
check_plain_layers (const Forecast *forecast, GError **error)
{
  const DkImageContext *context = forecast->trial.context;

  for (guint i = 0; i < forecast->plain->len; i++)
    {
      GimpItem *item = forecast->plain->pdata[i];
      g_autofree char *name = gimp_item_get_name (item);

      if (dk_item_is_locked (item, gimp_item_get_lock_content)
          || dk_item_is_locked (item, gimp_item_get_lock_position))
        return dk_refuse (error,
                          _ ("The live filters of “%s” would not move with the picture, and the "
                             "layer is locked. Unlock it, so that Deckle can turn it into plain "
                             "pixels."),
                          name);
      if (forecast->trial.plan != NULL && context->snapshot.edit.is_layer
          && holds_job (context, GIMP_LAYER (item)))
        return dk_refuse (error,
                          _ ("The live filters of “%s” would not move with the picture. Leave this "
                             "band as it is, and make another cut."),
                          name);
    }
  return true;
}

static bool
confirm_shifted_covers (const Forecast *forecast, GError **error)
{
  DkConfirm confirm = forecast->trial.context->confirm;
  g_autofree char *names = dk_items_quote_names (forecast->shifted);
  g_autofree char *detail = g_strdup_printf (_ ("The mask or the live filters of %s would stay "
                                                "where they are while the picture moves, so what "
                                                "they hide could show."),
                                             names);

  if (forecast->shifted->len == 0)
    return true;
  if (confirm == NULL)
    return dk_refuse (error, _ ("%s Merge or disable them first."), detail);
  return confirm (_ ("Move the picture anyway?"), detail, _ ("_Move it"));
}

static bool
confirm_plain_layers (const Forecast *forecast)
{
  DkConfirm confirm = forecast->trial.context->confirm;
  g_autoptr (GString) detail = g_string_new (NULL);
  g_autoptr (GPtrArray) filtered = g_ptr_array_new ();

  for (guint i = 0; i < forecast->plain->len; i++)
    if (dk_layer_has_visible_filter (forecast->plain->pdata[i]))
      g_ptr_array_add (filtered, forecast->plain->pdata[i]);
  if (filtered->len > 0)
    {
      g_autofree char *names = dk_items_quote_names (filtered);

      g_string_append_printf (detail,
                              _ ("The live filters of %s would not move with the picture, so they "
                                 "are merged as you see them. A group becomes one layer, and "
                                 "results in it lose their hidden originals."),
                              names);
    }
  if (forecast->trial.plan != NULL && forecast->trial.plan->finals->len > 0)
    {
      g_autofree char *names = dk_items_quote_names (forecast->trial.plan->finals);

      g_string_append (detail, detail->len > 0 ? "\n\n" : "");
      g_string_append_printf (detail,
                              _ ("Edit could bring the band back into %s, so that is made final, "
                                 "and its hidden original is deleted."),
                              names);
    }
  if (detail->len == 0)
    return true;
  if (confirm != NULL)
    return confirm (_ ("Turn layers into plain pixels?"), detail->str, _ ("_Turn into pixels"));
  gimp_message (detail->str);
  return true;
}

/* A cut merges a group that it lies in, and then works on that.  Another job would tear or bend the
 * whole group, so the group is merged afterwards. */
static void
make_layers_plain (const Forecast *forecast, DkDelivery *delivery, GPtrArray *later)
{
  const DkPoint unmoved = { 0, 0 };
  DkImageContext *context = forecast->trial.context;

  dk_transaction_begin_writing (&delivery->transaction);

  /* A band that the arguments leave open must not be chosen again, on a merged group. */
  if (forecast->trial.plan != NULL)
    forecast->trial.run.call->job->set_placement (delivery->config,
                                                  &forecast->trial.run.result.placement);
  for (guint i = 0; i < forecast->plain->len; i++)
    {
      GimpLayer *layer = forecast->plain->pdata[i];

      if (forecast->trial.plan == NULL && holds_job (context, layer))
        g_ptr_array_add (later, layer);
      else if (dk_item_is_within (GIMP_ITEM (context->layer), GIMP_ITEM (layer)))
        dk_image_context_set_layer (context,
                                    dk_layer_make_plain (layer, unmoved, context->snapshot.space));
      else if (layer == context->source_layer)
        context->source_layer = dk_layer_make_plain (layer, unmoved, context->snapshot.space);
      else
        dk_layer_make_plain (layer, unmoved, context->snapshot.space);
    }
  dk_transaction_end_writing (&delivery->transaction, context->layer);
}

/* A drawing can move only the sides of its own layer, and of the groups round that. */
static bool
may_move_anything (const DkJobCall *call, const DkImageContext *context)
{
  bool draws_in_place =
    !dk_job_reads_source (call->job) && call->destination == DK_TO_SELECTED_LAYER;

  if (dk_job_call_gives_edge (call) || draws_in_place || context->layer == NULL)
    return false;
  if (dk_job_rearranges (call->job) || context->snapshot.edit.parts != NULL)
    return true;
  if ((displaces_source (call)
       || (context->snapshot.edit.is_layer && dk_covers_edit_changes_pose (call, context->layer)))
      && (context->snapshot.edit.is_layer
          || gimp_item_get_parent (GIMP_ITEM (context->layer)) != NULL))
    return true;

  g_autoptr (GPtrArray) layers = dk_items_list_layers (context->image);

  for (guint i = 0; i < layers->len; i++)
    if ((dk_job_reads_source (call->job) || holds_job (context, layers->pdata[i]))
        && dk_layer_has_visible_filter (layers->pdata[i]))
      return true;
  return false;
}

bool
dk_safeguard_begin (DkSafeguard *safeguard, DkDelivery *delivery, GError **error)
{
  const DkJobCall *call = delivery->run.call;
  DkImageContext *context = delivery->context;
  g_auto (Forecast) forecast = { .trial = { context, delivery->config, delivery->run },
                                 .plain = g_ptr_array_new (),
                                 .shifted = g_ptr_array_new () };

  if (!may_move_anything (call, context))
    return true;
  if (!foresee (&forecast, error))
    return false;
  list_plain_layers (&forecast);

  /* A new drawing need not go into the group, and can lie above it. */
  if (!dk_job_reads_source (call->job) && !dk_job_call_edits (call) && forecast.plain->len > 0)
    {
      context->layer = forecast.plain->pdata[0];
      return true;
    }
  if (!check_plain_layers (&forecast, error) || !confirm_shifted_covers (&forecast, error)
      || !confirm_plain_layers (&forecast))
    return false;
  if (forecast.plain->len == 0)
    return true;

  *safeguard = (DkSafeguard) { g_ptr_array_new (), { forecast.canvas.x, forecast.canvas.y } };
  make_layers_plain (&forecast, delivery, safeguard->later);
  return true;
}

GimpLayer *
dk_safeguard_end (DkSafeguard *safeguard, DkDelivery *delivery, GimpLayer *result)
{
  g_autoptr (GPtrArray) later = g_steal_pointer (&safeguard->later);

  if (result == NULL || later == NULL || later->len == 0)
    return result;
  dk_transaction_begin_writing (&delivery->transaction);
  for (guint i = 0; i < later->len; i++)
    {
      bool holds_result = dk_item_is_within (GIMP_ITEM (result), later->pdata[i]);
      GimpLayer *plain =
        dk_layer_make_plain (later->pdata[i], safeguard->origin, delivery->context->snapshot.space);

      result = holds_result ? plain : result;
    }
  dk_transaction_end_writing (&delivery->transaction, result);
  return result;
}
