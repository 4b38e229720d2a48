#include "linework/dk-sight.h"

/* In pixels. */
#define DEPTH_BIAS 0.01 /* so that a face does not hide what lies on it */
#define INSET 0.1       /* a piece's very end is seen or hidden with whatever else meets there */
#define PRECISION 0.02

double
dk_sight_get_margin (const DkSight *sight, int wall, DkVector position)
{
  const DkCamera *camera = sight->camera;
  double depth = 1 - position.z * camera->inverse_distance;

  switch (wall)
    {
    case 0:
      return dk_camera_get_clearance (camera, position);
    case 1:
      return (camera->center.x - sight->box.left) * depth + camera->scale * position.x;
    case 2:
      return (sight->box.right - camera->center.x) * depth - camera->scale * position.x;
    case 3:
      return (camera->center.y - sight->box.top) * depth - camera->scale * position.y;
    default:
      return (sight->box.bottom - camera->center.y) * depth + camera->scale * position.y;
    }
}

bool
dk_sight_sees (const DkSight *sight, DkVector position)
{
  const DkCamera *camera = sight->camera;

  return !dk_occlusion_hides (sight->occlusion, dk_camera_project (camera, position),
                              dk_camera_get_nearness (camera, position)
                                + DEPTH_BIAS / camera->scale);
}

bool
dk_sight_sees_beside (const DkSight *sight, DkVector position, DkVector normal, double lift)
{
  const DkCamera *camera = sight->camera;
  double distance = lift / (camera->scale * dk_camera_magnify (camera, position));
  DkVector nearer = dk_vector_advance (position, dk_camera_get_eye (camera, position), distance);

  return dk_sight_sees (sight, dk_vector_advance (nearer, normal, distance))
         || dk_sight_sees (sight, dk_vector_advance (nearer, normal, -distance));
}

/* The part of a piece that lies within the walls. */
typedef struct
{
  DkVector ends[2]; /* of the whole piece */
  double range[2];  /* as shares of the way between those */
  DkPoint points[2];
  double magnifications[2];
  double length; /* pixels */
} Stretch;

/* Returns false if there is none. */
static bool
clip (const DkSight *sight, DkVector from, DkVector to, Stretch *stretch)
{
  *stretch = (Stretch) { { from, to }, { 0, 1 } };
  for (int wall = 0; wall < DK_SIGHT_WALLS; wall++)
    {
      double first = dk_sight_get_margin (sight, wall, from);
      double second = dk_sight_get_margin (sight, wall, to);

      if (!(first > 0) && !(second > 0))
        return false;
      if (first < 0)
        stretch->range[0] = dk_max (stretch->range[0], first / (first - second));
      if (second < 0)
        stretch->range[1] = dk_min (stretch->range[1], first / (first - second));
    }
  for (int i = 0; i < 2; i++)
    {
      DkVector position = dk_vector_mix (from, to, stretch->range[i]);

      stretch->points[i] = dk_camera_project (sight->camera, position);
      stretch->magnifications[i] = dk_camera_magnify (sight->camera, position);
    }
  stretch->length = dk_point_distance (stretch->points[0], stretch->points[1]);
  return stretch->range[0] < stretch->range[1] && stretch->length > 1e-6
         && dk_is_coordinate (stretch->length);
}

double
dk_sight_measure (const DkSight *sight, DkVector from, DkVector to)
{
  Stretch stretch;

  return clip (sight, from, to, &stretch) ? stretch.length : 0;
}

/* @place is a share of the stretch's length in the picture. */
static DkVerdict
judge (const DkTracer *tracer, const Stretch *stretch, double place)
{
  double inset = dk_min (INSET / stretch->length, 0.5);
  double within = dk_clamp (place, inset, 1 - inset);
  double weight = within * stretch->magnifications[1];
  double share = weight / (weight + (1 - within) * stretch->magnifications[0]);
  double t = stretch->range[0] + share * (stretch->range[1] - stretch->range[0]);

  return tracer->judge (tracer->data, dk_vector_mix (stretch->ends[0], stretch->ends[1], t), t);
}

static void
add_point (DkLines *lines, const Stretch *stretch, double place, DkVerdict verdict)
{
  if (verdict.kind != DK_LINE_NONE)
    dk_array_push (&lines->points,
                   (DkLinePoint) { dk_point_mix (stretch->points[0], stretch->points[1], place),
                                   verdict.share });
}

/* Ends one line and starts the next, between two @places that have different kinds. */
static void
add_change (DkLines *lines,
            const DkTracer *tracer,
            const Stretch *stretch,
            double places[2],
            DkVerdict verdicts[2])
{
  DkLineKind later = verdicts[1].kind;

  while ((places[1] - places[0]) * stretch->length > PRECISION)
    {
      double middle = (places[0] + places[1]) / 2;
      DkVerdict verdict = judge (tracer, stretch, middle);
      int side = verdict.kind != verdicts[0].kind;

      places[side] = middle;
      if (side == 0 || verdict.kind == later)
        verdicts[side] = verdict;
    }

  double place = (places[0] + places[1]) / 2;

  add_point (lines, stretch, place, verdicts[0]);
  dk_lines_finish_line (lines, (DkLine) { .kind = verdicts[0].kind, .quirk = tracer->quirk });
  add_point (lines, stretch, place, verdicts[1]);
}

void
dk_sight_trace (const DkSight *sight,
                const DkTracer *tracer,
                DkVector from,
                DkVector to,
                DkLines *lines)
{
  Stretch stretch;

  if (!clip (sight, from, to, &stretch))
    return;

  int count = (int) dk_min (ceil (stretch.length / tracer->step), DK_MAX_CONTOUR_POINTS);
  DkVerdict previous = judge (tracer, &stretch, 0);

  add_point (lines, &stretch, 0, previous);
  for (int i = 1; i <= count; i++)
    {
      double place = (double) i / count;
      DkVerdict verdict = stretch.length > 2 * INSET ? judge (tracer, &stretch, place) : previous;

      if (verdict.kind != previous.kind)
        add_change (lines, tracer, &stretch, (double[]) { (i - 1.0) / count, place },
                    (DkVerdict[]) { previous, verdict });
      add_point (lines, &stretch, place, verdict);
      previous = verdict;
    }
  dk_lines_finish_line (lines, (DkLine) { .kind = previous.kind, .quirk = tracer->quirk });
}
