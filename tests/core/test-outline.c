/* Regions, distances and outlines. */
#include <deckle/dk-outline.h>

#include "support/effects.h"
#include "support/variation.h"

static Picture *
draw (DkPath *path, double angle)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);

  dk_scene_builder_push_transform (builder, dk_matrix_multiply (dk_matrix_translation (100, 100),
                                                                dk_matrix_rotation (angle)));
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
  dk_path_free (path);
  return picture_from_builder (builder, 200, 200, NULL);
}

static Picture *
draw_square (double half, double corner_radius, double angle)
{
  DkPath *path = dk_path_new ();

  dk_path_add_rectangle (path, dk_box_grow ((DkBox) { 0 }, half), corner_radius);
  return draw (path, angle);
}

static Picture *
apply (const DkOutlineSettings *settings, const Picture *source)
{
  static const DkStop stops[] = { { 0, { 1, 0, 0, 1 } }, { 1, { 0, 0, 1, 1 } } };
  g_autoptr (DkRegion) region = region_from_picture (source, DK_ALPHA);
  g_autoptr (DkTexture) texture = texture_from_picture (source);
  DkEffectInputs inputs = { { 0, 0, 200, 200 }, 1, .region = region, .stops = stops, .n_stops = 2,
                            .texture = texture };

  return picture_apply_effect (dk_outline_prepare (settings, &inputs, NULL), source);
}

static Picture *
outline (const Picture *source, const char *words)
{
  DkOutlineSettings settings = dk_outline_settings_default ();

  set_options (dk_outline_get_options (), &settings, words);
  return apply (&settings, source);
}

static Picture *
paint (const void *settings)
{
  g_autoptr (Picture) source = draw (parse_path ("M -60 -14 L 40 1 L -60 14"), 10);
  g_autoptr (Picture) blunt =
    draw (parse_path ("M -40 40 L 40 55 L -40 85 M -35 48 L -35 76 L 9 57"), 0);

  for (int i = 0; i < 200 * 200; i++)
    source->pixels[i] += blunt->pixels[i];
  return apply (settings, source);
}

START_TEST (every_option_changes_the_picture)
{
  assert_every_option_matters (dk_outline_get_options (), sizeof (DkOutlineSettings),
                               (const char *[]) { "join=miter miter-limit=1.6", "roughness=50",
                                                  "width-2=3 width-3=3 shadow=1",
                                                  "fill-type=pattern", NULL },
                               paint);
}

END_TEST

START_TEST (a_rough_outlines_mitres_waver_too)
{
  g_autoptr (Picture) square = draw_square (30, 0, 0);
  g_autoptr (Picture) rough = outline (square, "width=40 join=miter roughness=20 pitch=10");
  double widths[2] = { INFINITY, 0 };

  /* Only the mitre reaches the top side here. */
  for (int x = 148; x < 162; x++)
    {
      double width = 0;

      for (int y = 0; y < 60; y++)
        width += picture_alpha (rough, x, y);
      widths[0] = fmin (widths[0], width);
      widths[1] = fmax (widths[1], width);
    }
  ck_assert_double_gt (widths[1] - widths[0], 2);
}

END_TEST

/* Between two squares the line is the arc of a disc of the smoothing's radius that touches both. */
START_TEST (smoothing_bridges_a_gap_with_an_arc)
{
  g_autoptr (Picture) squares = draw (parse_path ("M -60 -30 L -15 -30 L -15 30 L -60 30 M 15 -30 "
                                                  "L 60 -30 L 60 30 L 15 30"),
                                      0);
  g_autoptr (Picture) bridged = outline (squares, "width=5 smoothing=20");
  double height = 0;

  for (int y = 0; y < 200; y++)
    height += picture_alpha (bridged, 100, y);
  assert_near (height, 2 * (30 + sqrt (25 * 25 - 15 * 15) - 20), 0.15);
}

END_TEST

START_TEST (a_tight_keyline_lies_inside_a_smooth_border)
{
  g_autoptr (Picture) squares = draw (parse_path ("M -60 -30 L -15 -30 L -15 30 L -60 30 M 15 -30 "
                                                  "L 60 -30 L 60 30 L 15 30"),
                                      0);
  g_autoptr (Picture) sticker =
    outline (squares, "width=2 color=#000000 width-2=3 color-2=#ffffff smoothing-2=20");
  double height = 0;

  for (int y = 0; y < 200; y++)
    height += picture_at (sticker, 100, y)[0];
  assert_near (height, 2 * (30 + sqrt (25 * 25 - 15 * 15) - 20), 0.15);
  assert_near (picture_at (sticker, 86, 100)[0], 0, 1e-4);
  assert_near (picture_at (sticker, 87, 100)[0], 1, 0.02);
}

END_TEST

START_TEST (the_nearest_point_is_what_brute_force_finds)
{
  g_autoptr (Picture) star =
    draw (parse_path ("M 0 -80 L 20 -9 L 70 60 L 0 20 L -70 60 L -20 -9"), 7);
  g_autoptr (DkRegion) region = region_from_picture (star, DK_ALPHA);

  for (int i = 0; i < 200 * 200; i += 37)
    {
      DkPoint point = { i % 200 + 0.5, floor (i / 200.0) + 0.5 };
      double found = dk_segments_find (&region->segments, point, 0).distance;
      double least = INFINITY;

      DK_FOR_EACH (const DkSegment, segment, &region->segments.list)
        least =
          fmin (least,
                dk_point_distance (
                  point,
                  dk_point_advance (segment->from, segment->along,
                                    dk_clamp (dk_point_dot (dk_point_subtract (point,
                                                                               segment->from),
                                                            segment->along)
                                                / dk_point_dot (segment->along, segment->along),
                                              0, 1))));
      assert_near (fabs (found), least, 1e-9);
      ck_assert (least < 1 || (found < 0) == (star->pixels[i][DK_ALPHA] > 0.5));
    }
}

