#include "common/dk-frame.h"

DkMatrix
dk_frame_get_matrix (const DkFrame *frame)
{
  DkPoint middle = dk_box_get_middle (frame->box);
  DkMatrix matrix = dk_matrix_rotation (frame->angle);
  DkPoint shift = dk_point_minus (middle, dk_matrix_apply (matrix, middle));

  matrix.x0 = shift.x;
  matrix.y0 = shift.y;
  return matrix;
}

DkPoint
dk_frame_get_anchor (const DkFrame *frame)
{
  return frame->n_points > 0 ? frame->points[frame->n_points - 1] : dk_box_get_middle (frame->box);
}

DkBox
dk_frame_get_bounds (const DkFrame *frame)
{
  DkMatrix turn = dk_matrix_rotation (frame->angle);
  DkPoint size = dk_box_get_size (frame->box);

  if (frame->angle == 0)
    return frame->box;
  return dk_box_from_middle (dk_box_get_middle (frame->box),
                             (DkPoint) { fabs (turn.xx) * size.x + fabs (turn.xy) * size.y,
                                         fabs (turn.yx) * size.x + fabs (turn.yy) * size.y });
}

DkFrame
dk_frame_move (const DkFrame *frame, DkPoint shift)
{
  DkFrame moved = *frame;

  moved.box = dk_box_map (frame->box, dk_matrix_translation (shift.x, shift.y));
  for (int i = 0; frame->kind == DK_FRAME_POINTS && i < frame->n_points; i++)
    moved.points[i] = dk_point_plus (frame->points[i], shift);
  return moved;
}

DkFrame
dk_frame_transform (const DkFrame *frame, DkMatrix matrix)
{
  DkMatrix turn = dk_matrix_rotation (frame->angle);
  DkPoint size = dk_box_get_size (frame->box);

  size.x *= hypot (matrix.xx * turn.xx, matrix.yy * turn.yx);
  size.y *= hypot (matrix.xx * turn.xy, matrix.yy * turn.yy);
  DkFrame moved = *frame;

  moved.box = dk_box_from_middle (dk_matrix_apply (matrix, dk_box_get_middle (frame->box)), size);
  for (int i = 0; i < frame->n_points; i++)
    moved.points[i] = dk_matrix_apply (matrix, frame->points[i]);
  return moved;
}

DkMatrix
dk_matrix_between_boxes (DkBox from, DkBox to)
{
  DkPoint old = dk_box_get_size (from);
  DkPoint size = dk_box_get_size (to);
  DkMatrix matrix =
    dk_matrix_scaling (old.x > 0 ? size.x / old.x : 1, old.y > 0 ? size.y / old.y : 1);
  DkPoint shift =
    dk_point_minus (dk_box_get_middle (to), dk_matrix_apply (matrix, dk_box_get_middle (from)));

  matrix.x0 = shift.x;
  matrix.y0 = shift.y;
  return matrix;
}

DkBox
dk_box_map (DkBox box, DkMatrix matrix)
{
  DkPoint first = dk_matrix_apply (matrix, (DkPoint) { box.left, box.top });
  DkPoint last = dk_matrix_apply (matrix, (DkPoint) { box.right, box.bottom });

  return (DkBox) { first.x, first.y, last.x, last.y };
}

typedef struct
{
  DkPath *path;
  DkMatrix matrix;
} Mapping;

static void
add_step (DkVerb verb, const DkPoint *points, gpointer data)
{
  const Mapping *mapping = data;

  if (verb == DK_VERB_MOVE)
    dk_path_move_to (mapping->path, dk_matrix_apply (mapping->matrix, points[0]));
  else if (verb == DK_VERB_LINE)
    dk_path_line_to (mapping->path, dk_matrix_apply (mapping->matrix, points[0]));
  else if (verb == DK_VERB_CUBIC)
    dk_path_cubic_to (mapping->path, dk_matrix_apply (mapping->matrix, points[0]),
                      dk_matrix_apply (mapping->matrix, points[1]),
                      dk_matrix_apply (mapping->matrix, points[2]));
  else
    dk_path_close (mapping->path);
}

void
dk_path_add_mapped (DkPath *path, const DkPath *other, DkMatrix matrix)
{
  dk_path_foreach (other, add_step, &(Mapping) { path, matrix });
}

DkPath *
dk_path_new_mapped (const DkPath *path, DkMatrix matrix)
{
  DkPath *copy = dk_path_new ();

  dk_path_add_mapped (copy, path, matrix);
  return copy;
}

DkBox
dk_paths_get_bounds (const GPtrArray *paths)
{
  DkBox all = dk_path_get_bounds (paths->pdata[0]);

  for (guint i = 1; i < paths->len; i++)
    {
      DkBox box = dk_path_get_bounds (paths->pdata[i]);

      all = (DkBox) { fmin (all.left, box.left), fmin (all.top, box.top),
                      fmax (all.right, box.right), fmax (all.bottom, box.bottom) };
    }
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
