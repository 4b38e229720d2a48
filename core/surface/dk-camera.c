#include "surface/dk-camera.h"

#define FIELD_ANGLE 30.0
#define MARGIN 1.03

/* From a space with y up to the model's. */
static DkVector
to_model (DkVector vector, DkUpAxis up_axis)
{
  return up_axis == DK_UP_AXIS_Z ? (DkVector) { vector.x, -vector.z, vector.y } : vector;
}

DkCamera
dk_camera_new (const DkModel *model, const DkSurfaceSettings *settings, DkBox frame)
{
  DkUpAxis up_axis = settings->up_axis == DK_UP_AXIS_AUTO ? model->up_axis : settings->up_axis;
  double azimuth = fmod (settings->azimuth, 360) * DK_RADIANS_PER_DEGREE;
  double elevation = fmod (settings->elevation, 360) * DK_RADIANS_PER_DEGREE;
  double half_angle = FIELD_ANGLE / 2 * DK_RADIANS_PER_DEGREE;
  DkVector right = { cos (azimuth), 0, -sin (azimuth) };
  DkVector eye = { cos (elevation) * sin (azimuth), sin (elevation),
                   cos (elevation) * cos (azimuth) };

  /* The field's cone touches the model's ball. */
  double visual_radius = MARGIN / cos (half_angle);

  return (DkCamera) {
    .target = model->center,
    .axes = { to_model (right, up_axis), to_model (dk_vector_cross (eye, right), up_axis),
              to_model (eye, up_axis) },
    .unit = model->radius,
    .inverse_distance = tan (half_angle) / visual_radius,
    .center = dk_box_center (frame),
    .scale = dk_min (frame.right - frame.left, frame.bottom - frame.top) / (2 * visual_radius),
  };
}

DkVector
dk_camera_turn (const DkCamera *camera, DkVector direction)
{
  return (DkVector) { dk_vector_dot (direction, camera->axes[0]),
                      dk_vector_dot (direction, camera->axes[1]),
                      dk_vector_dot (direction, camera->axes[2]) };
}

DkVector
dk_camera_view (const DkCamera *camera, DkVector position)
{
  return dk_vector_scale (dk_camera_turn (camera, dk_vector_subtract (position, camera->target)),
                          1 / camera->unit);
}

DkPoint
dk_camera_project (const DkCamera *camera, DkVector viewed)
{
  return dk_point_advance (camera->center, (DkPoint) { viewed.x, -viewed.y },
                           camera->scale * dk_camera_magnify (camera, viewed));
}
