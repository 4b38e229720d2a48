/* Warps that are placed, curled and lit, and the exact borders of meshes. */
#include "raster/dk-renderer-private.h"
#include "support/effects.h"
#include "support/variation.h"
#include "warp/dk-envelope.h"

static const DkRect bounds = { 60, 50, 160, 100 };
static const DkRect canvas = { 0, 0, 280, 200 };

/* The picture is of one @color. */
static Picture *
warp (DkWarpSettings settings, DkRgba color, const DkUnderlay *underlay)
{
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);
  g_autoptr (GError) error = NULL;
  g_auto (DkImage) source = { 0 };
  Picture *picture = picture_new (canvas.width, canvas.height);

  inputs.underlay = underlay;
  ck_assert (dk_image_init (&source, bounds, NULL));
  for (gsize i = 0; i < dk_image_count_pixels (&source); i++)
    dk_image_at (&source, bounds.x, bounds.y)[i] = color;

  g_autoptr (DkEffect) effect = dk_warp_prepare (&settings, &inputs, &error);

  assert_no_error (error);
  ck_assert (dk_effect_render (effect, &source, &(DkImage) { canvas, (float *) picture->pixels },
                               NULL, NULL));
  return picture;
}

START_TEST (a_border_covers_what_its_curve_encloses)
{
  static const char *const cases[] = {
    "bend=0 rotation=17 scale=93 offset-x=0.3", "preset=arc bend=35",
    "preset=flag waves=3 rotation=-8",          "preset=bulge shading=50",
    "preset=cylinder bend=80 tilt=20 taper=30", "preset=custom net=corners,0,0,1.1,.2,.9,1.1,-.1,.8"
  };
  static const DkPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  const int steps = 3000;
  DkWarpSettings settings = warp_settings (cases[_i]);
  g_auto (DkEnvelope) envelope = { 0 };
  g_autofree DkPoint *outline = g_new (DkPoint, 4 * (gsize) steps);
  DkMatrix to_canvas = dk_matrix_from_box (dk_box_from_rect (bounds));
  DkSceneBuilder *builder = dk_scene_builder_new ();
  double worst = 0;

  ck_assert (
    dk_envelope_init (&envelope, &settings, (DkBox) { 0, 0, bounds.width, bounds.height }, NULL));
  for (int i = 0; i < 4 * steps; i++)
    outline[i] =
      dk_matrix_apply (to_canvas,
                       dk_envelope_map (&envelope, dk_point_mix (corners[i / steps],
                                                                 corners[(i / steps + 1) % 4],
                                                                 (double) (i % steps) / steps)));
  fill_polygon (builder, outline, 4 * steps, DK_FILL_RULE_NONZERO, WHITE);

  g_autoptr (Picture) expected = picture_from_builder (builder, canvas.width, canvas.height, NULL);
  g_autoptr (Picture) picture = warp (settings, dk_rgba_splat (1), NULL);

  for (int i = 0; i < canvas.width * canvas.height; i++)
    worst = MAX (worst, fabsf (picture->pixels[i][DK_ALPHA] - expected->pixels[i][DK_ALPHA]));
  g_print ("border: off by %.5f\n", worst);
  ck_assert_double_le (worst, 0.002);
}

END_TEST

START_TEST (a_triangle_among_shapes_is_as_exact_as_they_are)
{
  static const DkPoint points[] = { { 3.3, 5.1 }, { 50.7, 11.9 }, { 21.2, 47.4 }, { 70.1, 60.6 } };
  Picture *pictures[2];

  for (int as_mesh = 0; as_mesh < 2; as_mesh++)
    {
      DkSceneBuilder *builder = dk_scene_builder_new ();

      fill_path (builder, "M 1.5 30.2 L 77.7 2.3 L 60.1 70.9 Z", BLUE);
      for (int first = 0; first < 2; first++)
        {
          DkColor color = first == 0 ? RED : (DkColor) { 0, 1, 0, 0.5F };
          DkCorner corners[3];

          for (int i = 0; i < 3; i++)
            corners[i] = (DkCorner) { .point = points[first + i], .color = color, .w = 1 };
          if (as_mesh)
            dk_scene_builder_add_triangles (builder, corners, 1, NULL);
          else
            fill_polygon (builder, points + first, 3, DK_FILL_RULE_NONZERO, color);
        }
      fill_path (builder, "M 10.5 10.2 L 30.7 12.3 L 20.1 66.9 Z", WHITE);
      pictures[as_mesh] = picture_from_builder (builder, 80, 80, NULL);
    }
  ck_assert_double_le (picture_difference (pictures[0], pictures[1]), 1e-4);
  g_free (pictures[0]);
  g_free (pictures[1]);
}

END_TEST

