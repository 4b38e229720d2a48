/* All is worked out about the middle of the mark, before that is turned. */
#include "jobs/shape/mark-up/dk-mark-snap.h"

/* Positive outside.  For an ellipse this is measured along the radius. */
static double
measure_to_edge (DkPoint point, DkPoint half, bool is_round)
{
  double radii = hypot (point.x / half.x, point.y / half.y);

  if (!is_round)
    return fmax (fabs (point.x) - half.x, fabs (point.y) - half.y);
  return radii > 0 ? dk_point_length (point) * (1 - 1 / radii) : -fmin (half.x, half.y);
}

static DkPoint
put_on_ellipse (DkPoint direction, DkPoint half)
{
  double radii = hypot (direction.x / half.x, direction.y / half.y);

  return radii > 0 ? dk_point_scale (direction, 1 / radii) : (DkPoint) { half.x, 0 };
}

/* Near the middle of a side, that middle wins. */
static DkPoint
put_on_box (DkPoint point, DkPoint half, double reach)
{
  DkPoint along = { fabs (point.x) < reach ? 0 : CLAMP (point.x, -half.x, half.x),
                    fabs (point.y) < reach ? 0 : CLAMP (point.y, -half.y, half.y) };

  if (fabs (point.x) - half.x > fabs (point.y) - half.y)
    return (DkPoint) { copysign (half.x, point.x), along.y };
  return (DkPoint) { along.x, copysign (half.y, point.y) };
}

bool
dk_mark_attract (const DkMark *mark, DkPoint other, double reach, double gap, DkPoint *end)
{
  const DkPlacement *placement = &mark->placement;

  if (mark->call == NULL || placement->kind != DK_PLACEMENT_BOX
      || dk_mark_is (mark, DK_SHAPE_FREEHAND) || dk_mark_is (mark, DK_SHAPE_PATH))
    return false;

  DkShapeKind kind = dk_shape_engine_get_shape (mark->call)->kind;
  bool is_round =
    dk_shape_kind_is_stamp (kind) || kind == DK_SHAPE_ELLIPSE || kind == DK_SHAPE_SPEECH;
  bool is_solid = kind == DK_SHAPE_STEP || dk_shape_kind_is_callout (kind);
  DkPoint center = dk_box_center (placement->box);
  DkPoint half = dk_point_scale (dk_box_size (dk_box_grow (placement->box, gap)), 0.5);
  DkMatrix unturn = dk_matrix_rotation (-placement->angle);
  DkPoint point = dk_matrix_apply (unturn, dk_point_subtract (*end, center));
  DkPoint from = dk_matrix_apply (unturn, dk_point_subtract (other, center));
  double distance = measure_to_edge (point, half, is_round);

  if (distance > reach || (distance < -reach && !is_solid))
    return false;

  /* An arrow at a step points at its middle. */
  if (is_round)
    point = put_on_ellipse (kind == DK_SHAPE_STEP ? from : point, half);
  else
    point = put_on_box (point, half, reach);
  *end = dk_point_add (center, dk_matrix_apply (dk_matrix_rotation (placement->angle), point));
  return true;
}
