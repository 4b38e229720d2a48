/* A bundle draws as its files did, reads nothing else, and tells nothing of where they lay. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "support/files.h"

#define SVG_START                                                                                  \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "            \
  "xmlns:xi='http://www.w3.org/2001/XInclude' xmlns:editor='urn:editor' width='16' height='16' "   \
  "editor:folder='/secret'>"

/* Two pixels, of which the first has this much @red and the second is blue. */
static void
write_picture (const char *name, guint8 red)
{
  guint8 pixels[] = { red, 0, 0, 0, 0, 255 };
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, FALSE, 8, 2, 1, 6, NULL, NULL);
  g_autofree char *data = NULL;
  gsize size = 0;

  ck_assert (
    gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, "tEXt::Author", "secret", NULL));
  g_object_unref (write_file (name, data, (gssize) size));
}

static void
write_linked_files (void)
{
  write_picture ("secret/p.png", 255);
  write_picture ("secret/other secret/p.png", 90);
  g_object_unref (write_file ("secret/part.svg",
                              SVG_START "<circle id='a' cx='8' cy='8' r='5' fill='red'/>"
                                        "<image href='p.png' width='9' height='5'/></svg>",
                              -1));
  g_object_unref (write_file ("secret/first.css", "/* secret */ @import url(second.css);", -1));
  g_object_unref (write_file ("secret/second.css", "rect { display: inline !important }", -1));
  g_object_unref (write_file ("secret/words.txt", "a < b", -1));
  g_object_unref (write_file ("secret/paint.mtl",
                              "# secret\nnewmtl m\nKd 1 1 1\nmap_Kd other secret/p.png\n"
                              "map_Ks /secret/shine.png\n",
                              -1));
}

static void
assert_tells_nothing (GVariant *bundle)
{
  const char *data = g_variant_get_data (bundle);

  for (gsize i = 0; i + strlen ("secret") <= g_variant_get_size (bundle); i++)
    if (strncmp (data + i, "secret", strlen ("secret")) == 0)
      ck_abort_msg ("%.40s", data + i);
}

static Picture *
draw (DkSvg *svg)
{
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, (DkPoint) { 32, 32 }, NULL, NULL);

  return picture_from_scene (scene, 32, 32, NULL);
}

static const char *const bodies[] = {
  ("<image width='8' height='8' href='secret/p.png'/>"
   "<image y='8' width='8' height='8' xlink:href='secret/other%20secret/p.png'/>"),
  "<image width='16' height='16' href='secret/part.svg'/>",
  "<use href='secret/part.svg#a'/>",
  "<xi:include href='secret/part.svg'/>",
  "<text y='8' font-size='8'><xi:include parse='text' href='secret/words.txt'/></text>",
  "<style>@import 'secret/first.css'; rect { display: none }</style><rect width='8' height='8'/>",
  ("<filter id='f'><feImage href='secret\\p.png'/></filter><rect width='8' height='8' "
   "filter='url(#f)'/>"),
  ("<!-- secret --><metadata>secret</metadata><editor:view name='secret'/><desc>secret</desc>"
   "<style>:nth-child(5) { fill: red }</style><rect width='8' height='8'/>"),
  "<image width='8' height='8' href='/secret/missing.png'/><rect width='3' height='8'/>",
};

START_TEST (a_drawing_s_bundle_draws_the_same_and_names_no_folder)
{
  g_autofree char *text = g_strconcat (SVG_START, bodies[_i], "</svg>", NULL);
  g_autoptr (GFile) file = write_file ("drawing.svg", text, -1);
  g_autoptr (GFile) elsewhere = g_file_new_for_uri ("kept:///drawing.svg");

  write_linked_files ();

  g_autoptr (DkSvg) original = dk_svg_load (file, NULL, NULL);
  g_autoptr (GVariant) bundle = dk_svg_to_bundle (original, NULL, NULL);
  g_autoptr (DkSvg) copy =
    dk_svg_open (&(DkFileSource) { elsewhere, .bundle = bundle }, NULL, 0, NULL, NULL);
  g_autoptr (Picture) expected = draw (original);
  g_autoptr (Picture) picture = draw (copy);

  ck_assert_double_gt (picture_area (expected), 5);
  ck_assert (picture_identical (picture, expected));
  assert_tells_nothing (bundle);
}

END_TEST

