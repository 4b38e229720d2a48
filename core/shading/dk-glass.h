/* The light that comes back through the panes of a pixel, from the front. */
#pragma once

#include "base/dk-rgba.h"

typedef struct
{
  DkRgba light;  /* what they give themselves */
  DkRgba passed; /* the share of each colour that they let through from behind */
} DkPanes;

#define DK_NO_PANES ((DkPanes) { DK_TRANSPARENT, { 1, 1, 1, 1 } })

/* Adds a premultiplied @color behind the others. */
static inline void
dk_panes_add_color (DkPanes *panes, DkRgba color)
{
  panes->light += panes->passed * color;
  panes->passed *= 1 - color[DK_ALPHA];
}

/* Adds a surface of glass, which is seen at the angle of @cosine, and has @mirrored as
 * dk_studio_light() gave it.  Behind it, light goes through @thickness of the premultiplied @color,
 * where 1 leaves just that colour. */
void dk_panes_add_glass (DkPanes *panes,
                         DkRgba mirrored,
                         float cosine,
                         DkRgba color,
                         float thickness);

/* How much glass one wall of a vessel is, at the angle of @cosine.  Two that face the eye are 1. */
float dk_glass_measure_wall (float cosine);

/* A layer has one alpha for all colours.  This colour is right over white, and over black the glass
 * keeps its hue, as if it were lit from behind. */
DkRgba dk_panes_to_color (const DkPanes *panes);
