/* OBJ, MTL and STL files as programs write them. */
#include "image/dk-image-private.h"
#include "support/files.h"
#include "support/meshes.h"

#define CORNERS "v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\n"
#define UPPER_FACES "f 1 3 5\nf 3 2 5\nf 2 4 5\nf 4 1 5\n"
#define LOWER_FACES "f 3 1 6\nf 2 3 6\nf 4 2 6\nf 1 4 6\n"
#define SQUARE                                                                                     \
  "mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
#define FROM_FRONT "projection=orthographic azimuth=0 elevation=0 shading=flat"

static DkModel *
load (const char *name, const char *content, gssize length, GError **error)
{
  g_autoptr (GFile) file = write_file (name, content, length);

  return dk_model_load (file, NULL, error);
}

static Picture *
draw (const DkModel *model, const char *words)
{
  DkSurfaceSettings settings = surface_settings (words);
  g_autoptr (DkScene) scene =
    dk_model_to_scene (model, &settings, (DkBox) { 0, 0, 100, 100 }, NULL, NULL);

  return picture_from_scene (scene, 100, 100, NULL);
}

/* Each normal makes a vertex of its own. */
static const struct
{
  const char *text;
  const char *words;
  int n_vertices;
} smoothings[] = {
  { CORNERS UPPER_FACES LOWER_FACES, "", 24 },
  { CORNERS UPPER_FACES LOWER_FACES, "crease-angle=120", 6 },
  { CORNERS "s off\n" UPPER_FACES LOWER_FACES, "crease-angle=120", 24 },
  { CORNERS "s 1\n" UPPER_FACES LOWER_FACES, "", 6 },
  { CORNERS "s 1\n" UPPER_FACES "s 2\n" LOWER_FACES, "", 10 },
};

START_TEST (smoothing_groups_are_obeyed_and_move_nothing)
{
  g_autoptr (DkModel) model = load ("a.obj", smoothings[_i].text, -1, NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (model, smoothings[_i].words);

  ck_assert_int_eq (mesh.vertices.length, smoothings[_i].n_vertices);
  ck_assert_int_eq (mesh.triangles.length, 8);
}

END_TEST

static void
append_float (GString *bytes, double value)
{
  guint32 word = 0;

  memcpy (&word, &(float) { (float) value }, sizeof word);
  g_string_append_len (bytes, (const char *) &(guint32) { GUINT32_TO_LE (word) }, sizeof word);
}

/* A binary file may start with "solid" too. */
START_TEST (stl_looks_like_the_same_obj)
{
  g_autoptr (DkModel) expected = load ("a.obj", CORNERS UPPER_FACES LOWER_FACES, -1, NULL);
  g_autoptr (GString) text = g_string_new ("solid a b\r\n");
  g_autoptr (GString) bytes = g_string_new (NULL);

  g_string_printf (bytes, "%-80s", "solid");
  g_string_append_len (bytes, "\x08\0\0\0", 4);
  for (int face = 0; face < 8; face++)
    {
      g_string_append (text, "facet normal 0 0 0\r\n outer loop\r\n");
      for (int i = 0; i < 3; i++)
        append_float (bytes, 0);
      for (int i = 0; i < 3; i++)
        {
          /* STL has z up. */
          DkVector at = expected->polygons.positions
                          .items[expected->polygons.faces.items[face].corners[i].position];
          DkVector turned = { at.x, -at.z, at.y };

          g_string_append_printf (text, "  vertex %d %d.0e+00 %d\r\n", (int) turned.x,
                                  (int) turned.y, (int) turned.z);
          append_float (bytes, turned.x);
          append_float (bytes, turned.y);
          append_float (bytes, turned.z);
        }
      g_string_append (text, " endloop\r\nendfacet\r\n");
      g_string_append_len (bytes, "\0\0", 2);
    }

  const GString *content = _i == 0 ? text : bytes;
  g_autoptr (GError) error = NULL;
  g_autoptr (DkModel) model = load ("a.stl", content->str, (gssize) content->len, NULL);
  g_autoptr (DkModel) cut_short = load ("a.stl", content->str, (gssize) content->len - 22, &error);
  g_auto (DkTriangleMesh) mesh = cut_model (model, "");
  g_autoptr (Picture) picture = draw (model, "");
  g_autoptr (Picture) wanted = draw (expected, "");

  assert_watertight (&mesh);
  ck_assert_double_lt (picture_difference (picture, wanted), 1e-3);
  ck_assert_ptr_null (cut_short);
  assert_error (&error, DK_ERROR_FORMAT, "a.stl");
}

END_TEST

static const char *const refusals[][3] = {
  { "a.gltf", "{ \"asset\": { \"version\": \"2.0\" } }", "format glTF" },
  { "a.obj", "ply\nformat ascii 1.0\nelement vertex 3\n", "format PLY" },
  { "a.fbx", "; FBX 7.4.0 project file\n", "OBJ or STL" },
  { "a.obj", CORNERS "vt 0,1 0,1\n" UPPER_FACES, "line 7" },
  { "a.obj", "v 0,5 0,1 0,1\n" CORNERS UPPER_FACES, "comma" },
  { "a.stl", "solid\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 x 0\n", "line 5" },
};

START_TEST (a_refusal_names_its_cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (load (refusals[_i][0], refusals[_i][1], -1, &error));
  assert_error (&error, DK_ERROR_FORMAT, refusals[_i][2]);
}

END_TEST

START_TEST (too_many_triangles_are_refused_before_they_are_read)
{
  g_autoptr (GString) text = g_string_new ("f");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < DK_MAX_TRIANGLES + 3; i++)
    g_string_append_len (text, " 1", 2);
  ck_assert_ptr_null (load ("a.obj", text->str, -1, &error));
  assert_error (&error, DK_ERROR_LIMIT, "triangles");
}

