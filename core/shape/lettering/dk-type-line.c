#include "shape/lettering/dk-type-line.h"

#include "base/dk-failure.h"

/* In ems, for a font that does not say. */
#define USUAL_CAP_HEIGHT 0.7

/* Scripts whose letters join, or hang from one line, within a word. */
static bool
joins (gunichar code)
{
  static const GUnicodeScript scripts[] = { G_UNICODE_SCRIPT_ARABIC,     G_UNICODE_SCRIPT_SYRIAC,
                                            G_UNICODE_SCRIPT_MONGOLIAN,  G_UNICODE_SCRIPT_NKO,
                                            G_UNICODE_SCRIPT_MANDAIC,    G_UNICODE_SCRIPT_ADLAM,
                                            G_UNICODE_SCRIPT_DEVANAGARI, G_UNICODE_SCRIPT_BENGALI,
                                            G_UNICODE_SCRIPT_GURMUKHI,   G_UNICODE_SCRIPT_TIBETAN,
                                            G_UNICODE_SCRIPT_PHAGS_PA,   G_UNICODE_SCRIPT_OGHAM };
  const gunichar tatweel = 0x640;

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    if (g_unichar_get_script (code) == scripts[i])
      return true;
  return code == tatweel;
}

static bool
add_line (DkType *type, const DkText *text, DkTextLine range, DkGlyphs *glyphs, GError **error)
{
  DkTypeLine line = { type->letters.length };

  if (!dk_text_shape_line (text, range, glyphs, error))
    return false;
  for (int i = 0; i < glyphs->length; i++)
    {
      const DkGlyph *glyph = &glyphs->items[i];
      bool is_joined = joins (text->paragraph.characters[glyph->character].code);
      bool continues = i > 0
                       && (glyph->character == glyph[-1].character
                           || (is_joined && dk_array_last (&type->letters).is_joined));

      if (!continues && !dk_array_reserve (&type->letters, type->letters.length + 1))
        return dk_fail_memory (error);
      if (!continues)
        dk_array_push (&type->letters, (DkLetter) { { dk_path_new () }, .is_joined = is_joined });

      DkLetter *letter = &dk_array_last (&type->letters);

      dk_set_text_add_glyph (&letter->ink, text, glyph, (DkPoint) { letter->advance, 0 });
      letter->advance += glyph->advance;
      line.width += glyph->advance;
    }
  line.count = type->letters.length - line.first;
  dk_array_push (&type->lines, line);
  return !type->lines.failed || dk_fail_memory (error);
}

/* Not every font states its capitals' height, so that is measured on an H. */
static double
measure_capitals (const DkText *text)
{
  DkCharacter capital = { 'H', .font = text->font, .size = DK_TEXT_EM };
  DkGlyphs glyphs = { 0 };
  DkSetText set = { dk_path_new () };

  dk_shape_text (text->fonts, &capital, 0, 1, false, &glyphs);
  if (glyphs.length > 0)
    dk_set_text_add_glyph (&set, text, &glyphs.items[0], (DkPoint) { 0, 0 });

  double height =
    set.path->points.length > 0 ? -dk_path_view_get_extent (dk_path_get_view (set.path)).top : 0;

  dk_set_text_clear (&set);
  dk_array_clear (&glyphs);
  return height > 0 ? height : USUAL_CAP_HEIGHT * DK_TEXT_EM;
}

static bool
has_small_letters (const DkText *text)
{
  for (int i = 0; i < text->paragraph.length; i++)
    if (g_unichar_islower (text->paragraph.characters[i].code))
      return true;
  return false;
}

bool
dk_type_init (DkType *type,
              const char *words,
              const char *font,
              const DkLetteringSettings *settings,
              GError **error)
{
  g_auto (DkText) text = { 0 };
  DkGlyphs glyphs = { 0 };
  bool done = true;

  if (words == NULL || *words == '\0')
    return true;
  if (!dk_text_init (&text, words, font, settings->text_bold, settings->fill_style.color, error))
    return false;
  for (DkTextLine line = { 0 }; done && line.next < text.paragraph.length;)
    {
      line = dk_paragraph_take_line (&text.paragraph, line.next, INFINITY, false);
      done = add_line (type, &text, line, &glyphs, error);
    }
  dk_array_clear (&glyphs);
  type->leading = dk_text_get_leading (&text);
  type->cap_height = measure_capitals (&text);
  type->middle_height =
    (has_small_letters (&text) ? text.font->metrics.x_height * DK_TEXT_EM : type->cap_height) / 2;
  return done;
}

void
dk_type_clear (DkType *type)
{
  for (int i = 0; i < type->letters.length; i++)
    dk_set_text_clear (&type->letters.items[i].ink);
  dk_array_clear (&type->letters);
  dk_array_clear (&type->lines);
}

void
dk_letters_clear (DkLetters *letters)
{
  g_clear_pointer (&letters->outlines, g_ptr_array_unref);
  dk_set_text_clear (&letters->pictures);
}

void
dk_letters_add_rigid (DkLetters *letters, const DkLetter *letter, DkMatrix matrix)
{
  if (letter->ink.path->points.length > 0)
    g_ptr_array_add (letters->outlines, dk_path_new_transformed (letter->ink.path, matrix));
  for (int i = 0; i < letter->ink.glyphs.length; i++)
    dk_set_text_add_picture (&letters->pictures, letter->ink.glyphs.items[i].glyph,
                             dk_matrix_multiply (matrix, letter->ink.glyphs.items[i].matrix));
}

void
dk_letters_add_bent (DkLetters *letters, const DkLetter *letter, const DkBend *bend)
{
  if (letter->ink.path->points.length > 0)
    {
      DkPath *outline = dk_path_new ();

      dk_bend_add_outline (bend, dk_path_get_view (letter->ink.path), outline);
      g_ptr_array_add (letters->outlines, outline);
    }
  DK_FOR_EACH (const DkPlacedGlyph, placed, &letter->ink.glyphs)
    {
      DkBox box = dk_box_transform (placed->glyph->bounds, &placed->matrix);

      if (dk_box_has_area (box))
        dk_set_text_add_picture (&letters->pictures, placed->glyph,
                                 dk_matrix_multiply (dk_bend_approximate (bend, box),
                                                     placed->matrix));
    }
}
