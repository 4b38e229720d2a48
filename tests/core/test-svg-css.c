/* CSS as exporters write it, judged against plain SVG that must look the same. */
#include "geometry/dk-vector.h"
#include "support/files.h"

#define HTML "<foreignObject width='64' height='64'><div xmlns='http://www.w3.org/1999/xhtml'>"
#define END_HTML "</div></foreignObject>"
#define DOT "<circle cx='50' cy='50' r='3'/>"

static const char *const pairs[][2] = {
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>.a { fill: blue; rect { fill: red } }</style><g class='a'><rect x='10' y='10' "
    "width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>rect { fill: blue; .a > &amp; { fill: red } &amp;:hover { fill: lime } }</style><g "
    "class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>rect, circle { @media screen { fill: blue } fill: red; @media print { fill: lime } "
    "}</style><g class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>*, ::before, ::after { fill: red }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 2s ease-in .5s forwards }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: 1s 3 alternate both k }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='blue'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 1s 2 alternate forwards }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='blue'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 1s; animation-fill-mode: both; animation-direction: reverse }</style><g "
    "class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 1s }</style><g class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='teal'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { fill: "
    "teal !important; animation: k 1s forwards }</style><g class='a'><rect x='10' y='10' "
    "width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' fill='red'/>",
    "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } @keyframes in "
    "{ 100% { opacity: 1 } } rect { opacity: 0; animation-name: in, k; animation-fill-mode: "
    "forwards }</style><g class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' transform='translate(30 2) rotate(30) scale(1 2) "
    "skewX(9)'/>",
    "<style>rect { scale: 1 2; transform: skewX(9deg); rotate: 30deg; translate: 30px 2px "
    "}</style><g class='a'><rect x='10' y='10' width='20' height='10'/></g>" },
  { "<rect x='10' y='10' width='20' height='10' transform='translate(10 10)'/>",
    "<style>rect { translate: 50% 100%; transform-box: fill-box }</style><g class='a'><rect x='10' "
    "y='10' width='20' height='10'/></g>" },
  { "<linearGradient id='g' gradientUnits='userSpaceOnUse' x2='0' y2='20'><stop "
    "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient><rect x='0' y='0' "
    "width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: linear-gradient(red, "
         "blue)'></div>" END_HTML },
  { "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='30' x2='10'><stop "
    "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient><rect x='0' y='0' "
    "width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: linear-gradient(to left, red 25%, "
         "blue 30px)'></div>" END_HTML },
  { "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='12' y1='26' x2='28' y2='-6'><stop "
    "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient><rect x='0' y='0' "
    "width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background-image: linear-gradient(to top right, "
         "red, blue)'></div>" END_HTML },
  { "<linearGradient id='g' gradientUnits='userSpaceOnUse' x2='10' spreadMethod='repeat'><stop "
    "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient><rect x='0' y='0' "
    "width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: repeating-linear-gradient(.25turn, "
         "red, blue 10px)'></div>" END_HTML },
  { "<linearGradient id='g' gradientUnits='userSpaceOnUse' x2='40'><stop stop-color='red'/><stop "
    "offset='1' stop-color='red' stop-opacity='0'/></linearGradient><rect x='0' y='0' width='40' "
    "height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: linear-gradient(90deg, red, "
         "transparent)'></div>" END_HTML },
  { "<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='10' cy='10' r='30'><stop "
    "stop-color='red'/><stop offset='1' stop-color='blue'/></radialGradient><rect x='0' y='0' "
    "width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: radial-gradient(circle farthest-side "
         "at 25% center, red, blue)'></div>" END_HTML },
  { "<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='10' cy='10' r='10' "
    "gradientTransform='scale(2 1)'><stop stop-color='red'/><stop offset='1' "
    "stop-color='blue'/></radialGradient><rect x='0' y='0' width='40' height='20' fill='url(#g)'/>",
    HTML "<div style='width: 40px; height: 20px; background: radial-gradient(closest-side, red, "
         "blue)'></div>" END_HTML },
  { "<rect x='0' y='0' width='40' height='20' fill='blue'/><rect x='20' y='0' width='20' "
    "height='10' fill='red'/>",
    HTML "<div style='width: 40px; height: 20px; background: conic-gradient(red 90deg, transparent "
         "0), blue'></div>" END_HTML },
  { "<rect x='2' y='2' width='44' height='24' fill='none' stroke='red' stroke-width='4'/>",
    HTML "<div style='width: 40px; height: 20px; border: 4px solid red'></div>" END_HTML },
  { "<rect x='2' y='2' width='36' height='16' rx='6' fill='blue' stroke='red' stroke-width='4'/>",
    HTML "<div style='width: 40px; height: 20px; box-sizing: border-box; color: red; border: solid "
         "4px; border-radius: 8px; background: blue'></div>" END_HTML },
  { "<ellipse cx='20' cy='10' rx='20' ry='10'/>",
    HTML "<div style='width: 40px; height: 20px; border-radius: 50%; background: "
         "black'></div>" END_HTML },
  { "<path d='M0 0H40V20H10A10 5 0 0 1 0 15Z'/>",
    HTML "<div style='width: 40px; border-radius: 0 0 0 10px / 5px; overflow: hidden'><div "
         "style='height: 20px; background: black'/></div>" END_HTML },
  { "<path d='M0 0H20L10 10Z' fill='red'/>",
    HTML "<div style='width: 0; border-style: solid; border-width: 10px 10px 0; border-color: red "
         "transparent'></div>" END_HTML },
  { "<rect x='0' y='8' width='64' height='2' fill='#9a9a9a'/>", HTML "<hr/>" END_HTML },
  { "<rect x='5' y='7' width='40' height='20' />",
    HTML "<div style='width: 40px; height: 20px; position: absolute; left: 5px; top: 7px; "
         "background: black'></div>" END_HTML },
  { "<rect x='36' y='18' width='8' height='8' />",
    HTML "<div style='width: 40px; height: 20px; position: relative; margin: 6px'><span><b "
         "style='position: absolute; right: 2px; bottom: 0; padding: 4px; background: "
         "black'/></span></div>" END_HTML },
  { "<rect x='4' y='4' width='56' height='56' />",
    HTML "<div style='position: absolute; inset: 4px; padding: 3px; background: "
         "black'></div>" END_HTML },
  { "<rect x='3' y='-2' width='40' height='20' />",
    HTML "<div style='width: 40px; height: 20px; position: relative; left: 3px; bottom: 2px; "
         "background: black'></div>" END_HTML },
  { "<rect x='0' y='0' width='8' height='8' /><rect x='56' y='0' width='8' height='8' />",
    HTML "<div style='display: flex; justify-content: space-between'><div style='width: 8px; "
         "height: 8px; background: black'/><div style='width: 8px; height: 8px; background: "
         "black'/></div>" END_HTML },
  { "<rect x='0' y='0' width='8' height='8' /><rect x='11' y='0' width='8' height='8' />",
    HTML "<div style='display: flex; gap: 3px'><div style='width: 8px; height: 8px; background: "
         "black'/><div style='width: 8px; height: 8px; background: black'/></div>" END_HTML },
  { "<rect x='0' y='0' width='30' height='15' />",
    HTML "<div style='max-width: 30px; aspect-ratio: 2; background: black'></div>" END_HTML },
  { "<rect x='0' y='0' width='50' height='9' />",
    HTML "<div style='width: 40px; height: 20px; min-width: 50px; max-height: 9px; background: "
         "black'></div>" END_HTML },
  { "<rect x='10' y='-10' width='20' height='40' />",
    HTML "<div style='width: 40px; height: 20px; transform: rotate(90deg); background: "
         "black'></div>" END_HTML },
};

