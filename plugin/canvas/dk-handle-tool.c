#include "canvas/dk-handle-tool.h"

#include "canvas/dk-tool-drawing.h"

/* In the widget's pixels. */
#define PICK_RADIUS 7.0
#define SNAP_DISTANCE 6.0
#define HANDLE_RADIUS 4.0
#define KNOB_DISTANCE 24.0

/* The corners come first, so that they win on a small box. */
static const DkPoint sides[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 },
                                 { 0, -1 },  { 1, 0 },  { 0, 1 }, { -1, 0 } };

/* A placement as the widget shows it. */
typedef struct
{
  const DkViewport *viewport;
  DkPlacement placement;
} Shown;

static bool
is_dragging (const DkHandleTool *handles)
{
  return handles->drag.handle.kind != DK_HANDLE_NONE;
}

static bool
get_target (const DkHandleTool *handles, DkPlacement *placement)
{
  return handles->target.tool != NULL
         && handles->target.get_placement (handles->target.tool, placement);
}

DkPlacement
dk_handle_tool_get_shown (const DkHandleTool *handles)
{
  DkPlacement placement =
    handles->is_replaced ? (DkPlacement) { DK_PLACEMENT_NONE } : handles->placement;

  if (!handles->is_on || handles->tool.toolbox->is_playing)
    return (DkPlacement) { DK_PLACEMENT_NONE };
  if (is_dragging (handles))
    return handles->dragged;
  get_target (handles, &placement);
  return placement;
}

static Shown
get_shown (const DkHandleTool *handles)
{
  return (Shown) { &handles->tool.toolbox->viewport, dk_handle_tool_get_shown (handles) };
}

static bool
is_band (const DkPlacement *placement)
{
  return placement->kind == DK_PLACEMENT_ROWS || placement->kind == DK_PLACEMENT_COLUMNS;
}

static bool
has_handle (const DkPlacement *placement, DkPoint side)
{
  if (placement->is_rigid)
    return false;
  return placement->kind == DK_PLACEMENT_BOX
         || (placement->kind != DK_PLACEMENT_POINTS
             && (placement->kind == DK_PLACEMENT_ROWS ? side.x : side.y) == 0);
}

/* The number of a placement's first point handle. */
static int
get_first_point (const DkPlacement *placement)
{
  return placement->n_points > 1 ? 0 : 3 - placement->n_points;
}

static DkPoint
locate_point (const Shown *shown, int point)
{
  return dk_viewport_to_widget (shown->viewport,
                                dk_placement_locate_point (&shown->placement, point));
}

/* The line is the parabola through its three handles. */
static bool
is_on_line (const Shown *shown, DkPoint at)
{
  const int steps = 200;

  for (int i = 0; i <= steps; i++)
    {
      double t = (double) i / steps;
      DkPoint point = dk_point_scale (locate_point (shown, 1), 4 * t * (1 - t));

      point = dk_point_advance (point, locate_point (shown, 0), (1 - t) * (1 - 2 * t));
      if (dk_point_distance (at, dk_point_advance (point, locate_point (shown, 2), t * (2 * t - 1)))
          < PICK_RADIUS)
        return true;
    }
  return false;
}

static DkPoint
locate (const Shown *shown, DkPoint side)
{
  return dk_viewport_to_widget (shown->viewport, dk_placement_get_point (&shown->placement, side));
}

/* Above the top side or, where that is out of sight, below it. */
static DkPoint
locate_knob (const Shown *shown)
{
  DkPoint top = locate (shown, (DkPoint) { 0, -1 });
  DkPoint up = dk_matrix_apply (dk_matrix_multiply (shown->viewport->turn,
                                                    dk_matrix_rotation (shown->placement.angle)),
                                (DkPoint) { 0, -1 });

  return dk_point_advance (top, up,
                           top.y + up.y * KNOB_DISTANCE > HANDLE_RADIUS ? KNOB_DISTANCE
                                                                        : -KNOB_DISTANCE);
}

