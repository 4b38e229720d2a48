/* A label takes on a photograph's light, softness, grain and folds, and lies on its cup. */
#include "support/photos.h"
#include "support/variation.h"
#include "warp/dk-envelope.h"
#include "warp/dk-photo.h"

static const DkRect canvas = { 0, 0, 320, 240 };
static const DkRect bounds = { 40, 40, 240, 160 };

/* The label is grey or, if it @has_ramps, has its x and y over 320 as its red and green. */
static Picture *
lay_label (const char *words, const DkUnderlay *underlay, bool has_ramps)
{
  DkWarpSettings settings = warp_settings (words);
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);
  g_auto (DkImage) source = { 0 };
  Picture *picture = picture_new (canvas.width, canvas.height);

  inputs.underlay = underlay;
  ck_assert (dk_image_init (&source, bounds, NULL));
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      *dk_image_at (&source, x, y) = has_ramps ? (DkRgba) { (float) x / 320, (float) y / 320, 0, 1 }
                                               : (DkRgba) { 0.5F, 0.5F, 0.5F, 1 };

  g_autoptr (DkEffect) effect = dk_warp_prepare (&settings, &inputs, NULL);

  ck_assert (dk_effect_render (effect, &source, &(DkImage) { canvas, (float *) picture->pixels },
                               NULL, NULL));
  return picture;
}

START_TEST (the_label_takes_the_color_of_the_light)
{
  const DkRgba lights[] = { { 1, 1, 1, 1 }, { 1, 0.8F, 0.64F, 1 }, { 0.72F, 0.85F, 1, 1 } };
  g_auto (Photo) photo = { 0 };

  photo_init (&photo, canvas, (Camera) { lights[_i], 1, 0.01 });

  g_autoptr (Picture) full = lay_label ("bend=0 tint=100", &photo.underlay, false);
  g_autoptr (Picture) half = lay_label ("bend=0 tint=50", &photo.underlay, false);

  for (int i = 0; i < 3; i++)
    {
      assert_near (picture_at (full, 150, 100)[i], 0.5 * lights[_i][i], 0.01);
      assert_near (picture_at (half, 150, 100)[i], 0.5 * sqrtf (lights[_i][i]), 0.01);
    }
}

END_TEST

START_TEST (an_object_s_own_color_is_not_taken_for_the_light_s)
{
  const DkRgba objects[] = { { 1, 0.05F, 0.05F, 1 }, { 0.1F, 1, 0.1F, 1 }, { 0.1F, 0.2F, 1, 1 } };
  g_auto (Photo) photo = { 0 };

  photo_init (&photo, canvas, (Camera) { objects[_i], 1 });
  for (int i = 0; i < 3; i++)
    assert_near (dk_photo_measure_light (&photo.underlay)[i], 1, 1e-6);
}

END_TEST

/* A blurred step is steepest at its middle, by the peak of the Gaussian. */
START_TEST (the_label_s_edge_is_as_soft_as_the_photograph_s)
{
  const double softness[] = { 0.8, 1.5, 3 };
  g_auto (Photo) photo = { 0 };

  photo_init (&photo, canvas, (Camera) { dk_rgba_splat (1), softness[_i], 0.003 });

  g_autoptr (Picture) picture = lay_label ("bend=0 softness=100", &photo.underlay, false);
  double variance = 0;

  for (int x = 20; x < 60; x++)
    variance += pow (x + 1 - bounds.x, 2)
                * (picture_alpha (picture, x + 1, 100) - picture_alpha (picture, x, 100));
  g_print ("softness: %.2f for %.2f\n", sqrt (variance), softness[_i]);
  assert_near (sqrt (variance), softness[_i], 0.15 * softness[_i]);
  assert_near (picture_area (picture), bounds.width * bounds.height, 1);
}

END_TEST

START_TEST (the_label_is_as_grainy_as_the_photograph)
{
  const double grain[] = { 0.004, 0.015, 0.04 };
  g_auto (Photo) photo = { 0 };
  double power = 0;

  photo_init (&photo, canvas, (Camera) { dk_rgba_splat (1), 1, grain[_i] });

  g_autoptr (Picture) picture = lay_label ("bend=0 grain=100", &photo.underlay, false);

  for (int i = 0; i < 100 * 100; i++)
    power += pow (sqrtf (picture_at (picture, 60 + i % 100, 60 + i / 100)[1] + DK_GRAIN_FLOOR)
                    - sqrtf (0.5F + DK_GRAIN_FLOOR),
                  2);
  g_print ("grain: %.4f for %.4f\n", sqrt (power) / 100, grain[_i]);
  assert_near (sqrt (power) / 100, grain[_i], 0.1 * grain[_i]);
}

END_TEST

START_TEST (a_flawless_picture_leaves_the_label_alone)
{
  g_auto (Photo) photo = { 0 };

  photo_init (&photo, canvas, (Camera) { dk_rgba_splat (1) });

  g_autoptr (Picture) plain = lay_label ("bend=0", NULL, true);
  g_autoptr (Picture) matched =
    lay_label ("bend=0 tint=100 softness=100 grain=100", &photo.underlay, true);

  /* A perfect edge measures as a quarter of a pixel soft, which shows only on the label's border.
   */
  ck_assert_double_le (picture_difference (plain, matched), 0.03);
  assert_near (picture_at (matched, 43, 100)[0], picture_at (plain, 43, 100)[0], 1e-5);
}

