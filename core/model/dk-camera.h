/* An eye that orbits a model's centre. */
#pragma once

#include "model/dk-model.h"

/* View space has x to the right, y up, z towards the eye, and its origin at
 * the model's centre.  Its unit is the model's radius.
 */
typedef struct
{
  DkVector target;
  DkVector axes[3]; /* of view space, in the model's */
  DkVector up;      /* the model's own two, in view space */
  DkVector front;
  double unit;
  double base;             /* the height of the target */
  double steepness;        /* heights for each unit of view space */
  double inverse_distance; /* 0 without perspective */
  DkPoint center;
  double scale; /* pixels for each unit at the origin */
  double reach; /* pixels from the centre to the farther side of the picture's box */
} DkCamera;

DkCamera dk_camera_new (const DkModel *model, const DkView *view, DkBox box);

DkVector dk_camera_turn (const DkCamera *camera, DkVector direction);
DkVector dk_camera_view (const DkCamera *camera, DkVector position);

/* As a share of the way from the eye to the origin. */
#define DK_NEAR_PLANE 0.01

/* Positive for a point of view space that is in front of the near plane. */
static inline double
dk_camera_get_clearance (const DkCamera *camera, DkVector viewed)
{
  return 1 - viewed.z * camera->inverse_distance - DK_NEAR_PLANE;
}

/* How much larger a point of view space looks than the origin does. */
static inline double
dk_camera_magnify (const DkCamera *camera, DkVector viewed)
{
  return 1 / dk_max (1 - viewed.z * camera->inverse_distance, DK_NEAR_PLANE / 2);
}

DkPoint dk_camera_project (const DkCamera *camera, DkVector viewed);

/* The point of view space that has this picture, @magnification, and z times that. */
static inline DkVector
dk_camera_unproject (const DkCamera *camera, DkPoint point, double nearness, double magnification)
{
  double units = 1 / (camera->scale * magnification);

  return (DkVector) { (point.x - camera->center.x) * units, (camera->center.y - point.y) * units,
                      nearness * camera->scale * units };
}

/* How near a point of view space is, by a measure that is linear across the picture. */
static inline double
dk_camera_get_nearness (const DkCamera *camera, DkVector viewed)
{
  return viewed.z * dk_camera_magnify (camera, viewed);
}

/* The way from a point of view space to the eye.  It is not of unit length. */
static inline DkVector
dk_camera_get_eye (const DkCamera *camera, DkVector viewed)
{
  return dk_vector_advance ((DkVector) { 0, 0, 1 }, viewed, -camera->inverse_distance);
}

/* Shortens a line in view space to what is in front.  Returns false if nothing is. */
bool dk_camera_clip (const DkCamera *camera, DkVector *from, DkVector *to);

/* From -1 to 1 over the heights that shading tells apart. */
double dk_camera_get_height (const DkCamera *camera, DkVector viewed);

/* Moves @position, at its own depth, so that its picture moves by @shift. */
DkVector dk_camera_drag (const DkCamera *camera, DkVector position, DkPoint shift);
