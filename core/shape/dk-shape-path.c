#include "shape/dk-shape-path.h"

#include "geometry/dk-path-private.h"

/* In thicknesses of an arrow's shaft. */
#define USUAL_LENGTH 9.0

/* A corner points up before the rotation; the result is stretched to fill @box. */
static void
trace_star (const DkShapeSettings *settings, DkBox box, DkPath *path)
{
  bool star = settings->kind == DK_SHAPE_STAR;
  int count = settings->corners * (star ? 2 : 1);

  for (int i = 0; i < count; i++)
    {
      double radius = star && i % 2 == 1 ? settings->inner_radius / 100 : 1;
      DkPoint corner = dk_matrix_apply (dk_matrix_rotation (settings->rotation + 360.0 * i / count),
                                        (DkPoint) { 0, -radius });

      (i == 0 ? dk_path_move_to : dk_path_line_to) (path, corner);
    }
  dk_path_close (path);

  DkBox own = path->bounds;
  DkMatrix fit = dk_matrix_scaling ((box.right - box.left) / (own.right - own.left),
                                    (box.bottom - box.top) / (own.bottom - own.top));

  fit.x0 = box.left - fit.xx * own.left;
  fit.y0 = box.top - fit.yy * own.top;
  dk_path_transform (path, &fit);
}

/* Along the x axis, about the origin. */
static void
trace_arrow (double length, double thickness, DkPath *path)
{
  double shaft = thickness / 2;
  double tip = length / 2;
  double neck = dk_max (tip - 2 * shaft * DK_HEAD_LENGTH, -tip);
  DkPoint corners[] = { { -tip, -shaft },
                        { neck, -shaft },
                        { neck, -shaft * DK_HEAD_WIDTH },
                        { tip, 0 },
                        { neck, shaft * DK_HEAD_WIDTH },
                        { neck, shaft },
                        { -tip, shaft } };

  dk_path_add_polygon (path, corners, G_N_ELEMENTS (corners));
}

/* Half the length of the turned line through the middle of a box that reaches @half each way. */
static double
get_half_chord (DkPoint half, DkMatrix turn)
{
  return dk_min (turn.xx != 0 ? half.x / fabs (turn.xx) : INFINITY,
                 turn.yx != 0 ? half.y / fabs (turn.yx) : INFINITY);
}

double
dk_shape_get_thickness (const DkShapeSettings *settings, DkBox box)
{
  DkPoint half = dk_point_scale (dk_box_size (box), 0.5);
  double length = 2 * get_half_chord (half, dk_matrix_rotation (settings->rotation));

  if (settings->thickness > 0)
    return settings->thickness;
  return dk_min (length / USUAL_LENGTH, 2 * dk_min (half.x, half.y) / DK_HEAD_WIDTH);
}

void
dk_shape_trace (const DkShapeSettings *settings, DkBox box, DkPath *path)
{
  DkPoint half = { (box.right - box.left) / 2, (box.bottom - box.top) / 2 };
  DkBox centered = { -half.x, -half.y, half.x, half.y };
  DkMatrix turn = dk_matrix_rotation (settings->rotation);
  double half_chord = get_half_chord (half, turn);

  dk_path_reset (path);
  switch (settings->kind)
    {
    case DK_SHAPE_POLYGON:
    case DK_SHAPE_STAR:
      trace_star (settings, box, path);
      return;
    case DK_SHAPE_LINE:
      dk_path_move_to (path, (DkPoint) { -half_chord, 0 });
      dk_path_line_to (path, (DkPoint) { half_chord, 0 });
      break;
    case DK_SHAPE_ARROW:
      trace_arrow (2 * half_chord, dk_shape_get_thickness (settings, box), path);
      break;
    case DK_SHAPE_STEP:
      dk_path_add_ellipse (path, dk_box_grow ((DkBox) { 0 }, dk_min (half.x, half.y)));
      break;
    case DK_SHAPE_ELLIPSE:
    case DK_SHAPE_SPEECH:
    case DK_SHAPE_MAGNIFIER:
      dk_path_add_ellipse (path, centered);
      break;
    default:
      dk_path_add_rectangle (path, centered, settings->corner_radius);
      break;
    }

  /* A turned shape shrinks evenly until it fits again. */
  dk_path_transform (path, &turn);

  DkPoint reach = { dk_max (-path->bounds.left, path->bounds.right),
                    dk_max (-path->bounds.top, path->bounds.bottom) };
  double scale = settings->rotation == 0
                   ? 1
                   : dk_min (1, dk_min (reach.x > half.x ? half.x / reach.x : 1,
                                        reach.y > half.y ? half.y / reach.y : 1));
  DkPoint center = dk_box_center (box);

  dk_path_transform (path, &(DkMatrix) { scale, 0, 0, scale, center.x, center.y });
}