/* On the middle of a pixel, so that upright lines are crisp. */
static void
add_point (cairo_t *cairo, DkPoint point)
{
  cairo_line_to (cairo, floor (point.x) + 0.5, floor (point.y) + 0.5);
}

/* For a place that is on none of the handles of a box or a band. */
static DkHandle
pick_body (const Shown *shown, DkPoint at, DkMoveBy move_by)
{
  const DkPlacement *placement = &shown->placement;
  DkPoint half = dk_point_scale (dk_box_size (placement->box), shown->viewport->zoom / 2);
  DkPoint own =
    dk_matrix_apply (dk_matrix_rotation (-placement->angle),
                     dk_viewport_turn_to_canvas (shown->viewport,
                                                 dk_point_subtract (at, locate (shown, (DkPoint) {
                                                                                         0, 0 }))));
  DkPoint outside = { fabs (own.x) - half.x, fabs (own.y) - half.y };
  double distance = fmax (outside.x, outside.y);

  if (distance >= PICK_RADIUS || (move_by == DK_MOVE_BY_BORDER && distance <= -PICK_RADIUS))
    return (DkHandle) { DK_HANDLE_NONE };
  if (placement->kind == DK_PLACEMENT_ROWS && outside.y > -PICK_RADIUS / 2)
    return (DkHandle) { DK_HANDLE_SCALE, { 0, copysign (1, own.y) } };
  if (placement->kind == DK_PLACEMENT_COLUMNS && outside.x > -PICK_RADIUS / 2)
    return (DkHandle) { DK_HANDLE_SCALE, { copysign (1, own.x), 0 } };
  return (DkHandle) { DK_HANDLE_MOVE };
}

DkHandle
dk_handle_tool_pick (const DkHandleTool *handles, DkPoint at)
{
  Shown shown = get_shown (handles);
  const DkPlacement *placement = &shown.placement;
  bool has_target = get_target (handles, &(DkPlacement) { 0 });

  if (placement->kind == DK_PLACEMENT_NONE)
    return (DkHandle) { DK_HANDLE_NONE };
  for (int i = 2; i >= get_first_point (placement); i--)
    if (dk_point_distance (at, locate_point (&shown, i)) < PICK_RADIUS)
      return (DkHandle) { DK_HANDLE_POINT, .point = i };
  if (placement->kind == DK_PLACEMENT_POINTS)
    return (DkHandle) { is_on_line (&shown, at) ? DK_HANDLE_MOVE : DK_HANDLE_NONE };
  if (placement->kind == DK_PLACEMENT_BOX
      && dk_point_distance (at, locate_knob (&shown)) < PICK_RADIUS)
    return (DkHandle) { DK_HANDLE_TURN };
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (has_handle (placement, sides[i])
        && dk_point_distance (at, locate (&shown, sides[i])) < PICK_RADIUS)
      return (DkHandle) { DK_HANDLE_SCALE, sides[i] };
  return pick_body (&shown, at, has_target ? DK_MOVE_BY_BORDER : handles->move_by);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  static const char *const arrows[] = { "ew-resize", "nwse-resize", "ns-resize", "nesw-resize" };
  const DkHandleTool *handles = (const DkHandleTool *) tool;
  DkHandle handle = dk_handle_tool_pick (handles, pointer->at);
  double angle =
    atan2 (handle.side.y, handle.side.x) * 180 / G_PI + dk_handle_tool_get_shown (handles).angle;
  const char *cursors[] = {
    [DK_HANDLE_NONE] = NULL,
    [DK_HANDLE_MOVE] = "move",
    [DK_HANDLE_SCALE] = arrows[lround ((angle + 720) / 45) % 4],
    [DK_HANDLE_TURN] = "grab",
    [DK_HANDLE_POINT] = "crosshair",
    [DK_HANDLE_CORNER] = "crosshair",
  };

  return cursors[handle.kind];
}

/* A band is placed on the picture that still has it.  Over the result it would mark what stays. */
static bool
wants_original (const DkTool *tool)
{
  const DkHandleTool *handles = (const DkHandleTool *) tool;
  DkPlacement shown = dk_handle_tool_get_shown (handles);

  return is_band (&shown) && (tool->toolbox->has_pointer || is_dragging (handles));
}

