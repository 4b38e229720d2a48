/* CSS's linear, radial and conic gradients. */
#include "markup/dk-css-color.h"
#include "markup/dk-css-transform.h"
#include "paint/dk-gradient.h"
#include "svg/elements/dk-svg-box.h"

enum
{
  MAX_STOPS = 1024,

  /* The curve that a hint asks for is followed in this many straight steps. */
  HINT_STEPS = 16,
};

typedef struct
{
  const DkSvgScope *scope;
  const char *text;
  DkCssUnits units;
  DkPoint size;
  DkGradient gradient;
  DkMatrix matrix;
  double length; /* of the line that the stops lie on */
} Reader;

/* "to top right" points where the middle of the gradient joins the two other corners. */
static bool
read_direction (Reader *reader)
{
  static const DkPoint sides[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  DkPoint size = reader->size;
  DkPoint along = { 0, 1 };
  double angle = 0;

  if (dk_css_accept (&reader->text, "to"))
    {
      along.y = 0;
      for (int side = 0;
           (side = dk_css_read_keyword (&reader->text, "left right top bottom")) >= 0;)
        along = dk_point_add (along, (DkPoint) { sides[side].x * size.y, sides[side].y * size.x });
      along = dk_point_scale (along, 1 / dk_point_length (along));
    }
  else if (dk_css_read_angle (&reader->text, &reader->units, &angle))
    along = (DkPoint) { sin (angle * DK_RADIANS_PER_DEGREE), -cos (angle * DK_RADIANS_PER_DEGREE) };
  reader->length = fabs (along.x * size.x) + fabs (along.y * size.y);
  for (int i = 0; i < 2; i++)
    reader->gradient.points[i] =
      dk_point_add (dk_point_scale (size, 0.5), dk_point_scale (along, (i - 0.5) * reader->length));
  return true;
}

static bool
read_center (Reader *reader, DkPoint *center)
{
  DkLength position[] = { { 0, 0.5 }, { 0, 0.5 } };
  bool valid = !dk_css_accept (&reader->text, "at")
               || dk_css_read_position (&reader->text, &reader->units, position);

  *center = (DkPoint) { dk_length_resolve (position[0], reader->size.x),
                        dk_length_resolve (position[1], reader->size.y) };
  return valid;
}

static bool
read_ellipse (Reader *reader)
{
  enum
  {
    FARTHEST = 1,
    CORNER = 2
  };

  int shape = dk_css_read_keyword (&reader->text, "ellipse circle");
  int extent = dk_css_read_keyword (&reader->text,
                                    "closest-side farthest-side closest-corner farthest-corner");
  DkLength given[2];
  int n_given = 0;
  DkPoint center;

  while (n_given < 2 && dk_css_read_length (&reader->text, &reader->units, &given[n_given]))
    n_given++;
  shape = shape < 0 ? dk_css_read_keyword (&reader->text, "ellipse circle") : shape;
  extent = extent < 0 ? FARTHEST | CORNER : extent;
  if (!read_center (reader, &center))
    return false;

  double (*choose) (double, double) = (extent & FARTHEST) != 0 ? fmax : fmin;
  DkPoint radii = { choose (fabs (center.x), fabs (reader->size.x - center.x)),
                    choose (fabs (center.y), fabs (reader->size.y - center.y)) };

  if (n_given > 0)
    radii = (DkPoint) { dk_length_resolve (given[0], reader->size.x),
                        dk_length_resolve (given[n_given - 1], reader->size.y) };
  else if (shape == 1)
    radii.x = radii.y =
      (extent & CORNER) != 0 ? dk_point_length (radii) : choose (radii.x, radii.y);
  else if ((extent & CORNER) != 0)
    radii = dk_point_scale (radii, G_SQRT2);
  reader->length = dk_max (radii.x, 1e-6);
  reader->gradient.sizes[1] = 1;
  reader->matrix = (DkMatrix) { reader->length, 0, 0, dk_max (radii.y, 1e-6), center.x, center.y };
  return radii.x >= 0 && radii.y >= 0;
}

/* CSS's angles start at the top. */
static bool
read_cone (Reader *reader)
{
  double angle = 0;
  DkPoint center;
  bool valid = (!dk_css_accept (&reader->text, "from")
                || dk_css_read_angle (&reader->text, &reader->units, &angle))
               && read_center (reader, &center);

  reader->gradient.sizes[1] = 1;
  if (valid)
    reader->matrix = dk_matrix_multiply (dk_matrix_translation (center.x, center.y),
                                         dk_matrix_rotation (fmod (angle, 360) - 90));
  return valid;
}

static bool
read_offset (Reader *reader, double *offset)
{
  DkLength length;
  double angle = 0;

  if (reader->gradient.kind == DK_PAINT_CONIC
      && dk_css_read_angle (&reader->text, &reader->units, &angle))
    *offset = angle / 360;
  else if (dk_css_read_length (&reader->text, &reader->units, &length))
    *offset = length.share + length.pixels / reader->length;
  else
    return false;
  return dk_is_coordinate (*offset);
}

/* An offset that is not given is NaN, and so is the alpha of a hint, which has no colour. */
static bool
read_stops (Reader *reader, GArray *stops)
{
  const DkSvgStyle *style = &reader->scope->style;

  do
    {
      DkSvgPaint paint = { DK_SVG_PAINT_COLOR };
      bool has_color = dk_css_read_color (&reader->text, style->color, &paint.color);
      DkStop stop = { NAN, has_color ? dk_svg_style_get_color (reader->scope->reader->palette,
                                                               style, &paint, 1)
                                     : (DkColor) { .alpha = NAN } };

      if (!read_offset (reader, &stop.offset) && !has_color)
        return false;
      g_array_append_val (stops, stop);
      if (has_color && read_offset (reader, &stop.offset))
        g_array_append_val (stops, stop);
    }
  while (stops->len < MAX_STOPS && dk_css_accept (&reader->text, ","));
  return dk_css_accept (&reader->text, ")");
}

/* Stops that have no place are spread evenly between those that have, and none goes backward. */
static void
place_stops (DkStop *stops, int count)
{
  stops[0].offset = isnan (stops[0].offset) ? 0 : stops[0].offset;
  stops[count - 1].offset = isnan (stops[count - 1].offset) ? 1 : stops[count - 1].offset;
  for (int placed = 0, i = 1; i < count; i++)
    if (!isnan (stops[i].offset))
      {
        double start = stops[placed].offset;

        stops[i].offset = dk_max (stops[i].offset, start);
        for (int k = placed + 1; k < i; k++)
          stops[k].offset = start + (stops[i].offset - start) * (k - placed) / (i - placed);
        placed = i;
      }
}

/* A hint says where the colours on each side of it are mixed evenly. */
static bool
expand_hints (const DkStop *stops, int count, GArray *plain)
{
  for (int i = 0; i < count; i++)
    if (!isnan (stops[i].color.alpha))
      g_array_append_val (plain, stops[i]);
    else if (i == 0 || i == count - 1 || isnan (stops[i + 1].color.alpha))
      return false;
    else
      for (int step = 1; step < HINT_STEPS; step++)
        {
          double span = stops[i + 1].offset - stops[i - 1].offset;
          double middle = span > 0 ? (stops[i].offset - stops[i - 1].offset) / span : 0.5;
          DkStop stop = dk_stop_mix (stops[i - 1], stops[i + 1], (double) step / HINT_STEPS);

          stop.offset =
            stops[i - 1].offset + span * pow (middle, -log2 ((double) step / HINT_STEPS));
          g_array_append_val (plain, stop);
        }
  return true;
}

DkPaint *
dk_svg_read_css_gradient (const DkSvgScope *scope, const char **text, DkPoint size)
{
  static const struct
  {
    DkPaintKind kind;
    bool (*read_geometry) (Reader *reader);
  } kinds[] = { { DK_PAINT_LINEAR, read_direction },
                { DK_PAINT_RADIAL, read_ellipse },
                { DK_PAINT_CONIC, read_cone } };

  int name = dk_css_read_keyword (
    text, "linear-gradient( radial-gradient( conic-gradient( repeating-linear-gradient( "
          "repeating-radial-gradient( repeating-conic-gradient(");

  if (name < 0)
    return NULL;
  if (!(size.x > 0 && size.y > 0))
    return dk_paint_new_solid ((DkColor) { 0 });

  Reader reader = { scope,
                    *text,
                    dk_svg_get_units (scope),
                    size,
                    { kinds[name % 3].kind, name < 3 ? DK_WRAP_CLAMP : DK_WRAP_REPEAT },
                    dk_matrix_identity (),
                    1 };
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (DkStop));
  g_autoptr (GArray) plain = g_array_new (FALSE, FALSE, sizeof (DkStop));

  if (!kinds[name % 3].read_geometry (&reader)
      || (dk_css_accept (&reader.text, "in") && !dk_css_accept (&reader.text, "srgb")))
    return NULL;
  dk_css_skip_comma (&reader.text);
  if (!read_stops (&reader, stops) || !dk_svg_charge (scope->reader, stops->len))
    return NULL;
  place_stops ((void *) stops->data, (int) stops->len);
  if (!expand_hints ((const void *) stops->data, (int) stops->len, plain))
    return NULL;

  g_autoptr (DkPaint) own =
    dk_gradient_to_paint (reader.gradient, (const void *) plain->data, (int) plain->len);
  g_autoptr (DkPaint) paint = dk_paint_new_transformed (own, reader.matrix);

  return paint->valid ? g_steal_pointer (&paint) : NULL;
}
