/* A file's links reach only into its own folder, and into one that the caller allows. */
#include "base/dk-file.h"
#include "image/dk-picture-metadata.h"
#include "model/dk-model.h"
#include "support/files.h"
#include "support/suite.h"

#define SVG_START                                                                                  \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xi='http://www.w3.org/2001/XInclude' "            \
  "width='8' height='8'>"
#define SQUARE "<rect id='a' width='8' height='8'/>"
#define PIXEL_PNG                                                                                  \
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg" \
  "=="

/* "work" holds the file that is opened.  The name of the other folder starts like it. */
static GFile *
write_private_files (void)
{
  gsize size = 0;
  g_autofree guchar *png = g_base64_decode (PIXEL_PNG, &size);
  g_autoptr (GFile) picture = write_file ("work-private/p.png", (const char *) png, (gssize) size);

  g_object_unref (write_file ("work/below/own.png", (const char *) png, (gssize) size));
  g_object_unref (write_file ("work-private/p.svg", SVG_START SQUARE "</svg>", -1));
  g_object_unref (write_file ("work-private/p.css", "rect { display: inline !important }", -1));
  g_object_unref (write_file ("work-private/p.txt", "H", -1));
  g_object_unref (write_file ("work-private/p.mtl", "newmtl m\nKd 1 0 0\n", -1));
  g_object_unref (write_file ("work/below/via.svg",
                              SVG_START "<image width='8' height='8' "
                                        "href='../../work-private/p.png'/></svg>",
                              -1));
  return g_file_get_parent (picture);
}

static double
measure_ink (DkSvg *svg)
{
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, (DkPoint) { 8, 8 }, NULL, NULL);
  DkRect canvas = { 0, 0, 8, 8 };
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, NULL, NULL, NULL);
  DkColor pixels[64];
  double ink = 0;

  ck_assert (dk_renderer_render (renderer, canvas, DK_FORMAT_LINEAR_FLOAT, pixels,
                                 8 * sizeof (DkColor), NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (pixels); i++)
    ink += pixels[i].alpha;
  return ink;
}

static GFile *
write_drawing (const char *body)
{
  g_autofree char *text = g_strconcat (SVG_START, body, "</svg>", NULL);

  return write_file ("work/drawing.svg", text, -1);
}

static void
assert_needs_folder (const char *body, GFile *folder)
{
  g_autoptr (GFile) file = write_drawing (body);
  g_autoptr (DkSvg) confined = dk_svg_load (file, NULL, NULL);
  g_autoptr (DkSvg) allowed = dk_svg_load_with_links (file, folder, NULL, NULL);
  const char *const *outside = dk_svg_get_outside_links (confined);

  ck_assert_msg (measure_ink (confined) == 0 && measure_ink (allowed) > 1, "%s", body);
  ck_assert_ptr_nonnull (strstr (dk_svg_get_warnings (confined)[0], "outside the file’s folder"));
  ck_assert (strstr (outside[0], "work-private") != NULL && outside[1] == NULL);
  ck_assert_ptr_null (dk_svg_get_outside_links (allowed)[0]);
}

static const char *const escapes[] = {
  "<image width='8' height='8' href='../work-private/p.png'/>",
  "<image width='8' height='8' href='..\\work-private\\p.png'/>",
  "<image width='8' height='8' href='%2e%2e%2fwork-private%2fp.png'/>",
  "<image width='8' height='8' href='below/../../work-private/p.png'/>",
  "<image width='8' height='8' href='below/via.svg'/>",
  "<use href='../work-private/p.svg#a'/>",
  "<xi:include href='../work-private/p.svg'/>",
  "<text y='8' font-size='8'><xi:include parse='text' href='../work-private/p.txt'/></text>",
  ("<style>@import '../work-private/p.css'; rect { display: none }</style>" SQUARE),
  ("<filter id='f'><feImage href='../work-private/p.png'/></filter>"
   "<rect width='8' height='8' filter='url(#f)'/>"),
};

START_TEST (a_relative_link_cannot_leave_the_folder)
{
  g_autoptr (GFile) folder = write_private_files ();

  assert_needs_folder (escapes[_i], folder);
}

END_TEST

START_TEST (an_absolute_link_cannot_leave_the_folder)
{
  g_autoptr (GFile) folder = write_private_files ();
  g_autofree char *place = _i == 0 ? g_file_get_path (folder) : g_file_get_uri (folder);
  g_autofree char *body = g_strdup_printf ("<image width='8' height='8' href='%s/p.png'/>", place);

  assert_needs_folder (body, folder);
}

END_TEST

