/* Paints, transforms, groups, and what the builder refuses. */
#include "raster/dk-renderer-private.h"
#include "scene/dk-scene-private.h"
#include "support/picture.h"

#define EVERYTHING "M -999 -999 L 999 -999 L 999 999 L -999 999 Z"

static const DkStop ramp[] = { { 0, { 0, 0, 0, 1 } }, { 1, { 1, 1, 1, 1 } } };

static double
decode (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static void
fill_with (DkSceneBuilder *builder, const char *text, DkPaint *paint)
{
  g_autoptr (DkPath) path = parse_path (text);

  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
  dk_paint_unref (paint);
}

START_TEST (a_linear_gradient_follows_its_axis_and_wraps)
{
  const double past_the_end[] = {
    [DK_WRAP_CLAMP] = 1, [DK_WRAP_REPEAT] = 0.21, [DK_WRAP_MIRROR] = 0.79
  };
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_with (builder, EVERYTHING,
             dk_paint_new_linear ((DkPoint) { 10, 0 }, (DkPoint) { 60, 0 }, ramp, 2, (DkWrap) _i));

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 4, NULL);

  for (int x = 10; x < 60; x++)
    assert_near (picture_at (picture, x, 2)[0], decode ((x + 0.5 - 10) / 50), 1e-4);
  assert_near (picture_at (picture, 70, 2)[0], decode (past_the_end[_i]), 1e-4);
}

END_TEST

START_TEST (a_radial_gradient_grows_from_its_focus)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_with (builder, EVERYTHING,
             dk_paint_new_radial ((DkPoint) { 30.5, 50.5 }, 0, (DkPoint) { 50.5, 50.5 }, 40, ramp,
                                  2, DK_WRAP_CLAMP));

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 100, NULL);

  assert_near (picture_at (picture, 20, 50)[0], decode (0.5), 1e-3);
  assert_near (picture_at (picture, 60, 50)[0], decode (0.5), 1e-3);
  assert_near (picture_at (picture, 40, 70)[0], decode (0.5), 1e-3);
  assert_near (picture_at (picture, 99, 99)[0], 1, 1e-6);
}

END_TEST

START_TEST (shapes_with_different_gradients_meet_without_a_seam)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = dk_render_settings_default ();

  for (int i = 0; i < 12; i++)
    {
      g_autofree char *strip = g_strdup_printf ("M %d -9 L %d -9 L %d 99 L %d 99", 11 * i - 30,
                                                11 * i - 19, 11 * i, 11 * i - 11);

      fill_with (builder, strip,
                 dk_paint_new_linear ((DkPoint) { 0, i }, (DkPoint) { 90, 50 }, ramp, 2,
                                      DK_WRAP_CLAMP));
    }
  settings.filter = (DkFilter) _i;

  g_autoptr (Picture) picture = picture_from_builder (builder, 90, 90, &settings);

  assert_near (picture_area (picture), 90 * 90, 1e-4);
}

END_TEST

/* Translucent gradients with random stops, round and straight, over a colour. */
static DkScene *
make_gradients (guint32 seed, bool in_group)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  if (in_group)
    dk_scene_builder_push_group (builder, 1 - 1e-7);
  fill_path (builder, "M 3 5 L 140 9 L 70 120 Z", (DkColor) { 0.2F, 0.9F, 0.01F, 0.5F });
  for (int layer = 0; layer < 3; layer++)
    {
      DkPoint start = { g_rand_double_range (random, -50, 200),
                        g_rand_double_range (random, -50, 200) };
      DkWrap wrap = (DkWrap) ((seed + (guint) layer) % 3);
      DkStop stops[9];

      for (int i = 0; i < 9; i++)
        stops[i] = (DkStop) { (i + g_rand_double (random) / 3) / 9,
                              { (float) g_rand_double (random), (float) g_rand_double (random),
                                0.02F * (float) i, (float) g_rand_double (random) } };
      stops[8].color = stops[0].color;
      fill_with (builder, layer == 0 ? EVERYTHING : "M 10 -9 L 170 40 L 30 160 Z",
                 layer == 1
                   ? dk_paint_new_radial (start, 0, start, 240, stops, 9, wrap)
                   : dk_paint_new_linear (start, (DkPoint) { start.x + 200, start.y + 150 }, stops,
                                          9, wrap));
    }
  if (in_group)
    dk_scene_builder_pop (builder);
  return finish_scene (builder);
}

