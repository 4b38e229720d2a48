#include "support/reference.h"

#include "support/blending.h"

enum
{
  REACH = 3,
  TABLE_STEPS = 2048,
};

typedef struct
{
  DkPoint from;
  DkPoint to;
  guint step;
} Edge;

typedef struct
{
  double x;
  int direction;
  guint step;
} Crossing;

typedef struct
{
  const Drawing *drawing;
  DkFilter filter;
  int width;
  int height;
  GArray *edges;
  Light *sums;
  double integrals[2 * REACH * TABLE_STEPS + 2];
  double total;
} Reference;

static double
lanczos (double x, double lobes)
{
  if (x >= lobes)
    return 0;
  return x < 1e-9 ? 1 : lobes * sin (G_PI * x) * sin (G_PI * x / lobes) / pow (G_PI * x, 2);
}

static double
kernel (DkFilter filter, double x)
{
  x = fabs (x);
  switch (filter)
    {
    case DK_FILTER_TENT:
      return fmax (0, 1 - x);
    case DK_FILTER_GAUSSIAN:
      return x < 2 ? exp (-x * x / (2 * 0.25)) : 0;
    case DK_FILTER_MITCHELL:
      return x < 1 ? (21 * x * x * x - 36 * x * x + 16) / 18
                   : (8 - 7 * x) * pow (fmax (0, 2 - x), 2) / 18;
    case DK_FILTER_CATMULL_ROM:
      return x < 1 ? 1.5 * x * x * x - 2.5 * x * x + 1 : (1 - x) * pow (fmax (0, 2 - x), 2) / 2;
    case DK_FILTER_LANCZOS2:
      return lanczos (x, 2);
    case DK_FILTER_LANCZOS3:
      return lanczos (x, 3);
    default:
      return x < 0.5;
    }
}

static double
kernel_integral (const Reference *reference, double x)
{
  double position = (CLAMP (x, -REACH, REACH) + REACH) * TABLE_STEPS;
  const double *entry = &reference->integrals[(int) position];

  return entry[0] + (entry[1] - entry[0]) * (position - floor (position));
}

static Light
over (Light front, double opacity, Light back)
{
  for (int i = 0; i < 4; i++)
    back.channels[i] =
      front.channels[i] * opacity + back.channels[i] * (1 - front.channels[3] * opacity);
  return back;
}

/* Paints the steps from @next on onto @color, up to the matching pop. */
static Light
paint (const Drawing *drawing, const int *windings, guint *next, Light color)
{
  while (*next < drawing->len)
    {
      const Step *step = &g_array_index (drawing, Step, *next);
      int winding = windings[(*next)++];
      bool inside = step->rule == DK_FILL_RULE_EVEN_ODD ? winding % 2 != 0 : winding != 0;

      if (step->kind == STEP_POP)
        break;
      if (step->kind == STEP_FILL && inside)
        color = over ((Light) { { step->color.red, step->color.green, step->color.blue, 1 } },
                      step->color.alpha, color);
      if (step->kind == STEP_MASK)
        return light_mask (step->mask_mode, paint (drawing, windings, next, (Light) { 0 }), color);
      if (step->kind == STEP_BLEND || step->kind == STEP_MASKED)
        color = light_blend (step->blend, paint (drawing, windings, next, (Light) { 0 }),
                             step->color.alpha, color);
      if (step->kind == STEP_GROUP)
        color = over (paint (drawing, windings, next, (Light) { 0 }), step->color.alpha, color);
      if (step->kind == STEP_CLIP)
        {
          Light clipped = paint (drawing, windings, next, color);

          color = inside ? clipped : color;
        }
    }
  return color;
}

static Light
decode (Light color)
{
  for (int i = 0; i < 3 && color.channels[3] > 0; i++)
    {
      double value = color.channels[i] / color.channels[3];

      color.channels[i] =
        color.channels[3] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return color;
}

/* Both a height and a Crossing start with the number to sort by. */
static int
compare_numbers (const void *first, const void *second)
{
  double a = *(const double *) first;
  double b = *(const double *) second;

  return (a > b) - (a < b);
}

static void
add_scanline (Reference *reference, double y, double thickness)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_autofree int *windings = g_new0 (int, reference->drawing->len);
  g_autofree Light *line = g_new0 (Light, (gsize) reference->width);

  for (guint i = 0; i < reference->edges->len; i++)
    {
      Edge edge = g_array_index (reference->edges, Edge, i);
      Crossing crossing = {
        edge.from.x + (edge.to.x - edge.from.x) * (y - edge.from.y) / (edge.to.y - edge.from.y),
        edge.to.y > y ? 1 : -1, edge.step
      };

      if ((edge.from.y > y) != (edge.to.y > y))
        g_array_append_val (crossings, crossing);
    }
  g_array_sort (crossings, compare_numbers);

  for (guint i = 0; i + 1 < crossings->len; i++)
    {
      const Crossing *left = &g_array_index (crossings, Crossing, i);

      windings[left->step] += left->direction;

      Light color = decode (paint (reference->drawing, windings, &(guint) { 0 }, (Light) { 0 }));

      for (int x = (int) fmax (0, left[0].x - REACH - 1);
           x < fmin (reference->width, left[1].x + REACH); x++)
        {
          double share = kernel_integral (reference, left[1].x - x - 0.5)
                         - kernel_integral (reference, left[0].x - x - 0.5);

          for (int channel = 0; channel < 4; channel++)
            line[x].channels[channel] += share * color.channels[channel];
        }
    }

  for (int row = MAX (0, (int) y - REACH); row < MIN (reference->height, (int) y + REACH + 1);
       row++)
    {
      double weight =
        thickness * kernel (reference->filter, y - row - 0.5) / pow (reference->total, 2);

      for (int x = 0; x < reference->width && weight != 0; x++)
        for (int channel = 0; channel < 4; channel++)
          reference->sums[row * reference->width + x].channels[channel] +=
            weight * line[x].channels[channel];
    }
}

