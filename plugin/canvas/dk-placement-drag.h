/* What dragging a part of a placement makes of it.  All is in canvas pixels. */
#pragma once

#include "render/dk-placement.h"

typedef enum
{
  DK_HANDLE_NONE,
  DK_HANDLE_MOVE,
  DK_HANDLE_SCALE,
  DK_HANDLE_TURN,
  DK_HANDLE_POINT,
  DK_HANDLE_CORNER, /* of a new box, whose opposite corner is where the drag began */
} DkHandleKind;

typedef struct
{
  DkHandleKind kind;
  DkPoint side; /* of a scaling handle: -1, 0 or 1 along each of the placement's axes */
  int point;    /* of a line: 0 for its tail, 1 for its middle and 2 for its tip */
} DkHandle;

typedef struct
{
  DkPlacement start;
  DkHandle handle;
  DkPoint pressed;
  bool constrained; /* keeps the proportions, one direction, or steps of 15 degrees */

  const GArray *lines[2]; /* of double: the x and the y values that attract */
  double snap_distance;   /* 0 for no snapping */
} DkPlacementDrag;

/* The point of @placement at @side, where 1 is half its size. */
DkPoint dk_placement_get_point (const DkPlacement *placement, DkPoint side);

/* Where the handle of that @point lies.  A callout has only a tip. */
DkPoint dk_placement_locate_point (const DkPlacement *placement, int point);

/* @snapped gets the line that each axis has snapped to, or NAN. */
DkPlacement dk_placement_drag_to (const DkPlacementDrag *drag, DkPoint pointer, DkPoint *snapped);
