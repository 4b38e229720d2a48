#include "jobs/shape/dk-shape-editor.h"

#include "dialog/dk-editor.h"
#include "jobs/shape/dk-drawing-tool.h"
#include "jobs/shape/dk-shape-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"

/* In pixels, in an image that presets are made for. */
#define CALLOUT_TEXT_SIZE 15.0
#define CALLOUT_PADDING 7.0

typedef struct
{
  DkTool tool;
  DkEditor *editor;
  DkShapeKind kind;
} KindWatcher;

static bool
points_suit (const DkShapeSettings *shape)
{
  int count = shape->points != NULL ? shape->points->count : 0;

  if (dk_shape_kind_is_line (shape->kind))
    return count == 2 || count == 3;
  return shape->kind == DK_SHAPE_FREEHAND ? count > 3 : count <= 1;
}

/* A line starts across the box that it would have had, and a freehand one as a wave. */
static void
suit_points (const DkEditor *editor, const DkJobCall *call)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  const DkSnapshot *snapshot = &editor->context->snapshot;
  bool has_box = call->placement.width > 0 && call->placement.height > 0;
  DkBox box =
    dk_placement_settings_get_box (&call->placement, dk_box_from_rect (snapshot->selection_bounds));
  double reach = dk_box_size (box).x / (has_box || dk_snapshot_has_selection (snapshot) ? 2 : 5);
  DkPoint points[] = { { -1, 0 }, { -0.5, -0.25 }, { 0, 0 }, { 0.5, 0.25 }, { 1, 0 } };
  DkPointList list = { points, shape->kind == DK_SHAPE_FREEHAND ? G_N_ELEMENTS (points) : 0 };

  if (dk_shape_kind_is_line (shape->kind))
    {
      points[1] = points[4];
      list.count = 2;
    }
  for (int i = 0; i < list.count; i++)
    points[i] = dk_point_advance (dk_box_center (box), points[i], reach);

  g_autofree char *text = dk_point_list_to_text (&list, 1);

  g_object_set (editor->config, "points", text, NULL);
}

/* A callout's text has a size of its own, so that the callout grows with it. */
static void
suit_kind (const KindWatcher *watcher)
{
  const DkEditor *editor = watcher->editor;
  g_autoptr (DkJobCall) call = dk_job_call_read (editor->job, editor->config);
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  double scale = dk_snapshot_get_preset_scale (&editor->context->snapshot);

  if (!points_suit (shape))
    suit_points (editor, call);
  if (dk_shape_kind_is_callout (shape->kind) && shape->text_size == 0 && shape->text[0] == '\0')
    g_object_set (editor->config, "text-size", CALLOUT_TEXT_SIZE * scale, "text-padding",
                  CALLOUT_PADDING * scale, NULL);
}

static void
on_change (KindWatcher *watcher)
{
  DkShapeKind kind = dk_shape_arguments_get_kind (watcher->editor->config);

  if (kind == watcher->kind)
    return;
  watcher->kind = kind;
  suit_kind (watcher);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return NULL;
}

/* A callout that has just been placed wants its text. */
static void
follow_drag (DkTool *tool)
{
  const KindWatcher *watcher = (const KindWatcher *) tool;

  if (dk_shape_kind_is_callout (watcher->kind)
      && dk_arguments_is (watcher->editor->config, "text", ""))
    dk_editor_focus (watcher->editor, "text");
}

void
dk_shape_editor_add_tools (DkEditor *editor)
{
  static const DkToolClass class = { hit_test, .follow_drag = follow_drag };
  DkToolbox *toolbox = &editor->canvas->toolbox;
  KindWatcher *watcher = dk_toolbox_add (toolbox, &class, sizeof (KindWatcher));
  DkDrawingTool *drawing = dk_drawing_tool_add (toolbox);

  drawing->handles = dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  drawing->takes_presses = !dk_snapshot_is_editing (toolbox->snapshot);
  watcher->editor = editor;
  watcher->kind = dk_shape_arguments_get_kind (editor->config);
  if (drawing->takes_presses)
    suit_kind (watcher);
  dk_editor_watch_arguments (editor, G_CALLBACK (on_change), watcher);
}
