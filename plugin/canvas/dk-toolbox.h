/* The tools that lie over the preview, and which of them gets what input.  A tool changes only the
 * job's arguments, and needs no widget. */
#pragma once

#include <cairo.h>

#include "canvas/dk-viewport.h"
#include "preview/dk-preview-render.h"

typedef struct DkTool DkTool;
typedef struct DkToolbox DkToolbox;

typedef struct
{
  DkPoint at;    /* in the widget */
  DkPoint point; /* on the canvas */
  bool shift;
  bool control;
} DkPointer;

/* Any of these but the first may be NULL. */
typedef struct
{
  /* The name of a cursor, as in CSS, if the tool takes a press there; otherwise NULL. */
  const char *(*hit_test) (const DkTool *tool, const DkPointer *pointer);
  void (*begin) (DkTool *tool, const DkPointer *pointer);
  void (*update) (DkTool *tool, const DkPointer *pointer);
  void (*end) (DkTool *tool);

  /* Comes between the second press of a double click and its end. */
  void (*double_click) (DkTool *tool, const DkPointer *pointer);

  /* These two hooks return whether the tool has used the input.  @step is in canvas pixels. */
  bool (*key) (DkTool *tool, DkPoint step);
  bool (*scroll) (DkTool *tool, int direction);

  void (*draw) (const DkTool *tool, cairo_t *cairo);

  /* The arguments have changed, and the tool must not change them in turn. */
  void (*follow_call) (DkTool *tool, const DkJobCall *call);
  /* A picture of the present arguments is ready. */
  void (*follow_result) (DkTool *tool, const DkPreviewRender *render);
  /* A drag has ended, or a double click has come, whichever tool's it was. */
  void (*follow_double_click) (DkTool *tool);
  void (*follow_drag) (DkTool *tool);

  /* Whether the preview should show the job's source in place of its result, or a quick draft. */
  bool (*wants_original) (const DkTool *tool);
  bool (*wants_draft) (const DkTool *tool);

  void (*clear) (DkTool *tool);
} DkToolClass;

/* A tool's own struct starts with this. */
struct DkTool
{
  const DkToolClass *class;
  DkToolbox *toolbox;
};

struct DkToolbox
{
  const DkJob *job;
  GObject *config;
  const DkSnapshot *snapshot;
  DkViewport viewport;
  GPtrArray *tools;
  DkTool *dragging; /* NULL between drags */

  bool has_pointer; /* the pointer is over the preview */
  bool is_playing;  /* an animation runs, and tools that belong to one frame hide */

  /* What tools ask of the preview. */
  double opacity; /* of the result */
  bool allows_drafts;

  void (*changed) (void *data); /* may be NULL */
  void *data;
};

void dk_toolbox_init (DkToolbox *toolbox,
                      const DkJob *job,
                      GObject *config,
                      const DkSnapshot *snapshot);
void dk_toolbox_clear (DkToolbox *toolbox);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkToolbox, dk_toolbox_clear)

/* Returns a zeroed tool of @size bytes, which the toolbox owns.  A press goes to the first tool
 * that takes it.  A key goes to the last, whose selected points are a part of what the others move.
 */
void *dk_toolbox_add (DkToolbox *toolbox, const DkToolClass *class, gsize size);

/* Tells the widget that something it shows has changed.  The functions for input do that
 * themselves. */
void dk_toolbox_notify (DkToolbox *toolbox);

/* The cursor's name. */
const char *dk_toolbox_hit_test (const DkToolbox *toolbox, const DkPointer *pointer);

/* A returned bool says whether a tool has taken the input. */
bool dk_toolbox_press (DkToolbox *toolbox, const DkPointer *pointer);
void dk_toolbox_double_click (DkToolbox *toolbox, const DkPointer *pointer);
bool dk_toolbox_move (DkToolbox *toolbox, const DkPointer *pointer);
void dk_toolbox_release (DkToolbox *toolbox);
bool dk_toolbox_key (DkToolbox *toolbox, DkPoint step);
bool dk_toolbox_scroll (DkToolbox *toolbox, int direction);

void dk_toolbox_draw (const DkToolbox *toolbox, cairo_t *cairo);
void dk_toolbox_follow_call (DkToolbox *toolbox, const DkJobCall *call);
void dk_toolbox_follow_result (DkToolbox *toolbox, const DkPreviewRender *render);
bool dk_toolbox_wants_original (const DkToolbox *toolbox);
bool dk_toolbox_wants_draft (const DkToolbox *toolbox);

/* Where a @point of the canvas lies in the widget. */
static inline DkPoint
dk_tool_locate (const DkTool *tool, DkPoint point)
{
  return dk_viewport_to_widget (&tool->toolbox->viewport, point);
}
