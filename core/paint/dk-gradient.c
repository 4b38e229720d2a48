#include "paint/dk-gradient.h"

#include "geometry/dk-vector.h"

enum
{
  /* Where opacity and colour both change, this many straight mixes follow the premultiplied one. */
  FADE_STEPS = 16,
};

DkStop
dk_stop_mix (DkStop from, DkStop to, double share)
{
  DkRgba color = dk_rgba_unpremultiply (
    dk_rgba_mix (dk_rgba_premultiply (dk_color_to_rgba (from.color)),
                 dk_rgba_premultiply (dk_color_to_rgba (to.color)), (float) share));

  return (DkStop) { from.offset + (to.offset - from.offset) * share,
                    { color[0], color[1], color[2], color[3] } };
}

/* A clear stop has no colour of its own. */
static DkStop
borrow_color (DkStop stop, DkStop other)
{
  if (stop.color.alpha == 0)
    stop.color = (DkColor) { other.color.red, other.color.green, other.color.blue, 0 };
  return stop;
}

/* Appends what follows @from, up to and with @to. */
static void
add_stretch (GArray *straight, DkStop from, DkStop to)
{
  bool fades = from.color.alpha != to.color.alpha && from.color.alpha * to.color.alpha > 0;

  if (from.color.alpha == 0)
    g_array_append_vals (straight, (DkStop[]) { borrow_color (from, to) }, 1);
  for (int i = 1; fades && i < FADE_STEPS; i++)
    g_array_append_vals (straight, (DkStop[]) { dk_stop_mix (from, to, (double) i / FADE_STEPS) },
                         1);
  g_array_append_vals (straight, (DkStop[]) { borrow_color (to, from) }, 1);
}

static double
get_size (const DkGradient *gradient, double offset)
{
  return gradient->sizes[0] + (gradient->sizes[1] - gradient->sizes[0]) * offset;
}

/* No circle has a negative radius, so a repeated range moves on, and any other is cut there. */
static void
avoid_negative_radii (const DkGradient *gradient, double range[2])
{
  double growth = gradient->sizes[1] - gradient->sizes[0];
  double period = (range[1] - range[0]) * (gradient->wrap == DK_WRAP_MIRROR ? 2 : 1);
  double least = growth > 0 ? -gradient->sizes[0] / growth : -INFINITY;
  double shift = range[0] < least && gradient->wrap != DK_WRAP_CLAMP
                   ? period * ceil ((least - range[0]) / period)
                   : 0;

  range[0] = dk_max (range[0] + shift, least);
  range[1] = dk_max (range[1] + shift, range[0] + 1e-6);
}

DkPaint *
dk_gradient_to_paint (DkGradient gradient, const DkStop *stops, int n_stops)
{
  if (n_stops < 2)
    return dk_paint_new_solid (n_stops > 0 ? stops[0].color : (DkColor) { 0 });

  g_autoptr (GArray) straight = g_array_new (FALSE, FALSE, sizeof (DkStop));
  double start = stops[0].offset;
  double range[] = { start, dk_max (stops[n_stops - 1].offset, start + 1e-6) };

  if (gradient.kind == DK_PAINT_RADIAL)
    avoid_negative_radii (&gradient, range);
  if (gradient.wrap == DK_WRAP_CLAMP)
    start = range[0];
  g_array_append_vals (straight, stops, 1);
  for (int i = 1; i < n_stops; i++)
    if (stops[i].offset > start && stops[i - 1].offset < start)
      {
        DkStop cut =
          dk_stop_mix (stops[i - 1], stops[i],
                       (start - stops[i - 1].offset) / (stops[i].offset - stops[i - 1].offset));

        add_stretch (g_array_append_val (straight, cut), cut, stops[i]);
      }
    else
      add_stretch (straight, stops[i - 1], stops[i]);

  DkStop *list = (DkStop *) (void *) straight->data;
  int count = (int) straight->len;
  DkPoint from = dk_point_mix (gradient.points[0], gradient.points[1], range[0]);
  DkPoint to = dk_point_mix (gradient.points[0], gradient.points[1], range[1]);
  double sizes[] = { get_size (&gradient, range[0]), get_size (&gradient, range[1]) };

  for (int i = 0; i < count; i++)
    list[i].offset = (list[i].offset - start) / (range[1] - range[0]);
  if (gradient.kind == DK_PAINT_LINEAR)
    return dk_paint_new_linear (from, to, list, count, gradient.wrap);
  if (gradient.kind == DK_PAINT_CONIC)
    return dk_paint_new_conic (gradient.points[0], sizes, list, count, gradient.wrap);
  return dk_paint_new_radial (from, dk_max (sizes[0], 0), to, dk_max (sizes[1], 1e-6), list, count,
                              gradient.wrap);
}
