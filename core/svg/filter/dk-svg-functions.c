/* The `filter` property: a list of references and of CSS's functions, which work on encoded
 * colours. */
#include "image/dk-blur.h"
#include "markup/dk-css-color.h"
#include "svg/filter/dk-svg-primitives.h"

typedef enum
{
  BLUR,
  DROP_SHADOW,
  HUE_ROTATE,
  BRIGHTNESS,
  CONTRAST,
  SATURATE,
  GRAYSCALE,
  INVERT,
  OPACITY,
  SEPIA,
  URL,
} Kind;

typedef struct
{
  Kind kind;
  double amount; /* or a deviation */
  DkPoint offset;
  DkColor color;
  const char *url;
} Function;

static bool
read_pixels (const char **text, const DkCssUnits *units, double *pixels)
{
  const char *end = *text;
  DkLength length;

  if (!dk_css_read_length (&end, units, &length) || length.share != 0
      || !dk_is_coordinate (length.pixels))
    return false;
  *pixels = length.pixels;
  *text = end;
  return true;
}

static bool
read_shadow (const char **text, const DkCssUnits *units, DkColor current, Function *shadow)
{
  bool has_color = dk_css_read_color (text, current, &shadow->color);

  if (!read_pixels (text, units, &shadow->offset.x)
      || !read_pixels (text, units, &shadow->offset.y))
    return false;
  read_pixels (text, units, &shadow->amount);
  if (!has_color && !dk_css_read_color (text, current, &shadow->color))
    shadow->color = current;
  return true;
}

static bool
read_function (const char **text, const DkSvgScope *scope, Function *function)
{
  DkCssUnits units = dk_svg_get_units (scope);
  g_autofree char *url = dk_css_read_url (text);
  int kind = url != NULL ? URL
                         : dk_css_read_keyword (text, "blur( drop-shadow( hue-rotate( brightness( "
                                                      "contrast( saturate( grayscale( invert( "
                                                      "opacity( sepia(");
  const char *start = *text;

  *function = (Function) { (Kind) MAX (kind, 0), kind > HUE_ROTATE,
                           .url = url != NULL ? dk_svg_keep_string (scope->reader, url) : NULL };
  if (kind < 0 || kind == URL)
    return kind == URL;
  if (kind == DROP_SHADOW && !read_shadow (text, &units, scope->style.color, function))
    return false;
  if (kind == BLUR)
    read_pixels (text, &units, &function->amount);
  if (kind > HUE_ROTATE)
    dk_css_read_amount (text, &units, 1, &function->amount);

  /* An angle other than 0 needs its unit. */
  if (kind == HUE_ROTATE && dk_css_read_angle (text, &units, &function->amount)
      && function->amount != 0 && *text > start && g_ascii_isdigit ((*text)[-1]))
    return false;
  return (function->amount >= 0 || kind == HUE_ROTATE) && dk_is_coordinate (function->amount)
         && dk_css_accept (text, ")");
}

static DkSvgColorMatrix
scale_channels (float slope, float intercept, float opacity)
{
  return (DkSvgColorMatrix) { { { slope, 0, 0, 0 },
                                { 0, slope, 0, 0 },
                                { 0, 0, slope, 0 },
                                { 0, 0, 0, opacity },
                                { intercept, intercept, intercept, 0 } } };
}

static DkSvgColorMatrix
get_matrix (const Function *function)
{
  static const DkRgba sepia[] = { { 0.393F, 0.349F, 0.272F, 0 },
                                  { 0.769F, 0.686F, 0.534F, 0 },
                                  { 0.189F, 0.168F, 0.131F, 0 } };
  float amount = (float) dk_min (function->amount, function->kind >= GRAYSCALE ? 1 : 1e6);
  DkSvgColorMatrix matrix = scale_channels (1, 0, 1);

  switch (function->kind)
    {
    case HUE_ROTATE:
      return dk_svg_rotate_hue (function->amount);
    case BRIGHTNESS:
      return scale_channels (amount, 0, 1);
    case CONTRAST:
      return scale_channels (amount, (1 - amount) / 2, 1);
    case SATURATE:
      return dk_svg_saturate (amount);
    case GRAYSCALE:
      return dk_svg_saturate (1 - amount);
    case INVERT:
      return scale_channels (1 - 2 * amount, amount, 1);
    case OPACITY:
      return scale_channels (1, 0, amount);
    default:
      for (int i = 0; i < 3; i++)
        matrix.columns[i] = dk_rgba_mix (matrix.columns[i], sepia[i], amount);
      return matrix;
    }
}

static DkSvgNode *
apply_function (const DkSvgScope *scope, const Function *function, DkSvgNode *node)
{
  DkPoint deviation = { function->amount, function->amount };
  DkMatrix shift = dk_matrix_translation (function->offset.x, function->offset.y);
  DkBox reached =
    dk_box_grow (dk_box_transform (node->ink, &shift),
                 function->kind <= DROP_SHADOW ? DK_BLUR_REACH * function->amount : 0);
  DkSvgFilterBuilder builder;

  dk_svg_filter_builder_init (&builder, scope, node, dk_box_union (node->ink, reached));
  if (function->kind == BLUR)
    return dk_svg_filter_builder_finish (&builder, dk_svg_add_blur (&builder, 0, deviation));
  if (function->kind == DROP_SHADOW)
    return dk_svg_filter_builder_finish (&builder, dk_svg_add_shadow (&builder, 0, function->offset,
                                                                      deviation, function->color));
  return dk_svg_filter_builder_finish (&builder, dk_svg_add_color_matrix (&builder, 0,
                                                                          get_matrix (function)));
}

DkSvgNode *
dk_svg_apply_filters (const DkSvgScope *scope, DkSvgNode *node)
{
  DkBox bounds = node != NULL ? node->bounds : DK_BOX_EMPTY;
  DkSvgNode *plain = node;

  for (const char *text = scope->style.filter.text;
       !dk_css_at_end (text) && dk_svg_charge (scope->reader, 1);)
    {
      Function function;

      if (!read_function (&text, scope, &function))
        {
          dk_svg_warn (scope->reader, _ ("“%s” is left out, because it is not understood."),
                       scope->style.filter.text);
          return plain;
        }

      const DkElement *element =
        dk_svg_find_kind (scope->reader, (DkSvgLink) { function.url, scope->style.filter.base },
                          "filter");

      if (element != NULL)
        node = dk_svg_apply_filter_element (scope, element, node, bounds);
      else if (function.kind != URL && node != NULL)
        node = apply_function (scope, &function, node);
    }
  return node;
}

static DkRgba
measure_luminance (const DkSvgPass *pass, int x, int y)
{
  DkRgba shares = dk_svg_pass_read (pass, 0, x, y) * (DkRgba) { 0.2125F, 0.7154F, 0.0721F, 0 };

  return (DkRgba) { 0, 0, 0, shares[0] + shares[1] + shares[2] };
}

DkSvgNode *
dk_svg_measure_linear_luminance (const DkSvgScope *scope, DkSvgNode *node)
{
  DkSvgFilterBuilder builder;

  if (node == NULL)
    return NULL;
  dk_svg_filter_builder_init (&builder, scope, node, node->ink);
  builder.linear = true;
  return dk_svg_filter_builder_finish (
    &builder,
    dk_svg_add_step (&builder, (DkSvgStep) { measure_luminance, .inputs = { 0, DK_SVG_NO_INPUT } },
                     NULL, 0));
}