START_TEST (the_place_is_about_the_middle_and_after_the_bend)
{
  DkWarpSettings settings = warp_settings ("bend=0 scale=50 stretch=120 rotation=90 offset-x=20 "
                                           "offset-y=-10");
  DkRect extent;
  DkRect bent;

  ck_assert (dk_warp_get_extent (&settings, bounds, &extent, NULL));
  ck_assert (dk_rect_equal (extent, (DkRect) { 130, 50, 60, 80 }));

  settings = warp_settings ("preset=arch");
  ck_assert (dk_warp_get_extent (&settings, bounds, &bent, NULL));
  settings.rotation = 180;
  ck_assert (dk_warp_get_extent (&settings, bounds, &extent, NULL));
  ck_assert_int_eq (extent.y + extent.height - 100, 100 - bent.y);
}

END_TEST

START_TEST (a_curl_shows_its_back_and_casts_shadows)
{
  const DkRgba red = { 1, 0, 0, 1 };
  DkWarpSettings settings = warp_settings ("preset=page-curl bend=50 back-color=#0000ff");
  g_autoptr (Picture) shadowed = warp (settings, red, NULL);

  settings.curl_shadow = 0;

  g_autoptr (Picture) plain = warp (settings, red, NULL);
  int on_page = 0;
  int on_ground = 0;

  assert_near (picture_at (shadowed, 70, 60)[0], 1, 1e-5);
  assert_near (picture_at (shadowed, 170, 100)[2], 1, 1e-5);
  ck_assert_double_eq (picture_alpha (shadowed, 215, 145), 0);
  for (int i = 0; i < canvas.width * canvas.height; i++)
    {
      on_page += plain->pixels[i][0] - shadowed->pixels[i][0] > 0.1F;
      on_ground += plain->pixels[i][DK_ALPHA] == 0 && shadowed->pixels[i][DK_ALPHA] > 0.1F;
    }
  ck_assert_int_gt (on_page, 200);
  ck_assert_int_gt (on_ground, 200);
}

END_TEST

/* An object of this @color, with a shadow from x = 90 to 110 and a highlight from 170 to 180. */
static void
make_underlay (DkUnderlay *underlay, DkRgba color)
{
  underlay->scale = 1;
  ck_assert (dk_image_init (&underlay->image, canvas, NULL));
  for (int i = 0; i < canvas.width * canvas.height; i++)
    {
      int x = i % canvas.width;

      dk_image_at (&underlay->image, 0, 0)[i] =
        dk_rgba_with_alpha (color * (x >= 90 && x < 110 ? 0.4F : 1)
                              + (x >= 170 && x < 180 ? 0.5F : 0),
                            1);
    }
}

START_TEST (relighting_takes_the_light_and_not_the_color)
{
  const DkRgba objects[] = { { 0.5F, 0.02F, 0.02F }, { 0.05F, 0.3F, 0.5F }, { 0.3F, 0.3F, 0.3F } };
  const DkRgba label = { 0.1F, 0.4F, 0.2F, 1 };
  DkWarpSettings settings = warp_settings ("bend=0");
  DkUnderlay underlay = { 0 };

  make_underlay (&underlay, objects[_i]);
  settings.relight = 100;

  g_autoptr (Picture) picture = warp (settings, label, &underlay);
  DkRgba shaded = picture_at (picture, 100, 100);

  for (int channel = 0; channel < 3; channel++)
    {
      assert_near (picture_at (picture, 140, 100)[channel], label[channel], 1e-4);
      assert_near (shaded[channel] / label[channel], shaded[0] / label[0], 1e-4);
      ck_assert_float_gt (picture_at (picture, 175, 100)[channel], label[channel] + 0.2F);
    }
  assert_near (shaded[0] / label[0], 0.44, 0.04);
  assert_near (picture_area (picture), bounds.width * bounds.height, 0.01);
  dk_image_clear (&underlay.image);
}

END_TEST

START_TEST (folds_shift_the_label_by_no_more_than_is_asked)
{
  DkWarpSettings settings = warp_settings ("bend=0");
  DkUnderlay underlay = { 0 };
  double tops[2] = { 0 };

  make_underlay (&underlay, dk_rgba_splat (0.3F));
  settings.displace = 8;

  g_autoptr (Picture) picture = warp (settings, dk_rgba_splat (1), &underlay);

  for (int i = 0; i < 2 * 100; i++)
    tops[i / 100] += 1 - picture_alpha (picture, i < 100 ? 103 : 172, i % 100);
  ck_assert (tops[0] > bounds.y + 2 && tops[0] <= bounds.y + 8);

  /* The highlight is only 10 px wide, and a narrow fold is lower. */
  ck_assert (tops[1] < bounds.y - 1 && tops[1] >= bounds.y - 8);
  for (int x = 72; x < 208; x++)
    assert_near (picture_alpha (picture, x, 100), 1, 1e-5);
  dk_image_clear (&underlay.image);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_border_covers_what_its_curve_encloses, 0, 6);
  tcase_add_test (tests, a_triangle_among_shapes_is_as_exact_as_they_are);
  tcase_add_test (tests, the_place_is_about_the_middle_and_after_the_bend);
  tcase_add_test (tests, a_curl_shows_its_back_and_casts_shadows);
  tcase_add_loop_test (tests, relighting_takes_the_light_and_not_the_color, 0, 3);
  tcase_add_test (tests, folds_shift_the_label_by_no_more_than_is_asked);
}
