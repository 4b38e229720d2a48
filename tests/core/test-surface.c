/* Pictures of surfaces. */
#include <deckle/dk-surface.h>

#include "model/dk-camera.h"
#include "model/formats/dk-model-file.h"
#include "support/effects.h"
#include "support/meshes.h"

static const DkBox box = { 0, 0, 120, 120 };

static Picture *
render (const DkModel *model, DkSurfaceSettings settings, DkBox where)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene = dk_model_to_scene (model, &settings, where, NULL, &error);

  assert_no_error (error);
  return picture_from_scene (scene, 120, 120, NULL);
}

static Picture *
draw (DkModelKind kind, const char *words)
{
  g_autoptr (DkModel) model = build_model (kind);

  return render (model, surface_settings (words), box);
}

/* Patches, and over them polygons, a can and a box. */
static Picture *
paint (const void *data)
{
  DkSurfaceSettings settings = *(const DkSurfaceSettings *) data;
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 0, 90, 0, 255, 255, 9, 0, 255 }, DK_FORMAT_SRGB_8, 2, 1, 8, NULL);
  g_autoptr (DkModel) vase = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_VASE }, NULL);
  g_autoptr (DkModel) can =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_CAN, .has_closure = TRUE }, NULL);
  g_autoptr (DkModel) carton = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_BOX }, NULL);
  g_autoptr (DkModel) wedge = dk_model_parse ("",
                                              "v 0 0 0 1 0 0\nv 90 0 9\nv 20 30 0\nv 9 0 30\nv 30 "
                                              "9 "
                                              "-50\nf 1 2 3\nf 1 3 4\nf 2 1 5\nf 3 2 4\nv 30 -9 "
                                              "30\nv 35 40 -9\nv 35 -9 -30\nf 6 7 8",
                                              NULL);

  settings.shading.texture = texture;

  Picture *picture = render (vase, settings, box);
  g_autoptr (Picture) other = render (wedge, settings, box);
  g_autoptr (Picture) closed = render (can, settings, box);
  g_autoptr (Picture) square = render (carton, settings, box);

  for (int i = 0; i < 120 * 120; i++)
    picture->pixels[i] += other->pixels[i] + closed->pixels[i] + square->pixels[i];
  return picture;
}

START_TEST (every_option_changes_the_picture)
{
  const char *contexts[] = { "ink-width=1 ink-roughness=9 crease-angle=150", "show-wires=1",
                             "curving=pn crease-angle=85",
                             "shading=texture mapping=cylindrical ground-shadow=1", NULL };

  assert_every_option_matters (dk_surface_get_options (), sizeof (DkSurfaceSettings), contexts,
                               paint);
}

END_TEST

START_TEST (a_sphere_is_a_disc_without_pinholes_from_any_side)
{
  static const char *const views[] = { "elevation=90", "elevation=-90", "azimuth=45 elevation=0",
                                       "azimuth=200 elevation=33" };
  g_autofree char *words =
    g_strconcat (views[_i], " projection=orthographic visual-radius=60", NULL);
  g_autoptr (Picture) picture = draw (DK_MODEL_SPHERE, words);

  assert_near (sqrt (picture_area (picture) / G_PI), 50, 0.15);
  for (int y = 0; y < 120; y++)
    for (int x = 0; x < 120; x++)
      if (hypot (x - 59.5, y - 59.5) < 48 && picture_alpha (picture, x, y) != 1)
        ck_abort_msg ("a pinhole at %d, %d", x, y);
  assert_near (picture_at (picture, 60, 60)[0], picture_at (picture, 62, 62)[0], 0.08);
}

END_TEST

START_TEST (singular_views_and_an_eye_inside_give_finite_pictures)
{
  static const char *const views[] = { "field-angle=180", "field-angle=1", "visual-radius=1e-9",
                                       ("visual-radius=25 field-angle=100 ink-width=1 show-wires=1 "
                                        "show-net=1"),
                                       "zoom=1000" };
  g_autoptr (Picture) picture = draw (DK_MODEL_SPHERE, views[_i]);

  ck_assert (isfinite (picture_area (picture)));
  assert_near (picture_area (picture), _i >= 2 ? 120 * 120 : 7200, _i >= 2 ? 0.01 : 7200);
}

END_TEST

START_TEST (a_full_turn_returns_and_panning_changes_nothing)
{
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_SINE, 3, 3 }, NULL);
  g_autoptr (Picture) first = render (model, surface_settings ("azimuth=20"), box);
  g_autoptr (Picture) turned = render (model, surface_settings ("azimuth=380"), box);
  g_autoptr (Picture) panned =
    render (model, surface_settings ("azimuth=20"), (DkBox) { -60, 0, 60, 120 });

  ck_assert (picture_identical (first, turned));
  for (int y = 0; y < 120; y++)
    for (int x = 0; x < 60; x++)
      if (fabsf (picture_at (first, x + 60, y)[0] - picture_at (panned, x, y)[0]) > 0.02)
        ck_abort_msg ("pixel %d, %d", x, y);
}

END_TEST

START_TEST (the_front_is_warm_with_blue_wires_and_the_back_cold_with_red)
{
  g_autoptr (Picture) surface =
    draw (DK_MODEL_PLANE, _i == 0 ? "shading=height" : "shading=height elevation=-25");
  g_autoptr (Picture) wires = draw (DK_MODEL_PLANE, _i == 0 ? "show-surface=0 show-wires=1"
                                                            : "show-surface=0 show-wires=1 "
                                                              "elevation=-25");

  ck_assert_int_eq (picture_at (surface, 60, 60)[0] > picture_at (surface, 60, 60)[2], _i == 0);
  ck_assert_int_eq (picture_at (wires, 60, 60)[2] > picture_at (wires, 60, 60)[0], _i == 0);
}

