/* Warps and their nets. */
#include <deckle/dk-warp.h>

#include "raster/dk-renderer-private.h"
#include "support/effects.h"
#include "support/photos.h"
#include "support/variation.h"
#include "warp/dk-envelope.h"

typedef float (*Pattern) (int x, int y);

static float
checks (int x, int y)
{
  return (float) ((x + y) % 2);
}

static float
stripes (int x, int y)
{
  return (float) (x / 8 % 2);
}

static float
ramp (int x, int y)
{
  return (float) (x + y % 7) / 320;
}

static Picture *
draw_pattern (Pattern pattern)
{
  Picture *picture = picture_new (300, 120);

  for (int i = 0; i < 300 * 120; i++)
    picture->pixels[i] = dk_rgba_with_alpha (dk_rgba_splat (pattern (i % 300, i / 300)), 1);
  return picture;
}

/* The source is 300 x 120, at (0, 40) in a picture of 300 x 200. */
static Picture *
warp (DkWarpSettings settings, Pattern pattern)
{
  g_autoptr (Picture) source = draw_pattern (pattern);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkTexture) texture = texture_from_picture (source);
  g_autoptr (DkScene) scene =
    dk_warp_to_scene (&settings, texture, (DkRect) { 0, 40, 300, 120 }, &error);

  assert_no_error (error);
  return picture_from_scene (scene, 300, 200, NULL);
}

static Picture *
paint (const void *settings)
{
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 300, 120 });
  g_autoptr (Picture) source = draw_pattern (ramp);
  g_auto (Photo) photo = { 0 };
  g_autoptr (DkPath) curves = parse_path ("M 0 0.3 C 0.7 0 1.2 0.6 1.8 0.2 M 0 1 L 1 1");
  DkWarpSettings guided = *(const DkWarpSettings *) settings;

  if (guided.curves == NULL)
    guided.curves = curves;
  photo_init (&photo, inputs.bounds, POOR_CAMERA);
  inputs.underlay = &photo.underlay;
  return picture_apply_effect (dk_warp_prepare (&guided, &inputs, NULL), source);
}

START_TEST (every_option_changes_the_picture)
{
  assert_every_option_matters (dk_warp_get_options (), sizeof (DkWarpSettings),
                               (const char *[]) { "preset=cylinder", "preset=custom",
                                                  "preset=flag waves=3", "preset=page-curl",
                                                  "preset=cup", "preset=path", NULL },
                               paint);
}

END_TEST

START_TEST (no_bend_and_an_unbent_net_return_the_input)
{
  DkWarpSettings settings = warp_settings ("bend=0");
  g_autoptr (DkNet) net = dk_net_new (2, 3);

  settings.preset = (DkWarpPreset) _i;
  settings.net = net;

  g_autoptr (Picture) picture = warp (settings, checks);

  for (int i = 0; i < 300 * 120; i++)
    if (fabsf (picture->pixels[300 * 40 + i][0] - checks (i % 300, i / 300)) > 1e-4)
      ck_abort_msg ("pixel %d", i);
  assert_near (picture_area (picture), 300 * 120, 1e-3);
}

END_TEST

START_TEST (a_fine_checkerboard_stays_grey_and_stripes_stay_crisp)
{
  DkWarpSettings settings = warp_settings (_i == 0 ? "preset=cylinder bend=100" : "preset=flag");
  g_autoptr (Picture) fine = warp (settings, checks);
  g_autoptr (Picture) striped = warp (settings, stripes);
  Blotches blotches = picture_measure_blotches (fine, _i == 0 ? (DkRect) { 62, 50, 176, 100 }
                                                              : (DkRect) { 7, 72, 286, 56 });
  float least = 1;
  float most = 0;

  g_print ("checks: mean %.4f, s.d. %.4f\n", blotches.mean, blotches.deviation);
  assert_near (blotches.mean, 0.5, 0.01);
  ck_assert_double_le (blotches.deviation, 0.03);
  for (int x = 142; x < 158; x++)
    {
      least = MIN (least, picture_at (striped, x, 100)[0]);
      most = MAX (most, picture_at (striped, x, 100)[0]);
    }
  ck_assert_float_ge (most - least, 0.9F);
}

END_TEST

START_TEST (stripes_on_half_a_cylinder_land_at_the_sine)
{
  g_autoptr (Picture) picture = warp (warp_settings ("preset=cylinder bend=100"), stripes);
  double radius = 300 / G_PI;

  for (int stripe = 8; stripe < 30; stripe++)
    assert_near (picture_at (picture, (int) (150 + radius * sin ((8 * stripe + 4 - 150) / radius)),
                             100)[0],
                 stripe % 2, 0.05);
  assert_near (picture_area (picture) / 120, 2 * radius, 0.05);
}

