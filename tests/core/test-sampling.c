/* The sampling schemes and filters. */
#include <deckle/dk-sampling.h>

#include "sampling/dk-filter.h"
#include "scene/dk-scene-private.h"
#include "support/reference.h"
#include "support/variation.h"

enum
{
  N_SCHEMES = DK_SAMPLING_TRANSPARENCY_ADAPTIVE + 1,
  N_FILTERS = DK_FILTER_CUSTOM + 1,
};

#define EVERYTHING "M -99 -99 L 999 -99 L 999 999 L -99 999"

static DkScheme
scheme_from (const char *words)
{
  DkRenderSettings settings = render_settings (words);
  DkScheme scheme;

  ck_assert (dk_scheme_init (&scheme, &settings, NULL));
  return scheme;
}

static Picture *
draw_path (const char *text, int size, const char *words)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings (words);

  fill_path (builder, text, WHITE);
  return picture_from_builder (builder, size, size, &settings);
}

static DkRgba
shade_attributes (const void *material, const DkSurfacePoint *point)
{
  float alpha = point->attributes[3];

  return (DkRgba) { point->attributes[0], point->attributes[1], point->attributes[2], 1 } * alpha;
}

/* A red and a blue triangle that pass through each other. */
static void
add_crossing (DkSceneBuilder *builder, float alpha, bool swapped)
{
  static const DkPoint corners[] = { { 2, 3 }, { 60, 9 }, { 22, 61 },
                                     { 5, 8 }, { 61, 2 }, { 40, 60 } };
  DkMesh *mesh = g_new0 (DkMesh, 1);

  *mesh = (DkMesh) { .shade = shade_attributes, .opaque = alpha == 1 };
  for (int i = 0; i < 6; i++)
    {
      double nearness = 2 + (i < 3 ? 1 : -1) * (corners[i].x + 0.2 * corners[i].y - 35.03) / 50;

      dk_array_push (&mesh->vertices, (DkVertex) { corners[i],
                                                   nearness,
                                                   { 0, 0 },
                                                   { i < 3, 0, i >= 3, alpha },
                                                   (float) nearness });
    }
  for (int i = 0; i < 6; i += 3)
    dk_array_push (&mesh->triangles,
                   (DkTriangle) { { (i + 3 * swapped) % 6, (i + 3 * swapped) % 6 + 1,
                                    (i + 3 * swapped) % 6 + 2 } });
  dk_scene_builder_add_mesh (builder, mesh);
}

static void
add_texture (DkSceneBuilder *builder, const char *text, guint8 alpha)
{
  guint8 texels[] = { 255, 255, 255, 255, 0, 0, 0, alpha, 9, 200, 9, 255, 90, 0, 200, 255 };
  g_autoptr (DkTexture) texture = dk_texture_new (texels, DK_FORMAT_SRGB_8, 2, 2, 8, NULL);
  g_autoptr (DkPaint) tiles = dk_paint_new_texture (texture, DK_WRAP_REPEAT);
  g_autoptr (DkPaint) paint =
    dk_paint_new_transformed (tiles, (DkMatrix) { 0.6, 0.1, -0.3, 1.7, 0, 0 });
  g_autoptr (DkPath) path = parse_path (text);

  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
}

static Picture *
paint_medley (const void *settings)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  add_crossing (builder, 1, false);
  add_texture (builder, "M 70 3 L 99 9 L 60 40", 0);
  add_texture (builder, "M 70 43 L 99 49 L 60 80", 255);
  fill_path (builder, "M 0 70 L 60 90 L 60 90.3", WHITE);
  return picture_from_builder (builder, 100, 100, settings);
}

START_TEST (every_option_changes_the_picture_and_no_scheme_is_an_alias)
{
  static const char *const contexts[] = { "",
                                          "sampling=stratified",
                                          "sampling=4xs",
                                          "filter=lanczos3 light=gamma",
                                          "filter=custom sampling=custom",
                                          "sampling=none",
                                          NULL };

  assert_every_option_matters (dk_render_get_options (), sizeof (DkRenderSettings), contexts,
                               paint_medley);
}

