/* Detail far finer than a pixel, judged against the same drawn large or over a small area. */
#include "support/files.h"

enum
{
  SIDE = 32,
  ZOOM = 16,
};

START_TEST (thousands_of_crossing_lines_keep_their_coverage)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkStroke stroke = dk_stroke_default ();
  DkRect large = { 0, 0, SIDE * ZOOM, SIDE * ZOOM };

  stroke.width = 0.01;
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (DkPath) path = dk_path_new ();
      g_autoptr (DkPaint) paint = dk_paint_new_solid (i % 2 == 0 ? RED : BLUE);
      double ends[] = { g_rand_double (random) * SIDE, g_rand_double (random) * SIDE };

      dk_path_move_to (path, _i == 0 ? (DkPoint) { ends[0], 0 } : (DkPoint) { 0, ends[0] });
      dk_path_line_to (path, _i == 0 ? (DkPoint) { ends[1], SIDE } : (DkPoint) { SIDE, ends[1] });
      dk_scene_builder_stroke (builder, path, &stroke, paint);
    }

  g_autoptr (DkScene) scene = finish_scene (builder);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_scaling (ZOOM, ZOOM), large, NULL, NULL, NULL);
  g_autoptr (Picture) zoomed = picture_from_renderer (renderer, large);
  g_autoptr (Picture) picture = picture_from_scene (scene, SIDE, SIDE, NULL);
  g_autoptr (Picture) expected = picture_new (SIDE, SIDE);

  for (int y = 0; y < large.height; y++)
    for (int x = 0; x < large.width; x++)
      expected->pixels[y / ZOOM * SIDE + x / ZOOM] += picture_at (zoomed, x, y) / (ZOOM * ZOOM);
  ck_assert_double_gt (picture_area (expected), SIDE * SIDE / 4.0);
  ck_assert_double_lt (picture_difference (picture, expected), 0.02);
}

END_TEST

static Picture *
draw_stripes (const char *pattern, int side)
{
  g_autofree char *text = g_strdup_printf (
    "<svg width='%d' height='%d'><pattern id='p' patternUnits='userSpaceOnUse' %s</pattern>"
    "<rect width='100%%' height='100%%' fill='url(#p)'/></svg>",
    side, side, pattern);
  g_autoptr (GFile) file = write_file ("stripes.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, dk_svg_get_size (svg), NULL, NULL);

  return picture_from_scene (scene, 64, 64, NULL);
}

static const char *const patterns[] = {
  "width='3.3' height='3.3'><rect width='1' height='3.3'/>",
  "width='3.3' height='3.3' patternTransform='rotate(30)'><path d='M0 0H1V4H0'/>",
  "width='2.7' height='4.1'><circle cx='1.3' cy='2' r='1' fill='blue'/>",
};

START_TEST (a_fine_pattern_looks_the_same_over_a_large_area)
{
  g_autoptr (Picture) small = draw_stripes (patterns[_i], 100);
  g_autoptr (Picture) large = draw_stripes (patterns[_i], 800);

  ck_assert_double_gt (picture_area (small), 1000);
  ck_assert_double_lt (picture_difference (small, large), 0.02);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, thousands_of_crossing_lines_keep_their_coverage, 0, 2);
  tcase_add_loop_test (tests, a_fine_pattern_looks_the_same_over_a_large_area, 0,
                       G_N_ELEMENTS (patterns));
}