END_TEST

static DkNet *
bent_net (void)
{
  DkNet *net = dk_net_new (2, 2);

  for (int i = 0; i < 49; i++)
    net->points[i] =
      dk_point_add (net->points[i], (DkPoint) { 0.04 * sin (3 * i), 0.08 * cos (5 * i) });
  return net;
}

START_TEST (a_bent_net_has_a_solid_interior_and_a_soft_border)
{
  g_autoptr (DkNet) net = bent_net ();
  DkWarpSettings settings = warp_settings ("preset=custom");
  int partial = 0;

  settings.net = net;

  g_autoptr (Picture) picture = warp (settings, ramp);

  for (int y = 0; y < 200; y++)
    for (int x = 20; x < 280; x++)
      {
        partial += fabs (picture_alpha (picture, x, y) - 0.5) < 0.4;
        if (y > 55 && y < 145 && picture_alpha (picture, x, y) != 1)
          ck_abort_msg ("a seam at %d, %d", x, y);
      }
  ck_assert_int_gt (partial, 300);
}

END_TEST

START_TEST (where_it_folds_the_right_covers_the_left)
{
  DkWarpSettings settings = warp_settings ("preset=custom");
  g_autoptr (DkNet) net =
    dk_net_parse ("patches 1 1  0 0 1 0 1 0 0 0  0 .3 1 .3 1 .3 0 .3  0 .7 1 .7 1 .7 0 .7  0 1 1 1 "
                  "1 1 0 1",
                  NULL);

  settings.net = net;

  g_autoptr (Picture) picture = warp (settings, ramp);

  ck_assert_float_gt (picture_at (picture, 30, 100)[0], 0.85F);
}

END_TEST

START_TEST (splitting_and_saving_keep_the_shape)
{
  g_autoptr (DkNet) net = bent_net ();
  g_autoptr (DkNet) columns = dk_net_split (net, 0, 0.2);
  g_autoptr (DkNet) both = dk_net_split (columns, 1, 0.9);
  g_autofree char *text = dk_net_to_text (both);
  g_autoptr (DkNet) read = dk_net_parse (text, NULL);

  ck_assert_int_eq (dk_net_count_points (read), 100);
  for (int i = 0; i <= 100; i++)
    {
      DkPoint place = { i / 100.0, fmod (i * 0.37, 1) };

      assert_near (dk_point_distance (dk_net_evaluate (net, place), dk_net_evaluate (read, place)),
                   0, 1e-10);
    }
}

END_TEST

START_TEST (a_net_can_start_from_any_preset_or_from_corners)
{
  DkWarpSettings settings = dk_warp_settings_default ();
  g_auto (DkEnvelope) envelope = { 0 };
  g_autoptr (DkNet) corners =
    dk_net_parse ("\xef\xbb\xbf# a trapezoid\r\nCorners\r\n.25\t0\r\n7.5e-1, 0\r\n\r\n1 1  0 1",
                  NULL);

  settings.preset = (DkWarpPreset) _i;
  settings.net = corners;
  ck_assert (dk_envelope_init (&envelope, &settings, (DkBox) { 0, 0, 300, 120 }, NULL));

  g_autoptr (DkNet) net = dk_envelope_to_net (&envelope);
  DkPoint middle = dk_envelope_map (&envelope, (DkPoint) { 0.5, 0.5 });

  DkPoint error = dk_point_subtract (dk_net_evaluate (net, (DkPoint) { 0.3, 0.6 }),
                                     dk_envelope_map (&envelope, (DkPoint) { 0.3, 0.6 }));

  assert_near (hypot (300 * error.x, 120 * error.y), 0, 0.5);

  /* In perspective, the middle is where the diagonals cross. */
  if (_i == DK_WARP_CUSTOM)
    assert_near (middle.y, 1.0 / 3, 1e-12);
}

END_TEST

START_TEST (a_malformed_or_absurd_net_is_refused)
{
  static const struct
  {
    const char *net;
    DkError code;
    const char *message;
  } cases[] = {
    { "1 1", DK_ERROR_FORMAT, "starts with" },
    { "patches 65 1", DK_ERROR_FORMAT, "1 to 64" },
    { "patches 1 1\n0 0", DK_ERROR_FORMAT, "should be 16" },
    { "corners 0 0 1 0 0 1 1 1", DK_ERROR_FORMAT, "no dent" },
    { "corners 0 0 1 0 1 1 0 0,5", DK_ERROR_FORMAT, "not a comma" },
    { "corners 0 0 1e9 0 1 1 0 1", DK_ERROR_FORMAT, "point 2" },
    { "patches 3 1\nacross .6 .5", DK_ERROR_FORMAT, "line 2" },
    { "corners 0 0 900 0 900 900 0 900", DK_ERROR_LIMIT, "100 times" },
  };

  DkWarpSettings settings = warp_settings ("preset=custom");
  GError *error = NULL;
  g_autoptr (DkNet) net = dk_net_parse (cases[_i].net, &error);
  DkRect extent;

  settings.net = net;
  ck_assert (net == NULL
             || !dk_warp_get_extent (&settings, (DkRect) { 0, 0, 300, 120 }, &extent, &error));
  assert_error (&error, cases[_i].code, cases[_i].message);
}

