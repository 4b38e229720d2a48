/* SVG's shapes, paints and structure. */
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
    { "<image width='44' height='64' preserveAspectRatio='none' href='.\\zwei Töne.png'/>",
      { 0, 0, 1, 1 } },
    { "<image width='78' height='64' preserveAspectRatio='none' style='image-rendering:pixelated' "
      "href='zwei Töne.png'/>",
      { 0, 0, 1, 1 } },
    { "<image width='81' height='64' preserveAspectRatio='none' href='zwei Töne.png'/>",
      { 0.5F, 0, 0.5F, 1 } },
    { "<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='parts.svg'/>", { 0, 0, 1, 1 } },
    { "<linearGradient id='g' color-interpolation='linearRGB'><stop/><stop offset='1' "
      "stop-color='red'/></linearGradient><rect width='81' height='64' fill='url(#g)'/>",
      { 0.7354F, 0, 0, 1 } },
    { "<mask id='m' color-interpolation='linearRGB'><rect width='64' height='64' "
      "fill='#808080'/></mask><rect width='64' height='64' mask='url(#m)'/>",
      { 0, 0, 0, 0.216F } },
    { "<mask id='m' mask-type='alpha'><rect width='64' height='64' opacity='.25'/></mask><rect "
      "width='64' height='64' mask='url(#m)'/>",
      { 0, 0, 0, 0.25F } },
    { "<rect width='64' height='64' fill='cyan'/><g style='isolation:isolate'><rect width='64' "
      "height='64' fill='yellow' style='mix-blend-mode:multiply'/></g>",
      { 1, 1, 0, 1 } },
    { "<switch><rect width='64' height='64' requiredExtensions='x'/><rect width='64' height='64' "
      "systemLanguage='tlh'/><rect width='64' height='64' fill='red'/><rect width='64' "
      "height='64'/></switch>",
      { 1, 0, 0, 1 } },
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

