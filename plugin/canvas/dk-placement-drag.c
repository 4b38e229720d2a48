#include "canvas/dk-placement-drag.h"

#define LEAST_SIZE 1.0
#define ANGLE_STEP 15.0

/* In degrees: how near a right angle the placement must come to settle on it. */
#define SNAP_ANGLE 2.0

DkPoint
dk_placement_get_point (const DkPlacement *placement, DkPoint side)
{
  DkPoint size = dk_box_size (placement->box);

  return dk_point_add (dk_box_center (placement->box),
                       dk_matrix_apply (dk_matrix_rotation (placement->angle),
                                        (DkPoint) { side.x * size.x / 2, side.y * size.y / 2 }));
}

DkPoint
dk_placement_locate_point (const DkPlacement *placement, int point)
{
  if (point == 1 && placement->n_points == 2)
    return dk_point_scale (dk_point_add (placement->points[0], placement->points[1]), 0.5);
  return placement->points[MIN (point, placement->n_points - 1)];
}

/* Returns @shift along @axis, changed so that one of @places lands on a line if one is near. */
static double
snap (const DkPlacementDrag *drag,
      int axis,
      const double *places,
      int count,
      double shift,
      double *line)
{
  const GArray *lines = drag->lines[axis];
  double least = drag->snap_distance;
  double result = round (shift);

  for (guint i = 0; i < lines->len; i++)
    for (int k = 0; k < count; k++)
      if (fabs (g_array_index (lines, double, i) - places[k] - shift) < least)
        {
          *line = g_array_index (lines, double, i);
          result = *line - places[k];
          least = fabs (result - shift);
        }
  return result;
}

static DkPlacement
move (const DkPlacementDrag *drag, DkPoint shift, DkPoint *snapped)
{
  DkBox bounds = dk_placement_get_bounds (&drag->start);
  DkPoint middle = dk_box_center (bounds);
  bool keeps_x =
    drag->start.kind == DK_PLACEMENT_ROWS || (drag->constrained && fabs (shift.x) < fabs (shift.y));
  bool keeps_y = drag->start.kind == DK_PLACEMENT_COLUMNS || (drag->constrained && !keeps_x);
  DkPlacement placement = drag->start;

  shift.x = keeps_x ? 0
                    : snap (drag, 0, (double[]) { bounds.left, middle.x, bounds.right }, 3, shift.x,
                            &snapped->x);
  shift.y = keeps_y ? 0
                    : snap (drag, 1, (double[]) { bounds.top, middle.y, bounds.bottom }, 3, shift.y,
                            &snapped->y);
  return dk_placement_move (&placement, shift);
}

/* Where a point that lay at @from comes to. */
static DkPoint
move_point (const DkPlacementDrag *drag, DkPoint from, DkPoint shift, DkPoint *snapped)
{
  return dk_point_add (from, (DkPoint) { snap (drag, 0, &from.x, 1, shift.x, &snapped->x),
                                         snap (drag, 1, &from.y, 1, shift.y, &snapped->y) });
}

/* A bend that comes back to the middle of the line straightens it. */
static DkPlacement
drag_point (const DkPlacementDrag *drag, DkPoint shift, DkPoint *snapped)
{
  DkPlacement placement = drag->start;
  int point = drag->handle.point;
  DkPoint to = move_point (drag, dk_placement_locate_point (&placement, point), shift, snapped);
  DkPoint ends[] = { placement.points[0], dk_placement_locate_point (&placement, 2) };

  if (point != 1 && drag->constrained && placement.kind == DK_PLACEMENT_POINTS)
    {
      DkPoint arm = dk_point_subtract (to, ends[point == 0]);
      double angle = atan2 (arm.y, arm.x) * 180 / G_PI;

      to =
        dk_point_add (ends[point == 0],
                      dk_matrix_apply (dk_matrix_rotation (-remainder (angle, ANGLE_STEP)), arm));
    }
  if (point != 1)
    placement.points[point == 0 ? 0 : placement.n_points - 1] = to;
  else
    {
      placement.n_points =
        dk_point_distance (to, dk_point_scale (dk_point_add (ends[0], ends[1]), 0.5))
            < drag->snap_distance
          ? 2
          : 3;
      placement.points[1] = to;
      placement.points[placement.n_points - 1] = ends[1];
    }
  return placement;
}

