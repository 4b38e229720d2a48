#include "dialog/dk-viewport.h"

#include <libgimp/gimpui.h>

#define MOST_ZOOM 64.0
#define STEPS_TO_DOUBLE 3.0 /* so each step is about 1.26 */
#define LONG_NUDGE 10.0
#define GRID_ZOOM 12.0 /* from here on, pixels are ruled off */

enum
{
  LEAST_WIDTH = 560,
  LEAST_HEIGHT = 200,
  MARGIN = 16,
  SLACK = 4,
  CHECK = 8,
};

static DkPoint
get_size (const DkViewport *viewport)
{
  return (DkPoint) { gtk_widget_get_allocated_width (viewport->area),
                     gtk_widget_get_allocated_height (viewport->area) };
}

/* Whole, so that pixels land on pixels. */
static DkPoint
get_origin (const DkViewport *viewport)
{
  DkPoint origin =
    dk_point_step (dk_point_times (get_size (viewport), 0.5), viewport->center, -viewport->zoom);

  return (DkPoint) { round (origin.x), round (origin.y) };
}

DkPoint
dk_viewport_to_widget (const DkViewport *viewport, DkPoint point)
{
  return dk_point_step (get_origin (viewport), point, viewport->zoom);
}

DkPoint
dk_viewport_to_canvas (const DkViewport *viewport, DkPoint point)
{
  return dk_point_times (dk_point_minus (point, get_origin (viewport)), 1 / viewport->zoom);
}

DkRect
dk_viewport_get_window (const DkViewport *viewport, double *scale)
{
  *scale = fmin (1, viewport->zoom * gtk_widget_get_scale_factor (viewport->area));

  DkPoint first = dk_point_times (dk_viewport_to_canvas (viewport, (DkPoint) { 0, 0 }), *scale);
  DkPoint last = dk_point_times (dk_viewport_to_canvas (viewport, get_size (viewport)), *scale);

  return dk_rect_around ((DkBox) { first.x, first.y, last.x, last.y });
}

static double
get_fitting_zoom (const DkViewport *viewport)
{
  DkPoint size = get_size (viewport);
  double zoom = fmin (fmax (size.x - 2 * MARGIN, 1) / viewport->framed.width,
                      fmax (size.y - 2 * MARGIN, 1) / viewport->framed.height);

  return zoom > 1 ? fmin (floor (zoom), MOST_ZOOM) : zoom;
}

static void
update_view (DkViewport *viewport)
{
  DkBox canvas = dk_box_from_rect (viewport->framed);

  if (viewport->fitted)
    {
      viewport->zoom = get_fitting_zoom (viewport);
      viewport->center = dk_box_get_middle (canvas);
    }
  viewport->center.x = CLAMP (viewport->center.x, canvas.left, canvas.right);
  viewport->center.y = CLAMP (viewport->center.y, canvas.top, canvas.bottom);

  gtk_widget_queue_draw (viewport->area);
  viewport->moved (viewport->data);
}

/* Goes to the next step in @direction, holding @anchor of the widget still. */
static void
step_zoom (DkViewport *viewport, int direction, DkPoint anchor)
{
  DkPoint held = dk_viewport_to_canvas (viewport, anchor);
  double level = round (STEPS_TO_DOUBLE * log2 (viewport->zoom)) + direction;

  viewport->zoom =
    CLAMP (exp2 (level / STEPS_TO_DOUBLE), fmin (1, get_fitting_zoom (viewport)) / 4, MOST_ZOOM);
  viewport->center =
    dk_point_step (held, dk_point_step (anchor, get_size (viewport), -0.5), -1 / viewport->zoom);
  viewport->fitted = false;
  update_view (viewport);
}

static void
zoom_in (DkViewport *viewport)
{
  step_zoom (viewport, 1, dk_point_times (get_size (viewport), 0.5));
}

static void
zoom_out (DkViewport *viewport)
{
  step_zoom (viewport, -1, dk_point_times (get_size (viewport), 0.5));
}

