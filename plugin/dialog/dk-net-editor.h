/* Control points over the preview: picking, dragging and arrow keys.  The "net" argument is the
 * only state; a DkNetKind says what it means. */
#pragma once

#include "dialog/dk-handles.h"

typedef struct DkNetEditor DkNetEditor;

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
  gsize data_size;

  void (*add_buttons) (DkNetEditor *editor);

  /* Sets the grips and lines from @call.  It must not change the arguments. */
  void (*load) (DkNetEditor *editor, const DkJobCall *call);

  /* A drag begins at @point, on a grip or not.  Returns false to select with a rectangle instead.
   */
  bool (*begin_drag) (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers);

  /* The pointer is now @shift from there.  Sets the arguments to match. */
  void (*drag) (DkNetEditor *editor, DkPoint shift);

  /* May be NULL. */
  void (*scroll) (DkNetEditor *editor, int direction);

  /* Applies @matrix, in canvas pixels, to the selected nodes.  May be NULL. */
  void (*transform) (DkNetEditor *editor, DkMatrix matrix);

  /* The net as text for a file, or NULL. */
  char *(*to_text) (DkNetEditor *editor);

  void (*clear) (DkNetEditor *editor);
} DkNetKind;

struct DkNetEditor
{
  const DkNetKind *kind;
  void *data; /* the kind's own */
  const DkJob *job;
  GObject *config;
  DkImageContext *context;
  DkPreview *preview;
  DkViewport *viewport;
  GtkWidget *toolbar;
  DkHandles *handles;
  GtkWidget *points_button;

  DkGrip *grips;
  int n_grips;
  GArray *lines; /* of DkPoint: pairs of ends, on the canvas */

  bool on_grip; /* the drag began on one */
  bool dragging;
  bool selecting; /* with a rectangle */

  DkPoint pressed;
  DkPoint pointer;
};

DkNetEditor *dk_net_editor_new (const DkNetKind *kind,
                                const DkJob *job,
                                GObject *config,
                                DkImageContext *context,
                                DkPreview *preview,
                                DkHandles *handles);
void dk_net_editor_free (DkNetEditor *editor);

/* Call this when the arguments have changed. */
void dk_net_editor_reload (DkNetEditor *editor, const DkJobCall *call);

/* Sets the net, and any preset that is needed for it to count. */
void dk_net_editor_set_net (DkNetEditor *editor, const char *net);

/* Makes room for @count grips, and drops the lines.  Grips stay selected if their number does. */
void dk_net_editor_resize (DkNetEditor *editor, int count);
void dk_net_editor_add_line (DkNetEditor *editor, DkPoint from, DkPoint to);

GtkWidget *dk_net_editor_add_button (DkNetEditor *editor,
                                     GtkWidget *button,
                                     const char *tip,
                                     void (*action) (DkNetEditor *editor));
