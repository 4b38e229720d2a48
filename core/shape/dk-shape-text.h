/* A shape's text, as outlines. */
#pragma once

#include <deckle/dk-shape.h>

#include "text/dk-color-glyph.h"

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

/* Wraps and centres the text within @room, and @margin away from its edge. */
bool dk_shape_text_fit (const DkShapeSettings *settings,
                        const char *font,
                        const DkPath *room,
                        double margin,
                        DkSetText *set,
                        GError **error);

/* Sets the text beside the middle of @line, which is @width wide. */
bool dk_shape_text_label (const DkShapeSettings *settings,
                          const char *font,
                          const DkPath *line,
                          double width,
                          DkSetText *set,
                          GError **error);

/* The size of the text at its given size, in lines of a readable length or of @least_width.  It is
 * zero if the text cannot be set. */
DkPoint dk_shape_text_measure (const DkShapeSettings *settings,
                               const char *font,
                               double least_width);
