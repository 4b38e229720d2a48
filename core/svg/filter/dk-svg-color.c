/* feColorMatrix, feComponentTransfer and feFlood. */
#include "sampling/dk-light.h"
#include "svg/filter/dk-svg-primitives.h"

static const float luminance[] = { 0.213F, 0.715F, 0.072F };

typedef enum
{
  IDENTITY,
  TABLE,
  DISCRETE,
  LINEAR,
  GAMMA,
} CurveKind;

typedef struct
{
  CurveKind kind;
  const double *values;
  int n_values;
  double slope;
  double intercept;
  double exponent;
} Curve;

static DkRgba
apply_matrix (const DkSvgPass *pass, int x, int y)
{
  const DkRgba *columns = ((const DkSvgColorMatrix *) pass->settings)->columns;
  DkRgba in = dk_rgba_unpremultiply (dk_svg_pass_read (pass, 0, x, y));
  DkRgba out =
    columns[0] * in[0] + columns[1] * in[1] + columns[2] * in[2] + columns[3] * in[3] + columns[4];

  return dk_rgba_premultiply (dk_rgba_min (dk_rgba_max (out, DK_TRANSPARENT), dk_rgba_splat (1)));
}

int
dk_svg_add_color_matrix (DkSvgFilterBuilder *builder, int input, DkSvgColorMatrix matrix)
{
  return dk_svg_add_step (builder,
                          (DkSvgStep) { apply_matrix, .inputs = { input, DK_SVG_NO_INPUT },
                                        .fills = matrix.columns[4][DK_ALPHA] > 0 },
                          &matrix, sizeof matrix);
}

int
dk_svg_add_silhouette (DkSvgFilterBuilder *builder, int input, DkRgba color)
{
  return dk_svg_add_color_matrix (
    builder, input,
    (DkSvgColorMatrix) {
      { [3] = { 0, 0, 0, color[DK_ALPHA] }, [4] = dk_rgba_with_alpha (color, 0) } });
}

DkSvgColorMatrix
dk_svg_saturate (double amount)
{
  DkSvgColorMatrix matrix = { { [3] = { 0, 0, 0, 1 } } };

  for (int i = 0; i < 3; i++)
    {
      matrix.columns[i] =
        dk_rgba_with_alpha (dk_rgba_splat (luminance[i] * (float) (1 - amount)), 0);
      matrix.columns[i][i] += (float) amount;
    }
  return matrix;
}

DkSvgColorMatrix
dk_svg_rotate_hue (double degrees)
{
  static const DkRgba quarter_turn[] = { { -0.213F, 0.143F, -0.787F, 0 },
                                         { -0.715F, 0.140F, 0.715F, 0 },
                                         { 0.928F, -0.283F, 0.072F, 0 } };
  DkMatrix rotation = dk_matrix_rotation (fmod (degrees, 360));
  DkSvgColorMatrix matrix = dk_svg_saturate (rotation.xx);

  for (int i = 0; i < 3; i++)
    matrix.columns[i] += quarter_turn[i] * (float) rotation.yx;
  return matrix;
}

int
dk_svg_read_color_matrix (DkSvgFilterBuilder *builder)
{
  enum
  {
    MATRIX,
    SATURATE,
    HUE_ROTATE,
    LUMINANCE_TO_ALPHA
  };

  const DkElement *element = builder->scope->element;
  int kind = dk_svg_get_keyword (element, "type", "matrix saturate hueRotate luminanceToAlpha");
  g_autoptr (GArray) list =
    dk_svg_parse_numbers (builder->scope->reader, dk_element_get (element, "values"));
  const double *values = (const void *) list->data;
  DkSvgColorMatrix matrix = dk_svg_saturate (1);

  for (int i = 0; i < 20 && kind == MATRIX && list->len == 20; i++)
    matrix.columns[i % 5][i / 5] = (float) values[i];
  if (kind == SATURATE && list->len == 1)
    matrix = dk_svg_saturate (values[0]);
  if (kind == HUE_ROTATE && list->len == 1)
    matrix = dk_svg_rotate_hue (values[0]);
  if (kind == LUMINANCE_TO_ALPHA)
    matrix =
      (DkSvgColorMatrix) { { { 0, 0, 0, 0.2125F }, { 0, 0, 0, 0.7154F }, { 0, 0, 0, 0.0721F } } };
  return dk_svg_add_color_matrix (builder, builder->inputs[0], matrix);
}

