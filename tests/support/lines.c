#include "support/lines.h"

DkLineDrawingSettings
line_settings (const char *words)
{
  DkLineDrawingSettings settings = dk_line_drawing_settings_default ();

  set_options (dk_line_drawing_get_options (), &settings, words);
  return settings;
}

DkTracing
trace_lines (DkModel *model, const char *words)
{
  DkLineDrawingSettings settings = line_settings (words);
  g_autoptr (GError) error = NULL;
  DkTracing tracing = { 0 };

  dk_tracing_init (&tracing, model, &settings, BOX, 1, NULL, &error);
  assert_no_error (error);
  dk_model_unref (model);
  return tracing;
}

Picture *
draw_lines_with (const DkModel *model, const DkLineDrawingSettings *settings, int side)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene =
    dk_line_drawing_to_scene (model, settings, (DkBox) { 0, 0, side, side }, 1, NULL, &error);

  assert_no_error (error);
  return picture_from_scene (scene, side, side, NULL);
}

Picture *
draw_lines (const DkModel *model, const char *words)
{
  return draw_lines_with (model, (DkLineDrawingSettings[]) { line_settings (words) }, SIDE);
}

double
measure_lines (const DkTracing *tracing, DkLineKind kind)
{
  double length = 0;

  for (int i = 0; i < tracing->lines.lines.length; i++)
    if (tracing->lines.lines.items[i].kind == kind)
      length += dk_lines_measure (&tracing->lines, &tracing->lines.lines.items[i]);
  return length;
}

static double
measure_to_segment (DkPoint point, DkPoint from, DkPoint to)
{
  DkPoint chord = dk_point_subtract (to, from);
  double t = dk_point_dot (dk_point_subtract (point, from), chord) / dk_point_dot (chord, chord);

  return dk_point_distance (point, dk_point_mix (from, to, dk_clamp (t, 0, 1)));
}

double
measure_to_lines (const DkLines *lines, DkPoint point)
{
  double least = INFINITY;

  DK_FOR_EACH (const DkLine, line, &lines->lines)
    for (int i = line->first + 1; i < line->first + line->count; i++)
      least = fmin (least, measure_to_segment (point, lines->points.items[i - 1].point,
                                               lines->points.items[i].point));
  return least;
}

DkModel *
make_ball (int rows, double noise)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 hash = 1;

  for (int row = 0; row <= rows; row++)
    for (int i = 0; i < 2 * rows; i++)
      {
        double radius =
          1e6 * (1 + (row > 0 && row < rows ? noise * dk_hash_draw_signed (&hash) : 0));
        double ring = radius * sin (G_PI * row / rows);

        g_string_append_printf (text, "v %ld %ld %ld\n", lround (ring * sin (G_PI * i / rows)),
                                lround (-radius * cos (G_PI * row / rows)),
                                lround (ring * cos (G_PI * i / rows)));
      }
  for (int first = 0; first < 2 * rows * rows; first++)
    {
      int next = first - first % (2 * rows) + (first + 1) % (2 * rows);

      g_string_append_printf (text, "f %d %d %d %d\n", first + 1, next + 1, next + 1 + 2 * rows,
                              first + 1 + 2 * rows);
    }
  return parse_model (text->str);
}

char *
pick_view (int seed)
{
  guint64 hash = dk_hash ((guint64) seed);

  return g_strdup_printf ("azimuth=%d elevation=%d ", (int) (hash % 360),
                          (int) (hash / 360 % 160) - 70);
}