END_TEST

START_TEST (a_flat_picture_is_unchanged_by_any_scheme_and_filter)
{
  DkRenderSettings settings = dk_render_settings_default ();

  settings.sampling = (DkSampling) _i;
  for (settings.filter = 0; (int) settings.filter < N_FILTERS; settings.filter++)
    {
      DkSceneBuilder *builder = dk_scene_builder_new ();

      fill_path (builder, "M -99 -99 L 199 -99 L 199 190", (DkColor) { 1, 0, 0, 0.5F });
      fill_path (builder, "M -99 -99 L 199 190 L -99 199", (DkColor) { 1, 0, 0, 0.5F });

      g_autoptr (Picture) picture = picture_from_builder (builder, 70, 70, &settings);

      for (int i = 0; i < 70 * 70; i++)
        if (fabs (picture->pixels[i][0] - 0.5) > 1e-4)
          ck_abort_msg ("filter %d, pixel %d: %g", settings.filter, i, picture->pixels[i][0]);
    }
}

END_TEST

START_TEST (samples_do_not_depend_on_tiles_or_threads)
{
  g_autoptr (Drawing) drawing = drawing_new_random (6, 100, 8, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  DkRenderSettings settings = render_settings ("filter=mitchell stagger=1");

  settings.sampling = (DkSampling) _i;

  g_autoptr (Picture) whole = picture_from_scene (scene, 100, 100, &settings);

  settings.threads = 1;

  g_autoptr (DkRenderer) shifted =
    dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { -31, -17, 140, 140 }, &settings, NULL,
                     NULL);
  g_autoptr (Picture) part = picture_from_renderer (shifted, (DkRect) { 0, 0, 100, 100 });

  assert_near (picture_difference (whole, part), 0, 1e-4);
}

END_TEST

/* One pixel cut by a half-plane, as a picture of the pixel and its neighbours. */
static double
edge_error (const DkRenderSettings *settings, double angle, double offset)
{
  DkPoint normal = { cos (angle), sin (angle) };
  DkPoint foot =
    dk_point_advance ((DkPoint) { 0.5, 0.5 }, normal, offset * (fabs (normal.x) + fabs (normal.y)));
  DkPoint corners[] = { dk_point_advance (foot, dk_point_left (normal), 20),
                        dk_point_advance (foot, dk_point_left (normal), -20),
                        dk_point_advance (foot, normal, 20) };
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_polygon (builder, corners, 3, DK_FILL_RULE_NONZERO, WHITE);

  g_autoptr (DkScene) scene = finish_scene (builder);
  g_autoptr (Picture) sampled = picture_from_scene (scene, 1, 1, settings);
  g_autoptr (Picture) exact = picture_from_scene (scene, 1, 1, NULL);

  return picture_area (sampled) - picture_area (exact);
}

START_TEST (errors_on_an_edge_are_the_known_ones)
{
  static const struct
  {
    const char *words;
    double rms[2]; /* at any angle, and within 5 degrees of an axis */
  } rows[] = {
    { "sampling=none", { 0.249, 0.283 } },
    { "sampling=msaa samples=2", { 0.159, 0.142 } },
    { "sampling=grid samples=4", { 0.088, 0.132 } },
    { "sampling=rgss", { 0.091, 0.072 } },
    { "sampling=6xs", { 0.068, 0.110 } },
    { "sampling=msaa samples=8", { 0.057, 0.038 } },
    { "sampling=grid samples=16", { 0.032, 0.060 } },
    { "sampling=msaa samples=16", { 0.044, 0.038 } },
    { "sampling=quincunx", { 0.122, 0.137 } },
  };

  const int count = 610;
  DkRenderSettings settings = render_settings (rows[_i / 2].words);
  double squares = 0;

  for (int i = 0; i < count; i++)
    {
      double turn = fmod (i * 0.6180339887, 1);
      double angle = _i % 2 == 0
                       ? 2 * G_PI * turn
                       : G_PI_2 * floor (4 * turn) + (fmod (4 * turn, 1) - 0.5) * G_PI / 18;

      squares += pow (edge_error (&settings, angle, (i + 0.5) / count - 0.5), 2);
    }
  assert_near (sqrt (squares / count) / rows[_i / 2].rms[_i % 2], 1, 0.1);
}

