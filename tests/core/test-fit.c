/* Regions from geometry, and edges as paths of few anchors. */
#include "geometry/dk-flatten.h"
#include "support/effects.h"
#include "support/variation.h"

#define TOLERANCE 0.16

static int
count_anchors (const DkPath *path)
{
  int count = 0;

  for (int i = 0; i < path->verbs.length; i++)
    count += path->verbs.items[i] == DK_VERB_LINE || path->verbs.items[i] == DK_VERB_CUBIC;
  return count;
}

/* The farthest that either path gets from the other. */
static double
measure_distance (const DkPath *a, const DkPath *b)
{
  DkMatrix identity = dk_matrix_identity ();
  double worst = 0;

  for (int way = 0; way < 2; way++)
    {
      g_auto (DkPolygon) from = { 0 };
      g_auto (DkPolygon) to = { 0 };
      g_auto (DkSegments) segments = { 0 };

      dk_flatten (dk_path_get_view (way ? a : b), &identity, dk_box_union (a->bounds, b->bounds),
                  &from);
      dk_flatten (dk_path_get_view (way ? b : a), &identity, dk_box_union (a->bounds, b->bounds),
                  &to);
      ck_assert (dk_segments_build (&segments, &to, NULL));
      for (int i = 0; i < from.points.length; i++)
        worst =
          dk_max (worst, fabs (dk_segments_find (&segments, from.points.items[i], 0).distance));
    }
  return worst;
}

static DkPath *
fit_outline (const DkPath *path, bool from_pixels, const char *words)
{
  DkRect area = dk_rect_grow (dk_rect_around (path->bounds), 2);
  DkOutlineSettings settings = dk_outline_settings_default ();
  g_autoptr (DkRegion) region =
    from_pixels ? region_from_pixels_of (path, area)
                : dk_region_new_from_outlines (&path, 1, DK_FILL_RULE_NONZERO, NULL);

  set_options (dk_outline_get_options (), &settings, words);

  g_autoptr (DkEffect) effect = outline_new (&settings, area, region);
  g_autoptr (DkPath) edge = dk_effect_get_outlines (effect, NULL, NULL);

  return dk_path_new_fitted (edge, TOLERANCE, NULL);
}

START_TEST (a_discs_outline_takes_few_anchors)
{
  double radius = (double[]) { 5, 40.3, 300, 900 }[_i / 2];
  g_autoptr (DkPath) disc = dk_path_new ();
  g_autoptr (DkPath) expected = dk_path_new ();

  dk_path_add_ellipse (disc, dk_box_grow ((DkBox) { 0.3, 0.6, 0.3, 0.6 }, radius));
  dk_path_add_ellipse (expected, dk_box_grow ((DkBox) { 0.3, 0.6, 0.3, 0.6 }, radius + 6));

  g_autoptr (DkPath) fitted = fit_outline (disc, _i % 2, "");

  g_print ("a disc of radius %g: %d anchors, off by %.3f\n", radius, count_anchors (fitted),
           measure_distance (fitted, expected));
  ck_assert_int_le (count_anchors (fitted), _i % 2 ? 24 : 12);
  ck_assert_double_lt (measure_distance (fitted, expected), 0.2);
}

END_TEST

START_TEST (corners_are_kept_and_straight_sides_are_lines)
{
  g_autoptr (DkPath) square = parse_path ("M 10.2 10 L 90.2 10 L 90.2 70 L 10.2 70 Z");
  g_autoptr (DkPath) sharp = parse_path ("M 0.2 0 L 100.2 0 L 100.2 80 L 0.2 80 Z");
  g_autoptr (DkPath) rounded = dk_path_new ();
  g_autoptr (DkPath) mitred = fit_outline (square, false, "width=10 join=miter");
  g_autoptr (DkPath) round = fit_outline (square, false, "width=10");

  dk_path_add_rectangle (rounded, sharp->bounds, 10);
  ck_assert_int_eq (count_anchors (mitred), 4);
  ck_assert_double_lt (measure_distance (mitred, sharp), 0.05);
  ck_assert_int_le (count_anchors (round), 10);
  ck_assert_double_lt (measure_distance (round, rounded), 0.2);
}

END_TEST

START_TEST (any_torn_edge_is_fitted_within_the_tolerance)
{
  DkTearSettings settings = dk_tear_settings_default ();

  set_options (dk_tear_get_options (), &settings,
               (const char *[]) { "", "style=paper paper-kind=kraft", "style=wave",
                                  "style=zigzag line-width=0", "scatter=1" }[_i]);

  g_autoptr (DkEffect) effect = tear_new (&settings, (DkRect) { 0, 0, 300, 200 }, NULL);
  g_autoptr (DkPath) edge = dk_effect_get_outlines (effect, NULL, NULL);
  g_autoptr (DkPath) fitted = dk_path_new_fitted (edge, TOLERANCE, NULL);

  ck_assert_double_lt (measure_distance (fitted, edge), 0.2);
  ck_assert_double_lt (count_anchors (fitted), 0.6 * count_anchors (edge));
}

END_TEST

START_TEST (overlapping_paths_make_one_border)
{
  g_autoptr (DkPath) first = parse_path ("M 0 0 L 40 0 L 40 30 L 0 30 Z");
  g_autoptr (DkPath) second = parse_path ("M 20.1 10 L 20.1 50 L 60 50 L 60 10 Z");
  g_autoptr (DkRegion) region = dk_region_new_from_outlines ((const DkPath *[]) { first, second },
                                                             2, DK_FILL_RULE_EVEN_ODD, NULL);

  ck_assert_int_eq (region->polygon.ends.length, 1);
  assert_near (dk_contour_get_area (dk_polygon_get_contour (&region->polygon, 0)),
               1200 + 39.9 * 40 - 19.9 * 20, 0.1);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_discs_outline_takes_few_anchors, 0, 8);
  tcase_add_test (tests, corners_are_kept_and_straight_sides_are_lines);
  tcase_add_loop_test (tests, any_torn_edge_is_fitted_within_the_tolerance, 0, 5);
  tcase_add_test (tests, overlapping_paths_make_one_border);
}
