/* The chains that the exact sweep's line meets, and the order of two of them. */
#pragma once

#include "raster/exact/dk-gap-fills.h"
#include "raster/exact/dk-profile.h"

/* Chains closer than this, in pixels, may stay in either order. */
#define DK_TOUCHING 1e-9

typedef struct
{
  DkGapColor color;
  guint64 *inside;
} DkGap;

typedef struct DkStrand DkStrand;

/* A chain that the line meets. */
struct DkStrand
{
  DkGap gap; /* on its right */
  int layer;
  int winding;
  int winding_after; /* of its own layer, on its right */
  int position;      /* in `active` */
  int slot;
  DkStrand *compared; /* the right neighbour that its meeting is with */
  double meeting;
  bool crosses; /* there; otherwise they are only to be compared again */

  const DkPoint *cursor; /* the top of the edge that the line is on */
  const DkPoint *last;
  double left; /* bounds of its x */
  double right;
  const DkPoint *first;
  const DkProfile *profile; /* may be NULL */

  /* Its sides have been these since it left `drawn`, heading for `undrawn`. */
  DkGapFill sides[2];
  DkPoint drawn;
  const DkPoint *undrawn;
};

static inline double
dk_edge_get_x (const DkPoint *edge, double y)
{
  return edge[0].x + (edge[1].x - edge[0].x) * ((y - edge[0].y) / (edge[1].y - edge[0].y));
}

static inline void
dk_strand_skip_to (DkStrand *strand, double y)
{
  while (strand->cursor[1].y <= y && strand->cursor + 1 < strand->last)
    strand->cursor++;
}

/* Moves the cursor to @y, and returns the x there. */
static inline double
dk_strand_advance (DkStrand *strand, double y)
{
  dk_strand_skip_to (strand, y);
  return dk_edge_get_x (strand->cursor, y);
}

/* Whether a chain that starts with @edge belongs before @other. */
static inline bool
dk_strand_starts_before (const DkPoint *edge, DkStrand *other)
{
  if (edge->x < other->left || edge->x > other->right)
    return edge->x < other->left;

  double gap = dk_strand_advance (other, edge->y) - edge->x;

  if (fabs (gap) > DK_TOUCHING)
    return gap > 0;
  return dk_point_cross (dk_point_subtract (edge[1], edge[0]),
                         dk_point_subtract (other->cursor[1], other->cursor[0]))
         < 0;
}

/* Sets where @left next crosses its neighbour, or is to be compared with it again, and returns that
 * as a node of DkMeetings.  @bands_per_pixel is the scale of their profiles. */
guint64 dk_strand_find_meeting (DkStrand *left, DkStrand *right, double y, double bands_per_pixel);
