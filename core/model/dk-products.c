#include "model/dk-products.h"

#include "base/dk-failure.h"
#include "model/dk-revolve.h"
#include "model/dk-ring-pull.h"

enum
{
  MAX_CORNERS = 20,
};

/* A corner of a profile, which is rounded off over @cut along each of its sides.  With an @ease it
 * takes that much of its upright side instead, and its curvature sets in gradually.  A highlight
 * that crosses it then has no kink. */
typedef struct
{
  double radius;
  double height;
  double cut;
  double ease;
} Corner;

static const Corner mug[] = {
  { 0, -43 },      { 29, -43, 1 },    { 30, -45, 1 },   { 38, -45, 6 },
  { 38, 45, 1.9 }, { 34.2, 45, 1.9 }, { 34.2, -38, 9 }, { 0, -38 },
};

static const Corner bottle[] = {
  { 0, -47 },           { 9, -50, 2 },      { 14.5, -50, 3 },   { 14.5, 12.2, 8, 14 },
  { 5.4, 22, 5.3, 11 }, { 4.9, 44.2, 0.3 }, { 5.6, 44.8, 0.5 }, { 5.6, 47.6, 0.5 },
  { 5.1, 48.1, 0.2 },   { 5.1, 50, 0.7 },   { 0, 50 },
};

enum
{
  BOTTLE_SHOULDER = 3, /* the corner at which the body ends */
  CAN_RIM = 7,         /* the first corner of the bare lid */
};

/* A screw cap, with a groove above the ring that stays on the neck. */
static const Corner cap[] = {
  { 4.9, 39.6 },        { 5.95, 39.6, 0.25 }, { 5.95, 41.7, 0.2 }, { 5.55, 42.1, 0.15 },
  { 6.05, 42.6, 0.25 }, { 6.05, 50.5, 0.7 },  { 0, 50.5 },
};

static const Corner can[] = {
  { 0, -43 },
  { 18, -46, 4 },
  { 21, -50.4, 1.5 },
  { 23.5, -48, 1 },
  { 27.5, -44, 3 },
  { 27.5, 39.5, 5.8, 7 },
  { 22.6, 46.4, 2.6, 1.2 },
  { 22.6, 47.8, 0.2 },
  { 23.4, 48, 0.4 },
  { 23.4, 50, 0.7 },
  { 21.9, 50, 0.7 },
  { 21.3, 45.2, 0.7 },
  { 19.8, 45.2, 0.7 },
  { 19.2, 47, 0.7 },
  { 0, 47 },
};

#define BOX_BEVEL 0.9

static const Corner box[] = { { 0, -50 },
                              { BOX_BEVEL, -50, BOX_BEVEL },
                              { BOX_BEVEL, 50, BOX_BEVEL },
                              { 0, 50 } };

typedef struct
{
  DkPoint points[6 * MAX_CORNERS];
  int n_curves;
} Profile;

static void
add_curve (Profile *profile, DkPoint first, DkPoint second, DkPoint end)
{
  memcpy (profile->points + (gssize) 3 * profile->n_curves++ + 1,
          (DkPoint[]) { first, second, end }, 3 * sizeof (DkPoint));
}

static DkPoint
get_point (const Corner *corner)
{
  return (DkPoint) { corner->radius, corner->height };
}

/* How much @self takes of the side that leads to @neighbour. */
static double
get_cut (const Corner *self, const Corner *neighbour)
{
  bool is_upright =
    fabs (neighbour->radius - self->radius) < 0.1 * fabs (neighbour->height - self->height);

  return self->ease > 0 && is_upright ? self->ease : self->cut;
}

static DkPoint
find_cut (const Corner *corner, const Corner *other)
{
  double length = dk_point_distance (get_point (corner), get_point (other));
  double both = get_cut (corner, other) + get_cut (other, corner);

  return dk_point_mix (get_point (corner), get_point (other),
                       get_cut (corner, other) / dk_max (length, both));
}

static Profile
round_corners (const Corner *corners, int count)
{
  Profile profile = { { get_point (corners) } };

  for (const Corner *corner = corners + 1; corner < corners + count; corner++)
    {
      DkPoint at = get_point (corner);
      DkPoint from = profile.points[(gssize) 3 * profile.n_curves];
      DkPoint start = find_cut (corner, corner - 1);

      if (dk_point_distance (from, start) > 1e-6)
        add_curve (&profile, dk_point_mix (from, start, 1.0 / 3),
                   dk_point_mix (from, start, 2.0 / 3), start);
      if (corner->cut == 0)
        continue;

      DkPoint end = find_cut (corner, corner + 1);
      double handle = corner->ease > 0 ? 0.97 : DK_ROUND;

      add_curve (&profile, dk_point_mix (start, at, handle), dk_point_mix (end, at, handle), end);
    }
  return profile;
}

