#include "jobs/cut-out/dk-band-plan.h"

#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"
#include "result/dk-sources.h"

typedef struct
{
  const DkImageContext *context;
  DkBandPlan *plan;
  GPtrArray *sources;
  GHashTable *losers; /* a DkClosing for each layer that loses the band, whatever its kind */
} Planner;

static bool
is_locked (GimpLayer *layer)
{
  return dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_content)
         || dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_position);
}

/* Whether @layer is a text or a drawing, or is made from one. */
static bool
stems_from_drawing (GimpLayer *layer)
{
  for (int i = 0; layer != NULL && i < DK_LONGEST_CHAIN; i++)
    {
      g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

      if (record == NULL)
        return dk_item_draws_itself (GIMP_ITEM (layer));
      if (!dk_job_reads_source (record->job))
        return true;
      layer = dk_record_find_source (record, gimp_item_get_image (GIMP_ITEM (layer)));
    }
  return false;
}

static DkBandLayer
describe (GimpLayer *layer)
{
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
  DkBandLayer band = { bounds, stems_from_drawing (layer),
                       dk_box_center (dk_box_from_rect (bounds)),
                       gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)) };

  if (record != NULL && !dk_job_reads_source (record->job))
    band.anchor = dk_matrix_apply (dk_matrix_between_boxes (dk_box_from_rect (record->box),
                                                            dk_box_from_rect (bounds)),
                                   dk_placement_get_anchor (&record->placement));
  else if (!band.is_whole)
    band.anchor = (DkPoint) { bounds.x, bounds.y };
  band.is_whole |= is_locked (layer);
  if (dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_position))
    band.bounds = (DkRect) { 0 };
  return band;
}

DkBandLayer
dk_band_layer_describe (const DkImageContext *context, GimpLayer *layer)
{
  DkBandLayer band = describe (layer);

  band.bounds = dk_rect_move (band.bounds, context->snapshot.shift_x, context->snapshot.shift_y);
  band.anchor =
    dk_point_add (band.anchor, (DkPoint) { context->snapshot.shift_x, context->snapshot.shift_y });
  if (layer == context->layer || layer == context->source_layer)
    band.bounds = (DkRect) { 0 };
  return band;
}

static DkRelocation
relocate (GimpLayer *layer, const DkBandLayer *band, const DkClosing *closing)
{
  DkRelocation relocation = dk_relocation_new (layer);

  if (dk_rect_is_empty (band->bounds))
    return relocation;
  relocation.n_runs = dk_band_list_runs (band, closing, relocation.runs);
  relocation.bounds = dk_band_get_bounds (relocation.runs, relocation.n_runs);
  return relocation;
}

static DkRelocation
close_layer (GimpLayer *layer, const DkClosing *closing)
{
  return relocate (layer, &(DkBandLayer) { dk_drawable_get_bounds (GIMP_DRAWABLE (layer)) },
                   closing);
}

static bool
crosses_band (GimpLayer *layer, const DkClosing *closing)
{
  DkRelocation relocation = close_layer (layer, closing);

  return !dk_relocation_is_rigid (&relocation);
}

/* The same closing, for a layer that must lose the band. */
static DkClosing
insist (DkClosing closing)
{
  closing.old_all = true;
  closing.all = true;
  return closing;
}

static void follow_result (const Planner *planner, GimpLayer *layer, const DkClosing *closing);

/* Has @layer lose the band, with its members and its sources.  Returns false if it cannot. */
static bool
take_band_from (const Planner *planner, GimpLayer *layer, DkClosing closing)
{
  const DkClosing *known = g_hash_table_lookup (planner->losers, layer);

  if (known != NULL)
    return known->cut.start == closing.cut.start;
  if (is_locked (layer))
    return false;
  g_hash_table_insert (planner->losers, layer, g_memdup2 (&closing, sizeof closing));

  g_autofree GimpItem **members =
    gimp_item_is_group (GIMP_ITEM (layer)) ? gimp_item_get_children (GIMP_ITEM (layer)) : NULL;

  /* A member that is another's hidden source is reached through that result, in its own place. */
  for (GimpItem **member = members; member != NULL && *member != NULL; member++)
    if (gimp_item_get_visible (*member) || !g_ptr_array_find (planner->sources, *member, NULL))
      take_band_from (planner, GIMP_LAYER (*member), closing);
  follow_result (planner, layer, &closing);
  return true;
}

