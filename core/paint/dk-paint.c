#include "geometry/dk-vector.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"

/* Far above any HDR colour, and small enough that sums stay finite. */
#define BRIGHTEST_CHANNEL 1000.0F

static DkPaint *
paint_new (DkPaintKind kind, DkWrap wrap, int n_stops)
{
  DkPaint *paint = g_atomic_rc_box_alloc0 (
    sizeof (DkPaint) + (gsize) n_stops * (sizeof (DkStop) + sizeof (DkStretch)));

  paint->kind = kind;
  paint->wrap = wrap;
  paint->n_stops = n_stops;
  paint->valid = (unsigned) wrap <= DK_WRAP_MIRROR;
  paint->opaque = true;
  paint->brightest = 1;
  paint->inverse = dk_matrix_identity ();
  return paint;
}

/* Notes what the renderer needs to know of @color, and returns it within range. */
static DkColor
admit_color (DkPaint *paint, DkColor color)
{
  DkRgba most = { BRIGHTEST_CHANNEL, BRIGHTEST_CHANNEL, BRIGHTEST_CHANNEL, 1 };
  DkRgba held = dk_rgba_min (dk_rgba_max (dk_color_to_rgba (color), DK_TRANSPARENT), most);
  float brightest = MAX (MAX (held[0], held[1]), held[2]);

  paint->valid &= isfinite (color.red + color.green + color.blue + color.alpha);
  paint->opaque &= held[DK_ALPHA] == 1;
  if (brightest > 1)
    paint->brightest =
      fmaxf (paint->brightest, dk_light_decode_straight (dk_rgba_splat (brightest))[0]);
  return (DkColor) { held[0], held[1], held[2], held[3] };
}

DkPaint *
dk_paint_new_solid (DkColor color)
{
  DkPaint *paint = paint_new (DK_PAINT_SOLID, DK_WRAP_CLAMP, 0);

  paint->color = dk_rgba_premultiply (dk_color_to_rgba (admit_color (paint, color)));
  return paint;
}

static DkStretch
join_stops (DkStop from, DkStop to)
{
  DkRgba color = dk_color_to_rgba (from.color);

  return (DkStretch) { (float) from.offset, 1 / MAX ((float) (to.offset - from.offset), FLT_MIN),
                       color, dk_color_to_rgba (to.color) - color };
}

/* A gradient with no extent is its last colour, as in SVG. */
static DkPaint *
gradient_new (DkPaintKind kind, DkMatrix placement, const DkStop *stops, int n_stops, DkWrap wrap)
{
  DkPaint *paint = paint_new (kind, wrap, n_stops);
  DkColor last = { 0 };
  double offset = 0;

  paint->valid &= dk_matrix_is_valid (&placement);
  for (int i = 0; i < n_stops; i++)
    {
      paint->valid &= isfinite (stops[i].offset);
      offset = dk_clamp (stops[i].offset, offset, 1);
      last = admit_color (paint, stops[i].color);
      paint->stops[i] = (DkStop) { offset, last };
      if (i > 0)
        dk_paint_get_stretches (paint)[i - 1] = join_stops (paint->stops[i - 1], paint->stops[i]);
    }
  if (n_stops < 2 || !dk_matrix_invert (placement, &paint->inverse))
    {
      paint->kind = DK_PAINT_SOLID;
      paint->color = dk_rgba_premultiply (dk_color_to_rgba (last));
      paint->opaque = last.alpha == 1;
    }
  return paint;
}

DkPaint *
dk_paint_new_linear (DkPoint from, DkPoint to, const DkStop *stops, int n_stops, DkWrap wrap)
{
  DkPoint along = dk_point_subtract (to, from);

  g_return_val_if_fail (n_stops == 0 || (n_stops > 0 && stops != NULL), NULL);

  return gradient_new (DK_PAINT_LINEAR,
                       (DkMatrix) { along.x, along.y, -along.y, along.x, from.x, from.y }, stops,
                       n_stops, wrap);
}

