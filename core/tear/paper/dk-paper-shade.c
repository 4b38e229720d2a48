/* What changes slowly is found on a lattice and interpolated.  The lattice is tied to the pixels,
 * so none depends on the area that is shaded.  The numbers here were chosen by eye. */
#include "tear/paper/dk-paper-private.h"

enum
{
  STEP = 4, /* pixels between the lattice's nodes */
  TILE = 8, /* cells on a side */
  NEAR = 6, /* pixels from the edge, within which the distance is not interpolated */
};

/* A point of the sheet.  Lengths are millimetres. */
typedef struct
{
  int side;      /* the one that lays most bare there, or -1 */
  double inward; /* from that side's edge */
  double width;  /* of the core */
  double
    facing; /* from -1 to 1, as the edge faces away from a light at the top left or towards it */
  double wander[DK_MAX_PLIES + 1]; /* of the print's edge, and of each ply's */
} Spot;

/* Curved streaks in several directions, of which the highest lies on top. */
static double
get_felt (const DkPaper *paper, DkPoint place, double size)
{
  DkPoint bent = { place.x + 0.07 * dk_noise_at (&paper->curl[0], place, 0),
                   place.y + 0.07 * dk_noise_at (&paper->curl[1], place, 0) };
  double highest = -INFINITY;

  for (int i = 0; i < DK_STREAK_DIRECTIONS; i++)
    highest = dk_max (highest, dk_noise_at (&paper->felt[i], bent, 0));

  /* A larger pixel averages several streaks. */
  return (highest - 1.15) / 0.6 * dk_min (1, DK_FELT_WIDTH / size);
}

/* From 0 to 1 as @distance goes from half of @width below zero to half above. */
static double
ramp (double distance, double width)
{
  double t = dk_clamp (0.5 + distance / width, 0, 1);

  return t * t * (3 - 2 * t);
}

static double
get_core_width (const DkPaper *paper, DkPoint place, bool inverted)
{
  double swell = dk_soft_limit (0.5 * dk_noise_at (&paper->swell, place, 0)) * (inverted ? -1 : 1);

  return paper->width
         * (1 - paper->kind->swelling
            + paper->kind->swelling * DK_CORE_WIDEST * log1p (exp (1 + 9 * swell)) / 10);
}

/* How far in, in canvas pixels, a core of this @width can be bare. */
static double
get_reach (const DkPaper *paper, double width)
{
  return dk_min (width * (1.4 + paper->kind->fade / 2) + paper->reach
                   - DK_CORE_REACH * paper->width,
                 paper->reach);
}

static Spot
find_spot (const DkPaper *paper, const DkPaperView *view, const bool *is_near, DkPoint pixel)
{
  DkPoint point = dk_point_transform (pixel, &view->to_sides);
  double slack = 2 * STEP * view->size;
  Spot best = { -1, INFINITY };

  for (int i = 0; i < view->n_sides; i++)
    {
      const DkPaperSide *side = &view->sides[i];

      if (!is_near[i])
        continue;

      double width = get_core_width (paper, dk_point_advance (side->pan, point, 1 / paper->zoom),
                                     side->inverted);
      DkNearest nearest =
        dk_segments_find_within (&side->edge, point, get_reach (paper, width) + slack);

      /* The two pieces of a cut share their shading, and each must keep to its own edge. */
      if (isinf (nearest.distance)
          || (nearest.distance > slack && dk_segments_wind (&side->edge, point) == 0))
        continue;
      if ((fabs (nearest.distance) - width) / paper->millimeter < best.inward - best.width)
        best = (Spot) { i, fabs (nearest.distance) / paper->millimeter, width / paper->millimeter,
                        dk_point_dot (dk_point_normalize (dk_point_subtract (nearest.point, point)),
                                      (DkPoint) { -0.6, -0.8 }) };
    }
  for (int i = 0; best.side >= 0 && i <= paper->kind->plies; i++)
    best.wander[i] =
      dk_noise_at (&paper->ragged[i],
                   dk_point_advance (view->sides[best.side].pan, point, 1 / paper->zoom),
                   1.5 * STEP * view->size / paper->zoom);
  return best;
}

