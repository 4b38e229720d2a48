#include "model/dk-revolve.h"

#include "base/dk-failure.h"
#include "geometry/dk-path-private.h"

#define SPAN 100.0

enum
{
  MAX_CURVES = 500,
};

/* A cubic on the ground, and the direction in which the radius is measured along it. */
typedef struct
{
  DkPoint bases[4];
  DkPoint directions[4];
  double start; /* in the texture, of which it takes a quarter */
} Track;

static bool
sweep (DkModel *model, const DkPoint *profile, int n_curves, const Track *track, GError **error)
{
  for (int curve = 0; curve < n_curves; curve++)
    {
      DkPatch *patch = dk_model_add_patch (model, 3, 3, error);

      if (patch == NULL)
        return false;
      patch->to_texture =
        (DkMatrix) { 0.25, 0, 0, -1.0 / n_curves, track->start, 1 - (double) curve / n_curves };
      for (int i = 0; i < 16; i++)
        {
          DkPoint point = profile[3 * curve + i / 4];
          DkPoint ground =
            dk_point_advance (track->bases[i % 4], track->directions[i % 4], point.x);

          patch->points[i] = (DkVector) { ground.x, point.y, ground.y };
        }
    }
  return true;
}

static Track
get_corner (int quarter, DkPoint half)
{
  Track track = { .directions = { { 0, -1 }, { -DK_ROUND, -1 }, { -1, -DK_ROUND }, { -1, 0 } },
                  quarter / 4.0 };

  for (int i = 0; i < 4 * quarter; i++)
    track.directions[i % 4] = dk_point_left (track.directions[i % 4]);

  DkPoint diagonal = dk_point_add (track.directions[0], track.directions[3]);

  for (int i = 0; i < 4; i++)
    track.bases[i] = (DkPoint) { diagonal.x * half.x, diagonal.y * half.y };
  return track;
}

bool
dk_revolve (DkModel *model, const DkPoint *profile, int n_curves, GError **error)
{
  for (int quarter = 0; quarter < 4; quarter++)
    {
      Track track = get_corner (quarter, (DkPoint) { 0, 0 });

      if (!sweep (model, profile, n_curves, &track, error))
        return false;
    }
  return true;
}

/* Thirds that are the same from either end, so that neighbouring patches share their points. */
static double
get_third (double half, int index)
{
  return (double[]) { -1, -1.0 / 3, 1.0 / 3, 1 }[index] * half;
}

static bool
add_lid (DkModel *model, double height, DkPoint half, GError **error)
{
  DkPatch *patch = dk_model_add_patch (model, 3, 3, error);

  for (int i = 0; patch != NULL && i < 16; i++)
    patch->points[i] = (DkVector) { get_third (half.x, i % 4), height,
                                    get_third (half.y, i / 4) * (height > 0 ? -1 : 1) };
  return patch != NULL;
}

bool
dk_revolve_round_rectangle (DkModel *model,
                            const DkPoint *profile,
                            int n_curves,
                            DkPoint half,
                            GError **error)
{
  for (int quarter = 0; quarter < 4; quarter++)
    {
      Track corner = get_corner (quarter, half);
      Track next = get_corner ((quarter + 1) % 4, half);
      DkPoint middle = dk_point_scale (dk_point_add (corner.bases[3], next.bases[0]), 0.5);
      DkPoint reach = dk_point_subtract (next.bases[0], middle);
      Track side = { .start = corner.start };

      for (int i = 0; i < 4; i++)
        {
          side.bases[i] =
            (DkPoint) { middle.x + get_third (reach.x, i), middle.y + get_third (reach.y, i) };
          side.directions[i] = corner.directions[3];
        }
      if (!sweep (model, profile, n_curves, &corner, error)
          || !sweep (model, profile, n_curves, &side, error))
        return false;
    }
  return add_lid (model, profile[0].y, half, error)
         && add_lid (model, profile[(gssize) 3 * n_curves].y, half, error);
}

