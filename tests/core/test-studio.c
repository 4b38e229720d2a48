/* The studio's light, glass and labels, and the G-buffer that they are shaded from. */
#include "model/dk-welds.h"
#include "raster/dk-renderer-private.h"
#include "shading/dk-studio.h"
#include "support/meshes.h"

enum
{
  SIZE = 240,
};

/* One of the model's units is then two pixels. */
#define FACING "projection=orthographic azimuth=0 elevation=0 visual-radius=60 "

static DkModel *
build (const char *words)
{
  DkModelSettings settings = dk_model_settings_default ();

  set_options (dk_model_get_options (), &settings, words);
  return dk_model_new_builtin (&settings, NULL);
}

/* A red label, or else surroundings that are red above and blue below. */
static DkScene *
stage (const char *model_words, const char *words, bool has_surroundings)
{
  DkSurfaceSettings settings = surface_settings (words);
  g_autoptr (DkModel) model = build (model_words);
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 255, 0, 0, 255, 0, 0, 255, 255 }, DK_FORMAT_SRGB_8, 1,
                    1 + has_surroundings, 4, NULL);
  g_autoptr (GError) error = NULL;

  settings.shading.texture = texture;
  settings.shading.surroundings = has_surroundings ? texture : NULL;

  DkScene *scene = dk_model_to_scene (model, &settings, (DkBox) { 0, 0, SIZE, SIZE }, NULL, &error);

  assert_no_error (error);
  return scene;
}

static Picture *
draw (const char *model_words, const char *words)
{
  g_autoptr (DkScene) scene = stage (model_words, words, false);

  return picture_from_scene (scene, SIZE, SIZE, NULL);
}

static double
get_gray (const Picture *picture, int x, int y)
{
  DkRgba color = picture_at (picture, x, y);

  return (color[0] + color[1] + color[2]) / 3;
}

START_TEST (the_g_buffer_has_the_coverage_of_all_the_samples)
{
  static const char *const cases[][2] = {
    { "model=mug", "azimuth=70" },
    { "model=sine degree-u=9", "elevation=4" },
    { "model=can", "zoom=0.2 material=glossy" },
    { "model=can", "elevation=50 material=matte ground-shadow=1" },
    { "model=torus", "material=glass color=#4080ff" },
  };
  g_autoptr (DkScene) scene = stage (cases[_i][0], cases[_i][1], false);
  g_autoptr (Picture) buffered = picture_from_scene (scene, SIZE, SIZE, NULL);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, SIZE, SIZE }, NULL, NULL, NULL);
  int n_different = 0;

  renderer->always_sample = true;

  g_autoptr (Picture) sampled = picture_from_renderer (renderer, renderer->canvas);

  /* The alpha of glass, and of a shadow, is shaded too. */
  for (int i = 0; i < SIZE * SIZE; i++)
    {
      assert_near (buffered->pixels[i][DK_ALPHA], sampled->pixels[i][DK_ALPHA],
                   _i < 3 ? 1e-6 : 0.4);
      n_different += fabsf (buffered->pixels[i][0] - sampled->pixels[i][0]) > 0.02F;
    }
  ck_assert (!picture_identical (buffered, sampled));
  ck_assert_int_lt (n_different, SIZE * SIZE / 100);
}

END_TEST

START_TEST (every_copy_of_the_lamps_gives_the_same_bits)
{
  DkSurfaceSettings settings = surface_settings ("");
  g_autoptr (DkModel) model = build ("");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  DkCamera camera = dk_camera_new (model, &settings.view, (DkBox) { 0, 0, 9, 9 });
  g_autofree DkLitPoints *points = g_new0 (DkLitPoints, 2);
  DkStudio studio = { 0 };

  dk_studio_init (&studio, &(DkSubject) { NULL, model, &camera, &settings.shading },
                  (DkVector) { 1, 1, 1 }, NULL);
  for (int i = 0; i < 4 * 101; i++)
    {
      points->normals[i / 4][i % 4] = (float) g_rand_double_range (random, i % 4 == 3 ? 0 : -1, 1);
      points->positions[i / 4][i % 4] = (float) g_rand_double (random);
      points->colors[i / 4][i % 4] = i % 4 == 3 ? 1 : (float) g_rand_double (random);
      points->materials[i / 4] = (guint8) (i / 4 % 4);
      points->openness[i / 4] = 1;
    }
  points->count = 101;
  points->materials_used = 15;
  points[1] = points[0];
  dk_studio_light (&studio, &points[0]);
  studio.kernels = &dk_lamp_kernels_portable;
  dk_studio_light (&studio, &points[1]);
  ck_assert_mem_eq (points[0].colors, points[1].colors, sizeof points->colors);
}

END_TEST

static double
find_steepest (const Picture *picture, int y, double *least, double *most)
{
  double steepest = 0;

  *least = 1;
  *most = 0;
  for (int x = 30; x < 210; x++)
    {
      steepest = fmax (steepest, fabs (get_gray (picture, x + 1, y) - get_gray (picture, x, y)));
      *least = fmin (*least, get_gray (picture, x, y));
      *most = fmax (*most, get_gray (picture, x, y));
    }
  return steepest;
}

