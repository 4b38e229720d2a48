/* The nearest point of a polygon, through a tree of boxes over its edges. */
#pragma once

#include "geometry/dk-polygon.h"

enum
{
  DK_SEGMENTS_PER_LEAF = 4,
};

typedef struct
{
  DkPoint from;
  DkPoint along;
  double inverse_square; /* of its length */
  int before;            /* its neighbours on the contour */
  int after;
  bool is_line; /* its contour goes out and back the same way, and so has no inside */
} DkSegment;

/* Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkSegment) list;
  DK_ARRAY (DkBox) boxes; /* node i has children 2i and 2i + 1 */
  int n_leaves;
} DkSegments;

typedef struct
{
  DkPoint point;
  double distance; /* negative to the right of the contour, which is inside a clockwise one */
  int segment;
} DkNearest;

bool dk_segments_build (DkSegments *segments, const DkPolygon *polygon, GError **error);
void dk_segments_clear (DkSegments *segments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSegments, dk_segments_clear)

/* @guess is any segment; the last one found saves time.  With no segments the distance is infinite.
 */
DkNearest dk_segments_find (const DkSegments *segments, DkPoint point, int guess);

/* As dk_segments_find(), but the distance is infinite if it would be over @limit. */
DkNearest dk_segments_find_within (const DkSegments *segments, DkPoint point, double limit);

/* Quick, and false only if no segment is within @limit of @point. */
bool dk_segments_may_be_near (const DkSegments *segments, DkPoint point, double limit);

/* How many times the contours go clockwise round @point. */
int dk_segments_wind (const DkSegments *segments, DkPoint point);
