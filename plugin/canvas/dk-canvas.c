#include "canvas/dk-canvas.h"

#include "common/dk-refusal.h"

#define LONG_NUDGE 10.0
#define GRID_ZOOM 12.0 /* from here on, pixels are ruled off */

enum
{
  MESSAGE_LINES = 7,
  DIVIDER = 4, /* between the halves of a split view */
  PATIENCE_MILLISECONDS = 200,
  CHECK = 8,
  SPACING = 4,
};

static void
on_change (void *data)
{
  DkCanvas *canvas = data;

  for (guint i = 0; i < canvas->switches->len; i++)
    {
      const bool *flag = g_object_get_data (canvas->switches->pdata[i], "flag");

      gtk_toggle_button_set_active (canvas->switches->pdata[i], *flag);
    }
  gtk_widget_queue_draw (canvas->area);
  if (canvas->changed != NULL)
    canvas->changed (canvas->changed_data);
}

static DkPointer
read_pointer (DkCanvas *canvas, double x, double y, guint state)
{
  double second = canvas->toolbox.viewport.size.x + DIVIDER;

  if (canvas->toolbox.dragging == NULL && !canvas->is_panning)
    canvas->pane_left = canvas->is_split && x >= second ? second : 0;
  x -= canvas->pane_left;
  return (DkPointer) { .at = { x, y },
                       .point =
                         dk_viewport_to_canvas (&canvas->toolbox.viewport, (DkPoint) { x, y }),
                       .shift = (state & GDK_SHIFT_MASK) != 0,
                       .control = (state & GDK_CONTROL_MASK) != 0 };
}

/* The pointer counts once it moves, and not because the window has opened under it. */
static void
set_has_pointer (DkCanvas *canvas, bool has_pointer)
{
  if (canvas->toolbox.has_pointer == has_pointer)
    return;
  canvas->toolbox.has_pointer = has_pointer;
  on_change (canvas);
}

static gboolean
on_press (DkCanvas *canvas, GdkEventButton *event)
{
  DkPointer pointer = read_pointer (canvas, event->x, event->y, event->state);

  set_has_pointer (canvas, true);
  if (event->type == GDK_2BUTTON_PRESS && event->button == GDK_BUTTON_PRIMARY)
    dk_toolbox_double_click (&canvas->toolbox, &pointer);
  if (event->type != GDK_BUTTON_PRESS || canvas->toolbox.dragging != NULL)
    return TRUE;
  canvas->pressed (true, canvas->pressed_data);
  gtk_widget_grab_focus (canvas->area);
  canvas->held = pointer.point;
  canvas->is_panning =
    event->button != GDK_BUTTON_PRIMARY || !dk_toolbox_press (&canvas->toolbox, &pointer);
  return TRUE;
}

static gboolean
on_motion (DkCanvas *canvas, GdkEventMotion *event)
{
  DkPointer pointer = read_pointer (canvas, event->x, event->y, event->state);

  set_has_pointer (canvas, true);
  if (canvas->is_panning)
    {
      dk_viewport_pan (&canvas->toolbox.viewport, canvas->held, pointer.at);
      on_change (canvas);
    }
  else if (!dk_toolbox_move (&canvas->toolbox, &pointer))
    {
      g_autoptr (GdkCursor) cursor =
        gdk_cursor_new_from_name (gtk_widget_get_display (canvas->area),
                                  dk_toolbox_hit_test (&canvas->toolbox, &pointer));

      gdk_window_set_cursor (gtk_widget_get_window (canvas->area), cursor);
    }
  return TRUE;
}

static gboolean
on_release (DkCanvas *canvas, GdkEventButton *event)
{
  if (canvas->toolbox.dragging != NULL && event->button != GDK_BUTTON_PRIMARY)
    return TRUE;
  canvas->is_panning = false;
  dk_toolbox_release (&canvas->toolbox);
  canvas->pressed (false, canvas->pressed_data);
  dk_viewport_set_canvas (&canvas->toolbox.viewport, canvas->toolbox.viewport.canvas);
  on_change (canvas);
  return TRUE;
}

static gboolean
on_leave (DkCanvas *canvas)
{
  set_has_pointer (canvas, false);
  return FALSE;
}

/* With Ctrl, the wheel always zooms the view. */
static gboolean
on_scroll (DkCanvas *canvas, GdkEventScroll *event)
{
  DkPointer pointer = read_pointer (canvas, event->x, event->y, event->state);
  int direction = (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);

  if (direction != 0 && (pointer.control || !dk_toolbox_scroll (&canvas->toolbox, direction)))
    dk_viewport_step_zoom (&canvas->toolbox.viewport, direction, pointer.at);
  on_change (canvas);
  return TRUE;
}

