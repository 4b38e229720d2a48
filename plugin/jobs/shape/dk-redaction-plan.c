#include "jobs/shape/dk-redaction-plan.h"

#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "image/dk-seen-layer.h"
#include "jobs/shape/dk-magnifiers.h"
#include "jobs/shape/dk-shape-engine.h"
#include "output/text/dk-dormant-text.h"
#include "output/text/dk-hidden-words.h"
#include "result/dk-graph.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"
#include "result/dk-sources.h"

enum
{
  SCALING_BLUR = 2, /* pixels by which a scaled source can lie beside its result */
};

typedef struct
{
  DkRedactionPlan *plan;
  GimpImage *image;
  const GPtrArray *ignored;
  GPtrArray *sources;
  GArray *magnifiers;
  GPtrArray *skipped; /* hidden sources that lie beneath the redaction */
} Planner;

static void visit (const Planner *planner, GimpLayer *layer, DkRect area, int depth);

static void
add_once (GPtrArray *layers, GimpLayer *layer)
{
  if (!g_ptr_array_find (layers, layer, NULL))
    g_ptr_array_add (layers, layer);
}

bool
dk_drawable_holds_detail (GimpDrawable *drawable, DkRect area)
{
  g_auto (DkSource) pixels = dk_drawable_read (drawable, babl_space ("sRGB"));
  DkRect part = dk_rect_intersect (area, pixels.bounds);
  const Babl *format = gegl_buffer_get_format (pixels.buffer);
  gsize size = (gsize) babl_format_get_bytes_per_pixel (format);
  g_autofree guint8 *blank = g_malloc0 (size);
  g_autofree guint8 *row = g_malloc_n ((gsize) part.width + 1, size);

  if (dk_rect_is_empty (part))
    return false;
  if (GIMP_IS_LAYER (drawable) && !gimp_drawable_has_alpha (drawable))
    return true;
  if (GIMP_IS_LAYER_MASK (drawable))
    dk_source_read (&pixels, (DkRect) { part.x, part.y, 1, 1 }, 1, format, blank);
  for (int y = part.y; y < part.y + part.height; y++)
    {
      dk_source_read (&pixels, (DkRect) { part.x, y, part.width, 1 }, 1, format, row);
      for (int x = 0; x < part.width; x++)
        if (memcmp (row + (gsize) x * size, blank, size) != 0)
          return true;
    }
  return false;
}

/* Only Deckle's tears and outlines are known to leave each pixel in its place. */
static bool
has_moving_filter (GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (guint i = 0; i < filters->len; i++)
    {
      const DkJob *job = dk_filter_get_job (filters->pdata[i]);

      if (gimp_drawable_filter_get_visible (filters->pdata[i])
          && (job == NULL || dk_job_moves_pixels (job)))
        return true;
    }
  return false;
}

static bool
shows_anything (GimpLayer *layer, DkRect area)
{
  g_auto (DkSource) seen = dk_layer_read_filtered (layer, babl_space ("sRGB"));

  if (seen.buffer == NULL)
    seen = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  return !dk_rect_is_empty (dk_source_find_content (&seen, area));
}

static bool
must_be_merged (GimpLayer *layer, DkRect area)
{
  bool is_near = dk_rect_overlaps (area, dk_drawable_get_bounds (GIMP_DRAWABLE (layer)));

  return (has_moving_filter (layer) || (is_near && dk_layer_has_dormant_text (layer)))
         && shows_anything (layer, area);
}

static bool
is_hidden_source (const Planner *planner, GimpLayer *layer)
{
  return !gimp_item_get_visible (GIMP_ITEM (layer))
         && g_ptr_array_find (planner->sources, layer, NULL);
}

/* A hidden source is reached through its result, which may have been moved. */
static void
visit_members (const Planner *planner, GimpItem **members, DkRect area, int depth)
{
  for (GimpItem **member = members; *member != NULL; member++)
    if (!is_hidden_source (planner, GIMP_LAYER (*member)))
      visit (planner, GIMP_LAYER (*member), area, depth);
    else
      add_once (planner->skipped, GIMP_LAYER (*member));
}

/* Returns whether the result stays editable, because its source loses the area too.  Its record is
 * renewed only if its own pixels are overwritten, because it @shows something there. */
