/* Text, judged against simpler text that must look the same.  Every character of DejaVu Sans Mono
 * is 1233/2048 em wide, so at this size it is 10 px. */
#include "support/files.h"
#include "text/dk-fonts.h"

#define FONT "<g font-family='DejaVu Sans Mono' font-size='16.609894566'>"
#define HTML                                                                                       \
  "<foreignObject x='2' width='60' height='64'><div xmlns='http://www.w3.org/1999/xhtml' "
#define END_HTML "</div></foreignObject>"

/* With lines of 20 px, "central" puts SVG's text where a box puts its own. */
#define LINE(x, y, words) "<text dominant-baseline='central' x='" #x "' y='" #y "'>" words "</text>"

static const char *const pairs[][2] = {
  { "<text x='5' y='30'>River</text>", "<path id='p' d='M5 30H60'/><text><textPath "
                                       "href='#p'>River</textPath></text>" },
  { "<text transform='translate(30 15) rotate(90)'>Ri</text>", "<path id='p' d='M30 5V45'/><text "
                                                               "text-anchor='middle'><textPath "
                                                               "href='#p' "
                                                               "startOffset='50%'>Ri</textPath></"
                                                               "text>" },
  { "<text x='5' y='30'>Ri</text>", "<path id='p' d='M5 30H27'/><text><textPath "
                                    "href='#p'>River</textPath></text>" },
  { "<text x='5' y='30'>A</text><text x='25' y='30'>B</text><text x='45' y='30'>C</text>", "<text "
                                                                                           "x='5 "
                                                                                           "25 45' "
                                                                                           "y='30'>"
                                                                                           "ABC</"
                                                                                           "text"
                                                                                           ">" },
  { "<text x='5 20 30' y='30 30 40'>ABC</text>", "<text x='5' y='30' dx='0 5'>AB<tspan "
                                                 "dy='10'>C</tspan></text>" },
  { "<text transform='translate(20 30) rotate(20)'>A</text><text transform='translate(30 30) "
    "rotate(20)'>B</text>",
    "<text x='20' y='30' rotate='20'>AB</text>" },
  { "<text x='10' y='30'>ABC</text>", "<text x='40' y='30' text-anchor='end'>\n  ABC </text>" },
  { "<text x='5 35' y='30'>AB</text>", "<text x='5' y='30' xml:space='preserve'>A \nB</text>" },
  { "<text x='5 18 49' y='30'>ABC</text>", "<text x='5' y='30' letter-spacing='3' "
                                           "word-spacing='5'>AB C</text>" },
  { "<text x='5 25 45' y='30'>ABC</text>", "<text x='5' y='30' textLength='50'>ABC</text>" },
  { "<text transform='translate(5 30) scale(2 1)'>AB</text>", "<text x='5' y='30' textLength='40' "
                                                              "lengthAdjust='spacingAndGlyphs'>AB</"
                                                              "text>" },
  { "<text x='5' y='30 24'>AB</text>", "<text x='5' y='30'>A<tspan "
                                       "baseline-shift='6'>B</tspan></text>" },
  { "<text x='5' y='25.417680454'>AB</text>", "<text x='5' y='10' "
                                              "dominant-baseline='text-before-edge'>AB</text>" },
  { "<text transform='translate(30 5) rotate(90)' dominant-baseline='central'>AB</text>", "<text "
                                                                                          "x='30' "
                                                                                          "y='5' "
                                                                                          "writing-"
                                                                                          "mode='"
                                                                                          "tb'>AB</"
                                                                                          "text>" },
  { "<text x='10' y='30'>CBA</text>", "<text x='40' y='30' direction='rtl' "
                                      "unicode-bidi='bidi-override'>ABC</text>" },
  { "<text x='10' y='30'>2 1</text>", "<text x='40' y='30' direction='rtl'>1 2</text>" },
  { "<text x='5' y='30' font-weight='bold' font-style='oblique'>AB</text>", "<text x='5' y='30' "
                                                                            "style='font: oblique "
                                                                            "700 1em \"DejaVu Sans "
                                                                            "Mono\", serif; "
                                                                            "text-transform: "
                                                                            "uppercase'>ab</"
                                                                            "text>" },
  { "<text x='5' y='30' opacity='.5' fill='red'>A</text><text x='25' y='30'>C</text>",
    "<text x='5' y='30'><tspan opacity='.5' fill='red'>A</tspan><tspan "
    "visibility='hidden'>B</tspan><tspan display='none'>x</tspan>C</text>" },
  { "<text x='5' y='30' fill='red'>AB</text>", "<clipPath id='c'><text x='5' "
                                               "y='30'>AB</text></clipPath><rect width='64' "
                                               "height='64' fill='red' clip-path='url(#c)'/>" },
  { LINE (2, 10, "ab cd") LINE (2, 30, "efg"), HTML "style='line-height:20px'>ab cd efg" END_HTML },
  { LINE (22, 10, "ab") LINE (27, 30, "c"), HTML "style='line-height:20px;text-align:center;fill:"
                                                 "red'><span><p "
                                                 "style='margin:0'>ab<br/>c</p></span>" END_HTML },
  { LINE (22, 31, "ab"), HTML "style='display:flex;align-items:unsafe "
                              "center;justify-content:center;width:1px;height:2px;padding-top:30px;"
                              "margin-left:29.5px'><div style='font-size:0'><div "
                              "style='display:inline-block;font-size:16.609894566px;white-space:"
                              "nowrap'>ab</div></div>" END_HTML },
  { "<rect x='2' width='26' height='26' fill='red'/><g fill='blue' font-weight='bold'>" LINE (
      5,
      13,
      "ab") "</g>",
    HTML "style='display:table-cell;line-height:20px;padding:3px;background:red;color:blue'><b>ab</"
         "b>" END_HTML },
  { LINE (2, 14, "ab cd") LINE (2, 34, "efg") LINE (52, 54, "h"), "<flowRoot "
                                                                  "style='line-height:20px'><"
                                                                  "flowRegion><rect x='2' y='4' "
                                                                  "width='60' "
                                                                  "height='61'/></"
                                                                  "flowRegion><flowPara>ab cd "
                                                                  "efg</flowPara><flowPara "
                                                                  "style='text-align:end'>h</"
                                                                  "flowPara></flowRoot>" },
};

