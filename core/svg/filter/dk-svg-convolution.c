/* feConvolveMatrix.  One cell of its kernel is one pixel of the output, as in browsers. */
#include "svg/filter/dk-svg-primitives.h"

typedef enum
{
  DUPLICATE,
  WRAP,
  NONE,
} EdgeMode;

typedef struct
{
  const double *weights; /* in the order of the pixels that they apply to */
  int columns;
  int rows;
  int target_x;
  int target_y;
  float bias;
  EdgeMode edge_mode;
  bool keeps_alpha;
} Kernel;

static int
bring_within (int place, int start, int length, EdgeMode mode)
{
  if (mode == NONE || length <= 0 || (place >= start && place < start + length))
    return place;
  return start
         + (mode == WRAP ? ((place - start) % length + length) % length
                         : CLAMP (place - start, 0, length - 1));
}

static DkRgba
convolve (const DkSvgPass *pass, int x, int y)
{
  const Kernel *kernel = pass->settings;
  const double *weight = kernel->weights;
  DkRect region = pass->input_region;
  DkRgba sum = DK_TRANSPARENT;

  for (int row = 0; row < kernel->rows; row++)
    for (int column = 0; column < kernel->columns; column++)
      {
        DkRgba color = dk_svg_pass_read (pass, 0,
                                         bring_within (x - kernel->target_x + column, region.x,
                                                       region.width, kernel->edge_mode),
                                         bring_within (y - kernel->target_y + row, region.y,
                                                       region.height, kernel->edge_mode));

        sum += (kernel->keeps_alpha ? dk_rgba_unpremultiply (color) : color) * (float) *weight++;
      }
  if (kernel->keeps_alpha)
    return dk_rgba_premultiply (
      dk_rgba_with_alpha (sum + kernel->bias, dk_svg_pass_read (pass, 0, x, y)[DK_ALPHA]));

  float alpha = CLAMP (sum[DK_ALPHA] + kernel->bias, 0, 1);

  return dk_rgba_with_alpha (sum + kernel->bias * alpha, alpha);
}

static const double *
keep_weights (const DkSvgFilterBuilder *builder, const GArray *list)
{
  const double *given = (const void *) list->data;
  g_autofree double *weights = g_new (double, list->len);
  double divisor = dk_svg_get_number (builder->scope->element, "divisor", 0);
  double sum = 0;

  for (guint i = 0; i < list->len; i++)
    sum += given[i];
  if (divisor == 0)
    divisor = fabs (sum) > 1e-9 ? sum : 1;
  for (guint i = 0; i < list->len; i++)
    weights[i] = dk_clamp (given[list->len - 1 - i] / divisor, -1e15, 1e15);
  return dk_svg_tree_keep (builder->tree, weights, list->len * sizeof (double));
}

int
dk_svg_read_convolution (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  g_autoptr (GArray) list =
    dk_svg_parse_numbers (builder->scope->reader, dk_element_get (element, "kernelMatrix"));
  DkPoint order = dk_svg_get_pair (element, "order", 3);
  DkPoint target = { floor (dk_svg_get_number (element, "targetX", order.x / 2)),
                     floor (dk_svg_get_number (element, "targetY", order.y / 2)) };

  order = (DkPoint) { floor (order.x), floor (order.y) };
  if (order.x * order.y != list->len || target.x < 0 || target.y < 0 || target.x >= order.x
      || target.y >= order.y)
    {
      dk_svg_warn (builder->scope->reader,
                   _ ("The “%s” on line %d gives nothing, because its numbers do not fit "
                      "together."),
                   element->name, element->line);
      return dk_svg_add_drawing (builder, NULL);
    }

  Kernel kernel = { keep_weights (builder, list),
                    (int) order.x,
                    (int) order.y,
                    (int) target.x,
                    (int) target.y,
                    (float) dk_clamp (dk_svg_get_number (element, "bias", 0), -1e15, 1e15),
                    (EdgeMode) dk_svg_get_keyword (element, "edgeMode", "duplicate wrap none"),
                    dk_element_has (element, "preserveAlpha", "true") };

  return dk_svg_add_step (builder,
                          (DkSvgStep) { convolve, .inputs = { builder->inputs[0], DK_SVG_NO_INPUT },
                                        .margin = MAX (kernel.columns, kernel.rows),
                                        .reads_all = kernel.edge_mode == WRAP,
                                        .fills = kernel.bias > 0 || kernel.edge_mode == WRAP,
                                        .cost = list->len / 2.0 },
                          &kernel, sizeof kernel);
}
