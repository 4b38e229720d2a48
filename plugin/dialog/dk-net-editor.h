/* Control points over the preview: picking, dragging, arrow keys, undo, and
 * saving.  The "net" argument is the only state; a DkNetKind says what it means. */
#pragma once

#include "dialog/dk-preview.h"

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

  /* Adds its own buttons. */
  void (*furnish) (DkNetEditor *editor);

  /* Reads the settings, and sets the grips and lines. */
  void (*load) (DkNetEditor *editor, const DkOrder *order);

  /* A drag begins at @point, on a grip or not.  Returns false to leave it to a rubber band. */
  bool (*grab) (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers);

  /* It has come @shift from there.  Sets the arguments to match. */
  void (*drag) (DkNetEditor *editor, DkPoint shift);

  /* May be NULL. */
  void (*scroll) (DkNetEditor *editor, int direction);

  /* The net as it stands, as text for a file. */
  char *(*write) (DkNetEditor *editor);
  void (*clear) (DkNetEditor *editor);
} DkNetKind;

struct DkNetEditor
{
  const DkNetKind *kind;
  void *data;
  const DkJob *job;
  GObject *config;
  DkStage *stage;
  DkPreview *preview;
  DkViewport *viewport;
  GtkWidget *toolbar;
  GtkWidget *points_button;

  DK_ARRAY (DkGrip) grips;
  DkPoints lines; /* pairs of ends, on the canvas */

  bool on_grip; /* the drag began on one */
  bool dragging;
  bool banding;
  bool changed; /* since the press */
  DkPoint pressed;
  DkPoint pointer;
  GQueue undo;
  GQueue redo;
};

extern const DkNetKind dk_surface_net_kind;
extern const DkNetKind dk_warp_net_kind;

DkNetEditor *dk_net_editor_new (const DkNetKind *kind,
                                const DkJob *job,
                                GObject *config,
                                DkStage *stage,
                                DkPreview *preview);
void dk_net_editor_free (DkNetEditor *editor);

/* Says that the settings have changed. */
void dk_net_editor_reload (DkNetEditor *editor, const DkOrder *order);

/* Sets the net, as one undo step for each press. */
void dk_net_editor_set_net (DkNetEditor *editor, const char *net);

/* Makes room for @count grips.  They stay selected if their number is the same. */
bool dk_net_editor_resize (DkNetEditor *editor, int count);

GtkWidget *dk_net_editor_add_button (DkNetEditor *editor,
                                     GtkWidget *button,
                                     const char *tip,
                                     void (*action) (DkNetEditor *editor));

/* Adds the buttons for undo, reset and files. */
void dk_net_history_furnish (DkNetEditor *editor);
void dk_net_history_undo (DkNetEditor *editor);
void dk_net_history_redo (DkNetEditor *editor);
void dk_net_history_clear (DkNetEditor *editor);