static gboolean
on_key (DkCanvas *canvas, GdkEventKey *event)
{
  guint key = event->keyval;
  DkPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  double length = (event->state & GDK_SHIFT_MASK) != 0 ? LONG_NUDGE : 1;

  return (direction.x != 0 || direction.y != 0)
         && dk_toolbox_key (&canvas->toolbox,
                            dk_viewport_turn_to_canvas (&canvas->toolbox.viewport,
                                                        dk_point_scale (direction, length)));
}

static void
on_size (DkCanvas *canvas)
{
  int width = gtk_widget_get_allocated_width (canvas->area);

  if (canvas->is_split)
    width = (width - DIVIDER) / 2;
  dk_viewport_set_size (&canvas->toolbox.viewport,
                        (DkPoint) { width, gtk_widget_get_allocated_height (canvas->area) });
  on_change (canvas);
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
draw_picture (const DkViewport *viewport,
              const DkCanvasPicture *picture,
              cairo_surface_t *surface,
              cairo_t *cairo)
{
  DkPoint origin = dk_viewport_to_widget (viewport, (DkPoint) { 0, 0 });
  DkMatrix turn = viewport->turn;
  double magnification = viewport->zoom / picture->scale;

  cairo_save (cairo);
  cairo_transform (cairo,
                   &(cairo_matrix_t) { turn.xx, turn.yx, turn.xy, turn.yy, origin.x, origin.y });
  cairo_scale (cairo, magnification, magnification);
  cairo_set_source_surface (cairo, surface, picture->area.x, picture->area.y);
  cairo_pattern_set_filter (cairo_get_source (cairo), CAIRO_FILTER_NEAREST);
  cairo_paint (cairo);
  cairo_restore (cairo);
}

static void
draw_grid (const DkViewport *viewport, cairo_t *cairo)
{
  DkPoint origin = dk_viewport_to_widget (viewport, (DkPoint) { 0, 0 });
  DkPoint size = viewport->size;
  double step = viewport->zoom;

  for (int i = 0; i * step < size.x + step; i++)
    cairo_rectangle (cairo, round (fmod (origin.x, step) + i * step), 0, 1, size.y);
  for (int i = 0; i * step < size.y + step; i++)
    cairo_rectangle (cairo, 0, round (fmod (origin.y, step) + i * step), size.x, 1);
  cairo_set_source_rgba (cairo, 0.5, 0.5, 0.5, 0.2);
  cairo_fill (cairo);
}

static void
draw_pane (const DkCanvas *canvas, cairo_surface_t *surface, cairo_t *cairo)
{
  const DkViewport *viewport = &canvas->toolbox.viewport;
  DkBox whole = dk_viewport_box_to_widget (viewport, dk_box_from_rect (viewport->canvas));
  DkBox seen = dk_box_intersect (whole, (DkBox) { 0, 0, viewport->size.x, viewport->size.y });

  cairo_save (cairo);
  cairo_rectangle (cairo, 0, 0, viewport->size.x, viewport->size.y);
  cairo_clip (cairo);
  cairo_save (cairo);
  cairo_set_source_rgba (cairo, 0.5, 0.5, 0.5, 0.25);
  cairo_paint (cairo);
  cairo_rectangle (cairo, round (seen.left), round (seen.top),
                   floor (seen.right + 1e-6) - round (seen.left),
                   floor (seen.bottom + 1e-6) - round (seen.top));
  cairo_clip (cairo);
  draw_checks (cairo);
  if (surface != NULL)
    draw_picture (viewport, &canvas->picture, surface, cairo);
  if (viewport->zoom >= GRID_ZOOM)
    draw_grid (viewport, cairo);
  cairo_restore (cairo);
  dk_toolbox_draw (&canvas->toolbox, cairo);
  cairo_restore (cairo);
}

static gboolean
on_draw (DkCanvas *canvas, cairo_t *cairo)
{
  draw_pane (canvas, canvas->picture.surface, cairo);
  if (canvas->is_split)
    {
      cairo_translate (cairo, canvas->toolbox.viewport.size.x + DIVIDER, 0);
      draw_pane (canvas, canvas->picture.twin, cairo);
    }
  return FALSE;
}

static GtkWidget *
make_area (DkCanvas *canvas)
{
  GtkWidget *area = gtk_drawing_area_new ();

  gtk_widget_set_can_focus (area, TRUE);
  gtk_widget_set_name (area, "preview");
  gtk_widget_add_events (area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK
                                 | GDK_POINTER_MOTION_MASK | GDK_SCROLL_MASK
                                 | GDK_LEAVE_NOTIFY_MASK);
  g_signal_connect_swapped (area, "draw", G_CALLBACK (on_draw), canvas);
  g_signal_connect_swapped (area, "size-allocate", G_CALLBACK (on_size), canvas);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_press), canvas);
  g_signal_connect_swapped (area, "motion-notify-event", G_CALLBACK (on_motion), canvas);
  g_signal_connect_swapped (area, "button-release-event", G_CALLBACK (on_release), canvas);
  g_signal_connect_swapped (area, "leave-notify-event", G_CALLBACK (on_leave), canvas);
  g_signal_connect_swapped (area, "scroll-event", G_CALLBACK (on_scroll), canvas);
  g_signal_connect_swapped (area, "key-press-event", G_CALLBACK (on_key), canvas);
  return area;
}

