#include "paint/dk-fill.h"

#include "geometry/dk-vector.h"

DkPaint *
dk_fill_to_paint (const DkFill *fill, DkBox bounds)
{
  if (fill->type == DK_FILL_COLOR || bounds.left > bounds.right)
    return dk_paint_new_solid (fill->color);

  if (fill->type == DK_FILL_PATTERN || fill->type == DK_FILL_LAYER)
    {
      DkMatrix placement =
        dk_matrix_multiply (dk_matrix_rotation (fill->angle),
                            dk_matrix_scaling (fill->scale / 100, fill->scale / 100));
      g_autoptr (DkPaint) tiles = dk_paint_new_texture (fill->texture, fill->wrap);

      return dk_paint_new_transformed (tiles, placement);
    }

  DkPoint center = dk_box_center (bounds);
  DkPoint half = { bounds.right - center.x, bounds.bottom - center.y };

  if (fill->type == DK_FILL_RADIAL)
    {
      g_autoptr (DkPaint) unit = dk_paint_new_radial ((DkPoint) { 0 }, 0, (DkPoint) { 0 }, 1,
                                                      fill->stops, fill->n_stops, DK_WRAP_CLAMP);

      return dk_paint_new_transformed (unit,
                                       (DkMatrix) { half.x, 0, 0, half.y, center.x, center.y });
    }

  DkPoint direction = dk_matrix_apply (dk_matrix_rotation (fill->angle), (DkPoint) { 1, 0 });
  double reach = fabs (direction.x) * half.x + fabs (direction.y) * half.y;

  return dk_paint_new_linear (dk_point_advance (center, direction, -reach),
                              dk_point_advance (center, direction, reach), fill->stops,
                              fill->n_stops, DK_WRAP_CLAMP);
}