/* Each ply of the core ends in a small step.  Returns how much light they leave, and sets how
 * much of the spot lies on the lowest and thinnest. */
static double
shade_plies (const DkPaper *paper, const Spot *spot, double size, double felt, double *thin)
{
  double light = 1;

  for (int i = 1; i <= paper->kind->plies; i++)
    {
      double beyond = spot->width * (i / (paper->kind->plies + 1.0) + 0.2 * spot->wander[i])
                      + 0.05 * felt - spot->inward;
      double lower = ramp (beyond, dk_max (size, 0.08));
      double shadow = dk_max (size, 0.14);

      light -= lower
               * (0.055
                  + (0.2 - 0.1 * spot->facing) * 0.14 / shadow
                      * (1 - ramp (beyond - shadow, 2.5 * shadow)));
      if (i == 1)
        *thin = lower;
    }
  return light;
}

/* @place and @size, which is a pixel's, are in millimetres. */
static void
shade_pixel (const DkPaper *paper,
             const Spot *spot,
             DkPoint place,
             double size,
             bool keeps_alpha,
             DkRgba *pixel)
{
  const DkPaperTraits *kind = paper->kind;
  double feather = kind->feather + kind->fade * spot->width;
  double outward =
    spot->width + 0.08
    + dk_soft_limit (0.45 * spot->wander[0]) * ((0.4 - 0.3 * kind->fade) * spot->width + 0.15)
    - spot->inward;

  if (outward + 0.15 + 2 * kind->feather < -dk_max (size, feather) / 2)
    return;

  double felt = get_felt (paper, place, size);
  double mottle = dk_noise_at (&paper->mottle, place, size);

  outward += 0.15 * dk_soft_limit (0.5 * dk_noise_at (&paper->flakes, place, size))
             + 2 * kind->feather * dk_soft_limit (0.35 * felt);

  double bare = ramp (outward, dk_max (size, feather));
  double thin = 0;
  double light = shade_plies (paper, spot, size, felt, &thin)
                 * (0.95 + kind->felt * felt + 0.3 * kind->felt * mottle);

  /* A crisp print stands a little above the core. */
  light *= 1
           - (0.2 - 0.1 * spot->facing) * dk_min (1, 0.1 / dk_max (size, feather))
               * (1 - ramp (outward - dk_max (size, 0.1), 2.5 * dk_max (size, 0.1)));

  /* A moulded sheet thins all the way out, and a torn one only at its rim. */
  double thickness = kind->rim > 0 ? 0.45 + 0.55 * spot->inward / kind->rim
                                   : 0.13 + 0.87 * pow (spot->inward / (spot->width + 0.2), 1.6);
  double opacity =
    dk_clamp (thickness * (1 + (1 - dk_min (thickness, 1)) * (0.2 * felt + 0.2 * mottle)), 0, 1)
    * (1 - thin * dk_clamp (0.14 - 0.07 * felt - 0.05 * mottle, 0, 1));
  DkRgba core = dk_rgba_premultiply (
    dk_rgba_with_alpha (paper->color * (float) dk_clamp (light, 0.3, 1), paper->color[DK_ALPHA]));

  core *= (float) (1 - paper->fibrous * (1 - opacity)) * (keeps_alpha ? (*pixel)[DK_ALPHA] : 1);

  /* Ink thins out evenly to the eye, which is slower than in light. */
  if (bare > 0)
    *pixel = dk_rgba_mix (*pixel, core, (float) (feather > size ? bare * bare : bare));
}

/* @corners are in reading order, and all have one side. */
static Spot
interpolate (const Spot *const corners[4], DkPoint share)
{
  Spot spot = { corners[0]->side };

  for (int i = 0; i < 4; i++)
    {
      double weight = (i % 2 == 1 ? share.x : 1 - share.x) * (i >= 2 ? share.y : 1 - share.y);

      spot.inward += weight * corners[i]->inward;
      spot.width += weight * corners[i]->width;
      spot.facing += weight * corners[i]->facing;
      for (int k = 0; k <= DK_MAX_PLIES; k++)
        spot.wander[k] += weight * corners[i]->wander[k];
    }
  return spot;
}

