#include "warp/dk-warp-grid.h"

#include "base/dk-failure.h"
#include "effect/dk-effect-private.h"

/* In pixels. */
#define TOLERANCE 0.05

/* In pixels of the source.  Any part of a sliver of a triangle may read all that the sliver covers.
 */
#define LONGEST_CELL 128.0

enum
{
  PROBES = 48,
  MAX_CELLS = 600,
  SHADED_CELLS = 48,
  DISPLACED_CELLS = 160,
  GUIDED_ROWS = 8,
  GUIDED_CELLS = 48, /* before any is halved */
  GUIDED_HALVINGS = 9,
  MOST_GUIDED_CELLS = 20000,
  CURL_CELLS = 16, /* between two knots */
  /* A mistyped net must not ask for a result that fills the memory. */
  MAX_GROWTH = 100,
  FREE_MEGAPIXELS = 50,
};

void
dk_warp_grid_clear (DkWarpGrid *grid)
{
  dk_envelope_clear (&grid->envelope);
  dk_relief_clear (&grid->relief);
  dk_array_clear (&grid->places[0]);
  dk_array_clear (&grid->places[1]);
}

DkPoint
dk_warp_grid_locate (const DkWarpGrid *grid, DkPoint node)
{
  if (grid->envelope.repeats > 1)
    return (DkPoint) { node.x - 2 * floor (node.x / 2), node.y };
  if (!grid->envelope.curls)
    return node;

  DkPoint point = dk_page_curl_locate (&grid->envelope.curl, node.x, node.y);

  return (DkPoint) { point.x / grid->bounds.width, point.y / grid->bounds.height };
}

DkPoint
dk_warp_grid_place (const DkWarpGrid *grid, DkPoint bent)
{
  DkPoint place = dk_envelope_place (&grid->envelope, bent);
  DkPoint point = { grid->bounds.x + place.x * grid->bounds.width,
                    grid->bounds.y + place.y * grid->bounds.height };

  if (grid->relief.folds.pixels == NULL)
    return point;
  return dk_point_advance (point, dk_relief_get_shift (&grid->relief, point),
                           grid->envelope.settings.displace);
}

DkPoint
dk_warp_grid_unfold (const DkWarpGrid *grid, DkPoint node)
{
  if (grid->envelope.repeats > 1)
    return (DkPoint) { (node.x - floor (node.x / 2)) / grid->envelope.repeats, node.y };
  return dk_warp_grid_locate (grid, node);
}

DkPoint
dk_warp_grid_map (const DkWarpGrid *grid, DkPoint node)
{
  return dk_warp_grid_place (grid,
                             dk_envelope_bend (&grid->envelope, dk_warp_grid_unfold (grid, node)));
}

static DkPoint
map (const DkWarpGrid *grid, double u, double v)
{
  return dk_warp_grid_map (grid, (DkPoint) { u, v });
}

double
dk_warp_grid_get_shadow_blur (const DkWarpGrid *grid)
{
  return grid->envelope.curls && grid->envelope.settings.curl_shadow > 0
           ? 0.6 * grid->envelope.curl.radius
           : 0;
}

/* For the whole of an axis: what shading, folds and small reads need, however flat the shape. */
static double
get_least_cells (const DkWarpGrid *grid, int axis)
{
  const DkWarpSettings *settings = &grid->envelope.settings;
  double cells = settings->displace != 0
                   ? DISPLACED_CELLS * (axis == 0 ? grid->bounds.width : grid->bounds.height)
                       / (double) MAX (grid->bounds.width, grid->bounds.height)
                   : 0;

  cells = dk_max (cells, (axis == 0 ? grid->bounds.width : grid->bounds.height) * grid->scale
                           / LONGEST_CELL);
  return dk_max (cells, settings->shading > 0 && !grid->envelope.curls ? SHADED_CELLS : 0);
}