START_TEST (css_draws_what_plain_svg_does)
{
  g_autoptr (DkSvg) svg = svg_from_body (pairs[_i][1], NULL);

  ck_assert_pstr_eq (dk_svg_get_warnings (svg)[0], NULL);
  assert_same_svg (pairs[_i][0], pairs[_i][1], 0.02);
}

END_TEST

START_TEST (an_angular_gradient_goes_round_from_its_start)
{
  g_autoptr (Picture) picture = picture_from_svg (
    "<clipPath id='c'><circle cx='32.5' cy='32.5' r='30'/></clipPath><g clip-path='url(#c)'><g "
    "transform='matrix(0 .03 -.03 0 32.5 32.5)'><foreignObject x='-1020' y='-1020' width='2040' "
    "height='2040'>"
    "<div xmlns='http://www.w3.org/1999/xhtml' style='background: conic-gradient(from 90deg, "
    "rgba(255, 0, 0, 1) "
    "0deg, rgba(0, 0, 255, 1) 360deg); height: 100%; width: 100%'/></foreignObject></g></g>");

  assert_color (picture, 10, 32, (DkColor) { 0.75F, 0, 0.25F, 1 }, 0.005);
  assert_color (picture, 32, 10, (DkColor) { 0.5F, 0, 0.5F, 1 }, 0.005);
  assert_color (picture, 54, 32, (DkColor) { 0.25F, 0, 0.75F, 1 }, 0.005);
  ck_assert_double_eq (picture_alpha (picture, 2, 2), 0);
}

