/* How a path is stroked.  The meanings are SVG's. */
#pragma once

#include <deckle/dk-error.h>

G_BEGIN_DECLS

typedef enum
{
  DK_CAP_BUTT,
  DK_CAP_ROUND,
  DK_CAP_SQUARE,
} DkCap;

typedef enum
{
  DK_JOIN_MITER,
  DK_JOIN_ROUND,
  DK_JOIN_BEVEL,
} DkJoin;

/** Lengths are in the path's own units. */
typedef struct
{
  double width; /* the path's units */
  DkCap cap;
  DkJoin join;
  double miter_limit;   /* in widths; a longer miter is bevelled */
  const double *dashes; /* on and off in turn; an odd list is used twice */
  int n_dashes;
  double dash_offset; /* the path's units */
} DkStroke;

/** One unit wide and solid, with butt caps and miters up to 4. */
DK_API DkStroke dk_stroke_default (void);

G_END_DECLS
