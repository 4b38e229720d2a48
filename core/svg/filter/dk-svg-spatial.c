/* The primitives that move or spread their input: feOffset, feGaussianBlur, feDropShadow,
 * feMorphology, feTile and feDisplacementMap. */
#include "image/dk-blur.h"
#include "svg/filter/dk-svg-primitives.h"

typedef struct
{
  DkPoint radius;
  bool erodes;
} Morphology;

typedef struct
{
  DkPoint scale;
  int channels[2];
} Displacement;

static DkPoint
scale_point (DkPoint point, const DkMatrix *matrix)
{
  return (DkPoint) { point.x * matrix->xx, point.y * matrix->yy };
}

static DkBox
around (DkPoint radius, double factor)
{
  radius = (DkPoint) { fabs (radius.x) * factor, fabs (radius.y) * factor };
  return (DkBox) { -radius.x, -radius.y, radius.x, radius.y };
}

/* The first input, between the centres of its pixels. */
static DkRgba
interpolate (const DkSvgPass *pass, DkPoint place)
{
  DkPoint corner = { floor (dk_clamp (place.x, -2.0 * DK_MAX_CANVAS, 2.0 * DK_MAX_CANVAS)),
                     floor (dk_clamp (place.y, -2.0 * DK_MAX_CANVAS, 2.0 * DK_MAX_CANVAS)) };
  float across = (float) dk_clamp (place.x - corner.x, 0, 1);
  int x = (int) corner.x;
  int y = (int) corner.y;

  return dk_rgba_mix (dk_rgba_mix (dk_svg_pass_read (pass, 0, x, y),
                                   dk_svg_pass_read (pass, 0, x + 1, y), across),
                      dk_rgba_mix (dk_svg_pass_read (pass, 0, x, y + 1),
                                   dk_svg_pass_read (pass, 0, x + 1, y + 1), across),
                      (float) dk_clamp (place.y - corner.y, 0, 1));
}

static DkRgba
shift (const DkSvgPass *pass, int x, int y)
{
  return interpolate (pass, dk_point_subtract ((DkPoint) { x, y },
                                               scale_point (*(const DkPoint *) pass->settings,
                                                            &pass->to_pixels)));
}

static int
add_offset (DkSvgFilterBuilder *builder, int input, DkPoint offset)
{
  return dk_svg_add_step (builder,
                          (DkSvgStep) { shift, .inputs = { input, DK_SVG_NO_INPUT },
                                        .reach = { -offset.x, -offset.y, -offset.x, -offset.y } },
                          &offset, sizeof offset);
}

static DkPoint
get_offset (const DkSvgFilterBuilder *builder, double fallback)
{
  const DkElement *element = builder->scope->element;

  return scale_point ((DkPoint) { dk_svg_get_number (element, "dx", fallback),
                                  dk_svg_get_number (element, "dy", fallback) },
                      &builder->unit);
}

int
dk_svg_read_offset (DkSvgFilterBuilder *builder)
{
  return add_offset (builder, builder->inputs[0], get_offset (builder, 0));
}

static bool
blur (const DkSvgPass *pass, const DkImage *image, GCancellable *cancellable, GError **error)
{
  return dk_image_blur (image, scale_point (*(const DkPoint *) pass->settings, &pass->to_pixels),
                        pass->threads, cancellable, error);
}

int
dk_svg_add_blur (DkSvgFilterBuilder *builder, int input, DkPoint deviation)
{
  if (deviation.x < 0 || deviation.y < 0)
    deviation = (DkPoint) { 0, 0 };
  return dk_svg_add_step (builder,
                          (DkSvgStep) { .process = blur,
                                        .inputs = { input, DK_SVG_NO_INPUT },
                                        .reach = around (deviation, DK_BLUR_REACH),
                                        .cost = 4 },
                          &deviation, sizeof deviation);
}

int
dk_svg_read_blur (DkSvgFilterBuilder *builder)
{
  return dk_svg_add_blur (builder, builder->inputs[0],
                          scale_point (dk_svg_get_pair (builder->scope->element, "stdDeviation", 0),
                                       &builder->unit));
}

int
dk_svg_add_shadow (DkSvgFilterBuilder *builder,
                   int input,
                   DkPoint offset,
                   DkPoint deviation,
                   DkColor color)
{
  DkBox region = builder->region;

  builder->region = builder->whole;

  int shadow =
    add_offset (builder,
                dk_svg_add_blur (builder,
                                 dk_svg_add_silhouette (builder, input,
                                                        dk_svg_convert_color (builder, color)),
                                 deviation),
                offset);

  builder->region = region;
  return dk_svg_add_blend (builder, input, shadow, DK_BLEND_NORMAL);
}