static bool
follow_source (const Planner *planner,
               GimpLayer *layer,
               const DkRecord *record,
               DkRect area,
               bool shows,
               int depth)
{
  DkRect canvas = dk_image_get_canvas (planner->image);
  DkFollower follower = { layer, dk_record_find_source (record, planner->image) };

  if (follower.source == NULL || depth >= DK_LONGEST_CHAIN
      || !dk_follower_locate_source (&follower, record, canvas))
    return false;
  if (shows)
    g_array_append_val (planner->plan->followers, follower);
  area = dk_rect_move (area, (int) -follower.source_offset.x, (int) -follower.source_offset.y);
  visit (planner, follower.source,
         dk_rect_grow (area, follower.history.resampled ? SCALING_BLUR : 0), depth + 1);
  return true;
}

static bool
can_redraw (const Planner *planner, const GimpLayer *layer)
{
  for (guint i = 0; i < planner->magnifiers->len; i++)
    if (g_array_index (planner->magnifiers, DkMagnifier, i).layer == layer)
      return g_array_index (planner->magnifiers, DkMagnifier, i).can_redraw;
  return false;
}

/* A magnifier is redrawn rather than overwritten. */
static bool
is_harmless_mark (const Planner *planner,
                  GimpLayer *layer,
                  const DkRecord *record,
                  const DkJobCall *call)
{
  DkRect canvas = dk_image_get_canvas (planner->image);

  if (dk_shape_engine_get_shape (call)->kind == DK_SHAPE_MAGNIFIER)
    return can_redraw (planner, layer);

  DkLayerHistory history = dk_layer_history_find (record, layer, canvas);

  return !dk_shape_engine_may_hold_secret (call) && !history.painted;
}

/* For a result that is made final.  A model shows its label in no known place. */
static void
visit_shared_sources (const Planner *planner,
                      GimpLayer *layer,
                      const DkRecord *record,
                      DkRect area,
                      int depth)
{
  g_autoptr (GPtrArray) sources = dk_sources_list (layer);
  GimpLayer *own = dk_record_find_source (record, planner->image);
  GArray *erasures = planner->plan->erasures;
  guint first = erasures->len;

  for (guint i = 0; i < sources->len; i++)
    {
      DkRect part;

      if (!dk_source_is_shared (sources->pdata[i], dk_stored_result_get_holder (layer)))
        continue;
      if (sources->pdata[i] == own && depth < DK_LONGEST_CHAIN
          && dk_stored_result_trace_back (layer, area, &part))
        visit (planner, own, part, depth + 1);
      else
        add_once (planner->plan->doubts, sources->pdata[i]);
    }
  for (guint i = first; i < erasures->len; i++)
    g_array_index (erasures, DkErasure, i).is_traced = true;
}

/* Returns whether the layer's own pixels are overwritten. */
static bool
plan_content (const Planner *planner, GimpLayer *layer, DkRect area, bool is_merged, int depth)
{
  DkRedactionPlan *plan = planner->plan;
  g_autoptr (GError) fault = NULL;
  g_autoptr (DkRecord) record = dk_record_read (layer, &fault);
  g_autoptr (DkJobCall) shape = record != NULL && record->job->engine == &dk_shape_engine
                                  ? dk_job_call_read (record->job, record->arguments)
                                  : NULL;
  bool is_drawn = record != NULL || fault != NULL || dk_item_draws_itself (GIMP_ITEM (layer));

  if (shape != NULL && !is_merged && is_harmless_mark (planner, layer, record, shape))
    return false;

  bool shows = is_merged
               || (is_drawn ? shows_anything (layer, area)
                            : dk_drawable_holds_detail (GIMP_DRAWABLE (layer), area));
  bool stays_editable =
    record != NULL && !is_merged && follow_source (planner, layer, record, area, shows, depth);

  if (!shows)
    return false;

  GimpLayer *group = dk_parts_find_group (layer);
  GimpLayer *holder = group != NULL ? group : layer;

  if (dk_layer_holds_words (layer))
    add_once (plan->worded, holder);
  if (is_drawn && !stays_editable)
    add_once (plan->finals, holder);
  if (record != NULL && !stays_editable && (depth > 0 || dk_item_is_shown (GIMP_ITEM (layer))))
    visit_shared_sources (planner, layer, record, area, depth);
  return true;
}

