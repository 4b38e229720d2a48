/* Classic torn paper: the print ends short of the sheet and bares a white core, which swells and
 * pinches out, and fibres stick out of it. */
#pragma once

#include "tear/dk-torn-edge.h"

enum
{
  DK_FELT_DIRECTIONS = 3,
};

/* The classic paper's lengths are for this depth, and scale with the depth. */
#define DK_PAPER_DEPTH 16.0

typedef struct
{
  double unit;  /* on the canvas */
  DkRgba color; /* linear and straight */
  DkNoise roughness;
  DkNoise swell;
  DkNoise flakes;
  DkNoise mottle;
  DkNoise felt[DK_FELT_DIRECTIONS];

  /* Of all the pieces, for shading by distance. */
  DkPolygon sheets;
  DkPolygon prints;
  DkSegments sheet_edges;
  DkSegments print_edges;
} DkClassicPaper;

DkClassicPaper *dk_classic_paper_new (const DkTearSettings *settings, double zoom);
void dk_classic_paper_free (DkClassicPaper *paper);

/* Gives @ripple the long runs and small kinks of a real tear. */
void dk_classic_paper_shape_ripple (const DkTearSettings *settings, DkRipple *ripple);

/* Makes @torn's `print` and `fibers`. */
bool dk_classic_paper_trace (DkTornEdge *torn, GError **error);

/* Has @paper shade along this edge too. */
bool dk_classic_paper_add (DkClassicPaper *paper, const DkTornEdge *torn, GError **error);

/* The bare core at @point, in linear, premultiplied light, for pixels of this @size. */
DkRgba dk_classic_paper_shade (const DkClassicPaper *paper, DkPoint point, double size);
