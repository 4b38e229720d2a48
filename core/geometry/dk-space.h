/* Arithmetic in three dimensions. */
#pragma once

#include <string.h>

#include "base/dk-hash.h"
#include "geometry/dk-vector.h"

typedef struct
{
  double x, y, z;
} DkVector;

typedef DK_ARRAY (DkVector) DkVectors;

static inline DkVector
dk_vector_add (DkVector a, DkVector b)
{
  return (DkVector) { a.x + b.x, a.y + b.y, a.z + b.z };
}

static inline DkVector
dk_vector_subtract (DkVector a, DkVector b)
{
  return (DkVector) { a.x - b.x, a.y - b.y, a.z - b.z };
}

static inline DkVector
dk_vector_scale (DkVector a, double factor)
{
  return (DkVector) { a.x * factor, a.y * factor, a.z * factor };
}

static inline DkVector
dk_vector_advance (DkVector from, DkVector direction, double distance)
{
  return dk_vector_add (from, dk_vector_scale (direction, distance));
}

static inline DkVector
dk_vector_mix (DkVector from, DkVector to, double amount)
{
  return dk_vector_advance (from, dk_vector_subtract (to, from), amount);
}

static inline double
dk_vector_dot (DkVector a, DkVector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline DkVector
dk_vector_cross (DkVector a, DkVector b)
{
  return (DkVector) { a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

static inline double
dk_vector_length (DkVector a)
{
  return sqrt (dk_vector_dot (a, a));
}

static inline double
dk_vector_distance (DkVector a, DkVector b)
{
  return dk_vector_length (dk_vector_subtract (a, b));
}

/* The zero vector stays as it is. */
static inline DkVector
dk_vector_normalize (DkVector a)
{
  double length = dk_vector_length (a);

  return length > 0 ? dk_vector_scale (a, 1 / length) : a;
}

/* By x, then y, then z. */
static inline int
dk_vector_compare (DkVector a, DkVector b)
{
  if (a.x != b.x)
    return a.x < b.x ? -1 : 1;
  if (a.y != b.y)
    return a.y < b.y ? -1 : 1;
  return (a.z > b.z) - (a.z < b.z);
}

static inline guint64
dk_vector_hash (DkVector position)
{
  /* Adding zero makes the two zeros one. */
  double numbers[] = { position.x + 0.0, position.y + 0.0, position.z + 0.0 };
  guint64 bits[3];

  memcpy (bits, numbers, sizeof bits);
  return dk_hash (dk_hash (dk_hash (bits[0]) ^ bits[1]) ^ bits[2]);
}