static void
visit (const Planner *planner, GimpLayer *layer, DkRect area, int depth)
{
  DkRedactionPlan *plan = planner->plan;

  if (planner->ignored != NULL && g_ptr_array_find ((GPtrArray *) planner->ignored, layer, NULL))
    return;

  bool is_merged = must_be_merged (layer, area);
  bool erases = true;

  if (is_merged)
    add_once (plan->merged, layer);
  if (gimp_item_is_group (GIMP_ITEM (layer)))
    {
      g_autofree GimpItem **members = gimp_item_get_children (GIMP_ITEM (layer));
      GimpDrawable *mask = GIMP_DRAWABLE (gimp_layer_get_mask (layer));

      visit_members (planner, members, area, depth);
      erases = is_merged || (mask != NULL && dk_drawable_holds_detail (mask, area));
    }
  else
    erases = plan_content (planner, layer, area, is_merged, depth);
  if (erases)
    g_array_append_vals (plan->erasures, &(DkErasure) { layer, area }, 1);
}

/* The layers beneath are the highest and its lower siblings, and those of each group round it. */
static void
visit_beneath (const Planner *planner, GimpLayer *highest, DkRect area)
{
  GimpItem *item = GIMP_ITEM (highest);
  int skipped = 0;

  do
    {
      GimpItem *parent = item != NULL ? gimp_item_get_parent (item) : NULL;
      g_autofree GimpItem **siblings = parent != NULL
                                         ? gimp_item_get_children (parent)
                                         : (GimpItem **) gimp_image_get_layers (planner->image);

      visit_members (planner,
                     siblings
                       + (item != NULL
                            ? gimp_image_get_item_position (planner->image, item) + skipped
                            : 0),
                     area, 0);
      skipped = 1;
      item = parent;
    }
  while (item != NULL);
}

static bool
lies_beneath (GPtrArray *layers, GimpLayer *layer, GimpLayer *highest)
{
  guint places[2] = { 0, 0 };

  g_ptr_array_find (layers, layer, &places[0]);
  g_ptr_array_find (layers, highest, &places[1]);
  return places[0] >= places[1];
}

/* What a redaction covers in a magnifier is a smaller part of the picture. */
static void
list_areas (const Planner *planner, DkRedaction redaction)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (planner->image);

  g_array_append_val (planner->plan->areas, redaction.area);
  for (guint i = 0; i < planner->magnifiers->len; i++)
    {
      const DkMagnifier *magnifier = &g_array_index (planner->magnifiers, DkMagnifier, i);
      DkRect shown = dk_magnifier_find_shown (magnifier, redaction.area);

      if (!dk_rect_is_empty (shown) && dk_item_is_shown (GIMP_ITEM (magnifier->layer))
          && lies_beneath (layers, magnifier->layer, redaction.highest))
        g_array_append_val (planner->plan->areas, shown);
    }
}

/* A magnifier that cannot be redrawn is overwritten where it shows @area. */
static void
visit_fixed_magnifiers (const Planner *planner, DkRect area)
{
  for (guint i = 0; i < planner->magnifiers->len; i++)
    {
      const DkMagnifier *magnifier = &g_array_index (planner->magnifiers, DkMagnifier, i);
      DkRect copy = dk_magnifier_find_copy (magnifier, area);

      if (!magnifier->can_redraw && !dk_rect_is_empty (copy))
        visit (planner, magnifier->layer, copy, 0);
    }
}

static bool
is_erased (const DkRedactionPlan *plan, const GimpLayer *layer)
{
  for (guint i = 0; i < plan->erasures->len; i++)
    if (g_array_index (plan->erasures, DkErasure, i).layer == layer)
      return true;
  return false;
}

/* Whether @layer is overwritten wherever its source is. */
static bool
keeps_step (const DkRedactionPlan *plan, const GimpLayer *layer)
{
  const GimpLayer *source = NULL;
  int excess = 0;

  for (guint i = 0; i < plan->followers->len; i++)
    {
      const DkFollower *follower = &g_array_index (plan->followers, DkFollower, i);

      if (follower->layer != layer)
        continue;
      if (follower->source_offset.x == 0 && follower->source_offset.y == 0)
        return true;
      source = follower->source;
      excess--;
    }
  for (guint i = 0; i < plan->erasures->len; i++)
    excess += g_array_index (plan->erasures, DkErasure, i).layer == source;
  return source != NULL && excess <= 0;
}

static bool
has_same_pixels (GimpLayer *layer, DkErasure erasure)
{
  g_auto (DkSource) own = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  g_auto (DkSource) erased = dk_drawable_read (GIMP_DRAWABLE (erasure.layer), babl_space ("sRGB"));
  DkRect part = dk_rect_intersect (erasure.area, dk_rect_intersect (own.bounds, erased.bounds));

  return !dk_rect_is_empty (dk_source_find_content (&own, part))
         && dk_sources_agree (&own, &erased, part, 1);
}