END_TEST

START_TEST (a_hint_moves_the_middle_and_dashes_leave_gaps)
{
  g_autoptr (Picture) hinted = picture_from_svg (
    HTML
    "<div style='height: 9px; background: linear-gradient(90deg, red, 16.5px, blue)'/>" END_HTML);
  g_autoptr (Picture) dashed =
    picture_from_svg (HTML "<div style='border-top: 2px dashed'/>" END_HTML);

  assert_color (hinted, 16, 4, (DkColor) { 0.5F, 0, 0.5F, 1 }, 0.005);
  assert_near (picture_area (dashed), 64 * 2 * 0.6, 8);
}

END_TEST

static const char *const unhandled[][2] = {
  { "<circle r='1' style='mix-blend-mode: plus-lighter'/>", "plus-lighter" },
  { "<circle r='1' style='offset-path: ray(9deg)'/>", "“offset-path”" },
  { "<circle r='1' style='not-yet-invented: 3'/>", "“not-yet-invented”" },
  { "<circle r='1' style='rotate: x 9deg'/>", "rotate: x" },
  { "<circle r='1' style='fill: red; fill: hue(3)'/>", "fill: hue(3)" },
  { "<rect width='40,25' height='1'/>", "width: 40,25" },
  { "<line x1='3furlongs'/>", "3furlongs" },
  { "<circle r='1' clip='rect(1,1,1,1)'/>", "“clip”" },
  { "<filter id='f'><feComposite operator='plus'/></filter><circle r='1' filter='url(#f)'/>",
    "operator: plus" },
  { "<text y='20' style='font-size-adjust: .5'>a</text>", "“font-size-adjust”" },
  { "<text y='20' style='text-decoration: underline wavy'>a</text>", "wavy" },
  { "<style>g:has(rect) { fill: red }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>",
    "“g:has(rect)”" },
  { "<style>rect::after { content: \"a\" }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>",
    "“rect::after”" },
  { "<style>svg|rect { fill: red }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>",
    "“svg|rect”" },
  { "<style>@container (width > 0) { rect { fill: red } }</style><g class='a'><rect x='10' y='10' "
    "width='20' height='10'/></g>",
    "@container" },
  { "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 1s infinite }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>",
    "Animation" },
  { "<style>@keyframes k { from { fill: blue } 50% { fill: lime } to { fill: red } } rect { "
    "animation: k 1s 1.5 forwards }</style><g class='a'><rect x='10' y='10' width='20' "
    "height='10'/></g>",
    "Animation" },
  { HTML "<div style='display: grid'></div>" END_HTML, "display: grid" },
  { HTML "<div style='box-shadow: 1px 1px'></div>" END_HTML, "“box-shadow”" },
  { HTML "<div style='border: 3px double'></div>" END_HTML, "double" },
  { HTML "<div style='width: 40px; height: 20px; background: url(a.png)'></div>" END_HTML,
    "url(a.png)" },
  { HTML "<div style='width: 40px; height: 20px; background: linear-gradient(in oklch, red, "
         "blue)'></div>" END_HTML,
    "oklch" },
  { HTML "a <b style='border: 1px solid'>b</b>" END_HTML, "“border”" },
  { HTML "<font size='5'>a</font>" END_HTML, "“size”" },
  { HTML "<table><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr></table>" END_HTML,
    "columns" },
};

START_TEST (what_has_no_handler_is_named)
{
  g_autofree char *body = g_strconcat (unhandled[_i][0], DOT, NULL);
  g_autoptr (DkSvg) svg = svg_from_body (body, NULL);
  const char *const *warnings = dk_svg_get_warnings (svg);

  ck_assert_msg (warnings[0] != NULL && strstr (warnings[0], unhandled[_i][1]) != NULL, "%s",
                 warnings[0]);
  ck_assert_pstr_eq (warnings[1], NULL);
}