START_TEST (metal_has_contrast_and_polish_sharpens_it)
{
  g_autoptr (Picture) brushed = draw ("model=sphere", FACING "material=metal color=#e0e0e0");
  g_autoptr (Picture) polished = draw ("model=sphere", FACING "material=polished color=#e0e0e0");
  double least = 0;
  double most = 0;
  double soft = find_steepest (brushed, 110, &least, &most);

  ck_assert_double_gt (most / least, 4);
  ck_assert_double_gt (find_steepest (polished, 110, &least, &most), 3 * soft);
  ck_assert (most > 0.95 && most / least > 6);
}

END_TEST

START_TEST (varnish_mirrors_more_at_its_rim)
{
  g_autoptr (Picture) picture = draw ("model=sphere", FACING "material=glossy color=#000000");

  ck_assert_double_gt (get_gray (picture, 120, 21), 4 * get_gray (picture, 125, 125));
}

END_TEST

/* A highlight has a kink wherever two patches disagree on a normal. */
START_TEST (normals_agree_across_patches)
{
  g_autoptr (DkModel) model = build (_i == 0 ? "model=can closure=0" : "model=bottle closure=0");
  g_auto (DkTriangleMesh) mesh = cut_model (model, "zoom=3");
  g_auto (DkWelds) welds = { 0 };

  ck_assert (dk_welds_find (&welds, &mesh, NULL));
  for (int side = 0; side < welds.count; side++)
    {
      const DkSpaceVertex *own = dk_triangle_mesh_get_vertex (&mesh, side, 0);
      const DkSpaceVertex *other = dk_triangle_mesh_get_vertex (&mesh, welds.next[side], 1);

      /* The foot's dome comes to a point. */
      if (hypot (own->position.x, own->position.z) > 0.01)
        assert_near (dk_vector_distance (own->normal, other->normal), 0, 1e-3);
    }
}

END_TEST

START_TEST (a_layer_can_be_the_surroundings)
{
  g_autoptr (DkScene) scene = stage ("model=sphere",
                                     _i == 0 ? FACING "material=polished color=#ffffff"
                                             : FACING "material=metal color=#ffffff",
                                     true);
  g_autoptr (Picture) picture = picture_from_scene (scene, SIZE, SIZE, NULL);

  ck_assert (picture_at (picture, 135, 70)[0] > 2 * picture_at (picture, 135, 70)[2]);
  ck_assert (picture_at (picture, 135, 170)[2] > 2 * picture_at (picture, 135, 170)[0]);
}

END_TEST

/* The far wall of a mug faces the same way as the near one, and the lamp reaches both. */
START_TEST (a_hollow_is_darker)
{
  g_autoptr (Picture) picture =
    draw ("model=mug", "projection=orthographic azimuth=0 elevation=40 light-azimuth=0 "
                       "light-elevation=0 material=matte color=#c0c0c0");

  ck_assert_double_lt (get_gray (picture, 95, 100), 0.85 * get_gray (picture, 95, 165));
}

END_TEST

START_TEST (the_shadow_is_deepest_at_the_foot)
{
  g_autoptr (Picture) picture = draw (
    "model=box",
    "projection=orthographic azimuth=0 elevation=30 light-azimuth=0 ground-shadow=1 color=#ffffff");
  int foot = SIZE - 1;

  while (get_gray (picture, 120, foot - 1) < 0.001)
    foot--;
  ck_assert_double_gt (picture_alpha (picture, 120, foot), 0.5);
  ck_assert_double_lt (picture_alpha (picture, 120, MIN (foot + 14, SIZE - 1)),
                       0.5 * picture_alpha (picture, 120, foot));
}

END_TEST

static DkRgba
over_white (const Picture *picture, int x, int y)
{
  return dk_rgba_over (picture_at (picture, x, y), dk_rgba_splat (1));
}

START_TEST (glass_is_deeper_at_its_walls_and_keeps_its_highlights)
{
  g_autoptr (Picture) clear = draw ("model=sphere", FACING "material=glass color=#ffffff");
  g_autoptr (Picture) amber = draw ("model=sphere", FACING "material=glass color=#e0a040");
  DkRgba middle = over_white (amber, 120, 140);
  DkRgba wall = over_white (amber, 120, 209);
  double least = 0;
  double most = 0;

  ck_assert_double_lt (picture_alpha (clear, 120, 140), 0.3);
  ck_assert (wall[0] < 0.8F * middle[0] && wall[1] / wall[0] < 0.8F * middle[1] / middle[0]);
  find_steepest (amber, 95, &least, &most);
  ck_assert_double_gt (most, 0.95);
}

END_TEST