/* Whether the result is an earlier cut, whose edges the new band takes. */
static bool
loses_edges (const DkRecord *record, const DkFollower *follower)
{
  DkMatrix matrix = follower->history.matrix;
  DkPoint shift = dk_record_get_shift (record, matrix);
  DkCut own = dk_cut_scale (record->closed_band, matrix);
  DkCut cut = dk_closing_move (follower->closing, (int) shift.x, (int) shift.y).cut;

  return own.length > 0 && own.direction == cut.direction && cut.start <= own.start + own.gap
         && cut.start + cut.length >= own.start;
}

/* A source that is visible is a layer like any other, and stays in step only where it lies. */
static bool
close_source (const Planner *planner, GimpLayer *source, DkClosing closing)
{
  const DkClosing *usual = &planner->plan->closing;

  if (!gimp_item_get_visible (GIMP_ITEM (source)))
    return take_band_from (planner, source, closing);
  return usual->all && closing.cut.start == usual->cut.start && !describe (source).is_whole;
}

/* For a layer that closes up.  Decides what becomes of its result, if it is one. */
static void
follow_result (const Planner *planner, GimpLayer *layer, const DkClosing *closing)
{
  const DkImageContext *context = planner->context;
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

  if (record == NULL)
    return;

  DkFollower follower = { layer, dk_record_find_source (record, context->image),
                          .closing = *closing };
  bool crosses = crosses_band (layer, closing);
  DkRect canvas = dk_snapshot_to_image (&context->snapshot, context->snapshot.canvas);

  if (follower.source != NULL && dk_follower_locate_source (&follower, record, canvas)
      && !loses_edges (record, &follower))
    {
      DkClosing there = dk_closing_move (*closing, (int) -follower.source_offset.x,
                                         (int) -follower.source_offset.y);

      if (!crosses && !crosses_band (follower.source, &there))
        return;
      if (close_layer (layer, closing).n_runs > 0 && close_source (planner, follower.source, there))
        {
          g_array_append_val (planner->plan->followers, follower);
          return;
        }
    }

  GimpLayer *group = dk_parts_find_group (layer);
  GimpLayer *holder = group != NULL ? group : layer;

  if (crosses && !g_ptr_array_find (planner->plan->base.finals, holder, NULL))
    g_ptr_array_add (planner->plan->base.finals, holder);
}

/* The hidden source that @layer is, or lies within; otherwise NULL. */
static GimpLayer *
find_hidden_source (const Planner *planner, GimpLayer *layer)
{
  for (guint i = 0; i < planner->sources->len; i++)
    if (!gimp_item_get_visible (planner->sources->pdata[i])
        && dk_item_is_within (GIMP_ITEM (layer), planner->sources->pdata[i]))
      return planner->sources->pdata[i];
  return NULL;
}

static void
follow_own_source (const Planner *planner, const DkJobRun *run)
{
  const DkImageContext *context = planner->context;
  DkMatrix to_job = context->path_matrix;
  DkClosing closing = { context->snapshot.edit.source_band, run->result.closed_band, true, true };

  /* A source from release 0.2 keeps its band until that band is changed. */
  bool is_same_band =
    memcmp (&context->snapshot.edit.closed_band, &closing.cut, sizeof (DkCut)) == 0;

  if (context->snapshot.edit.is_layer)
    g_hash_table_insert (planner->losers, context->layer,
                         g_memdup2 ((DkClosing[]) { insist (planner->plan->closing) },
                                    sizeof closing));
  if (!is_same_band && to_job.xx == 1 && to_job.yy == 1)
    planner->plan->closes_source =
      take_band_from (planner, context->source_layer,
                      dk_closing_move (closing, (int) -lround (to_job.x0),
                                       (int) -lround (to_job.y0)));
}

