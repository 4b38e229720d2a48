/* The lamps, and what each material makes of them.  They travel with the eye, so that no view of a
 * model is dark.  Directions are unit vectors in view space, and colours are premultiplied. */
#pragma once

#include "base/dk-rgba.h"
#include "geometry/dk-space.h"

#include <deckle/dk-shading.h>

typedef struct
{
  DkRgba key;
  DkRgba fill;
  DkRgba highlight; /* midway between the key and the eye */
  DkRgba side;      /* the key's direction on the level */
  float least_blur; /* of the lamps' edges */
} DkStudio;

/* One point of a surface, as it is seen. */
typedef struct
{
  DkRgba normal;
  DkRgba slopes[2]; /* the normal's change from one shaded point to the next */
  DkRgba eye;
  float unshadowed;
} DkLitPoint;

/* The way to a lamp, from its angles in degrees. */
DkVector dk_studio_get_light (double azimuth, double elevation);

/* For a model whose @radius takes so many pixels. */
DkStudio dk_studio_new (const DkShading *shading, double radius);

/* @printed says that the colour is a picture's, which the classic material keeps lighter. */
DkRgba dk_studio_light (const DkStudio *studio,
                        DkMaterial material,
                        DkRgba color,
                        bool printed,
                        const DkLitPoint *point);

static inline float
dk_direction_dot (DkRgba a, DkRgba b)
{
  DkRgba product = a * b;

  return product[0] + product[1] + product[2];
}
