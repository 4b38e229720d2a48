#include "text/dk-paragraph.h"

/* In pixels.  A label's box is often its text's width as a browser rounded it. */
#define FIT_SLACK 0.05

void
dk_paragraph_init (DkParagraph *paragraph,
                   DkFonts *fonts,
                   const DkCharacter *characters,
                   int length)
{
  g_autoptr (GString) text = g_string_new (NULL);
  DkGlyphs glyphs = { 0 };

  *paragraph = (DkParagraph) { characters, length, g_new0 (double, (gsize) length + 1),
                               g_new0 (PangoLogAttr, (gsize) length + 1) };
  for (int i = 0; i < length; i++)
    g_string_append_unichar (text, characters[i].code);
  pango_get_log_attrs (text->str, (int) text->len, -1, pango_language_from_string ("en"),
                       paragraph->breaks, length + 1);

  dk_shape_text (fonts, characters, 0, length, false, &glyphs);
  for (int i = 0; i < glyphs.length; i++)
    paragraph->advances[glyphs.items[i].character] += glyphs.items[i].advance;
  dk_array_clear (&glyphs);
}

void
dk_paragraph_clear (DkParagraph *paragraph)
{
  g_clear_pointer (&paragraph->advances, g_free);
  g_clear_pointer (&paragraph->breaks, g_free);
}

DkTextLine
dk_paragraph_take_line (const DkParagraph *paragraph, int first, double width, bool break_words)
{
  DkTextLine line = { first, first, first, 0 };
  DkTextLine at_word = line;
  DkTextLine at_letter = line;
  double pen = 0;

  while (line.next < paragraph->length)
    {
      gunichar code = paragraph->characters[line.next].code;

      pen += paragraph->advances[line.next++];
      if (code == '\n')
        break;
      if (code != ' ')
        {
          line.end = line.next;
          line.width = pen;
        }
      if (line.width > width + FIT_SLACK && at_word.next > first)
        return at_word;
      if (line.width > width + FIT_SLACK && break_words && code != ' ' && at_letter.next > first)
        return at_letter;
      if (paragraph->breaks[line.next].is_line_break)
        at_word = line;
      if (paragraph->breaks[line.next].is_char_break)
        at_letter = line;
    }
  return line;
}
