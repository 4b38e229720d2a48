/* An eye that orbits a model's centre. */
#pragma once

#include "surface/dk-model.h"

/* View space has x to the right, y up, z towards the eye, and its origin at
 * the model's centre.  Its unit is the model's radius.
 */
typedef struct
{
  DkVector target;
  DkVector axes[3]; /* of view space, in the model's */
  double unit;
  double inverse_distance;
  DkPoint center;
  double scale; /* pixels for each unit at the origin */
} DkCamera;

DkCamera dk_camera_new (const DkModel *model, const DkSurfaceSettings *settings, DkBox frame);

DkVector dk_camera_turn (const DkCamera *camera, DkVector direction);
DkVector dk_camera_view (const DkCamera *camera, DkVector position);

/* How much larger a point of view space looks than the origin does. */
static inline double
dk_camera_magnify (const DkCamera *camera, DkVector viewed)
{
  return 1 / (1 - viewed.z * camera->inverse_distance);
}

DkPoint dk_camera_project (const DkCamera *camera, DkVector viewed);
