#include "render/dk-placement.h"

DkMatrix
dk_placement_get_matrix (const DkPlacement *placement)
{
  DkPoint middle = dk_box_center (placement->box);
  DkMatrix matrix = dk_matrix_rotation (placement->angle);
  DkPoint shift = dk_point_subtract (middle, dk_matrix_apply (matrix, middle));

  matrix.x0 = shift.x;
  matrix.y0 = shift.y;
  return matrix;
}

DkPoint
dk_placement_get_anchor (const DkPlacement *placement)
{
  return placement->n_points > 0 ? placement->points[placement->n_points - 1]
                                 : dk_box_center (placement->box);
}

DkBox
dk_placement_get_bounds (const DkPlacement *placement)
{
  DkMatrix turn = dk_matrix_rotation (placement->angle);
  DkPoint size = dk_box_size (placement->box);

  if (placement->angle == 0)
    return placement->box;
  return dk_box_from_center (dk_box_center (placement->box),
                             (DkPoint) { fabs (turn.xx) * size.x + fabs (turn.xy) * size.y,
                                         fabs (turn.yx) * size.x + fabs (turn.yy) * size.y });
}

DkPlacement
dk_placement_move (const DkPlacement *placement, DkPoint shift)
{
  DkPlacement moved = *placement;

  moved.box = dk_matrix_apply_to_box (dk_matrix_translation (shift.x, shift.y), placement->box);
  for (int i = 0; placement->kind == DK_PLACEMENT_POINTS && i < placement->n_points; i++)
    moved.points[i] = dk_point_add (placement->points[i], shift);
  return moved;
}

DkPlacement
dk_placement_transform (const DkPlacement *placement, DkMatrix matrix)
{
  DkMatrix turn = dk_matrix_rotation (placement->angle);
  DkPoint size = dk_box_size (placement->box);

  size.x *= hypot (matrix.xx * turn.xx, matrix.yy * turn.yx);
  size.y *= hypot (matrix.xx * turn.xy, matrix.yy * turn.yy);
  DkPlacement moved = *placement;

  moved.box = dk_box_from_center (dk_matrix_apply (matrix, dk_box_center (placement->box)), size);
  for (int i = 0; i < placement->n_points; i++)
    moved.points[i] = dk_matrix_apply (matrix, placement->points[i]);
  return moved;
}

DkBox
dk_paths_get_bounds (const GPtrArray *paths)
{
  DkBox all = dk_path_get_bounds (paths->pdata[0]);

  for (guint i = 1; i < paths->len; i++)
    all = dk_box_union (all, dk_path_get_bounds (paths->pdata[i]));
  return all;
}

/* An XCF file keeps a path's points as floats. */
static void
add_to_checksum (DkVerb verb, const DkPoint *points, gpointer checksum)
{
  static const int counts[] = { 1, 1, 3, 0 };

  for (int i = 0; i < counts[verb]; i++)
    g_checksum_update (checksum,
                       (const guchar *) (float[]) { (float) points[i].x, (float) points[i].y },
                       2 * sizeof (float));
}

char *
dk_paths_get_checksum (const GPtrArray *paths)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < paths->len; i++)
    dk_path_foreach (paths->pdata[i], add_to_checksum, checksum);
  return g_strdup (g_checksum_get_string (checksum));
}

DkPath *
dk_paths_join (const GPtrArray *paths, DkMatrix matrix)
{
  DkPath *joined = dk_path_new ();

  for (guint i = 0; i < paths->len; i++)
    dk_path_add_path (joined, paths->pdata[i], matrix);
  return joined;
}

DkPath *
dk_point_list_to_curve (const DkPointList *line)
{
  const DkPoint *points = line->points;
  int last = line->count - 1;
  DkPath *path = dk_path_new ();

  dk_path_move_to (path, points[0]);
  for (int i = 1; i < last - 1; i++)
    dk_path_quadratic_to (path, points[i],
                          dk_point_scale (dk_point_add (points[i], points[i + 1]), 0.5));
  if (last > 1)
    dk_path_quadratic_to (path, points[last - 1], points[last]);
  else
    dk_path_line_to (path, points[last]);
  return path;
}
