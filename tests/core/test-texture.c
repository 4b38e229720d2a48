/* Textures, and triangles that carry colours or textures. */
#include "geometry/dk-path-private.h"
#include "paint/dk-texture.h"
#include "sampling/dk-light.h"
#include "support/variation.h"

static DkTexture *
random_texture (int width, int height)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (Picture) picture = picture_new (width, height);

  for (int i = 0; i < width * height; i++)
    picture->pixels[i] = (DkRgba) { (float) g_rand_double (random), 0.5F, 0, 1 };
  return texture_from_picture (picture);
}

static DkRgba
sample (const DkTexture *texture, DkTextureMode mode, DkWrap wrap, DkPoint center, double size)
{
  mode.spacing = 1;
  return dk_texture_sample (texture, &mode, wrap,
                            &(DkFootprint) { center, { size, 0 }, { 0, size } });
}

START_TEST (one_to_one_returns_the_texture_in_every_mode)
{
  g_autoptr (DkTexture) texture = random_texture (7, 5);
  DkTextureMode mode = { (DkPixelSampling) (_i % 3), (DkLevelSampling) (_i / 3) };

  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 7; x++)
      ck_assert (
        dk_rgba_equal (sample (texture, mode, DK_WRAP_CLAMP, (DkPoint) { x + 0.5, y + 0.5 }, 1),
                       texture->levels[0].texels[7 * y + x]));
}

END_TEST

START_TEST (four_to_one_reads_level_two)
{
  g_autoptr (DkTexture) texture = random_texture (16, 16);
  DkRgba color =
    sample (texture, (DkTextureMode) { DK_PIXEL_SAMPLING_BILINEAR, (DkLevelSampling) _i },
            DK_WRAP_CLAMP, (DkPoint) { 6, 2 }, 4);

  ck_assert_int_eq (dk_rgba_equal (color, texture->levels[2].texels[1]),
                    _i != DK_LEVEL_SAMPLING_ZERO);
}

END_TEST

START_TEST (all_levels_share_one_mean_and_cost_a_third_more)
{
  g_autoptr (DkTexture) texture = random_texture (_i == 0 ? 64 : 37, _i == 0 ? 64 : 11);
  double total = 0;

  for (const DkLevel *level = texture->levels; level < texture->levels + texture->n_levels; level++)
    {
      double sum = 0;

      for (int i = 0; i < level->width * level->height; i++)
        sum += level->texels[i][0];
      assert_near (sum / (level->width * level->height),
                   texture->levels[texture->n_levels - 1].texels[0][0], 1e-6);
      total += level->width * level->height;
    }
  ck_assert_double_le (total / (texture->levels[0].width * texture->levels[0].height), 4.0 / 3);
}

END_TEST

START_TEST (each_wrap_finds_its_own_texel)
{
  static const int expected[] = { [DK_WRAP_CLAMP] = 0, [DK_WRAP_REPEAT] = 3, [DK_WRAP_MIRROR] = 1 };
  g_autoptr (DkTexture) texture = random_texture (5, 1);

  ck_assert (
    dk_rgba_equal (sample (texture, (DkTextureMode) { 0 }, (DkWrap) _i, (DkPoint) { -1.5, 0.5 }, 1),
                   texture->levels[0].texels[expected[_i]]));
}

END_TEST

START_TEST (a_clear_texel_lends_no_colour_and_light_mixes_linearly)
{
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 255, 0, 0, 255, 0, 255, 0, 0 }, DK_FORMAT_SRGB_8, 2, 1, 8, NULL);

  ck_assert (
    dk_rgba_equal (sample (texture, (DkTextureMode) { 0 }, DK_WRAP_CLAMP, (DkPoint) { 1, 0.5 }, 1),
                   (DkRgba) { 0.5F, 0, 0, 0.5F }));
}

END_TEST

static Picture *
draw_triangle (const DkCorner *corners, DkTexture *texture, const char *words)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkRenderSettings settings = render_settings (words);
  g_autoptr (DkPaint) paint = dk_paint_new_triangle (corners, texture, DK_WRAP_REPEAT);
  g_autoptr (DkPath) path = dk_path_new ();

  dk_path_add_polygon (path, (DkPoint[]) { corners[0].point, corners[1].point, corners[2].point },
                       3);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
  return picture_from_builder (builder, 200, 200, &settings);
}

START_TEST (corner_colours_blend_by_weights_that_sum_to_one)
{
  DkCorner corners[] = { { { 0, 0 }, { 1, 0, 0, 1 }, .w = 1 },
                         { { 200, 0 }, { 0, 1, 0, 1 }, .w = 1 },
                         { { 0, 100 }, { 0, 0, 1, 1 }, .w = 1 } };
  g_autoptr (Picture) picture = draw_triangle (corners, NULL, "");
  DkRgba color = dk_light_encode (picture_at (picture, 50, 20));

  assert_near (color[1], 50.5 / 200, 1e-5);
  assert_near (color[2], 20.5 / 100, 1e-5);
  assert_near (color[0] + color[1] + color[2], 1, 1e-5);
  assert_near (picture_area (picture), 10000, 0.01);
}

END_TEST

/* The floor point (x, z) appears at (100 + 200 x / z, 200 / z). */
static DkCorner
on_floor (double x, double z)
{
  return (DkCorner) { { 100 + 200 * x / z, 200 / z }, WHITE, { 4 * x, 4 * z }, z };
}

START_TEST (a_receding_checkerboard_fades_to_grey_and_stays_sharp_nearby)
{
  g_autoptr (Picture) checks = picture_new (64, 64);
  DkCorner corners[] = { on_floor (-4000, 0.9), on_floor (4000, 0.9), on_floor (0, 4000) };

  for (int i = 0; i < 64 * 64; i++)
    checks->pixels[i] =
      dk_rgba_with_alpha (dk_rgba_splat ((float) ((i / 32 + i / (64 * 32)) % 2)), 1);

  g_autoptr (DkTexture) texture = texture_from_picture (checks);
  g_autoptr (Picture) picture = draw_triangle (corners, texture, "");
  g_autoptr (Picture) aliased = draw_triangle (corners, texture, "level-sampling=zero");
  DkRect far = { 6, 7, 188, 24 };
  Blotches blotches = picture_measure_blotches (picture, far);

  g_print ("horizon: mean %.4f, s.d. %.4f\n", blotches.mean, blotches.deviation);
  assert_near (blotches.mean, 0.5, 0.01);
  ck_assert_double_le (blotches.deviation, 0.03);
  ck_assert_double_gt (picture_measure_blotches (aliased, far).deviation, 10 * blotches.deviation);

  /* Two pixels apart, across the line x = 0 at z = 1.06. */
  assert_near (fabsf (picture_at (picture, 98, 188)[0] - picture_at (picture, 101, 188)[0]), 1,
               0.01);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, one_to_one_returns_the_texture_in_every_mode, 0, 12);
  tcase_add_loop_test (tests, four_to_one_reads_level_two, 0, 4);
  tcase_add_loop_test (tests, all_levels_share_one_mean_and_cost_a_third_more, 0, 2);
  tcase_add_loop_test (tests, each_wrap_finds_its_own_texel, 0, 3);
  tcase_add_test (tests, a_clear_texel_lends_no_colour_and_light_mixes_linearly);
  tcase_add_test (tests, corner_colours_blend_by_weights_that_sum_to_one);
  tcase_add_test (tests, a_receding_checkerboard_fades_to_grey_and_stays_sharp_nearby);
}
