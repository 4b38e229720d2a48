/* Breaks text into lines, where Unicode allows it. */
#pragma once

#include "text/dk-shaper.h"

typedef struct
{
  const DkCharacter *characters;
  int length;
  double *advances; /* of each character; the caller may add spacing */
  PangoLogAttr *breaks;
} DkParagraph;

typedef struct
{
  int first;
  int end;  /* before the space or the line feed that ends it */
  int next; /* where the next line starts */
  double width;
} DkTextLine;

/* Measures @characters, which must outlive @paragraph. */
void dk_paragraph_init (DkParagraph *paragraph,
                        DkFonts *fonts,
                        const DkCharacter *characters,
                        int length);
void dk_paragraph_clear (DkParagraph *paragraph);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkParagraph, dk_paragraph_clear)

/* The longest line from @first that fits @width.  A longer word gets a line to itself, unless
 * @break_words. */
DkTextLine dk_paragraph_take_line (const DkParagraph *paragraph,
                                   int first,
                                   double width,
                                   bool break_words);
