/* Product shots: the models, labels, lights and shadows, and OBJ files as exporters write them. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "model/formats/dk-model-file.h"
#include "support/effects.h"
#include "support/meshes.h"

enum
{
  SIZE = 120,
};

/* One of the model's units is then a pixel. */
#define FACING "projection=orthographic azimuth=0 elevation=0 "
#define AT_SCALE FACING "visual-radius=60 "

/* Red and green above, and blue and yellow below. */
static DkTexture *
make_label (void)
{
  guint8 bytes[16][16][4];

  for (int i = 0; i < 16 * 16; i++)
    memcpy (bytes[i / 16][i % 16],
            (guint8[][4]) { { 255, 0, 0, 255 },
                            { 0, 255, 0, 255 },
                            { 0, 0, 255, 255 },
                            { 255, 255, 0, 255 } }[i / 128 * 2 + i % 16 / 8],
            4);
  return dk_texture_new (bytes, DK_FORMAT_SRGB_8, 16, 16, sizeof bytes[0], NULL);
}

/* Takes @model. */
static Picture *
draw (DkModel *model, const char *words)
{
  DkSurfaceSettings settings = surface_settings (words);
  g_autoptr (DkTexture) label = make_label ();
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_nonnull (model);
  settings.shading.texture = label;

  g_autoptr (DkScene) scene =
    dk_model_to_scene (model, &settings, (DkBox) { 0, 0, SIZE, SIZE }, NULL, &error);

  assert_no_error (error);
  dk_model_unref (model);
  return picture_from_scene (scene, SIZE, SIZE, NULL);
}

static DkModel *
build (DkModelKind kind)
{
  return dk_model_new_builtin (&(DkModelSettings) { kind }, NULL);
}

static DkModel *
revolve (const char *text, double distance)
{
  g_autoptr (DkPath) path = parse_path (text);

  return dk_model_new_revolved (path, distance, NULL);
}

/* A bit for each of red, green and blue that is strong. */
static int
get_hue (const Picture *picture, int x, int y)
{
  DkRgba color = picture_at (picture, x, y);
  float most = MAX (MAX (color[0], color[1]), color[2]);

  return (color[0] > most / 2) + 2 * (color[1] > most / 2) + 4 * (color[2] > most / 2);
}

START_TEST (a_product_is_closed_and_faces_outward)
{
  g_autoptr (DkModel) model = build ((DkModelKind) _i);
  g_auto (DkTriangleMesh) mesh = cut_model (model, "");
  g_autoptr (Picture) picture = draw (build ((DkModelKind) _i), "shading=height elevation=35");

  /* The ends of the mug's handle are open, within its wall. */
  if (_i != DK_MODEL_MUG)
    assert_watertight (&mesh);
  for (int i = 0; i < SIZE * SIZE; i++)
    ck_assert (picture->pixels[i][2] <= picture->pixels[i][0]);
  ck_assert_double_gt (picture_area (picture), 1500);
}

END_TEST

START_TEST (a_path_revolves_from_either_side_and_end)
{
  static const char *const cones[] = { "M 10 210 L 70 210 L 10 10", "M 10 10 L 70 210 L 10 210",
                                       "M 70 210 L 10 210 L 70 10", "M 10 210 L 70 210 L 10 10 Z" };
  g_autoptr (Picture) cone = draw (revolve (cones[_i], 0), AT_SCALE "shading=height");
  g_autoptr (Picture) tube = draw (revolve ("M 5 0 L 5 200", 40), AT_SCALE);

  assert_near (picture_area (cone), 60 * 100 / 2.0, 20);
  ck_assert (picture_alpha (cone, 36, 107) == 1 && picture_alpha (cone, 36, 20) == 0);
  ck_assert_float_gt (picture_at (cone, 60, 80)[0], picture_at (cone, 60, 80)[2]);
  assert_near (picture_area (tube), 40 * 100, 20);
  ck_assert_ptr_null (revolve ("M 5 0 L 5 200", 0));
}

END_TEST

