#include "model/dk-products.h"

#include "base/dk-failure.h"
#include "model/dk-revolve.h"

enum
{
  MAX_CORNERS = 20,
};

/* A corner of a profile, which is rounded off over @cut along each of its sides. */
typedef struct
{
  double radius;
  double height;
  double cut;
} Corner;

static const Corner mug[] = {
  { 0, -43 },      { 29, -43, 1 },    { 30, -45, 1 },   { 38, -45, 6 },
  { 38, 45, 1.9 }, { 34.2, 45, 1.9 }, { 34.2, -38, 9 }, { 0, -38 },
};

static const Corner bottle[] = {
  { 0, -47 },         { 9, -50, 2 },      { 14.5, -50, 3 },   { 14.5, 13.5, 7 },
  { 5.4, 21, 4.7 },   { 4.9, 44.2, 0.3 }, { 5.6, 44.8, 0.5 }, { 5.6, 47.6, 0.5 },
  { 5.1, 48.1, 0.2 }, { 5.1, 50, 0.7 },   { 0, 50 },
};

static const Corner can[] = {
  { 0, -43 },        { 18, -46, 4 },      { 21, -50.4, 1.5 },  { 23.5, -48, 1 },  { 27.5, -44, 3 },
  { 27.5, 39.5, 3 }, { 22.6, 46.4, 1.2 }, { 22.6, 47.8, 0.2 }, { 23.4, 48, 0.4 }, { 23.4, 50, 0.7 },
  { 21.9, 50, 0.7 }, { 21.3, 45.2, 0.7 }, { 19.8, 45.2, 0.7 }, { 19.2, 47, 0.7 }, { 0, 47 },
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

static Profile
round_corners (const Corner *corners, int count)
{
  Profile profile = { { get_point (corners) } };

  for (const Corner *corner = corners + 1; corner < corners + count; corner++)
    {
      DkPoint at = get_point (corner);
      DkPoint from = profile.points[(gssize) 3 * profile.n_curves];
      DkPoint start =
        dk_point_advance (at, dk_point_normalize (dk_point_subtract (from, at)), corner->cut);

      if (dk_point_distance (from, start) > 1e-6)
        add_curve (&profile, dk_point_mix (from, start, 1.0 / 3),
                   dk_point_mix (from, start, 2.0 / 3), start);
      if (corner->cut == 0)
        continue;

      DkPoint end =
        dk_point_advance (at, dk_point_normalize (dk_point_subtract (get_point (corner + 1), at)),
                          corner->cut);

      add_curve (&profile, dk_point_mix (start, at, DK_ROUND), dk_point_mix (end, at, DK_ROUND),
                 end);
    }
  return profile;
}

/* An oval tube along two cubics, whose ends lie within the mug's wall. */
static bool
add_handle (DkModel *model, GError **error)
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

          patch->points[i] = (DkVector) { point.x, point.y, width * arc[i % 4].y };
        }
      for (int i = 0; i < 4; i++)
        arc[i] = dk_point_left (arc[i]);
    }
  return true;
}

bool
dk_product_add (DkModel *model, DkModelKind kind, GError **error)
{
  static const struct
  {
    const Corner *corners;
    int count;
  } products[] = { { mug, G_N_ELEMENTS (mug) },
                   { bottle, G_N_ELEMENTS (bottle) },
                   { can, G_N_ELEMENTS (can) },
                   { box, G_N_ELEMENTS (box) } };

  Profile profile =
    round_corners (products[kind - DK_MODEL_MUG].corners, products[kind - DK_MODEL_MUG].count);

  if (kind == DK_MODEL_BOX)
    return dk_revolve_round_rectangle (model, profile.points, profile.n_curves,
                                       (DkPoint) { 35, 14 }, error);
  return dk_revolve (model, profile.points, profile.n_curves, error)
         && (kind != DK_MODEL_MUG || add_handle (model, error));
}
