/* All of a shape's geometry, before it is painted. */
#pragma once

#include <deckle/dk-shape.h>

#include "shape/dk-shape-text.h"

enum
{
  DK_MAX_DASH_LENGTHS = 64,
};

/* Starts zeroed, and must not be moved. */
typedef struct
{
  GPtrArray *paths; /* of DkPath, back to front */
  bool is_filled;
  DkFillRule rule;
  DkStroke stroke; /* its width is 0 if there is none */
  double dashes[DK_MAX_DASH_LENGTHS];
  DkPolygon ink; /* in the stroke's place, if that needs a pen */
  DkSetText text;
  double thickness;         /* of a line, or of an arrow's shaft */
  DkLongShadow long_shadow; /* for paths that do not overlap */
} DkFigure;

bool dk_figure_init (DkFigure *figure,
                     const DkShapeSettings *settings,
                     const DkShapeInputs *inputs,
                     GError **error);
void dk_figure_clear (DkFigure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFigure, dk_figure_clear)

DkScene *dk_figure_paint (const DkFigure *figure,
                          const DkShapeSettings *settings,
                          const DkShapeInputs *shape_inputs,
                          const DkEffectInputs *inputs,
                          GError **error);

/* The outer edge of the fill and the stroke. */
DkPath *dk_figure_get_edge (const DkFigure *figure, GCancellable *cancellable, GError **error);

bool dk_figure_add_long_shadow (const DkFigure *figure, DkSceneBuilder *builder, GError **error);

/* As dk_shape_prepare().  It also draws @long_shadow and the colour glyphs of @pictures.  Either
 * may be NULL. */
DkEffect *dk_figure_prepare (const DkShapeSettings *given,
                             const DkShapeInputs *given_inputs,
                             const DkLongShadow *long_shadow,
                             const DkSetText *pictures,
                             DkMatrix matrix,
                             const DkEffectInputs *inputs,
                             GError **error);
