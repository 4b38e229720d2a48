/* A hand-drawn path has no rule, and its contours run whichever way the hand went. */
#include "base/dk-failure.h"
#include "contour/dk-region-private.h"
#include "contour/dk-union.h"
#include "geometry/dk-flatten.h"

enum
{
  /* Beyond this many, contours are a traced picture's, whose directions can be trusted. */
  MOST_SORTED_CONTOURS = 20000,
};

/* Appends @subpath as a contour that goes out and back the same way. */
static void
add_line (DkPolygon *lines, DkPathView subpath)
{
  int first = lines->points.length;

  lines->spare.length = 0;
  dk_flatten_line (subpath, DK_FLATNESS, &lines->spare);
  for (int i = 0; i < 2 * lines->spare.length - 1; i++)
    dk_array_push (&lines->points, lines->spare.items[MIN (i, 2 * lines->spare.length - 2 - i)]);
  if (lines->points.length > first)
    dk_polygon_close (lines);
}

static bool
is_closed (DkPathView subpath)
{
  return subpath.verbs[subpath.n_verbs - 1] == DK_VERB_CLOSE
         || dk_point_equal (subpath.points[0], subpath.points[subpath.n_points - 1]);
}

static bool
holds (const DkSegments *outer, DkContour inner)
{
  for (int i = 1; i < inner.count; i++)
    if (dk_segments_wind (outer, inner.points[i]) == 0
        || dk_segments_wind (outer, dk_point_mix (inner.points[i - 1], inner.points[i], 0.5)) == 0)
      return false;
  return true;
}

/* Adds one to the depth of each contour that lies wholly within contour @index. */
static bool
deepen_inner (const DkPolygon *polygon, const DkBox *boxes, int index, int *depths, GError **error)
{
  g_auto (DkPolygon) own = { 0 };
  g_auto (DkSegments) segments = { 0 };

  for (int i = 0; i < polygon->ends.length; i++)
    {
      if (!dk_box_contains (boxes[index], dk_box_grow (boxes[i], DK_FLATNESS)))
        continue;
      if (own.ends.length == 0)
        {
          dk_polygon_add_contour (&own, dk_polygon_get_contour (polygon, index));
          if (!dk_segments_build (&segments, &own, error))
            return false;
        }
      depths[i] += holds (&segments, dk_polygon_get_contour (polygon, i));
    }
  return true;
}

bool
dk_polygon_orient_as_drawn (const DkPolygon *polygon, GError **error)
{
  int count = polygon->ends.length <= MOST_SORTED_CONTOURS ? polygon->ends.length : 0;
  g_autofree DkBox *boxes = g_new0 (DkBox, (gsize) count + 1);
  g_autofree int *depths = g_new0 (int, (gsize) count + 1);

  for (int i = 0; i < count; i++)
    {
      DkContour contour = dk_polygon_get_contour (polygon, i);

      boxes[i] = dk_box_around (contour.points, contour.count);
    }
  for (int i = 0; i < count; i++)
    if (!deepen_inner (polygon, boxes, i, depths, error))
      return false;
  for (int i = 0; i < count; i++)
    {
      DkContour contour = dk_polygon_get_contour (polygon, i);

      if ((dk_contour_get_area (contour) > 0) != (depths[i] % 2 == 0))
        dk_points_reverse (contour.points, contour.count);
    }
  return true;
}

static bool
flatten_path (const DkPath *path,
              const DkRect *area,
              DkPolygon *polygon,
              DkPolygon *lines,
              GError **error)
{
  DkMatrix identity = dk_matrix_identity ();
  DkPathView rest = dk_path_get_view (path);

  if (!dk_path_check (path, error) || !dk_union_check_bounds (path, error))
    return false;
  for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
    if (area != NULL || is_closed (subpath))
      dk_flatten (subpath, &identity, path->bounds, polygon);
    else
      add_line (lines, subpath);
  if (dk_polygon_failed (polygon) || dk_polygon_failed (lines))
    return dk_fail_memory (error);
  if (!dk_polygon_orient_as_drawn (polygon, error))
    return false;
  if (area != NULL)
    dk_polygon_confine (polygon, dk_box_from_rect (*area));
  return true;
}

DkRegion *
dk_region_new_from_drawing (const DkPath *const *paths,
                            int n_paths,
                            const DkRect *area,
                            GError **error)
{
  g_return_val_if_fail (paths != NULL && n_paths >= 0, NULL);

  g_autofree DkPolygon *polygons = g_new0 (DkPolygon, (gsize) n_paths);
  g_auto (DkPolygon) lines = { 0 };
  g_auto (DkPolygon) border = { 0 };
  bool done = true;

  for (int i = 0; i < n_paths && done; i++)
    done = flatten_path (paths[i], area, &polygons[i], &lines, error);
  done = done
         && dk_union_trace (polygons, n_paths, DK_FILL_RULE_NONZERO, DK_UNION_STEP, &border, NULL,
                            error);
  for (int i = 0; i < n_paths; i++)
    dk_polygon_clear (&polygons[i]);
  dk_polygon_append (&border, &lines, (DkPoint) { 0, 0 });
  return done ? dk_region_new_from_polygon (&border, error) : NULL;
}
