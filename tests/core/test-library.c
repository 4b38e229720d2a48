/* What a first client of the library needs: pictures in and out, defaults, and clear errors. */
#include "support/effects.h"
#include "support/files.h"
#include "support/variation.h"

START_TEST (a_picture_survives_a_png_and_padded_rows)
{
  const guint8 bytes[2][12] = { { 255, 0, 0, 255, 1, 2, 3, 128 }, { 9, 200, 90, 255, 0, 0, 0, 0 } };
  g_autoptr (GFile) file = write_file ("picture.png", "", 0);
  g_auto (DkImage) image = { 0 };
  g_auto (DkImage) loaded = { 0 };
  guint8 again[2][12] = { { 0 } };

  ck_assert (dk_image_init (&image, (DkRect) { -5, 7, 2, 2 }, NULL));
  dk_image_set_pixels (&image, DK_FORMAT_SRGB_8, bytes, sizeof bytes[0]);
  assert_near (image.pixels[7], 128 / 255.0, 1e-6);
  ck_assert (dk_image_save_png (&image, g_file_peek_path (file), NULL));
  ck_assert (dk_image_load (&loaded, g_file_peek_path (file), NULL));
  ck_assert (dk_rect_equal (loaded.area, (DkRect) { 0, 0, 2, 2 }));
  dk_image_get_pixels (&loaded, DK_FORMAT_SRGB_8, again, sizeof again[0]);
  ck_assert_mem_eq (again, bytes, sizeof bytes);
}

END_TEST

START_TEST (a_file_that_is_no_picture_is_an_error)
{
  g_autoptr (GFile) file = write_file ("picture.png", "text", -1);
  g_autoptr (GError) error = NULL;
  g_auto (DkImage) image = { 0 };

  ck_assert (!dk_image_load (&image, g_file_peek_path (file), &error));
  ck_assert_ptr_nonnull (error);
  ck_assert_ptr_null (image.pixels);
}

END_TEST

START_TEST (an_svg_in_memory_is_drawn_and_reads_no_file)
{
  g_autoptr (GFile) linked =
    write_file ("linked.svg", "<svg width='8' height='8'><rect width='8' height='8'/></svg>", -1);
  g_autofree char *text =
    g_strdup_printf ("<svg width='8' height='8'><rect width='2' height='3'/><image "
                     "href='file://%s' width='8' height='8'/></svg>",
                     g_file_peek_path (linked));
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (DkSvg) svg = dk_svg_new_from_bytes (bytes, NULL, NULL, NULL, NULL);
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, dk_svg_get_size (svg), NULL, NULL);
  g_autoptr (Picture) picture = picture_from_scene (scene, 8, 8, NULL);

  assert_near (picture_area (picture), 6, 1e-5);
  ck_assert_ptr_nonnull (dk_svg_get_warnings (svg)[0]);
}

END_TEST

static void
assert_defaults (const DkOptionTable *table, const void *settings)
{
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    if (option->kind <= DK_OPTION_CHOICE)
      ck_assert_msg (dk_option_get_number (option, settings) == option->initial, "%s",
                     option->name);
}

START_TEST (each_default_function_gives_its_table_s_defaults)
{
  assert_defaults (dk_shape_get_options (), (DkShapeSettings[]) { dk_shape_settings_default () });
  assert_defaults (dk_tear_get_options (), (DkTearSettings[]) { dk_tear_settings_default () });
  assert_defaults (dk_tear_get_side_options (), (DkTearSettings[]) { dk_tear_settings_default () });
  assert_defaults (dk_rip_get_options (), (DkRipSettings[]) { dk_rip_settings_default () });
  assert_defaults (dk_outline_get_options (),
                   (DkOutlineSettings[]) { dk_outline_settings_default () });
  assert_defaults (dk_warp_get_options (), (DkWarpSettings[]) { dk_warp_settings_default () });
  assert_defaults (dk_model_get_options (), (DkModelSettings[]) { dk_model_settings_default () });
  assert_defaults (dk_line_drawing_get_options (),
                   (DkLineDrawingSettings[]) { dk_line_drawing_settings_default () });
  assert_defaults (dk_lettering_get_options (),
                   (DkLetteringSettings[]) { dk_lettering_settings_default () });
  assert_defaults (dk_surface_get_options (),
                   (DkSurfaceSettings[]) { dk_surface_settings_default () });
  assert_defaults (dk_solid_get_options (), (DkSolidSettings[]) { dk_solid_settings_default () });
  assert_defaults (dk_extrude_get_options (),
                   (DkExtrudeSettings[]) { dk_extrude_settings_default () });
  assert_defaults (dk_render_get_options (),
                   (DkRenderSettings[]) { dk_render_settings_default () });
}