END_TEST

START_TEST (the_width_is_even_round_discs_and_rounded_rectangles)
{
  static const double cases[][4] = {
    /* half, corner radius, angle, width */
    { 30.3, 30.3, 0, 3 }, { 30.3, 30.3, 0, 60 }, { 8, 8, 0, 20 },
    { 40, 10, 0, 3 },     { 40.4, 4, 17, 3 },    { 40, 0, 0, 10 },
  };
  double half = cases[_i][0];
  double radius = cases[_i][1];
  g_autoptr (Picture) source = draw_square (half, radius, cases[_i][2]);
  g_autofree char *words = g_strdup_printf ("width=%d", (int) cases[_i][3]);
  g_autoptr (Picture) picture = outline (source, words);
  g_autoptr (Picture) expected =
    draw_square (half + cases[_i][3], radius + cases[_i][3], cases[_i][2]);
  double worst = 0;

  /* An edge that is out by some distance changes some pixel by at least as much.  A gap would too.
   */
  for (int i = 0; i < 200 * 200; i++)
    worst = fmax (worst, fabsf (picture->pixels[i][DK_ALPHA] - expected->pixels[i][DK_ALPHA]));
  g_print ("worst width error %.3f\n", worst);
  ck_assert_double_le (worst, 0.25);
}

END_TEST

START_TEST (a_square_with_miters_is_a_square)
{
  g_autoptr (Picture) source = draw_square (_i == 0 ? 10 : 30, 0, 20 * _i);
  g_autoptr (Picture) expected = draw_square (_i == 0 ? 20 : 40, 0, 20 * _i);
  g_autoptr (Picture) picture = outline (source, "width=10 join=miter");

  for (int i = 0; i < 200 * 200; i++)
    if (fabsf (picture->pixels[i][DK_ALPHA] - expected->pixels[i][DK_ALPHA])
        > (_i == 0 ? 1e-4 : 0.25))
      ck_abort_msg ("pixel %d, %d: %g", i % 200, i / 200,
                    picture->pixels[i][DK_ALPHA] - expected->pixels[i][DK_ALPHA]);
}

END_TEST

START_TEST (each_position_leaves_its_share_of_the_picture)
{
  static const char *const words[] = { "position=outside", "position=center", "position=inside" };
  g_autoptr (Picture) source = draw_square (30, 30, 0);
  g_autofree char *all = g_strconcat (words[_i % 3], _i < 3 ? "" : " region=selection", NULL);
  g_autoptr (Picture) picture = outline (source, all);
  double white = 0;

  for (int i = 0; i < 200 * 200; i++)
    white += picture->pixels[i][0];
  assert_near (sqrt (white / G_PI), 30 - 3 * (_i % 3), 0.2);
  assert_near (sqrt (picture_area (picture) / G_PI), 36 - 3 * (_i % 3), 0.2);
}

END_TEST

START_TEST (a_width_of_two_thousand_holds)
{
  g_autoptr (Picture) source = draw_square (30, 30, 0);
  g_autoptr (DkRegion) region = region_from_picture (source, DK_ALPHA);
  DkOutlineSettings settings = dk_outline_settings_default ();
  DkRect bounds = { 0, 0, 200, 200 };

  settings.width = 2000;

  g_autoptr (Picture) row = picture_from_effect (outline_new (&settings, bounds, region), bounds,
                                                 (DkRect) { 2100, 100, 50, 1 });

  assert_near (picture_area (row), 30, 0.25);
}

END_TEST

START_TEST (a_region_survives_as_text)
{
  g_autoptr (Picture) source = draw_square (30, 12, 33);
  g_autoptr (DkRegion) region = region_from_picture (source, DK_ALPHA);
  g_autofree char *text = dk_region_to_text (region);
  g_autoptr (DkRegion) copy = dk_region_new_from_text (text, NULL);

  ck_assert_int_eq (copy->polygon.points.length, region->polygon.points.length);
  ck_assert_mem_eq (copy->polygon.points.items, region->polygon.points.items,
                    (gsize) copy->polygon.points.length * sizeof (DkPoint));
  ck_assert_ptr_null (dk_region_new_from_text ("1 2 3", NULL));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_test (tests, a_rough_outlines_mitres_waver_too);
  tcase_add_test (tests, smoothing_bridges_a_gap_with_an_arc);
  tcase_add_test (tests, a_tight_keyline_lies_inside_a_smooth_border);
  tcase_add_test (tests, the_nearest_point_is_what_brute_force_finds);
  tcase_add_loop_test (tests, the_width_is_even_round_discs_and_rounded_rectangles, 0, 6);
  tcase_add_loop_test (tests, a_square_with_miters_is_a_square, 0, 3);
  tcase_add_loop_test (tests, each_position_leaves_its_share_of_the_picture, 0, 6);
  tcase_add_test (tests, a_width_of_two_thousand_holds);
  tcase_add_test (tests, a_region_survives_as_text);
}
