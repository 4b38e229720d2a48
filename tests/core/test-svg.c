/* SVG documents.  These also pin the form in which cairo describes them. */
#include "svg/dk-svg-signs.h"
#include "sampling/dk-light.h"
#include "support/files.h"

/* Two pixels across: red, and blue. */
#define PNG                                                                                        \
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVR4nGP4z8DAwPAfAAcAAf9+"                   \
  "CLHQAAAAAElFTkSuQmCC"
#define MESH                                                                                       \
  "<meshgradient id='m' x='0' y='0' gradientUnits='userSpaceOnUse' "                               \
  "type='%s'><meshrow><meshpatch><stop path='l 32,0' stop-color='red'/><stop path='c 9,20 -9,40 "  \
  "0,64' style='stop-color:lime'/><stop path='l -32,0' stop-color='blue'/><stop path='l 0,-64' "   \
  "stop-color='#fff'/></meshpatch><meshpatch><stop path='L 64,0'/><stop path='l 0,64' "            \
  "stop-color='black'/><stop path='l -32,0' "                                                      \
  "stop-color='yellow'/></meshpatch></meshrow></meshgradient><rect width='64' height='64' "        \
  "fill='url(#m)'/>"

static void
assert_color (const Picture *picture, int x, int y, DkColor expected, double tolerance)
{
  DkRgba color = dk_light_encode_straight (dk_rgba_unpremultiply (picture_at (picture, x, y)));

  assert_near (color[0], expected.red, tolerance);
  assert_near (color[1], expected.green, tolerance);
  assert_near (color[2], expected.blue, tolerance);
  assert_near (color[3], expected.alpha, tolerance);
}

static void
write_links (void)
{
  gsize size = 0;
  g_autofree guchar *png = g_base64_decode (PNG, &size);

  g_object_unref (write_file ("zwei Töne.png", (const char *) png, (gssize) size));
  g_object_unref (write_file ("look.css", "rect { fill: blue }", -1));
  g_object_unref (write_file ("parts.svg",
                              "<svg xmlns='http://www.w3.org/2000/svg' width='64' "
                              "height='64'><rect id='a' width='64' height='64' fill='blue'/></svg>",
                              -1));
}

START_TEST (each_feature_gives_its_colour)
{
  static const struct
  {
    const char *body;
    DkColor color; /* at (40, 30) */
  } cases[] = {
    { "<style>.a{fill:red}</style><defs><rect id='r' class='a' width='9' height='64'/></defs><use "
      "href='#r' x='36'/>",
      { 1, 0, 0, 1 } },
    { "<g opacity='.5'><rect width='64' height='64'/><rect width='64' height='64' "
      "fill='blue'/></g>",
      { 0, 0, 1, 0.5F } },
    { "<clipPath id='c'><circle r='20'/></clipPath><rect width='64' height='64' "
      "clip-path='url(#c)'/>",
      { 0, 0, 0, 0 } },
    { "<mask id='m'><rect width='64' height='64' fill='#808080'/></mask><rect width='64' "
      "height='64' mask='url(#m)'/>",
      { 0, 0, 0, 0.5F } },
    { "<pattern id='p' width='8' height='8' patternUnits='userSpaceOnUse'><rect width='2' "
      "height='8' fill='red'/></pattern><rect width='64' height='64' fill='url(#p)'/>",
      { 1, 0, 0, 1 } },
    { "<pattern id='p' y='-200' width='300' height='300' patternUnits='userSpaceOnUse'><rect "
      "x='-1' y='-1' width='400' height='400' fill='red'/><circle r='1'/></pattern><circle r='99' "
      "fill='url(#p)'/>",
      { 1, 0, 0, 1 } },
    { "<marker id='k' overflow='visible'><circle r='4' fill='red'/></marker><path d='M0 0L40 30' "
      "marker-end='url(#k)'/>",
      { 1, 0, 0, 1 } },
    { "<rect width='64' height='64' fill='cyan'/><rect width='64' height='64' fill='yellow' "
      "style='mix-blend-mode:multiply'/>",
      { 0, 1, 0, 1 } },
    { "<filter id='f'><feFlood flood-color='lime'/></filter><rect width='64' height='64' "
      "filter='url(#f)'/>",
      { 0, 1, 0, 1 } },
    { "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient><rect "
      "width='81' height='64' fill='url(#g)'/>",
      { 0.5F, 0, 0, 1 } },
    { "<image width='44' height='64' preserveAspectRatio='none' href='data:image/png;base64," PNG
      "'/>",
      { 0, 0, 1, 1 } },
    { "<image width='44' height='64' preserveAspectRatio='none' xlink:href='zwei%20Töne.png'/>",
      { 0, 0, 1, 1 } },
    { "<image width='64' height='64' href='parts.svg'/>", { 0, 0, 1, 1 } },
    { "<use href='parts.svg#a'/>", { 0, 0, 1, 1 } },
    { "<style>@import url(look.css);</style><rect width='64' height='64'/>", { 0, 0, 1, 1 } },
    { "<g transform='translate(0.5 0.5) scale(2)'><colortri points='0 0 40 0 0 60' colors='1 0 0 1 "
      "0 1 0 1 0 0 1 1'/></g>",
      { 0.25F, 0.5F, 0.25F, 1 } },
    { "<textri texid='t' points='0 0 44 0 44 64' uvs='0 0 1 0 1 1'/><texture texid='t' "
      "filename='zwei Töne.png'/>",
      { 0, 0, 1, 1 } },
  };

  write_links ();

  g_autoptr (Picture) picture = picture_from_svg (cases[_i].body);

  assert_color (picture, 40, 30, cases[_i].color, 0.01);
}

