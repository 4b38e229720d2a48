/* The lamp lies on a ball round the model, as the eye sees that ball. */
#include "dialog/dk-light-handle.h"

#include "dialog/dk-marks.h"

/* In the widget's pixels. */
#define PICK_RADIUS 12.0
#define LAMP_RADIUS 5.0

/* As a share of the frame's shorter side. */
#define BALL_RADIUS 0.47

enum
{
  N_RAYS = 8,
};

typedef struct
{
  GObject *config;
  const DkHandles *handles;
  DkViewport *viewport;
  bool dragging;
} Lamp;

/* From the unit ball to the canvas.  Returns false if the lamp is not shown. */
static bool
get_ball (const Lamp *lamp, DkMatrix *to_canvas)
{
  const DkFrame *frame = dk_handles_get_shown_frame (lamp->handles);
  int shading = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (lamp->config), "shadin"
                                                                                           "g");
  gboolean shows_surface = FALSE;

  g_object_get (lamp->config, "show-surface", &shows_surface, NULL);
  if (frame == NULL || !shows_surface || shading == DK_SURFACE_SHADING_HEIGHT
      || shading == DK_SURFACE_SHADING_FLAT)
    return false;

  DkPoint size = dk_box_get_size (frame->box);
  DkPoint middle = dk_box_get_middle (frame->box);
  double radius = BALL_RADIUS * fmin (size.x, size.y);

  *to_canvas = dk_matrix_multiply (dk_frame_get_matrix (frame),
                                   (DkMatrix) { radius, 0, 0, -radius, middle.x, middle.y });
  return true;
}

static DkPoint
locate (const Lamp *lamp, DkMatrix to_canvas)
{
  DkPoint angles;

  g_object_get (lamp->config, "light-azimuth", &angles.x, "light-elevation", &angles.y, NULL);
  angles = dk_point_times (angles, G_PI / 180);
  return dk_viewport_to_widget (lamp->viewport,
                                dk_matrix_apply (to_canvas,
                                                 (DkPoint) { sin (angles.x) * cos (angles.y),
                                                             sin (angles.y) }));
}

static gboolean
on_draw (Lamp *lamp, cairo_t *cairo)
{
  DkMatrix ball;

  if (!get_ball (lamp, &ball))
    return FALSE;

  DkPoint at = locate (lamp, ball);

  for (int i = 0; i < N_RAYS; i++)
    {
      DkPoint ray =
        dk_matrix_apply (dk_matrix_rotation (360.0 * i / N_RAYS), (DkPoint) { LAMP_RADIUS, 0 });

      cairo_move_to (cairo, at.x + 1.6 * ray.x, at.y + 1.6 * ray.y);
      cairo_rel_line_to (cairo, 0.8 * ray.x, 0.8 * ray.y);
    }
  dk_marks_stroke (cairo);
  dk_marks_draw_disc (cairo, at, LAMP_RADIUS);
  return FALSE;
}

static bool
is_at (const Lamp *lamp, DkPoint at)
{
  DkMatrix ball;

  return get_ball (lamp, &ball) && dk_point_distance_to (locate (lamp, ball), at) < PICK_RADIUS;
}

static gboolean
on_press (Lamp *lamp, GdkEventButton *event)
{
  lamp->dragging =
    event->button == GDK_BUTTON_PRIMARY && is_at (lamp, (DkPoint) { event->x, event->y });
  return lamp->dragging;
}

static gboolean
on_motion (Lamp *lamp, GdkEventMotion *event)
{
  DkPoint at = { event->x, event->y };
  DkMatrix ball;

  if (is_at (lamp, at))
    dk_marks_set_cursor (lamp->viewport->area, "grab");
  if (!lamp->dragging || !get_ball (lamp, &ball) || !dk_matrix_invert (ball, &ball))
    return FALSE;

  DkPoint point = dk_matrix_apply (ball, dk_viewport_to_canvas (lamp->viewport, at));
  double depth = sqrt (fmax (1 - point.x * point.x - point.y * point.y, 0));

  g_object_set (lamp->config, "light-azimuth", round (atan2 (point.x, depth) * 180 / G_PI),
                "light-elevation", round (atan2 (point.y, hypot (point.x, depth)) * 180 / G_PI),
                NULL);
  gtk_widget_queue_draw (lamp->viewport->area);
  return TRUE;
}

static gboolean
on_release (Lamp *lamp, GdkEventButton *event)
{
  lamp->dragging = false;
  return FALSE;
}

void
dk_light_handle_add (GObject *config, DkHandles *handles, DkPreview *preview)
{
  Lamp *lamp = g_new (Lamp, 1);
  GtkWidget *area = dk_preview_get_viewport (preview)->area;

  *lamp = (Lamp) { config, handles, dk_preview_get_viewport (preview) };
  g_object_set_data_full (G_OBJECT (area), "light-handle", lamp, g_free);
  g_signal_connect_swapped (area, "draw", G_CALLBACK (on_draw), lamp);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_press), lamp);
  g_signal_connect_swapped (area, "motion-notify-event", G_CALLBACK (on_motion), lamp);
  g_signal_connect_swapped (area, "button-release-event", G_CALLBACK (on_release), lamp);
}
