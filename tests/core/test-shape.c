/* The ready-made shapes. */
#include "support/variation.h"

static Picture *
paint (const void *settings)
{
  static const DkStop stops[] = { { 0, { 1, 0, 0, 1 } }, { 1, { 0, 0, 1, 1 } } };
  g_autoptr (DkPath) path = parse_path ("M 50 5 L 80 95 L 5 35 L 95 35 L 20 95 L 20 70 L 28 92");
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 0, 90, 0, 255, 255, 9, 0, 255 }, DK_FORMAT_SRGB_8, 2, 1, 8, NULL);
  const DkPath *paths[] = { path };
  DkShapeInputs inputs = { { 10, 20, 90, 80 }, paths, 1, stops, 2, texture };
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene = dk_shape_to_scene (settings, &inputs, &error);

  assert_no_error (error);
  return picture_from_scene (scene, 100, 100, NULL);
}

START_TEST (shapes_have_their_closed_form_area)
{
  static const struct
  {
    const char *options;
    double area;
  } cases[] = {
    { "shape=rectangle", 80 * 60 },
    { "shape=rectangle corner-radius=10", 80 * 60 - (4 - G_PI) * 100 },
    { "shape=rectangle stroke-width=6", 80 * 60 },
    { "shape=ellipse", G_PI * 40 * 30 },
    { "shape=polygon corners=3", 80 * 30 },
    { "shape=polygon corners=4", 80 * 30 },
    { "shape=star corners=4 inner-radius=50", 40 * 30 * G_SQRT2 },
    { "shape=line thickness=3", 80 * 3 },
    { "shape=arrow thickness=10", 54 * 10 + 26 * 15 },
  };

  DkShapeSettings settings;

  dk_options_set_defaults (dk_shape_get_options (), &settings);
  set_options (dk_shape_get_options (), &settings, cases[_i].options);

  g_autoptr (Picture) picture = paint (&settings);

  assert_near (picture_area (picture), cases[_i].area, 0.05);
}

END_TEST

START_TEST (every_option_changes_the_picture)
{
  static const char star[] = "shape=star inner-radius=20 width=60 height=50 stroke-width=5 "
                             "dashes=70,9";
  static const char *const contexts[] = { star,
                                          "stroke-width=5 dashes=70,9",
                                          "shape=star",
                                          "shape=arrow",
                                          "shape=rectangle",
                                          "fill-type=linear-gradient",
                                          "fill-type=pattern",
                                          NULL };

  assert_every_option_matters (dk_shape_get_options (), sizeof (DkShapeSettings), contexts, paint);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, shapes_have_their_closed_form_area, 0, 9);
  tcase_add_test (tests, every_option_changes_the_picture);
}
