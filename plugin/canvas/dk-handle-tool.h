/* Handles that move, scale and turn a job's placement, or a part of its result. */
#pragma once

#include "canvas/dk-placement-drag.h"
#include "canvas/dk-toolbox.h"

/* Where a drag moves a box. */
typedef enum
{
  DK_MOVE_BY_INSIDE,
  DK_MOVE_BY_BORDER, /* leaves the inside to a later tool */
} DkMoveBy;

/* Something else that the handles can lie round. */
typedef struct
{
  /* Returns false to leave the handles on the job's own placement. */
  bool (*get_placement) (const DkTool *tool, DkPlacement *placement);
  void (*transform) (DkTool *tool, DkMatrix matrix);
  DkTool *tool;
} DkHandleTarget;

/* Something that draws the ends of a line to itself. */
typedef struct
{
  /* Returns whether it has moved @end.  The line comes from @other. */
  bool (*attract) (const DkTool *tool, DkPoint other, DkPoint *end);
  const DkTool *tool;
} DkAttractor;

typedef struct
{
  DkTool tool;
  bool is_on;
  bool is_replaced; /* another tool places the result, so there are no handles round that */
  DkMoveBy move_by;
  DkHandleTarget target; /* zero for none */
  DkAttractor attractor; /* zero for none */
  GArray *lines[2];      /* of double: the x and the y values that attract */

  DkPlacement placement; /* the job's; of no kind until a picture of a result is ready */
  DkPlacementDrag drag;  /* its handle's kind is none between drags */
  DkPlacement dragged;   /* what the drag has made of its start */
  DkPoint snapped;
} DkHandleTool;

/* The handles snap to the sides and the middle of the canvas, the selection and the selected layer.
 */
DkHandleTool *dk_handle_tool_add (DkToolbox *toolbox, DkMoveBy move_by);

/* What the handles lie round; of no kind while they are hidden. */
DkPlacement dk_handle_tool_get_shown (const DkHandleTool *handles);

/* The handle at this place in the widget. */
DkHandle dk_handle_tool_pick (const DkHandleTool *handles, DkPoint at);

/* Takes over the drag that is beginning at @point, for the @handle of a new @placement. */
void dk_handle_tool_start_drag (DkHandleTool *handles,
                                DkPlacement placement,
                                DkHandle handle,
                                DkPoint point);