END_TEST

START_TEST (sampling_converges_on_exact_coverage)
{
  static const char *const cases[] = { "sampling=grid",
                                       "sampling=rgss filter=lanczos2",
                                       "sampling=stratified filter=tent filter-radius=1.3",
                                       "sampling=stochastic",
                                       "sampling=rgss filter=custom kernel=3,1,0",
                                       "sampling=rgss filter-radius=0.8" };
  g_autoptr (Drawing) drawing = drawing_new_random (9, 24, 10, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  DkRenderSettings settings = render_settings (cases[_i]);
  DkRenderSettings same_filter = settings;
  double error = INFINITY;

  same_filter.sampling = DK_SAMPLING_EXACT;

  g_autoptr (Picture) exact = picture_from_scene (scene, 24, 24, &same_filter);

  for (settings.samples = 4; settings.samples <= 1024; settings.samples *= 16)
    {
      g_autoptr (Picture) sampled = picture_from_scene (scene, 24, 24, &settings);

      ck_assert_double_lt (picture_rms_difference (sampled, exact), error / 2.5);
      error = picture_rms_difference (sampled, exact);
    }
  ck_assert_double_lt (error, settings.sampling == DK_SAMPLING_STOCHASTIC ? 0.005 : 0.001);
}

END_TEST

START_TEST (grid_coverage_is_a_whole_number_of_samples_in_either_winding)
{
  g_autoptr (Picture) clockwise =
    draw_path ("M 1.5 1.5 L 15.5 4.5 L 6.5 14.5", 16, "sampling=grid samples=9");
  g_autoptr (Picture) anticlockwise =
    draw_path ("M 1.5 1.5 L 6.5 14.5 L 15.5 4.5", 16, "sampling=grid samples=9");

  ck_assert (picture_identical (clockwise, anticlockwise));
  for (int i = 0; i < 256; i++)
    assert_near (remainder (9 * clockwise->pixels[i][DK_ALPHA], 1), 0, 1e-5);
  assert_near (picture_area (clockwise), 83.5, 1);
}

END_TEST

START_TEST (no_two_multisamples_share_a_row_or_a_column)
{
  g_autofree char *words = g_strdup_printf ("sampling=msaa samples=%d", 2 << _i);
  DkSamples samples = scheme_from (words).patterns[0];

  ck_assert_int_eq (samples.count, 2 << _i);
  for (int i = 0; i < samples.count; i++)
    for (int j = 0; j < i; j++)
      ck_assert (samples.x[i] != samples.x[j] && samples.y[i] != samples.y[j]);
}

END_TEST

START_TEST (interleaved_samples_repeat_by_the_tile_and_stratified_ones_fill_each_cell)
{
  DkScheme interleaved = scheme_from ("sampling=interleaved");
  DkScheme stratified = scheme_from ("sampling=stratified");
  DkSamples room;
  const DkSamples *first = dk_scheme_get_samples (&interleaved, 1, 2, 0, &room);

  ck_assert_ptr_eq (first, dk_scheme_get_samples (&interleaved, -3, 6, 0, &room));
  ck_assert (first->y[0] != dk_scheme_get_samples (&interleaved, 2, 2, 0, &room)->y[0]);

  dk_scheme_get_samples (&stratified, 7, 9, 0, &room);
  for (int i = 0; i < 16; i++)
    ck_assert_int_eq ((int) (4 * room.x[i]) + 4 * (int) (4 * room.y[i]), i);
}

END_TEST

START_TEST (quincunx_shares_its_corners)
{
  g_autoptr (Picture) corner = draw_path ("M 1.9 1.9 L 2.2 1.9 L 1.9 2.3", 4, "sampling=quincunx");
  g_autoptr (Picture) center = draw_path ("M 1.4 1.4 L 1.7 1.4 L 1.4 1.8", 4, "sampling=quincunx");

  for (int i = 0; i < 4; i++)
    assert_near (picture_alpha (corner, 1 + i % 2, 1 + i / 2), 0.125, 1e-6);
  assert_near (picture_alpha (center, 1, 1), 0.5, 1e-6);
  assert_near (picture_area (center), 0.5, 1e-6);
}

END_TEST

static Picture *
draw_texture (const char *words, guint8 alpha)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings (words);

  add_texture (builder, EVERYTHING, alpha);
  return picture_from_builder (builder, 16, 16, &settings);
}

