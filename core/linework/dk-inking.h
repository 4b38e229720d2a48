/* Draws a model's lines with the pen. */
#pragma once

#include <deckle/dk-scene.h>

#include "linework/dk-lines.h"

typedef struct
{
  double widths[DK_LINE_KINDS]; /* pixels; 0 leaves a kind out */
  DkColor color;
  bool dashes_hidden;
  double taper;     /* percent of its width that a line loses towards a free end */
  double roughness; /* percent */
  int seed;
} DkInking;

/* Tapers @lines, lets them stray as the hand does, and drops the points that add nothing. */
void dk_inking_shape_lines (const DkInking *inking, DkLines *lines);

/* The length of a hidden line's dash, and of the gap after it. */
void dk_inking_get_dashes (const DkInking *inking, double dashes[2]);

/* All the ink is one shape, so no part of a translucent one shows through another. */
bool dk_inking_draw (const DkInking *inking,
                     const DkLines *lines,
                     DkSceneBuilder *builder,
                     GError **error);
