#include "shading/dk-glass.h"

#include "sampling/dk-light.h"

/* The cosine at which the eye grazes the inside of a round wall that is a twelfth of the radius. */
#define GRAZING 0.4F

/* Even clear glass takes some light, which is what shows its walls over white. */
#define CLEAREST 0.93F

float
dk_glass_measure_wall (float cosine)
{
  float inner = sqrtf (MAX (cosine * cosine - GRAZING * GRAZING, 0));
  float outer = MAX (cosine, 0.8F * GRAZING + 0.2F * cosine);

  return 0.5F * (outer - inner) / (1 - sqrtf (1 - GRAZING * GRAZING));
}

void
dk_panes_add_glass (DkPanes *panes, DkRgba mirrored, float cosine, DkRgba color, float thickness)
{
  DkRgba tint = CLEAREST * (color + (1 - color[DK_ALPHA]));

  /* At a slant the eye is led aside, to the dark of the room. */
  float straight = MIN (0.45F + 1.1F * cosine, 1);

  panes->light += panes->passed * mirrored;
  panes->passed *= dk_rgba_power (dk_rgba_max (tint, dk_rgba_splat (1e-3F)), thickness)
                   * (straight * (1 - mirrored[DK_ALPHA]));
}

DkRgba
dk_panes_to_color (const DkPanes *panes)
{
  DkRgba white = dk_rgba_splat (1);
  DkRgba on_white = dk_rgba_min (panes->light + panes->passed, white);
  DkRgba added = on_white - dk_rgba_min (panes->light, white);
  float clear = MIN (MIN (added[0], added[1]), added[2]);

  return dk_rgba_with_alpha (on_white - clear, 1 - clear);
}