/* In a group they are shaded point by point, in doubles. */
START_TEST (gradients_by_the_row_agree_with_those_by_the_point)
{
  DkRect canvas = { 0, 0, 150, 150 };
  g_autoptr (DkScene) plain = make_gradients ((guint32) _i, false);
  g_autoptr (DkScene) grouped = make_gradients ((guint32) _i, true);
  g_autoptr (Picture) by_point = picture_from_scene (grouped, 150, 150, NULL);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (plain, dk_matrix_identity (), canvas, NULL, NULL, NULL);
  g_autoptr (Picture) by_row = picture_from_renderer (renderer, canvas);

  renderer->kernels = &dk_kernels_portable;

  g_autoptr (Picture) portable = picture_from_renderer (renderer, canvas);

  ck_assert (picture_identical (by_row, portable));
  ck_assert (!picture_identical (by_row, by_point));
  ck_assert_double_lt (picture_difference (by_row, by_point), 1e-5);
}

END_TEST

START_TEST (a_hard_stop_is_antialiased)
{
  DkStop stops[] = { { 0.5, BLACK }, { 0.5, WHITE } };
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_with (builder, EVERYTHING,
             dk_paint_new_linear ((DkPoint) { 0, 0 }, (DkPoint) { 10.5, 0 }, stops, 2,
                                  DK_WRAP_CLAMP));

  g_autoptr (Picture) picture = picture_from_builder (builder, 10, 1, NULL);

  assert_near (picture_at (picture, 5, 0)[0], 0.75, 0.04);
}

END_TEST

START_TEST (nested_transforms_apply_the_innermost_first)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  dk_scene_builder_push_transform (builder, dk_matrix_translation (10, 0));
  dk_scene_builder_push_transform (builder, dk_matrix_rotation (90));
  fill_path (builder, "M 1 0 L 2 0 L 2 1 L 1 1", WHITE);
  dk_scene_builder_pop (builder);
  fill_path (builder, "M 1 0 L 2 0 L 2 1 L 1 1", WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 16, 16, NULL);

  assert_near (picture_alpha (picture, 9, 1), 1, 1e-6);
  assert_near (picture_alpha (picture, 11, 0), 1, 1e-6);
  assert_near (picture_area (picture), 2, 1e-6);
}

END_TEST

START_TEST (a_group_fades_as_one)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  dk_scene_builder_push_group (builder, 0.5);
  fill_path (builder, EVERYTHING, RED);
  fill_path (builder, "M 0 0 L 1.5 0 L 1.5 1 L 0 1", BLUE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 3, 1, NULL);

  assert_near (picture_area (picture), 1.5, 1e-6);
  assert_near (picture_at (picture, 0, 0)[0], 0, 1e-6);
  assert_near (picture_at (picture, 1, 0)[0], 0.25, 1e-6);
}

END_TEST

START_TEST (nested_opacities_multiply_and_touch_no_other_group)
{
  const DkRect canvas = { 0, 0, 4, 1 };
  DkSceneBuilder *builder = dk_scene_builder_new ();
  guint8 pixels[4][4];

  dk_scene_builder_push_group (builder, 0.5);
  dk_scene_builder_push_group (builder, 0.5);
  fill_path (builder, "M 0 0 L 2 0 L 2 1 L 0 1", RED);
  dk_scene_builder_pop (builder);
  fill_path (builder, "M 1 0 L 3 0 L 3 1 L 1 1", BLUE);
  dk_scene_builder_pop (builder);
  dk_scene_builder_push_group (builder, 0.2);
  fill_path (builder, "M 3 0 L 4 0 L 4 1 L 3 1", WHITE);
  fill_path (builder, "M 3 0 L 4 0 L 4 1 L 3 1", BLACK);
  dk_scene_builder_pop (builder);

  g_autoptr (DkScene) scene = finish_scene (builder);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, NULL, NULL, NULL);

  ck_assert (
    dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, pixels, sizeof pixels, NULL, NULL));
  ck_assert_mem_eq (pixels,
                    ((guint8[]) { 255, 0, 0, 64, 0, 0, 255, 128, 0, 0, 255, 128, 0, 0, 0, 51 }),
                    sizeof pixels);
}

