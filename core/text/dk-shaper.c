/* Pango cuts the text by script, direction and font, and orders the pieces.  HarfBuzz shapes each
 * in the font's own units, so that nothing is hinted or rounded to pixels. */
#include "text/dk-shaper.h"

#include <hb-glib.h>

/* Capitals stand in for small ones at this size, as in browsers. */
#define SMALL_CAPS_SIZE 0.7

enum
{
  POP_EMBEDDING = 0x202c,
  FIRST_ISOLATE = 0x2066,
  POP_ISOLATE = 0x2069,
};

/* The text with its bidirectional controls, each of which belongs to a character beside it. */
typedef struct
{
  const DkCharacter *characters;
  GString *text;
  GArray *codes;
  GArray *owners;
  PangoAttrList *attributes;
  hb_buffer_t *buffer;
} Line;

/* What the characters of one call to HarfBuzz share. */
typedef struct
{
  DkFont *font;
  DkFace *face;
  double size;
  bool upright;
} Setting;

static void
append_code (Line *line, gunichar code, int owner)
{
  g_string_append_unichar (line->text, code);
  g_array_append_val (line->codes, code);
  g_array_append_val (line->owners, owner);
}

static void
add_attribute (Line *line, PangoAttribute *attribute, gsize start)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) line->text->len;
  pango_attr_list_insert (line->attributes, attribute);
}

static void
fill_line (Line *line, int first, int end)
{
  gunichar embedding = 0;
  gsize start = 0;

  for (int i = first; i < end; i++)
    {
      const DkCharacter *character = &line->characters[i];
      const DkFont *font = character->font;

      if (character->embedding != embedding && embedding != 0)
        append_code (line, embedding >= FIRST_ISOLATE ? POP_ISOLATE : POP_EMBEDDING, i);
      if (character->embedding != embedding && character->embedding != 0)
        append_code (line, character->embedding, i);
      embedding = character->embedding;
      append_code (line, character->code, i);
      if (i + 1 < end && character[1].font == font)
        continue;

      add_attribute (line, pango_attr_font_desc_new (font->description), start);
      if (*font->style.language != '\0')
        add_attribute (line,
                       pango_attr_language_new (pango_language_from_string (font->style.language)),
                       start);
      start = line->text->len;
    }
}

/* A mark or a joiner stays with the character before it, whose setting is @previous. */
static Setting
choose_setting (Line *line, const PangoItem *item, int index, const Setting *previous)
{
  gunichar *code = &g_array_index (line->codes, gunichar, index);
  const DkCharacter *character = &line->characters[g_array_index (line->owners, int, index)];

  if (previous != NULL && g_unichar_iszerowidth (*code))
    return *previous;

  Setting setting = {
    character->font, dk_font_choose_face (character->font, item->analysis.font, *code),
    character->size,
    character->orientation == DK_ORIENTATION_UPRIGHT
      || (character->orientation == DK_ORIENTATION_MIXED && g_unichar_iswide (*code))
  };

  if (setting.font->style.small_caps && setting.face != NULL && !setting.face->has_small_caps
      && g_unichar_toupper (*code) != *code)
    {
      *code = g_unichar_toupper (*code);
      setting.size *= SMALL_CAPS_SIZE;
    }
  return setting;
}

static DkGlyph
make_glyph (const Setting *setting, const hb_glyph_position_t *position)
{
  double size = setting->size;
  double unit = size * setting->face->unit;
  DkGlyph glyph = { setting->face,
                    .matrix = { size, 0, -size * setting->face->shear, size,
                                position->x_offset * unit, -position->y_offset * unit },
                    .advance = position->x_advance * unit, .upright = setting->upright };

  if (setting->upright)
    {
      glyph.matrix = dk_matrix_multiply (dk_matrix_rotation (-90), glyph.matrix);
      glyph.advance = -position->y_advance * unit;
    }
  return glyph;
}