START_TEST (a_label_is_placed_once_upright_and_to_size)
{
  g_autofree char *words = g_strdup_printf (AT_SCALE "shading=texture color=#ff00ff label-size=40 "
                                                     "label-height=60 mapping=%s",
                                            _i == 0 ? "cylindrical" : "planar");
  g_autofree char *from_behind = g_strconcat (words, " azimuth=180", NULL);
  g_autofree char *turned = g_strconcat (words, " azimuth=100 label-turn=100", NULL);
  g_autoptr (Picture) front = draw (revolve ("M 0 0 L 0 100", 25), words);
  g_autoptr (Picture) back = draw (revolve ("M 0 0 L 0 100", 25), from_behind);
  g_autoptr (Picture) side = draw (revolve ("M 0 0 L 0 100", 25), turned);
  int half = _i == 0 ? (int) (25 * sin (20.0 / 25)) : 20;

  for (const Picture *const *picture = (const Picture *[]) { front, side, NULL }; *picture != NULL;
       picture++)
    {
      ck_assert (get_hue (*picture, 61 - half, 31) == 1 && get_hue (*picture, 58 + half, 31) == 2);
      ck_assert (get_hue (*picture, 61 - half, 68) == 4 && get_hue (*picture, 58 + half, 68) == 3);
      ck_assert (get_hue (*picture, 55, 28) == 5 && get_hue (*picture, 55, 71) == 5
                 && get_hue (*picture, 62 + half, 40) == 5);
    }
  for (int y = 12; y < 108; y++)
    ck_assert_int_eq (get_hue (back, 55, y), 5);
}

END_TEST

START_TEST (a_label_keeps_off_a_mugs_handle_and_inside)
{
  g_autoptr (Picture) picture = draw (build (DK_MODEL_MUG), FACING "visual-radius=80 elevation=30 "
                                                                   "shading=texture color=#ff00ff "
                                                                   "mapping=cylindrical "
                                                                   "label-size=400");

  ck_assert_int_ne (get_hue (picture, 45, 70), 5);
  ck_assert_int_eq (get_hue (picture, 45, 25), 5);
  for (int i = 0; i < SIZE * SIZE; i++)
    if (i % SIZE > 82 && picture->pixels[i][DK_ALPHA] == 1)
      ck_assert_int_eq (get_hue (picture, i % SIZE, i / SIZE), 5);
}

END_TEST

START_TEST (the_lit_side_faces_the_lamp_and_the_shadow_falls_away)
{
  for (int side = -1; side <= 1; side += 2)
    {
      g_autofree char *words =
        g_strdup_printf (FACING "elevation=20 visual-radius=100 ground-shadow=1 light-azimuth=%d "
                                "material=%s",
                         70 * side,
                         (const char *[]) { "classic", "matte", "glossy", "metal", "toon" }[_i]);
      g_autoptr (Picture) picture = draw (build (DK_MODEL_SPHERE), words);
      DkRgba shadow = picture_at (picture, 60 - 28 * side, 86);

      ck_assert_float_gt (picture_at (picture, 60 + 16 * side, 52)[0],
                          picture_at (picture, 60 - 16 * side, 52)[0]);
      ck_assert (shadow[0] == 0 && shadow[DK_ALPHA] > 0.15F && shadow[DK_ALPHA] < 0.9F);
      ck_assert_double_gt (shadow[DK_ALPHA], 1.5 * picture_alpha (picture, 60 + 28 * side, 86));
      ck_assert_double_eq (picture_alpha (picture, 60, 10), 0);
    }
}

END_TEST

#define CORNERS "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"

START_TEST (small_defects_leave_the_shape)
{
  static const char *const cases[][2] = {
    { CORNERS "f 1/1 2/2 3/3 4/4\n", "texture coordinate 1" },
    { CORNERS "vn 0 0 1\nf 1//1 2//2 3//1 4//1\n", "normal 2" },
    { "f 1 2 3 4\n" CORNERS },
    { "v -1 \\\r\n -1 0\r\nv 1 -1 \\ \r\n0\rv 1 1 0 # C:\\\nv -1 1 0\nf 1 2\\\n3 4" },
    { CORNERS "v nan nan nan\nvn -1.#IND00 -1.#IND00 0\nvt nan\nf 1/1/1 2/1/1 3/1/1 4/1/1\n" },
    { CORNERS "f 1 2\nf\nl 1 3\nf 1/ 2// 3 4 4\nusemtl none\n\x1a" },
    { "mtllib gone.mtl\nusemtl a\n" CORNERS "f -4 -3 -2 -1\n", "gone.mtl" },
  };
  DkModel *model = dk_model_parse ("quad", cases[_i][0], NULL);
  g_autofree char *warning = model != NULL ? g_strdup (*dk_model_get_warnings (model)) : NULL;
  g_autoptr (Picture) picture = draw (model, "");
  g_autoptr (Picture) clean = draw (dk_model_parse ("quad", CORNERS "f 1 2 3 4\n", NULL), "");

  ck_assert_double_le (picture_difference (picture, clean), 1e-6);
  ck_assert (cases[_i][1] != NULL ? warning != NULL && strstr (warning, cases[_i][1]) != NULL
                                  : warning == NULL);
}