START_TEST (two_ways_to_write_a_picture_agree)
{
  static const char *const cases[][2] = {
    { "<path d='M9 9 50 9 50 50 9 50z'/>", "<path d='m9,9h41v41H9Z'/>" },
    { "<path d='M9 9Q30 0 40 20Q50 40 9 50'/>", "<path d='m9 9q21-9 31 11t-31 30'/>" },
    { "<path d='M9 9C9 0 30 0 40 20C50 40 20 60 9 50'/>", "<path d='m9 9c0-9 21-9 31 11S20 60 9 "
                                                          "50'/>" },
    { "<ellipse cx='32' cy='32' rx='20' ry='9' transform='rotate(90 32 32)'/>", "<path d='M32 "
                                                                                "12a20 9 90 0 0 0 "
                                                                                "40 2 .9 90 "
                                                                                "100-40'/>" },
    { "<path d='M32 32H52A20 20 0 0 1 12 32A20 20 0 0 1 32 12z'/>", "<path d='M32 32H52A20 20 0 1 "
                                                                    "1 32 12z'/>" },
    { "<circle cx='32' cy='32' r='20'/>", "<rect x='12' y='12' width='40' height='40' rx='99'/>" },
    { "<rect x='16' y='24' width='32' height='8'/>", "<rect x='25%' y='.25in' width='calc(50% + "
                                                     "0px)' height='6pt'/>" },
    { "<path d='M9 9H50V50z'/>", "<path d='M9 9H50V50zL7'/>" },
    { "<rect x='20' y='10' width='20' height='20'/>", "<symbol id='s' viewBox='0 0 1 1'><rect "
                                                      "width='9' height='9'/></symbol><use "
                                                      "href='#s' x='10' y='10' width='40' "
                                                      "height='20' style='clip-path:path(\"M10 "
                                                      "0h20v20H10\") view-box'/>" },
    { "<rect x='10' y='10' width='30' height='20'/>", "<svg x='10' y='10' width='30' height='20' "
                                                      "viewBox='0 0 1 1' "
                                                      "preserveAspectRatio='xMinYMin slice'><rect "
                                                      "width='9' height='9'/></svg>" },
    { "<circle cx='32' cy='32' r='16'/>", "<rect width='64' height='64' "
                                          "clip-path='circle(25%)'/>" },
    { "<path d='M0 0H64L0 32'/>", "<rect width='64' height='64' clip-path='polygon(0 0, 100% 0, 0 "
                                  "50%)'/>" },
    { "<rect x='8' y='4' width='48' height='56'/>", "<rect width='64' height='64' "
                                                    "clip-path='inset(4px 8px)'/>" },
    { "<path d='M9 9H50V50H9z'/>", "<clipPath id='c'><path d='M9 9H50V50'/><path d='M9 "
                                   "9V50H50'/></clipPath><rect width='64' height='64' "
                                   "clip-path='url(#c)'/>" },
    { "<rect x='20' y='10' width='20' height='40'/>", "<rect x='10' y='20' width='40' height='20' "
                                                      "style='transform:rotate(.25turn);transform-"
                                                      "origin:center;transform-box:fill-box'/>" },
    { "<path d='M8 8H56' stroke='red' stroke-width='3'/>", "<path d='M1 1H7' stroke='red' "
                                                           "stroke-width='3' transform='scale(8)' "
                                                           "vector-effect='non-scaling-stroke'/>" },
    { "<path d='M8 8H56' stroke='red' stroke-dasharray='12'/>", "<path d='M8 8H56' stroke='red' "
                                                                "stroke-dasharray='1' "
                                                                "pathLength='4'/>" },
    { "<path d='M6 6H54V54H6z' fill='red'/><path d='M9 9H51V51H9z'/>", "<path d='M9 9H51V51H9z' "
                                                                       "stroke='red' "
                                                                       "stroke-width='6' "
                                                                       "paint-order='stroke'/>" },
    { "<path d='M30 9V30' stroke='red' stroke-width='2'/><path d='M26 30h8L30 38' fill='red'/>",
      "<marker id='m' orient='auto' refY='2' markerWidth='4' markerHeight='4'><path d='M0 0V4L4 2' "
      "fill='context-stroke'/></marker><path d='M30 9V30' stroke='red' stroke-width='2' "
      "marker-end='url(#m)'/>" },
    { "<path d='M9 30A20 20 0 0 1 49 30H60' fill='none'/><circle cx='49' cy='30' r='3'/>",
      "<marker id='m' overflow='visible'><circle r='3'/></marker><path d='M9 30A20 20 0 0 1 49 "
      "30H60' fill='none' marker-mid='url(#m)'/>" },
    { "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient><path "
      "d='M9 9h9v9H9zM40 9h9v9h-9z' fill='url(#g)'/>",
      "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient><defs><g "
      "id='a' fill='context-fill'><path d='M9 9h9v9H9z'/><path d='M0 0h9v9H0z' "
      "transform='translate(40 9)'/></g></defs><use href='#a' fill='url(#g)'/>" },
    { "<rect width='64' height='64'/>", "<pattern id='p' width='3.3' height='2.7' "
                                        "patternUnits='userSpaceOnUse' "
                                        "patternTransform='rotate(20)'><rect width='9' "
                                        "height='9'/></pattern><rect width='64' height='64' "
                                        "fill='url(#p)'/>" },
    { "<path d='M0 0H64V64H0z'/>", "<path d='M-9 -9L81000000 -9L-9 81000000z'/>" },
    { "<path d='M0 0H64V64H0z'/>", "<path d='M0 0h9000v9000H0z' transform='scale(9e20)'/>" },
  };

  assert_same_svg (cases[_i][0], cases[_i][1], 1e-3);
}

END_TEST

START_TEST (a_polygon_loses_nothing_on_its_way_through_svg)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (GString) body = g_string_new ("<title>A filter</title><polygon "
                                           "transform='scale(0.01)' points='");
  DkSceneBuilder *builder = dk_scene_builder_new ();
  DkPoint points[9];

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    {
      int x = g_rand_int_range (random, 0, 6400);
      int y = g_rand_int_range (random, 0, 6400);

      points[i] = (DkPoint) { x / 100.0, y / 100.0 };
      g_string_append_printf (body, "%d,%d ", x, y);
    }
  g_string_append (body, "'/>");
  fill_polygon (builder, points, G_N_ELEMENTS (points), DK_FILL_RULE_NONZERO, BLACK);

  g_autoptr (DkScene) scene = finish_scene (builder);
  g_autoptr (Picture) expected = picture_from_scene (scene, 64, 64, NULL);
  g_autoptr (Picture) picture = picture_from_svg (body->str);

  ck_assert_double_le (picture_difference (picture, expected), 1e-6);
}

