#include "outline/dk-outline-edge.h"

#include "contour/dk-corners.h"
#include "contour/dk-union.h"

void
dk_outline_edge_init (DkOutlineEdge *edge,
                      const DkOutlineSettings *settings,
                      const DkRegion *region,
                      const DkOutlineSides *sides)
{
  const DkOutlineSide *outer = &sides->outer[dk_outline_get_last_stroke (settings)];
  bool is_offset =
    !settings->fill_holes && settings->roughness == 0 && outer->wedges.ends.length == 0;

  for (int i = 0; i < DK_MAX_STROKES; i++)
    is_offset &= dk_outline_get_smoothing (settings, i) == 0;
  edge->distance = dk_outline_get_distance (settings, DK_MAX_STROKES - 1);
  edge->is_blunt = region->measured.ends.length > 0;
  if (is_offset)
    {
      dk_polygon_append (&edge->region, edge->is_blunt ? &region->measured : &region->polygon,
                         (DkPoint) { 0, 0 });
      return;
    }
  dk_polygon_append (&edge->drawn.round, &outer->round, (DkPoint) { 0, 0 });
  dk_polygon_append (&edge->drawn.wedges, &outer->wedges, (DkPoint) { 0, 0 });
}

void
dk_outline_edge_clear (DkOutlineEdge *edge)
{
  dk_polygon_clear (&edge->drawn.round);
  dk_polygon_clear (&edge->drawn.wedges);
  dk_polygon_clear (&edge->region);
}

static void
restore_corners (const DkPolygon *blunt, DkPolygon *sharp)
{
  for (int i = 0; i < blunt->ends.length; i++)
    dk_corners_restore (dk_polygon_get_contour (blunt, i), sharp);
}

/* The grid is @step pixels wide, and its creases are restored as a picture's corners are. */
static bool
trace_offset (const DkOutlineEdge *edge, double step, DkPolygon *border, GError **error)
{
  g_auto (DkPolygon) region = { 0 };
  g_auto (DkPolygon) blunt = { 0 };
  g_auto (DkSegments) segments = { 0 };
  DkPolygon *target = edge->distance > 0 ? &region : border;

  if (edge->is_blunt)
    restore_corners (&edge->region, target);
  else
    dk_polygon_append (target, &edge->region, (DkPoint) { 0, 0 });
  if (edge->distance == 0)
    return true;
  if (!dk_segments_build (&segments, &region, error)
      || !dk_level_offset (&segments, DK_OFFSET_AREA, edge->distance, step, &blunt, NULL, error))
    return false;
  dk_polygon_transform (&blunt, dk_matrix_scaling (1 / step, 1 / step));
  restore_corners (&blunt, border);
  dk_polygon_transform (border, dk_matrix_scaling (step, step));
  return true;
}

bool
dk_outline_edge_add (const DkOutlineEdge *edge, double scale, DkPath *path, GError **error)
{
  const DkOutlineSide *drawn = &edge->drawn;
  g_auto (DkPolygon) border = { 0 };
  bool traced = true;

  if (edge->region.ends.length > 0)
    traced = trace_offset (edge, DK_UNION_STEP / scale, &border, error);
  else if (drawn->wedges.ends.length > 0)
    traced = dk_union_trace ((DkPolygon[]) { drawn->round, drawn->wedges }, 2, DK_FILL_RULE_NONZERO,
                             DK_UNION_STEP / scale, &border, NULL, error);
  else
    dk_polygon_append (&border, &drawn->round, (DkPoint) { 0, 0 });
  dk_path_add_contours (path, &border);
  return traced && dk_path_check (path, error);
}
