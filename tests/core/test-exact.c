/* The exact renderer, against closed forms and the slow renderer. */
#include "raster/dk-renderer-private.h"
#include "support/reference.h"

static double
error_against_reference (const Drawing *drawing, int size, DkFilter filter)
{
  DkRenderSettings settings = dk_render_settings_default ();
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);

  settings.filter = filter;

  g_autoptr (Picture) picture = picture_from_scene (scene, size, size, &settings);
  g_autoptr (Picture) expected = reference_render (drawing, size, size, filter);

  return picture_difference (picture, expected);
}

START_TEST (a_rectangle_covers_the_product_of_its_overlaps)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_path (builder, "M 1.25 2.5 L 70.75 2.5 L 70.75 66.1 L 1.25 66.1 Z", WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 80, 80, NULL);

  for (int y = 0; y < 80; y++)
    for (int x = 0; x < 80; x++)
      assert_near (picture_alpha (picture, x, y),
                   fmax (0, fmin (x + 1, 70.75) - fmax (x, 1.25))
                     * fmax (0, fmin (y + 1, 66.1) - fmax (y, 2.5)),
                   1e-6);
}

END_TEST

static const struct
{
  DkPoint points[8];
  int count;
} hard_polygons[] = {
  /* A square turned by a degree, a bow-tie, two slivers and a doubled triangle. */
  { { { 10, 10 }, { 69.991, 11.047 }, { 68.944, 71.038 }, { 8.953, 69.991 } }, 4 },
  { { { 3.3, 4.1 }, { 76.2, 70.9 }, { 75.4, 5.7 }, { 4.6, 72.2 } }, 4 },
  { { { 5, 3 }, { 5.05, 3 }, { 70.05, 77 }, { 70, 77 } }, 4 },
  { { { 2, 30.98 }, { 78, 33.2 }, { 78, 33.25 }, { 2, 31.03 } }, 4 },
  { { { 4.2, 5.5 }, { 75.1, 20.3 }, { 30.7, 74.4 }, { 4.2, 5.5 }, { 75.1, 20.3 }, { 30.7, 74.4 } },
    6 },
};

START_TEST (hard_polygons_have_their_exact_area)
{
  g_autoptr (Drawing) drawing = drawing_new ();

  drawing_add (drawing, STEP_FILL, hard_polygons[_i / 2].points, hard_polygons[_i / 2].count,
               (DkFillRule) (_i % 2), WHITE);
  ck_assert_double_le (error_against_reference (drawing, 80, DK_FILTER_BOX), 1e-5);
}

END_TEST

START_TEST (random_scenes_match_the_slow_renderer)
{
  const double grids[] = { 0, 0, 0.5, 16 };
  g_autoptr (Drawing) drawing = drawing_new_random ((guint32) _i, 100, 4 + _i % 23, grids[_i % 4]);

  ck_assert_double_le (error_against_reference (drawing, 100, DK_FILTER_BOX), 1e-5);
}

END_TEST

START_TEST (nested_groups_clips_masks_and_blends_match_the_slow_renderer)
{
  g_autoptr (Drawing) drawing = drawing_new_nested ((guint32) _i, 20, _i % 3 == 0 ? 4 : 0);

  ck_assert_double_le (error_against_reference (drawing, 20,
                                                _i % 10 == 9 ? DK_FILTER_TENT : DK_FILTER_BOX),
                       _i % 10 == 9 ? 1e-4 : 1e-5);
}

END_TEST

