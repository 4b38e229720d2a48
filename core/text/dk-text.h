/* Plain text in one font, as a shape or a lettering has it, and the outlines that it is set in. */
#pragma once

#include "text/dk-paragraph.h"

/* The size that all text is measured at. */
#define DK_TEXT_EM 100.0

/* Starts zeroed. */
typedef struct
{
  DkFonts *fonts;
  DkFont *font;
  GArray *characters;
  DkParagraph paragraph;
  bool right_to_left;
  DkColor color;
} DkText;

/* @font is as Pango describes one, and may be NULL. */
bool dk_text_init (DkText *text,
                   const char *words,
                   const char *font,
                   bool bold,
                   DkColor color,
                   GError **error);
void dk_text_clear (DkText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkText, dk_text_clear)

/* From one baseline to the next. */
double dk_text_get_leading (const DkText *text);

/* Replaces @glyphs.  Fails if no font can draw one of them. */
bool dk_text_shape_line (const DkText *text, DkTextLine line, DkGlyphs *glyphs, GError **error);

typedef struct
{
  DkColorGlyph *glyph;
  DkMatrix matrix;
} DkPlacedGlyph;

/* The outlines, the glyphs that have colours of their own, and the size in pixels that they were
 * set at. */
typedef struct
{
  DkPath *path;
  DK_ARRAY (DkPlacedGlyph) glyphs;
  double size;
} DkSetText;

void dk_set_text_clear (DkSetText *set);

/* Round its ink; empty if it has none. */
DkBox dk_set_text_get_bounds (const DkSetText *set);
void dk_set_text_draw (const DkSetText *set, DkColor color, DkSceneBuilder *builder);

void dk_set_text_move (DkSetText *set, DkMatrix matrix);
void dk_set_text_add_glyph (DkSetText *set, const DkText *text, const DkGlyph *glyph, DkPoint pen);

/* Keeps a reference to @glyph. */
void dk_set_text_add_picture (DkSetText *set, DkColorGlyph *glyph, DkMatrix matrix);
