#include "text/dk-text.h"

#include "base/dk-failure.h"

enum
{
  MOST_CHARACTERS = 10000,
};

void
dk_text_clear (DkText *text)
{
  dk_paragraph_clear (&text->paragraph);
  g_clear_pointer (&text->characters, g_array_unref);
  g_clear_pointer (&text->fonts, dk_fonts_free);
}

static DkFont *
find_font (DkFonts *fonts, const char *name, bool bold)
{
  PangoFontDescription *description = pango_font_description_from_string (name != NULL ? name : "");
  const char *family = pango_font_description_get_family (description);
  DkFontStyle style = { family != NULL ? family : "sans-serif",
                        MAX ((int) pango_font_description_get_weight (description),
                             bold ? PANGO_WEIGHT_BOLD : 0),
                        pango_font_description_get_style (description),
                        pango_font_description_get_stretch (description),
                        false,
                        "",
                        "",
                        "",
                        true };
  DkFont *font = dk_fonts_find (fonts, &style);

  pango_font_description_free (description);
  return font;
}

/* The first letter decides. */
static bool
runs_right_to_left (const char *string)
{
  while (*string != '\0' && !g_unichar_isalpha (g_utf8_get_char (string)))
    string = g_utf8_next_char (string);
  return hb_script_get_horizontal_direction (
           hb_unicode_script (hb_unicode_funcs_get_default (), g_utf8_get_char (string)))
         == HB_DIRECTION_RTL;
}

bool
dk_text_init (DkText *text,
              const char *words,
              const char *font,
              bool bold,
              DkColor color,
              GError **error)
{
  if (!g_utf8_validate (words, -1, NULL))
    return dk_fail (error, DK_ERROR_INVALID, _ ("The text is not valid UTF-8."));
  if (g_utf8_strlen (words, -1) > MOST_CHARACTERS)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The text is too long: it has more than %d characters."), MOST_CHARACTERS);

  g_autofree char *string = g_strstrip (g_strdelimit (g_strdup (words), "\t", ' '));

  text->color = color;
  text->fonts = dk_fonts_new ();
  text->font = find_font (text->fonts, font, bold);
  text->characters = g_array_new (FALSE, FALSE, sizeof (DkCharacter));
  text->right_to_left = runs_right_to_left (string);
  for (const char *next = string; *next != '\0'; next = g_utf8_next_char (next))
    if (next[0] != '\r' || next[1] != '\n')
      g_array_append_vals (text->characters,
                           &(DkCharacter) { *next == '\r' ? '\n' : g_utf8_get_char (next),
                                            .font = text->font, .size = DK_TEXT_EM },
                           1);
  dk_paragraph_init (&text->paragraph, text->fonts, (const void *) text->characters->data,
                     (int) text->characters->len);
  return true;
}

double
dk_text_get_leading (const DkText *text)
{
  return DK_TEXT_EM
         * (text->font->metrics.ascent + text->font->metrics.descent
            + text->font->metrics.line_gap);
}

bool
dk_text_shape_line (const DkText *text, DkTextLine line, DkGlyphs *glyphs, GError **error)
{
  glyphs->length = 0;
  dk_shape_text (text->fonts, text->paragraph.characters, line.first, line.end, text->right_to_left,
                 glyphs);
  for (int i = 0; i < glyphs->length; i++)
    {
      gunichar code = text->paragraph.characters[glyphs->items[i].character].code;

      if (dk_glyph_is_missing (&glyphs->items[i], code))
        return dk_fail (error, DK_ERROR_INVALID,
                        _ ("No installed font has the character U+%04X of the text."), code);
    }
  return !glyphs->failed || dk_fail_memory (error);
}

void
dk_set_text_clear (DkSetText *set)
{
  for (int i = 0; i < set->glyphs.length; i++)
    dk_color_glyph_unref (set->glyphs.items[i].glyph);
  dk_array_clear (&set->glyphs);
  g_clear_pointer (&set->path, dk_path_free);
}

DkBox
dk_set_text_get_bounds (const DkSetText *set)
{
  DkBox bounds = dk_path_view_get_extent (dk_path_get_view (set->path));

  for (int i = 0; i < set->glyphs.length; i++)
    bounds = dk_box_union (bounds, dk_box_transform (set->glyphs.items[i].glyph->bounds,
                                                     &set->glyphs.items[i].matrix));
  return bounds;
}

void
dk_set_text_draw (const DkSetText *set, DkColor color, DkSceneBuilder *builder)
{
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);

  if (set->path->points.length > 0)
    dk_scene_builder_fill (builder, set->path, DK_FILL_RULE_NONZERO, paint);
  for (int i = 0; i < set->glyphs.length; i++)
    {
      dk_scene_builder_push_transform (builder, set->glyphs.items[i].matrix);
      dk_scene_builder_push_group (builder, color.alpha);
      dk_color_glyph_draw (set->glyphs.items[i].glyph, builder);
      dk_scene_builder_pop (builder);
      dk_scene_builder_pop (builder);
    }
}

void
dk_set_text_move (DkSetText *set, DkMatrix matrix)
{
  dk_path_transform (set->path, &matrix);
  for (int i = 0; i < set->glyphs.length; i++)
    set->glyphs.items[i].matrix = dk_matrix_multiply (matrix, set->glyphs.items[i].matrix);
}

void
dk_set_text_add_picture (DkSetText *set, DkColorGlyph *glyph, DkMatrix matrix)
{
  dk_array_push (&set->glyphs, (DkPlacedGlyph) { dk_color_glyph_ref (glyph), matrix });
}

void
dk_set_text_add_glyph (DkSetText *set, const DkText *text, const DkGlyph *glyph, DkPoint pen)
{
  if (glyph->face == NULL || glyph->id == 0)
    return;

  DkMatrix matrix = dk_matrix_multiply (dk_matrix_translation (pen.x, pen.y), glyph->matrix);
  DkColorGlyph *colored = dk_face_get_color_glyph (glyph->face, glyph->id, text->color);

  if (colored != NULL)
    dk_set_text_add_picture (set, colored, matrix);
  else
    dk_path_add_view (set->path, dk_face_get_outline (glyph->face, glyph->id), matrix);
}
