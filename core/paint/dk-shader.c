#include "geometry/dk-vector.h"
#include "paint/dk-paint-private.h"

/* A gradient whose colour changes by more than this within a pixel is supersampled. */
#define SHARP_CHANGE 0.06

/* Within this many pixels of its origin, a float places a ramp to 0.004 px. */
#define RAMP_REACH 32768

/* Fewer are lost in the rounding of a tile's sums. */
#define LEAST_SUMMED_TEXELS 4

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
  else if (paint->kind == DK_PAINT_CONIC)
    shader->sharp = true;
  else if (paint->kind == DK_PAINT_RADIAL)
    {
      double narrowest = fabs (1 - paint->focal_radius) - dk_point_length (paint->center);

      shader->sharp =
        narrowest <= 0 || gradient_is_sharp (paint, dk_matrix_get_stretch (&inverse) / narrowest);
    }
  return true;
}

static bool
is_concentric (const DkPaint *paint)
{
  return paint->kind == DK_PAINT_RADIAL && paint->focal_radius == 0 && paint->center.x == 0
         && paint->center.y == 0;
}

bool
dk_shader_get_ramp (const DkShader *shader, DkRect tile, DkRamp *ramp)
{
  const DkPaint *paint = shader->paint;
  DkMatrix inverse = shader->inverse;

  if (shader->sharp || paint->brightest > 1
      || (paint->kind != DK_PAINT_LINEAR && !is_concentric (paint)))
    return false;
  if (paint->kind == DK_PAINT_LINEAR)
    inverse.yx = inverse.yy = inverse.y0 = 0;

  DkPoint start = dk_point_transform ((DkPoint) { tile.x + 0.5, tile.y + 0.5 }, &inverse);
  double step = dk_matrix_get_stretch (&inverse);

  if (!(step < 1 && dk_max (dk_point_length (start), 1) < RAMP_REACH * step))
    return false;
  *ramp = (DkRamp) { .paint = paint,
                     .start = { (float) start.x, (float) start.y },
                     .across = { (float) inverse.xx, (float) inverse.yx },
                     .down = { (float) inverse.xy, (float) inverse.yy } };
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

static double
conic_offset (const DkPaint *paint, DkPoint point)
{
  double turn = atan2 (-point.y, -point.x) / (2 * G_PI) + 0.5;

  return (turn - paint->turns[0]) / (paint->turns[1] - paint->turns[0]);
}

/* The stretch of a gradient between two stops, or beyond the last. */
typedef struct
{
  double start;
  double end;
  double origin;
  double steepness;
  DkRgba color;
  DkRgba change;
} Span;

static Span
find_span (const DkPaint *paint, double offset)
{
  const DkStop *stops = paint->stops;
  const DkStop *last = stops + paint->n_stops - 1;

  if (!(offset >= stops->offset))
    return (Span) { -DBL_MAX, stops->offset, .color = dk_color_to_rgba (stops->color) };
  if (offset >= last->offset)
    return (Span) { last->offset, DBL_MAX, .color = dk_color_to_rgba (last->color) };

  for (int count = paint->n_stops - 1; count > 1; count -= count / 2)
    stops += stops[count / 2].offset <= offset ? count / 2 : 0;
  return (Span) { stops[0].offset,
                  stops[1].offset,
                  stops[0].offset,
                  dk_min (1 / (stops[1].offset - stops[0].offset), DBL_MAX),
                  dk_color_to_rgba (stops[0].color),
                  dk_color_to_rgba (stops[1].color) - dk_color_to_rgba (stops[0].color) };
}

static void
shade_gradient (const DkShader *shader, const DkPoint *points, int count, DkRgba *colors)
{
  const DkPaint *paint = shader->paint;
  DkMatrix inverse = shader->inverse;
  bool is_linear = paint->kind == DK_PAINT_LINEAR;
  bool is_plain = is_concentric (paint);
  DkWrap wrap = paint->wrap;

  /* The next pixel's is nearly always the same. */
  Span span = { 0 };

  for (int i = 0; i < count; i++)
    {
      DkPoint point = dk_point_transform (points[i], &inverse);
      double offset =
        is_linear  ? point.x
        : is_plain ? dk_point_length (point)
                   : (paint->kind == DK_PAINT_CONIC ? conic_offset : radial_offset) (paint, point);

      if (wrap == DK_WRAP_REPEAT)
        offset -= floor (offset);
      else if (wrap == DK_WRAP_MIRROR)
        offset = fabs (offset - 2 * floor (offset / 2 + 0.5));

      if (!(offset >= span.start && offset < span.end))
        {
          colors[i] = DK_TRANSPARENT;
          if (isnan (offset))
            continue;
          offset = dk_clamp (offset, -DBL_MAX, DBL_MAX);
          span = find_span (paint, offset);
        }

      DkRgba color = span.color + span.change * (float) ((offset - span.origin) * span.steepness);

      colors[i] = color[DK_ALPHA] == 1 ? color : dk_rgba_premultiply (color);
    }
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

  if (paint->texture->sums != NULL
      && fabs (dk_point_cross (footprint.across, footprint.down)) * mode->spacing * mode->spacing
           >= LEAST_SUMMED_TEXELS)
    return dk_texture_average (paint->texture,
                               &(DkFootprint) { point,
                                                dk_point_scale (footprint.across, mode->spacing),
                                                dk_point_scale (footprint.down, mode->spacing) });
  if (paint->enlarging == DK_ENLARGE_PIXELATED)
    footprint.center = (DkPoint) { sharpen (point.x, fabs (inverse->xx) + fabs (inverse->xy)),
                                   sharpen (point.y, fabs (inverse->yx) + fabs (inverse->yy)) };
  if (paint->enlarging != DK_ENLARGE_IN_LIGHT && mode->pixels == DK_PIXEL_SAMPLING_BILINEAR
      && dk_point_dot (footprint.across, footprint.across) < 1
      && dk_point_dot (footprint.down, footprint.down) < 1)
    return paint->enlarging == DK_ENLARGE_BICUBIC
             ? dk_texture_mix_encoded_bicubic (paint->texture, paint->wrap, footprint.center)
             : dk_texture_mix_encoded (paint->texture, paint->wrap, footprint.center);
  return dk_texture_sample (paint->texture, mode, paint->wrap, &footprint);
}

void
dk_shader_run (const DkShader *shader,
               const DkTextureMode *mode,
               const DkPoint *points,
               int count,
               DkRgba *colors)
{
  DkPaintKind kind = shader->paint->kind;

  if (kind != DK_PAINT_TRIANGLE && kind != DK_PAINT_TEXTURE)
    shade_gradient (shader, points, count, colors);
  else
    for (int i = 0; i < count; i++)
      colors[i] =
        (kind == DK_PAINT_TRIANGLE
           ? triangle_color
           : texture_color) (shader, mode, dk_point_transform (points[i], &shader->inverse));
}