static void
draw_outline (const Shown *shown, cairo_t *cairo)
{
  for (int i = 0; i < 4; i++)
    add_point (cairo, locate (shown, sides[i]));
  cairo_close_path (cairo);
  dk_tool_set_accent (cairo, is_band (&shown->placement) ? 0.3 : 0);
  cairo_fill_preserve (cairo);
  if (shown->placement.kind == DK_PLACEMENT_BOX)
    {
      cairo_new_sub_path (cairo);
      add_point (cairo, locate (shown, (DkPoint) { 0, -1 }));
      add_point (cairo, locate_knob (shown));
    }
  dk_tool_stroke (cairo);
}

static void
draw_snapped_lines (const DkViewport *viewport, DkPoint snapped, cairo_t *cairo)
{
  DkPoint at = dk_viewport_to_widget (viewport, (DkPoint) { isnan (snapped.x) ? 0 : snapped.x,
                                                            isnan (snapped.y) ? 0 : snapped.y });
  bool is_transposed = viewport->turn.xx == 0;

  if (!isnan (is_transposed ? snapped.y : snapped.x))
    cairo_rectangle (cairo, floor (at.x), 0, 1, viewport->size.y);
  if (!isnan (is_transposed ? snapped.x : snapped.y))
    cairo_rectangle (cairo, 0, floor (at.y), viewport->size.x, 1);
  cairo_set_source_rgb (cairo, 0.95, 0.15, 0.6);
  cairo_fill (cairo);
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const DkHandleTool *handles = (const DkHandleTool *) tool;
  Shown shown = get_shown (handles);
  const DkPlacement *placement = &shown.placement;

  if (placement->kind == DK_PLACEMENT_NONE || (is_band (placement) && !wants_original (tool)))
    return;
  if (placement->kind != DK_PLACEMENT_POINTS)
    draw_outline (&shown, cairo);
  draw_snapped_lines (shown.viewport, handles->snapped, cairo);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      DkPoint at = locate (&shown, sides[i]);

      if (has_handle (placement, sides[i]))
        cairo_rectangle (cairo, floor (at.x) + 0.5 - HANDLE_RADIUS,
                         floor (at.y) + 0.5 - HANDLE_RADIUS, 2 * HANDLE_RADIUS, 2 * HANDLE_RADIUS);
    }
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_fill_preserve (cairo);
  dk_tool_set_accent (cairo, 1);
  cairo_stroke (cairo);
  if (placement->kind == DK_PLACEMENT_BOX)
    dk_tool_draw_disc (cairo, locate_knob (&shown), HANDLE_RADIUS + 1);
  for (int i = get_first_point (placement); i < 3; i++)
    dk_tool_draw_disc (cairo, locate_point (&shown, i), HANDLE_RADIUS);
}

static DkMatrix
get_change (const DkPlacement *from, const DkPlacement *to)
{
  DkMatrix unturn = dk_matrix_identity ();

  dk_matrix_invert (dk_placement_get_matrix (from), &unturn);
  return dk_matrix_multiply (dk_placement_get_matrix (to),
                             dk_matrix_multiply (dk_matrix_between_boxes (from->box, to->box),
                                                 unturn));
}

static void
place (DkHandleTool *handles, DkPlacement placement)
{
  const DkToolbox *toolbox = handles->tool.toolbox;
  DkPlacement before = dk_handle_tool_get_shown (handles);

  handles->dragged = placement;
  g_object_freeze_notify (toolbox->config);
  if (get_target (handles, &(DkPlacement) { 0 }))
    handles->target.transform (handles->target.tool, get_change (&before, &placement));
  else
    {
      handles->placement = placement;
      toolbox->job->set_placement (toolbox->config, &placement);
    }
  g_object_thaw_notify (toolbox->config);
}