static void
shape_run (Line *line,
           const PangoItem *item,
           const Setting *setting,
           int first,
           int end,
           DkGlyphs *glyphs)
{
  hb_buffer_t *buffer = line->buffer;
  hb_direction_t direction = item->analysis.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR;
  unsigned count = 0;

  if (setting->face == NULL)
    {
      dk_array_push (glyphs, (DkGlyph) { .character = g_array_index (line->owners, int, first) });
      return;
    }

  hb_buffer_clear_contents (buffer);
  hb_buffer_set_flags (buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_add_utf32 (buffer, (const void *) line->codes->data, (int) line->codes->len,
                       (unsigned) first, end - first);
  hb_buffer_set_direction (buffer, setting->upright ? HB_DIRECTION_TTB : direction);
  hb_buffer_set_script (buffer, hb_glib_script_to_script ((GUnicodeScript) item->analysis.script));
  hb_buffer_set_language (buffer, hb_language_from_string (setting->font->style.language, -1));
  hb_shape (setting->face->font, buffer, (const void *) setting->font->features->data,
            setting->font->features->len);

  const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions (buffer, NULL);
  const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos (buffer, &count);

  for (unsigned i = 0; i < count; i++)
    {
      DkGlyph glyph = make_glyph (setting, &positions[i]);

      glyph.id = infos[i].codepoint;
      glyph.character = g_array_index (line->owners, int, infos[i].cluster);
      dk_array_push (glyphs, glyph);
    }
}

static void
reverse_glyphs (DkGlyphs *glyphs, int first)
{
  for (int last = glyphs->length - 1; first < last; first++, last--)
    {
      DkGlyph swapped = glyphs->items[first];

      glyphs->items[first] = glyphs->items[last];
      glyphs->items[last] = swapped;
    }
}

/* Right-to-left runs change places by being reversed each, and then together. */
static void
shape_item (Line *line, const PangoItem *item, int first, DkGlyphs *glyphs)
{
  bool backward = item->analysis.level % 2 == 1;
  int item_start = glyphs->length;
  int end = first + item->num_chars;
  Setting setting = choose_setting (line, item, first, NULL);

  for (int i = first + 1; i <= end; i++)
    {
      Setting next = i < end ? choose_setting (line, item, i, &setting) : (Setting) { 0 };
      int run_start = glyphs->length;

      if (next.font == setting.font && next.face == setting.face && next.size == setting.size
          && next.upright == setting.upright)
        continue;
      shape_run (line, item, &setting, first, i, glyphs);
      if (backward)
        reverse_glyphs (glyphs, run_start);
      setting = next;
      first = i;
    }
  if (backward)
    reverse_glyphs (glyphs, item_start);
}

void
dk_shape_text (DkFonts *fonts,
               const DkCharacter *characters,
               int first,
               int end,
               bool right_to_left,
               DkGlyphs *glyphs)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (gunichar));
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GHashTable) starts = g_hash_table_new (NULL, NULL);
  Line line = { characters, text, codes, owners, attributes, hb_buffer_create () };
  int start = 0;

  fill_line (&line, first, end);

  GList *items =
    pango_itemize_with_base_dir (dk_fonts_get_context (fonts),
                                 right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR,
                                 text->str, 0, (int) text->len, attributes, NULL);
  g_autoptr (GList) ordered = pango_reorder_items (items);

  for (const GList *link = items; link != NULL; link = link->next)
    {
      g_hash_table_insert (starts, link->data, GINT_TO_POINTER (start));
      start += ((const PangoItem *) link->data)->num_chars;
    }
  for (const GList *link = ordered; link != NULL; link = link->next)
    shape_item (&line, link->data, GPOINTER_TO_INT (g_hash_table_lookup (starts, link->data)),
                glyphs);
  g_list_free_full (items, (GDestroyNotify) pango_item_free);
  hb_buffer_destroy (line.buffer);
}

bool
dk_glyph_is_missing (const DkGlyph *glyph, gunichar code)
{
  if (!g_unichar_isgraph (code))
    return false;
  return glyph->face == NULL || glyph->id == 0
         || (glyph->face->has_color && glyph->advance != 0
             && dk_face_get_outline (glyph->face, glyph->id).n_points == 0
             && dk_face_get_color_glyph (glyph->face, glyph->id, (DkColor) { 0 }) == NULL);
}
