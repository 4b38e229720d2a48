/* Paper stocks.  Fibres and small roughness are sized in millimetres of the print, and only the
 * width of the bare core follows the tear's depth.
 *
 * The core is shaded pixel by pixel, from the distance to the torn edge.  Its width is a field over
 * the canvas, which the two sides of a tear read with opposite signs. */
#pragma once

#include "image/dk-image-private.h"
#include "tear/dk-torn-edge.h"

typedef struct DkStock DkStock;

static inline bool
dk_stock_is_used (const DkTearSettings *settings)
{
  return settings->style == DK_TEAR_STYLE_PAPER && settings->paper_kind != DK_PAPER_KIND_CLASSIC;
}

/* How far from the edge, in canvas pixels, a fibre can stick out and the core reach in. */
double dk_stock_get_fiber_reach (const DkTearSettings *settings, double zoom);
double dk_stock_get_core_reach (const DkTearSettings *settings, double zoom);

void dk_stock_shape_ripple (const DkTearSettings *settings, DkRipple *ripple);

/* Makes @torn's `fibers` along its edge. */
void dk_stock_grow_fibers (DkTornEdge *torn);

/* Free it with g_free(). */
DkStock *dk_stock_new (const DkTearSettings *settings, double zoom);

/* One torn side of a piece. */
typedef struct
{
  DkSegments edge;
  DkPoint pan; /* as the ripples' */
  bool inverted;
} DkStockSide;

/* Colours are linear and premultiplied. */
DkRgba dk_stock_get_fiber_color (const DkStock *stock);

/* A piece, and the pixels that show it. */
typedef struct
{
  const DkStockSide *sides;
  int n_sides;
  DkMatrix to_sides; /* from pixels */
  double size;       /* of a pixel, on the canvas */
  bool keeps_alpha;  /* no paper shows where the picture is clear */
  const DkImage *matte;
  const DkImage *picture;
} DkStockView;

/* Lays the core bare in @area of the picture. */
void dk_stock_shade (const DkStock *stock, const DkStockView *view, DkRect area);
