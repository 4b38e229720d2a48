/* Control points over the preview: picking, dragging and arrow keys.  The argument "net" is the
 * only state; a DkNetKind says what it means. */
#pragma once

#include "canvas/dk-handle-tool.h"

typedef struct DkNetTool DkNetTool;

typedef enum
{
  DK_GRIP_HIDDEN,
  DK_GRIP_NODE,
  DK_GRIP_HANDLE,
} DkGripKind;

typedef struct
{
  DkPoint point; /* on the canvas */
  DkGripKind kind;
  bool selected;
} DkGrip;

typedef struct
{
  gsize size; /* of the kind's own struct, which starts with a DkNetTool */

  /* Sets the grips and lines from @call. */
  void (*load) (DkNetTool *net, const DkJobCall *call);

  /* A drag begins, on a grip or not.  Returns false to select with a rectangle instead. */
  bool (*begin_drag) (DkNetTool *net, const DkPointer *pointer);

  /* The pointer is now @shift from there.  Sets the arguments to match. */
  void (*drag) (DkNetTool *net, DkPoint shift);

  /* The net as text for a file, or NULL. */
  char *(*to_text) (const DkNetTool *net);
  void (*clear) (DkNetTool *net);

  /* The rest may be NULL. */
  void (*scroll) (DkNetTool *net, int direction);
  /* Applies @matrix, in canvas pixels, to the selected nodes. */
  void (*transform) (DkNetTool *net, DkMatrix matrix);
  /* Takes such a text from a file, if that is more than the argument. */
  void (*from_text) (const DkNetTool *net, const char *text);

  const char *enabling_words; /* the arguments without which a net has no effect */
} DkNetKind;

struct DkNetTool
{
  DkTool tool;
  const DkNetKind *kind;
  bool shows_points;

  DkGrip *grips;
  int n_grips;
  GArray *lines; /* of DkPoint: pairs of ends, on the canvas */

  bool on_grip;      /* the drag began on one */
  bool is_selecting; /* the drag draws a rectangle */
  bool has_moved;
  DkPoint pressed;
  DkPoint pointer;
};

/* Returns the kind's own struct.  With @handles, those lie round the selected nodes. */
void *dk_net_tool_add (DkToolbox *toolbox, const DkNetKind *kind, DkHandleTool *handles);

void dk_net_tool_set_net (const DkNetTool *net, const char *text);

/* Makes room for @count grips, and drops the lines.  Grips stay selected if their number does. */
void dk_net_tool_resize (DkNetTool *net, int count);
void dk_net_tool_add_line (DkNetTool *net, DkPoint from, DkPoint to);
