/* The light that falls on points of a surface, and that they mirror, found a vector's worth at a
 * time.  The lamps travel with the eye, so that no view of a model is dark.  Directions are unit
 * vectors in view space. */
#pragma once

#include "base/dk-rgba.h"
#include "geometry/dk-space.h"

typedef struct
{
  DkRgba key;
  DkRgba fill;
  DkRgba highlight;       /* midway between the key and the eye */
  DkRgba ahead;           /* the key's direction on the level */
  DkRgba aside;           /* across that, towards the eye */
  float inverse_distance; /* of the eye */

  /* The room is not endless, so that a flat face mirrors a part of it, and not one point. */
  DkRgba right; /* the model's own two directions */
  DkRgba up;
  float parallax[2]; /* how far a unit along each turns a ray */
  float horizon;     /* the ray's share of `up` at which the floor ends */

  /* A white card that a solid's face mirrors, and that keeps the lamps out of it.  May be zero. */
  DkRgba card;
} DkLamps;

/* The channels of the light at a point. */
enum
{
  DK_LIGHT_DIRECT, /* what falls on it from the key */
  DK_LIGHT_AMBIENT,
  DK_LIGHT_LAMPS, /* what a mirror shows, where white paper is 1 */
  DK_LIGHT_ROOM,
};

/* Each array has room for DK_MOST_LANES more than @count. */
typedef struct
{
  /* A normal's last channel says how blurred the reflection is, and a position's how much of the
   * key reaches it.  Gives @normals their unit length, and @rays the cosine as their last channel.
   */
  void (*light_studio) (const DkLamps *lamps,
                        DkRgba *normals,
                        const DkRgba *positions,
                        int count,
                        DkRgba *lights,
                        DkRgba *rays);

  /* Point lamps alone.  Sets only the direct light, and that of the lamps. */
  void (*light_classic) (const DkLamps *lamps, const DkRgba *normals, int count, DkRgba *lights);
} DkLampKernels;

extern const DkLampKernels dk_lamp_kernels_portable;
extern const DkLampKernels dk_lamp_kernels_avx2;

static inline float
dk_direction_dot (DkRgba a, DkRgba b)
{
  DkRgba product = a * b;

  return product[0] + product[1] + product[2];
}

static inline DkRgba
dk_direction_from_vector (DkVector vector)
{
  return (DkRgba) { (float) vector.x, (float) vector.y, (float) vector.z };
}

static inline DkVector
dk_direction_to_vector (DkRgba direction)
{
  return (DkVector) { direction[0], direction[1], direction[2] };
}
