/* Guides, and the warps that follow them, against closed forms. */
#include "guide/dk-bend.h"
#include "guide/dk-span.h"
#include "support/effects.h"
#include "support/variation.h"

enum
{
  SIDE = 300,
};

#define WAVE "M 10 170 C 90 20 200 280 290 130"

START_TEST (a_guide_measures_a_circle_at_any_height)
{
  g_autoptr (DkPath) circle = dk_path_new ();
  g_auto (DkGuide) guide = { 0 };
  double sign = _i == 0 ? 1 : -1;

  dk_path_arc (circle, (DkPoint) { 0, 0 }, (DkPoint) { 100, 100 }, 0, 360);
  dk_path_close (circle);
  ck_assert (dk_guide_init_first (&guide, circle, _i == 1, 30, NULL));
  for (int length = -700; length < 1500; length += 37)
    {
      DkPoint point = dk_guide_locate (&guide, dk_guide_find_at (&guide, 20, length), 20);
      double radius = 100 + sign * 20;

      assert_near (point.x, radius * cos (length / radius), 1e-3);
      assert_near (point.y, sign * radius * sin (length / radius), 1e-3);
    }
}

END_TEST

/* Each corner loses two radii and gains a quarter of a circle, wherever the loop starts. */
START_TEST (a_guide_rounds_its_corners)
{
  g_autoptr (DkPath) square = parse_path ((const char *[]) {
    "M 0 0 L 100 0 L 100 100 L 0 100 Z", "M 50 0 L 100 0 L 100 100 L 0 100 L 0 0 Z",
    "M 95 0 L 100 0 L 100 100 L 0 100 L 0 0 Z", "M 5 0 L 100 0 L 100 100 L 0 100 L 0 0 Z" }[_i]);
  g_auto (DkGuide) guide = { 0 };

  ck_assert (dk_guide_init_first (&guide, square, false, 20, NULL));
  assert_near (guide.ruler.length, 400 - 160 + 40 * G_PI, 0.05);
  for (int distance = 0; distance < 400; distance++)
    assert_near (dk_point_distance (dk_guide_locate (&guide, distance, 0),
                                    dk_guide_locate (&guide, distance + 1, 0)),
                 1, 0.001);
}

END_TEST

START_TEST (two_curves_give_one_span_however_they_are_drawn)
{
  g_autoptr (DkPath) curves = parse_path (
    (const char *[]) { "M 0 0 L 100 10 M 0 50 L 100 70", "M 0 50 L 100 70 M 0 0 L 100 10",
                       "M 100 10 L 0 0 M 0 50 L 100 70", "M 100 70 L 0 50 M 100 10 L 0 0" }[_i]);
  g_auto (DkSpan) span = { 0 };

  ck_assert (dk_span_init_between (&span, curves, false, NULL));
  assert_near (dk_point_distance (dk_span_map (&span, (DkPoint) { 0.25, 0.2 }),
                                  (DkPoint) { 25, 0.8 * 2.5 + 0.2 * 55 }),
               0, 1e-9);
}

END_TEST

static DkPoint
roll_up (const void *data, DkPoint point)
{
  return dk_matrix_apply (dk_matrix_rotation (point.x), (DkPoint) { point.y, 0 });
}

static void
assert_on_a_circle (DkVerb verb, const DkCubic *cubic, void *count)
{
  for (int i = 0; i <= 20; i++)
    assert_near (dk_point_length (dk_cubic_point (cubic, i / 20.0)), 500, 0.01);
  ++*(int *) count;
}

START_TEST (a_bent_outline_is_few_curves_within_the_tolerance)
{
  g_autoptr (DkPath) line = parse_path ("M 0 500 L 300 500");
  g_autoptr (DkPath) bent = dk_path_new ();
  int count = 0;

  dk_bend_add_outline (&(DkBend) { roll_up, NULL, 0.008 }, dk_path_get_view (line), bent);
  dk_path_view_foreach_segment (dk_path_get_view (bent), assert_on_a_circle, &count);
  ck_assert_int_lt (count, 40);
}

END_TEST