/* Thin white chords on white use up the sweep's budget, and must not show. */
START_TEST (a_tile_too_dense_to_sweep_still_shows_its_picture)
{
  const DkRect canvas = { 0, 0, 64, 64 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Drawing) plain = drawing_new ();
  g_autoptr (Drawing) dense = drawing_new ();

  for (int pass = 0; pass < 2; pass++)
    {
      Drawing *drawing = pass == 0 ? plain : dense;

      drawing_add (drawing, STEP_FILL,
                   (DkPoint[]) { { 3.3, -1 }, { 60.6, -1 }, { 60.6, 65 }, { 3.3, 65 } }, 4,
                   DK_FILL_RULE_NONZERO, WHITE);
      for (int i = 0; i < 6000 * pass; i++)
        {
          double top = g_rand_double_range (random, 5, 58);

          drawing_add (drawing, STEP_FILL,
                       (DkPoint[]) { { top, 0 },
                                     { top + 0.01, 0 },
                                     { g_rand_double_range (random, 5, 58), 64 } },
                       3, DK_FILL_RULE_NONZERO, WHITE);
        }
      drawing_add (drawing, STEP_FILL, (DkPoint[]) { { 1, 9 }, { 55.5, 20.2 }, { 17.1, 61 } }, 3,
                   DK_FILL_RULE_NONZERO, (DkColor) { 1, 0, 0, 0.7F });
    }

  g_autoptr (DkScene) scene = drawing_to_scene (dense);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, NULL, NULL, NULL);
  g_autoptr (Picture) picture = picture_from_renderer (renderer, canvas);
  g_autoptr (Picture) expected = reference_render (plain, 64, 64, DK_FILTER_BOX);

  ck_assert_int_eq (renderer->n_dense_tiles, 1);
  ck_assert_double_le (picture_difference (picture, expected), 0.05);
  ck_assert_double_le (picture_rms_difference (picture, expected), 0.003);
}

END_TEST

START_TEST (more_layers_than_a_word_has_bits_match_the_slow_renderer)
{
  g_autoptr (Drawing) drawing = drawing_new_random (7, 6, 110, 1);

  ck_assert_double_le (error_against_reference (drawing, 6, DK_FILTER_BOX), 1e-5);
}

END_TEST

START_TEST (wide_filters_match_the_slow_renderer)
{
  g_autoptr (Drawing) drawing = drawing_new_random ((guint32) _i, 70, 7, _i % 4 == 0 ? 0.5 : 0);

  ck_assert_double_le (error_against_reference (drawing, 70, (DkFilter) (DK_FILTER_TENT + _i % 6)),
                       1e-4);
}

END_TEST

START_TEST (a_mesh_of_ten_thousand_triangles_does_not_leak)
{
  enum
  {
    CELLS = 71,
  };

  static DkPoint corners[CELLS + 1][CELLS + 1];
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = dk_render_settings_default ();
  double least = 1;

  for (int y = 0; y <= CELLS; y++)
    for (int x = 0; x <= CELLS; x++)
      corners[y][x] = (DkPoint) { 4 * x - 10 + g_rand_double (random) * 1.9,
                                  4 * y - 10 + g_rand_double (random) * 1.9 };
  for (int y = 0; y < CELLS; y++)
    for (int x = 0; x < CELLS; x++)
      for (int half = 0; half < 2; half++)
        fill_polygon (builder,
                      (DkPoint[]) { corners[y][x], corners[y + half][x + 1 - half],
                                    corners[y + 1][x + 1] },
                      3, DK_FILL_RULE_NONZERO,
                      (DkColor) { (float) g_rand_double (random), 1, 0, 1 });
  settings.filter = _i == 0 ? DK_FILTER_BOX : DK_FILTER_MITCHELL;

  g_autoptr (Picture) picture = picture_from_builder (builder, 256, 256, &settings);

  for (int i = 0; i < 256 * 256; i++)
    least = fmin (least, fminf (picture->pixels[i][1], picture->pixels[i][DK_ALPHA]));
  ck_assert_double_ge (least, 1 - 1e-5);
}

END_TEST

START_TEST (a_shared_curve_leaves_no_seam)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_path (builder, "M 0 0 L 30 0 C 190 40 -60 70 70 100 L 0 100 Z", RED);
  fill_path (builder, "M 100 100 L 70 100 C -60 70 190 40 30 0 L 100 0 Z", BLUE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 100, NULL);

  assert_near (picture_area (picture), 100 * 100, 1e-6);
}

END_TEST