START_TEST (a_symbolic_link_cannot_leave_the_folder)
{
  static const char *const links[][3] = {
    { "../work/alias.png", "../work-private/p.png", "alias.png" },
    { "../work/alias", "../work-private", "alias/p.png" },
  };
  g_autoptr (GFile) folder = write_private_files ();
  g_autoptr (GFile) alias = g_file_resolve_relative_path (folder, links[_i][0]);
  g_autofree char *body = g_strdup_printf ("<image width='8' height='8' href='%s'/>", links[_i][2]);

  if (g_file_make_symbolic_link (alias, links[_i][1], NULL, NULL))
    assert_needs_folder (body, folder);
  else
    skip_test (a_symbolic_link_cannot_leave_the_folder, "this system makes no symbolic links");
}

END_TEST

START_TEST (a_link_that_comes_back_into_the_folder_is_drawn)
{
  g_autoptr (GFile) folder = write_private_files ();
  g_autoptr (GFile) file = write_drawing ("<image width='8' height='8' "
                                          "href='../work/below/own.png'/>");
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  ck_assert (measure_ink (svg) > 1 && dk_svg_get_warnings (svg)[0] == NULL);
}

END_TEST

START_TEST (a_models_links_cannot_leave_the_folder)
{
  g_autoptr (GFile) folder = write_private_files ();
  g_autoptr (GFile) library =
    write_file ("work/own.mtl", "newmtl m\nmap_Kd ../work-private/p.png\n", -1);
  g_autofree char *text = g_strdup_printf ("mtllib %s\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 "
                                           "0\nf 1/1 2/1 3/1\n",
                                           _i == 0 ? "own.mtl" : "../work-private/p.mtl");
  g_autoptr (GFile) file = write_file ("work/model.obj", text, -1);
  g_autoptr (DkModel) confined = dk_model_load (file, NULL, NULL);
  g_autoptr (DkModel) allowed = dk_model_load_with_links (file, folder, NULL, NULL);
  const char *const *warnings = dk_model_get_warnings (confined);

  ck_assert (strstr (warnings[0], "work-private/p.") != NULL && warnings[1] == NULL);
  ck_assert_ptr_nonnull (strstr (dk_model_get_outside_links (confined)[0], "work-private"));
  ck_assert (!confined->has_finishes && confined->textures->len == 0);
  ck_assert (allowed->has_finishes && dk_model_get_warnings (allowed)[0] == NULL);
}

END_TEST

START_TEST (a_link_stays_on_the_host_of_its_file)
{
  static const char *const hosts[] = { "\\\\nas\\share\\a.png",  "//nas/share/a.png",
                                       "\\\\?\\UNC\\nas\\a.png", "\\?\?\\UNC\\nas\\a.png",
                                       "/%3f%3f/UNC/nas/a.png",  "file://nas/share/a.png" };
  g_autoptr (GFile) base = g_file_new_for_path ("//nas/share/drawing.svg");
  g_autoptr (GFile) expected = g_file_new_for_path ("//nas/share/a.png");
  g_autoptr (GFile) beside = dk_file_resolve_link (base, "a.png");

  for (gsize i = 0; i < G_N_ELEMENTS (hosts); i++)
    ck_assert_msg (dk_file_resolve_link (base, hosts[i]) == NULL, "%s", hosts[i]);
  ck_assert (beside != NULL && g_file_equal (beside, expected));
}

END_TEST

START_TEST (a_picture_s_size_is_known_from_its_header)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\0\1\0";
  static const char jpeg[] = "\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x11\x08\1\0\2\0";
  g_autoptr (GBytes) first = g_bytes_new_static (png, sizeof png);
  g_autoptr (GBytes) second = g_bytes_new_static (jpeg, sizeof jpeg);

  ck_assert_uint_eq (dk_picture_count_stated_pixels (first), 1 << 24);
  ck_assert_uint_eq (dk_picture_count_stated_pixels (second), 1 << 17);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_picture_s_size_is_known_from_its_header);
  tcase_add_test (tests, a_link_stays_on_the_host_of_its_file);
  tcase_add_loop_test (tests, a_relative_link_cannot_leave_the_folder, 0, G_N_ELEMENTS (escapes));
  tcase_add_loop_test (tests, an_absolute_link_cannot_leave_the_folder, 0, 2);
  tcase_add_loop_test (tests, a_symbolic_link_cannot_leave_the_folder, 0, 2);
  tcase_add_test (tests, a_link_that_comes_back_into_the_folder_is_drawn);
  tcase_add_loop_test (tests, a_models_links_cannot_leave_the_folder, 0, 2);
}
