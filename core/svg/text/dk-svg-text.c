/* Gathers a text's characters, with their fonts and position lists. */
#include "svg/text/dk-svg-text.h"

enum
{
  /* A span holds about as much memory as this many characters. */
  CHARACTERS_PER_SPAN = 8,

  /* In pixels. */
  LEAST_OPTICAL_SIZE = 6,
  MOST_OPTICAL_SIZE = 144,

  LEFT_TO_RIGHT_EMBEDDING = 0x202a,
  LEFT_TO_RIGHT_OVERRIDE = 0x202d,
};

static DkFont *
find_font (const DkSvgScope *scope)
{
  const DkSvgStyle *style = &scope->style;
  bool spaced = style->letter_spacing.pixels != 0 || style->letter_spacing.share != 0;
  g_autofree char *features =
    g_strconcat (style->no_kerning ? "-kern,-vkrn," : "",
                 style->no_ligatures || spaced ? "-liga,-clig," : "", style->font_features, NULL);

  /* Each optical size is a font of its own, so there are few of them. */
  g_autofree char *variations =
    style->no_optical_size
      ? g_strdup (style->font_variations)
      : g_strdup_printf ("opsz=%d,%s",
                         (int) dk_clamp (round (style->font.size), LEAST_OPTICAL_SIZE,
                                         MOST_OPTICAL_SIZE),
                         style->font_variations);

  return dk_fonts_find (scope->reader->fonts,
                        &(DkFontStyle) { style->font.families, style->font.weight,
                                         (PangoStyle) style->font.slant,
                                         (PangoStretch) style->font.stretch, style->font.small_caps,
                                         features, style->language, variations });
}

static double
get_baseline_shift (const DkSvgStyle *style, const DkFont *font)
{
  double shifts[] = { -dk_length_resolve (style->baseline_shift.length, style->font.size),
                      font->metrics.subscript_depth * style->font.size,
                      -font->metrics.superscript_height * style->font.size };

  return shifts[style->baseline_shift.keyword];
}

static int
add_span (DkSvgText *text, DkSvgScope *scope, int parent)
{
  const DkSvgStyle *style = &scope->style;
  DkSvgSpan span =
    parent != DK_SVG_NO_SPAN ? text->spans.items[parent] : (DkSvgSpan) { .path = DK_SVG_NO_SPAN };

  span.scope = scope;
  span.parent = parent;
  span.first = text->characters.length;
  span.font = find_font (scope);
  if (parent != DK_SVG_NO_SPAN)
    span.shift += get_baseline_shift (style, span.font);
  if (style->bidi != 0)
    span.embedding =
      (gunichar) ((style->bidi == 1 ? LEFT_TO_RIGHT_EMBEDDING : LEFT_TO_RIGHT_OVERRIDE)
                  + style->right_to_left);
  if (dk_element_is (scope->element, "textPath"))
    span.path = text->spans.length;
  dk_array_push (&text->spans, span);
  scope->tree->failed |= text->spans.failed;
  return text->spans.length - 1;
}

void
dk_svg_text_init (DkSvgText *text, DkSvgScope *scope, bool wraps)
{
  *text = (DkSvgText) { scope->reader, wraps, .after_space = true };
  add_span (text, scope, DK_SVG_NO_SPAN);
}

void
dk_svg_text_clear (DkSvgText *text)
{
  for (int i = text->spans.length - 1; i > 0; i--)
    dk_svg_scope_leave (text->spans.items[i].scope);
  dk_array_clear (&text->spans);
  dk_array_clear (&text->characters);
  dk_array_clear (&text->places);
  dk_array_clear (&text->glyphs);
  dk_array_clear (&text->clusters);
}

static bool
has_room (DkSvgText *text, gint64 n_characters)
{
  DkSvgReader *reader = text->reader;

  reader->n_characters += n_characters;
  reader->tree->failed |= text->characters.failed || text->places.failed;
  if (!dk_svg_charge (reader, 0.125))
    return false;
  return reader->n_characters + (gint64) CHARACTERS_PER_SPAN * text->spans.length
           <= DK_MAX_CHARACTERS
         || dk_fail (&reader->error, DK_ERROR_LIMIT,
                     _ ("The picture has more than %d characters of text."), DK_MAX_CHARACTERS);
}

