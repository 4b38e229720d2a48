/* Draws a shape anew in the preview, in the way that suits its kind. */
#pragma once

#include "canvas/dk-handle-tool.h"

typedef struct
{
  DkTool tool;
  DkHandleTool *handles; /* which must be added after this tool, and set here */
  bool takes_presses;    /* beside the shape; otherwise another tool hands them on */
  GArray *trail;         /* of DkPoint: where the pointer has been during a freehand line */
} DkDrawingTool;

DkDrawingTool *dk_drawing_tool_add (DkToolbox *toolbox);

/* Takes over the drag that is beginning.  A step, a magnifier or a callout keeps its size. */
void dk_drawing_tool_begin (DkDrawingTool *drawing, const DkPointer *pointer);

/* The kind of shape that @arguments give. */
DkShapeKind dk_shape_arguments_get_kind (GObject *arguments);