void
dk_handle_tool_start_drag (DkHandleTool *handles,
                           DkPlacement placement,
                           DkHandle handle,
                           DkPoint point)
{
  handles->dragged = dk_handle_tool_get_shown (handles);
  handles->drag = (DkPlacementDrag) { placement, handle, point,
                                      .lines = { handles->lines[0], handles->lines[1] } };
  handles->tool.toolbox->dragging = &handles->tool;
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  DkHandleTool *handles = (DkHandleTool *) tool;

  dk_handle_tool_start_drag (handles, dk_handle_tool_get_shown (handles),
                             dk_handle_tool_pick (handles, pointer->at), pointer->point);
}

static void
attract_end (DkHandleTool *handles, DkPlacement *placement)
{
  DkHandle handle = handles->drag.handle;
  const DkAttractor *attractor = &handles->attractor;

  if (attractor->tool == NULL || placement->kind != DK_PLACEMENT_POINTS
      || handle.kind != DK_HANDLE_POINT || handle.point == 1)
    return;

  int end = handle.point == 0 ? 0 : placement->n_points - 1;

  if (attractor->attract (attractor->tool, placement->points[end == 0 ? 1 : end - 1],
                          &placement->points[end]))
    handles->snapped = (DkPoint) { NAN, NAN };
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  DkHandleTool *handles = (DkHandleTool *) tool;

  handles->drag.constrained = pointer->shift;
  handles->drag.snap_distance = pointer->control ? 0 : SNAP_DISTANCE / tool->toolbox->viewport.zoom;

  DkPlacement placement = dk_placement_drag_to (&handles->drag, pointer->point, &handles->snapped);

  if (!pointer->control && !pointer->shift)
    attract_end (handles, &placement);
  place (handles, placement);
}

static void
end (DkTool *tool)
{
  DkHandleTool *handles = (DkHandleTool *) tool;

  handles->drag.handle.kind = DK_HANDLE_NONE;
  handles->snapped = (DkPoint) { NAN, NAN };
}

static bool
key (DkTool *tool, DkPoint step)
{
  DkHandleTool *handles = (DkHandleTool *) tool;
  DkPlacement shown = dk_handle_tool_get_shown (handles);
  DkPoint shift = { shown.kind != DK_PLACEMENT_ROWS ? step.x : 0,
                    shown.kind != DK_PLACEMENT_COLUMNS ? step.y : 0 };

  if (shown.kind == DK_PLACEMENT_NONE)
    return false;
  place (handles, dk_placement_move (&shown, shift));
  return true;
}

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  ((DkHandleTool *) tool)->placement = render->placement;
}

static void
clear (DkTool *tool)
{
  g_array_unref (((DkHandleTool *) tool)->lines[0]);
  g_array_unref (((DkHandleTool *) tool)->lines[1]);
}

static void
add_lines (const DkHandleTool *handles, DkRect rect)
{
  g_array_append_vals (handles->lines[0],
                       (double[]) { rect.x, rect.x + rect.width / 2.0, rect.x + rect.width }, 3);
  g_array_append_vals (handles->lines[1],
                       (double[]) { rect.y, rect.y + rect.height / 2.0, rect.y + rect.height }, 3);
}

DkHandleTool *
dk_handle_tool_add (DkToolbox *toolbox, DkMoveBy move_by)
{
  static const DkToolClass class = { hit_test,
                                     begin,
                                     update,
                                     end,
                                     .key = key,
                                     .draw = draw,
                                     .follow_result = follow_result,
                                     .wants_original = wants_original,
                                     .clear = clear };
  const DkSnapshot *snapshot = toolbox->snapshot;
  DkHandleTool *handles = dk_toolbox_add (toolbox, &class, sizeof (DkHandleTool));

  handles->is_on = true;
  handles->move_by = move_by;
  handles->snapped = (DkPoint) { NAN, NAN };
  for (int axis = 0; axis < 2; axis++)
    handles->lines[axis] = g_array_new (FALSE, FALSE, sizeof (double));
  add_lines (handles, snapshot->canvas);
  add_lines (handles, snapshot->selection_bounds);
  if (!dk_rect_is_empty (snapshot->layer_bounds) && !snapshot->edit.is_layer)
    add_lines (handles, snapshot->layer_bounds);
  return handles;
}