static void
add_character (DkSvgText *text, int index, gunichar code)
{
  enum
  {
    AS_TYPED,
    UPPERCASE,
    LOWERCASE,
    CAPITALIZE
  };

  const DkSvgSpan *span = &text->spans.items[index];
  const DkSvgStyle *style = &span->scope->style;
  bool vertical = text->spans.items[0].scope->style.vertical && !text->wraps;
  bool starts_word =
    text->characters.length == 0 || g_unichar_isspace (dk_array_last (&text->characters).code);

  text->reader->n_substitutes += span->font->missing != NULL;
  if (style->text_case == LOWERCASE)
    code = g_unichar_tolower (code);
  else if (style->text_case == UPPERCASE || (style->text_case == CAPITALIZE && starts_word))
    code = g_unichar_toupper (code);
  dk_array_push (&text->characters,
                 (DkCharacter) {
                   code, span->embedding, span->font,
                   style->font.size
                     * (span->font->missing != NULL ? text->reader->substitute_scale : 1),
                   vertical ? (DkGlyphOrientation) style->orientation : DK_ORIENTATION_SIDEWAYS });
  dk_array_push (&text->places, (DkSvgPlace) { NAN, NAN, .span = index });
}

static void
add_string (DkSvgText *text, int span, const char *string)
{
  int white_space = text->spans.items[span].scope->style.white_space;
  int start = text->characters.length;

  for (; *string != '\0' && text->characters.length - start <= DK_MAX_CHARACTERS;
       string = g_utf8_next_char (string))
    {
      gunichar code = g_utf8_get_char (string);
      bool is_space = code == ' ' || code == '\t' || code == '\n' || code == '\r';
      bool breaks = code == '\n' && text->wraps && white_space >= DK_SVG_PRE_LINE;

      if (!is_space || breaks || white_space >= DK_SVG_PRE || !text->after_space)
        add_character (text, span, is_space && !breaks ? ' ' : code);
      text->after_space = is_space && white_space < DK_SVG_PRE;
    }
  has_room (text, text->characters.length - start);
}

static void add_children (DkSvgText *text, int span, const DkElement *first, const DkElement *end);

static bool
is_span (const DkSvgText *text, int parent, const DkElement *element)
{
  const char *name = element->name;

  if (element->space == DK_NAMESPACE_HTML
        ? text->wraps
            && dk_css_read_keyword (&name, "img|svg|video|canvas|iframe|object|embed|input|select|"
                                           "textarea|button|progress|meter|audio|ruby")
                 < 0
        : dk_css_read_keyword (&name, text->wraps ? "flowSpan" : "tspan|a|altGlyph|tref") == 0)
    return true;
  if (dk_element_is (element, "textPath") && !text->wraps
      && text->spans.items[parent].path == DK_SVG_NO_SPAN)
    return true;

  name = element->name;
  if (dk_css_read_keyword (&name, "title|desc|metadata|style|flowRegion|set|animate|"
                                  "animateTransform|animateMotion")
        < 0
      && (element->space != DK_NAMESPACE_OTHER || text->wraps))
    dk_svg_warn (text->reader,
                 _ ("The element “%s” is left out, because it is not one that can be drawn there."),
                 element->name);
  return false;
}

static void
add_reference (DkSvgText *text, int span, const DkElement *tref)
{
  const DkElement *target = dk_svg_find_kind (text->reader, dk_svg_get_href (tref), NULL);

  for (const DkElement *node = target; node != NULL && has_room (text, 0);
       node = dk_element_get_following (node, target))
    if (node->text != NULL)
      add_string (text, span, node->text);
}

bool
dk_svg_is_pinned (const DkSvgScope *scope)
{
  bool has_inset = false;

  for (int i = 0; i < 4; i++)
    has_inset |= !dk_length_is_auto (scope->style.insets[i]);
  return has_inset && scope->style.position == DK_SVG_ABSOLUTE
         && scope->element->space == DK_NAMESPACE_HTML;
}