START_TEST (a_label_on_glass_is_opaque_and_has_its_own_finish)
{
  const char *words = FACING "material=glass shading=texture mapping=cylindrical label-size=30 "
                             "label-height=30 label-material=";
  g_autofree char *matte_words = g_strconcat (words, "matte", NULL);
  g_autofree char *glossy_words = g_strconcat (words, "glossy", NULL);
  g_autoptr (Picture) matte = draw ("model=bottle", matte_words);
  g_autoptr (Picture) glossy = draw ("model=bottle", glossy_words);

  assert_near (picture_alpha (matte, 112, 160), 1, 1e-5);
  ck_assert_double_gt (picture_at (glossy, 112, 160)[1], 3 * picture_at (matte, 112, 160)[1]);
  ck_assert (dk_rgba_equal (picture_at (matte, 112, 110), picture_at (glossy, 112, 110)));
}

END_TEST

static int
count_red (const Picture *picture)
{
  int count = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    count += picture->pixels[i][0] > picture->pixels[i][1] + 0.1F;
  return count;
}

START_TEST (a_label_stays_on_one_face_of_a_box)
{
  const char *label = "projection=orthographic elevation=0 color=#ffffff shading=texture "
                      "label-size=200 label-turn=40 ";
  const char *mapping = _i == 0 ? "mapping=planar" : "mapping=cylindrical";
  g_autofree char *front_words = g_strconcat (label, mapping, " azimuth=0", NULL);
  g_autofree char *side_words = g_strconcat (label, mapping, " azimuth=90", NULL);
  g_autofree char *wrapped_words = g_strconcat (side_words, " label-wraps=1", NULL);
  g_autoptr (Picture) front = draw ("model=box", front_words);
  g_autoptr (Picture) side = draw ("model=box", side_words);
  g_autoptr (Picture) wrapped = draw ("model=box", wrapped_words);

  ck_assert_int_gt (count_red (front), 10000);
  ck_assert_int_eq (count_red (side), 0);
  ck_assert_int_gt (count_red (wrapped), 1000);
}

END_TEST

START_TEST (products_have_proportions_and_closures)
{
  static const char *const pairs[][2] = {
    { "model=bottle", "model=bottle body-width=200" },
    { "model=bottle neck-length=100", "model=bottle neck-length=-70" },
    { "model=bottle neck-width=-40", "model=bottle neck-width=300" },
    { "model=bottle closure=0", "model=bottle" },
    { "model=can body-width=-40", "model=can" },
    { "model=mug body-width=-40", "model=mug" },
    { "model=box", "model=box body-width=30" },
  };
  g_autoptr (Picture) smaller = draw (pairs[_i][0], FACING);
  g_autoptr (Picture) larger = draw (pairs[_i][1], FACING);

  ck_assert_double_gt (picture_area (larger), picture_area (smaller) + 20);
}

END_TEST

START_TEST (an_edited_net_keeps_its_cap)
{
  g_autoptr (DkModel) model = build ("model=can");
  g_autofree char *text = dk_model_to_net (model, "");
  g_autoptr (DkModel) read = dk_model_parse_net (text, NULL);

  ck_assert (read->has_trim && !read->patches.items[0].is_trim);
  for (int i = 0; i < model->patches.length; i++)
    ck_assert (read->patches.items[i].is_trim == model->patches.items[i].is_trim);
}

END_TEST

START_TEST (a_revolved_path_can_lie_where_it_was_drawn)
{
  DkSurfaceSettings settings = surface_settings ("projection=orthographic azimuth=0 elevation=0");
  g_autoptr (DkPath) path = parse_path (_i == 0 ? "M 100 200 L 130 200 L 130 90 L 100 90"
                                                : "M 100 200 L 70 200 L 70 90 L 100 90");
  g_autoptr (DkModel) model = dk_model_new_revolved (path, 0, NULL);
  g_autoptr (DkScene) scene =
    dk_model_to_scene (model, &settings, dk_model_get_drawn_box (model, &settings.view), NULL,
                       NULL);
  g_autoptr (Picture) picture = picture_from_scene (scene, SIZE, SIZE, NULL);

  assert_near (picture_area (picture), 60 * 110, 10);
  ck_assert (picture_alpha (picture, 70, 90) > 0.9 && picture_alpha (picture, 129, 199) > 0.9);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_g_buffer_has_the_coverage_of_all_the_samples, 0, 5);
  tcase_add_test (tests, every_copy_of_the_lamps_gives_the_same_bits);
  tcase_add_test (tests, metal_has_contrast_and_polish_sharpens_it);
  tcase_add_test (tests, varnish_mirrors_more_at_its_rim);
  tcase_add_loop_test (tests, normals_agree_across_patches, 0, 2);
  tcase_add_loop_test (tests, a_layer_can_be_the_surroundings, 0, 2);
  tcase_add_test (tests, a_hollow_is_darker);
  tcase_add_test (tests, the_shadow_is_deepest_at_the_foot);
  tcase_add_test (tests, glass_is_deeper_at_its_walls_and_keeps_its_highlights);
  tcase_add_test (tests, a_label_on_glass_is_opaque_and_has_its_own_finish);
  tcase_add_loop_test (tests, a_label_stays_on_one_face_of_a_box, 0, 2);
  tcase_add_loop_test (tests, products_have_proportions_and_closures, 0, 7);
  tcase_add_test (tests, an_edited_net_keeps_its_cap);
  tcase_add_loop_test (tests, a_revolved_path_can_lie_where_it_was_drawn, 0, 2);
}