END_TEST

static const char *const harmless[] = {
  "<circle r='1' style='font-variant-numeric: normal; text-indent: 0; -inkscape-stroke: hairline; "
  "solid-color: #000; enable-background: accumulate; text-decoration-color: #000; font-weight: "
  "Book; shape-padding: 3'/>",
  "<circle r='1' style='cursor: pointer; transition: all 1s; pointer-events: all; box-shadow: 1px "
  "1px'/>",
  "<circle r='1' style='fill: hue(3); fill: red'/>",
  "<circle r='1' style='display: none; offset-path: ray(9deg)'/>",
  "<circle r='1' data-name='a' aria-label='b' label='c' fill=''/>",
  "<text x='1 2' y='9 9'>ab</text>",
  "<style>a:hover, ::selection { offset-path: ray(9deg) } .absent:has(b) { fill: red } @media "
  "print { rect { zoom: 2 } } @keyframes unused { to { zoom: 2 } }</style><g class='a'><rect "
  "x='10' y='10' width='20' height='10'/></g>",
};

START_TEST (what_changes_nothing_is_passed_over)
{
  g_autofree char *body = g_strconcat (harmless[_i], DOT, NULL);
  g_autoptr (DkSvg) svg = svg_from_body (body, NULL);

  ck_assert_pstr_eq (dk_svg_get_warnings (svg)[0], NULL);
}

END_TEST

static const struct
{
  const char *attributes;
  DkPoint sizes[2]; /* at 96 and at 300 pixels to the inch */
} pages[] = {
  { "width='50.8mm' height='1in'", { { 192, 96 }, { 600, 300 } } },
  { "width='144pt' viewBox='0 0 4 1'", { { 192, 48 }, { 600, 150 } } },
  { "width='200' height='100px'", { { 200, 100 }, { 200, 100 } } },
  { "width='100%' style='max-width: 300px' viewBox='0 0 60 20'", { { 300, 100 }, { 300, 100 } } },
  { "style='width: 100vw; height: 100vh' viewBox='0 0 60 20'", { { 60, 20 }, { 60, 20 } } },
  { "width='9' style='width: 2in; aspect-ratio: 4 / 1'", { { 192, 48 }, { 600, 150 } } },
  { "class='page'", { { 80, 30 }, { 80, 30 } } },
};

START_TEST (a_page_has_its_size)
{
  g_autofree char *text =
    g_strdup_printf ("<svg %s><style>.page { width: 80px; height: 30px }</style></svg>",
                     pages[_i].attributes);
  g_autoptr (GFile) file = write_file ("page.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  assert_near (dk_point_distance (dk_svg_get_size (svg), pages[_i].sizes[0]), 0, 1e-9);
  assert_near (dk_point_distance (dk_svg_get_size_at (svg, 300), pages[_i].sizes[1]), 0, 1e-9);
}

END_TEST

START_TEST (many_uses_of_an_entity_and_a_last_zero_byte_are_read)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "<!DOCTYPE svg [<!ENTITY s 'fill: red%*s'>]><svg width='9' height='9'>",
                   900, "");
  for (int i = 0; i < 5000; i++)
    g_string_append (text, "<g style='&s;'/>");
  g_string_append (text, "<circle r='9' style='&s;'/></svg>");

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = write_file ("entities.svg", text->str, (gssize) text->len + 1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, &error);

  assert_no_error (error);
  ck_assert_uint_eq (dk_svg_get_colors (svg, &(int) { 0 })[0], 0xff0000);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, css_draws_what_plain_svg_does, 0, G_N_ELEMENTS (pairs));
  tcase_add_test (tests, an_angular_gradient_goes_round_from_its_start);
  tcase_add_test (tests, a_hint_moves_the_middle_and_dashes_leave_gaps);
  tcase_add_loop_test (tests, what_has_no_handler_is_named, 0, G_N_ELEMENTS (unhandled));
  tcase_add_loop_test (tests, what_changes_nothing_is_passed_over, 0, G_N_ELEMENTS (harmless));
  tcase_add_loop_test (tests, a_page_has_its_size, 0, G_N_ELEMENTS (pages));
  tcase_add_test (tests, many_uses_of_an_entity_and_a_last_zero_byte_are_read);
}
