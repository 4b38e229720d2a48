/* The lamp lies on a ball round the model, as the eye sees that ball. */
#include "jobs/common/dk-lamp-tool.h"

#include "canvas/dk-tool-drawing.h"

/* In the widget's pixels. */
#define PICK_RADIUS 12.0
#define LAMP_RADIUS 5.0

/* As a share of the box's shorter side, or of half its longer. */
#define BALL_RADIUS 0.47

enum
{
  N_RAYS = 8,
};

typedef struct
{
  DkTool tool;
  const DkHandleTool *handles;
  DkLampTest is_lit;
} Lamp;

/* From the unit ball to the canvas.  Returns false if the lamp is not shown. */
static bool
get_ball (const Lamp *lamp, DkMatrix *to_canvas)
{
  DkPlacement placement = dk_handle_tool_get_shown (lamp->handles);

  if (placement.kind == DK_PLACEMENT_NONE || !lamp->is_lit (lamp->tool.toolbox->config))
    return false;

  DkPoint size = dk_box_size (placement.box);
  DkPoint middle = dk_box_center (placement.box);
  double radius = BALL_RADIUS * fmax (fmin (size.x, size.y), fmax (size.x, size.y) / 2);

  *to_canvas = dk_matrix_multiply (dk_placement_get_matrix (&placement),
                                   (DkMatrix) { radius, 0, 0, -radius, middle.x, middle.y });
  return true;
}

static DkPoint
locate (const Lamp *lamp, DkMatrix to_canvas)
{
  DkPoint angles;

  g_object_get (lamp->tool.toolbox->config, "light-azimuth", &angles.x, "light-elevation",
                &angles.y, NULL);
  angles = dk_point_scale (angles, G_PI / 180);
  return dk_tool_locate (&lamp->tool,
                         dk_matrix_apply (to_canvas, (DkPoint) { sin (angles.x) * cos (angles.y),
                                                                 sin (angles.y) }));
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const Lamp *lamp = (const Lamp *) tool;
  DkMatrix ball;

  if (!get_ball (lamp, &ball))
    return;

  DkPoint at = locate (lamp, ball);

  for (int i = 0; i < N_RAYS; i++)
    {
      DkPoint ray =
        dk_matrix_apply (dk_matrix_rotation (360.0 * i / N_RAYS), (DkPoint) { LAMP_RADIUS, 0 });

      cairo_move_to (cairo, at.x + 1.6 * ray.x, at.y + 1.6 * ray.y);
      cairo_rel_line_to (cairo, 0.8 * ray.x, 0.8 * ray.y);
    }
  dk_tool_stroke (cairo);
  dk_tool_draw_disc (cairo, at, LAMP_RADIUS);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const Lamp *lamp = (const Lamp *) tool;
  DkMatrix ball;
  bool is_near =
    get_ball (lamp, &ball) && dk_point_distance (locate (lamp, ball), pointer->at) < PICK_RADIUS;

  return is_near ? "grab" : NULL;
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  DkMatrix ball;

  if (!get_ball ((const Lamp *) tool, &ball) || !dk_matrix_invert (ball, &ball))
    return;

  DkPoint point = dk_matrix_apply (ball, pointer->point);
  double depth = sqrt (fmax (1 - dk_point_dot (point, point), 0));
  double azimuth = atan2 (point.x, depth) * 180 / G_PI;
  double elevation = atan2 (point.y, hypot (point.x, depth)) * 180 / G_PI;

  g_object_set (tool->toolbox->config, "light-azimuth", round (azimuth), "light-elevation",
                round (elevation), NULL);
}

void
dk_lamp_tool_add (DkToolbox *toolbox, const DkHandleTool *handles, DkLampTest is_lit)
{
  static const DkToolClass class = { hit_test, .update = update, .draw = draw };
  Lamp *lamp = dk_toolbox_add (toolbox, &class, sizeof (Lamp));

  lamp->handles = handles;
  lamp->is_lit = is_lit;
}