static char *
in_font (const char *body)
{
  return g_strconcat (FONT, body, "</g>", NULL);
}

START_TEST (two_ways_to_set_a_text_agree)
{
  g_autofree char *first = in_font (pairs[_i][0]);
  g_autofree char *second = in_font (pairs[_i][1]);

  assert_same_svg (first, second, 0.02);
}

END_TEST

static const char *const variations[] = {
  "text-decoration:underline",
  "text-decoration:overline",
  "text-decoration:line-through",
  "font-variant:small-caps",
  "font-kerning:none",
  "font-variant-ligatures:none",
  "font-feature-settings:\"liga\" 0",
  "dominant-baseline:middle",
  "alignment-baseline:hanging",
  "font-family:DejaVu Serif",
  "stroke:red",
};

START_TEST (a_property_changes_the_text)
{
  const char *before = "<text x='5' y='30' font-family='DejaVu Sans' style='";
  g_autofree char *plain = g_strconcat (before, "'>AVfi</text>", NULL);
  g_autofree char *varied = g_strconcat (before, variations[_i], "'>AVfi</text>", NULL);
  g_autoptr (Picture) first = picture_from_svg (plain);
  g_autoptr (Picture) second = picture_from_svg (varied);

  ck_assert_double_gt (picture_difference (first, second), 0.2);
}

END_TEST

/* DejaVu Sans draws its "l" as a rectangle of 184 x 1556 units, of 2048 to the em. */
START_TEST (a_glyph_has_its_outline_s_exact_area)
{
  g_autoptr (Picture) picture = picture_from_svg ("<text x='9.3' y='50.1' font-family='DejaVu "
                                                  "Sans' font-size='41'>l</text>");

  assert_near (picture_area (picture), 184 * 1556 * pow (41.0 / 2048, 2), 0.02);
}

END_TEST

START_TEST (an_embedded_font_draws_as_if_it_were_installed)
{
  g_autoptr (DkFonts) fonts = dk_fonts_new ();
  DkFont *font =
    dk_fonts_find (fonts, &(DkFontStyle) { "DejaVu Serif", 700, .stretch = PANGO_STRETCH_NORMAL,
                                           .features = "", .language = "", .variations = "" });
  g_autoptr (PangoFont) installed =
    pango_context_load_font (dk_fonts_get_context (fonts), font->description);
  hb_blob_t *blob = hb_face_reference_blob (hb_font_get_face (pango_font_get_hb_font (installed)));
  g_autofree char *data =
    g_base64_encode ((const guchar *) hb_blob_get_data (blob, NULL), hb_blob_get_length (blob));
  g_autofree char *body =
    g_strconcat ("<style>@font-face { font-family: 'Brought'; src: url(gone.woff), "
                 "url(data:font/ttf;base64,",
                 data, ") }</style><text x='5' y='30' font-family='Brought, monospace'>AVfi</text>",
                 NULL);
  g_autoptr (DkSvg) svg = svg_from_body (body, NULL);

  hb_blob_destroy (blob);
  ck_assert_ptr_null (dk_svg_get_warnings (svg)[0]);
  assert_same_svg ("<text x='5' y='30' font-family='DejaVu Serif' font-weight='bold'>AVfi</text>",
                   body, 1e-4);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, two_ways_to_set_a_text_agree, 0, G_N_ELEMENTS (pairs));
  tcase_add_loop_test (tests, a_property_changes_the_text, 0, G_N_ELEMENTS (variations));
  tcase_add_test (tests, a_glyph_has_its_outline_s_exact_area);
  tcase_add_test (tests, an_embedded_font_draws_as_if_it_were_installed);
}