END_TEST

START_TEST (heights_past_fifty_look_like_fifty)
{
  g_autoptr (DkModel) high =
    dk_model_new_patch (1, 1, (double[]) { 0, 80, 9, 9, 80, 9, 0, 80, 0, 9, 80, 0 }, NULL);
  g_autoptr (DkModel) low =
    dk_model_new_patch (1, 1, (double[]) { 0, 50, 9, 9, 50, 9, 0, 50, 0, 9, 50, 0 }, NULL);
  g_autoptr (Picture) first = render (high, surface_settings ("shading=height"), box);
  g_autoptr (Picture) second = render (low, surface_settings ("shading=height"), box);

  assert_near (picture_difference (first, second), 0, 1e-5);
}

END_TEST

START_TEST (sorting_matches_the_depth_buffer_until_faces_cross)
{
  g_autoptr (DkModel) crossed = dk_model_parse ("",
                                                "v -1 -1 -1\nv 1 -1 1\nv 0 1 0\nv -1 -1 1\nv 1 -1 "
                                                "-1\nv 0 1 .1\nf 1 2 3\nf 4 5 6",
                                                NULL);
  g_autoptr (Picture) buffered =
    _i == 0 ? draw (DK_MODEL_PLANE, "") : render (crossed, surface_settings ("azimuth=0"), box);
  g_autoptr (Picture) sorted =
    _i == 0 ? draw (DK_MODEL_PLANE, "hiding=sort")
            : render (crossed, surface_settings ("azimuth=0 hiding=sort"), box);

  ck_assert_int_eq (picture_difference (buffered, sorted) > 1e-5, _i);
}

END_TEST

START_TEST (ink_rings_a_sphere_and_hidden_wires_go)
{
  g_autoptr (Picture) ring = draw (DK_MODEL_SPHERE, "show-surface=0 ink-width=2 "
                                                    "projection=orthographic visual-radius=60");
  g_autoptr (Picture) seen = draw (DK_MODEL_SPHERE, "show-surface=0 show-wires=1");
  g_autoptr (Picture) all = draw (DK_MODEL_SPHERE, "show-surface=0 show-wires=1 hiding=off");

  assert_near (picture_area (ring) / (2 * G_PI * 50), 2, 0.05);
  assert_near (picture_area (seen) / picture_area (all), 0.55, 0.1);
}

END_TEST

START_TEST (a_dragged_point_stays_under_the_pointer)
{
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_SINE, 3, 3 }, NULL);
  DkSurfaceSettings settings = surface_settings ("field-angle=70");
  DkCamera camera = dk_camera_new (model, &settings.view, box);
  DkVector before = dk_camera_view (&camera, model->patches.items[0].points[2]);
  DkVector after =
    dk_camera_view (&camera, dk_camera_drag (&camera, model->patches.items[0].points[2],
                                             (DkPoint) { 13, -7 }));

  assert_near (dk_point_distance (dk_camera_project (&camera, after),
                                  dk_point_add (dk_camera_project (&camera, before),
                                                (DkPoint) { 13, -7 })),
               0, 1e-9);
  assert_near (after.z, before.z, 1e-12);
}

END_TEST

static DkMeshFigures
measure_sine (int degree, const char *words)
{
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_SINE, degree, degree }, NULL);
  DkSurfaceSettings settings = surface_settings (words);
  DkMeshFigures figures = { 0 };
  g_autoptr (GError) error = NULL;

  dk_model_measure_mesh (model, &settings, box, &figures, NULL, &error);
  assert_no_error (error);
  return figures;
}

START_TEST (a_mesh_is_counted_and_forward_differencing_drifts_with_its_steps)
{
  DkMeshFigures exact = measure_sine (7, "tessellator=de-casteljau divisions-u=5 divisions-v=8");
  DkMeshFigures few = measure_sine (7, "tessellator=forward divisions-u=10 divisions-v=10");
  DkMeshFigures many = measure_sine (7, "tessellator=forward divisions-u=300 divisions-v=300");

  ck_assert_int_eq (exact.n_triangles, 80);
  ck_assert (exact.divisions[0] == 5 && exact.divisions[1] == 8);
  assert_near (exact.error, 0, 1e-12);
  ck_assert_double_gt (many.error, 3 * few.error);
  ck_assert_double_lt (many.error, 0.01);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_mesh_is_counted_and_forward_differencing_drifts_with_its_steps);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_loop_test (tests, a_sphere_is_a_disc_without_pinholes_from_any_side, 0, 4);
  tcase_add_loop_test (tests, singular_views_and_an_eye_inside_give_finite_pictures, 0, 5);
  tcase_add_test (tests, a_full_turn_returns_and_panning_changes_nothing);
  tcase_add_loop_test (tests, the_front_is_warm_with_blue_wires_and_the_back_cold_with_red, 0, 2);
  tcase_add_test (tests, heights_past_fifty_look_like_fifty);
  tcase_add_loop_test (tests, sorting_matches_the_depth_buffer_until_faces_cross, 0, 2);
  tcase_add_test (tests, ink_rings_a_sphere_and_hidden_wires_go);
  tcase_add_test (tests, a_dragged_point_stays_under_the_pointer);
}
