#include "markup/dk-color-space.h"

#include "geometry/dk-vector.h"
#include "markup/dk-css-value.h"

static double
get_cofactor (const double *matrix, int row, int column)
{
  int above = 3 * ((row + 1) % 3);
  int below = 3 * ((row + 2) % 3);
  int left = (column + 1) % 3;
  int right = (column + 2) % 3;

  return matrix[above + left] * matrix[below + right]
         - matrix[above + right] * matrix[below + left];
}

static void
multiply (const double *matrix, bool forward, double color[3])
{
  double given[] = { color[0], color[1], color[2] };
  double determinant = 0;

  for (int i = 0; i < 3; i++)
    determinant += matrix[i] * get_cofactor (matrix, 0, i);
  for (int row = 0; row < 3; row++)
    {
      color[row] = 0;
      for (int i = 0; i < 3; i++)
        color[row] +=
          given[i] * (forward ? matrix[3 * row + i] : get_cofactor (matrix, i, row) / determinant);
    }
}

static void
convert_by_matrix (const DkColorSpace *space, bool to_base, double color[3])
{
  multiply (space->numbers, to_base, color);
}

/* @curve is an exponent, an offset, and the slope and encoded end of a straight toe. */
static void
apply_curve (const double *curve, bool decode, double color[3])
{
  for (int i = 0; i < 3; i++)
    {
      double size = fabs (color[i]);

      if (decode)
        size =
          size <= curve[3] ? size / curve[2] : pow ((size + curve[1]) / (1 + curve[1]), curve[0]);
      else
        size = size * curve[2] <= curve[3] ? size * curve[2]
                                           : (1 + curve[1]) * pow (size, 1 / curve[0]) - curve[1];
      color[i] = copysign (size, color[i]);
    }
}

static void
convert_linear (const DkColorSpace *space, bool to_base, double color[3])
{
  apply_curve (space->numbers, !to_base, color);
}

/* The numbers are a curve, and then a matrix to XYZ. */
static void
convert_rgb (const DkColorSpace *space, bool to_base, double color[3])
{
  if (to_base)
    apply_curve (space->numbers, true, color);
  multiply (space->numbers + 4, to_base, color);
  if (!to_base)
    apply_curve (space->numbers, false, color);
}

static double
get_hue (const double rgb[3], double *least, double *most)
{
  int top = rgb[0] >= rgb[1] && rgb[0] >= rgb[2] ? 0 : 1 + (rgb[2] > rgb[1]);

  *most = rgb[top];
  *least = dk_min (dk_min (rgb[0], rgb[1]), rgb[2]);
  if (*most == *least)
    return 0;
  return fmod (360 + 120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / (*most - *least),
               360);
}

static void
set_hue (double hue, double least, double most, double rgb[3])
{
  for (int i = 0; i < 3; i++)
    rgb[i] =
      least + (most - least) * dk_clamp (2 - fabs (remainder (hue - 120 * i, 360)) / 60, 0, 1);
}

static void
convert_hsl (const DkColorSpace *space, bool to_base, double color[3])
{
  double least = 0;
  double most = 0;

  if (to_base)
    {
      double lightness = dk_clamp (color[2] / 100, 0, 1);
      double spread = dk_clamp (color[1] / 100, 0, 1) * dk_min (lightness, 1 - lightness);

      set_hue (color[0], lightness - spread, lightness + spread, color);
      return;
    }
  color[0] = get_hue (color, &least, &most);
  color[1] = most > least ? 100 * (most - least) / (1 - fabs (most + least - 1)) : 0;
  color[2] = 50 * (most + least);
}

static void
convert_hwb (const DkColorSpace *space, bool to_base, double color[3])
{
  double least = 0;
  double most = 0;

  if (to_base)
    {
      double total = dk_max (color[1] + color[2], 100);

      set_hue (color[0], color[1] / total, 1 - color[2] / total, color);
      return;
    }
  color[0] = get_hue (color, &least, &most);
  color[1] = 100 * least;
  color[2] = 100 * (1 - most);
}

static void
convert_lab (const DkColorSpace *space, bool to_base, double color[3])
{
  static const double white[] = { 0.3457 / 0.3585, 1, 0.2958 / 0.3585 };
  static const double to_roots[] = { 1.0 / 116, 1.0 / 500, 0, 1.0 / 116, 0,
                                     0,         1.0 / 116, 0, -1.0 / 200 };
  const double knee = 6.0 / 29;
  const double slope = 3 * knee * knee;

  if (to_base)
    multiply (to_roots, true, color);
  for (int i = 0; i < 3; i++)
    {
      double value = to_base ? color[i] + 16.0 / 116 : color[i] / white[i];

      if (to_base)
        color[i] = white[i] * (value > knee ? value * value * value : slope * color[i]);
      else
        color[i] = value > knee * knee * knee ? cbrt (value) - 16.0 / 116 : value / slope;
    }
  if (!to_base)
    multiply (to_roots, false, color);
}

/* After Ottosson, "A perceptual color space for image processing" (2020). */
static void
convert_oklab (const DkColorSpace *space, bool to_base, double color[3])
{
  static const double to_roots[] = { 1, 0.3963377774,  0.2158037573,
                                     1, -0.1055613458, -0.0638541728,
                                     1, -0.0894841775, -1.2914855480 };
  static const double from_cones[] = { 4.0767416621,  -3.3077115913, 0.2309699292,
                                       -1.2684380046, 2.6097574011,  -0.3413193965,
                                       -0.0041960863, -0.7034186147, 1.7076147010 };

  multiply (to_base ? to_roots : from_cones, to_base, color);
  for (int i = 0; i < 3; i++)
    color[i] = to_base ? color[i] * color[i] * color[i] : cbrt (color[i]);
  multiply (to_base ? from_cones : to_roots, to_base, color);
}