/* A hidden source whose result lies elsewhere has nothing to do with the area, unless it is a copy
 * of a layer that does. */
static void
visit_hidden_copies (const Planner *planner)
{
  const GArray *erasures = planner->plan->erasures;
  guint count = erasures->len;

  for (guint i = 0; i < planner->skipped->len; i++)
    {
      GimpLayer *source = planner->skipped->pdata[i];

      if (is_erased (planner->plan, source))
        continue;
      for (guint k = 0; k < count; k++)
        if (has_same_pixels (source, g_array_index (erasures, DkErasure, k)))
          visit (planner, source, g_array_index (erasures, DkErasure, k).area, 1);
    }
}

static bool
has_covered_source (const DkRedactionPlan *plan, GimpLayer *holder)
{
  g_autoptr (GPtrArray) chain = dk_graph_list_chain (holder);

  for (guint i = 0; i < plan->erasures->len; i++)
    {
      DkErasure erasure = g_array_index (plan->erasures, DkErasure, i);

      if (!erasure.is_traced && !dk_item_is_within (GIMP_ITEM (erasure.layer), GIMP_ITEM (holder))
          && g_ptr_array_find (chain, erasure.layer, NULL))
        return true;
    }
  return false;
}

/* Where a result has moved its source's pixels, erasing the source leaves a copy in the result. */
static void
list_stale (const Planner *planner)
{
  const DkRedactionPlan *plan = planner->plan;
  g_autoptr (GPtrArray) erased = g_ptr_array_new ();

  for (guint i = 0; i < plan->erasures->len; i++)
    g_ptr_array_add (erased, g_array_index (plan->erasures, DkErasure, i).layer);

  g_autoptr (GPtrArray) results = dk_graph_list_dependents (planner->image, erased, true);

  for (guint i = 0; i < results->len; i++)
    {
      GimpLayer *holder = results->pdata[i];
      g_autoptr (GPtrArray) sources = dk_sources_list (dk_parts_find_first (holder));

      if (sources->len == 0 || keeps_step (plan, holder))
        continue;
      if (!g_ptr_array_find (plan->finals, holder, NULL))
        g_ptr_array_add (plan->stale, holder);
      else if (has_covered_source (plan, holder))
        g_ptr_array_add (plan->stale_finals, holder);
    }
}

void
dk_redaction_plan_init (DkRedactionPlan *plan, DkRedaction redaction, const GPtrArray *ignored)
{
  g_autoptr (GPtrArray) sources = dk_sources_list_all (redaction.image);
  g_autoptr (GArray) magnifiers = dk_magnifiers_list (redaction.image);
  g_autoptr (GPtrArray) skipped = g_ptr_array_new ();
  Planner planner = { plan, redaction.image, ignored, sources, magnifiers, skipped };

  *plan = (DkRedactionPlan) { .merged = g_ptr_array_new (),
                              .finals = g_ptr_array_new (),
                              .worded = g_ptr_array_new (),
                              .stale = g_ptr_array_new (),
                              .stale_finals = g_ptr_array_new (),
                              .doubts = g_ptr_array_new (),
                              .erasures = g_array_new (FALSE, FALSE, sizeof (DkErasure)),
                              .followers = g_array_new (FALSE, FALSE, sizeof (DkFollower)),
                              .areas = g_array_new (FALSE, FALSE, sizeof (DkRect)) };
  list_areas (&planner, redaction);
  for (guint i = 0; i < plan->areas->len; i++)
    {
      visit_beneath (&planner, redaction.highest, g_array_index (plan->areas, DkRect, i));
      visit_fixed_magnifiers (&planner, g_array_index (plan->areas, DkRect, i));
    }
  visit_hidden_copies (&planner);
  list_stale (&planner);
}

void
dk_redaction_plan_clear (DkRedactionPlan *plan)
{
  g_clear_pointer (&plan->merged, g_ptr_array_unref);
  g_clear_pointer (&plan->finals, g_ptr_array_unref);
  g_clear_pointer (&plan->worded, g_ptr_array_unref);
  g_clear_pointer (&plan->stale, g_ptr_array_unref);
  g_clear_pointer (&plan->stale_finals, g_ptr_array_unref);
  g_clear_pointer (&plan->doubts, g_ptr_array_unref);
  g_clear_pointer (&plan->erasures, g_array_unref);
  g_clear_pointer (&plan->followers, g_array_unref);
  g_clear_pointer (&plan->areas, g_array_unref);
}
