/* Outlines round paths as people draw them, and the edges that are traced from those. */
#include "geometry/dk-flatten.h"
#include "support/effects.h"
#include "support/variation.h"

static const DkRect canvas = { 0, 0, 160, 160 };

static DkEffect *
prepare (const DkRegion *region, const char *words)
{
  DkOutlineSettings settings = dk_outline_settings_default ();

  set_options (dk_outline_get_options (), &settings, words);
  return outline_new (&settings, canvas, region);
}

static Picture *
outline (const char *text, const char *words)
{
  g_autoptr (DkPath) path = parse_path (text);
  g_autoptr (DkRegion) region =
    dk_region_new_from_drawing ((const DkPath *[]) { path }, 1, NULL, NULL);
  g_autoptr (Picture) empty = picture_new (canvas.width, canvas.height);

  return picture_apply_effect (prepare (region, words), empty);
}

static const char *const crosses[] = {
  "M 20 70 L 140 70 L 140 90 L 20 90 Z M 70 20 L 90 20 L 90 140 L 70 140 Z",
  "M 20 70 L 140 70 L 140 90 L 20 90 Z M 70 20 L 70 140 L 90 140 L 90 20 Z",
};

START_TEST (crossing_bars_get_one_line_round_their_union)
{
  g_autoptr (Picture) picture = outline (crosses[_i], "width=4 position=center");
  g_autoptr (Picture) expected = outline ("M 20 70 L 70 70 L 70 20 L 90 20 L 90 70 L 140 70 L 140 "
                                          "90 L 90 90 L 90 140 L 70 140 L 70 90 L 20 90 Z",
                                          "width=4 position=center");

  ck_assert_double_gt (picture_area (expected), 1500);
  ck_assert_double_lt (picture_difference (picture, expected), 0.02);
}

END_TEST

START_TEST (a_contour_within_another_is_a_hole)
{
  g_autoptr (Picture) picture =
    outline ("M 20 20 L 140 20 L 140 140 L 20 140 Z M 60 60 L 100 60 L 100 100 L 60 100 Z",
             "width=4");

  assert_near (picture_alpha (picture, 62, 80), 1, 1e-4);
  assert_near (picture_alpha (picture, 80, 80), 0, 1e-4);
}

END_TEST

START_TEST (an_open_path_is_a_line_with_no_chord)
{
  g_autoptr (Picture) straight = outline ("M 30 80 L 130 80", "width=5");
  g_autoptr (Picture) bent = outline ("M 30 30 L 30 130 L 130 130", "width=5");

  assert_near (picture_area (straight), 1000 + 25 * G_PI, 2);
  assert_near (picture_area (bent), 2000 + 25 * (1.25 * G_PI - 1), 3);
}

END_TEST

/* A frame with a round-cornered hole, grown by @growth. */
static DkPath *
make_logo (double growth, double radius, DkMatrix matrix)
{
  g_autoptr (DkPath) frame = dk_path_new ();
  g_autoptr (DkPath) hole = dk_path_new ();
  DkPath *logo = dk_path_new ();

  dk_path_add_rectangle (frame, dk_box_grow ((DkBox) { -40, -40, 40, 40 }, growth), 10 + growth);
  dk_path_add_rectangle (hole, dk_box_grow ((DkBox) { -20, -14, 20, 14 }, -growth),
                         fmax (radius - growth, 0));
  dk_path_add_path (frame, hole, dk_matrix_scaling (-1, 1));
  dk_path_add_path (logo, frame, matrix);
  return logo;
}

/* How far the farthest point of @from is from @to. */
static double
measure_stray (const DkPath *from, const DkPath *to)
{
  DkMatrix identity = dk_matrix_identity ();
  g_autoptr (DkRegion) region = dk_region_new_from_outlines (&to, 1, DK_FILL_RULE_EVEN_ODD, NULL);
  g_auto (DkPolygon) polygon = { 0 };
  double worst = 0;

  dk_flatten (dk_path_get_view (from), &identity, dk_box_from_rect (canvas), &polygon);
  ck_assert_int_gt (polygon.points.length, 20);
  for (int i = 0; i < polygon.points.length; i++)
    worst = fmax (worst,
                  fabs (dk_segments_find (&region->segments, polygon.points.items[i], 0).distance));
  return worst;
}

START_TEST (a_traced_edge_follows_small_round_corners)
{
  double radius = 2 + _i % 4;
  DkMatrix matrix = dk_matrix_multiply (dk_matrix_translation (80 + 0.25 * _i, 80 + 0.15 * _i),
                                        dk_matrix_rotation (_i < 4 ? 0 : 20));
  g_autoptr (DkPath) logo = make_logo (0, radius, matrix);
  g_autoptr (DkPath) expected = make_logo (1, radius, matrix);
  g_autoptr (DkRegion) region = region_from_pixels_of (logo, canvas);
  g_autoptr (DkEffect) effect = prepare (region, "width=1");
  g_autoptr (DkPath) edge = dk_effect_get_outlines (effect, NULL, NULL);
  g_autoptr (DkPath) fitted = dk_path_new_fitted (edge, 0.16, NULL);

  ck_assert_double_lt (fmax (measure_stray (fitted, expected), measure_stray (expected, fitted)),
                       0.2);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, crossing_bars_get_one_line_round_their_union, 0,
                       G_N_ELEMENTS (crosses));
  tcase_add_test (tests, a_contour_within_another_is_a_hole);
  tcase_add_test (tests, an_open_path_is_a_line_with_no_chord);
  tcase_add_loop_test (tests, a_traced_edge_follows_small_round_corners, 0, 8);
}
