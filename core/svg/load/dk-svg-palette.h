/* The colours that a document paints with, and those that replace them. */
#pragma once

#include <deckle/dk-svg.h>

enum
{
  DK_SVG_MOST_COLORS = 256,
};

typedef struct
{
  const DkColorSwap *swaps; /* only while the document is read */
  int n_swaps;
  guint32 colors[DK_SVG_MOST_COLORS];
  int n_colors;
} DkSvgPalette;

/* Lists @color, and returns what is drawn for it. */
DkColor dk_svg_palette_use (DkSvgPalette *palette, DkColor color);