DkPaint *
dk_paint_new_radial (DkPoint focus,
                     double focal_radius,
                     DkPoint center,
                     double radius,
                     const DkStop *stops,
                     int n_stops,
                     DkWrap wrap)
{
  g_return_val_if_fail (n_stops == 0 || (n_stops > 0 && stops != NULL), NULL);

  DkPaint *paint =
    gradient_new (DK_PAINT_RADIAL, (DkMatrix) { radius, 0, 0, radius, focus.x, focus.y }, stops,
                  n_stops, wrap);

  paint->valid &= radius >= 0 && focal_radius >= 0 && dk_is_coordinate (focal_radius)
                  && dk_is_coordinate (center.x) && dk_is_coordinate (center.y);
  if (paint->kind == DK_PAINT_RADIAL)
    {
      paint->center = dk_point_transform (center, &paint->inverse);
      paint->focal_radius = focal_radius / radius;

      /* A focus outside the circle makes a cone, with nothing round it. */
      paint->opaque &= dk_point_length (paint->center) < fabs (1 - paint->focal_radius);
    }
  return paint;
}

DkPaint *
dk_paint_new_conic (DkPoint center,
                    const double turns[2],
                    const DkStop *stops,
                    int n_stops,
                    DkWrap wrap)
{
  DkPaint *paint =
    gradient_new (DK_PAINT_CONIC, dk_matrix_translation (center.x, center.y), stops, n_stops, wrap);

  paint->turns[0] = turns[0];
  paint->turns[1] = turns[1] != turns[0] ? turns[1] : turns[0] + 1e-9;
  paint->valid &= dk_is_coordinate (turns[0]) && dk_is_coordinate (turns[1]);
  return paint;
}

DkPaint *
dk_paint_new_texture (DkTexture *texture, DkWrap wrap)
{
  g_return_val_if_fail (texture != NULL, NULL);

  DkPaint *paint = paint_new (DK_PAINT_TEXTURE, wrap, 0);

  paint->texture = dk_texture_ref (texture);
  paint->opaque = texture->opaque;
  paint->brightest = texture->brightest;
  return paint;
}

DkPaint *
dk_paint_new_triangle (const DkCorner corners[3], DkTexture *texture, DkWrap wrap)
{
  g_return_val_if_fail (corners != NULL, NULL);

  DkPoint first = dk_point_subtract (corners[1].point, corners[0].point);
  DkPoint second = dk_point_subtract (corners[2].point, corners[0].point);
  DkStop stops[] = { { 0, corners[0].color }, { 0, corners[1].color }, { 0, corners[2].color } };
  DkPaint *paint = gradient_new (DK_PAINT_TRIANGLE,
                                 (DkMatrix) { first.x, first.y, second.x, second.y,
                                              corners[0].point.x, corners[0].point.y },
                                 stops, 3, wrap);
  DkLevel size = texture != NULL ? texture->levels[0] : (DkLevel) { 0 };

  for (int i = 0; i < 3; i++)
    {
      paint->texels[i] =
        (DkPoint) { corners[i].place.x * size.width, corners[i].place.y * size.height };
      paint->inverse_w[i] = 1 / corners[i].w;
      paint->valid &= paint->inverse_w[i] > 0 && dk_is_coordinate (paint->inverse_w[i])
                      && dk_is_coordinate (paint->texels[i].x)
                      && dk_is_coordinate (paint->texels[i].y);
    }
  if (texture != NULL && paint->kind == DK_PAINT_TRIANGLE)
    {
      paint->texture = dk_texture_ref (texture);
      paint->opaque = texture->opaque;
      paint->brightest = texture->brightest;
    }
  return paint;
}

DkPaint *
dk_paint_new_transformed (DkPaint *paint, DkMatrix matrix)
{
  g_return_val_if_fail (paint != NULL, NULL);

  DkMatrix inverse = dk_matrix_identity ();
  bool collapsed = !dk_matrix_invert (matrix, &inverse);
  DkPaint *copy = collapsed ? dk_paint_new_solid ((DkColor) { 0 })
                            : g_atomic_rc_box_dup (g_atomic_rc_box_get_size (paint), paint);

  copy->valid = paint->valid && dk_matrix_is_valid (&matrix);
  copy->inverse = dk_matrix_multiply (paint->inverse, inverse);
  if (copy->texture != NULL)
    dk_texture_ref (copy->texture);
  return copy;
}

DkPaint *
dk_paint_ref (DkPaint *paint)
{
  return g_atomic_rc_box_acquire (paint);
}

static void
clear_paint (gpointer data)
{
  DkPaint *paint = data;

  g_clear_pointer (&paint->texture, dk_texture_unref);
}

void
dk_paint_unref (DkPaint *paint)
{
  g_atomic_rc_box_release_full (paint, clear_paint);
}
