#include "geometry/dk-vector.h"

DkMatrix
dk_matrix_identity (void)
{
  return (DkMatrix) { .xx = 1, .yy = 1 };
}

DkMatrix
dk_matrix_translation (double x, double y)
{
  return (DkMatrix) { .xx = 1, .yy = 1, .x0 = x, .y0 = y };
}

DkMatrix
dk_matrix_scaling (double x, double y)
{
  return (DkMatrix) { .xx = x, .yy = y };
}

DkMatrix
dk_matrix_rotation (double degrees)
{
  double cosine = cos (degrees * DK_RADIANS_PER_DEGREE);
  double sine = sin (degrees * DK_RADIANS_PER_DEGREE);

  /* Quarter turns must keep the pixel grid. */
  if (fmod (degrees, 90) == 0)
    {
      cosine = round (cosine);
      sine = round (sine);
    }
  return (DkMatrix) { .xx = cosine, .yx = sine, .xy = -sine, .yy = cosine };
}

DkMatrix
dk_matrix_multiply (DkMatrix outer, DkMatrix inner)
{
  DkPoint origin = dk_point_transform ((DkPoint) { inner.x0, inner.y0 }, &outer);

  return (DkMatrix) {
    .xx = outer.xx * inner.xx + outer.xy * inner.yx,
    .yx = outer.yx * inner.xx + outer.yy * inner.yx,
    .xy = outer.xx * inner.xy + outer.xy * inner.yy,
    .yy = outer.yx * inner.xy + outer.yy * inner.yy,
    .x0 = origin.x,
    .y0 = origin.y,
  };
}

gboolean
dk_matrix_invert (DkMatrix matrix, DkMatrix *inverse)
{
  double determinant = matrix.xx * matrix.yy - matrix.xy * matrix.yx;
  DkMatrix result = {
    .xx = matrix.yy / determinant,
    .yx = -matrix.yx / determinant,
    .xy = -matrix.xy / determinant,
    .yy = matrix.xx / determinant,
  };

  g_return_val_if_fail (inverse != NULL, FALSE);

  result = dk_matrix_multiply (result, dk_matrix_translation (-matrix.x0, -matrix.y0));
  if (!dk_matrix_is_valid (&result))
    return FALSE;
  *inverse = result;
  return TRUE;
}

DkPoint
dk_matrix_apply (DkMatrix matrix, DkPoint point)
{
  return dk_point_transform (point, &matrix);
}

bool
dk_matrix_is_valid (const DkMatrix *matrix)
{
  return dk_is_coordinate (matrix->xx) && dk_is_coordinate (matrix->yx)
         && dk_is_coordinate (matrix->xy) && dk_is_coordinate (matrix->yy)
         && dk_is_coordinate (matrix->x0) && dk_is_coordinate (matrix->y0);
}

double
dk_matrix_get_stretch (const DkMatrix *matrix)
{
  DkPoint turning = { matrix->xx + matrix->yy, matrix->yx - matrix->xy };
  DkPoint mirroring = { matrix->xx - matrix->yy, matrix->yx + matrix->xy };

  return (dk_point_length (turning) + dk_point_length (mirroring)) / 2;
}

DkBox
dk_box_transform (DkBox box, const DkMatrix *matrix)
{
  DkPoint corners[] = { { box.left, box.top },
                        { box.right, box.top },
                        { box.left, box.bottom },
                        { box.right, box.bottom } };

  if (box.left > box.right)
    return DK_BOX_EMPTY;
  for (int i = 0; i < 4; i++)
    corners[i] = dk_point_transform (corners[i], matrix);
  return dk_box_around (corners, 4);
}

DkRect
dk_rect_around (DkBox box)
{
  int left = (int) floor (dk_clamp (box.left, -DK_MAX_CANVAS, DK_MAX_CANVAS));
  int top = (int) floor (dk_clamp (box.top, -DK_MAX_CANVAS, DK_MAX_CANVAS));
  int right = (int) ceil (dk_clamp (box.right, left, DK_MAX_CANVAS));
  int bottom = (int) ceil (dk_clamp (box.bottom, top, DK_MAX_CANVAS));

  return (DkRect) { left, top, right - left, bottom - top };
}

DkRect
dk_rect_intersect (DkRect a, DkRect b)
{
  return dk_rect_around (dk_box_intersect (dk_box_from_rect (a), dk_box_from_rect (b)));
}

DkRect
dk_rect_union (DkRect a, DkRect b)
{
  if (dk_rect_is_empty (a) || dk_rect_is_empty (b))
    return dk_rect_is_empty (a) ? b : a;
  return dk_rect_around (dk_box_union (dk_box_from_rect (a), dk_box_from_rect (b)));
}

DkRect
dk_rect_scale (DkRect rect, double scale)
{
  DkMatrix scaling = dk_matrix_scaling (scale, scale);

  return dk_rect_around (dk_box_transform (dk_box_from_rect (rect), &scaling));
}

DkBox
dk_matrix_apply_to_box (DkMatrix matrix, DkBox box)
{
  return dk_box_transform (box, &matrix);
}

DkMatrix
dk_matrix_between_boxes (DkBox from, DkBox to)
{
  DkPoint old = dk_box_size (from);
  DkPoint size = dk_box_size (to);
  DkMatrix matrix =
    dk_matrix_scaling (old.x > 0 ? size.x / old.x : 1, old.y > 0 ? size.y / old.y : 1);
  DkPoint shift =
    dk_point_subtract (dk_box_center (to), dk_matrix_apply (matrix, dk_box_center (from)));

  matrix.x0 = shift.x;
  matrix.y0 = shift.y;
  return matrix;
}
