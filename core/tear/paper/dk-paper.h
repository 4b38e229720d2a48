/* The kinds of paper.  Fibres and small roughness are sized in millimetres of the print, and only
 * the width of the bare core follows the tear's depth.
 *
 * The core is shaded pixel by pixel, from the distance to the torn edge.  Its width is a field over
 * the canvas, which the two sides of a tear read with opposite signs. */
#pragma once

#include "image/dk-image-private.h"
#include "tear/dk-torn-edge.h"

typedef struct DkPaper DkPaper;

static inline bool
dk_paper_is_used (const DkTearSettings *settings)
{
  return settings->style == DK_TEAR_STYLE_PAPER && settings->paper_kind != DK_PAPER_KIND_CLASSIC;
}

/* How far from the edge, in canvas pixels, a fibre can stick out and the core reach in. */
double dk_paper_get_fiber_reach (const DkTearSettings *settings, double zoom);
double dk_paper_get_core_reach (const DkTearSettings *settings, double zoom);

void dk_paper_shape_ripple (const DkTearSettings *settings, DkRipple *ripple);

/* Makes @torn's `fibers` along its edge. */
void dk_paper_grow_fibers (DkTornEdge *torn);

/* Free it with g_free(). */
DkPaper *dk_paper_new (const DkTearSettings *settings, double zoom);

/* One torn side of a piece. */
typedef struct
{
  DkSegments edge;
  DkPoint pan; /* as the ripples' */
  bool inverted;
} DkPaperSide;

/* Colours are linear and premultiplied. */
DkRgba dk_paper_get_fiber_color (const DkPaper *paper);

/* A piece, and the pixels that show it. */
typedef struct
{
  const DkPaperSide *sides;
  int n_sides;
  DkMatrix to_sides; /* from pixels */
  double size;       /* of a pixel, on the canvas */
  bool keeps_alpha;  /* no paper shows where the picture is clear */
  const DkImage *matte;
  const DkImage *picture;
} DkPaperView;

/* Lays the core bare in @area of the picture. */
void dk_paper_shade (const DkPaper *paper, const DkPaperView *view, DkRect area);
