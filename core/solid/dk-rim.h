/* The border of one part of a solid, with the ways that lead inward from it. */
#pragma once

#include "contour/dk-segments.h"

/* What one segment has at its start, and at its end. */
typedef struct
{
  DkPoint normal;    /* of unit length, and inward */
  DkPoint mitres[2]; /* a step along one takes a point a unit further from the border */
  DkPoint smooth[2]; /* the normals of the curve that the segment stands for */
  int joint;         /* at its start */
} DkRimSide;

enum
{
  DK_JOINT_SMOOTH,
  DK_JOINT_CONVEX,
  DK_JOINT_REFLEX,
};

/* Starts zeroed. */
typedef struct
{
  DkPolygon polygon; /* clockwise round the inside, with no crossings */
  DkSegments segments;
  DkRimSide *sides; /* one for each segment */
} DkRim;

/* The border of what @outline fills by the nonzero rule, which may be nothing. */
bool dk_rim_init (DkRim *rim, const DkPolygon *outline, GError **error);
void dk_rim_clear (DkRim *rim);

/* A line from the border, on which @depth is also the distance from the border. */
typedef struct
{
  DkPoint foot;
  DkPoint way;
  double depth; /* at which it ends */
} DkSpoke;

static inline DkPoint
dk_spoke_get_point (const DkSpoke *spoke, double depth)
{
  return dk_point_advance (spoke->foot, spoke->way, depth);
}

/* The spoke that ends at @limit, or on the ridge where another part of the border is as near. */
DkSpoke dk_rim_cast_spoke (const DkRim *rim, DkPoint foot, DkPoint way, double limit);

/* The direction in which the distance from the border grows at @point, on the side of any ridge
 * that @segment is on.  At a reflex corner itself that is the way to @beside. */
DkPoint dk_rim_find_inward (const DkRim *rim, int segment, DkPoint point, DkPoint beside);

/* For an outline that has, or would get, too many points. */
bool dk_rim_fail_intricate (GError **error);