/* An oval tube along two cubics, whose ends lie within the mug's wall. */
static bool
add_handle (DkModel *model, double shift, GError **error)
{
  static const DkPoint spine[] = { { 36, -24 }, { 52, -24 }, { 69, -12 }, { 69, 8 },
                                   { 69, 25 },  { 56, 29 },  { 36, 29 } };
  static const DkPoint outward[] = { { 0, -1 },       { DK_ROUND, -1 }, { 1, -DK_ROUND }, { 1, 0 },
                                     { 1, DK_ROUND }, { DK_ROUND, 1 },  { 0, 1 } };
  const double thickness = 3.6;
  const double width = 6.2;
  DkPoint arc[] = { { 0, -1 }, { -DK_ROUND, -1 }, { -1, -DK_ROUND }, { -1, 0 } };

  for (int part = 0; part < 8; part++)
    {
      DkPatch *patch = dk_model_add_patch (model, 3, 3, error);

      if (patch == NULL)
        return false;
      for (int i = 0; i < 16; i++)
        {
          int along = 3 * (part / 4) + i / 4;
          DkPoint point = dk_point_advance (spine[along], outward[along], thickness * arc[i % 4].x);

          patch->points[i] = (DkVector) { point.x + shift, point.y, width * arc[i % 4].y };
        }
      for (int i = 0; i < 4; i++)
        arc[i] = dk_point_left (arc[i]);
    }
  return true;
}

static bool
revolve (DkModel *model, const Corner *corners, int count, GError **error)
{
  Profile profile = round_corners (corners, count);

  return dk_revolve (model, profile.points, profile.n_curves, error);
}

/* Moves the @corners beyond @radius outward by @shift, and stretches those within it. */
static void
widen (Corner *corners, int count, double radius, double shift)
{
  for (int i = 0; i < count; i++)
    corners[i].radius += shift * dk_min (corners[i].radius / radius, 1);
}

static bool
add_bottle (DkModel *model, const DkModelSettings *settings, GError **error)
{
  const Corner *neck = &bottle[BOTTLE_SHOULDER + 1];
  double body = bottle[BOTTLE_SHOULDER].radius * (1 + settings->body_width / 100);
  double wider = dk_min (neck->radius * settings->neck_width / 100, body - 1.5 - neck->radius);
  Corner corners[G_N_ELEMENTS (bottle)];
  Corner top[G_N_ELEMENTS (cap)];
  int count = G_N_ELEMENTS (bottle);

  memcpy (corners, bottle, sizeof bottle);
  memcpy (top, cap, sizeof cap);
  for (int i = 0; i <= BOTTLE_SHOULDER; i++)
    corners[i].radius *= 1 + settings->body_width / 100;
  for (int i = BOTTLE_SHOULDER; i <= BOTTLE_SHOULDER + 1; i++)
    corners[i].height -= (cap[0].height - neck->height) * settings->neck_length / 100;
  widen (corners + BOTTLE_SHOULDER + 1, count - BOTTLE_SHOULDER - 1, 1, wider);
  widen (top, G_N_ELEMENTS (top), 1, wider);
  if (!revolve (model, corners, count, error))
    return false;

  int first = model->patches.length;

  if (settings->has_closure && !revolve (model, top, G_N_ELEMENTS (top), error))
    return false;
  for (int i = first; i < model->patches.length; i++)
    model->patches.items[i].is_trim = true;
  return true;
}

static bool
add_can (DkModel *model, const DkModelSettings *settings, GError **error)
{
  const Corner *lid = &can[G_N_ELEMENTS (can) - 2];
  double shift = can[4].radius * settings->body_width / 100;
  Corner corners[G_N_ELEMENTS (can)];

  memcpy (corners, can, sizeof can);
  widen (corners, G_N_ELEMENTS (can), can[1].radius, shift);
  if (!revolve (model, corners, G_N_ELEMENTS (can), error))
    return false;
  if (!settings->has_closure)
    return true;

  /* The lid's groove is lower than the neck's top, so the lid is told by its place in the profile.
   */
  int per_quarter = model->patches.length / 4;

  for (int i = 0, is_lid = false; i < model->patches.length; i++)
    {
      DkPatch *patch = &model->patches.items[i];

      is_lid = i % per_quarter > 0
               && (is_lid || patch->points[0].y >= can[CAN_RIM].height - can[CAN_RIM].cut - 1e-6);
      patch->is_trim = is_lid;
    }
  return dk_ring_pull_add (model, lid->height, dk_min (1 + shift / lid->radius, 1.25), error);
}

static bool
add_mug (DkModel *model, const DkModelSettings *settings, GError **error)
{
  double shift = mug[3].radius * settings->body_width / 100;
  Corner corners[G_N_ELEMENTS (mug)];

  memcpy (corners, mug, sizeof mug);
  widen (corners, G_N_ELEMENTS (mug), 1, shift);
  return revolve (model, corners, G_N_ELEMENTS (mug), error) && add_handle (model, shift, error);
}

bool
dk_product_add (DkModel *model, const DkModelSettings *settings, GError **error)
{
  if (settings->kind == DK_MODEL_MUG)
    return add_mug (model, settings, error);
  if (settings->kind == DK_MODEL_BOTTLE)
    return add_bottle (model, settings, error);
  if (settings->kind == DK_MODEL_CAN)
    return add_can (model, settings, error);

  Profile profile = round_corners (box, G_N_ELEMENTS (box));

  return dk_revolve_round_rectangle (model, profile.points, profile.n_curves,
                                     (DkPoint) { 35 * (1 + settings->body_width / 100), 14 },
                                     error);
}