/* How many cells the span from @first to @last needs along @axis, from second differences. */
static int
count_cells (const DkWarpGrid *grid, int axis, double first, double last, int probes)
{
  const DkBox *seen = &grid->envelope.seen;
  double step = (last - first) / probes;
  double low = axis == 0 ? seen->top : seen->left;
  double across = ((axis == 0 ? seen->bottom : seen->right) - low) / PROBES;
  double needed = 0;

  for (int j = 0; j < PROBES; j++)
    for (int i = 1; i < probes; i++)
      {
        DkPoint p[5];

        for (int k = 0; k < 5; k++)
          {
            double along = first + (i - 1 + k % 3) * step;
            double beside = low + (j + (k > 2)) * across;

            p[k] = axis == 0 ? map (grid, along, beside) : map (grid, beside, along);
          }

        double bend =
          dk_point_distance (dk_point_add (p[0], p[2]), dk_point_scale (p[1], 2)) / (step * step);
        /* The rows of a curled page are straight, and their twist is only that of its outline. */
        double twist = grid->envelope.curls
                         ? 0
                         : dk_point_distance (dk_point_add (p[0], p[4]), dk_point_add (p[1], p[3]))
                             / (step * across);

        needed = dk_max (needed, sqrt ((bend + twist) * grid->scale / (8 * TOLERANCE)));
      }
  return (
    int) dk_clamp (ceil ((last - first) * dk_max (needed, get_least_cells (grid, axis))),
                   grid->envelope.curls ? CURL_CELLS : 1,
                   dk_max (CURL_CELLS * grid->envelope.curls, ceil (MAX_CELLS * (last - first))));
}

/* The grid has a line wherever patches meet, since there may be a kink there. */
static void
choose_places (DkWarpGrid *grid, int axis)
{
  const DkNet *net = grid->envelope.net;
  const DkBox *seen = &grid->envelope.seen;
  double ends[] = { axis == 0 ? seen->left : seen->top, axis == 0 ? seen->right : seen->bottom };
  int n_spans = net != NULL ? MAX (1, net->counts[axis]) : 1;
  const double *knots = n_spans > 1 ? net->knots[axis] : ends;

  double curl_knots[DK_MAX_CURL_KNOTS];

  if (grid->envelope.curls && axis == 1)
    {
      n_spans = dk_page_curl_list_knots (&grid->envelope.curl, curl_knots) - 1;
      knots = curl_knots;
    }
  dk_array_push (&grid->places[axis], knots[0]);
  for (int span = 0; span < n_spans; span++)
    {
      int cells = count_cells (grid, axis, knots[span], knots[span + 1], MAX (6, PROBES / n_spans));

      for (int i = 1; i <= cells; i++)
        dk_array_push (&grid->places[axis],
                       i < cells ? knots[span] + (knots[span + 1] - knots[span]) * i / cells
                                 : knots[span + 1]);
    }
}

/* Adds the columns after @from, up to @to.  A cell errs by the sag of its sides, and by a quarter
 * of its twist. */
static void
add_guided_columns (DkWarpGrid *grid, double from, double to, int halvings)
{
  double middle = (from + to) / 2;
  DkPoint chords[2];
  double sag = 0;

  for (int side = 0; side < 2; side++)
    {
      DkPoint start = map (grid, from, side);

      chords[side] = dk_point_subtract (map (grid, to, side), start);
      sag = dk_max (sag, dk_point_distance (map (grid, middle, side),
                                            dk_point_advance (start, chords[side], 0.5)));
    }

  double error =
    sag + dk_point_distance (chords[0], chords[1]) / (4 * (grid->places[1].length - 1));

  if (error * grid->scale <= TOLERANCE || halvings == GUIDED_HALVINGS
      || grid->places[0].length > MOST_GUIDED_CELLS)
    {
      dk_array_push (&grid->places[0], to);
      return;
    }
  add_guided_columns (grid, from, middle, halvings + 1);
  add_guided_columns (grid, middle, to, halvings + 1);
}

