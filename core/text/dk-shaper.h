/* From characters to glyphs on one line.  The line runs along x, also for vertical text, which the
 * caller turns a quarter turn clockwise. */
#pragma once

#include "text/dk-fonts.h"

typedef enum
{
  DK_ORIENTATION_SIDEWAYS, /* along the line, as all horizontal text is */
  DK_ORIENTATION_MIXED,    /* East Asian characters stand upright */
  DK_ORIENTATION_UPRIGHT,
} DkGlyphOrientation;

typedef struct
{
  gunichar code;
  gunichar embedding; /* the bidirectional control that is in force, such as U+202E, or 0 */
  DkFont *font;
  double size; /* of an em */
  DkGlyphOrientation orientation;
} DkCharacter;

typedef struct
{
  DkFace *face;    /* NULL if there is no font at all */
  guint id;        /* 0 if no font has the character */
  int character;   /* the first of its cluster */
  DkMatrix matrix; /* from its outline to the pen's place */
  double advance;
  bool upright; /* it is centred on the line, and does not stand on it */
} DkGlyph;

typedef DK_ARRAY (DkGlyph) DkGlyphs;

/* Appends the glyphs of @characters from @first up to @end, from left to right. */
void dk_shape_text (DkFonts *fonts,
                    const DkCharacter *characters,
                    int first,
                    int end,
                    bool right_to_left,
                    DkGlyphs *glyphs);

/* Whether @glyph, which is that of the character @code, should have ink but has none that can be
 * drawn. */
bool dk_glyph_is_missing (const DkGlyph *glyph, gunichar code);
