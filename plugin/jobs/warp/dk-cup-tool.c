#include "jobs/warp/dk-cup-tool.h"

#include "canvas/dk-tool-drawing.h"
#include "jobs/warp/dk-warp-engine.h"

/* In the widget's pixels. */
#define PICK_RADIUS 10.0
#define GRIP_RADIUS 5.0

enum
{
  N_POINTS = DK_WARP_ELLIPSE_POINTS,
  NOTHING = -1,
  LABEL = N_POINTS, /* what is dragged, beside those points */
  CURVE_STEPS = 64,
};

typedef struct
{
  DkTool tool;
  DkHandleTool *handles;
  DkPoint points[N_POINTS];
  DkMatrix to_canvas; /* through the warp's place */
  DkPoint label;      /* degrees round, and percent up */

  int dragged;
  DkPoint grabbed; /* the same two, from the pointer to the label's middle */
} Cup;

static bool
is_shown (const Cup *cup)
{
  return cup->handles->is_on && cup->handles->is_replaced;
}

static DkPoint
mix (DkPoint a, DkPoint b, double share)
{
  return dk_point_advance (a, dk_point_subtract (b, a), share);
}

/* @angle is in radians from the front, and @down runs from 0 at the rim to 1 at the base. */
static DkPoint
locate (const Cup *cup, double angle, double down)
{
  DkPoint ring[3];

  for (int i = 0; i < 3; i++)
    ring[i] = mix (cup->points[i], cup->points[3 + i], down);

  DkPoint center = mix (ring[0], ring[2], 0.5);

  return dk_matrix_apply (cup->to_canvas,
                          dk_point_advance (mix (center, ring[2], sin (angle)),
                                            dk_point_subtract (ring[1], center), cos (angle)));
}

/* The nearest place on the front of the cup, as degrees round and percent up.  Returns how far that
 * is. */
static double
find_place (const Cup *cup, DkPoint point, DkPoint *place)
{
  double least = INFINITY;

  for (int degrees = -90; degrees <= 90; degrees++)
    {
      DkPoint base = locate (cup, degrees * G_PI / 180, 1);
      DkPoint side = dk_point_subtract (locate (cup, degrees * G_PI / 180, 0), base);
      double up = dk_point_dot (dk_point_subtract (point, base), side)
                  / fmax (dk_point_dot (side, side), 1e-9);
      double distance = dk_point_distance (point, dk_point_advance (base, side, up));

      if (distance < least)
        *place = (DkPoint) { degrees, 100 * up };
      least = fmin (least, distance);
    }
  return least;
}

static int
pick (const Cup *cup, const DkPointer *pointer)
{
  DkPoint place = { 0, 0 };

  if (!is_shown (cup))
    return NOTHING;
  for (int i = 0; i < N_POINTS; i++)
    if (dk_point_distance (dk_tool_locate (&cup->tool,
                                           dk_matrix_apply (cup->to_canvas, cup->points[i])),
                           pointer->at)
        < PICK_RADIUS)
      return i;

  bool is_near =
    find_place (cup, pointer->point, &place) * cup->tool.toolbox->viewport.zoom < PICK_RADIUS;

  return is_near && fabs (place.y - 50) <= 50 ? LABEL : NOTHING;
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  int part = pick ((const Cup *) tool, pointer);

  return part == NOTHING ? NULL : part == LABEL ? "move" : "grab";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  Cup *cup = (Cup *) tool;
  DkPoint place = { 0, 0 };

  cup->dragged = pick (cup, pointer);
  find_place (cup, pointer->point, &place);
  cup->grabbed = dk_point_subtract (cup->label, place);
}

/* An end takes the front along, so that the ellipse keeps its shape.  The front stays half way
 * between the ends. */