static void
add_element (DkSvgText *text, int parent, const DkElement *element)
{
  g_autoptr (DkSvgScope) scope =
    is_span (text, parent, element) && dk_svg_meets_conditions (element)
      ? dk_svg_scope_enter (text->spans.items[parent].scope, element)
      : NULL;

  if (scope == NULL || scope->style.display == DK_SVG_HIDDEN || dk_svg_is_pinned (scope))
    return;

  int span = add_span (text, scope, parent);

  if (text->spans.failed)
    return;
  scope = NULL;
  if (g_str_equal (element->name, "br"))
    {
      add_character (text, span, '\n');
      text->after_space = true;
    }
  else if (dk_element_is (element, "tref"))
    add_reference (text, span, element);
  else
    add_children (text, span, element->first_child, NULL);
  text->spans.items[span].end = text->characters.length;
}

static void
add_children (DkSvgText *text, int span, const DkElement *first, const DkElement *end)
{
  for (const DkElement *child = first; child != end && has_room (text, 0); child = child->next)
    if (child->text != NULL)
      add_string (text, span, child->text);
    else
      add_element (text, span, child);
}

bool
dk_svg_text_collect (DkSvgText *text, const DkElement *first, const DkElement *end)
{
  add_children (text, 0, first, end);
  if (!has_room (text, 0))
    return false;
  if (text->after_space && text->characters.length > 0
      && dk_array_last (&text->characters).code == ' ')
    text->places.length = --text->characters.length;

  text->spans.items[0].end = text->characters.length;
  for (int i = 0; i < text->spans.length; i++)
    text->spans.items[i].end = MIN (text->spans.items[i].end, text->characters.length);
  return true;
}

double
dk_svg_text_get_spacing (const DkSvgText *text, int character)
{
  const DkSvgStyle *style = &dk_svg_text_get_span (text, character)->scope->style;
  gunichar code = text->characters.items[character].code;
  GUnicodeScript script = g_unichar_get_script (code);
  bool joins = script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_SYRIAC
               || script == G_UNICODE_SCRIPT_MONGOLIAN || script == G_UNICODE_SCRIPT_NKO;

  return (joins ? 0 : dk_length_resolve (style->letter_spacing, style->font.size))
         + (code == ' ' || code == 0xa0 ? dk_length_resolve (style->word_spacing, style->font.size)
                                        : 0);
}

/* The last angle of a list also goes to the characters after it. */
static void
read_position_lists (DkSvgText *text, const DkSvgSpan *span)
{
  static const char *const names[] = { "x", "y", "dx", "dy", "rotate" };
  DkCssUnits units = dk_svg_get_units (span->scope);

  for (int kind = dk_element_is (span->scope->element, "textPath") ? 5 : 0; kind < 5; kind++)
    {
      const char *list = dk_element_get (span->scope->element, names[kind]);
      DkLength length = DK_LENGTH_AUTO;

      for (int i = span->first; i < span->end && list != NULL; i++, dk_css_skip_comma (&list))
        {
          DkSvgPlace *place = &text->places.items[i];
          double *members[] = { &place->x, &place->y, &place->dx, &place->dy, &place->angle };

          if (!dk_css_read_length (&list, &units, &length)
              && (members[kind] != &place->angle || dk_length_is_auto (length)))
            break;
          *members[kind] = dk_svg_resolve (span->scope, length, (DkSvgAxis) (kind % 2));
        }
    }
}

DkSvgNode *
dk_svg_read_text_element (DkSvgScope *scope)
{
  g_auto (DkSvgText) text = { 0 };

  dk_svg_text_init (&text, scope, false);
  if (!dk_svg_text_collect (&text, scope->element->first_child, NULL))
    return NULL;
  for (int i = 0; i < text.spans.length; i++)
    read_position_lists (&text, &text.spans.items[i]);
  return dk_svg_text_paint (&text);
}
