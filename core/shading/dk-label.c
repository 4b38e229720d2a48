#include "shading/dk-label.h"

#include "base/dk-array.h"

/* A band is round if its middling radius is within this factor of its small ones. */
#define ROUNDNESS 1.06

/* A box has this share of its area square to its own axes.  A label leaves a margin on its face. */
#define BOXY 0.85
#define FACE_SHARE 0.94

enum
{
  SECTORS = 16,
  AXIS_ROUNDS = 6,
};

DkVector
dk_label_turn (const DkLabel *label, DkVector direction)
{
  return (DkVector) { dk_vector_dot (direction, label->axes[0]),
                      dk_vector_dot (direction, label->axes[1]),
                      dk_vector_dot (direction, label->axes[2]) };
}

static DkVector
locate (const DkLabel *label, const DkTriangleMesh *mesh, int triangle, int corner)
{
  return dk_label_turn (
    label, dk_vector_subtract (mesh->vertices.items[mesh->triangles.items[triangle].corners[corner]]
                                 .position,
                               label->origin));
}

/* The normals of a round body meet on its axis.  Faces whose normals miss the present guess by more
 * than @tolerance count less, which leaves out a handle. */
static void
improve_axis (DkLabel *label, const DkTriangleMesh *mesh, double tolerance)
{
  /* This keeps the guess where the normals say nothing, as on a flat sheet. */
  DkMatrix sums = { 1e-3, 0, 0, 1e-3 };
  DkPoint pull = { 0, 0 };

  for (int i = 0; i < mesh->triangles.length; i++)
    {
      DkVector a = locate (label, mesh, i, 0);
      DkVector b = locate (label, mesh, i, 1);
      DkVector c = locate (label, mesh, i, 2);
      DkVector normal = dk_vector_cross (dk_vector_subtract (b, a), dk_vector_subtract (c, a));
      DkPoint sideways = dk_point_normalize ((DkPoint) { normal.z, -normal.x });
      double miss = dk_point_dot (sideways, (DkPoint) { a.x + b.x + c.x, a.z + b.z + c.z }) / 3;
      double weight = dk_point_length ((DkPoint) { normal.x, normal.z })
                      / (1 + miss * miss / (tolerance * tolerance));

      sums.xx += weight * sideways.x * sideways.x;
      sums.xy += weight * sideways.x * sideways.y;
      sums.yy += weight * sideways.y * sideways.y;
      pull = dk_point_advance (pull, sideways, weight * miss);
    }
  sums.yx = sums.xy;
  if (!dk_matrix_invert (sums, &sums))
    return;
  pull = dk_point_transform (pull, &sums);
  label->origin = dk_vector_advance (dk_vector_advance (label->origin, label->axes[0], pull.x),
                                     label->axes[2], pull.y);
}

static int
find_band (const DkLabel *label, double height)
{
  return (int) dk_clamp (DK_LABEL_BANDS * (height - label->bottom) / (label->top - label->bottom),
                         0, DK_LABEL_BANDS - 1);
}

/* Sets the reaches, and returns the body's radius at the label's height.  @is_round gets whether
 * the body is round there. */
static double
measure_body (DkLabel *label, const DkTriangleMesh *mesh, bool *is_round)
{
  double radii[DK_LABEL_BANDS][SECTORS] = { { 0 } };

  for (int i = 0; i < mesh->triangles.length; i++)
    {
      DkVector p[] = { locate (label, mesh, i, 0), locate (label, mesh, i, 1),
                       locate (label, mesh, i, 2) };
      int sector = (int) ((atan2 (p[0].x + p[1].x + p[2].x, p[0].z + p[1].z + p[2].z) + G_PI)
                          * SECTORS / (2 * G_PI))
                   % SECTORS;
      int last = find_band (label, dk_max (dk_max (p[0].y, p[1].y), p[2].y));
      double square = 0;

      for (int corner = 0; corner < 3; corner++)
        square = dk_max (square, p[corner].x * p[corner].x + p[corner].z * p[corner].z);
      for (int band = find_band (label, dk_min (dk_min (p[0].y, p[1].y), p[2].y)); band <= last;
           band++)
        radii[band][sector] = dk_max (radii[band][sector], sqrt (square));
    }
  for (int band = 0; band < DK_LABEL_BANDS; band++)
    {
      dk_sort_numbers (radii[band], SECTORS);

      double middling = radii[band][SECTORS / 2];

      label->reaches[band] =
        middling > 0 && middling < ROUNDNESS * radii[band][1] ? ROUNDNESS * middling : INFINITY;
    }

  const double *own = radii[find_band (label, 0)];

  *is_round = isfinite (label->reaches[find_band (label, 0)]);
  return own[1] > 0 ? own[SECTORS / 2] : dk_max (own[SECTORS - 1], 0.1);
}

