/* The arithmetic on points and boxes that only the core needs. */
#pragma once

#include <deckle/dk-matrix.h>
#include <math.h>

#include "base/dk-array.h"
#include "base/dk-limits.h"

typedef DK_ARRAY (DkPoint) DkPoints;

/* A line between two of an array's points. */
typedef struct
{
  int from;
  int to;
} DkLink;

typedef DK_ARRAY (DkLink) DkLinks;

#define DK_RADIANS_PER_DEGREE (G_PI / 180)

/* Unlike fmin() and fmax(), these are one instruction. */
static inline double
dk_min (double a, double b)
{
  return a < b ? a : b;
}

static inline double
dk_max (double a, double b)
{
  return a > b ? a : b;
}

/* NaN becomes @low. */
static inline double
dk_clamp (double value, double low, double high)
{
  return dk_min (dk_max (value, low), high);
}

static inline bool
dk_is_coordinate (double value)
{
  return fabs (value) <= DK_MAX_COORDINATE;
}

static inline double
dk_point_cross (DkPoint a, DkPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* In radians, from -pi to pi. */
static inline double
dk_point_get_turn (DkPoint from, DkPoint to)
{
  return atan2 (dk_point_cross (from, to), dk_point_dot (from, to));
}

static inline bool
dk_point_equal (DkPoint a, DkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* An order that does not depend on which way an edge is walked. */
static inline bool
dk_point_precedes (DkPoint a, DkPoint b)
{
  return a.y < b.y || (a.y == b.y && a.x < b.x);
}

/* The zero vector gives the x axis. */
static inline DkPoint
dk_point_normalize (DkPoint a)
{
  double length = dk_point_length (a);

  return length > 0 ? dk_point_scale (a, 1 / length) : (DkPoint) { 1, 0 };
}

/* A quarter turn to the left on the screen. */
static inline DkPoint
dk_point_left (DkPoint a)
{
  return (DkPoint) { a.y, -a.x };
}

static inline DkPoint
dk_point_transform (DkPoint point, const DkMatrix *matrix)
{
  return (DkPoint) { matrix->xx * point.x + matrix->xy * point.y + matrix->x0,
                     matrix->yx * point.x + matrix->yy * point.y + matrix->y0 };
}

static inline bool
dk_box_touches (DkBox a, DkBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline bool
dk_box_has_area (DkBox box)
{
  return box.left < box.right && box.top < box.bottom;
}

static inline bool
dk_box_contains (DkBox outer, DkBox inner)
{
  return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top
         && inner.bottom <= outer.bottom;
}

static inline void
dk_points_reverse (DkPoint *points, int count)
{
  for (int i = 0; i < count / 2; i++)
    {
      DkPoint swapped = points[i];

      points[i] = points[count - 1 - i];
      points[count - 1 - i] = swapped;
    }
}

static inline bool
dk_matrix_is_identity (const DkMatrix *matrix)
{
  return matrix->xx == 1 && matrix->yx == 0 && matrix->xy == 0 && matrix->yy == 1 && matrix->x0 == 0
         && matrix->y0 == 0;
}

/* From the unit square onto @box. */
static inline DkMatrix
dk_matrix_from_box (DkBox box)
{
  return (DkMatrix) { box.right - box.left, 0, 0, box.bottom - box.top, box.left, box.top };
}

DkBox dk_box_transform (DkBox box, const DkMatrix *matrix);
bool dk_matrix_is_valid (const DkMatrix *matrix);

/* The most that @matrix lengthens any vector. */
double dk_matrix_get_stretch (const DkMatrix *matrix);