END_TEST

/* A square with the @material "m", whose picture is black on the left and white on the right. */
static DkModel *
load_square (const char *material)
{
  g_autofree char *library = g_strconcat ("newmtl m\n", material, NULL);
  g_autoptr (GFile) library_file = write_file ("a.mtl", library, -1);
  g_autoptr (GFile) picture_file = write_file ("two halves.png", "", -1);
  g_auto (DkImage) image = { 0 };

  ck_assert (dk_image_init (&image, (DkRect) { 0, 0, 64, 1 }, NULL));
  for (int x = 0; x < 64; x++)
    *dk_image_at (&image, x, 0) = x < 32 ? (DkRgba) { 0, 0, 0, 1 } : dk_rgba_splat (1);
  ck_assert (dk_image_save_png (&image, g_file_peek_path (picture_file), NULL));
  return load ("a.obj", SQUARE "usemtl m\nf 1/1 2/2 3/3 4/4\n", -1, NULL);
}

/* The middle row, as "k" for black, "w" for white, "r" for red and "-" for clear, each run once. */
static char *
describe_row (const Picture *picture)
{
  GString *runs = g_string_new ("-");

  for (int x = 0; x < picture->width; x++)
    {
      DkRgba pixel = picture_at (picture, x, picture->height / 2);
      DkRgba color = dk_rgba_unpremultiply (pixel);
      char letter = "kkrw"[2 * (color[0] > 0.1F) + (color[0] > 0.1F && color[1] > color[0] / 2)];

      if (pixel[DK_ALPHA] < 0.5F)
        letter = '-';
      if (letter != runs->str[runs->len - 1])
        g_string_append_c (runs, letter);
    }
  return g_string_free (runs, FALSE);
}

static const char *const materials[][3] = {
  { "map_Kd two halves.png", "-kw-" },
  { "map_Kd -s 3.9 4 1 -o .05 0 two halves.png", "-kwkwkwkw-" },
  { "map_Kd -o .55 0 0 -s .9 1 two halves.png", "-wk-" },
  { "map_Kd -clamp on -s 4 4 two halves.png", "-kw-" },
  { "Kd 1 0 0\nmap_d -s 1.8 1 -o .1 0 two halves.png", "-r-r-" },
  { "Kd 204 26 26", "-r-" },
  { "Kd 1 0 0\nmap_Bump -bm 2 two halves.png", "-r-", "“map_Bump”" },
  { "map_Kd -mm 0 2 two halves.png", "-kw-", "“-mm”" },
  { "Kd 1 0 0\nKd 0,8 0,1 0,1", NULL, "comma" },
};

START_TEST (a_material_is_drawn_or_warned_of)
{
  g_autoptr (DkModel) model = load_square (materials[_i][0]);
  g_autoptr (Picture) picture = draw (model, FROM_FRONT);
  g_autofree char *row = describe_row (picture);
  const char *warning = dk_model_get_warnings (model)[0];

  if (materials[_i][1] != NULL)
    ck_assert_str_eq (row, materials[_i][1]);
  ck_assert_msg (materials[_i][2] == NULL
                   ? warning == NULL
                   : warning != NULL && strstr (warning, materials[_i][2]) != NULL,
                 "%s", warning);
}

END_TEST

START_TEST (material_names_are_bytes_and_a_wide_file_is_named)
{
  g_autoptr (GFile) library =
    write_file ("a.mtl", "newmtl \xea\xee\xe6\xe0\nKd 1 0 0\nnewmtl \xf1\xed\xe5\xe3\nKd 1 1 1\n",
                -1);
  const char *text = SQUARE "usemtl \xea\xee\xe6\xe0\nf 1 3 4\nusemtl \xf1\xed\xe5\xe3\nf 1 2 3\n";
  g_autoptr (DkModel) model = load ("a.obj", text, -1, NULL);
  g_autoptr (Picture) picture = draw (model, FROM_FRONT);
  g_autofree char *row = describe_row (picture);
  g_autoptr (GFile) wide = write_file ("a.mtl", "\xff\xfen\0e\0w\0", 8);
  g_autoptr (DkModel) other = load ("a.obj", text, -1, NULL);

  ck_assert_str_eq (row, "-rw-");
  ck_assert_ptr_nonnull (strstr (dk_model_get_warnings (other)[0], "UTF-16"));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, smoothing_groups_are_obeyed_and_move_nothing, 0,
                       G_N_ELEMENTS (smoothings));
  tcase_add_loop_test (tests, stl_looks_like_the_same_obj, 0, 2);
  tcase_add_loop_test (tests, a_refusal_names_its_cause, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, too_many_triangles_are_refused_before_they_are_read);
  tcase_add_loop_test (tests, a_material_is_drawn_or_warned_of, 0, G_N_ELEMENTS (materials));
  tcase_add_test (tests, material_names_are_bytes_and_a_wide_file_is_named);
}