/* A curve may be tight in one place and straight in the rest, so its columns are not even. */
static void
choose_guided_places (DkWarpGrid *grid)
{
  int repeats = grid->envelope.repeats;
  int rows = (int) dk_clamp (ceil (get_least_cells (grid, 1)), GUIDED_ROWS, MAX_CELLS);
  int columns =
    (int) dk_clamp (ceil (dk_max (get_least_cells (grid, 0), GUIDED_CELLS) / sqrt (repeats)), 1,
                    MAX_CELLS);

  for (int i = 0; i <= rows; i++)
    dk_array_push (&grid->places[1], (double) i / rows);
  for (int repeat = 0; repeat < repeats && !grid->places[1].failed; repeat++)
    {
      dk_array_push (&grid->places[0], 2.0 * repeat);
      for (int i = 0; i < columns; i++)
        add_guided_columns (grid, 2 * repeat + (double) i / columns,
                            2 * repeat + (i + 1.0) / columns, 0);
    }
}

/* Adds the shadows of a curled page, which lie within its flat outline or near its flap. */
static DkBox
include_shadows (const DkWarpGrid *grid, DkBox reach)
{
  const DkWarpSettings *settings = &grid->envelope.settings;
  double blur = dk_warp_grid_get_shadow_blur (grid);

  for (int i = 0; i < 4 && blur > 0; i++)
    reach = dk_box_include (reach, dk_warp_grid_place (grid, (DkPoint) { i % 2, i >= 2 }));
  return dk_box_grow (reach,
                      1.5 * blur * settings->scale / 100 * dk_max (settings->stretch / 100, 1));
}

bool
dk_warp_grid_init (DkWarpGrid *grid,
                   const DkWarpSettings *settings,
                   const DkEffectInputs *inputs,
                   GError **error)
{
  /* Rounding must not add a row of pixels. */
  const double slack = 1e-4;
  DkBox reach = DK_BOX_EMPTY;

  DkRect bounds = inputs->bounds;

  grid->bounds = bounds;
  grid->scale = inputs->scale;
  grid->is_sampled = inputs->render != NULL && inputs->render->sampling != DK_SAMPLING_EXACT;
  if (!dk_envelope_init (&grid->envelope, settings, dk_box_from_rect (bounds), error))
    return false;

  if (dk_envelope_is_guided (&grid->envelope))
    choose_guided_places (grid);
  for (int axis = 0; axis < 2 && !dk_envelope_is_guided (&grid->envelope); axis++)
    choose_places (grid, axis);
  if (grid->places[0].failed || grid->places[1].failed)
    return dk_fail_memory (error);

  for (int j = 0; j < grid->places[1].length; j++)
    for (int i = 0; i < grid->places[0].length; i++)
      reach =
        dk_box_include (reach, map (grid, grid->places[0].items[i], grid->places[1].items[j]));

  reach = dk_box_grow (include_shadows (grid, reach), fabs (settings->displace));

  double area = (reach.right - reach.left) * (reach.bottom - reach.top);

  if (!(area <= dk_max (FREE_MEGAPIXELS * 1e6, MAX_GROWTH * (double) bounds.width * bounds.height))
      || !dk_box_contains (dk_box_grow ((DkBox) { 0 }, (double) DK_MAX_CANVAS / 2), reach))
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The warp would make the layer more than %d times as large."), MAX_GROWTH);

  grid->extent = dk_rect_around (dk_box_grow (reach, -slack));
  if (dk_rect_is_empty (grid->extent) || area <= 0)
    return dk_fail (error, DK_ERROR_INVALID, _ ("The result would have no pixels."));
  return dk_relief_init (&grid->relief, inputs->underlay, &grid->envelope, bounds, grid->extent,
                         dk_effect_inputs_get_render (inputs).threads, error);
}