START_TEST (curves_are_within_their_tolerance)
{
  enum
  {
    POINTS = 12000,
  };

  static DkPoint points[POINTS];
  const double radii[] = { 0.4, 1.3, 7, 45, 900 };
  DkPoint center = { 46.3 - radii[_i] / 2, 47.1 };
  g_autoptr (Drawing) drawing = drawing_new ();
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  if (radii[_i] > 100)
    center = (DkPoint) { -600, -580 };
  for (int i = 0; i < POINTS; i++)
    points[i] = (DkPoint) { center.x + radii[_i] * cos (2 * G_PI * i / POINTS),
                            center.y + radii[_i] * sin (2 * G_PI * i / POINTS) };
  drawing_add (drawing, STEP_FILL, points, POINTS, DK_FILL_RULE_NONZERO, WHITE);
  dk_path_arc (path, center, (DkPoint) { radii[_i], radii[_i] }, 10, 360);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 100, NULL);
  g_autoptr (Picture) expected = reference_render (drawing, 100, 100, DK_FILTER_BOX);

  ck_assert_double_gt (picture_area (picture), 0.4);
  ck_assert_double_le (picture_difference (picture, expected), 0.001);
}

END_TEST

START_TEST (discs_and_round_dots_of_any_size_are_within_a_thousandth)
{
  const int n_points = 20000;
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  g_autofree DkPoint *points = g_new (DkPoint, (gsize) n_points);
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  double worst = 0;

  for (int i = 0; i < 60; i++)
    {
      double radius = 0.2 * pow (1.14, i + g_rand_double (random));
      DkPoint center =
        dk_matrix_apply (dk_matrix_rotation (g_rand_double_range (random, 0, 360)),
                         (DkPoint) { MAX (radius - 30, 0) + g_rand_double (random), 0 });
      DkSceneBuilder *builders[] = { dk_scene_builder_new (), dk_scene_builder_new () };
      g_autoptr (DkPath) path = dk_path_new ();

      center = dk_point_add (center, (DkPoint) { 50, 50 });
      for (int k = 0; k < n_points; k++)
        points[k] =
          dk_point_add (center, dk_matrix_apply (dk_matrix_rotation (360.0 * k / n_points),
                                                 (DkPoint) { radius, 0 }));
      fill_polygon (builders[0], points, n_points, DK_FILL_RULE_NONZERO, WHITE);
      if (_i == 0)
        {
          dk_path_add_ellipse (path, dk_box_grow (dk_box_around (&center, 1), radius));
          dk_scene_builder_fill (builders[1], path, DK_FILL_RULE_NONZERO, paint);
        }
      else
        {
          dk_path_add_polygon (path, &center, 1);
          dk_scene_builder_stroke (builders[1], path, &(DkStroke) { 2 * radius, DK_CAP_ROUND },
                                   paint);
        }

      g_autoptr (Picture) expected = picture_from_builder (builders[0], 100, 100, NULL);
      g_autoptr (Picture) picture = picture_from_builder (builders[1], 100, 100, NULL);

      worst = MAX (worst, picture_difference (picture, expected));
    }
  g_print ("discs: off by %.5f\n", worst);
  ck_assert_double_le (worst, 0.001);
}

END_TEST

START_TEST (a_parabola_has_two_thirds_of_its_box)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_path (builder, "M 5 70 Q 50 -50 95 70 Z", WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 100, NULL);

  assert_near (picture_area (picture), 90 * 60 * 2.0 / 3, 0.05);
}

END_TEST

START_TEST (half_covered_white_depends_on_the_light)
{
  const int expected[] = {
    [DK_LIGHT_LINEAR] = 188, [DK_LIGHT_PERCEPTUAL] = 128, [DK_LIGHT_GAMMA] = 174
  };
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = dk_render_settings_default ();
  DkRect canvas = { 0, 0, 1, 1 };
  guint8 pixel[4];

  fill_path (builder, "M 0 0 L 1 0 L 1 1 L 0 1", BLACK);
  fill_path (builder, "M 0 0 L 0.5005 0 L 0.5005 1 L 0 1", WHITE);
  settings.light = (DkLight) _i;
  settings.gamma = 1.8;

  g_autoptr (DkScene) scene = finish_scene (builder);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL);

  ck_assert (dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, pixel, 4, NULL, NULL));
  ck_assert_int_eq (pixel[0], expected[_i]);
  ck_assert_int_eq (pixel[3], 255);
}

