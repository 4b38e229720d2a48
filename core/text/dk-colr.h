/* The glyphs of COLR version 1, which are graphs of clips, gradients and blends. */
#pragma once

#include "text/dk-face.h"

/* NULL if @glyph is none of those, or if the installed HarfBuzz is older than 7. */
DkColorGlyph *dk_colr_read_glyph (DkFace *face, guint glyph, hb_color_t foreground);

static inline DkColor
dk_color_from_harfbuzz (hb_color_t color)
{
  return (
    DkColor) { (float) hb_color_get_red (color) / 255, (float) hb_color_get_green (color) / 255,
               (float) hb_color_get_blue (color) / 255, (float) hb_color_get_alpha (color) / 255 };
}
