/* Straight hatch lines within a path. */
#pragma once

#include <deckle/dk-scene.h>
#include <deckle/dk-style.h>
#include <stdbool.h>

typedef struct
{
  const DkFillStyle *fill;
  double wobble; /* percent */
  int seed;
  DkPoint origin; /* which a line of each set passes */
  DkBox clearing; /* which no line enters; may be empty */
} DkHatchFill;

/* Refuses a @spacing that is too fine for an @area, in square pixels, which counts once for each
 * set of lines. */
bool dk_hatch_check_spacing (double spacing, double area, GError **error);

/* The same for a shape within @bounds. */
bool dk_hatch_fill_check (const DkHatchFill *hatch, DkBox bounds, GError **error);

void dk_hatch_fill_draw (const DkHatchFill *hatch,
                         const DkPath *path,
                         DkFillRule rule,
                         DkPaint *paint,
                         DkSceneBuilder *builder);
