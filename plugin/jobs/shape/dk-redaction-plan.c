#include "jobs/shape/dk-redaction-plan.h"

#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "image/dk-seen-layer.h"
#include "jobs/shape/dk-magnifiers.h"
#include "jobs/shape/dk-shape-engine.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-sources.h"

enum
{
  LONGEST_CHAIN = 32, /* of sources; the records in a file could name each other in a circle */
  SCALING_BLUR = 2,   /* pixels by which a scaled source can lie beside its result */
};

typedef struct
{
  DkRedactionPlan *plan;
  GimpImage *image;
  const GPtrArray *ignored;
  GPtrArray *sources;
  GArray *magnifiers;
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
}

/* Returns whether the result stays editable, because its source loses the area too. */
static bool
follow_source (const Planner *planner,
               GimpLayer *layer,
               const DkRecord *record,
               DkRect area,
               int depth)
{
  DkRect canvas = { 0, 0, gimp_image_get_width (planner->image),
                    gimp_image_get_height (planner->image) };
  DkFollower follower = { layer, dk_record_find_source (record, planner->image) };

  if (follower.source == NULL || depth >= LONGEST_CHAIN
      || !dk_follower_locate_source (&follower, record, canvas))
    return false;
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
  DkRect canvas = { 0, 0, gimp_image_get_width (planner->image),
                    gimp_image_get_height (planner->image) };

  if (dk_shape_engine_get_shape (call)->kind == DK_SHAPE_MAGNIFIER)
    return can_redraw (planner, layer);

  DkLayerHistory history = dk_layer_history_find (record, layer, canvas);

  return !dk_shape_engine_may_hold_secret (call) && !history.painted;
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
  if (!is_merged
      && !(is_drawn ? shows_anything (layer, area)
                    : dk_drawable_holds_detail (GIMP_DRAWABLE (layer), area)))
    return false;
  if (gimp_item_is_text_layer (GIMP_ITEM (layer))
      || (shape != NULL && dk_shape_engine_get_shape (shape)->text[0] != '\0'))
    add_once (plan->worded, layer);

  GimpLayer *group = dk_parts_find_group (layer);

  if (is_drawn
      && (is_merged || record == NULL || !follow_source (planner, layer, record, area, depth)))
    add_once (plan->finals, group != NULL ? group : layer);
  return true;
}

static void
visit (const Planner *planner, GimpLayer *layer, DkRect area, int depth)
{
  DkRedactionPlan *plan = planner->plan;

  if (planner->ignored != NULL && g_ptr_array_find ((GPtrArray *) planner->ignored, layer, NULL))
    return;

  bool is_merged = has_moving_filter (layer) && shows_anything (layer, area);
  bool is_erased = true;

  if (is_merged)
    add_once (plan->merged, layer);
  if (gimp_item_is_group (GIMP_ITEM (layer)))
    {
      g_autofree GimpItem **members = gimp_item_get_children (GIMP_ITEM (layer));
      GimpDrawable *mask = GIMP_DRAWABLE (gimp_layer_get_mask (layer));

      visit_members (planner, members, area, depth);
      is_erased = is_merged || (mask != NULL && dk_drawable_holds_detail (mask, area));
    }
  else
    is_erased = plan_content (planner, layer, area, is_merged, depth);
  if (is_erased)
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

/* Where a magnifier shows a @part of the picture or, with a @factor below 1, the other way round.
 */
static DkRect
magnify (const DkMagnifier *magnifier, DkRect part, double factor)
{
  DkPoint center = dk_box_center (magnifier->box);
  DkMatrix matrix = { factor, 0, 0, factor, center.x * (1 - factor), center.y * (1 - factor) };

  return dk_rect_around (dk_matrix_apply_to_box (matrix, dk_box_from_rect (part)));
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
      DkRect covered = dk_rect_intersect (redaction.area, dk_rect_around (magnifier->box));

      if (!dk_rect_is_empty (covered) && gimp_item_get_visible (GIMP_ITEM (magnifier->layer))
          && lies_beneath (layers, magnifier->layer, redaction.highest))
        g_array_append_vals (planner->plan->areas,
                             (DkRect[]) {
                               magnify (magnifier, covered, 1 / magnifier->magnification) },
                             1);
    }
}

/* A magnifier that cannot be redrawn is overwritten where it shows @area. */
static void
visit_fixed_magnifiers (const Planner *planner, DkRect area)
{
  for (guint i = 0; i < planner->magnifiers->len; i++)
    {
      const DkMagnifier *magnifier = &g_array_index (planner->magnifiers, DkMagnifier, i);

      if (!magnifier->can_redraw
          && dk_rect_overlaps (area,
                               dk_magnifier_get_view (magnifier->box, magnifier->magnification)))
        visit (planner, magnifier->layer,
               magnify (magnifier, dk_rect_grow (area, 1), magnifier->magnification), 0);
    }
}

void
dk_redaction_plan_init (DkRedactionPlan *plan, DkRedaction redaction, const GPtrArray *ignored)
{
  g_autoptr (GPtrArray) sources = dk_sources_list_all (redaction.image);
  g_autoptr (GArray) magnifiers = dk_magnifiers_list (redaction.image);
  Planner planner = { plan, redaction.image, ignored, sources, magnifiers };

  *plan = (DkRedactionPlan) { .merged = g_ptr_array_new (),
                              .finals = g_ptr_array_new (),
                              .worded = g_ptr_array_new (),
                              .erasures = g_array_new (FALSE, FALSE, sizeof (DkErasure)),
                              .followers = g_array_new (FALSE, FALSE, sizeof (DkFollower)),
                              .areas = g_array_new (FALSE, FALSE, sizeof (DkRect)) };
  list_areas (&planner, redaction);
  for (guint i = 0; i < plan->areas->len; i++)
    {
      visit_beneath (&planner, redaction.highest, g_array_index (plan->areas, DkRect, i));
      visit_fixed_magnifiers (&planner, g_array_index (plan->areas, DkRect, i));
    }
}

void
dk_redaction_plan_clear (DkRedactionPlan *plan)
{
  g_clear_pointer (&plan->merged, g_ptr_array_unref);
  g_clear_pointer (&plan->finals, g_ptr_array_unref);
  g_clear_pointer (&plan->worded, g_ptr_array_unref);
  g_clear_pointer (&plan->erasures, g_array_unref);
  g_clear_pointer (&plan->followers, g_array_unref);
  g_clear_pointer (&plan->areas, g_array_unref);
}