/* GIMP gives a straight segment handles of no length, where a patch would have no normal. */
static void
add_segment (DkVerb verb, const DkCubic *cubic, void *data)
{
  DkPoints *profile = data;
  DkPoint p[4];

  memcpy (p, cubic, sizeof p);
  if (verb == DK_VERB_MOVE)
    dk_array_push (profile, p[0]);
  if (verb == DK_VERB_MOVE
      || (dk_point_equal (p[0], p[1]) && dk_point_equal (p[0], p[2])
          && dk_point_equal (p[0], p[3])))
    return;

  bool straight = dk_point_equal (p[0], p[1]) && dk_point_equal (p[2], p[3]);

  dk_array_push (profile, straight ? dk_point_mix (p[0], p[3], 1.0 / 3) : p[1]);
  dk_array_push (profile, straight ? dk_point_mix (p[0], p[3], 2.0 / 3) : p[2]);
  dk_array_push (profile, p[3]);
}

/* Whether the axis is left of the path: so it is if the foot is nearer to that side. */
static bool
has_axis_on_left (DkPathView view, DkBox extent)
{
  DkPoint first = view.points[0];
  DkPoint last = view.points[view.n_points - 1];
  double middle = dk_box_center (extent).x;

  if (fabs (first.x - last.x) > 0.1 * (extent.right - extent.left)
      || view.verbs[view.n_verbs - 1] != DK_VERB_CLOSE)
    return (first.y > last.y ? first : last).x <= middle;
  return true;
}

static bool
add_subpath (DkModel *model, DkPathView subpath, const DkMatrix *to_profile, GError **error)
{
  DkPoints profile = { 0 };
  double volume = 0;

  dk_path_view_foreach_segment (subpath, add_segment, &profile);
  for (int i = 0; i < profile.length; i++)
    {
      profile.items[i] = dk_point_transform (profile.items[i], to_profile);
      volume += i > 0 ? (profile.items[i].x + profile.items[i - 1].x)
                          * (profile.items[i].y - profile.items[i - 1].y)
                      : 0;
    }
  if (volume < 0)
    dk_points_reverse (profile.items, profile.length);

  bool added = profile.failed ? dk_fail_memory (error)
                              : dk_revolve (model, profile.items, profile.length / 3, error);

  dk_array_clear (&profile);
  return added;
}

DkModel *
dk_model_new_revolved (const DkPath *path, double axis_distance, GError **error)
{
  g_return_val_if_fail (path != NULL && axis_distance >= 0, NULL);

  if (!dk_path_check (path, error))
    return NULL;

  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);
  DkPathView rest = dk_path_get_view (path);
  DkBox extent = dk_path_view_get_extent (rest);
  double radius = extent.right - extent.left + axis_distance;

  if (rest.n_verbs > MAX_CURVES)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("The path to revolve has more than %d segments."),
               MAX_CURVES);
      return NULL;
    }
  if (rest.n_verbs < 2 || !(radius > 0))
    {
      dk_fail (error, DK_ERROR_INVALID,
               _ ("The path lies on its own axis. Draw half of the outline, or set “Distance from "
                  "the axis”."));
      return NULL;
    }

  double scale = SPAN / dk_max (2 * radius, extent.bottom - extent.top);
  double middle = scale * dk_box_center (extent).y;
  DkMatrix to_profile =
    has_axis_on_left (rest, extent)
      ? (DkMatrix) { scale, 0, 0, -scale, scale * (axis_distance - extent.left), middle }
      : (DkMatrix) { -scale, 0, 0, -scale, scale * (axis_distance + extent.right), middle };

  model->to_canvas =
    (DkMatrix) { 1 / scale, 0, 0, -1 / scale, -to_profile.x0 / to_profile.xx, middle / scale };
  for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
    if (!add_subpath (model, subpath, &to_profile, error))
      return NULL;
  return dk_model_finish (g_steal_pointer (&model), error);
}