static void
zoom_to_fit (DkViewport *viewport)
{
  viewport->fitted = true;
  update_view (viewport);
}

static void
zoom_to_pixels (DkViewport *viewport)
{
  viewport->fitted = false;
  viewport->zoom = 1;
  update_view (viewport);
}

static gboolean
on_scroll (DkViewport *viewport, GdkEventScroll *event)
{
  if (event->direction == GDK_SCROLL_UP || event->direction == GDK_SCROLL_DOWN)
    step_zoom (viewport, event->direction == GDK_SCROLL_UP ? 1 : -1,
               (DkPoint) { event->x, event->y });
  return TRUE;
}

static gboolean
on_button (DkViewport *viewport, GdkEventButton *event)
{
  viewport->panning = event->type != GDK_BUTTON_RELEASE;
  viewport->held = dk_viewport_to_canvas (viewport, (DkPoint) { event->x, event->y });
  return TRUE;
}

static gboolean
on_motion (DkViewport *viewport, GdkEventMotion *event)
{
  if (!viewport->panning)
    return FALSE;

  viewport->center =
    dk_point_step (viewport->held,
                   dk_point_step ((DkPoint) { event->x, event->y }, get_size (viewport), -0.5),
                   -1 / viewport->zoom);
  viewport->fitted = false;
  update_view (viewport);
  return TRUE;
}

static void
draw_checks (cairo_t *cairo)
{
  g_autoptr (DkGeglColor) light = gegl_color_new ("#f4f4f4");
  g_autoptr (DkGeglColor) dark = gegl_color_new ("#dcdcdc");
  cairo_pattern_t *checks = gimp_cairo_checkerboard_create (cairo, CHECK, light, dark);

  cairo_set_source (cairo, checks);
  cairo_paint (cairo);
  cairo_pattern_destroy (checks);
}

static void
draw_frame (const DkViewport *viewport, const DkPreviewFrame *frame, cairo_t *cairo)
{
  DkPoint origin = get_origin (viewport);
  double magnification = viewport->zoom / frame->request.scale;

  cairo_save (cairo);
  cairo_translate (cairo, origin.x, origin.y);
  cairo_scale (cairo, magnification, magnification);
  cairo_set_source_surface (cairo, frame->surface, frame->area.x, frame->area.y);
  cairo_pattern_set_filter (cairo_get_source (cairo), CAIRO_FILTER_NEAREST);
  cairo_paint (cairo);
  cairo_restore (cairo);
}

static void
draw_grid (const DkViewport *viewport, cairo_t *cairo)
{
  DkPoint origin = get_origin (viewport);
  DkPoint size = get_size (viewport);
  double step = viewport->zoom;

  for (int i = 0; i * step < size.x + step; i++)
    cairo_rectangle (cairo, round (fmod (origin.x, step) + i * step), 0, 1, size.y);
  for (int i = 0; i * step < size.y + step; i++)
    cairo_rectangle (cairo, 0, round (fmod (origin.y, step) + i * step), size.x, 1);
  cairo_set_source_rgba (cairo, 0.5, 0.5, 0.5, 0.2);
  cairo_fill (cairo);
}

static gboolean
on_draw (DkViewport *viewport, cairo_t *cairo)
{
  DkRect canvas = viewport->canvas;
  DkPoint corner = dk_viewport_to_widget (viewport, (DkPoint) { canvas.x, canvas.y });
  DkPoint size = get_size (viewport);
  DkBox seen = { fmax (corner.x, 0), fmax (corner.y, 0),
                 fmin (corner.x + canvas.width * viewport->zoom, size.x),
                 fmin (corner.y + canvas.height * viewport->zoom, size.y) };

  cairo_save (cairo);
  cairo_set_source_rgba (cairo, 0.5, 0.5, 0.5, 0.25);
  cairo_paint (cairo);
  cairo_rectangle (cairo, round (seen.left), round (seen.top),
                   round (seen.right) - round (seen.left), round (seen.bottom) - round (seen.top));
  cairo_clip (cairo);
  draw_checks (cairo);
  if (viewport->shown != NULL && viewport->shown->surface != NULL)
    draw_frame (viewport, viewport->shown, cairo);
  if (viewport->zoom >= GRID_ZOOM)
    draw_grid (viewport, cairo);
  cairo_restore (cairo);
  return FALSE;
}