static Picture *
draw_model (const DkModel *model)
{
  DkSurfaceSettings settings = dk_surface_settings_default ();
  g_autoptr (DkScene) scene =
    dk_model_to_scene (model, &settings, (DkBox) { 0, 0, 32, 32 }, NULL, NULL);

  return picture_from_scene (scene, 32, 32, NULL);
}

START_TEST (a_model_s_bundle_draws_the_same_and_names_no_folder)
{
  g_autoptr (GFile) file =
    write_file ("model.obj",
                "# secret\r\nmtllib secret/paint.mtl\r\nusemtl m\r\nv 0 0 0\r\nv 1 0 0\r\n"
                "v 0 1 0\r\nvt 0 0\r\nvt 1 0\r\nvt 0 1\r\nf 1/1 2/2 3/3\r\n",
                -1);
  g_autoptr (GFile) elsewhere = g_file_new_for_uri ("kept:///model.obj");

  write_linked_files ();

  g_autoptr (DkModel) original = dk_model_load (file, NULL, NULL);
  g_autoptr (GVariant) bundle = dk_model_to_bundle (original, NULL, NULL);
  g_autoptr (DkModel) copy =
    dk_model_open (&(DkFileSource) { elsewhere, .bundle = bundle }, NULL, NULL);
  g_autoptr (Picture) expected = draw_model (original);
  g_autoptr (Picture) picture = draw_model (copy);

  ck_assert_uint_eq (g_variant_n_children (bundle), 3);
  ck_assert (picture_area (expected) > 5 && picture_identical (picture, expected));
  assert_tells_nothing (bundle);
}

END_TEST

/* A bundle may come from anyone, and its file may name a real folder. */
START_TEST (a_bundle_reads_no_file)
{
  g_autoptr (GFile) file = write_file ("drawing.svg", "", -1);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *text =
    g_strdup_printf (SVG_START "<image width='8' height='8' href='secret/p.png'/>"
                               "<image width='8' height='8' href='%s/secret/p.png'/></svg>",
                     uri);
  g_autoptr (GVariant) bundle = g_variant_ref_sink (
    g_variant_new_parsed ("[('drawing.svg', %@ay)]",
                          g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text, strlen (text), 1)));

  write_linked_files ();

  g_autoptr (DkSvg) svg =
    dk_svg_open (&(DkFileSource) { file, folder, bundle }, NULL, 0, NULL, NULL);
  g_autoptr (Picture) picture = draw (svg);

  ck_assert_double_eq (picture_area (picture), 0);
  ck_assert_ptr_nonnull (dk_svg_get_warnings (svg)[0]);
}

END_TEST

START_TEST (a_swapped_color_is_replaced_wherever_it_paints)
{
  const char *body = SVG_START "<linearGradient id='g'><stop stop-color='COLOR'/><stop offset='1' "
                               "stop-color='blue'/></linearGradient><rect width='8' height='8' "
                               "fill='url(#g)'/><g color='COLOR'><circle cx='9' cy='9' r='4' "
                               "fill='none' stroke='currentColor' opacity='.5'/></g></svg>";
  g_auto (GStrv) parts = g_strsplit (body, "COLOR", -1);
  g_autofree char *red = g_strjoinv ("red", parts);
  g_autofree char *green = g_strjoinv ("#00c040", parts);
  g_autoptr (GFile) red_file = write_file ("red.svg", red, -1);
  g_autoptr (GFile) green_file = write_file ("green.svg", green, -1);
  g_autoptr (DkSvg) swapped = dk_svg_open (&(DkFileSource) { red_file },
                                           &(DkColorSwap) { 0xff0000, 0x00c040 }, 1, NULL, NULL);
  g_autoptr (DkSvg) written = dk_svg_load (green_file, NULL, NULL);
  g_autoptr (Picture) picture = draw (swapped);
  g_autoptr (Picture) expected = draw (written);
  int count = 0;
  const guint32 *colors = dk_svg_get_colors (swapped, &count);

  ck_assert_double_le (picture_difference (picture, expected), 1e-6);
  ck_assert (count == 2 && colors[0] == 0xff0000 && colors[1] == 0x0000ff);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_drawing_s_bundle_draws_the_same_and_names_no_folder, 0,
                       G_N_ELEMENTS (bodies));
  tcase_add_test (tests, a_model_s_bundle_draws_the_same_and_names_no_folder);
  tcase_add_test (tests, a_bundle_reads_no_file);
  tcase_add_test (tests, a_swapped_color_is_replaced_wherever_it_paints);
}
