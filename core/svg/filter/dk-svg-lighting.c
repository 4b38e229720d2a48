/* feDiffuseLighting and feSpecularLighting.  The input's alpha is a surface's height. */
#include "geometry/dk-space.h"
#include "sampling/dk-light.h"
#include "svg/filter/dk-svg-primitives.h"

/* Browsers fade a spot light out over this much of its cone's cosine. */
#define CONE_EDGE 0.016

typedef enum
{
  DISTANT,
  POINT,
  SPOT,
} LightKind;

typedef struct
{
  LightKind kind;
  DkVector position; /* or the direction of a distant light */
  DkVector aim;
  double focus;
  double cone; /* the cosine of its angle */
  DkRgba color;
  double height;
  bool scales; /* the height is in user units, and not in the output's pixels */
  double strength;
  double shininess; /* 0 for diffuse light */
} Lighting;

static DkVector
get_direction (DkVector from, DkVector to)
{
  return dk_vector_normalize (dk_vector_subtract (to, from));
}

static double
power (double base, double exponent)
{
  return dk_rgba_power (dk_rgba_splat ((float) base), (float) exponent)[0];
}

static double
get_depth_scale (const DkMatrix *matrix)
{
  return hypot (matrix->xx, matrix->yy) / G_SQRT2;
}

static DkVector
transform (DkVector vector, const DkMatrix *matrix)
{
  DkPoint point = dk_point_transform ((DkPoint) { vector.x, vector.y }, matrix);

  return (DkVector) { point.x, point.y, vector.z * get_depth_scale (matrix) };
}

/* Sobel's operator, which at the region's sides uses the pixels that there are. */
static DkVector
get_normal (const DkSvgPass *pass, int x, int y, double height)
{
  DkRect region = pass->region;
  int left = MAX (x - 1, region.x);
  int top = MAX (y - 1, region.y);
  int right = MIN (x + 1, region.x + region.width - 1);
  int bottom = MIN (y + 1, region.y + region.height - 1);
  DkPoint rise = { 0, 0 };

  for (int row = top; row <= bottom; row++)
    rise.x +=
      (row == y ? 2.0 : 1.0)
      * (dk_svg_pass_read (pass, 0, right, row) - dk_svg_pass_read (pass, 0, left, row))[DK_ALPHA];
  for (int column = left; column <= right; column++)
    rise.y += (column == x ? 2.0 : 1.0)
              * (dk_svg_pass_read (pass, 0, column, bottom)
                 - dk_svg_pass_read (pass, 0, column, top))[DK_ALPHA];
  return dk_vector_normalize (
    (DkVector) { -2 * height * rise.x / ((bottom - top + 2) * MAX (right - left, 1)),
                 -2 * height * rise.y / ((right - left + 2) * MAX (bottom - top, 1)), 1 });
}

static double
get_spot_share (const Lighting *lighting, DkVector to_light)
{
  double cosine = -dk_vector_dot (to_light, lighting->aim);

  return cosine > 0 ? power (cosine, lighting->focus)
                        * dk_clamp ((cosine - lighting->cone) / CONE_EDGE, 0, 1)
                    : 0;
}

static DkRgba
light (const DkSvgPass *pass, int x, int y)
{
  const Lighting *lighting = pass->settings;
  double height = lighting->height * (lighting->scales ? get_depth_scale (&pass->to_pixels) : 1);
  DkVector normal = get_normal (pass, x, y, height);
  DkVector to_light = lighting->position;
  double amount = lighting->strength;

  if (lighting->kind != DISTANT)
    to_light = get_direction ((DkVector) { x + 0.5, y + 0.5,
                                           height * dk_svg_pass_read (pass, 0, x, y)[DK_ALPHA] },
                              transform (lighting->position, &pass->to_pixels));
  if (lighting->kind == SPOT)
    amount *= get_spot_share (lighting, to_light);
  if (lighting->shininess == 0)
    return dk_rgba_with_alpha (lighting->color
                                 * (float) (amount * dk_vector_dot (normal, to_light)),
                               1);

  DkRgba color =
    lighting->color
    * (float) (amount
               * power (dk_vector_dot (normal, dk_vector_normalize ((DkVector) {
                                                 to_light.x, to_light.y, to_light.z + 1 })),
                        lighting->shininess));

  return dk_rgba_with_alpha (color, MAX (MAX (color[0], color[1]), color[2]));
}

static DkVector
get_vector (const DkElement *source, const char *const names[3], const DkMatrix *unit)
{
  return transform ((DkVector) { dk_svg_get_number (source, names[0], 0),
                                 dk_svg_get_number (source, names[1], 0),
                                 dk_svg_get_number (source, names[2], 0) },
                    unit);
}

static void
read_source (const DkElement *source, const DkMatrix *unit, Lighting *lighting)
{
  DkMatrix azimuth = dk_matrix_rotation (fmod (dk_svg_get_number (source, "azimuth", 0), 360));
  DkMatrix elevation = dk_matrix_rotation (fmod (dk_svg_get_number (source, "elevation", 0), 360));
  double cone = fabs (dk_svg_get_number (source, "limitingConeAngle", 0));

  lighting->position =
    lighting->kind == DISTANT
      ? (DkVector) { azimuth.xx * elevation.xx, azimuth.yx * elevation.xx, elevation.yx }
      : get_vector (source, (const char *const[]) { "x", "y", "z" }, unit);
  lighting->aim =
    get_direction (lighting->position,
                   get_vector (source,
                               (const char *const[]) { "pointsAtX", "pointsAtY", "pointsAtZ" },
                               unit));
  lighting->focus = dk_clamp (dk_svg_get_number (source, "specularExponent", 1), 1, 128);
  lighting->cone = cone > 0 && cone < 90 ? dk_matrix_rotation (cone).xx : -1;
}

int
dk_svg_read_lighting (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  const DkSvgStyle *style = &builder->scope->style;
  bool specular = dk_element_is (element, "feSpecularLighting");
  Lighting lighting = {
    .color = dk_svg_convert_color (builder,
                                   dk_svg_style_get_color (NULL, style, &style->lighting_color, 1)),
    .height = dk_svg_get_number (element, "surfaceScale", 1),
    .scales = dk_svg_get_pair (element, "kernelUnitLength", 0).x > 0,
    .strength =
      dk_clamp (dk_svg_get_number (element, specular ? "specularConstant" : "diffuseConstant", 1),
                0, 1e15),
    .shininess =
      specular ? dk_clamp (dk_svg_get_number (element, "specularExponent", 1), 1, 128) : 0,
  };

  for (const DkElement *source = element->first_child;
       source != NULL && dk_svg_charge (builder->scope->reader, 0.125); source = source->next)
    {
      const char *name = source->name;
      int kind = dk_css_read_keyword (&name, "feDistantLight fePointLight feSpotLight");

      if (kind < 0)
        continue;
      lighting.kind = (LightKind) kind;
      read_source (source, &builder->unit, &lighting);
      return dk_svg_add_step (builder,
                              (DkSvgStep) { light,
                                            .inputs = { builder->inputs[0], DK_SVG_NO_INPUT },
                                            .margin = 1, .fills = true, .cost = 8 },
                              &lighting, sizeof lighting);
    }
  return dk_svg_add_drawing (builder, NULL);
}
