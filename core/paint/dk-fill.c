#include "paint/dk-fill.h"

#include "base/dk-failure.h"
#include "geometry/dk-vector.h"

static bool
is_textured (DkFillType type)
{
  return type == DK_FILL_PATTERN || type == DK_FILL_LAYER;
}

static bool
is_plain (DkFillType type)
{
  return type == DK_FILL_COLOR || dk_fill_is_hatched (type);
}

bool
dk_fill_check (DkFillType type, const DkEffectInputs *inputs, GError **error)
{
  if (is_textured (type) && inputs->texture == NULL)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The settings ask for a texture, and none is given."));
  if (!is_textured (type) && !is_plain (type) && inputs->n_stops < 1)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The settings ask for a gradient, and none is given."));
  return true;
}

DkPaint *
dk_fill_to_paint (const DkFillStyle *fill, DkWrap wrap, const DkEffectInputs *inputs, DkBox bounds)
{
  if (is_plain (fill->type) || bounds.left > bounds.right)
    return dk_paint_new_solid (fill->color);

  if (is_textured (fill->type))
    {
      DkMatrix placement =
        dk_matrix_multiply (dk_matrix_rotation (fill->angle),
                            dk_matrix_scaling (fill->scale / 100, fill->scale / 100));
      g_autoptr (DkPaint) tiles = dk_paint_new_texture (inputs->texture, wrap);

      return dk_paint_new_transformed (tiles, placement);
    }

  DkPoint center = dk_box_center (bounds);
  DkPoint half = { bounds.right - center.x, bounds.bottom - center.y };

  if (fill->type == DK_FILL_RADIAL)
    {
      g_autoptr (DkPaint) unit =
        dk_paint_new_radial ((DkPoint) { 0 }, 0, (DkPoint) { 0 }, 1, inputs->stops, inputs->n_stops,
                             DK_WRAP_CLAMP);

      return dk_paint_new_transformed (unit,
                                       (DkMatrix) { half.x, 0, 0, half.y, center.x, center.y });
    }

  DkPoint direction = dk_matrix_apply (dk_matrix_rotation (fill->angle), (DkPoint) { 1, 0 });
  double reach = fabs (direction.x) * half.x + fabs (direction.y) * half.y;

  return dk_paint_new_linear (dk_point_advance (center, direction, -reach),
                              dk_point_advance (center, direction, reach), inputs->stops,
                              inputs->n_stops, DK_WRAP_CLAMP);
}
