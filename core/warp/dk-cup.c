#include "warp/dk-cup.h"

#include "geometry/dk-vector.h"

/* From steeper above, the side shows too little to tell its true height. */
#define MOST_TILT_SINE 0.95

static DkCupEllipse
read_ellipse (const DkPoint *points)
{
  DkPoint center = dk_point_mix (points[0], points[2], 0.5);

  return (DkCupEllipse) { center, dk_point_subtract (points[2], center),
                          dk_point_subtract (points[1], center) };
}

static DkCupEllipse
cut_at (const DkCup *cup, double down)
{
  return (DkCupEllipse) { dk_point_mix (cup->rim.center, cup->base.center, down),
                          dk_point_mix (cup->rim.across, cup->base.across, down),
                          dk_point_mix (cup->rim.front, cup->base.front, down) };
}

void
dk_warp_suggest_ellipses (DkBox box, DkPoint points[DK_WARP_ELLIPSE_POINTS])
{
  static const DkPoint shares[] = { { 0, 0 },    { 0.5, 0.1 }, { 1, 0 },
                                    { 0, 0.88 }, { 0.5, 1 },   { 1, 0.88 } };
  DkMatrix matrix = dk_matrix_from_box (box);

  for (int i = 0; i < DK_WARP_ELLIPSE_POINTS; i++)
    points[i] = dk_point_transform (shares[i], &matrix);
}

/* The label keeps its proportions on the cup, which is taller than it looks from above. */
bool
dk_cup_init (DkCup *cup, const DkWarpSettings *settings, DkBox bounds, GError **error)
{
  const DkPointList *given = settings->ellipses;
  DkPoint points[DK_WARP_ELLIPSE_POINTS];

  dk_warp_suggest_ellipses (bounds, points);
  if (given != NULL && given->count == DK_WARP_ELLIPSE_POINTS)
    memcpy (points, given->points, sizeof points);
  else if (given != NULL && given->count > 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The ellipses need six points: the left end, the front and the right end of "
                       "the rim, and then of the base."));
  cup->rim = read_ellipse (points);
  cup->base = read_ellipse (points + 3);

  double middle = 1 - settings->label_height / 100;
  DkCupEllipse waist = cut_at (cup, middle);
  double radius = dk_point_length (waist.across);
  double length = dk_point_distance (cup->rim.center, cup->base.center);

  if (!(radius >= 0.5 && length >= 1))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The rim and the base must have some width, and lie apart."));

  double sine =
    dk_min (fabs (dk_point_cross (waist.across, waist.front)) / (radius * radius), MOST_TILT_SINE);
  double radians_per_height =
    length / sqrt (1 - sine * sine) / radius * dk_box_size (bounds).x / dk_box_size (bounds).y;
  double height = dk_min (settings->label_size / 100, 2 * G_PI / radians_per_height);

  cup->label =
    dk_box_from_center ((DkPoint) { settings->label_turn * DK_RADIANS_PER_DEGREE, middle },
                        (DkPoint) { height * radians_per_height, height });
  return true;
}

DkPoint
dk_cup_map (const DkCup *cup, DkPoint place)
{
  DkPoint at = dk_matrix_apply (dk_matrix_from_box (cup->label), place);
  DkCupEllipse ring = cut_at (cup, at.y);

  return dk_point_advance (dk_point_advance (ring.center, ring.across, sin (at.x)), ring.front,
                           cos (at.x));
}

DkBox
dk_cup_get_seen (const DkCup *cup)
{
  double span = dk_box_size (cup->label).x;

  return (DkBox) { dk_max ((-G_PI_2 - cup->label.left) / span, 0), 0,
                   dk_min ((G_PI_2 - cup->label.left) / span, 1), 1 };
}
