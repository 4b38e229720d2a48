#include "jobs/tear/dk-side-tool.h"

#include "canvas/dk-tool-drawing.h"
#include "options/dk-arguments.h"
#include "render/dk-pose.h"

/* In the widget's pixels. */
#define PICK_DISTANCE 14.0
#define MARK_RADIUS 7.0

enum
{
  N_SIDES = 4,
};

typedef struct
{
  DkTool tool;
  DkMatrix pose; /* of the latest picture */
} Sides;

static const char *const names[N_SIDES] = { "top", "right", "bottom", "left" };

static bool
is_shown (const DkTool *tool)
{
  return dk_arguments_is (tool->toolbox->config, "region", "bounds");
}

static DkBox
get_box (const DkTool *tool)
{
  return dk_box_from_rect (tool->toolbox->snapshot->pixels.bounds);
}

/* The side that a @point of the canvas is on, or -1. */
static int
pick (const DkTool *tool, DkPoint point)
{
  DkBox box = get_box (tool);
  DkPoint at = dk_matrix_apply (dk_matrix_reverse (((const Sides *) tool)->pose), point);
  double outside[N_SIDES] = { box.top - at.y, at.x - box.right, at.y - box.bottom,
                              box.left - at.x };
  int side = 0;

  for (int i = 1; i < N_SIDES; i++)
    side = outside[i] > outside[side] ? i : side;
  return is_shown (tool) && fabs (outside[side]) * tool->toolbox->viewport.zoom < PICK_DISTANCE
           ? side
           : -1;
}

static gboolean
is_torn (const DkTool *tool, int side)
{
  gboolean torn = FALSE;

  g_object_get (tool->toolbox->config, names[side], &torn, NULL);
  return torn;
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  DkBox box = get_box (tool);
  DkPoint middle = dk_box_center (box);
  DkPoint places[N_SIDES] = {
    { middle.x, box.top }, { box.right, middle.y }, { middle.x, box.bottom }, { box.left, middle.y }
  };

  for (int side = 0; side < N_SIDES && is_shown (tool); side++)
    {
      places[side] =
        dk_tool_locate (tool, dk_matrix_apply (((const Sides *) tool)->pose, places[side]));
      dk_tool_draw_disc (cairo, places[side], MARK_RADIUS);
      if (!is_torn (tool, side))
        continue;
      cairo_move_to (cairo, floor (places[side].x) - 3, floor (places[side].y) + 0.5);
      cairo_rel_line_to (cairo, 2.5, 3);
      cairo_rel_line_to (cairo, 4.5, -6);
      cairo_set_line_width (cairo, 2);
      cairo_stroke (cairo);
    }
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return pick (tool, pointer->point) >= 0 ? "pointer" : NULL;
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  int side = pick (tool, pointer->point);

  if (side >= 0)
    g_object_set (tool->toolbox->config, names[side], !is_torn (tool, side), NULL);
}

/* Tears only that side. */
static void
double_click (DkTool *tool, const DkPointer *pointer)
{
  int side = pick (tool, pointer->point);

  for (int i = 0; i < N_SIDES && side >= 0; i++)
    g_object_set (tool->toolbox->config, names[i], i == side, NULL);
}

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  ((Sides *) tool)->pose = dk_pose_get_matrix (&render->placement);
}

void
dk_side_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test, begin, .double_click = double_click, .draw = draw,
                                     .follow_result = follow_result };
  Sides *sides = dk_toolbox_add (toolbox, &class, sizeof (Sides));

  sides->pose = dk_matrix_identity ();
}
