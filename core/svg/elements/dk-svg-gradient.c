/* linearGradient and radialGradient. */
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-paint.h"

enum
{
  /* A blend in linear light is followed by this many in the encoded colours. */
  LINEAR_STEPS = 64,
};

typedef struct
{
  const DkStop *items;
  int count;
} Stops;

typedef struct
{
  const DkSvgScope *scope;
  DkSvgTemplates templates;
  bool uses_bounds;
} Gradient;

DkColor
dk_svg_get_stop_color (const DkSvgScope *user, const DkElement *stop)
{
  g_autoptr (DkSvgScope) scope = dk_svg_scope_refer (user, stop);

  return scope != NULL
           ? dk_svg_style_get_color (scope->reader->palette, &scope->style,
                                     &scope->style.stop_color, scope->style.stop_opacity)
           : (DkColor) { 0 };
}

static Stops
read_stops (const DkSvgScope *scope, const DkElement *owner)
{
  DkSvgNotes *notes = dk_svg_get_notes (owner);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (DkStop));
  double offset = 0;

  if (notes->parsed != NULL)
    return *(const Stops *) notes->parsed;
  for (const DkElement *child = owner->first_child; child != NULL; child = child->next)
    if (dk_element_is (child, "stop"))
      {
        const char *text = dk_element_get (child, "offset");
        DkStop stop = { 0, dk_svg_get_stop_color (scope, child) };

        if (text != NULL)
          dk_css_read_amount (&text, NULL, 1, &stop.offset);
        stop.offset = offset = dk_clamp (stop.offset, offset, 1);
        g_array_append_val (list, stop);
      }

  Stops stops = { dk_svg_keep (scope->reader, list->data, list->len * sizeof (DkStop)),
                  (int) list->len };

  notes->parsed = dk_svg_keep (scope->reader, &stops, sizeof stops);
  return stops;
}

static DkStop
mix_in_linear_light (const DkStop *from, const DkStop *to, float amount)
{
  DkRgba color = dk_light_encode_straight (
    dk_rgba_mix (dk_light_decode_straight (dk_color_to_rgba (from->color)),
                 dk_light_decode_straight (dk_color_to_rgba (to->color)), amount));

  return (DkStop) { from->offset + (to->offset - from->offset) * amount,
                    { color[0], color[1], color[2], color[DK_ALPHA] } };
}

static GArray *
prepare_stops (Stops stops, double opacity, bool linear)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (DkStop));

  for (int i = 0; i < stops.count; i++)
    for (int step = linear && i > 0 ? 1 : LINEAR_STEPS; step <= LINEAR_STEPS; step++)
      {
        /* The steps crowd towards the ends, where a colour near black changes fastest. */
        float share = (float) step / LINEAR_STEPS;
        DkStop stop = step < LINEAR_STEPS
                        ? mix_in_linear_light (&stops.items[i - 1], &stops.items[i],
                                               share * share * (3 - 2 * share))
                        : stops.items[i];

        stop.color.alpha *= (float) opacity;
        g_array_append_val (list, stop);
      }
  return list;
}

/* Only gradients of the same kind pass their coordinates on. */
static double
get_coordinate (const Gradient *gradient, const char *name, DkSvgAxis axis, DkLength fallback)
{
  const char *text = NULL;

  for (int i = 0; i < gradient->templates.count && text == NULL; i++)
    if (dk_element_is (gradient->templates.elements[i], gradient->scope->element->name))
      text = dk_element_get (gradient->templates.elements[i], name);

  DkLength length = dk_svg_parse_length (gradient->scope, text, fallback);

  return gradient->uses_bounds ? dk_length_resolve (length, 1)
                               : dk_svg_resolve (gradient->scope, length, axis);
}

static DkPaint *
make_paint (const Gradient *gradient, const DkStop *stops, int n_stops)
{
  const char *spread = dk_svg_templates_get (&gradient->templates, "spreadMethod");
  int method = spread != NULL ? dk_css_read_keyword (&spread, "pad repeat reflect") : 0;
  DkWrap wrap = (DkWrap) MAX (method, 0);
  DkLength zero = { 0, 0 };
  DkLength half = { 0, 0.5 };

  if (dk_element_is (gradient->scope->element, "linearGradient"))
    return dk_paint_new_linear ((DkPoint) { get_coordinate (gradient, "x1", DK_SVG_ACROSS, zero),
                                            get_coordinate (gradient, "y1", DK_SVG_DOWN, zero) },
                                (DkPoint) { get_coordinate (gradient, "x2", DK_SVG_ACROSS,
                                                            (DkLength) { 0, 1 }),
                                            get_coordinate (gradient, "y2", DK_SVG_DOWN, zero) },
                                stops, n_stops, wrap);

  DkPoint center = { get_coordinate (gradient, "cx", DK_SVG_ACROSS, half),
                     get_coordinate (gradient, "cy", DK_SVG_DOWN, half) };
  DkPoint focus = { get_coordinate (gradient, "fx", DK_SVG_ACROSS, (DkLength) { center.x }),
                    get_coordinate (gradient, "fy", DK_SVG_DOWN, (DkLength) { center.y }) };

  return dk_paint_new_radial (focus,
                              dk_max (get_coordinate (gradient, "fr", DK_SVG_DIAGONAL, zero), 0),
                              center,
                              dk_max (get_coordinate (gradient, "r", DK_SVG_DIAGONAL, half), 0),
                              stops, n_stops, wrap);
}

bool
dk_svg_paint_gradient (DkSvgScope *scope, const DkSvgPaintJob *job, DkSvgNode **node)
{
  Gradient gradient = { scope, dk_svg_get_templates (scope, "linearGradient|radialGradient") };
  const DkElement *owner = dk_svg_templates_find_content (&gradient.templates, "stop");
  Stops stops = owner != NULL ? read_stops (scope, owner) : (Stops) { 0 };
  DkMatrix matrix = dk_svg_get_server_transform (scope, &gradient.templates, "gradientTransform");

  gradient.uses_bounds = dk_svg_templates_use_bounds (&gradient.templates, "gradientUnits", true);
  if (gradient.uses_bounds && !dk_box_has_area (job->bounds))
    return false;
  if (stops.count == 0
      || !dk_svg_charge (scope->reader,
                         stops.count * (scope->style.linear_colors ? LINEAR_STEPS : 1) / 16.0))
    return true;
  if (gradient.uses_bounds)
    matrix = dk_matrix_multiply (dk_matrix_from_box (job->bounds), matrix);

  g_autoptr (GArray) list = prepare_stops (stops, job->opacity, scope->style.linear_colors);
  g_autoptr (DkPaint) own = make_paint (&gradient, (const void *) list->data, (int) list->len);
  g_autoptr (DkPaint) paint =
    dk_paint_new_transformed (own, dk_matrix_multiply (job->to_area, matrix));

  if (paint->valid)
    *node = dk_svg_shape_new (scope->tree, job->area, dk_paint_ref (paint));
  return paint->valid;
}
