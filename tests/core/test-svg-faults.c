/* What is left out of a document, and what is refused. */
#include "support/files.h"

#define DOT "<rect width='9' height='9'/>"

/* Each draws the dot, and has one warning with these words. */
static const char *const omissions[][2] = {
  { "<image href='gone.png'/><image href='gone.png'/>", "“gone.png” is missing" },
  { "<image href='https://example.invalid/a.png'/>", "only local files" },
  { "<image href='\\\\server\\a.png'/>", "only local files" },
  { "<image href='/dev/zero'/>", "is missing" },
  { "<image href='data:image/png;base64,AAAA'/>", "“data:image/png” is left out" },
  { "<image href='data:,%3Csvg'/>", "not a valid SVG" },
  { "<image href='drawing.svg' width='9'/>", "refers to itself" },
  { "<style>@import 'https://example.invalid/a.css';</style>", "only local files" },
  { "<style>@font-face { font-family: Far; src: url(https://example.invalid/f) }</style><text "
    "font-family='Far'>a</text>",
    "font “Far”" },
  { "<script/><script/>", "“script”" },
  { "<g><set attributeName='x'/></g>", "Animation" },
  { "<use href='#gone'/>", "“#gone”" },
  { "<hatch id='h'/><circle r='9' fill='url(#h)'/>", "“#h”" },
  { "\n<path d='M0 0L9 x'/>", "“path” on line 2" },
  { "<path d='M0 0H1e200V9'/>", "beyond 1e100" },
  { "<circle r='1' filter='glow(2)'/>", "“glow(2)”" },
  { "<text style='text-shadow: 1px 1px'>a</text>", "“text-shadow”" },
  { "<text>\xf4\x8f\xbf\xb0</text>", "no installed font" },
  { "<foreignObject><img xmlns='http://www.w3.org/1999/xhtml'/></foreignObject>", "“img”" },
  { "<flowRoot><flowPara>a</flowPara></flowRoot>", "does not fit" },
  { "<filter id='f'><feOffset in='BackgroundImage'/></filter><circle r='1' filter='url(#f)'/>",
    "“BackgroundImage”" },
  { "<g id='a'><use href='#a'/></g>", "refers to itself" },
  { "<defs><use id='a' href='#b'/><use id='b' href='#a'/></defs><use href='#a'/>", "refers to "
                                                                                   "itself" },
  { "<mask id='a'><circle r='9' mask='url(#a)'/></mask><circle r='9' mask='url(#a)'/>", "refers to "
                                                                                        "itself" },
  { "<clipPath id='a' clip-path='url(#a)'/><circle r='9' clip-path='url(#a)'/>", "refers to "
                                                                                 "itself" },
  { "<g fill='url(#a)'><pattern id='a' width='1' height='1'><circle r='9'/></pattern><circle "
    "r='9'/></g>",
    "refers to itself" },
  { "<g marker-end='url(#a)'><marker id='a'><path d='M0 0H1'/></marker><path d='M0 0H1'/></g>",
    "refers to itself" },
  { "<filter id='a'><feImage href='#c'/></filter><circle id='c' r='9' filter='url(#a)'/>", "refers "
                                                                                           "to "
                                                                                           "itsel"
                                                                                           "f" },
};

START_TEST (what_is_left_out_gets_one_warning)
{
  g_autofree char *body = g_strconcat (omissions[_i][0], DOT, NULL);
  g_autoptr (DkSvg) svg = svg_from_body (body, NULL);
  g_autoptr (Picture) picture = picture_from_svg (body);
  const char *const *warnings = dk_svg_get_warnings (svg);

  ck_assert_msg (warnings[0] != NULL && strstr (warnings[0], omissions[_i][1]) != NULL, "%s",
                 warnings[0]);
  ck_assert_pstr_eq (warnings[1], NULL);
  assert_near (picture_alpha (picture, 5, 5), 1, 1e-6);
}

END_TEST

static const char *const blanks[] = { "", "<defs>" DOT "</defs>",
                                      "<g transform='translate(99)'>" DOT "</g>",
                                      "<g fill='none'>" DOT "</g>", "<g opacity='0'>" DOT "</g>" };

START_TEST (a_document_that_draws_nothing_says_so)
{
  g_autoptr (DkSvg) svg = svg_from_body (blanks[_i], NULL);

  ck_assert_pstr_eq (dk_svg_get_warnings (svg)[0], "“drawing.svg” draws nothing on its page.");
}

END_TEST

static const char *const faults[][2] = {
  { "\n\n<g>", "“drawing.svg” is not a valid SVG file, at line 3" },
  { "\n<text>&nbsp;</text>", "at line 2" },
  { "\n<colortri points='0 0 1 1' colors=''/>", "line 2: “points” should hold 6" },
  { "<textri texid='x' points='0 0 1 0 1 1' uvs='0 0 1 0 1 1'/>", "no texture “x”" },
  { "<texture texid='x' filename='gone.png'/><textri texid='x' points='0 0 1 0 1 1' uvs='0 0 1 0 1 "
    "1'/>",
    "“gone.png”" },
  { "<meshgradient id='m'><meshrow><meshpatch><stop path='l "
    "1,0'/></meshpatch></meshrow></meshgradient><circle r='9' fill='url(#m)'/>",
    "too few stops" },
};

START_TEST (a_fault_is_named)
{
  GError *error = NULL;

  ck_assert_ptr_null (svg_scene (faults[_i][0], &error));
  assert_error (&error, DK_ERROR_FORMAT, faults[_i][1]);
}

