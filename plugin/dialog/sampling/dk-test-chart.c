#include "dialog/sampling/dk-test-chart.h"

enum
{
  SPOKES = 9,
  TIMED_RUNS = 3,
};

static DkPath *
start_again (DkPath *path)
{
  dk_path_free (path);
  return dk_path_new ();
}

static void
add_polygon (DkPath *path, const DkPoint *points, int count)
{
  dk_path_move_to (path, points[0]);
  for (int i = 1; i < count; i++)
    dk_path_line_to (path, points[i]);
  dk_path_close (path);
}

/* Thinning wedges, a shallow edge, a ring and a fine stripe: each troubles some scheme. */
static DkScene *
build_scene (void)
{
  static const guint8 checks[] = { 255, 255, 255, 255, 20, 60, 160, 255 };
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) paper = dk_paint_new_solid ((DkColor) { 1, 1, 1, 1 });
  g_autoptr (DkPaint) ink = dk_paint_new_solid ((DkColor) { 0, 0, 0, 1 });
  g_autoptr (DkTexture) stripes =
    dk_texture_new (checks, DK_FORMAT_SRGB_8, 2, 1, sizeof checks, NULL);
  g_autoptr (DkPaint) tiles = dk_paint_new_texture (stripes, DK_WRAP_REPEAT);
  g_autoptr (DkPaint) fabric =
    dk_paint_new_transformed (tiles, (DkMatrix) { 1.4, 0.4, -0.4, 1.4, 0, 0 });
  g_autoptr (DkPath) path = dk_path_new ();
  DkStroke hair = { .width = 0.6 };

  dk_path_add_rectangle (path,
                         (DkBox) { -8, -8, DK_TEST_CHART_WIDTH + 8, DK_TEST_CHART_HEIGHT + 8 }, 0);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paper);

  path = start_again (path);
  for (int i = 0; i < SPOKES; i++)
    {
      DkPoint wedge[] = { { 1.3, 1.2 }, { 0, 0 }, { 0, 0 } };

      for (int side = 1; side < 3; side++)
        wedge[side] =
          dk_point_add (wedge[0], dk_matrix_apply (dk_matrix_rotation (10 * i + 4.5 * side - 3),
                                                   (DkPoint) { 21, 0 }));
      add_polygon (path, wedge, 3);
    }
  add_polygon (path, (DkPoint[]) { { 20, 22.6 }, { 62, 19.7 }, { 62, 22.9 } }, 3);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, ink);

  path = start_again (path);
  dk_path_add_ellipse (path, (DkBox) { 25.3, 2.2, 40.3, 17.2 });
  dk_scene_builder_stroke (builder, path, &hair, ink);

  path = start_again (path);
  add_polygon (path, (DkPoint[]) { { 45.2, 1.7 }, { 61.8, 3.1 }, { 60.4, 17.6 }, { 43.8, 16.2 } },
               4);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, fabric);
  return dk_scene_builder_finish (builder, NULL);
}

gboolean
dk_test_chart_render (DkTestChart *chart, const DkRenderSettings *settings, GError **error)
{
  DkRect area = { 0, 0, DK_TEST_CHART_WIDTH, DK_TEST_CHART_HEIGHT };
  g_autoptr (DkScene) scene = build_scene ();
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), area, settings, NULL, error);

  if (renderer == NULL
      || !dk_renderer_render (renderer, area, DK_FORMAT_SRGB_8, chart->pixels,
                              sizeof chart->pixels[0], NULL, error))
    return FALSE;

  chart->milliseconds = INFINITY;
  for (int run = 0; run < TIMED_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();

      if (!dk_renderer_render (renderer, area, DK_FORMAT_LINEAR_FLOAT, chart->light,
                               sizeof chart->light[0], NULL, error))
        return FALSE;
      chart->milliseconds =
        fmin (chart->milliseconds, (double) (g_get_monotonic_time () - start) / 1000);
    }
  return TRUE;
}

double
dk_test_chart_compare (const DkTestChart *chart, const DkTestChart *other)
{
  double sum = 0;

  for (int y = 0; y < DK_TEST_CHART_HEIGHT; y++)
    for (int x = 0; x < DK_TEST_CHART_WIDTH; x++)
      sum += pow (chart->light[y][x][1] - other->light[y][x][1], 2);
  return sqrt (sum / (DK_TEST_CHART_WIDTH * DK_TEST_CHART_HEIGHT));
}

void
dk_test_chart_draw (const DkTestChart *chart, cairo_t *cairo)
{
  for (int y = 0; y < DK_TEST_CHART_HEIGHT; y++)
    for (int x = 0; x < DK_TEST_CHART_WIDTH; x++)
      {
        const guint8 *pixel = chart->pixels[y][x];

        cairo_set_source_rgb (cairo, pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0);
        cairo_rectangle (cairo, x, y, 1, 1);
        cairo_fill (cairo);
      }
}
