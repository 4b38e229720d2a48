#include "linework/dk-grain.h"

#include "base/dk-failure.h"
#include "model/dk-welds.h"

/* A face whose normal has a higher cosine with the axis has hardly any levels. */
#define ACROSS 0.99999

/* How far the crossing lines' axis leans towards the eye. */
#define CROSSING_TILT 0.45

/* Lines crowd while their foreshortening lies between these. */
#define CROWDING_FROM 0.75
#define CROWDING_TO 0.4

enum
{
  MOST_PROBES = 2000, /* triangles at which the usual distance is taken */
  PHASES = 16,        /* into which a doubling of that is divided */
};

/* Returns twice the triangle's area, times its normal. */
static DkVector
get_face (const DkGrainPoint corners[3])
{
  return dk_vector_cross (dk_vector_subtract (corners[1].position, corners[0].position),
                          dk_vector_subtract (corners[2].position, corners[0].position));
}

static double
get_patch_level (const DkGrain *grain, const DkSpaceVertex *vertex)
{
  return grain->set == 0 ? vertex->texture.y : vertex->texture.x;
}

/* A vertex's flow is the mean of its triangles', by their areas. */
static bool
find_flows (DkGrain *grain, GError **error)
{
  const DkTriangleMesh *mesh = grain->sight->mesh;
  g_autofree double *areas = g_try_new0 (double, (gsize) mesh->vertices.length + 1);

  grain->flows = g_try_new0 (DkVector, (gsize) mesh->vertices.length + 1);
  if (grain->flows == NULL || areas == NULL)
    return dk_fail_memory (error);

  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      DkGrainPoint corners[3];
      DkVector flow = { 0 };

      dk_grain_get_corners (grain, triangle, corners);
      for (int i = 0; i < 3; i++)
        flow = dk_vector_advance (flow,
                                  dk_vector_subtract (corners[(i + 2) % 3].position,
                                                      corners[(i + 1) % 3].position),
                                  corners[i].level);

      double area = dk_vector_length (get_face (corners));

      for (int i = 0; i < 3; i++)
        {
          int index = mesh->triangles.items[triangle].corners[i];

          grain->flows[index] = dk_vector_add (grain->flows[index], flow);
          areas[index] += area;
        }
    }
  for (int i = 0; i < mesh->vertices.length; i++)
    grain->flows[i] = dk_vector_scale (grain->flows[i], areas[i] > 0 ? 1 / areas[i] : 0);
  return true;
}

static void
choose_axes (DkGrain *grain, double angle)
{
  const DkCamera *camera = grain->sight->camera;
  DkVector right = dk_vector_cross (camera->up, camera->front);
  DkVector side = fabs (right.x) >= fabs (camera->front.x) ? right : camera->front;
  double turn = angle * DK_RADIANS_PER_DEGREE;

  side = dk_vector_scale (side, side.x < 0 ? -1 : 1);
  grain->axis = dk_vector_advance (dk_vector_scale (camera->up, cos (turn)), side, sin (turn));
  grain->spare = dk_vector_cross (camera->up, side);
  if (grain->set == 0)
    return;

  /* The two sets run alike where the normal lies in the plane of their axes, so that plane should
   * be near the picture's.  If it were the picture's, the lines would be straight. */
  DkPoint across =
    fabs (grain->axis.z) < ACROSS
      ? dk_point_left (dk_point_normalize ((DkPoint) { grain->axis.x, grain->axis.y }))
      : (DkPoint) { 1, 0 };

  grain->spare = (DkVector) { across.y, -across.x, 0 };
  grain->axis = dk_vector_normalize ((DkVector) { across.x, across.y, CROSSING_TILT });
}

static bool
is_in_view (const DkSight *sight, const DkGrainPoint corners[3])
{
  DkPoint points[3];

  for (int i = 0; i < 3; i++)
    points[i] = dk_camera_project (sight->camera, corners[i].position);
  return dk_box_touches (dk_box_around (points, 3), sight->box);
}

/* Only distances that differ by a power of two can be had by leaving lines out.  This is the
 * factor, from 1 to 2, that gives the wanted one to as much of the picture as can have it. */