END_TEST

START_TEST (boxes_are_mapped_onto_each_other)
{
  DkBox from = { 10, 20, 30, 60 };
  DkBox to = { -5, 0, 55, 10 };
  DkBox mapped = dk_matrix_apply_to_box (dk_matrix_between_boxes (from, to), from);
  DkBox turned = dk_matrix_apply_to_box (dk_matrix_rotation (45), (DkBox) { -1, -1, 1, 1 });

  assert_near (mapped.left, to.left, 1e-12);
  assert_near (mapped.bottom, to.bottom, 1e-12);
  assert_near (turned.right, G_SQRT2, 1e-12);
}

END_TEST

START_TEST (an_error_names_what_is_wrong)
{
  DkTearSettings tear = dk_tear_settings_default ();
  DkEffectInputs empty = dk_effect_inputs_default ((DkRect) { 5, 5, 0, 9 });
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 90, 90 });
  GError *error = NULL;

  ck_assert_ptr_null (dk_tear_prepare (&tear, &empty, &error));
  assert_error (&error, DK_ERROR_INVALID, "no pixels");
  tear.viewport = &(DkTearViewport) { { 0, 0, 50, 50 }, .zoom = 0 };
  ck_assert_ptr_null (dk_tear_prepare (&tear, &inputs, &error));
  assert_error (&error, DK_ERROR_INVALID, "“zoom” must be between");
}

END_TEST

/* A white square from 30 to 70, with a sharp red shadow at an @angle, by each job that casts one.
 */
static Picture *
cast_shadow (int job, double angle)
{
  DkShadowStyle style = { .offset = 10, .angle = angle, .opacity = 100, .color = RED };
  DkRect bounds = { 30, 30, 40, 40 };
  DkRect canvas = { 0, 0, 100, 100 };
  g_autoptr (DkPath) path = parse_path ("M 30 30 L 70 30 L 70 70 L 30 70 Z");
  g_autoptr (DkRegion) region =
    dk_region_new_from_outlines ((const DkPath *[]) { path }, 1, DK_FILL_RULE_NONZERO, NULL);
  DkShapeSettings shape = dk_shape_settings_default ();
  DkTearSettings tear = dk_tear_settings_default ();
  DkOutlineSettings outline = dk_outline_settings_default ();

  set_options (dk_shape_get_options (), &shape, "shape=rectangle shadow=1");
  set_options (dk_tear_get_options (), &tear, "style=straight line-width=0 shadow=1");
  set_options (dk_outline_get_options (), &outline, "position=inside shadow=1");
  shape.shadow_style = tear.shadow_style = outline.shadow_style = style;
  if (job == 0)
    return picture_from_effect (tear_new (&tear, bounds, region), bounds, canvas);
  if (job == 1)
    return picture_from_effect (outline_new (&outline, bounds, region), bounds, canvas);
  return picture_from_effect (dk_shape_prepare (&shape,
                                                &(DkShapeInputs) { dk_box_from_rect (bounds) },
                                                dk_matrix_identity (),
                                                &(DkEffectInputs) { canvas, 1 }, NULL),
                              bounds, canvas);
}

START_TEST (every_shadow_falls_at_its_angle_in_its_colour)
{
  for (int angle = -180; angle < 180; angle += 90)
    {
      g_autoptr (Picture) picture = cast_shadow (_i, angle);
      DkPoint way = dk_matrix_apply (dk_matrix_rotation (angle), (DkPoint) { 25, 0 });
      int x = (int) lround (way.x);
      int y = (int) lround (way.y);

      assert_color (picture, 50 + x, 50 + y, RED, 1e-3);
      assert_near (picture_alpha (picture, 50 - x, 50 - y), 0, 1e-6);
      assert_near (picture_area (picture), 40 * 50, 1);
    }
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_picture_survives_a_png_and_padded_rows);
  tcase_add_test (tests, a_file_that_is_no_picture_is_an_error);
  tcase_add_test (tests, an_svg_in_memory_is_drawn_and_reads_no_file);
  tcase_add_test (tests, each_default_function_gives_its_table_s_defaults);
  tcase_add_test (tests, boxes_are_mapped_onto_each_other);
  tcase_add_test (tests, an_error_names_what_is_wrong);
  tcase_add_loop_test (tests, every_shadow_falls_at_its_angle_in_its_colour, 0, 3);
}