END_TEST

/* In a step, "@" stands for its number and "$" for the one before.  In the end, "$" is the last. */
typedef struct
{
  const char *start;
  const char *step;
  int count;
  const char *end;
  const char *words; /* of the refusal */
} Series;

static char *
write_series (const Series *series)
{
  GString *text = g_string_new (series->start);

  for (int i = 1; i <= series->count + 1; i++)
    for (const char *at = i <= series->count ? series->step : series->end; *at != '\0'; at++)
      if (*at == '@' || *at == '$')
        g_string_append_printf (text, "%d", i - (*at == '$'));
      else
        g_string_append_c (text, *at);
  return g_string_free (text, FALSE);
}

static const Series excesses[] = {
  { "", "<g a='/>'>", 20000, "", "nested more than 1024" },
  { "<defs>", "<use id='n@' href='#n$'/>", 5000, "</defs><use href='#n$'/>",
    "nested more than 1024" },
  { "<defs>", "<g id='n@'><use href='#n$'/><use href='#n$'/></g>", 40, "</defs><use href='#n$'/>",
    "2000000 copies" },
  { "",
    "<mask id='n@'><rect width='9' height='9' mask='url(#n$)'/><rect width='9' height='9' "
    "mask='url(#n$)'/></mask>",
    40, "<circle r='9' mask='url(#n$)'/>", "10000000 shapes" },
  { "", "<marker id='n@'><path d='M0 0H1H2H3H4' stroke='red' marker-mid='url(#n$)'/></marker>", 40,
    "<path d='M0 0H1' marker-end='url(#n$)'/>", "10000000 shapes" },
  { "<style>svg{--n0:a;", "--n@:var(--n$) var(--n$);", 30, "fill:var(--n$)}</style>",
    "2000000 copies" },
  { "<text>", "abcdefghij", 100001, "</text>", "1000000 characters" },
  { "<filter id='f'><feMorphology radius='20000'/>", "", 0,
    "</filter><circle r='9' filter='url(#f)'/>", "radius is more than 10000" },
  { "<circle r='9' filter='blur(1e9px)'/>", "", 0, "", "radius is more than 10000" },
  { "<circle r='9000' filter='blur(2000px)'/>", "", 0, "", "more than 67108864 pixels" },
  { "<filter id='f'>", "<feGaussianBlur stdDeviation='300'/>", 200,
    "</filter><circle r='2000' filter='url(#f)'/>", "2000 passes" },
};

START_TEST (input_past_a_limit_is_refused)
{
  g_autofree char *body = write_series (&excesses[_i]);
  GError *error = NULL;

  ck_assert_ptr_null (svg_scene (body, &error));
  assert_error (&error, DK_ERROR_LIMIT, excesses[_i].words);
}

END_TEST

START_TEST (deep_groups_and_odd_attributes_are_no_cause_for_refusal)
{
  g_autofree char *siblings = write_series (&(Series) { "", "<g a='>'/>", 1100, "" });
  g_autofree char *opening =
    write_series (&(Series) { siblings, "<g transform='translate(.001)'>", 1000, DOT });
  g_autofree char *body = write_series (&(Series) { opening, "</g>", 1000, "" });

  assert_same_svg ("<rect x='1' width='9' height='9'/>", body, 1e-5);
}

END_TEST

START_TEST (an_entity_bomb_is_refused)
{
  g_autofree char *text = write_series (&(Series) {
    "<!DOCTYPE svg [<!ENTITY n0 'ha'>", "<!ENTITY n@ '&n$;&n$;&n$;&n$;&n$;&n$;&n$;&n$;'>", 12,
    _i == 0 ? "]><svg><text>&n$;</text></svg>" : "]><svg id='&n$;'/>" });
  g_autoptr (GFile) file = write_file ("bomb.svg", text, -1);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (dk_svg_load (file, NULL, &error));
  ck_assert_msg (strstr (error->message, "bomb.svg") != NULL
                   && strstr (error->message, "ntit") != NULL,
                 "%s", error->message);
}

END_TEST

START_TEST (an_external_entity_is_not_read)
{
  g_autoptr (GFile) other = write_file ("dot.xml", DOT, -1);
  g_autofree char *uri = g_file_get_uri (other);
  g_autofree char *text =
    g_strconcat ("<!DOCTYPE svg [<!ENTITY dot SYSTEM '", uri, "'>]><svg>&dot;</svg>", NULL);
  g_autoptr (GFile) file = write_file ("entity.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  ck_assert_ptr_nonnull (strstr (dk_svg_get_warnings (svg)[0], "“dot” is not read"));
  ck_assert_ptr_nonnull (strstr (dk_svg_get_warnings (svg)[1], "draws nothing"));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, what_is_left_out_gets_one_warning, 0, G_N_ELEMENTS (omissions));
  tcase_add_loop_test (tests, a_document_that_draws_nothing_says_so, 0, G_N_ELEMENTS (blanks));
  tcase_add_loop_test (tests, a_fault_is_named, 0, G_N_ELEMENTS (faults));
  tcase_add_loop_test (tests, input_past_a_limit_is_refused, 0, G_N_ELEMENTS (excesses));
  tcase_add_test (tests, deep_groups_and_odd_attributes_are_no_cause_for_refusal);
  tcase_add_loop_test (tests, an_entity_bomb_is_refused, 0, 2);
  tcase_add_test (tests, an_external_entity_is_not_read);
}