/* Shades @area, which lies in the cell that starts at the pixel @node. */
static void
shade_cell (const DkPaper *paper,
            const DkPaperView *view,
            const bool *is_near,
            const Spot *const corners[4],
            DkPoint node,
            DkRect area)
{
  double size = view->size / paper->millimeter;
  bool is_even = true;

  /* A corner with no side is farther from any core than the cell is wide. */
  for (int i = 0; i < 4; i++)
    {
      if (corners[i]->side < 0)
        return;
      is_even &= corners[i]->side == corners[0]->side;
    }
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        if ((*dk_image_at (view->matte, x, y))[DK_MATTE_PICTURE] == 0)
          continue;

        DkPoint center = { x + 0.5, y + 0.5 };
        DkPoint point = dk_point_transform (center, &view->to_sides);
        Spot spot =
          is_even
            ? interpolate (corners, dk_point_scale (dk_point_subtract (center, node), 1.0 / STEP))
            : find_spot (paper, view, is_near, center);

        if (spot.side < 0)
          continue;
        if (is_even && spot.inward < NEAR * size)
          spot.inward = dk_min (fabs (dk_segments_find_within (&view->sides[spot.side].edge, point,
                                                               (NEAR + 1) * view->size)
                                        .distance)
                                  / paper->millimeter,
                                (NEAR + 1) * size);
        shade_pixel (paper, &spot,
                     dk_point_scale (dk_point_advance (point, view->sides[spot.side].pan,
                                                       paper->zoom),
                                     1 / paper->millimeter),
                     size, view->keeps_alpha, dk_image_at (view->picture, x, y));
      }
}

static bool
has_picture (const DkImage *matte, DkRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if ((*dk_image_at (matte, x, y))[DK_MATTE_PICTURE] > 0)
        return true;
  return false;
}

/* @area lies in the tile that starts at the pixel (@left, @top). */
static void
shade_tile (const DkPaper *paper, const DkPaperView *view, int left, int top, DkRect area)
{
  DkPoint middle =
    dk_point_transform ((DkPoint) { left + TILE * STEP / 2.0, top + TILE * STEP / 2.0 },
                        &view->to_sides);
  bool is_near[DK_MAX_PIECES];
  bool any_near = false;
  Spot nodes[TILE + 1][TILE + 1];

  for (int i = 0; i < view->n_sides; i++)
    {
      is_near[i] = dk_segments_may_be_near (&view->sides[i].edge, middle,
                                            paper->reach + (TILE + 2) * STEP * view->size);
      any_near |= is_near[i];
    }
  if (!any_near || !has_picture (view->matte, area))
    return;

  for (int row = (area.y - top) / STEP; row <= (area.y + area.height - 1 - top) / STEP + 1; row++)
    for (int column = 0; column <= TILE; column++)
      nodes[row][column] =
        find_spot (paper, view, is_near, (DkPoint) { left + column * STEP, top + row * STEP });
  for (int row = (area.y - top) / STEP; row <= (area.y + area.height - 1 - top) / STEP; row++)
    for (int column = 0; column < TILE; column++)
      {
        DkRect cell = { left + column * STEP, top + row * STEP, STEP, STEP };

        shade_cell (paper, view, is_near,
                    (const Spot *[]) { &nodes[row][column], &nodes[row][column + 1],
                                       &nodes[row + 1][column], &nodes[row + 1][column + 1] },
                    (DkPoint) { cell.x, cell.y }, dk_rect_intersect (cell, area));
      }
}

void
dk_paper_shade (const DkPaper *paper, const DkPaperView *view, DkRect area)
{
  const int size = TILE * STEP;

  for (int top = area.y & -size; top < area.y + area.height; top += size)
    for (int left = area.x & -size; left < area.x + area.width; left += size)
      shade_tile (paper, view, left, top,
                  dk_rect_intersect ((DkRect) { left, top, size, size }, area));
}