START_TEST (multisampling_shades_once_unless_it_adapts_to_transparency)
{
  g_autoptr (Picture) flat = draw_path ("M 1 1 L 15 4 L 6 14", 16, "sampling=msaa");
  g_autoptr (Picture) flat_super = draw_path ("M 1 1 L 15 4 L 6 14", 16, "sampling=rgss");
  g_autoptr (Picture) multi = draw_texture ("sampling=msaa", 255);
  g_autoptr (Picture) single = draw_texture ("sampling=none", 255);
  g_autoptr (Picture) opaque = draw_texture ("sampling=transparency-adaptive", 255);
  g_autoptr (Picture) cut_out = draw_texture ("sampling=transparency-adaptive", 0);
  g_autoptr (Picture) super = draw_texture ("sampling=rgss", 0);

  ck_assert (picture_identical (flat, flat_super));
  ck_assert (picture_identical (multi, single) && picture_identical (opaque, single));
  assert_near (picture_difference (cut_out, super), 0, 1e-6);
}

END_TEST

START_TEST (the_a_buffer_does_not_mind_the_drawing_order)
{
  DkRenderSettings settings = render_settings ("sampling=a-buffer");
  DkSceneBuilder *builders[] = { dk_scene_builder_new (), dk_scene_builder_new () };

  add_crossing (builders[0], _i == 0 ? 1 : 0.5F, false);
  add_crossing (builders[1], _i == 0 ? 1 : 0.5F, true);

  g_autoptr (Picture) first = picture_from_builder (builders[0], 64, 64, &settings);
  g_autoptr (Picture) second = picture_from_builder (builders[1], 64, 64, &settings);

  assert_near (picture_difference (first, second), 0, 1e-6);
  assert_near (picture_alpha (first, 25, 20), _i == 0 ? 1 : 0.75, 1e-5);
  ck_assert (picture_at (first, 25, 20)[2] > picture_at (first, 25, 20)[0]);
  ck_assert (picture_at (first, 38, 20)[2] < picture_at (first, 38, 20)[0]);
}

END_TEST

START_TEST (depth_weights_favour_the_nearer_sample)
{
  DkScheme scheme = scheme_from ("sampling=4xs");
  DkSampleValue seen[] = { { { 1 }, 2 }, { { 0 }, 2 }, { { 0 }, 5 }, { { 0 }, 0 } };

  assert_near (dk_scheme_resolve (&scheme, scheme.patterns, seen)[0], 0.25, 1e-6);
  seen[0].inverse_depth = 6;
  assert_near (dk_scheme_resolve (&scheme, scheme.patterns, seen)[0], 0.375, 1e-6);
}

END_TEST

START_TEST (coverage_samples_resolve_sixteenths_and_lose_slivers)
{
  g_autoptr (Picture) edge = draw_path ("M -9 -9 L 0.42 -9 L 0.42 9 L -9 9", 1, "sampling=csaa");
  g_autoptr (Picture) sliver =
    draw_path ("M 0.45 -9 L 0.6 -9 L 0.6 9 L 0.45 9", 1, "sampling=csaa");
  g_autoptr (Picture) caught = draw_path ("M 0.45 -9 L 0.6 -9 L 0.6 9 L 0.45 9", 1,
                                          "sampling=eqaa "
                                          "sample-positions=.5,.5,.1,.1,.9,.9,.1,.9,.55,.2");

  assert_near (picture_area (edge), 7.0 / 16, 1e-6);
  assert_near (picture_area (sliver), 0, 1e-6);
  assert_near (picture_area (caught), 0.4, 1e-6);
}

