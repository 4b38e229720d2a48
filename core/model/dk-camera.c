#include "model/dk-camera.h"

#define WIDEST_FIELD 179.0
#define HALF_SPAN 50.0
#define MARGIN 1.03

/* From a space with y up to the model's. */
static DkVector
to_model (DkVector vector, DkUpAxis up_axis)
{
  return up_axis == DK_UP_AXIS_Z ? (DkVector) { vector.x, -vector.z, vector.y } : vector;
}

DkCamera
dk_camera_new (const DkModel *model, const DkView *view, DkBox box)
{
  const DkFraming *framing = &model->framing;
  bool perspective = view->projection == DK_PROJECTION_PERSPECTIVE;
  DkUpAxis up_axis = view->up_axis == DK_UP_AXIS_AUTO ? framing->up_axis : view->up_axis;
  double azimuth = fmod (view->azimuth, 360) * DK_RADIANS_PER_DEGREE;
  double elevation = fmod (view->elevation, 360) * DK_RADIANS_PER_DEGREE;
  double half_angle =
    perspective ? dk_min (view->field_angle, WIDEST_FIELD) / 2 * DK_RADIANS_PER_DEGREE : 0;
  DkVector right = { cos (azimuth), 0, -sin (azimuth) };
  DkVector eye = { cos (elevation) * sin (azimuth), sin (elevation),
                   cos (elevation) * cos (azimuth) };

  /* The field's cone touches the model's ball. */
  double visual_radius =
    MARGIN * (view->show_net ? framing->net_radius / framing->radius : 1) / cos (half_angle);

  if (view->visual_radius > 0)
    visual_radius = dk_max (view->visual_radius / framing->radius, 1e-4);

  DkVector above = dk_vector_cross (eye, right);

  return (DkCamera) {
    .up = { right.y, above.y, eye.y },
    .front = { right.z, above.z, eye.z },
    .target = framing->center,
    .axes = { to_model (right, up_axis), to_model (above, up_axis), to_model (eye, up_axis) },
    .unit = framing->radius,
    .base =
      framing->any_size
        ? 0
        : dk_vector_dot (to_model ((DkVector) { 0, 1 / HALF_SPAN, 0 }, up_axis), framing->center),
    .steepness = framing->any_size ? 1.5 : framing->radius / HALF_SPAN,
    .inverse_distance = tan (half_angle) / visual_radius,
    .center = dk_box_center (box),
    .scale = view->zoom * dk_min (box.right - box.left, box.bottom - box.top) / (2 * visual_radius),
    .reach = dk_max (box.right - box.left, box.bottom - box.top) / 2,
  };
}

double
dk_model_get_visual_radius (const DkModel *model, const DkView *view)
{
  g_return_val_if_fail (model != NULL && view != NULL, 0);

  DkCamera camera = dk_camera_new (model, view, (DkBox) { -1, -1, 1, 1 });

  return view->zoom * camera.unit / camera.scale;
}

DkBox
dk_model_get_drawn_box (const DkModel *model, const DkView *view)
{
  g_return_val_if_fail (model != NULL && view != NULL, DK_BOX_EMPTY);

  DkPoint center = { model->framing.center.x, model->framing.center.y };

  return dk_matrix_apply_to_box (model->to_canvas,
                                 dk_box_grow (dk_box_around (&center, 1),
                                              dk_model_get_visual_radius (model, view)
                                                / view->zoom));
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

bool
dk_camera_clip (const DkCamera *camera, DkVector *from, DkVector *to)
{
  double first = dk_camera_get_clearance (camera, *from);
  double second = dk_camera_get_clearance (camera, *to);

  if ((first > 0) != (second > 0))
    *(first > 0 ? to : from) = dk_vector_mix (*from, *to, first / (first - second));
  return first > 0 || second > 0;
}

double
dk_camera_get_height (const DkCamera *camera, DkVector viewed)
{
  return camera->base + camera->steepness * dk_vector_dot (camera->up, viewed);
}

DkVector
dk_camera_drag (const DkCamera *camera, DkVector position, DkPoint shift)
{
  double units =
    camera->unit / (camera->scale * dk_camera_magnify (camera, dk_camera_view (camera, position)));

  return dk_vector_advance (dk_vector_advance (position, camera->axes[0], shift.x * units),
                            camera->axes[1], -shift.y * units);
}