END_TEST

START_TEST (far_coordinates_draw_correctly)
{
  double far = pow (10, 3 * _i);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_polygon (builder, (DkPoint[]) { { -far, -far }, { far, far }, { -far, far } }, 3,
                DK_FILL_RULE_NONZERO, WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 100, NULL);

  assert_near (picture_area (picture), 5000, 1e-3);
  assert_near (picture_alpha (picture, 70, 70), 0.5, 1e-5);
}

END_TEST

START_TEST (bits_do_not_depend_on_area_threads_or_processor)
{
  g_autoptr (Drawing) drawing = drawing_new_random ((guint32) _i, 200, 30, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  DkRenderSettings settings = dk_render_settings_default ();
  DkRect canvas = { -20, -7, 210, 190 };
  DkRect part = { 31, 50, 101, 77 };

  settings.filter = (DkFilter) (_i % 7);
  settings.threads = 5;

  g_autoptr (DkRenderer) fast =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL);

  settings.threads = 1;

  g_autoptr (DkRenderer) plain =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL);

  plain->kernels = &dk_kernels_portable;
  plain->always_sample = _i >= 7;
  fast->always_sample = _i >= 7;

  g_autoptr (Picture) whole = picture_from_renderer (fast, canvas);
  g_autoptr (Picture) piece = picture_from_renderer (plain, part);
  g_autoptr (Picture) cropped = picture_new (part.width, part.height);

  for (int i = 0; i < part.width * part.height; i++)
    cropped->pixels[i] =
      picture_at (whole, part.x - canvas.x + i % part.width, part.y - canvas.y + i / part.width);
  ck_assert_double_gt (picture_area (piece), 10);
  ck_assert (picture_identical (piece, cropped));
}

END_TEST

/* Whole tiles go straight to bytes, and cropped ones by way of floats. */
START_TEST (bytes_are_rounded_floats_by_every_route)
{
  enum
  {
    SIDE = 150,
    INSET = 5,
  };

  static guint8 whole[SIDE][SIDE][4];
  static guint8 part[SIDE][SIDE][4];
  g_autoptr (Drawing) drawing = drawing_new_random ((guint32) _i, SIDE, 12, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  DkRenderSettings settings = dk_render_settings_default ();
  DkRect canvas = { 0, 0, SIDE, SIDE };

  settings.light = _i < 7 ? DK_LIGHT_LINEAR : DK_LIGHT_PERCEPTUAL;

  settings.filter = (DkFilter) (_i % 7);

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL);
  g_autoptr (Picture) floats = picture_from_renderer (renderer, canvas);
  double worst = 0;

  dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, whole, sizeof whole[0], NULL, NULL);
  renderer->kernels = &dk_kernels_portable;
  dk_renderer_render (renderer, (DkRect) { 0, 0, INSET, SIDE }, DK_FORMAT_SRGB_8, part,
                      sizeof part[0], NULL, NULL);
  dk_renderer_render (renderer, (DkRect) { INSET, 0, SIDE - INSET, SIDE }, DK_FORMAT_SRGB_8,
                      part[0][INSET], sizeof part[0], NULL, NULL);
  ck_assert (memcmp (whole, part, sizeof whole) == 0);

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      DkRgba expected = dk_light_encode_straight (dk_rgba_unpremultiply (floats->pixels[i])) * 255;
      const guint8 *bytes = whole[i / SIDE][i % SIDE];

      for (int channel = 0; channel < 4; channel++)
        worst = fmax (worst, fabsf (expected[channel] - (float) bytes[channel]));
    }
  ck_assert_double_gt (picture_area (floats), 100);
  ck_assert_double_le (worst, 0.55);
}

END_TEST