static void
step_zoom (DkCanvas *canvas, int direction)
{
  DkViewport *viewport = &canvas->toolbox.viewport;

  dk_viewport_step_zoom (viewport, direction, dk_point_scale (viewport->size, 0.5));
  on_change (canvas);
}

static void
zoom_out (DkCanvas *canvas)
{
  step_zoom (canvas, -1);
}

static void
zoom_in (DkCanvas *canvas)
{
  step_zoom (canvas, 1);
}

static void
zoom_to_fit (DkCanvas *canvas)
{
  dk_viewport_zoom_to_fit (&canvas->toolbox.viewport);
  on_change (canvas);
}

static void
seek_focus (DkCanvas *canvas)
{
  canvas->seeks_focus = true;
  on_change (canvas);
}

static void
add_zoom_button (DkCanvas *canvas,
                 const char *icon,
                 const char *tip,
                 void (*zoom) (DkCanvas *canvas))
{
  dk_canvas_add_button (canvas, gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_MENU), tip,
                        G_CALLBACK (zoom), canvas, GTK_PACK_START);
}

static void
fill_bar (DkCanvas *canvas)
{
  add_zoom_button (canvas, GIMP_ICON_ZOOM_OUT, _ ("Zoom out"), zoom_out);
  add_zoom_button (canvas, GIMP_ICON_ZOOM_IN, _ ("Zoom in"), zoom_in);
  add_zoom_button (canvas, GIMP_ICON_ZOOM_FIT_BEST, _ ("Show the whole image"), zoom_to_fit);
  add_zoom_button (canvas, GIMP_ICON_ZOOM_ORIGINAL, _ ("Show the result at its real size"),
                   seek_focus);
  canvas->zoom_label = g_object_new (GTK_TYPE_LABEL, "name", "zoom", "width-chars", 9,
                                     "max-width-chars", 9, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  canvas->busy_sign = g_object_new (GTK_TYPE_SPINNER, "name", "busy", "sensitive", FALSE,
                                    "margin-end", 2 * SPACING, NULL);
  gtk_container_add (GTK_CONTAINER (canvas->bar), canvas->zoom_label);
  gtk_container_add (GTK_CONTAINER (canvas->bar), canvas->busy_sign);
}

static GtkWidget *
make_message (void)
{
  return g_object_new (GTK_TYPE_LABEL, "name", "message", "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1, "lines",
                       MESSAGE_LINES, "ellipsize", PANGO_ELLIPSIZE_END, "no-show-all", TRUE, NULL);
}

DkCanvas *
dk_canvas_new (const DkJob *job, GObject *config, const DkSnapshot *snapshot)
{
  DkCanvas *canvas = g_new0 (DkCanvas, 1);

  dk_toolbox_init (&canvas->toolbox, job, config, snapshot);
  canvas->toolbox.changed = on_change;
  canvas->toolbox.data = canvas;
  canvas->switches = g_ptr_array_new ();
  canvas->area = make_area (canvas);
  canvas->message = make_message ();
  canvas->bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  fill_bar (canvas);
  return canvas;
}

void
dk_canvas_free (DkCanvas *canvas)
{
  dk_toolbox_clear (&canvas->toolbox);
  g_ptr_array_unref (canvas->switches);
  g_clear_handle_id (&canvas->busy_timer, g_source_remove);
  cairo_surface_destroy (canvas->picture.surface);
  cairo_surface_destroy (canvas->picture.twin);
  g_free (canvas);
}

void
dk_canvas_show (DkCanvas *canvas, DkCanvasPicture picture, DkRect bounds)
{
  g_autofree char *percent = g_strdup_printf (_ ("%.0f%%"), 100 * canvas->toolbox.viewport.zoom);

  cairo_surface_reference (picture.surface);
  cairo_surface_reference (picture.twin);
  cairo_surface_destroy (canvas->picture.surface);
  cairo_surface_destroy (canvas->picture.twin);
  canvas->picture = picture;

  /* A view that fitted itself to a growing canvas would slide under the pointer. */
  canvas->toolbox.viewport.canvas = bounds;
  if (canvas->toolbox.dragging == NULL)
    dk_viewport_set_canvas (&canvas->toolbox.viewport, bounds);
  gtk_label_set_text (GTK_LABEL (canvas->zoom_label), percent);
  on_change (canvas);
}

void
dk_canvas_set_split (DkCanvas *canvas, bool is_split)
{
  canvas->is_split = is_split;
  on_size (canvas);
}

void
dk_canvas_show_focus (DkCanvas *canvas, DkPoint focus)
{
  canvas->seeks_focus = false;
  dk_viewport_zoom_to_pixels (&canvas->toolbox.viewport, focus);
  on_change (canvas);
}

static gboolean
show_busy_sign (gpointer data)
{
  DkCanvas *canvas = data;

  canvas->busy_timer = 0;
  gtk_spinner_start (GTK_SPINNER (canvas->busy_sign));
  gtk_label_set_text (GTK_LABEL (canvas->zoom_label), _ ("Working…"));
  return G_SOURCE_REMOVE;
}

void
dk_canvas_set_busy (DkCanvas *canvas, bool is_busy)
{
  gtk_widget_set_sensitive (canvas->busy_sign, is_busy);
  if (is_busy && canvas->busy_timer == 0)
    canvas->busy_timer = g_timeout_add (PATIENCE_MILLISECONDS, show_busy_sign, canvas);
  if (is_busy)
    return;
  g_clear_handle_id (&canvas->busy_timer, g_source_remove);
  gtk_spinner_stop (GTK_SPINNER (canvas->busy_sign));
}

void
dk_canvas_show_message (DkCanvas *canvas, const char *message)
{
  gtk_label_set_text (GTK_LABEL (canvas->message), message);
  gtk_widget_set_tooltip_text (canvas->message, message);
  gtk_widget_set_visible (canvas->message, message != NULL);
}

DkRect
dk_canvas_get_window (const DkCanvas *canvas, double *scale)
{
  return dk_viewport_get_window (&canvas->toolbox.viewport,
                                 gtk_widget_get_scale_factor (canvas->area), scale);
}

GtkWidget *
dk_canvas_add_button (DkCanvas *canvas,
                      GtkWidget *button,
                      const char *tip,
                      GCallback clicked,
                      gpointer data,
                      GtkPackType side)
{
  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, tip);
  if (clicked != NULL)
    g_signal_connect_swapped (button, "clicked", clicked, data);
  gtk_container_add_with_properties (GTK_CONTAINER (canvas->bar), button, "pack-type", side, NULL);
  return button;
}

GtkWidget *
dk_canvas_add_hint (DkCanvas *canvas, const char *text)
{
  GtkWidget *hint =
    g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start",
                  SPACING, "margin-end", SPACING, "opacity", 0.7, NULL);

  gtk_container_add (GTK_CONTAINER (canvas->bar), hint);
  return hint;
}

static void
on_switch (DkCanvas *canvas, GtkToggleButton *button)
{
  bool *flag = g_object_get_data (G_OBJECT (button), "flag");

  *flag = gtk_toggle_button_get_active (button);
  on_change (canvas);
}

GtkWidget *
dk_canvas_new_switch (DkCanvas *canvas, const char *label, const char *tip, bool *flag)
{
  GtkWidget *button = gtk_check_button_new_with_label (label);

  g_object_set_data (G_OBJECT (button), "flag", flag);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), *flag);
  g_ptr_array_add (canvas->switches, button);
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_switch), canvas);
  return button;
}

GtkWidget *
dk_canvas_add_switch (DkCanvas *canvas, const char *label, const char *tip, bool *flag)
{
  return dk_canvas_add_button (canvas, dk_canvas_new_switch (canvas, label, tip, flag), tip, NULL,
                               NULL, GTK_PACK_START);
}
