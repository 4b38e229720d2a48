#include "tear/paper/dk-fiber.h"

#include "base/dk-hash.h"

enum
{
  JOINTS = 4,
};

void
dk_fiber_add (DkPolygon *fibers,
              DkPoint root,
              DkPoint normal,
              double unit,
              double width,
              guint64 hash)
{
  double stride =
    unit * dk_min (3 * exp (1.4 * dk_hash_draw_signed (&hash)), DK_LONGEST_FIBER) / JOINTS;
  DkPoint direction =
    dk_matrix_apply (dk_matrix_rotation (95 * dk_hash_draw_signed (&hash)), normal);
  DkMatrix curl = dk_matrix_rotation (28 * dk_hash_draw_signed (&hash));
  DkPoint sides[2 * JOINTS + 2];

  width *= 1 + 0.6 * dk_hash_draw_signed (&hash);
  for (int i = 0; i <= JOINTS; i++)
    {
      double half = width * (0.6 - 0.35 * i / JOINTS);

      sides[i] = dk_point_advance (root, dk_point_left (direction), half);
      sides[2 * JOINTS + 1 - i] = dk_point_advance (root, dk_point_left (direction), -half);
      root = dk_point_advance (root, direction, stride);
      direction = dk_matrix_apply (curl, direction);
    }
  dk_polygon_add_contour (fibers, (DkContour) { sides, G_N_ELEMENTS (sides) });
}
