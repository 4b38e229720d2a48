/* The parts of the public interface that no job's tests reach. */
#include "support/picture.h"

START_TEST (the_version_macros_are_the_projects)
{
  g_autofree char *version =
    g_strdup_printf ("%d.%d.%d", DK_VERSION_MAJOR, DK_VERSION_MINOR, DK_VERSION_MICRO);

  ck_assert_str_eq (version, PROJECT_VERSION);
  ck_assert (DK_CHECK_VERSION (0, 1, 9));
  ck_assert (!DK_CHECK_VERSION (DK_VERSION_MAJOR, DK_VERSION_MINOR + 1, 0));
}

END_TEST

static void
write_step (DkVerb verb, const DkPoint *points, gpointer text)
{
  static const int counts[] = { 1, 1, 3, 0 };

  g_string_append_c (text, "MLCZ"[verb]);
  for (int i = 0; i < counts[verb]; i++)
    g_string_append_printf (text, " %g %g", points[i].x, points[i].y);
}

START_TEST (a_path_is_walked_as_lines_and_cubics)
{
  g_autoptr (DkPath) path = parse_path ("M 0 0 Q 3 6 6 0 Z L 1 2");
  g_autoptr (GString) text = g_string_new (NULL);

  dk_path_foreach (path, write_step, text);
  ck_assert_str_eq (text->str, "M 0 0C 2 4 4 4 6 0ZM 0 0L 1 2");
}

END_TEST

START_TEST (triangles_blend_colours_or_show_a_texture_without_a_seam)
{
  const DkCorner square[] = {
    { { 0, 0 }, BLACK, { 0, 0 }, 1 },   { { 20, 0 }, WHITE, { 1, 0 }, 1 },
    { { 20, 20 }, WHITE, { 1, 1 }, 1 }, { { 0, 0 }, BLACK, { 0, 0 }, 1 },
    { { 20, 20 }, WHITE, { 1, 1 }, 1 }, { { 0, 20 }, BLACK, { 0, 1 }, 1 },
  };
  g_autoptr (DkTexture) halves =
    dk_texture_new ((guint8[]) { 255, 0, 0, 255, 0, 0, 255, 255 }, DK_FORMAT_SRGB_8, 1, 2, 4, NULL);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  dk_scene_builder_add_triangles (builder, square, 2, _i == 1 ? halves : NULL);

  g_autoptr (Picture) picture = picture_from_builder (builder, 24, 24, NULL);

  assert_near (picture_area (picture), 400, 1e-4);
  assert_near (picture_at (picture, 14, 2)[0], _i == 1 ? 1 : pow ((14.5 / 20 + 0.055) / 1.055, 2.4),
               1e-3);
  assert_near (picture_at (picture, 14, 18)[0], _i == 1 ? 0 : picture_at (picture, 14, 2)[0], 1e-3);
}

END_TEST

START_TEST (a_triangle_with_no_distance_is_an_error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  GError *error = NULL;

  dk_scene_builder_add_triangles (builder, (DkCorner[3]) { 0 }, 1, NULL);
  ck_assert_ptr_null (dk_scene_builder_finish (builder, &error));
  assert_error (&error, DK_ERROR_INVALID, "number");
}

END_TEST

START_TEST (words_set_options_or_are_named_in_the_error)
{
  static const char *const wrong[] = { "depth",          "depth=x",   "style=9",
                                       "line-color=red", "seed=1e99", "other=1" };
  DkTearSettings settings = dk_tear_settings_default ();
  GError *error = NULL;

  ck_assert (dk_options_parse (dk_tear_get_options (), "depth=2.5  style=wave line-color=#ff0033",
                               &settings, NULL));
  ck_assert (settings.depth == 2.5 && settings.style == DK_TEAR_STYLE_WAVE
             && settings.line_color.blue == 0.2F);
  ck_assert (!dk_options_parse (dk_tear_get_options (), wrong[_i], &settings, &error));
  assert_error (&error, DK_ERROR_FORMAT, wrong[_i]);
}

END_TEST

START_TEST (samples_and_filters_can_be_inspected)
{
  DkRenderSettings settings = dk_render_settings_default ();
  double weights[4];
  double radius = 0;

  settings.sampling = DK_SAMPLING_GRID;
  settings.samples = 4;
  settings.filter = DK_FILTER_TENT;

  g_autoptr (GArray) samples = dk_render_settings_list_samples (&settings, 0, 0, NULL);

  ck_assert_int_eq (samples->len, 4);
  assert_near (g_array_index (samples, DkSample, 3).position.x, 0.75, 1e-6);
  ck_assert (dk_render_settings_plot_filter (&settings, &radius, weights, 4, NULL));
  assert_near (radius, 1, 1e-9);
  assert_near (weights[1] / weights[0], 3, 1e-9);
}

END_TEST

START_TEST (a_moved_control_point_follows_in_the_picture_and_the_rest_stay)
{
  const DkBox box = { 0, 0, 200, 200 };
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_CONVEX, 3, 3 }, NULL);
  DkSurfaceSettings settings = dk_surface_settings_default ();
  g_autoptr (DkModel) moved =
    dk_model_move_points (model, &settings, box, (gboolean[16]) { [5] = TRUE },
                          (DkPoint) { 30, -40 }, NULL);
  g_autoptr (GArray) before = dk_model_project_net (model, &settings, box, NULL);
  g_autoptr (GArray) after = dk_model_project_net (moved, &settings, box, NULL);

  for (int i = 0; i < 16; i++)
    {
      DkPoint from = g_array_index (before, DkControlPoint, i).point;
      DkPoint to = g_array_index (after, DkControlPoint, i).point;

      assert_near (hypot (to.x - from.x - 30 * (i == 5), to.y - from.y + 40 * (i == 5)), 0, 1e-9);
    }
  ck_assert_int_eq (g_array_index (after, DkControlPoint, 5).neighbors[1], 1);
}

END_TEST

START_TEST (a_region_is_scaled_and_moved)
{
  g_autoptr (DkRegion) region = dk_region_new_ellipse ((DkBox) { 10, 20, 50, 40 }, NULL);
  g_autoptr (DkRegion) moved =
    dk_region_new_transformed (region, (DkMatrix) { 2, 0, 0, 3, 5, -7 }, NULL);
  g_autoptr (GError) error = NULL;
  DkBox box = dk_region_get_bounds (moved);

  assert_near (box.left, 25, 0.1);
  assert_near (box.top, 53, 0.1);
  assert_near (box.right, 105, 0.1);
  assert_near (box.bottom, 113, 0.1);
  ck_assert_ptr_null (dk_region_new_transformed (region, (DkMatrix) { 1e300, 0, 0, NAN }, &error));
  ck_assert_ptr_nonnull (error);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_region_is_scaled_and_moved);
  tcase_add_test (tests, the_version_macros_are_the_projects);
  tcase_add_test (tests, a_path_is_walked_as_lines_and_cubics);
  tcase_add_loop_test (tests, triangles_blend_colours_or_show_a_texture_without_a_seam, 0, 2);
  tcase_add_test (tests, a_triangle_with_no_distance_is_an_error);
  tcase_add_loop_test (tests, words_set_options_or_are_named_in_the_error, 0, 6);
  tcase_add_test (tests, samples_and_filters_can_be_inspected);
  tcase_add_test (tests, a_moved_control_point_follows_in_the_picture_and_the_rest_stay);
}