static void
add_button (DkViewport *viewport,
            const char *icon,
            const char *tip,
            void (*action) (DkViewport *viewport))
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_MENU);

  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), viewport);
  gtk_box_pack_start (GTK_BOX (viewport->zoom_bar), button, FALSE, FALSE, 0);
}

/* Input goes to an editor first, if the job has one, so these come after. */
static void
listen (DkViewport *viewport, const char *signal, GCallback callback)
{
  g_signal_connect_data (viewport->area, signal, callback, viewport, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
dk_viewport_init (DkViewport *viewport)
{
  viewport->zoom = 1;
  viewport->fitted = true;
  viewport->framed = dk_rect_union (viewport->canvas, viewport->least);
  viewport->area = gtk_drawing_area_new ();
  gtk_widget_set_can_focus (viewport->area, TRUE);
  gtk_widget_set_size_request (viewport->area, LEAST_WIDTH, LEAST_HEIGHT);
  gtk_widget_add_events (viewport->area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK
                                           | GDK_POINTER_MOTION_MASK | GDK_SCROLL_MASK);
  g_signal_connect_swapped (viewport->area, "draw", G_CALLBACK (on_draw), viewport);
  listen (viewport, "size-allocate", G_CALLBACK (update_view));
  listen (viewport, "scroll-event", G_CALLBACK (on_scroll));
  listen (viewport, "button-press-event", G_CALLBACK (on_button));
  listen (viewport, "button-release-event", G_CALLBACK (on_button));
  listen (viewport, "motion-notify-event", G_CALLBACK (on_motion));

  viewport->zoom_bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  add_button (viewport, GIMP_ICON_ZOOM_OUT, _ ("Zoom out"), zoom_out);
  add_button (viewport, GIMP_ICON_ZOOM_IN, _ ("Zoom in"), zoom_in);
  add_button (viewport, GIMP_ICON_ZOOM_FIT_BEST, _ ("Show the whole image"), zoom_to_fit);
  add_button (viewport, GIMP_ICON_ZOOM_ORIGINAL, _ ("Show pixels at their real size"),
              zoom_to_pixels);
  viewport->zoom_label = gtk_label_new (NULL);
  gtk_label_set_width_chars (GTK_LABEL (viewport->zoom_label), 7);
  gtk_box_pack_start (GTK_BOX (viewport->zoom_bar), viewport->zoom_label, FALSE, FALSE, 0);
}

/* A grown canvas is rounded to a frame's pixels, so it depends on the zoom.
 * Fitting the zoom to each small change would never end.
 */
static void
set_canvas (DkViewport *viewport, DkRect canvas)
{
  DkRect framed = viewport->framed;
  DkRect wanted = dk_rect_union (canvas, viewport->least);
  int shift = MAX (abs (wanted.x - framed.x), abs (wanted.y - framed.y));
  int growth = MAX (abs (wanted.width - framed.width), abs (wanted.height - framed.height));

  viewport->canvas = canvas;
  if (MAX (shift, growth) * viewport->zoom > SLACK)
    viewport->framed = wanted;
}

DkPoint
dk_viewport_get_nudge (const GdkEventKey *event)
{
  guint key = event->keyval;
  DkPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  return dk_point_times (direction, (event->state & GDK_SHIFT_MASK) != 0 ? LONG_NUDGE : 1);
}

void
dk_viewport_show (DkViewport *viewport, DkPreviewFrame *frame)
{
  g_autofree char *percent = g_strdup_printf (_ ("%.0f%%"), 100 * viewport->zoom);

  g_clear_pointer (&viewport->shown, dk_preview_frame_free);
  viewport->shown = frame;
  set_canvas (viewport, frame->canvas);
  gtk_label_set_text (GTK_LABEL (viewport->zoom_label), percent);
  update_view (viewport);
}
