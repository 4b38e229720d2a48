/* What the pointer and the keys do in Mark Up.  The toolbox's arguments are those of the selected
 * mark, so the handles and the panel change a mark as they change any shape. */
#pragma once

#include "jobs/shape/dk-drawing-tool.h"
#include "jobs/shape/mark-up/dk-house-style.h"
#include "jobs/shape/mark-up/dk-mark-list.h"
#include "jobs/shape/mark-up/dk-mark-picture.h"

typedef struct
{
  DkTool tool;
  DkDrawingTool *drawing;
  DkHandleTool *handles;
  DkMarkList list;
  DkMarkPicture picture;
  DkHouseStyle style;
  DkMarkKind kind; /* that a press draws */

  /* Is called when the selected mark's text is to be typed.  May be NULL. */
  void (*type_text) (void *data);
  void *data;

  bool is_loading;   /* the arguments are following the selection */
  bool is_stale;     /* the selected mark has yet to follow the arguments */
  bool awaits_mark;  /* a drag has begun, and its first change makes a mark */
  bool has_new_mark; /* which that drag has made */
  gint64 changed;    /* when */
} DkMarkTool;

/* Adds the handles too.  The image has these @marks over this @base. */
DkMarkTool *dk_mark_tool_add (DkToolbox *toolbox, const GPtrArray *marks, const DkSource *base);

/* Brings the marks, and then the picture within @window, up to date. */
void dk_mark_tool_update (DkMarkTool *tool, DkRect window, double scale);

/* Lets go of the selected mark. */
void dk_mark_tool_choose (DkMarkTool *tool, DkMarkKind kind);

/* Give the selected mark, or all the marks, these @parts of the house style. */
void dk_mark_tool_restyle (DkMarkTool *tool, DkStyleParts parts);
void dk_mark_tool_restyle_all (DkMarkTool *tool);

void dk_mark_tool_delete (DkMarkTool *tool);
void dk_mark_tool_undo (DkMarkTool *tool);
void dk_mark_tool_redo (DkMarkTool *tool);