static double
find_best_factor (const DkGrain *grain, double spacing)
{
  const DkTriangleMesh *mesh = grain->sight->mesh;
  double areas[PHASES] = { 0 };
  double best_score = -INFINITY;
  int best = 0;

  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      DkGrainPoint corners[3];

      dk_grain_get_corners (grain, triangle, corners);
      if (!is_in_view (grain->sight, corners))
        continue;
      triangle += mesh->triangles.length / MOST_PROBES;

      DkGrainPoint side = dk_grain_point_mix (&corners[0], &corners[1], 0.5);
      DkGrainPoint middle = dk_grain_point_mix (&side, &corners[2], 1.0 / 3);
      double crowding;
      double ranks = log2 (spacing / dk_grain_get_distance (grain, &middle, &crowding));

      if (isfinite (ranks) && dk_sight_sees (grain->sight, middle.position))
        areas[lround ((ranks - floor (ranks)) * PHASES) % PHASES] += fabs (get_face (corners).z);
    }
  for (int phase = 0; phase < PHASES; phase++)
    {
      double score = 0;

      for (int i = 0; i < PHASES; i++)
        score += areas[i] * cos (2 * G_PI * (i - phase) / PHASES);
      if (score > best_score)
        {
          best_score = score;
          best = phase;
        }
    }
  return exp2 ((double) best / PHASES);
}

bool
dk_grain_init (DkGrain *grain,
               const DkSight *sight,
               const DkHatchStyle *style,
               bool has_patches,
               int set,
               GError **error)
{
  bool follows_patches = has_patches && style->angle == 0;

  *grain = (DkGrain) { sight, set, .rank_step = 1 };
  choose_axes (grain, style->angle);
  if (follows_patches && !find_flows (grain, error))
    return false;

  double factor = find_best_factor (grain, style->spacing);

  /* A whole number of steps to a patch lets lines meet where a neighbour runs the other way. */
  grain->rank_step = follows_patches ? 1 / round (8 / factor) : factor;
  return true;
}

void
dk_grain_clear (DkGrain *grain)
{
  g_free (grain->flows);
}

void
dk_grain_get_corners (const DkGrain *grain, int triangle, DkGrainPoint corners[3])
{
  const DkTriangleMesh *mesh = grain->sight->mesh;

  for (int i = 0; i < 3; i++)
    {
      int index = mesh->triangles.items[triangle].corners[i];
      const DkSpaceVertex *vertex = &mesh->vertices.items[index];

      corners[i] = (DkGrainPoint) { vertex->position, vertex->normal,
                                    .level = get_patch_level (grain, vertex) };
      if (grain->flows != NULL)
        corners[i].flow = grain->flows[index];
    }
  if (grain->flows != NULL)
    return;

  DkVector face = dk_vector_normalize (get_face (corners));
  bool is_across = fabs (dk_vector_dot (face, grain->axis)) > ACROSS;
  DkVector axis = is_across ? grain->spare : grain->axis;

  for (int i = 0; i < 3; i++)
    {
      corners[i].normal = is_across ? face : corners[i].normal;
      corners[i].flow = dk_vector_cross (corners[i].normal, axis);
      corners[i].level = dk_vector_dot (corners[i].position, axis);
    }
}

DkGrainPoint
dk_grain_point_mix (const DkGrainPoint *from, const DkGrainPoint *to, double t)
{
  return (DkGrainPoint) { dk_vector_mix (from->position, to->position, t),
                          dk_vector_mix (from->normal, to->normal, t),
                          dk_vector_mix (from->flow, to->flow, t),
                          from->level + t * (to->level - from->level) };
}

/* The strip between two lines is foreshortened as the surface is, and its length as the flow is. */
double
dk_grain_get_distance (const DkGrain *grain, const DkGrainPoint *point, double *crowding)
{
  const DkCamera *camera = grain->sight->camera;
  DkVector eye = dk_vector_normalize (dk_camera_get_eye (camera, point->position));
  double facing = fabs (dk_vector_dot (dk_vector_normalize (point->normal), eye));
  double levels_per_unit = dk_vector_length (dk_vector_cross (point->flow, eye)) / facing;

  *crowding =
    dk_clamp (dk_vector_length (point->flow) / levels_per_unit, CROWDING_TO, CROWDING_FROM)
    / CROWDING_FROM;
  return grain->rank_step * camera->scale * dk_camera_magnify (camera, point->position)
         / (levels_per_unit * *crowding);
}
