/* Colour glyphs, variable fonts, and the names by which a font is found. */
#include <fontconfig/fontconfig.h>

#include "support/effects.h"
#include "support/files.h"
#include "text/dk-fonts.h"

#define ROCKET "\xf0\x9f\x9a\x80"
#define WORD(value) (guint8) ((value) >> 8), (guint8) (value)
#define LONG(value) 0, 0, WORD (value)

/* Pango would start threads, which the forked tests would then seem to have leaked. */
static bool
is_installed (const char *family)
{
  FcPattern *pattern = FcPatternBuild (NULL, FC_FAMILY, FcTypeString, family, NULL);
  FcFontSet *found = FcFontList (NULL, pattern, NULL);
  int count = found->nfont;

  FcFontSetDestroy (found);
  FcPatternDestroy (pattern);
  return count > 0;
}

static Picture *
draw_text (const char *style, const char *words)
{
  g_autofree char *body =
    g_strdup_printf ("<text x='4' y='48' font-size='44' style=\"%s\">%s</text>", style, words);

  return picture_from_svg (body);
}

static double
measure_ink (const char *style)
{
  g_autoptr (Picture) picture = draw_text (style, "H");

  return picture_area (picture);
}

static int
count_colorful (const Picture *picture)
{
  int count = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    count += fabsf (picture->pixels[i][0] - picture->pixels[i][2]) > 0.2F;
  return count;
}

static Picture *
draw_label (const char *font, const char *words)
{
  DkRect canvas = { 0, 0, 64, 64 };
  DkShapeSettings settings = dk_shape_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default (canvas);

  settings.kind = DK_SHAPE_CALLOUT;
  settings.fill = FALSE;
  settings.text = (char *) words;
  settings.text_size = 40;
  settings.text_color = BLACK;
  return picture_from_effect (dk_shape_prepare (&settings,
                                                &(DkShapeInputs) { dk_box_from_rect (canvas),
                                                                   .font = font },
                                                dk_matrix_identity (), &inputs, NULL),
                              (DkRect) { 0 }, canvas);
}

START_TEST (an_emoji_is_drawn_in_color)
{
  g_autoptr (Picture) drawn = draw_text ("font-family: DejaVu Sans", ROCKET);
  g_autoptr (Picture) faded = draw_text ("font-family: DejaVu Sans; fill-opacity: .5", ROCKET);
  g_autoptr (Picture) label = draw_label ("DejaVu Sans", ROCKET);

  ck_assert_int_gt (count_colorful (drawn), 300);
  ck_assert_int_gt (count_colorful (label), 300);
  assert_near (picture_area (faded) / picture_area (drawn), 0.5, 0.01);
}

END_TEST

START_TEST (a_character_that_no_font_has_is_a_box)
{
  g_autoptr (Picture) drawn = draw_text ("", "\xf4\x8f\xbf\xb0");

  ck_assert_double_gt (picture_area (drawn), 50);
}

END_TEST

static void
add_table (hb_face_t *builder, const char *tag, const guint8 *bytes, unsigned size)
{
  hb_blob_t *blob =
    hb_blob_create ((const char *) bytes, size, HB_MEMORY_MODE_DUPLICATE, NULL, NULL);

  hb_face_builder_add_table (builder, hb_tag_from_string (tag, -1), blob);
  hb_blob_destroy (blob);
}

/* "H" in a copy of DejaVu Sans that has the table @layers, and a palette of red and blue. */
static char *
embed_color_font (const guint8 *layers, unsigned size)
{
  static const guint8 palette[] = {
    WORD (0), WORD (2), WORD (1), WORD (2), LONG (14), WORD (0), 0, 0, 255, 255, 255, 0, 0, 255
  };
  static const char *const copied[] = { "cmap", "glyf", "head", "hhea",
                                        "hmtx", "loca", "maxp", "name" };
  g_autoptr (DkFonts) fonts = dk_fonts_new ();
  DkFont *font =
    dk_fonts_find (fonts, &(DkFontStyle) { "DejaVu Sans", 400, .stretch = PANGO_STRETCH_NORMAL,
                                           .features = "", .language = "", .variations = "" });
  g_autoptr (PangoFont) installed =
    pango_context_load_font (dk_fonts_get_context (fonts), font->description);
  hb_face_t *builder = hb_face_builder_create ();

  for (gsize i = 0; i < G_N_ELEMENTS (copied); i++)
    {
      hb_blob_t *table =
        hb_face_reference_table (hb_font_get_face (pango_font_get_hb_font (installed)),
                                 hb_tag_from_string (copied[i], -1));

      add_table (builder, copied[i], (const guint8 *) hb_blob_get_data (table, NULL),
                 hb_blob_get_length (table));
      hb_blob_destroy (table);
    }
  add_table (builder, "COLR", layers, size);
  add_table (builder, "CPAL", palette, sizeof palette);

  hb_blob_t *blob = hb_face_reference_blob (builder);
  g_autofree char *data =
    g_base64_encode ((const guchar *) hb_blob_get_data (blob, NULL), hb_blob_get_length (blob));

  hb_blob_destroy (blob);
  hb_face_destroy (builder);
  return g_strconcat (
    "<style>@font-face { font-family: Own; src: url(data:font/ttf;base64,", data,
    ") }</style><text x='4' y='48' font-size='51.2' font-family='Own' fill='lime'>H</text>", NULL);
}

/* In DejaVu Sans. */
enum
{
  GLYPH_H = 43,
  GLYPH_O = 50,
  GLYPH_X = 59,
};

