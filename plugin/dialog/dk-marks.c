#include "dialog/dk-marks.h"

void
dk_marks_set_accent (cairo_t *cairo, double alpha)
{
  cairo_set_source_rgba (cairo, 0.09, 0.42, 0.9, alpha);
}

void
dk_marks_stroke (cairo_t *cairo)
{
  cairo_set_source_rgba (cairo, 1, 1, 1, 0.6);
  cairo_set_line_width (cairo, 3);
  cairo_stroke_preserve (cairo);
  dk_marks_set_accent (cairo, 1);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);
}

void
dk_marks_draw_disc (cairo_t *cairo, DkPoint center, double radius)
{
  cairo_new_path (cairo);
  cairo_arc (cairo, floor (center.x) + 0.5, floor (center.y) + 0.5, radius, 0, 2 * G_PI);
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_fill_preserve (cairo);
  dk_marks_set_accent (cairo, 1);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);
}

void
dk_marks_set_cursor (GtkWidget *area, const char *name)
{
  g_autoptr (GdkCursor) cursor = gdk_cursor_new_from_name (gtk_widget_get_display (area), name);

  gdk_window_set_cursor (gtk_widget_get_window (area), cursor);
}