END_TEST

START_TEST (coloured_triangles_meet_without_a_seam)
{
  g_autoptr (Picture) picture = picture_from_svg ("<colortri points='0 0 64 0 64 64' colors='1 0 0 "
                                                  "1 0 1 0 1 0 0 1 1'/><colortri points='0 0 0 64 "
                                                  "64 64' colors='1 0 0 1 1 1 0 1 0 0 1 1'/>");

  assert_near (picture_area (picture), 64 * 64, 1e-3);
}

END_TEST

START_TEST (a_mesh_gradient_has_its_corner_colours_and_no_seams)
{
  g_autofree char *body = g_strdup_printf (MESH, _i == 0 ? "bilinear" : "bicubic");
  g_autoptr (Picture) picture = picture_from_svg (body);

  assert_near (picture_area (picture), 64 * 64, 1e-3);
  assert_color (picture, 0, 0, RED, 0.05);
  assert_color (picture, 32, 0, (DkColor) { 0, 1, 0, 1 }, 0.05);
  assert_color (picture, 63, 0, BLACK, 0.05);
  assert_color (picture, 0, 63, WHITE, 0.05);
  assert_color (picture, 63, 63, (DkColor) { 1, 1, 0, 1 }, 0.05);
  assert_near (dk_light_encode (picture_at (picture, 16, 0))[1], _i == 0 ? 0.5 : 0.75, 0.03);
}

END_TEST

START_TEST (a_small_document_can_be_drawn_huge)
{
  g_autoptr (GFile) file = write_file ("icon.svg",
                                       "<svg xmlns='http://www.w3.org/2000/svg' width='1' "
                                       "height='1'><circle r='1'/></svg>",
                                       -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, (DkPoint) { 500000, 500000 }, NULL, NULL);

  ck_assert_ptr_nonnull (scene);
}

END_TEST

START_TEST (what_cannot_be_drawn_is_warned_of)
{
  g_autoptr (GFile) file = write_file ("a.svg",
                                       "<svg xmlns='http://www.w3.org/2000/svg' width='9' "
                                       "height='9'><image href='gone.png'/><image "
                                       "href='https://example.invalid/a.png'/><flowRoot/></svg>",
                                       -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);
  const char *const *warnings = dk_svg_get_warnings (svg);

  ck_assert_ptr_nonnull (strstr (warnings[0], "“gone.png” is missing"));
  ck_assert_ptr_nonnull (strstr (warnings[1], "only local files"));
  ck_assert_ptr_nonnull (strstr (warnings[2], "flowRoot"));
  ck_assert_ptr_null (warnings[3]);
}

END_TEST

START_TEST (a_fault_is_named)
{
  static const char *const cases[][2] = {
    { "<g>", "not a valid SVG" },
    { "<image href='drawing.svg' width='9' height='9'/>", "includes itself" },
    { "\n<colortri points='0 0 1 1' colors=''/>", "line 2: “points” should hold 6" },
    { "<textri texid='x' points='0 0 1 0 1 1' uvs='0 0 1 0 1 1'/>", "no texture “x”" },
    { "<meshgradient><meshrow><meshpatch><stop path='l 1,0'/></meshpatch></meshrow></meshgradient>",
      "too few stops" },
  };
  GError *error = NULL;

  ck_assert_ptr_null (svg_scene (cases[_i][0], &error));
  assert_error (&error, DK_ERROR_FORMAT, cases[_i][1]);
}

END_TEST

/* librsvg would leave these out in silence. */
START_TEST (a_path_out_of_range_is_refused)
{
  static const char *const cases[] = {
    "<path d='M0 0L1e12 9L0 9z'/>",
    "<path d='M0 0h1zM0 0h900000000000000v9z'/>",
    "<path d='M0 0h9000v9z' transform='scale(9000)'/>",
    "<rect width='.5E+20' height='9'/>",
  };
  GError *error = NULL;

  ck_assert_ptr_null (svg_scene (cases[_i], &error));
  assert_error (&error, DK_ERROR_LIMIT, "reaches beyond");
}

END_TEST

START_TEST (a_long_number_alone_is_no_cause_for_refusal)
{
  g_autoptr (DkScene) scene = svg_scene ("<path d='M500 -500h9v9z' transform='translate(-490 510)' "
                                         "data-made='20240101'/>",
                                         NULL);

  ck_assert_ptr_nonnull (scene);
}

END_TEST

START_TEST (names_colours_and_encoded_data_are_no_numbers)
{
  static const char text[] = "<a id='path123456' fill='#1e5000' d='M1.23456789 321 1e-9 0' "
                             "href='data:;base64,4L1e9+12345678'/>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  ck_assert_int_eq (dk_svg_count_most_digits (bytes), 3);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_feature_gives_its_colour, 0, 17);
  tcase_add_test (tests, coloured_triangles_meet_without_a_seam);
  tcase_add_loop_test (tests, a_mesh_gradient_has_its_corner_colours_and_no_seams, 0, 2);
  tcase_add_test (tests, a_small_document_can_be_drawn_huge);
  tcase_add_test (tests, what_cannot_be_drawn_is_warned_of);
  tcase_add_loop_test (tests, a_fault_is_named, 0, 5);
  tcase_add_loop_test (tests, a_path_out_of_range_is_refused, 0, 4);
  tcase_add_test (tests, a_long_number_alone_is_no_cause_for_refusal);
  tcase_add_test (tests, names_colours_and_encoded_data_are_no_numbers);
}