END_TEST

START_TEST (a_custom_kernel_can_be_a_tent)
{
  g_autoptr (Picture) tent = draw_path ("M 1 1 L 15 4 L 6 14", 16, "filter=tent");
  g_autoptr (Picture) custom = draw_path ("M 1 1 L 15 4 L 6 14", 16, "filter=custom kernel=0,7,0");

  assert_near (picture_difference (tent, custom), 0, 2e-5);
}

END_TEST

START_TEST (mitchell_calms_a_star_of_360_spokes)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings ("filter=mitchell");
  double squares = 0;
  int count = 0;

  dk_scene_builder_push_transform (builder, dk_matrix_translation (100, 100));
  for (int i = 0; i < 360; i++)
    fill_polygon (builder,
                  (DkPoint[]) {
                    { 0, 0 },
                    dk_matrix_apply (dk_matrix_rotation (i), (DkPoint) { 200, 0 }),
                    dk_matrix_apply (dk_matrix_rotation (i + 0.5), (DkPoint) { 200, 0 }) },
                  3, DK_FILL_RULE_NONZERO, WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 200, 200, &settings);

  for (int y = 0; y < 200; y++)
    for (int x = 0; x < 200; x++)
      if (fabs (hypot (x - 99.5, y - 99.5) - 52.5) <= 37.5)
        {
          squares += pow (picture_alpha (picture, x, y) - 0.5, 2);
          count++;
        }
  g_print ("moire %.4f\n", sqrt (squares / count));
  ck_assert_double_le (sqrt (squares / count), 0.04);
}

END_TEST

START_TEST (a_bad_pattern_or_kernel_is_pointed_at)
{
  static const char *const cases[][2] = {
    { "sampling=custom sample-positions=.1,.2,.3", "an x with no y" },
    { "sampling=eqaa sample-positions=.1,.2,1.5,0", "position 2 lies outside" },
    { "filter=custom kernel=1,two,1", "“two”" },
    { "filter=custom kernel=1,-1", "more than zero" },
  };
  g_autoptr (DkScene) scene = finish_scene (dk_scene_builder_new ());
  DkRenderSettings settings = dk_render_settings_default ();
  GError *error = NULL;

  if (dk_options_parse (dk_render_get_options (), cases[_i][0], &settings, &error))
    ck_assert_ptr_null (dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 1, 1 },
                                         &settings, NULL, &error));
  assert_error (&error, DK_ERROR_FORMAT, cases[_i][1]);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_option_changes_the_picture_and_no_scheme_is_an_alias);
  tcase_add_loop_test (tests, a_flat_picture_is_unchanged_by_any_scheme_and_filter, 0, N_SCHEMES);
  tcase_add_loop_test (tests, samples_do_not_depend_on_tiles_or_threads, 0, N_SCHEMES);
  tcase_add_loop_test (tests, errors_on_an_edge_are_the_known_ones, 0, 18);
  tcase_add_loop_test (tests, sampling_converges_on_exact_coverage, 0, 6);
  tcase_add_test (tests, grid_coverage_is_a_whole_number_of_samples_in_either_winding);
  tcase_add_loop_test (tests, no_two_multisamples_share_a_row_or_a_column, 0, 4);
  tcase_add_test (tests, interleaved_samples_repeat_by_the_tile_and_stratified_ones_fill_each_cell);
  tcase_add_test (tests, quincunx_shares_its_corners);
  tcase_add_test (tests, multisampling_shades_once_unless_it_adapts_to_transparency);
  tcase_add_loop_test (tests, the_a_buffer_does_not_mind_the_drawing_order, 0, 2);
  tcase_add_test (tests, depth_weights_favour_the_nearer_sample);
  tcase_add_test (tests, coverage_samples_resolve_sixteenths_and_lose_slivers);
  tcase_add_test (tests, a_custom_kernel_can_be_a_tent);
  tcase_add_test (tests, mitchell_calms_a_star_of_360_spokes);
  tcase_add_loop_test (tests, a_bad_pattern_or_kernel_is_pointed_at, 0, 4);
}
