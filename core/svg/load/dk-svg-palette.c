#include "svg/load/dk-svg-palette.h"

#include <math.h>

static guint32
to_byte (float value)
{
  return (guint32) lroundf (255 * CLAMP (value, 0, 1));
}

static void
list_color (DkSvgPalette *palette, guint32 code)
{
  if (palette->n_colors == DK_SVG_MOST_COLORS)
    return;
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i] == code)
      return;
  palette->colors[palette->n_colors++] = code;
}

DkColor
dk_svg_palette_use (DkSvgPalette *palette, DkColor color)
{
  guint32 code = to_byte (color.red) << 16 | to_byte (color.green) << 8 | to_byte (color.blue);

  if (color.alpha == 0)
    return color;
  list_color (palette, code);
  for (int i = 0; i < palette->n_swaps; i++)
    if (palette->swaps[i].from == code)
      {
        guint32 to = palette->swaps[i].to;

        return (DkColor) { (float) (to >> 16 & 255) / 255, (float) (to >> 8 & 255) / 255,
                           (float) (to & 255) / 255, color.alpha };
      }
  return color;
}
