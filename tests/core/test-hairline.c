/* Aliased one-pixel lines. */
#include "geometry/dk-bresenham.h"
#include "support/variation.h"

static void
check_line (DkPixel from, DkPixel to)
{
  int count = dk_bresenham_count (from, to);
  DkPixel plain[32];
  DkPixel other[32];

  dk_bresenham_walk (DK_LINE_ALGORITHM_BRESENHAM, from, to, plain);
  ck_assert (plain[0].x == from.x && plain[0].y == from.y && plain[count - 1].x == to.x
             && plain[count - 1].y == to.y);
  for (int i = 0; i < count; i++)
    ck_assert_int_le (2LL
                        * abs ((plain[i].x - from.x) * (to.y - from.y)
                               - (plain[i].y - from.y) * (to.x - from.x)),
                      count - 1);

  for (DkLineAlgorithm algorithm = 0; algorithm <= DK_LINE_ALGORITHM_SYMMETRIC; algorithm++)
    {
      dk_bresenham_walk (algorithm, to, from, other);
      for (int i = 0; i < count; i++)
        ck_assert_mem_eq (&plain[i], &other[count - 1 - i], sizeof (DkPixel));
    }
}

START_TEST (all_algorithms_give_the_nearest_pixels_from_either_end)
{
  for (int i = 0; i < 25 * 25; i++)
    check_line ((DkPixel) { 2, -1 }, (DkPixel) { i % 25 - 10, i / 25 - 13 });
}

END_TEST

START_TEST (each_algorithm_halves_the_decisions)
{
  DkPixel pixels[101];

  ck_assert_int_eq (dk_bresenham_walk ((DkLineAlgorithm) _i, (DkPixel) { 0, 0 },
                                       (DkPixel) { 100, 37 }, pixels),
                    100 >> _i);
}

END_TEST

static Picture *
stroke (const char *text, DkLineAlgorithm algorithm)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings ("sampling=none");
  DkStroke pen = dk_stroke_default ();
  g_autoptr (DkPath) path = parse_path (text);
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);

  settings.line_algorithm = algorithm;
  dk_scene_builder_stroke (builder, path, &pen, paint);
  return picture_from_builder (builder, 100, 100, &settings);
}

START_TEST (a_one_pixel_stroke_has_one_pixel_for_each_step)
{
  g_autoptr (Picture) forward = stroke ("M 3.5 4.5 L 83.5 44.5", (DkLineAlgorithm) _i);
  g_autoptr (Picture) backward = stroke ("M 83.5 44.5 L 3.5 4.5", DK_LINE_ALGORITHM_BRESENHAM);
  g_autoptr (Picture) endless = stroke ("M -1e20 -1e20 L 1e20 1e20", (DkLineAlgorithm) _i);
  g_autoptr (Picture) curve = stroke ("M 0.5 0.5 Q 40.5 0.5 80.5 30.5", (DkLineAlgorithm) _i);

  ck_assert (picture_identical (forward, backward));
  assert_near (picture_area (forward), 81, 1e-9);
  assert_near (picture_area (endless), 100, 1e-9);
  assert_near (picture_area (curve), 81, 1e-9);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, all_algorithms_give_the_nearest_pixels_from_either_end);
  tcase_add_loop_test (tests, each_algorithm_halves_the_decisions, 0, 3);
  tcase_add_loop_test (tests, a_one_pixel_stroke_has_one_pixel_for_each_step, 0, 3);
}
