#include "paint/dk-paint-private.h"

#include "geometry/dk-vector.h"

/* A gradient whose colour changes by more than this within a pixel is supersampled. */
#define SHARP_CHANGE 0.06

static double
color_distance (DkColor a, DkColor b)
{
  DkRgba difference = dk_color_to_rgba (a) - dk_color_to_rgba (b);

  difference = dk_rgba_max (difference, -difference);
  return dk_max (dk_max (difference[0], difference[1]), dk_max (difference[2], difference[3]));
}

static bool
gradient_is_sharp (const DkPaint *paint, double offset_per_pixel)
{
  const DkStop *stops = paint->stops;

  if (paint->wrap == DK_WRAP_REPEAT
      && color_distance (stops[0].color, stops[paint->n_stops - 1].color) > SHARP_CHANGE)
    return true;
  for (int i = 1; i < paint->n_stops; i++)
    {
      double pixels = (stops[i].offset - stops[i - 1].offset) / offset_per_pixel;

      if (color_distance (stops[i - 1].color, stops[i].color) > SHARP_CHANGE * dk_max (1, pixels))
        return true;
    }
  return false;
}

bool
dk_shader_init (DkShader *shader, const DkPaint *paint, DkMatrix matrix)
{
  DkMatrix inverse;

  if (!dk_matrix_invert (matrix, &inverse))
    return false;
  inverse = dk_matrix_multiply (paint->inverse, inverse);
  *shader = (DkShader) { paint, inverse, false };

  if (paint->kind == DK_PAINT_LINEAR)
    shader->sharp = gradient_is_sharp (paint, hypot (inverse.xx, inverse.xy));
  else if (paint->kind == DK_PAINT_RADIAL)
    {
      double narrowest = fabs (1 - paint->focal_radius) - dk_point_length (paint->center);

      shader->sharp =
        narrowest <= 0 || gradient_is_sharp (paint, dk_matrix_get_stretch (&inverse) / narrowest);
    }
  return true;
}

/* The largest t whose circle passes through @point, or NaN if none does. */
static double
radial_offset (const DkPaint *paint, DkPoint point)
{
  double growth = 1 - paint->focal_radius;
  double a = dk_point_dot (paint->center, paint->center) - growth * growth;
  double b = dk_point_dot (point, paint->center) + paint->focal_radius * growth;
  double c = dk_point_dot (point, point) - paint->focal_radius * paint->focal_radius;
  double discriminant = b * b - a * c;

  if (discriminant < 0 && a >= 0)
    return NAN;

  /* This form of the roots stays accurate as the focus nears the circle. */
  double sum = b + copysign (sqrt (dk_max (discriminant, 0)), b);
  double first = sum != 0 ? c / sum : 0;
  double second = a != 0 ? sum / a : first;
  double larger = dk_max (first, second);
  double smaller = dk_min (first, second);

  if (paint->focal_radius + larger * growth >= 0)
    return larger;
  return paint->focal_radius + smaller * growth >= 0 ? smaller : NAN;
}

/* @segment remembers the stop found, as the next pixel's is nearly always the same. */
static DkRgba
ramp_color (const DkPaint *paint, double offset, int *segment)
{
  const DkStop *stops = paint->stops;
  int index = *segment;

  if (paint->wrap == DK_WRAP_REPEAT)
    offset -= floor (offset);
  else if (paint->wrap == DK_WRAP_MIRROR)
    offset = fabs (offset - 2 * floor (offset / 2 + 0.5));

  if (!(offset >= stops[0].offset))
    return dk_color_to_rgba (stops[0].color);
  if (offset >= stops[paint->n_stops - 1].offset)
    return dk_color_to_rgba (stops[paint->n_stops - 1].color);

  if (offset < stops[index].offset || offset >= stops[index + 1].offset)
    {
      index = 0;
      for (int count = paint->n_stops - 1; count > 1; count -= count / 2)
        index += stops[index + count / 2].offset <= offset ? count / 2 : 0;
      *segment = index;
    }

  double amount = (offset - stops[index].offset) / (stops[index + 1].offset - stops[index].offset);

  return dk_rgba_mix (dk_color_to_rgba (stops[index].color),
                      dk_color_to_rgba (stops[index + 1].color), (float) amount);
}