END_TEST

typedef struct
{
  double most;   /* pixels */
  double strain; /* the most that the shift changes from one pixel to the next */
} Shifts;

/* Cloth with a weave and noise, and folds of this @depth every 90 px. */
static Shifts
measure_shifts (double depth)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_auto (DkImage) cloth = { 0 };
  Shifts shifts = { 0 };

  ck_assert (dk_image_init (&cloth, canvas, NULL));
  for (int y = 0; y < canvas.height; y++)
    for (int x = 0; x < canvas.width; x++)
      *dk_image_at (&cloth, x, y) =
        dk_rgba_with_alpha (dk_rgba_splat ((float) (0.4 + 0.08 * sin (1.3 * x) * sin (1.1 * y)
                                                    + g_rand_double_range (random, -0.06, 0.06)
                                                    + depth * sin (2 * G_PI * x / 90))),
                            1);

  g_autoptr (Picture) picture = lay_label ("bend=0 displace=10", &(DkUnderlay) { cloth, 1 }, true);

  for (int y = 60; y < 180; y++)
    for (int x = 60; x < 260; x++)
      {
        DkRgba place = 320 * picture_at (picture, x, y);
        DkRgba step = 320 * picture_at (picture, x + 1, y) - place;

        shifts.most = fmax (shifts.most, hypotf (place[0] - (float) x, place[1] - (float) y));
        shifts.strain = fmax (shifts.strain, hypotf (step[0] - 1, step[1]));
      }
  return shifts;
}

START_TEST (folds_bend_a_label_and_weave_does_not)
{
  Shifts smooth = measure_shifts (0);
  Shifts folded = measure_shifts (0.2);

  g_print ("shift and strain: %.2f and %.3f smooth, %.2f and %.3f folded\n", smooth.most,
           smooth.strain, folded.most, folded.strain);
  ck_assert_double_lt (smooth.most, 0.2);
  ck_assert_double_lt (smooth.strain, 0.03);
  ck_assert_double_gt (folded.most, 4);
  ck_assert_double_lt (folded.strain, 0.5);
}

END_TEST

/* An upright cylinder of radius 100, seen from 30° above, where a true height of 200 looks like
 * 173.
 */
START_TEST (a_label_lies_on_its_cup_in_true_proportion)
{
  const double seen = 200 * cos (G_PI / 6);
  DkWarpSettings settings = warp_settings ("preset=cup label-size=40 label-height=60");
  g_autofree DkPointList *ellipses =
    dk_points_syntax.parse ("50 20 150 70 250 20 50 193 150 243 250 193", "", NULL);
  g_auto (DkEnvelope) envelope = { 0 };

  settings.ellipses = ellipses;
  settings.label_turn = 15 * _i;
  ck_assert (dk_envelope_init (&envelope, &settings, dk_box_from_rect (bounds), NULL));
  for (int i = 0; i < 25; i++)
    {
      DkPoint place = { i % 5 / 4.0, floor (i / 5.0) / 4 };
      double angle = settings.label_turn * G_PI / 180 + (place.x - 0.5) * 80 * 1.5 / 100;
      double down = 0.4 + 0.4 * (place.y - 0.5);
      DkPoint point = dk_matrix_apply (dk_matrix_from_box (dk_box_from_rect (bounds)),
                                       dk_envelope_map (&envelope, place));

      assert_near (point.x, 150 + 100 * sin (angle), 0.2);
      assert_near (point.y, 20 + seen * down + 50 * cos (angle), 0.2);
    }
}

END_TEST

START_TEST (ellipses_that_make_no_cup_are_refused)
{
  const char *const texts[] = { "0 0 5 5", "0 0 0 0 0 0 0 9 0 9 0 9", "0 0 5 2 9 0 0 0 5 2 9 0" };
  DkWarpSettings settings = warp_settings ("preset=cup");
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);
  g_autofree DkPointList *ellipses = dk_points_syntax.parse (texts[_i], "", NULL);
  g_autoptr (GError) error = NULL;

  settings.ellipses = ellipses;
  ck_assert_ptr_null (dk_warp_prepare (&settings, &inputs, &error));
  ck_assert_ptr_nonnull (strstr (error->message, _i == 0 ? "six points" : "lie apart"));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_label_takes_the_color_of_the_light, 0, 3);
  tcase_add_loop_test (tests, an_object_s_own_color_is_not_taken_for_the_light_s, 0, 3);
  tcase_add_loop_test (tests, the_label_s_edge_is_as_soft_as_the_photograph_s, 0, 3);
  tcase_add_loop_test (tests, the_label_is_as_grainy_as_the_photograph, 0, 3);
  tcase_add_test (tests, a_flawless_picture_leaves_the_label_alone);
  tcase_add_test (tests, folds_bend_a_label_and_weave_does_not);
  tcase_add_loop_test (tests, a_label_lies_on_its_cup_in_true_proportion, 0, 3);
  tcase_add_loop_test (tests, ellipses_that_make_no_cup_are_refused, 0, 3);
}
