/* Input past the limits, and memory that runs out. */
#include "contour/dk-region-private.h"
#include "support/meshes.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

START_TEST (too_many_triangles_are_refused_before_any_is_made)
{
  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);
  DkSurfaceSettings settings = surface_settings ("divisions-u=300 divisions-v=300");
  GError *error = NULL;

  for (int i = 0; i < 100; i++)
    memcpy (dk_model_add_patch (model, 1, 1, NULL)->points,
            (DkVector[]) { { 0, i, 0 }, { 1, i, 0 }, { 0, i, 1 }, { 1, i, 1 } },
            4 * sizeof (DkVector));
  model = dk_model_finish (model, NULL);
  ck_assert_ptr_null (dk_model_to_scene (model, &settings, (DkBox) { 0, 0, 99, 99 }, NULL, &error));
  assert_error (&error, DK_ERROR_LIMIT, "8000000");
}

END_TEST

START_TEST (settings_that_are_not_numbers_are_errors)
{
  DkTearSettings tear = dk_tear_settings_default ();
  DkWarpSettings warp = dk_warp_settings_default ();
  GError *error = NULL;
  DkRect extent;

  tear.depth = NAN;
  warp.bend = INFINITY;
  ck_assert_ptr_null (dk_tear_prepare (&tear, &(DkEffectInputs) { { 0, 0, 99, 99 }, 1 }, &error));
  assert_error (&error, DK_ERROR_INVALID, "depth");
  ck_assert (!dk_warp_get_extent (&warp, (DkRect) { 0, 0, 99, 99 }, &extent, &error));
  assert_error (&error, DK_ERROR_INVALID, "bend");
  ck_assert_ptr_null (dk_model_new_patch (1, 1, (double[12]) { 1, NAN }, &error));
  assert_error (&error, DK_ERROR_INVALID, "not a number");
}

END_TEST

START_TEST (ten_thousand_chords_in_one_path_end_with_a_picture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkStroke stroke = { .width = 0.005 };

  for (int i = 0; i < 20000; i++)
    (i % 2 == 0 ? dk_path_move_to
                : dk_path_line_to) (path, (DkPoint) { g_rand_double_range (random, 0, 128),
                                                      i % 2 == 0 ? 0 : 128 });
  dk_scene_builder_stroke (builder, path, &stroke, paint);

  g_autoptr (Picture) picture = picture_from_builder (builder, 128, 128, NULL);

  /* They overlap at random, and are longer than the picture is high. */
  assert_near (picture_area (picture) / (128 * 128), 1 - exp (-1.05 * 10000 * 0.005 / 128), 0.03);
}

END_TEST

START_TEST (tiny_dashes_on_a_huge_line_cost_only_what_is_seen)
{
  g_autoptr (DkPath) path = parse_path ("M -1e9 4.5 L 1e9 4.5");
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  dk_scene_builder_stroke (builder, path,
                           &(DkStroke) { .width = 1, .dashes = (double[]) { 0.1 }, .n_dashes = 1 },
                           paint);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 9, NULL);

  assert_near (picture_area (picture), 50, 0.01);
}

END_TEST

START_TEST (an_absurdly_wide_curve_is_refused)
{
  g_autoptr (DkPath) path = parse_path ("M 0 0 C 9 0 9 9 0 9");
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  GError *error = NULL;

  dk_scene_builder_stroke (builder, path, &(DkStroke) { .width = 1e30 }, paint);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);

  ck_assert_ptr_null (
    dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 9, 9 }, NULL, NULL, &error));
  assert_error (&error, DK_ERROR_LIMIT, "so wide");
}

END_TEST

START_TEST (many_absurdly_wide_dashes_share_one_limit)
{
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkStroke stroke = { _i == 0 ? 1e30 : 1e9, DK_CAP_ROUND, .dashes = (double[]) { 1, 1 },
                      .n_dashes = 2 };
  GError *error = NULL;

  dk_path_add_ellipse (path, (DkBox) { 150, 150, 350, 350 });
  dk_scene_builder_stroke (builder, path, &stroke, paint);

  g_autoptr (DkScene) scene = finish_scene (builder);

  ck_assert_ptr_null (dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 500, 500 },
                                       NULL, NULL, &error));
  assert_error (&error, DK_ERROR_LIMIT, "so wide");
}