START_TEST (a_crowded_row_is_sampled_as_its_shapes_are_alone)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (DkPath) together = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  DkSceneBuilder *builders[] = { dk_scene_builder_new (), dk_scene_builder_new () };
  DkRenderSettings settings = dk_render_settings_default ();

  for (int i = 0; i < 200; i++)
    {
      double y = g_rand_double_range (random, 1, 2);
      DkPoint sliver[] = { { g_rand_double_range (random, 0, 20), y },
                           { 50, y + 0.1 },
                           { 50, y + 0.11 } };

      dk_path_add_polygon (together, sliver, 3);
      fill_polygon (builders[0], sliver, 3, DK_FILL_RULE_NONZERO, WHITE);
    }
  dk_scene_builder_fill (builders[1], together, DK_FILL_RULE_NONZERO, paint);
  settings.sampling = DK_SAMPLING_RGSS;

  g_autoptr (Picture) alone = picture_from_builder (builders[0], 60, 4, &settings);
  g_autoptr (Picture) crowded = picture_from_builder (builders[1], 60, 4, &settings);

  ck_assert_double_gt (picture_area (crowded), 10);
  ck_assert_double_le (picture_difference (alone, crowded), 1e-6);
}

END_TEST

START_TEST (the_two_leaves_agree)
{
  g_autoptr (Drawing) drawing = drawing_new_random ((guint32) _i, 100, 20, _i % 2 * 8);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  DkRenderSettings settings = dk_render_settings_default ();
  DkRect canvas = { 0, 0, 100, 100 };

  settings.filter = (DkFilter) (_i % 7);

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL);
  g_autoptr (Picture) exact = picture_from_renderer (renderer, canvas);

  ck_assert_int_eq (renderer->n_dense_tiles, 0);
  renderer->always_sample = true;

  g_autoptr (Picture) sampled = picture_from_renderer (renderer, canvas);

  ck_assert (!picture_identical (exact, sampled));
  ck_assert_double_le (picture_difference (exact, sampled), 0.08);
  ck_assert_double_le (picture_rms_difference (exact, sampled), 0.005);
}

END_TEST

START_TEST (cancelling_is_an_error)
{
  g_autoptr (Drawing) drawing = drawing_new_random (1, 10, 5, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  ck_assert_ptr_null (dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 9, 9 }, NULL,
                                       cancellable, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_rectangle_covers_the_product_of_its_overlaps);
  tcase_add_loop_test (tests, hard_polygons_have_their_exact_area, 0,
                       2 * G_N_ELEMENTS (hard_polygons));
  tcase_add_loop_test (tests, random_scenes_match_the_slow_renderer, 0, 48);
  tcase_add_loop_test (tests, nested_groups_clips_masks_and_blends_match_the_slow_renderer, 0, 150);
  tcase_add_test (tests, a_tile_too_dense_to_sweep_still_shows_its_picture);
  tcase_add_test (tests, more_layers_than_a_word_has_bits_match_the_slow_renderer);
  tcase_add_loop_test (tests, wide_filters_match_the_slow_renderer, 0, 12);
  tcase_add_loop_test (tests, a_mesh_of_ten_thousand_triangles_does_not_leak, 0, 2);
  tcase_add_test (tests, a_shared_curve_leaves_no_seam);
  tcase_add_loop_test (tests, curves_are_within_their_tolerance, 0, 5);
  tcase_add_loop_test (tests, discs_and_round_dots_of_any_size_are_within_a_thousandth, 0, 2);
  tcase_add_test (tests, a_parabola_has_two_thirds_of_its_box);
  tcase_add_loop_test (tests, half_covered_white_depends_on_the_light, 0, 3);
  tcase_add_loop_test (tests, far_coordinates_draw_correctly, 1, 11);
  tcase_add_loop_test (tests, bits_do_not_depend_on_area_threads_or_processor, 0, 10);
  tcase_add_loop_test (tests, bytes_are_rounded_floats_by_every_route, 0, 9);
  tcase_add_test (tests, a_crowded_row_is_sampled_as_its_shapes_are_alone);
  tcase_add_loop_test (tests, the_two_leaves_agree, 0, 8);
  tcase_add_test (tests, cancelling_is_an_error);
}
