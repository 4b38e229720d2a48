#include "canvas/dk-tool-drawing.h"

void
dk_tool_set_accent (cairo_t *cairo, double alpha)
{
  cairo_set_source_rgba (cairo, 0.09, 0.42, 0.9, alpha);
}

void
dk_tool_stroke (cairo_t *cairo)
{
  cairo_set_source_rgba (cairo, 1, 1, 1, 0.6);
  cairo_set_line_width (cairo, 3);
  cairo_stroke_preserve (cairo);
  dk_tool_set_accent (cairo, 1);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);
}

void
dk_tool_draw_disc (cairo_t *cairo, DkPoint center, double radius)
{
  cairo_new_path (cairo);
  cairo_arc (cairo, floor (center.x) + 0.5, floor (center.y) + 0.5, radius, 0, 2 * G_PI);
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_fill_preserve (cairo);
  dk_tool_set_accent (cairo, 1);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);
}