/* The picture is 200 x 40, at 50, 130.  Its red rises from left to right. */
static Picture *
warp (const char *words, const char *curves)
{
  DkRect bounds = { 50, 130, 200, 40 };
  DkWarpSettings settings = warp_settings (words);
  g_autoptr (DkPath) given = parse_path (curves);
  g_autoptr (DkPath) path =
    dk_path_new_transformed (given, dk_matrix_between_boxes (dk_box_from_rect (bounds),
                                                             (DkBox) { 0, 0, 1, 1 }));
  g_autoptr (Picture) source = picture_new (bounds.width, bounds.height);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < bounds.width * bounds.height; i++)
    source->pixels[i] = (DkRgba) { ((float) (i % 200) + 0.5F) / 200, (float) (i % 7 == 0), 0, 1 };
  settings.curves = path;

  g_autoptr (DkTexture) texture = texture_from_picture (source);
  g_autoptr (DkScene) scene = dk_warp_to_scene (&settings, texture, bounds, &error);

  assert_no_error (error);
  return picture_from_scene (scene, SIDE, SIDE, NULL);
}

START_TEST (a_straight_path_returns_the_picture)
{
  g_autoptr (Picture) flat = warp ("bend=0", WAVE);
  g_autoptr (Picture) guided =
    warp ((const char *[]) { "preset=path", "preset=path repeat=1", "preset=between" }[_i],
          _i < 2 ? "M 50 150 L 250 150" : "M 50 130 L 250 130 M 50 170 L 250 170");

  ck_assert_double_lt (picture_difference (flat, guided), 1e-4);
}

END_TEST

START_TEST (a_whole_ring_keeps_its_length_and_has_no_joint)
{
  g_autoptr (Picture) ring = warp ("preset=ring bend=100 scale=300", WAVE);
  double radius = 3 * 200 / (2 * G_PI);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        DkPoint at = { x + 0.5 - 150, y + 0.5 - 150 };
        double place = 0.5 + atan2 (at.x, -at.y) / (2 * G_PI);

        if (fabs (dk_point_length (at) - radius) < 50)
          assert_near (picture_alpha (ring, x, y), 1, 1e-5);
        if (fabs (dk_point_length (at) - radius) < 2 && fabs (place - 0.5) < 0.49)
          assert_near (600 * picture_at (ring, x, y)[0], 600 * place, 0.05);
      }
}

END_TEST

START_TEST (a_ribbon_has_its_length_times_its_height)
{
  const char *curves =
    _i < 2 ? "M 20 180 C 100 60 200 240 280 120" : "M 40 40 L 260 40 L 260 260 L 40 260 Z";
  g_autoptr (DkPath) path = parse_path (curves);
  g_auto (DkGuide) guide = { 0 };
  g_autoptr (Picture) ribbon =
    warp (_i % 2 == 0 ? "preset=path" : "preset=path repeat=1 ribbon-height=50", curves);
  double height = _i % 2 == 0 ? 40 : 20;

  ck_assert (dk_guide_init_first (&guide, path, false, 0.55 * height, NULL));
  assert_near (picture_area (ribbon) / (guide.ruler.length * height), 1, 0.001);
}

END_TEST

START_TEST (repeats_go_round_a_loop_a_whole_number_of_times_with_no_joint)
{
  g_autoptr (Picture) ribbon = warp ("preset=path repeat=1 ribbon-height=50",
                                     "M 150 40 L 260 40 L 260 260 L 40 260 L 40 40 Z");

  for (int x = 45; x < 255; x++)
    assert_near (picture_alpha (ribbon, x, 40), 1, 1e-5);

  /* The loop is 861 long, so nine repeats of 95.7 start at 54.3, 150 and 245.7. */
  assert_near (picture_at (ribbon, 102, 40)[0], 48.18 / 95.68, 0.002);
  assert_near (picture_at (ribbon, 197, 40)[0], 47.5 / 95.68, 0.002);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_guide_measures_a_circle_at_any_height, 0, 2);
  tcase_add_loop_test (tests, a_guide_rounds_its_corners, 0, 4);
  tcase_add_loop_test (tests, two_curves_give_one_span_however_they_are_drawn, 0, 4);
  tcase_add_test (tests, a_bent_outline_is_few_curves_within_the_tolerance);
  tcase_add_loop_test (tests, a_straight_path_returns_the_picture, 0, 3);
  tcase_add_test (tests, a_whole_ring_keeps_its_length_and_has_no_joint);
  tcase_add_loop_test (tests, a_ribbon_has_its_length_times_its_height, 0, 4);
  tcase_add_test (tests, repeats_go_round_a_loop_a_whole_number_of_times_with_no_joint);
}
