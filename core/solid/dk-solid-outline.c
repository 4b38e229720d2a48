#include "solid/dk-solid-outline.h"

#include "base/dk-failure.h"
#include "base/dk-sets.h"
#include "contour/dk-fit.h"
#include "contour/dk-region-private.h"
#include "contour/dk-union.h"
#include "solid/dk-rim.h"

/* In pixels.  A traced edge has the grain of its pixels, which a bevel would show as ribs. */
#define FITTING_TOLERANCE 0.3

/* In square pixels: a traced speck or pinhole that is smaller is noise. */
#define SMALLEST_SPECK 1.5

/* In radians: a curve is cut finely enough that its steps are not taken for corners. */
#define WIDEST_STEP 0.25

/* The share of a traced edge that may lie away from the paths which stand for it. */
#define MOST_STRAYS 0.01

/* Even steps give the normals at their joints to second order. */
static void
add_segment (DkVerb verb, const DkCubic *cubic, void *data)
{
  DkPolygon *polygon = data;
  DkPowers powers = dk_cubic_get_powers (cubic);
  DkPoint middle = dk_cubic_velocity (cubic, 0.5);
  double bend = 2
                * dk_max (dk_point_length (powers.of[2]),
                          dk_point_length (dk_point_advance (powers.of[2], powers.of[3], 3)));
  double turn = fabs (dk_point_get_turn (dk_cubic_start_tangent (cubic), middle))
                + fabs (dk_point_get_turn (middle, dk_cubic_end_tangent (cubic)));
  double length = dk_point_length (middle);
  double steps =
    dk_max (sqrt (bend / (8 * DK_SOLID_TOLERANCE)), dk_min (turn / WIDEST_STEP, length));
  int count = verb == DK_VERB_CUBIC && turn > 1e-4 ? (int) dk_clamp (ceil (steps), 1, 1000) : 1;

  for (int i = 1; i <= count && polygon->points.length <= DK_MAX_SOLID_POINTS; i++)
    dk_array_push (&polygon->points,
                   i < count ? dk_powers_get_point (&powers, (double) i / count) : cubic->p[3]);
}

static void
flatten_path (const DkPath *path, DkPolygon *polygon)
{
  DkPathView rest = dk_path_get_view (path);

  for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
    {
      dk_path_view_foreach_segment (subpath, add_segment, polygon);
      dk_polygon_close (polygon);
    }
}

static bool
flatten_paths (const DkSolidOutline *source, DkPolygon *polygon, GError **error)
{
  for (int i = 0; i < source->n_paths; i++)
    {
      g_auto (DkPolygon) own = { 0 };

      if (!dk_path_check (source->paths[i], error)
          || !dk_union_check_bounds (source->paths[i], error))
        return false;
      flatten_path (source->paths[i], &own);
      if (dk_polygon_failed (&own))
        return dk_fail_memory (error);
      if (source->is_drawn && !dk_polygon_orient_as_drawn (&own, error))
        return false;
      dk_polygon_append (polygon, &own, (DkPoint) { 0, 0 });
    }
  return true;
}

static bool
flatten_region (const DkRegion *region, DkPolygon *polygon, GError **error)
{
  g_autoptr (DkPath) fitted = dk_path_new ();

  if (region->polygon.points.length > 2 * DK_MAX_SOLID_POINTS)
    return dk_rim_fail_intricate (error);
  for (int i = 0; i < region->polygon.ends.length; i++)
    {
      DkContour contour = dk_polygon_get_contour (&region->polygon, i);

      if (fabs (dk_contour_get_area (contour)) >= SMALLEST_SPECK
          && !dk_path_add_fitted_line (fitted, contour, true, FITTING_TOLERANCE))
        return dk_fail_memory (error);
    }
  flatten_path (fitted, polygon);
  return true;
}

/* Whether @polygon has all the edges that were traced.  It may have hairlines that they lack. */
static bool
stands_for (const DkPolygon *polygon, const DkRegion *region, double slack)
{
  g_auto (DkSegments) segments = { 0 };
  double strays = 0;
  double whole = 0;

  if (!dk_segments_build (&segments, polygon, NULL))
    return false;
  for (int i = 0; i < region->segments.list.length; i++)
    {
      const DkSegment *segment = &region->segments.list.items[i];
      DkPoint middle = dk_point_advance (segment->from, segment->along, 0.5);
      double length = dk_point_length (segment->along);

      whole += length;
      strays += isinf (dk_segments_find_within (&segments, middle, slack).distance) ? length : 0;
    }
  return strays <= MOST_STRAYS * whole;
}

bool
dk_solid_outline_flatten (const DkSolidOutline *source, DkPolygon *polygon, GError **error)
{
  if (!flatten_paths (source, polygon, error))
    return false;
  if (source->region != NULL
      && (source->n_paths == 0 || !stands_for (polygon, source->region, source->slack)))
    {
      dk_polygon_reset (polygon);
      if (!flatten_region (source->region, polygon, error))
        return false;
    }
  if (dk_polygon_failed (polygon))
    return dk_fail_memory (error);
  return polygon->points.length <= DK_MAX_SOLID_POINTS || dk_rim_fail_intricate (error);
}

DkPath *
dk_solid_outline_to_path (const DkSolidOutline *outline, GError **error)
{
  g_return_val_if_fail (outline != NULL, NULL);

  g_auto (DkPolygon) polygon = { 0 };
  g_autoptr (DkPath) path = dk_path_new ();

  if (!dk_solid_outline_flatten (outline, &polygon, error))
    return NULL;
  dk_path_add_contours (path, &polygon);
  return dk_path_check (path, error) ? g_steal_pointer (&path) : NULL;
}

typedef struct
{
  DkBox box;
  int contour;
  int part; /* from 1, for the first of a set */
} Member;

static int
compare_members (gconstpointer first, gconstpointer second, gpointer data)
{
  double lead = ((const Member *) first)->box.left - ((const Member *) second)->box.left;

  return (lead > 0) - (lead < 0);
}

GArray *
dk_solid_outline_divide (const DkPolygon *polygon)
{
  int count = polygon->ends.length;
  g_autofree Member *members = g_new0 (Member, (gsize) count + 1);
  g_autofree int *sets = g_new (int, (gsize) count + 1);
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (DkPolygon));

  g_array_set_clear_func (parts, (GDestroyNotify) dk_polygon_clear);
  for (int i = 0; i < count; i++)
    {
      DkContour contour = dk_polygon_get_contour (polygon, i);

      members[i] =
        (Member) { dk_box_grow (dk_box_around (contour.points, contour.count), 0.01), i };
    }
  g_qsort_with_data (members, count, sizeof (Member), compare_members, NULL);
  dk_sets_init (sets, count);
  for (int i = 0; i < count; i++)
    for (int k = i + 1; k < count && members[k].box.left <= members[i].box.right; k++)
      if (dk_box_touches (members[i].box, members[k].box))
        dk_sets_unite (sets, i, k);
  for (int i = 0; i < count; i++)
    {
      Member *leader = &members[dk_sets_find (sets, i)];

      if (leader->part == 0)
        leader->part = (int) g_array_set_size (parts, parts->len + 1)->len;
      dk_polygon_add_contour (&g_array_index (parts, DkPolygon, leader->part - 1),
                              dk_polygon_get_contour (polygon, members[i].contour));
    }
  return parts;
}
