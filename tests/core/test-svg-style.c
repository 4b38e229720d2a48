/* The cascade, selectors and colours. */
#include "support/files.h"

#define SHAPES                                                                                     \
  "<g id='outer' class='a b' data-kind='big box' lang='en-GB'><path/><rect id='r' class='c' "      \
  "width='64' height='64'/></g>"

static const struct
{
  const char *text;
  DkColor color; /* from 0 to 255, with alpha from 0 to 1 */
} colors[] = {
  { "#e06020", { 224, 96, 32, 1 } },
  { "#F008", { 255, 0, 0, 0.533F } },
  { "rebeccapurple", { 102, 51, 153, 1 } },
  { "green", { 0, 128, 0, 1 } },
  { "Gray", { 128, 128, 128, 1 } },
  { "rgb(100% 0% 50% / 25%)", { 255, 0, 127.5F, 0.25F } },
  { "rgba(300, -9, 7, .5)", { 255, 0, 7, 0.5F } },
  { "hsl(0.5turn 100% 25%)", { 0, 127.5F, 127.5F, 1 } },
  { "hwb(120 20% 20%)", { 51, 204, 51, 1 } },
  { "lab(54.29 80.8 69.89)", { 255, 0, 0, 1 } },
  { "lch(29.57 131.2 301.36)", { 0, 0, 255, 1 } },
  { "oklab(62.796% 0.22486 0.12585)", { 255, 0, 0, 1 } },
  { "oklch(100% 0 0deg)", { 255, 255, 255, 1 } },
  { "color(srgb-linear 0.2159 1 0)", { 128, 255, 0, 1 } },
  { "color(display-p3 0.9175 0.2003 0.1386)", { 255, 0, 0, 1 } },
  { "color-mix(in srgb, red 25%, blue)", { 63.75F, 0, 191.25F, 1 } },
  { "rgb(from red g r calc(r / 5))", { 0, 255, 51, 1 } },
  { "light-dark(#d0e8ff, #101820)", { 208, 232, 255, 1 } },
  { "currentColor", { 1, 2, 3, 1 } },
  { "url(#gone) blue", { 0, 0, 255, 1 } },
  { "rgb(0, 50%, 0)", { 0, 0, 0, 1 } },
  { "nonsense", { 0, 0, 0, 1 } },
};

START_TEST (a_colour_is_read)
{
  g_autofree char *body =
    g_strdup_printf ("<rect width='64' height='64' color='#010203' fill='%s'/>", colors[_i].text);
  g_autoptr (Picture) picture = picture_from_svg (body);
  DkColor color = colors[_i].color;

  assert_color (picture, 9, 9,
                (DkColor) { color.red / 255, color.green / 255, color.blue / 255, color.alpha },
                1.0 / 255);
}

END_TEST

static const struct
{
  const char *text;
  bool matches;
} selectors[] = {
  { "*", true },
  { "rect", true },
  { "#r.c", true },
  { ".a.b > .c", true },
  { "svg rect", true },
  { "svg > rect", false },
  { "path + rect", true },
  { "path ~ *", true },
  { "rect + rect", false },
  { "[data-kind~=box] rect", true },
  { "[data-kind^='bi'] rect", true },
  { "[data-kind=big] rect", false },
  { "[lang|=en] rect", true },
  { "rect:nth-child(2n)", true },
  { "rect:first-child", false },
  { "rect:last-child:first-of-type", true },
  { "rect:not(.d, path)", true },
  { "rect:not(.c)", false },
  { ":is(x, .a) rect", true },
  { "rect:hover", false },
  { "rect, > >", false },
  { "circle, rect", true },
};

START_TEST (a_selector_matches_what_it_should)
{
  g_autofree char *body =
    g_strdup_printf ("<style>%s { fill: red }</style>" SHAPES, selectors[_i].text);
  g_autoptr (Picture) picture = picture_from_svg (body);

  assert_color (picture, 9, 9, selectors[_i].matches ? RED : BLACK, 1e-4);
}

END_TEST

/* The sheet and the attributes of a rectangle that must come out red. */
static const char *const contests[][2] = {
  { "rect { fill: red }", "fill='blue'" },
  { "#r { fill: blue }", "style='fill: red'" },
  { "rect { fill: red !important }", "style='fill: blue'" },
  { "#r { fill: red } .c.c.c { fill: blue }", "" },
  { ".c { fill: blue } .c { FILL: red; fill: nonsense }", "" },
  { ":where(#r) { fill: blue } rect { fill: red }", "" },
  { "g { fill: red } rect { fill: inherit }", "fill='blue'" },
  { "g { fill: currentColor; color: blue }", "color='red'" },
  { ":root { --brand: red }", "style='fill: var(--brand)'" },
  { "", "fill='var(--gone, var(--too, red))'" },
  { "g { --a: var(--b); --b: red } rect { --b: blue; fill: var(--a) }", "" },
  { "g { fill: red } rect { --a: var(--a); fill: blue; fill: var(--a) }", "" },
  { "@media screen { rect { fill: red } } @media print, (prefers-color-scheme: dark) { rect { "
    "fill: blue } }",
    "" },
  { "/* } */ @unknown { rect { fill: blue } } rect { x: ; fill: /* a */ red", "" },
};

START_TEST (the_right_declaration_wins)
{
  g_autofree char *body = g_strdup_printf ("<g><rect id='r' class='c' width='64' height='64' "
                                           "%s/></g><style>%s</style>",
                                           contests[_i][1], contests[_i][0]);
  g_autoptr (Picture) picture = picture_from_svg (body);

  assert_color (picture, 9, 9, RED, 1e-4);
}

END_TEST

START_TEST (a_copy_inherits_from_its_use_and_a_definition_from_its_parents)
{
  assert_same_svg ("<rect width='32' height='9' fill='red'/><rect y='20' width='9' height='9' "
                   "fill='blue'/>",
                   "<defs fill='blue' font-size='9'><rect id='r' width='2em' height='9' "
                   "style='fill:var(--c)'/><pattern id='p' width='1' height='1'><rect width='9' "
                   "height='9'/></pattern></defs><use href='#r' style='--c:red'/><rect y='20' "
                   "width='9' height='9' fill='url(#p)'/>",
                   1e-5);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_colour_is_read, 0, G_N_ELEMENTS (colors));
  tcase_add_loop_test (tests, a_selector_matches_what_it_should, 0, G_N_ELEMENTS (selectors));
  tcase_add_loop_test (tests, the_right_declaration_wins, 0, G_N_ELEMENTS (contests));
  tcase_add_test (tests, a_copy_inherits_from_its_use_and_a_definition_from_its_parents);
}