static DkPlacement
drag_corner (const DkPlacementDrag *drag, DkPoint shift, DkPoint *snapped)
{
  DkPoint fixed = { drag->start.box.left, drag->start.box.top };
  DkPoint size = dk_point_subtract (move_point (drag, fixed, shift, snapped), fixed);
  double least = drag->constrained ? fmax (fabs (size.x), fabs (size.y)) : LEAST_SIZE;

  size = (DkPoint) { copysign (fmax (fabs (size.x), least), size.x),
                     copysign (fmax (fabs (size.y), least), size.y) };
  return (DkPlacement) { DK_PLACEMENT_BOX,
                         dk_box_include (drag->start.box, dk_point_add (fixed, size)) };
}

/* The opposite handle stays where it is. */
static DkPlacement
scale (const DkPlacementDrag *drag, DkPoint shift, DkPoint *snapped)
{
  DkPlacement placement = drag->start;
  DkPoint side = drag->handle.side;
  DkPoint grabbed = dk_placement_get_point (&placement, side);
  DkPoint fixed = dk_placement_get_point (&placement, dk_point_scale (side, -1));
  DkPoint old = dk_box_size (placement.box);

  if (placement.angle == 0 && !drag->constrained)
    {
      shift.x = side.x != 0 ? snap (drag, 0, &grabbed.x, 1, shift.x, &snapped->x) : 0;
      shift.y = side.y != 0 ? snap (drag, 1, &grabbed.y, 1, shift.y, &snapped->y) : 0;
    }
  shift = dk_matrix_apply (dk_matrix_rotation (-placement.angle), shift);

  DkPoint size = { fmax (old.x + side.x * shift.x, LEAST_SIZE),
                   fmax (old.y + side.y * shift.y, LEAST_SIZE) };

  if (drag->constrained && placement.kind == DK_PLACEMENT_BOX && old.x > 0 && old.y > 0)
    size =
      dk_point_scale (old, fmax (fabs (side.x) * size.x / old.x, fabs (side.y) * size.y / old.y));

  DkPoint to_middle = dk_matrix_apply (dk_matrix_rotation (placement.angle),
                                       (DkPoint) { side.x * size.x / 2, side.y * size.y / 2 });

  placement.box = dk_box_from_center (dk_point_add (fixed, to_middle), size);
  return placement;
}

static DkPlacement
turn (const DkPlacementDrag *drag, DkPoint pointer)
{
  DkPlacement placement = drag->start;
  DkPoint from = dk_point_subtract (drag->pressed, dk_box_center (placement.box));
  DkPoint to = dk_point_subtract (pointer, dk_box_center (placement.box));
  double angle = placement.angle + (atan2 (to.y, to.x) - atan2 (from.y, from.x)) * 180 / G_PI;

  if (drag->constrained)
    angle -= remainder (angle, ANGLE_STEP);
  else if (drag->snap_distance > 0 && fabs (remainder (angle, 90)) < SNAP_ANGLE)
    angle -= remainder (angle, 90);
  placement.angle = remainder (round (10 * angle) / 10, 360);
  return placement;
}

DkPlacement
dk_placement_drag_to (const DkPlacementDrag *drag, DkPoint pointer, DkPoint *snapped)
{
  DkPoint shift = dk_point_subtract (pointer, drag->pressed);

  *snapped = (DkPoint) { NAN, NAN };
  if (drag->handle.kind == DK_HANDLE_POINT)
    return drag_point (drag, shift, snapped);
  if (drag->handle.kind == DK_HANDLE_CORNER)
    return drag_corner (drag, shift, snapped);
  if (drag->handle.kind == DK_HANDLE_TURN)
    return turn (drag, pointer);
  return drag->handle.kind == DK_HANDLE_MOVE ? move (drag, shift, snapped)
                                             : scale (drag, shift, snapped);
}