END_TEST

START_TEST (an_absurdly_stretched_cap_is_refused)
{
  g_autoptr (DkPath) path = parse_path ("M 0 0 L 1 1");
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  GError *error = NULL;

  dk_scene_builder_stroke (builder, path, &(DkStroke) { .width = 4, .cap = DK_CAP_ROUND }, paint);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);
  DkMatrix stretch = { .xx = 1e30, .xy = 1e30, .yy = 1 };

  ck_assert_ptr_null (
    dk_renderer_new (scene, stretch, (DkRect) { 0, 0, 9, 9 }, NULL, NULL, &error));
  assert_error (&error, DK_ERROR_LIMIT, "250000");
}

END_TEST

/* Only Linux itself enforces a cap, and a sanitizer reserves far more than it allows. */
static bool
can_cap_memory (void)
{
#ifdef __linux__
  return g_getenv ("DECKLE_SANITIZED") == NULL && g_getenv ("DECKLE_EMULATED") == NULL;
#else
  return false;
#endif
}

/* Check runs each test in a process of its own, so the cap ends with it. */
static void
cap_memory (void)
{
#ifdef __linux__
  const rlim_t cap = 300 << 20;

  ck_assert_int_eq (setrlimit (RLIMIT_DATA, &(struct rlimit) { cap, cap }), 0);
#endif
}

START_TEST (running_out_of_memory_is_an_error)
{
  g_autoptr (DkModel) model = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_TORUS }, NULL);
  DkSurfaceSettings settings = surface_settings ("divisions-u=300 divisions-v=300 ink-width=1");
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (WHITE);
  g_autoptr (DkPath) path = dk_path_new ();
  g_autofree guint8 *row = g_malloc0 (40000);
  GError *error = NULL;

  cap_memory ();
  ck_assert_ptr_null (dk_texture_new (row, DK_FORMAT_SRGB_8, 10000, 10000, 0, &error));
  assert_error (&error, DK_ERROR_MEMORY, "memory");
  ck_assert_ptr_null (dk_model_to_scene (model, &settings, (DkBox) { 0, 0, 99, 99 }, NULL, &error));
  assert_error (&error, DK_ERROR_MEMORY, "memory");

  for (int i = 0; i < 25000000; i++)
    dk_path_line_to (path, (DkPoint) { i, i % 2 });
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
  ck_assert_ptr_null (dk_scene_builder_finish (builder, &error));
  assert_error (&error, DK_ERROR_MEMORY, "memory");
}

END_TEST

/* Stored samples would take 17 GB. */
START_TEST (memory_does_not_grow_with_samples_times_pixels)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings ("sampling=grid samples=1024");

  settings.threads = 2;

  cap_memory ();
  fill_path (builder, "M 0 0 L 1024 0 L 0 1000", WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 1024, 1024, &settings);

  assert_near (picture_area (picture), 512000, 1);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, too_many_triangles_are_refused_before_any_is_made);
  tcase_add_test (tests, settings_that_are_not_numbers_are_errors);
  tcase_add_test (tests, ten_thousand_chords_in_one_path_end_with_a_picture);
  tcase_add_test (tests, an_absurdly_wide_curve_is_refused);
  tcase_add_loop_test (tests, many_absurdly_wide_dashes_share_one_limit, 0, 2);
  tcase_add_test (tests, an_absurdly_stretched_cap_is_refused);
  tcase_add_test (tests, tiny_dashes_on_a_huge_line_cost_only_what_is_seen);

  if (can_cap_memory ())
    {
      tcase_add_test (tests, running_out_of_memory_is_an_error);
      tcase_add_test (tests, memory_does_not_grow_with_samples_times_pixels);
    }
  else
    {
      skip_test (running_out_of_memory_is_an_error, "memory cannot be capped here");
      skip_test (memory_does_not_grow_with_samples_times_pixels, "memory cannot be capped here");
    }
}