END_TEST

static float
waves (int x, int y)
{
  return (float) (0.5 + 0.3 * sin (x / 5.0) * cos (y / 7.0));
}

START_TEST (rows_of_a_triangle_are_shaded_as_single_pixels_are_and_by_any_kernels)
{
  static const char *const cases[] = { "preset=arc bend=20 shading=60",
                                       "preset=cylinder bend=100 tilt=10",
                                       "bend=5 scale=40 rotation=30", "preset=page-curl bend=40",
                                       "preset=custom net=corners,0,0,1,.4,1,.6,0,1" };
  DkWarpSettings settings = warp_settings (cases[_i]);
  DkRect canvas = { 0, 0, 300, 200 };
  g_autoptr (Picture) source = draw_pattern (waves);
  g_autoptr (DkTexture) texture = texture_from_picture (source);
  g_autoptr (DkScene) scene =
    dk_warp_to_scene (&settings, texture, (DkRect) { 0, 40, 300, 120 }, NULL);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, NULL, NULL, NULL);
  g_autoptr (Picture) by_rows = picture_from_renderer (renderer, canvas);

  renderer->kernels = &dk_kernels_portable;

  g_autoptr (Picture) portable = picture_from_renderer (renderer, canvas);

  scene->items.items[0].mesh->describe = NULL;

  g_autoptr (Picture) by_pixels = picture_from_renderer (renderer, canvas);

  ck_assert (picture_identical (by_rows, portable));
  ck_assert (!picture_identical (by_rows, by_pixels));
  ck_assert_double_lt (picture_difference (by_rows, by_pixels), 0.5 / 255);
}

END_TEST

START_TEST (a_tall_cylinder_s_sides_read_little_and_show_their_own_rows)
{
  DkRect bounds = { 0, 0, 600, 3000 };
  DkWarpSettings settings = warp_settings ("preset=cylinder bend=100 tilt=0");
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);
  g_autoptr (DkEffect) effect = dk_warp_prepare (&settings, &inputs, NULL);
  DkRect side = { dk_effect_get_extent (effect).x, 1400, 8, 200 };
  g_auto (DkImage) source = { 0 };
  g_auto (DkImage) result = { 0 };

  ck_assert (dk_image_init (&source, dk_effect_get_source_area (effect, side), NULL)
             && dk_image_init (&result, side, NULL));
  ck_assert_int_lt (source.area.height, 1000);
  for (int y = source.area.y; y < source.area.y + source.area.height; y++)
    for (int x = source.area.x; x < source.area.x + source.area.width; x++)
      *dk_image_at (&source, x, y) = (DkRgba) { (float) (y + 0.5) / 3000, 0, 0, 1 };
  ck_assert (dk_effect_render (effect, &source, &result, NULL, NULL));

  double worst = 0;

  for (int y = side.y; y < side.y + side.height; y++)
    for (int x = side.x; x < side.x + side.width; x++)
      worst = fmax (worst, fabs (3000 * dk_rgba_unpremultiply (*dk_image_at (&result, x, y))[0]
                                 - (y + 0.5)));
  ck_assert_double_lt (worst, 2);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_tall_cylinder_s_sides_read_little_and_show_their_own_rows);
  tcase_add_loop_test (tests, rows_of_a_triangle_are_shaded_as_single_pixels_are_and_by_any_kernels,
                       0, 5);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_loop_test (tests, no_bend_and_an_unbent_net_return_the_input, 0, DK_WARP_PAGE_CURL + 1);
  tcase_add_loop_test (tests, a_fine_checkerboard_stays_grey_and_stripes_stay_crisp, 0, 2);
  tcase_add_test (tests, stripes_on_half_a_cylinder_land_at_the_sine);
  tcase_add_test (tests, a_bent_net_has_a_solid_interior_and_a_soft_border);
  tcase_add_test (tests, where_it_folds_the_right_covers_the_left);
  tcase_add_test (tests, splitting_and_saving_keep_the_shape);
  tcase_add_loop_test (tests, a_net_can_start_from_any_preset_or_from_corners, 0,
                       DK_WARP_CUSTOM + 1);
  tcase_add_loop_test (tests, a_malformed_or_absurd_net_is_refused, 0, 8);
}