static void
face_label (DkLabel *label, const DkCamera *camera, double degrees)
{
  double turn = degrees * DK_RADIANS_PER_DEGREE;

  label->axes[1] = camera->up;
  label->axes[2] = dk_vector_advance (dk_vector_scale (camera->front, cos (turn)),
                                      dk_vector_cross (camera->up, camera->front), sin (turn));
  label->axes[0] = dk_vector_cross (camera->up, label->axes[2]);
}

/* Whether the mesh is a box along the label's axes.  @face gets its front's left and right as x and
 * y, and how far forward it is as z. */
static bool
find_face (const DkLabel *label, const DkTriangleMesh *mesh, DkVector *face)
{
  double square = 0;
  double front = 0;
  double whole = 0;

  *face = (DkVector) { INFINITY, -INFINITY, -INFINITY };
  for (int i = 0; i < mesh->triangles.length; i++)
    {
      DkVector a = locate (label, mesh, i, 0);
      DkVector normal = dk_vector_cross (dk_vector_subtract (locate (label, mesh, i, 1), a),
                                         dk_vector_subtract (locate (label, mesh, i, 2), a));
      double area = dk_vector_length (normal);

      whole += area;
      square += dk_max (dk_max (fabs (normal.x), fabs (normal.y)), fabs (normal.z)) > 0.9999 * area
                  ? area
                  : 0;
      front += normal.z > 0.9999 * area ? area : 0;
      *face = (DkVector) { dk_min (face->x, a.x), dk_max (face->y, a.x), dk_max (face->z, a.z) };
    }
  return square > BOXY * whole && front > 0.01 * whole;
}

/* The label goes on the face that its turn is nearest to, and the rest of the turn slides it along
 * that face.  One that is too large is made to fit. */
static bool
place_on_box (DkLabel *label, const DkTriangleMesh *mesh, const DkCamera *camera, double turn)
{
  DkVector face;

  face_label (label, camera, turn - remainder (turn, 90));
  if (!find_face (label, mesh, &face))
    return false;

  DkPoint room = { FACE_SHARE * (face.y - face.x), FACE_SHARE * (label->top - label->bottom) };
  double fit = dk_min (dk_min (room.x / label->size.x, room.y / label->size.y), 1);
  double middle = (label->top + label->bottom) / 2;

  label->size = dk_point_scale (label->size, fit);
  label->travel = (room.x - label->size.x) / 90;
  label->origin = dk_vector_advance (label->origin, label->axes[0],
                                     (face.x + face.y) / 2 + remainder (turn, 90) * label->travel);
  label->origin = dk_vector_advance (label->origin, label->axes[1],
                                     dk_clamp (0, middle - (room.y - label->size.y) / 2,
                                               middle + (room.y - label->size.y) / 2));
  label->radius = face.z;
  label->mapping = DK_MAPPING_PLANAR;
  label->is_on_face = true;
  return true;
}

