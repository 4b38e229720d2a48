/* The tone, spacing and place of a model's hatching. */
#include "support/lines.h"

#define BARE_SHEET                                                                                 \
  FLAT "azimuth=0 elevation=90 outline-width=0 taper=0 light-elevation=0 hatch-reach=100 "

static double
measure_cover (const Picture *picture)
{
  double sum = 0;

  for (int y = 100; y < 300; y++)
    for (int x = 100; x < 300; x++)
      sum += picture_alpha (picture, x, y);
  return sum / (200 * 200);
}

/* The sheet faces the eye, so the lamp's azimuth is the angle at which it is lit. */
START_TEST (ink_covers_the_share_that_the_tone_asks_for)
{
  static const char *const styles[] = { "hatching=lines", "hatching=cross",
                                        "hatching=lines hatch-swell=0",
                                        "hatching=cross hatch-angle=30 zoom=7.3" };
  g_autoptr (DkModel) sheet = build_model (DK_MODEL_PLANE);

  for (int angle = 55; angle <= 100; angle += 15)
    {
      g_autofree char *words =
        g_strdup_printf (BARE_SHEET "%s hatch-darkness=70 light-azimuth=%d", styles[_i], angle);
      g_autoptr (Picture) picture = draw_lines (sheet, words);

      assert_near (measure_cover (picture),
                   0.7 * (1 - (cos (angle * DK_RADIANS_PER_DEGREE) + 0.2) / 1.2), 0.03);
    }
}

END_TEST

START_TEST (darkening_never_removes_a_line)
{
  g_auto (DkTracing) light =
    trace_lines (build_model (DK_MODEL_VASE), "hatching=cross hatch-swell=0 hatch-reach=60");
  g_auto (DkTracing) dark =
    trace_lines (build_model (DK_MODEL_VASE), "hatching=cross hatch-swell=0 hatch-reach=100");

  ck_assert_double_gt (measure_lines (&dark, DK_LINE_HATCH),
                       1.3 * measure_lines (&light, DK_LINE_HATCH));
  DK_FOR_EACH (const DkLine, line, &light.lines.lines)
    ck_assert_double_lt (measure_to_lines (&dark.lines,
                                           dk_lines_get_points (&light.lines, line)[line->count / 2]
                                             .point),
                         0.2);
}

END_TEST

START_TEST (hatch_lines_keep_their_spacing_at_any_zoom)
{
  g_autofree char *words =
    g_strdup_printf ("hatching=lines hatch-reach=200 hatch-spacing=8 zoom=%s",
                     (const char *[]) { "1.5", "2.2", "5", "31" }[_i % 4]);
  g_auto (DkTracing) tracing =
    trace_lines (_i < 4 ? build_model (DK_MODEL_SPHERE) : make_ball (40, 0), words);

  assert_near (SIDE * SIDE / measure_lines (&tracing, DK_LINE_HATCH), 8, 1.5);
}

END_TEST

START_TEST (the_ground_is_hatched_away_from_the_lamp_and_never_over_the_model)
{
  g_autoptr (DkModel) can = build_model (DK_MODEL_CAN);
  g_autoptr (Picture) body =
    draw_lines (can, "zoom=0.7 outline-width=0 line-width=0 coloring=flat");
  g_autoptr (Picture) shadow =
    draw_lines (can, _i == 0
                       ? "zoom=0.7 outline-width=0 line-width=0 ground-shadow=1 light-azimuth=-60"
                       : "zoom=0.7 outline-width=0 line-width=0 ground-shadow=1 light-azimuth=60");
  double moment = 0;

  for (int y = 2; y < SIDE - 2; y++)
    for (int x = 2; x < SIDE - 2; x++)
      {
        moment += picture_alpha (shadow, x, y) * (x - SIDE / 2.0);
        if (picture_alpha (body, x, y - 2) == 1 && picture_alpha (body, x, y + 2) == 1
            && picture_alpha (body, x - 2, y) == 1 && picture_alpha (body, x + 2, y) == 1)
          ck_assert_double_lt (picture_alpha (shadow, x, y), 1e-4);
      }
  ck_assert_double_gt ((_i == 0 ? 1 : -1) * moment / picture_area (shadow), 20);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, ink_covers_the_share_that_the_tone_asks_for, 0, 4);
  tcase_add_test (tests, darkening_never_removes_a_line);
  tcase_add_loop_test (tests, hatch_lines_keep_their_spacing_at_any_zoom, 0, 8);
  tcase_add_loop_test (tests, the_ground_is_hatched_away_from_the_lamp_and_never_over_the_model, 0,
                       2);
}
