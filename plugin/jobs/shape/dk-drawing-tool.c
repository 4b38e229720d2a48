#include "jobs/shape/dk-drawing-tool.h"

#include "jobs/common/dk-trail.h"
#include "jobs/shape/dk-shape-engine.h"
#include "options/dk-arguments.h"

/* In the steps of a trail. */
enum
{
  SMOOTHING_RADIUS = 7, /* which takes out the hand's tremor and the pointer's whole pixels */
  KEPT_SPACING = 4,
};

DkShapeKind
dk_shape_arguments_get_kind (GObject *arguments)
{
  g_autofree char *nick = NULL;

  g_object_get (arguments, "shape", &nick, NULL);
  return (DkShapeKind) dk_option_find_choice (dk_options_find (dk_shape_get_options (), "shape"),
                                              nick);
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  const DkDrawingTool *drawing = (const DkDrawingTool *) tool;

  if (drawing->trail->len == 0)
    return;
  dk_trail_extend (drawing->trail, tool->toolbox, pointer->point);

  g_autofree char *text = dk_trail_to_text (drawing->trail, SMOOTHING_RADIUS, KEPT_SPACING);

  g_object_set (tool->toolbox->config, "points", text, "width", 0.0, "height", 0.0, "frame-angle",
                0.0, NULL);
}

static void
end (DkTool *tool)
{
  g_array_set_size (((DkDrawingTool *) tool)->trail, 0);
}

static DkPoint
get_size (const DkToolbox *toolbox, DkShapeKind kind)
{
  DkPoint size;

  g_object_get (toolbox->config, "width", &size.x, "height", &size.y, NULL);
  if (size.x > 0 && size.y > 0 && (!dk_shape_kind_is_stamp (kind) || size.x == size.y))
    return size;
  return dk_shape_engine_get_usual_size (kind, toolbox->snapshot);
}

void
dk_drawing_tool_begin (DkDrawingTool *drawing, const DkPointer *pointer)
{
  DkToolbox *toolbox = drawing->tool.toolbox;
  DkShapeKind kind = dk_shape_arguments_get_kind (toolbox->config);
  DkPoint point = { round (pointer->point.x), round (pointer->point.y) };
  DkPlacement placement = { DK_PLACEMENT_BOX, dk_box_from_center (point, get_size (toolbox, kind)),
                            .points = { point, point },
                            .n_points = dk_shape_kind_is_callout (kind) };
  DkHandle handle = { DK_HANDLE_MOVE };

  if (kind == DK_SHAPE_FREEHAND)
    {
      toolbox->dragging = &drawing->tool;
      g_array_append_val (drawing->trail, pointer->point);
      return;
    }
  if (dk_shape_kind_is_line (kind))
    {
      const DkAttractor *attractor = &drawing->handles->attractor;

      if (attractor->tool != NULL && !pointer->control)
        attractor->attract (attractor->tool, point, &point);
      placement = (DkPlacement) { DK_PLACEMENT_POINTS, .points = { point, placement.points[1] },
                                  .n_points = 2 };
      handle = (DkHandle) { DK_HANDLE_POINT, .point = 2 };
    }
  else if (dk_shape_kind_is_stamp (kind) || dk_shape_kind_is_callout (kind))
    {
      g_object_freeze_notify (toolbox->config);
      toolbox->job->set_placement (toolbox->config, &placement);
      g_object_thaw_notify (toolbox->config);
    }
  else
    {
      placement.box = dk_box_from_center (point, (DkPoint) { 0, 0 });
      handle.kind = DK_HANDLE_CORNER;
    }
  dk_handle_tool_start_drag (drawing->handles, placement, handle, pointer->point);
}

static bool
fills_canvas (const DkDrawingTool *drawing)
{
  DkPoint size = dk_box_size (drawing->handles->placement.box);
  DkRect canvas = drawing->tool.toolbox->snapshot->canvas;

  return drawing->handles->placement.kind == DK_PLACEMENT_BOX
         && (size.x >= canvas.width || size.y >= canvas.height)
         && dk_arguments_is (drawing->tool.toolbox->config, "width", "0");
}

/* A press beside the shape draws it anew, and so does one inside a shape that fills the canvas. */
static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const DkDrawingTool *drawing = (const DkDrawingTool *) tool;
  DkHandleKind kind = dk_handle_tool_pick (drawing->handles, pointer->at).kind;

  if (!drawing->takes_presses || !drawing->handles->is_on
      || dk_shape_arguments_get_kind (tool->toolbox->config) == DK_SHAPE_PATH)
    return NULL;
  return kind == DK_HANDLE_NONE || (kind == DK_HANDLE_MOVE && fills_canvas (drawing)) ? "crosshair"
                                                                                      : NULL;
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  dk_drawing_tool_begin ((DkDrawingTool *) tool, pointer);
}

static void
clear (DkTool *tool)
{
  g_array_unref (((DkDrawingTool *) tool)->trail);
}

DkDrawingTool *
dk_drawing_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test, begin, update, end, .clear = clear };
  DkDrawingTool *drawing = dk_toolbox_add (toolbox, &class, sizeof (DkDrawingTool));

  drawing->trail = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  return drawing;
}