static void
add_height (GArray *heights, double y)
{
  g_array_append_val (heights, y);
}

/* Every height at which the integrand has a kink. */
static GArray *
find_heights (const Reference *reference)
{
  GArray *heights = g_array_new (FALSE, FALSE, sizeof (double));
  const Edge *edges = (const Edge *) reference->edges->data;
  double knot = reference->filter == DK_FILTER_BOX ? 0 : 0.5;

  for (int y = -2 * REACH; y <= 2 * (reference->height + REACH); y++)
    add_height (heights, y / 2.0);
  for (guint i = 0; i < reference->edges->len; i++)
    {
      DkPoint start = edges[i].from;
      DkPoint along = { edges[i].to.x - start.x, edges[i].to.y - start.y };

      add_height (heights, start.y);
      for (int x = -REACH; x <= reference->width + REACH; x++)
        if ((start.x < x + knot) != (edges[i].to.x < x + knot))
          add_height (heights, start.y + along.y * (x + knot - start.x) / along.x);
      for (guint j = 0; j < i; j++)
        {
          double before =
            along.x * (edges[j].from.y - start.y) - along.y * (edges[j].from.x - start.x);
          double after = along.x * (edges[j].to.y - start.y) - along.y * (edges[j].to.x - start.x);
          double y =
            edges[j].from.y + (edges[j].to.y - edges[j].from.y) * before / (before - after);

          if (before * after < 0 && (y - start.y) * (y - edges[i].to.y) <= 0)
            add_height (heights, y);
        }
    }
  g_array_sort (heights, compare_numbers);
  return heights;
}

static Picture *
clamp_sums (const Reference *reference)
{
  Picture *picture = picture_new (reference->width, reference->height);

  for (int i = 0; i < picture->width * picture->height; i++)
    {
      const double *sum = reference->sums[i].channels;

      for (int channel = 0; channel < 4 && sum[3] > 0; channel++)
        picture->pixels[i][channel] = (float) (CLAMP (sum[channel], 0, sum[3]) / fmax (1, sum[3]));
    }
  return picture;
}

Picture *
reference_render (const Drawing *drawing, int width, int height, DkFilter filter)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  g_autofree Light *sums = g_new0 (Light, (gsize) (width * height));
  Reference reference = { drawing, filter, width, height, edges, sums };

  for (int i = 0; i <= 2 * REACH * TABLE_STEPS; i++)
    {
      reference.total += kernel (filter, (i + 0.5) / TABLE_STEPS - REACH) / TABLE_STEPS;
      reference.integrals[i + 1] = reference.total;
    }
  for (guint index = 0; index < drawing->len; index++)
    {
      const Step *step = &g_array_index (drawing, Step, index);

      for (int i = 0; i < step->n_points; i++)
        g_array_append_vals (edges,
                             &(Edge) { step->points[i], step->points[(i + 1) % step->n_points],
                                       index },
                             1);
    }

  g_autoptr (GArray) heights = find_heights (&reference);

  for (guint i = 0; i + 1 < heights->len; i++)
    {
      const double *ends = &g_array_index (heights, double, i);
      double middle = (ends[0] + ends[1]) / 2;
      double thickness = ends[1] - ends[0];

      if (thickness <= 0 || middle < -REACH || middle > height + REACH)
        continue;
      if (filter == DK_FILTER_BOX)
        add_scanline (&reference, middle, thickness);
      for (int node = -1; node <= 1 && filter != DK_FILTER_BOX; node++)
        add_scanline (&reference, middle + node * thickness * sqrt (0.15),
                      thickness * (node == 0 ? 8 : 5) / 18);
    }
  return clamp_sums (&reference);
}
