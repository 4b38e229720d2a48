#include "image/dk-filter-trial.h"

#include <gegl-plugin.h>

#include "common/dk-gegl.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-new-layer.h"
#include "image/dk-seen-layer.h"

typedef enum
{
  FILTERS_SLIP,
  FILTERS_FOLLOW_IN_EXPORT,
  FILTERS_FOLLOW,
} Verdict;

/* Gives the @copy of a group one member with its whole picture, so that only the group's own
 * filters are on trial. */
static GimpLayer *
flatten_members (GimpLayer *copy, const Babl *space)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (copy));
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (copy));
  g_autofree GimpItem **members = gimp_item_get_children (GIMP_ITEM (copy));
  g_auto (DkSource) shared =
    dk_scratch_read (copy, 0, (DkRect) { 0, 0, bounds.width, bounds.height }, space);
  g_auto (DkSource) pixels = dk_source_new_copy (&shared);
  GimpLayer *flat = dk_new_layer_create_in (image, "", bounds);

  dk_source_clear (&shared);
  gimp_image_insert_layer (image, flat, copy, 0);
  dk_drawable_replace_pixels (GIMP_DRAWABLE (flat), pixels.buffer);
  for (GimpItem **member = members; *member != NULL; member++)
    gimp_image_remove_layer (image, GIMP_LAYER (*member));
  return flat;
}

/* The part of the old picture that moves with run @index, which goes on beyond the layer's sides.
 * Where the job gives the layer other sides, it acts on all that lies beyond those. */
static DkRect
get_moved_area (const DkRelocation *relocation, int index, DkRect picture)
{
  DkBandRun run = relocation->runs[index];
  DkRect kept = dk_rect_move (relocation->bounds, (int) -run.shift.x, (int) -run.shift.y);
  DkBox area = dk_box_from_rect (dk_rect_intersect (run.area, kept));
  DkBox layer = dk_box_from_rect (relocation->old);
  DkBox all = dk_box_from_rect (dk_rect_union (picture, relocation->old));

  return dk_rect_around ((DkBox) { area.left == layer.left ? all.left : area.left,
                                   area.top == layer.top ? all.top : area.top,
                                   area.right == layer.right ? all.right : area.right,
                                   area.bottom == layer.bottom ? all.bottom : area.bottom });
}

static bool
has_followed (const DkRelocation *relocation, const DkSource *before, const DkSource *after)
{
  for (int i = 0; i < relocation->n_runs; i++)
    {
      DkSource moved_back = *after;

      dk_source_move (&moved_back, (int) -relocation->runs[i].shift.x,
                      (int) -relocation->runs[i].shift.y);
      if (!dk_sources_agree (before, &moved_back, get_moved_area (relocation, i, before->bounds),
                             1))
        return false;
    }
  return true;
}

/* An export works on a duplicate, which places a filter's selection afresh.  The screen does not,
 * so either can be wrong while the other is right. */
static Verdict
hold_trial (const DkRelocation *relocation, DkRect canvas, const Babl *space)
{
  g_auto (DkScratch) scratch = { 0 };

  dk_scratch_init (&scratch, gimp_item_get_image (GIMP_ITEM (relocation->layer)));

  GimpLayer *copy = dk_scratch_get_copy (&scratch, relocation->layer);
  GimpLayer *moved = gimp_item_is_group (GIMP_ITEM (copy)) ? flatten_members (copy, space) : copy;

  dk_scratch_strip (copy, G_MAXINT);
  gimp_layer_add_alpha (moved);

  g_auto (DkSource) before = dk_layer_read_filtered (copy, space);

  dk_relocation_apply (relocation, moved, space);
  gimp_image_resize (scratch.image, canvas.width, canvas.height, -canvas.x, -canvas.y);
  scratch.canvas = canvas;

  g_auto (DkSource) exported = dk_layer_read_filtered (copy, space);

  dk_source_move (&exported, canvas.x, canvas.y);
  if (before.buffer == NULL || exported.buffer == NULL
      || !has_followed (relocation, &before, &exported))
    return FILTERS_SLIP;

  g_auto (DkSource) shown = dk_scratch_merge (&scratch, &copy, 1, exported.bounds, space);

  return has_followed (relocation, &before, &shown) ? FILTERS_FOLLOW : FILTERS_FOLLOW_IN_EXPORT;
}

/* A filter that Deckle's plug-in has added is never limited, and counts from its layer's corner. */
static bool
has_only_own_filters (GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (guint i = 0; i < filters->len; i++)
    {
      g_auto (DkFilterPlace) place = { 0 };

      if (dk_filter_get_job (filters->pdata[i]) != NULL)
        dk_filter_place_read (&place, layer, (int) i);
      if (!place.has_boxes && gimp_drawable_filter_get_visible (filters->pdata[i]))
        return false;
    }
  return true;
}

static Verdict
judge (const DkRelocation *relocation, DkRect canvas, const Babl *space)
{
  bool keeps_origin = canvas.x == 0 && canvas.y == 0;

  if (relocation->n_runs == 0 || !dk_layer_has_visible_filter (relocation->layer)
      || (keeps_origin && dk_relocation_is_still (relocation))
      || (dk_relocation_is_rigid (relocation) && has_only_own_filters (relocation->layer)))
    return FILTERS_FOLLOW;
  return hold_trial (relocation, canvas, space);
}

/* GIMP 3.0's screen lags behind a group's shadow whenever a member moves, even with its own tools.
 * That is no reason to merge the group, unless a selection limits its filters. */
bool
dk_filters_follow (const DkRelocation *relocation, DkRect canvas, const Babl *space)
{
  Verdict verdict = judge (relocation, canvas, space);

  return verdict == FILTERS_FOLLOW
         || (verdict == FILTERS_FOLLOW_IN_EXPORT
             && gimp_item_is_group (GIMP_ITEM (relocation->layer))
             && dk_filters_follow_shift (relocation->layer, space));
}

/* The operations that only GIMP has change colours. */
static bool
reads_one_pixel (GimpDrawableFilter *filter)
{
  g_autofree char *name = gimp_drawable_filter_get_operation_name (filter);

  if (!dk_gegl_has_operation (name))
    return true;

  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglOperation *operation =
    gegl_node_get_gegl_operation (gegl_node_new_child (graph, "operation", name, NULL));

  return GEGL_IS_OPERATION_POINT_FILTER (operation) || GEGL_IS_OPERATION_POINT_COMPOSER (operation);
}

/* If the layer @grows, its picture shifts within it.  Otherwise the whole layer moves. */
static Verdict
judge_probe (GimpLayer *layer, bool grows, const Babl *space)
{
  /* No pattern is likely to repeat at these distances. */
  const DkPoint probe = { 7, 13 };
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  DkRect canvas = dk_image_get_canvas (image);
  DkRelocation relocation = dk_relocation_new (layer);

  relocation.runs[0].shift = probe;
  relocation.bounds = dk_band_get_bounds (relocation.runs, 1);
  if (grows)
    relocation.bounds = dk_rect_union (relocation.old, relocation.bounds);
  return judge (&relocation, canvas, space);
}

bool
dk_filters_follow_shift (GimpLayer *layer, const Babl *space)
{
  return judge_probe (layer, false, space) != FILTERS_SLIP;
}

bool
dk_filters_follow_any_move (GimpLayer *layer, const Babl *space)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (guint i = 0; i < filters->len; i++)
    if (gimp_drawable_filter_get_visible (filters->pdata[i])
        && !reads_one_pixel (filters->pdata[i]))
      return false;
  return judge_probe (layer, true, space) == FILTERS_FOLLOW;
}