static void
convert_polar (const DkColorSpace *space, bool to_base, double color[3])
{
  double first = color[1];
  double second = color[2];

  color[1] =
    to_base ? dk_max (first, 0) * cos (second * DK_RADIANS_PER_DEGREE) : hypot (first, second);
  color[2] = to_base ? dk_max (first, 0) * sin (second * DK_RADIANS_PER_DEGREE)
                     : fmod (360 + atan2 (second, first) / DK_RADIANS_PER_DEGREE, 360);
}

static const double from_bytes[] = { 1.0 / 255, 0, 0, 0, 1.0 / 255, 0, 0, 0, 1.0 / 255 };
static const double srgb_curve[] = { 2.4, 0.055, 12.92, 0.04045 };
static const double from_xyz[] = { 3.2409699419,  -1.5373831776, -0.4986107603,
                                   -0.9692436363, 1.8759675015,  0.0415550574,
                                   0.0556300797,  -0.2039769589, 1.0569715142 };
static const double from_d50[] = { 0.9554734215,  -0.0230984549, 0.0632592432,
                                   -0.0283697093, 1.0099953981,  0.0210414412,
                                   0.0123140149,  -0.0205076493, 1.3303659262 };
static const double display_p3[] = {
  2.4,          0.055,        12.92,        0.04045, 0.4865709486, 0.2656676932, 0.1982172852,
  0.2289745641, 0.6917385218, 0.0792869141, 0,       0.0451133819, 1.0439443689
};
static const double adobe[] = { 563.0 / 256,
                                0,
                                1,
                                0,
                                0.5766690429,
                                0.1855582379,
                                0.1882286462,
                                0.2973449753,
                                0.6273635663,
                                0.0752914585,
                                0.0270313614,
                                0.0706888525,
                                0.9913375368 };
static const double prophoto[] = { 1.8,
                                   0,
                                   16,
                                   1.0 / 32,
                                   0.7977666449,
                                   0.1351812974,
                                   0.0313477341,
                                   0.2880748288,
                                   0.7118352342,
                                   0.0000899369,
                                   0,
                                   0,
                                   0.8251046025 };
static const double rec2020[] = { 1 / 0.45,
                                  0.0992968268,
                                  4.5,
                                  0.0812428583,
                                  0.6369580483,
                                  0.1446169036,
                                  0.1688809752,
                                  0.2627002120,
                                  0.6779980715,
                                  0.0593017165,
                                  0,
                                  0.0280726930,
                                  1.0609850577 };

enum
{
  SRGB,
  LINEAR,
  XYZ,
  XYZ_D50,
  LAB,
  OKLAB,
};

static const DkColorSpace spaces[] = {
  [SRGB] = { "srgb", "r g b alpha", { 1, 1, 1 } },
  [LINEAR] = { "srgb-linear",
               "r g b alpha",
               { 1, 1, 1 },
               &spaces[SRGB],
               convert_linear,
               srgb_curve },
  [XYZ] = { "xyz|xyz-d65",
            "x y z alpha",
            { 1, 1, 1 },
            &spaces[LINEAR],
            convert_by_matrix,
            from_xyz },
  [XYZ_D50] = { "xyz-d50", "x y z alpha", { 1, 1, 1 }, &spaces[XYZ], convert_by_matrix, from_d50 },
  [LAB] = { "lab", "l a b alpha", { 100, 125, 125 }, &spaces[XYZ_D50], convert_lab },
  [OKLAB] = { "oklab", "l a b alpha", { 1, 0.4, 0.4 }, &spaces[LINEAR], convert_oklab },
  { "lch", "l c h alpha", { 100, 150, 0 }, &spaces[LAB], convert_polar },
  { "oklch", "l c h alpha", { 1, 0.4, 0 }, &spaces[OKLAB], convert_polar },
  { "rgb|rgba", "r g b alpha", { 255, 255, 255 }, &spaces[SRGB], convert_by_matrix, from_bytes },
  { "hsl|hsla", "h s l alpha", { 0, 100, 100 }, &spaces[SRGB], convert_hsl },
  { "hwb", "h w b alpha", { 0, 100, 100 }, &spaces[SRGB], convert_hwb },
  { "display-p3", "r g b alpha", { 1, 1, 1 }, &spaces[XYZ], convert_rgb, display_p3 },
  { "a98-rgb", "r g b alpha", { 1, 1, 1 }, &spaces[XYZ], convert_rgb, adobe },
  { "prophoto-rgb", "r g b alpha", { 1, 1, 1 }, &spaces[XYZ_D50], convert_rgb, prophoto },
  { "rec2020", "r g b alpha", { 1, 1, 1 }, &spaces[XYZ], convert_rgb, rec2020 },
};

const DkColorSpace *
dk_color_space_read (const char **text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spaces); i++)
    if (dk_css_read_keyword (text, spaces[i].name) >= 0)
      return &spaces[i];
  return NULL;
}

void
dk_color_space_to_srgb (const DkColorSpace *space, double color[3])
{
  for (; space->base != NULL; space = space->base)
    space->convert (space, true, color);
}

void
dk_color_space_from_srgb (const DkColorSpace *space, double color[3])
{
  if (space->base == NULL)
    return;
  dk_color_space_from_srgb (space->base, color);
  space->convert (space, false, color);
}