int
dk_svg_read_drop_shadow (DkSvgFilterBuilder *builder)
{
  const DkSvgStyle *style = &builder->scope->style;

  return dk_svg_add_shadow (builder, builder->inputs[0], get_offset (builder, 2),
                            scale_point (dk_svg_get_pair (builder->scope->element, "stdDeviation",
                                                          2),
                                         &builder->unit),
                            dk_svg_style_get_color (builder->user->reader->palette, style,
                                                    &style->flood_color, style->flood_opacity));
}

static bool
dilate (const DkSvgPass *pass, const DkImage *image, GCancellable *cancellable, GError **error)
{
  const Morphology *morphology = pass->settings;
  DkPoint radius = scale_point (morphology->radius, &pass->to_pixels);

  return dk_image_dilate (image, (int) round (radius.x), (int) round (radius.y), morphology->erodes,
                          pass->threads, cancellable, error);
}

int
dk_svg_read_morphology (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  Morphology morphology = { scale_point (dk_svg_get_pair (element, "radius", 0), &builder->unit),
                            dk_svg_get_keyword (element, "operator", "erode dilate") == 0 };

  if (morphology.radius.x < 0 || morphology.radius.y < 0)
    morphology.radius = (DkPoint) { 0, 0 };
  return dk_svg_add_step (builder,
                          (DkSvgStep) { .process = dilate,
                                        .inputs = { builder->inputs[0], DK_SVG_NO_INPUT },
                                        .reach = around (morphology.radius, 1),
                                        .cost = 3 },
                          &morphology, sizeof morphology);
}

/* The period is the region's exact size, so that tiles do not drift as pixels are rounded. */
static int
repeat (int pixel, double start, double end)
{
  double place = pixel + 0.5 - start;

  return (int) floor (dk_clamp (start + place - (end - start) * floor (place / (end - start)),
                                -DK_MAX_CANVAS, DK_MAX_CANVAS));
}

static DkRgba
tile (const DkSvgPass *pass, int x, int y)
{
  const DkBox *box = pass->settings;
  const DkMatrix *matrix = &pass->to_pixels;

  return dk_svg_pass_read (pass, 0,
                           repeat (x, box->left * matrix->xx + matrix->x0,
                                   box->right * matrix->xx + matrix->x0),
                           repeat (y, box->top * matrix->yy + matrix->y0,
                                   box->bottom * matrix->yy + matrix->y0));
}

int
dk_svg_read_tile (DkSvgFilterBuilder *builder)
{
  int input = dk_svg_get_input (builder, builder->scope->element, "in");
  DkBox box = builder->steps.failed ? DK_BOX_EMPTY : builder->steps.items[input].region;

  if (!dk_box_has_area (box))
    return dk_svg_add_drawing (builder, NULL);
  return dk_svg_add_step (builder,
                          (DkSvgStep) { tile, .inputs = { input, DK_SVG_NO_INPUT },
                                        .reads_all = true, .fills = true },
                          &box, sizeof box);
}

static DkRgba
displace (const DkSvgPass *pass, int x, int y)
{
  const Displacement *displacement = pass->settings;
  DkRgba map = dk_rgba_unpremultiply (dk_svg_pass_read (pass, 1, x, y)) - 0.5F;
  DkPoint scale = scale_point (displacement->scale, &pass->to_pixels);

  return interpolate (pass, (DkPoint) { x + scale.x * map[displacement->channels[0]],
                                        y + scale.y * map[displacement->channels[1]] });
}

int
dk_svg_read_displacement (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  double scale = dk_svg_get_number (element, "scale", 0);
  Displacement displacement = {
    scale_point ((DkPoint) { scale, scale }, &builder->unit),
    { DK_ALPHA - dk_svg_get_keyword (element, "xChannelSelector", "A B G R"),
      DK_ALPHA - dk_svg_get_keyword (element, "yChannelSelector", "A B G R") }
  };

  return dk_svg_add_step (builder,
                          (DkSvgStep) { displace,
                                        .inputs = { builder->inputs[0], builder->inputs[1] },
                                        .reach = around (displacement.scale, 0.5), .cost = 2 },
                          &displacement, sizeof displacement);
}