END_TEST

START_TEST (a_mask_fades_only_its_group)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_path (builder, EVERYTHING, BLUE);
  dk_scene_builder_push_masked (builder, 1, DK_BLEND_NORMAL);
  fill_path (builder, EVERYTHING, RED);
  dk_scene_builder_begin_mask (builder, DK_MASK_ALPHA);
  fill_path (builder, "M 0 0 L 1.5 0 L 1.5 1 L 0 1", WHITE);

  g_autoptr (Picture) picture = picture_from_builder (builder, 100, 1, NULL);

  assert_near (picture_area (picture), 100, 1e-6);
  assert_near (picture_at (picture, 0, 0)[0], 1, 1e-6);
  assert_near (picture_at (picture, 1, 0)[0], 0.5, 1e-6);
  assert_near (picture_at (picture, 90, 0)[2], 1, 1e-6);
}

END_TEST

START_TEST (numbers_that_are_not_finite_are_errors)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  double bad = _i % 2 == 0 ? NAN : INFINITY;
  GError *error = NULL;

  if (_i / 2 == 0)
    fill_polygon (builder, (DkPoint[]) { { 0, 0 }, { bad, 1 }, { 1, 1 } }, 3, DK_FILL_RULE_NONZERO,
                  WHITE);
  else if (_i / 2 == 1)
    fill_path (builder, EVERYTHING, (DkColor) { (float) bad, 0, 0, 1 });
  else
    dk_scene_builder_push_transform (builder, dk_matrix_scaling (bad, 1));
  ck_assert_ptr_null (dk_scene_builder_finish (builder, &error));
  assert_error (&error, DK_ERROR_INVALID, "number");
}

END_TEST

START_TEST (nesting_past_the_limit_is_refused)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  GError *error = NULL;

  for (int i = 0; i <= DK_MAX_NESTING; i++)
    dk_scene_builder_push_transform (builder, dk_matrix_identity ());
  ck_assert_ptr_null (dk_scene_builder_finish (builder, &error));
  assert_error (&error, DK_ERROR_LIMIT, "1024");
}

END_TEST

START_TEST (a_setting_out_of_range_is_named)
{
  g_autoptr (DkScene) scene = finish_scene (dk_scene_builder_new ());
  DkRenderSettings settings = dk_render_settings_default ();
  GError *error = NULL;

  settings.gamma = 0;
  ck_assert_ptr_null (dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 1, 1 },
                                       &settings, NULL, &error));
  assert_error (&error, DK_ERROR_INVALID, "gamma");
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_linear_gradient_follows_its_axis_and_wraps, 0, 3);
  tcase_add_test (tests, a_radial_gradient_grows_from_its_focus);
  tcase_add_loop_test (tests, shapes_with_different_gradients_meet_without_a_seam, 0, 7);
  tcase_add_loop_test (tests, gradients_by_the_row_agree_with_those_by_the_point, 0, 6);
  tcase_add_test (tests, a_hard_stop_is_antialiased);
  tcase_add_test (tests, nested_transforms_apply_the_innermost_first);
  tcase_add_test (tests, a_group_fades_as_one);
  tcase_add_test (tests, nested_opacities_multiply_and_touch_no_other_group);
  tcase_add_test (tests, a_mask_fades_only_its_group);
  tcase_add_loop_test (tests, numbers_that_are_not_finite_are_errors, 0, 6);
  tcase_add_test (tests, nesting_past_the_limit_is_refused);
  tcase_add_test (tests, a_setting_out_of_range_is_named);
}