static double
follow_curve (const Curve *curve, float value)
{
  int last = curve->n_values - 1;

  if (curve->kind == GAMMA)
    return curve->slope
             * (curve->exponent == 0
                  ? 1
                  : dk_rgba_power (dk_rgba_splat (value), (float) curve->exponent)[0])
           + curve->intercept;
  if (curve->kind == LINEAR)
    return curve->slope * value + curve->intercept;
  if (curve->kind == IDENTITY || last < 0)
    return value;
  if (curve->kind == DISCRETE)
    return curve->values[(int) dk_clamp ((double) value * curve->n_values, 0, last)];

  double place = dk_clamp ((double) value * last, 0, last);
  int index = (int) place;

  return curve->values[index]
         + (place - index) * (curve->values[MIN (index + 1, last)] - curve->values[index]);
}

static DkRgba
apply_curves (const DkSvgPass *pass, int x, int y)
{
  const Curve *curves = pass->settings;
  DkRgba color = dk_rgba_unpremultiply (dk_svg_pass_read (pass, 0, x, y));

  for (int i = 0; i < 4; i++)
    color[i] = (float) dk_clamp (follow_curve (&curves[i], color[i]), 0, 1);
  return dk_rgba_premultiply (color);
}

static Curve
read_curve (const DkSvgScope *scope, const DkElement *element)
{
  CurveKind kind =
    (CurveKind) dk_svg_get_keyword (element, "type", "identity table discrete linear gamma");
  g_autoptr (GArray) list = dk_svg_parse_numbers (scope->reader, dk_element_get (element, "tableVal"
                                                                                          "ues"));
  const double *values = dk_svg_tree_keep (scope->tree, list->data, list->len * sizeof (double));

  return (Curve) { kind,
                   values,
                   values != NULL ? (int) list->len : 0,
                   dk_svg_get_number (element, kind == GAMMA ? "amplitude" : "slope", 1),
                   dk_svg_get_number (element, kind == GAMMA ? "offset" : "intercept", 0),
                   dk_clamp (dk_svg_get_number (element, "exponent", 1), -1e6, 1e6) };
}

int
dk_svg_read_transfer (DkSvgFilterBuilder *builder)
{
  static const char *const names[] = { "feFuncR", "feFuncG", "feFuncB", "feFuncA" };
  Curve curves[4] = { 0 };

  for (const DkElement *child = builder->scope->element->first_child;
       child != NULL && dk_svg_charge (builder->scope->reader, 0.5); child = child->next)
    for (int i = 0; i < 4; i++)
      if (dk_element_is (child, names[i]))
        curves[i] = read_curve (builder->scope, child);
  return dk_svg_add_step (builder,
                          (DkSvgStep) {
                            apply_curves, .inputs = { builder->inputs[0], DK_SVG_NO_INPUT },
                            .fills = follow_curve (&curves[DK_ALPHA], 0) > 0, .cost = 2 },
                          curves, sizeof curves);
}

static DkRgba
flood (const DkSvgPass *pass, int x, int y)
{
  return *(const DkRgba *) pass->settings;
}

int
dk_svg_read_flood (DkSvgFilterBuilder *builder)
{
  const DkSvgStyle *style = &builder->scope->style;
  DkRgba color = dk_rgba_premultiply (
    dk_svg_convert_color (builder,
                          dk_svg_style_get_color (builder->user->reader->palette, style,
                                                  &style->flood_color, style->flood_opacity)));

  if (color[DK_ALPHA] == 0)
    return dk_svg_add_drawing (builder, NULL);
  return dk_svg_add_step (builder,
                          (DkSvgStep) { flood, .inputs = { DK_SVG_NO_INPUT, DK_SVG_NO_INPUT },
                                        .fills = true },
                          &color, sizeof color);
}