static void
move_point (Cup *cup, DkPoint point)
{
  DkPoint *ellipse = cup->points + (gssize) 3 * (cup->dragged / 3);
  DkPoint across = dk_point_subtract (ellipse[2], ellipse[0]);
  DkPoint front = cup->dragged % 3 == 1 ? point : ellipse[1];
  double depth =
    dk_point_dot ((DkPoint) { -across.y, across.x }, dk_point_subtract (front, ellipse[0]))
    / fmax (dk_point_dot (across, across), 1);

  ellipse[cup->dragged % 3] = point;
  across = dk_point_subtract (ellipse[2], ellipse[0]);
  ellipse[1] =
    dk_point_advance (mix (ellipse[0], ellipse[2], 0.5), (DkPoint) { -across.y, across.x }, depth);
  for (int i = 0; i < 3; i++)
    ellipse[i] = (DkPoint) { round (10 * ellipse[i].x) / 10, round (10 * ellipse[i].y) / 10 };

  g_autofree char *text = dk_point_list_to_text (&(DkPointList) { cup->points, N_POINTS }, 1);

  g_object_set (cup->tool.toolbox->config, "ellipses", text, NULL);
}

static void
slide_label (const Cup *cup, DkPoint label)
{
  g_object_set (cup->tool.toolbox->config, "label-turn", CLAMP (round (label.x), -90, 90),
                "label-height", CLAMP (round (10 * label.y) / 10, -100, 200), NULL);
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  Cup *cup = (Cup *) tool;
  DkPoint place = { 0, 0 };

  find_place (cup, pointer->point, &place);
  if (cup->dragged == LABEL)
    slide_label (cup, dk_point_add (place, cup->grabbed));
  else if (cup->dragged != NOTHING)
    move_point (cup, dk_matrix_apply (dk_matrix_reverse (cup->to_canvas), pointer->point));
}

static bool
key (DkTool *tool, DkPoint step)
{
  const Cup *cup = (const Cup *) tool;

  if (is_shown (cup))
    slide_label (cup, (DkPoint) { cup->label.x + step.x, cup->label.y - step.y / 2 });
  return is_shown (cup);
}

static void
add_point (const Cup *cup, cairo_t *cairo, double angle, double down)
{
  DkPoint at = dk_tool_locate (&cup->tool, locate (cup, angle, down));

  cairo_line_to (cairo, at.x, at.y);
}

/* The back of the base is hidden in the picture too. */
static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const Cup *cup = (const Cup *) tool;

  if (!is_shown (cup))
    return;
  for (int i = 0; i <= CURVE_STEPS; i++)
    add_point (cup, cairo, G_PI * (2.0 * i / CURVE_STEPS - 0.5), 0);
  for (int i = 0; i <= CURVE_STEPS / 2; i++)
    add_point (cup, cairo, G_PI * (2.0 * i / CURVE_STEPS - 0.5), 1);
  add_point (cup, cairo, G_PI_2, 0);
  dk_tool_stroke (cairo);
  for (int i = 0; i < N_POINTS; i++)
    dk_tool_draw_disc (cairo,
                       dk_tool_locate (tool, dk_matrix_apply (cup->to_canvas, cup->points[i])),
                       GRIP_RADIUS);
}

static void
follow_call (DkTool *tool, const DkJobCall *call)
{
  Cup *cup = (Cup *) tool;
  const DkWarpSettings *warp = dk_job_call_get_settings (call);

  cup->handles->is_replaced =
    warp->preset == DK_WARP_CUP && warp->ellipses != NULL && warp->ellipses->count == N_POINTS;
  if (!cup->handles->is_replaced)
    return;
  memcpy (cup->points, warp->ellipses->points, sizeof cup->points);
  cup->to_canvas =
    dk_warp_engine_get_matrix (warp, dk_job_call_get_source_bounds (call, tool->toolbox->snapshot));
  cup->label = (DkPoint) { warp->label_turn, warp->label_height };
}

static bool
wants_draft (const DkTool *tool)
{
  return true;
}

DkHandleTool *
dk_cup_tool_add (DkEditor *editor)
{
  static const DkToolClass class = { hit_test,
                                     begin,
                                     update,
                                     .key = key,
                                     .draw = draw,
                                     .follow_call = follow_call,
                                     .wants_draft = wants_draft };
  Cup *cup = dk_toolbox_add (&editor->canvas->toolbox, &class, sizeof (Cup));

  cup->handles = dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  return cup->handles;
}