END_TEST

/* The top side runs right and comes back, so red and then blue lie over the same place. */
START_TEST (a_folded_patch_shows_what_is_further_along_its_top)
{
  g_autoptr (Picture) picture = picture_from_svg ("<meshgradient id='m' "
                                                  "gradientUnits='userSpaceOnUse'><meshrow><"
                                                  "meshpatch><stop path='c 80,0 80,20 0,20' "
                                                  "stop-color='red'/><stop path='l 0,44' "
                                                  "stop-color='blue'/><stop path='c 80,0 80,-20 "
                                                  "0,-20' stop-color='blue'/><stop path='l 0,-44' "
                                                  "stop-color='red'/></meshpatch></meshrow></"
                                                  "meshgradient><rect width='64' height='64' "
                                                  "fill='url(#m)'/>");

  assert_color (picture, 2, 30, BLUE, 0.05);
  assert_color (picture, 2, 10, RED, 0.05);
}

END_TEST

START_TEST (the_page_takes_its_size_from_what_is_given)
{
  static const struct
  {
    const char *text;
    DkPoint size;
  } cases[] = {
    { "<svg width='1in' height='2.54cm'/>", { 96, 96 } },
    { "<svg width='100%' viewBox='5 5 30 20'/>", { 30, 20 } },
    { "<svg width='60' viewBox='0 0 30 20'/>", { 60, 40 } },
    { "<svg style='height:60px' viewBox='0 0 30 20'/>", { 90, 60 } },
    { "<svg><rect x='5' width='30' height='200'/></svg>", { 35, 200 } },
    { "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE svg [<!ENTITY w '7'>]><svg id='\xe4' "
      "width='&w;' height='9'/>",
      { 7, 9 } },
  };

  g_autoptr (GFile) file = write_file ("sized.svg", cases[_i].text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  ck_assert_ptr_nonnull (svg);
  assert_near (dk_svg_get_size (svg).x, cases[_i].size.x, 1e-9);
  assert_near (dk_svg_get_size (svg).y, cases[_i].size.y, 1e-9);
}

END_TEST

START_TEST (each_top_group_is_a_layer_and_so_is_what_lies_between)
{
  g_autoptr (DkSvg) svg = svg_from_body ("<rect width='1' height='1'/><rect x='9' width='1' "
                                         "height='1'/><g "
                                         "xmlns:i='http://www.inkscape.org/namespaces/inkscape' "
                                         "i:label='Sky' id='a'><rect width='3' "
                                         "height='1'/></g><g/><g id='b' "
                                         "style='display:none;mix-blend-mode:screen'><rect "
                                         "width='4' height='1'/></g>",
                                         NULL);
  const char *const names[] = { NULL, "Sky", "b" };

  for (int i = 0; i < 3; i++)
    {
      const DkSvgLayer *layer = dk_svg_get_layer (svg, i);
      g_autoptr (DkScene) scene =
        dk_svg_layer_to_scene (svg, i, (DkPoint) { 128, 128 }, NULL, NULL);
      g_autoptr (Picture) picture = picture_from_scene (scene, 64, 64, NULL);

      ck_assert_pstr_eq (layer->name, names[i]);
      ck_assert_int_eq (layer->visible, i < 2);
      ck_assert_int_eq (layer->blend, i < 2 ? DK_BLEND_NORMAL : DK_BLEND_SCREEN);
      assert_near (picture_area (picture), 4 * (i + 2), 1e-4);
    }
  ck_assert_ptr_null (dk_svg_get_layer (svg, 3));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_feature_gives_its_colour, 0, 26);
  tcase_add_test (tests, coloured_triangles_meet_without_a_seam);
  tcase_add_loop_test (tests, a_mesh_gradient_has_its_corner_colours_and_no_seams, 0, 2);
  tcase_add_test (tests, a_small_document_can_be_drawn_huge);
  tcase_add_loop_test (tests, two_ways_to_write_a_picture_agree, 0, 24);
  tcase_add_loop_test (tests, a_polygon_loses_nothing_on_its_way_through_svg, 0, 10);
  tcase_add_test (tests, a_folded_patch_shows_what_is_further_along_its_top);
  tcase_add_loop_test (tests, the_page_takes_its_size_from_what_is_given, 0, 6);
  tcase_add_test (tests, each_top_group_is_a_layer_and_so_is_what_lies_between);
}