/* In perspective it is a value over w, and 1 over w, that are linear on the screen. */
static DkRgba
triangle_color (const DkShader *shader, const DkTextureMode *mode, DkPoint point)
{
  const DkPaint *paint = shader->paint;
  const DkMatrix *inverse = &shader->inverse;
  double weights[] = { 1 - point.x - point.y, point.x, point.y };
  DkPoint slopes[] = { { -inverse->xx - inverse->yx, -inverse->xy - inverse->yy },
                       { inverse->xx, inverse->xy },
                       { inverse->yx, inverse->yy } };
  DkFootprint footprint = { 0 };
  DkRgba color = DK_TRANSPARENT;
  double total = 0;

  /* A pixel's centre may lie outside.  A texture goes on there, unless that crosses the horizon. */
  for (int i = 0; i < 3; i++)
    total += weights[i] * paint->inverse_w[i];

  bool held = paint->texture == NULL || !(total > 0);

  total = 0;
  for (int i = 0; i < 3; i++)
    {
      weights[i] = (held ? dk_max (weights[i], 0) : weights[i]) * paint->inverse_w[i];
      total += weights[i];
    }
  for (int i = 0; i < 3; i++)
    {
      color += dk_color_to_rgba (paint->stops[i].color) * (float) (weights[i] / total);
      footprint.center = dk_point_advance (footprint.center, paint->texels[i], weights[i] / total);
    }
  if (paint->texture == NULL)
    return dk_rgba_premultiply (color);

  for (int i = 0; i < 3; i++)
    {
      DkPoint away = dk_point_scale (dk_point_subtract (paint->texels[i], footprint.center),
                                     paint->inverse_w[i] / total);

      footprint.across = dk_point_advance (footprint.across, away, slopes[i].x);
      footprint.down = dk_point_advance (footprint.down, away, slopes[i].y);
    }
  return dk_texture_sample (paint->texture, mode, paint->wrap, &footprint);
}

/* Moves @place so that two texels mix only in a pixel, @width texels wide, that covers both. */
static double
sharpen (double place, double width)
{
  double border = round (place);

  return width < 1 ? border + dk_clamp ((place - border) / width, -0.5, 0.5) : place;
}

static DkRgba
texture_color (const DkShader *shader, const DkTextureMode *mode, DkPoint point)
{
  const DkPaint *paint = shader->paint;
  const DkMatrix *inverse = &shader->inverse;
  DkFootprint footprint = { point, { inverse->xx, inverse->yx }, { inverse->xy, inverse->yy } };

  if (paint->enlarging == DK_ENLARGE_PIXELATED)
    footprint.center = (DkPoint) { sharpen (point.x, fabs (inverse->xx) + fabs (inverse->xy)),
                                   sharpen (point.y, fabs (inverse->yx) + fabs (inverse->yy)) };
  if (paint->enlarging != DK_ENLARGE_IN_LIGHT && mode->pixels == DK_PIXEL_SAMPLING_BILINEAR
      && dk_point_dot (footprint.across, footprint.across) < 1
      && dk_point_dot (footprint.down, footprint.down) < 1)
    return dk_texture_mix_encoded (paint->texture, paint->wrap, footprint.center);
  return dk_texture_sample (paint->texture, mode, paint->wrap, &footprint);
}

void
dk_shader_run (const DkShader *shader,
               const DkTextureMode *mode,
               const DkPoint *points,
               int count,
               DkRgba *colors)
{
  const DkPaint *paint = shader->paint;
  const DkMatrix *inverse = &shader->inverse;
  int segment = 0;

  for (int i = 0; i < count; i++)
    {
      DkPoint point = dk_point_transform (points[i], inverse);

      if (paint->kind == DK_PAINT_TRIANGLE)
        {
          colors[i] = triangle_color (shader, mode, point);
          continue;
        }
      if (paint->kind == DK_PAINT_TEXTURE)
        {
          colors[i] = texture_color (shader, mode, point);
          continue;
        }

      double offset = paint->kind == DK_PAINT_LINEAR ? point.x : radial_offset (paint, point);

      colors[i] = isnan (offset) ? DK_TRANSPARENT
                                 : dk_rgba_premultiply (ramp_color (paint, offset, &segment));
    }
}
