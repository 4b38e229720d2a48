/* The stretch between an upper and a lower curve, onto which a unit square is laid. */
#pragma once

#include "guide/dk-guide.h"

/* The left or the right end of a shape, where that comes to a point or is round.  It stands for one
 * side of the square, which would otherwise be pinched to nothing. */
typedef struct
{
  double inset;      /* as a share of the width; 0 if the end is blunt */
  double lengths[2]; /* that it takes of the upper and the lower curve */
} DkSpanCap;

/* Starts zeroed. */
typedef struct
{
  DkGuide sides[2];
  bool is_upright; /* the sides are matched by x, rather than by length */
  DkSpanCap caps[2];
} DkSpan;

/* Between the first two subpaths of @curves, which may be NULL.  They are ordered and turned so
 * that the square is upright, as far as they allow, and never mirrored. */
bool dk_span_init_between (DkSpan *span, const DkPath *curves, bool wants_upright, GError **error);

/* Within the first curve of @outline, which must be closed.  It is cut at its leftmost and its
 * rightmost points. */
bool dk_span_init_within (DkSpan *span, const DkPath *outline, GError **error);

void dk_span_clear (DkSpan *span);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSpan, dk_span_clear)

DkPoint dk_span_map (const DkSpan *span, DkPoint place);