END_TEST

START_TEST (vertex_colors_blend)
{
  static const char *const files[] = { "v -1 -1 0 1 0 0\nv 1 -1 0 0 0 1\nv 0 1 0 0 1 0\nf 1 2 3",
                                       "v -1 -1 0 255 0 0\nv 1 -1 0 0 0 255\nv 0 1 0 0 255 0 "
                                       "255\nf 1 2 3" };
  g_autoptr (Picture) picture = draw (dk_model_parse ("", files[_i], NULL), FACING "shading=flat");

  ck_assert (get_hue (picture, 26, 98) == 1 && get_hue (picture, 93, 98) == 4
             && get_hue (picture, 60, 28) == 2);
  ck_assert_int_eq (get_hue (picture, 60, 99), 5);
}

END_TEST

START_TEST (materials_give_colors_and_pictures)
{
  static const char obj[] = "mtllib a b.mtl\n" CORNERS "v 0 -1 0\nv 0 1 0\n"
                            "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                            "usemtl Material #1\nf 1 5 6 4\n"
                            "usemtl skin\nf 5/1 2/2 3/3 6/4\n";
  static const char *const files[][2] = {
    { "a b.obj", obj },
    { "a b.mtl", "\xef\xbb\xbfnewmtl Material #1\r\n\tKd 0 0 1\r\n\td 0.5\r\nnewmtl skin\r\nKd 0 0 "
                 "0\r\nmap_Kd -s 1 1 1 -clamp on C:\\My maps\\the skin.png\r\n" },
    { "the skin.png", "" },
  };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GdkPixbuf) skin =
    gdk_pixbuf_new_from_data ((guint8[]) { 255, 0, 0, 0, 255, 0 }, GDK_COLORSPACE_RGB, FALSE, 8, 1,
                              2, 3, NULL, NULL);
  char *paths[G_N_ELEMENTS (files)];

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      paths[i] = g_build_filename (folder, files[i][0], NULL);
      ck_assert (i < 2 ? g_file_set_contents (paths[i], files[i][1], -1, NULL)
                       : gdk_pixbuf_save (skin, paths[i], "png", NULL, NULL));
    }

  g_autoptr (GFile) file = g_file_new_for_path (paths[0]);
  g_autoptr (Picture) picture = draw (dk_model_load (file, NULL, NULL), FACING);

  ck_assert (get_hue (picture, 40, 60) == 4 && get_hue (picture, 80, 30) == 1
             && get_hue (picture, 80, 90) == 2);
  assert_near (picture_alpha (picture, 40, 60), 0.5, 0.01);

  g_remove (paths[2]);

  g_autoptr (DkModel) bare = dk_model_load (file, NULL, NULL);

  ck_assert_ptr_nonnull (strstr (*dk_model_get_warnings (bare), "the skin.png"));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_remove (paths[i]);
      g_free (paths[i]);
    }
  g_rmdir (folder);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_product_is_closed_and_faces_outward, DK_MODEL_MUG,
                       DK_MODEL_BOX + 1);
  tcase_add_loop_test (tests, a_path_revolves_from_either_side_and_end, 0, 4);
  tcase_add_loop_test (tests, a_label_is_placed_once_upright_and_to_size, 0, 2);
  tcase_add_test (tests, a_label_keeps_off_a_mugs_handle_and_inside);
  tcase_add_loop_test (tests, the_lit_side_faces_the_lamp_and_the_shadow_falls_away, 0, 5);
  tcase_add_loop_test (tests, small_defects_leave_the_shape, 0, 7);
  tcase_add_loop_test (tests, vertex_colors_blend, 0, 2);
  tcase_add_test (tests, materials_give_colors_and_pictures);
}