static void
follow_other_results (const Planner *planner, const GPtrArray *layers)
{
  for (guint i = 0; i < layers->len && planner->plan->closing.all; i++)
    {
      GimpLayer *layer = layers->pdata[i];

      if (!g_hash_table_contains (planner->losers, layer) && !describe (layer).is_whole
          && find_hidden_source (planner, layer) == NULL)
        follow_result (planner, layer, &planner->plan->closing);
    }
}

/* A hidden source that does not lose the band must stay whole, for its result to be edited. */
static DkRelocation
plan_layer (const Planner *planner, GimpLayer *layer)
{
  const DkClosing *own = g_hash_table_lookup (planner->losers, layer);
  const DkClosing *closing = &planner->plan->closing;

  if (own != NULL)
    return close_layer (layer, own);

  GimpLayer *source = find_hidden_source (planner, layer);
  DkBandLayer band = describe (layer);

  if (source != NULL)
    {
      DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (source));

      band.is_whole = true;
      band.anchor = (DkPoint) { bounds.x, bounds.y };
    }
  if (dk_item_is_within (GIMP_ITEM (layer), GIMP_ITEM (planner->context->source_layer)))
    band.bounds = (DkRect) { 0 };
  return relocate (layer, &band, closing);
}

/* A group's mask closes up if any of its members moves.  @first is the first one's index. */
static DkRelocation
plan_group (const Planner *planner, GimpLayer *group, guint first)
{
  const GArray *relocations = planner->plan->base.relocations;
  const DkClosing *own = g_hash_table_lookup (planner->losers, group);
  DkClosing usual = insist (planner->plan->closing);

  for (guint i = first; i < relocations->len; i++)
    {
      const DkRelocation *member = &g_array_index (relocations, DkRelocation, i);

      if (!dk_item_is_within (GIMP_ITEM (member->layer), GIMP_ITEM (group)))
        break;
      if (!dk_relocation_is_still (member))
        return close_layer (group, own != NULL ? own : &usual);
    }
  return dk_relocation_new (group);
}

static void
plan_layers (const Planner *planner, const GPtrArray *layers)
{
  DkBandPlan *plan = planner->plan;
  DkRect band = dk_closing_get_band (&plan->closing);

  g_array_set_size (plan->base.relocations, layers->len);
  for (guint i = layers->len; i-- > 0;)
    {
      GimpLayer *layer = layers->pdata[i];
      bool is_group = gimp_item_is_group (GIMP_ITEM (layer));
      DkRelocation relocation =
        is_group ? plan_group (planner, layer, i + 1) : plan_layer (planner, layer);

      g_array_index (plan->base.relocations, DkRelocation, i) = relocation;
      if (!is_group && dk_relocation_is_rigid (&relocation)
          && dk_rect_overlaps (relocation.old, band)
          && !g_hash_table_contains (planner->losers, layer))
        g_ptr_array_insert (plan->base.keepers, 0, layer);
    }
}

DkRearrangement *
dk_band_plan_new (const DkJobRun *run, const DkImageContext *context)
{
  DkClosing closing = dk_closing_for_result (&context->snapshot, &run->result);

  if (closing.cut.length == 0 || !dk_closing_changes_image (&closing))
    return NULL;

  DkBandPlan *plan = g_new (DkBandPlan, 1);
  g_autoptr (GPtrArray) layers = dk_items_list_layers (context->image);
  g_autoptr (GPtrArray) sources = dk_sources_list_all (context->image);
  g_autoptr (GHashTable) losers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Planner planner = { context, plan, sources, losers };

  *plan = (DkBandPlan) { .base = { g_array_new (FALSE, FALSE, sizeof (DkRelocation)),
                                   g_ptr_array_new (), g_ptr_array_new () },
                         .closing = dk_closing_move (closing, -context->snapshot.shift_x,
                                                     -context->snapshot.shift_y),
                         .followers = g_array_new (FALSE, FALSE, sizeof (DkFollower)) };
  follow_own_source (&planner, run);
  follow_other_results (&planner, layers);
  plan_layers (&planner, layers);
  return &plan->base;
}

void
dk_band_plan_free (DkRearrangement *plan)
{
  g_array_unref (((DkBandPlan *) plan)->followers);
  g_array_unref (plan->relocations);
  g_ptr_array_unref (plan->finals);
  g_ptr_array_unref (plan->keepers);
  g_free (plan);
}