START_TEST (layers_have_the_palette_s_colors_or_the_text_s)
{
  static const guint8 layers[] = { WORD (0),       WORD (1),       LONG (14),      LONG (20),
                                   WORD (2),       WORD (GLYPH_H), WORD (0),       WORD (2),
                                   WORD (GLYPH_O), WORD (1),       WORD (GLYPH_X), WORD (0xffff) };
  g_autofree char *body = embed_color_font (layers, sizeof layers);

  assert_same_svg ("<g font-size='51.2' font-family='DejaVu Sans'><text x='4' y='48' "
                   "fill='blue'>O</text><text x='4' y='48' fill='lime'>X</text></g>",
                   body, 1e-3);
}

END_TEST

/* After the header and the list of glyphs come a PaintGlyph, a PaintLinearGradient and its stops.
 */
START_TEST (a_painted_glyph_has_its_gradient)
{
  static const guint8 paints[] = { WORD (1),
                                   WORD (0),
                                   LONG (0),
                                   LONG (0),
                                   WORD (0),
                                   LONG (34),
                                   LONG (0),
                                   LONG (0),
                                   LONG (0),
                                   LONG (0),
                                   LONG (1),
                                   WORD (GLYPH_H),
                                   LONG (10),
                                   10,
                                   0,
                                   WORD (6),
                                   WORD (GLYPH_O),
                                   4,
                                   0,
                                   WORD (16),
                                   WORD (0),
                                   WORD (0),
                                   WORD (1600),
                                   WORD (0),
                                   WORD (0),
                                   WORD (100),
                                   0,
                                   WORD (2),
                                   WORD (0),
                                   WORD (0),
                                   WORD (0x4000),
                                   WORD (0x4000),
                                   WORD (1),
                                   WORD (0x4000) };
  g_autofree char *body = embed_color_font (paints, sizeof paints);

  assert_same_svg ("<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='4' x2='44'><stop "
                   "stop-color='red'/><stop offset='1' "
                   "stop-color='blue'/></linearGradient><text x='4' y='48' font-size='51.2' "
                   "font-family='DejaVu Sans' fill='url(#g)'>O</text>",
                   body, 0.02);
}

END_TEST

START_TEST (a_variable_font_has_each_weight)
{
  double thin = measure_ink ("font-family: Inter Variable; font-weight: 100");
  double between = measure_ink ("font-family: Inter Variable; font-weight: 450");
  double black = measure_ink ("font-family: Inter Variable; font-weight: 900");
  g_autoptr (Picture) thin_label = draw_label ("Inter Variable, Thin", "H");
  g_autoptr (Picture) black_label = draw_label ("Inter Variable, Heavy", "H");

  ck_assert_double_gt (between, measure_ink ("font-family: Inter Variable") * 1.03);
  ck_assert_double_gt (black, 4 * thin);
  assert_near (measure_ink ("font-family: Inter Variable; font-variation-settings: 'wght' 900"),
               black, 0.01);
  ck_assert_double_gt (picture_area (black_label), 3 * picture_area (thin_label));
}

END_TEST

static const char *const names[] = { "font-family: DejaVuSerif-Bold",
                                     "font-family: 'DejaVu Serif Bold'",
                                     "font-family: dejavuserif; font-weight: 700",
                                     "font-family: Gone, DejaVuSerif-Bold, monospace" };

START_TEST (a_font_is_found_by_any_of_its_names)
{
  assert_near (measure_ink (names[_i]), measure_ink ("font: bold 44px DejaVu Serif"), 0.01);
}

END_TEST

START_TEST (a_missing_font_gets_one_warning_and_its_label_is_whole)
{
  static const char label[] =
    "<foreignObject width='%d' height='24'><div xmlns='http://www.w3.org/1999/xhtml' "
    "style='display: table-cell; "
    "white-space: nowrap; font: 16px/1.5 Gone Grotesk, DejaVu Sans'>Start.</div></foreignObject>";
  g_autofree char *tight = g_strdup_printf (label, 36);
  g_autofree char *roomy = g_strdup_printf (label, 60);
  g_autoptr (DkSvg) svg = svg_from_body (tight, NULL);
  g_autoptr (Picture) fitted = picture_from_svg (tight);
  g_autoptr (Picture) whole = picture_from_svg (roomy);
  double rim = 0;

  ck_assert_ptr_nonnull (strstr (dk_svg_get_warnings (svg)[0], "“Gone Grotesk”"));
  ck_assert_ptr_null (dk_svg_get_warnings (svg)[1]);
  for (int y = 0; y < 24; y++)
    rim += picture_alpha (fitted, 35, y);
  ck_assert_double_lt (rim, 0.3);
  assert_near (sqrt (picture_area (fitted) / picture_area (whole)), 36 / 44.0, 0.04);
}

END_TEST

void
add_tests (TCase *tests)
{
  if (is_installed ("Noto Color Emoji"))
    tcase_add_test (tests, an_emoji_is_drawn_in_color);
  else
    skip_test (an_emoji_is_drawn_in_color, "Noto Color Emoji is not installed");
  if (is_installed ("Inter Variable"))
    tcase_add_test (tests, a_variable_font_has_each_weight);
  else
    skip_test (a_variable_font_has_each_weight, "Inter Variable is not installed");
  if (HB_VERSION_ATLEAST (7, 0, 0))
    tcase_add_test (tests, a_painted_glyph_has_its_gradient);
  else
    skip_test (a_painted_glyph_has_its_gradient, "such glyphs came with HarfBuzz 7");
  tcase_add_test (tests, a_character_that_no_font_has_is_a_box);
  tcase_add_test (tests, layers_have_the_palette_s_colors_or_the_text_s);
  tcase_add_loop_test (tests, a_font_is_found_by_any_of_its_names, 0, G_N_ELEMENTS (names));
  tcase_add_test (tests, a_missing_font_gets_one_warning_and_its_label_is_whole);
}