void
dk_label_init (DkLabel *label,
               const DkTriangleMesh *mesh,
               const DkCamera *camera,
               const DkShading *shading)
{
  double low = INFINITY;
  double high = -INFINITY;
  bool is_round = false;

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      low = dk_min (low, dk_vector_dot (mesh->vertices.items[i].position, camera->up));
      high = dk_max (high, dk_vector_dot (mesh->vertices.items[i].position, camera->up));
    }
  high = dk_max (high, low + 1e-6);

  double middle = low + shading->label_height / 100 * (high - low);
  double height = shading->label_size / 100 * (high - low);

  *label = (DkLabel) { shading->mapping, .origin = dk_vector_scale (camera->up, middle),
                       .size = { height * shading->texture->levels[0].width
                                   / shading->texture->levels[0].height,
                                 height },
                       .bottom = low - middle, .top = high - middle };
  if (!shading->label_wraps && place_on_box (label, mesh, camera, shading->label_turn))
    return;
  face_label (label, camera, shading->label_turn);
  for (int i = 0; i < AXIS_ROUNDS; i++)
    improve_axis (label, mesh, ldexp (0.5, -i));

  double radius = measure_body (label, mesh, &is_round);

  /* A body that is not round has no axis but its middle. */
  if (!is_round)
    {
      label->origin = dk_vector_scale (camera->up, middle);
      radius = measure_body (label, mesh, &is_round);
    }
  label->radius = radius;
  label->travel = radius * DK_RADIANS_PER_DEGREE;
  if (label->mapping == DK_MAPPING_CYLINDRICAL)
    label->size.x /= radius;
}

DkPoint
dk_label_find_place (const DkLabel *label, DkVector position)
{
  double across =
    label->mapping == DK_MAPPING_CYLINDRICAL ? atan2 (position.x, position.z) : position.x;

  return (DkPoint) { 0.5 + across / label->size.x, 0.5 - position.y / label->size.y };
}

double
dk_label_get_grip (const DkLabel *label, DkVector position, DkVector normal)
{
  double radius = dk_point_length ((DkPoint) { position.x, position.z });
  double outward = (normal.x * position.x + normal.z * position.z) / dk_max (radius, 1e-9);
  double reach = label->reaches[find_band (label, position.y)];
  double facing = label->mapping == DK_MAPPING_CYLINDRICAL ? outward : normal.z;

  if (label->is_on_face)
    return normal.z > 0.5;

  /* Seen from the front, the far wall of a mug faces the label too. */
  if (radius > reach || (isfinite (reach) && outward < 0))
    return 0;
  return dk_clamp ((facing - 0.05) / 0.1, 0, 1);
}

void
dk_label_project (const DkLabel *label, const DkCamera *camera, DkLabelPlace *place)
{
  const int per_side = DK_LABEL_BORDER_POINTS / 2;
  bool is_curved = label->mapping == DK_MAPPING_CYLINDRICAL;
  double eye = atan2 (label->axes[0].z, label->axes[2].z);
  double left = is_curved ? dk_max (-label->size.x / 2, eye - G_PI / 2) : -label->size.x / 2;
  double right = is_curved ? dk_min (label->size.x / 2, eye + G_PI / 2) : label->size.x / 2;

  place->n_points =
    left < right && (is_curved || label->axes[2].z > 0) ? DK_LABEL_BORDER_POINTS : 0;
  place->turning = dk_max (label->travel, 0.002) * camera->scale * (camera->up.y < 0 ? -1 : 1);
  place->rising = (label->top - label->bottom) / 100 * camera->scale
                  * copysign (dk_max (fabs (camera->up.y), 0.3), camera->up.y);
  for (int i = 0; i < place->n_points; i++)
    {
      double across = left + (right - left) * MIN (i, place->n_points - 1 - i) / (per_side - 1);
      DkVector own = { is_curved ? label->radius * sin (across) : across,
                       label->size.y * (i < per_side ? 0.5 : -0.5),
                       label->radius * (is_curved ? cos (across) : 1) };
      DkVector position = dk_vector_advance (label->origin, label->axes[0], own.x);

      position = dk_vector_advance (dk_vector_advance (position, label->axes[1], own.y),
                                    label->axes[2], own.z);
      place->border[i] = dk_camera_project (camera, position);
    }
}
