#include "warp/dk-warp-grid.h"

#include "base/dk-failure.h"

/* In pixels. */
#define TOLERANCE 0.05

enum
{
  PROBES = 48,
  MAX_CELLS = 600,
  SHADED_CELLS = 48,
  /* A mistyped net must not ask for a result that fills the memory. */
  MAX_GROWTH = 100,
  FREE_MEGAPIXELS = 50,
};

void
dk_warp_grid_clear (DkWarpGrid *grid)
{
  dk_envelope_clear (&grid->envelope);
  dk_array_clear (&grid->places[0]);
  dk_array_clear (&grid->places[1]);
}

static DkPoint
map (const DkWarpGrid *grid, double u, double v)
{
  DkPoint point = dk_envelope_map (&grid->envelope, (DkPoint) { u, v });

  return (DkPoint) { grid->bounds.x + point.x * grid->bounds.width,
                     grid->bounds.y + point.y * grid->bounds.height };
}

/* How many cells the span from @first to @last needs along @axis, from second differences. */
static int
count_cells (const DkWarpGrid *grid, int axis, double first, double last, int probes)
{
  const DkBox *seen = &grid->envelope.seen;
  double step = (last - first) / probes;
  double low = axis == 0 ? seen->top : seen->left;
  double across = (1 - 2 * low) / PROBES;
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
        double twist = dk_point_distance (dk_point_add (p[0], p[4]), dk_point_add (p[1], p[3]))
                       / (step * across);

        needed = dk_max (needed, sqrt ((bend + twist) / (8 * TOLERANCE)));
      }
  return (
    int) dk_clamp (ceil ((last - first)
                         * dk_max (needed, grid->envelope.settings.shading > 0 ? SHADED_CELLS : 0)),
                   1, ceil (MAX_CELLS * (last - first)));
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

bool
dk_warp_grid_init (DkWarpGrid *grid, const DkWarpSettings *settings, DkRect bounds, GError **error)
{
  /* Rounding must not add a row of pixels. */
  const double slack = 1e-4;
  DkBox reach = DK_BOX_EMPTY;

  grid->bounds = bounds;
  if (!dk_envelope_init (&grid->envelope, settings, (DkPoint) { bounds.width, bounds.height },
                         error))
    return false;

  choose_places (grid, 0);
  choose_places (grid, 1);
  if (grid->places[0].failed || grid->places[1].failed)
    return dk_fail_memory (error);

  for (int j = 0; j < grid->places[1].length; j++)
    for (int i = 0; i < grid->places[0].length; i++)
      reach =
        dk_box_include (reach, map (grid, grid->places[0].items[i], grid->places[1].items[j]));

  double area = (reach.right - reach.left) * (reach.bottom - reach.top);

  if (!(area <= dk_max (FREE_MEGAPIXELS * 1e6, MAX_GROWTH * (double) bounds.width * bounds.height))
      || !dk_box_contains (dk_box_grow ((DkBox) { 0 }, (double) DK_MAX_CANVAS / 2), reach))
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The warp would make the layer more than %d times as large."), MAX_GROWTH);

  grid->extent = dk_rect_around (dk_box_grow (reach, -slack));
  return (!dk_rect_is_empty (grid->extent) && area > 0)
         || dk_fail (error, DK_ERROR_INVALID, _ ("The result would have no pixels."));
}

DkRgba
dk_warp_grid_shade (const void *picture, const DkSurfacePoint *point)
{
  DkRgba color = dk_texture_sample (picture, point->textures, DK_WRAP_CLAMP, &point->footprint);

  return dk_rgba_with_alpha (color * (1 - point->attributes[0]), color[DK_ALPHA]);
}

/* A flat warp has no depth, so slope is read from it: what is squeezed has
 * turned away, and what runs downhill has turned from the light.  Sets
 * attribute 0 to that tilt, and 1 to the area that a pixel takes. */
static DkRgba
measure_slope (const DkWarpGrid *grid, DkPoint place)
{
  const double probe = 1e-4;
  DkPoint point = map (grid, place.x, place.y);
  DkPoint across = dk_point_scale (dk_point_subtract (map (grid, place.x + probe, place.y), point),
                                   1 / (probe * grid->bounds.width));
  DkPoint down = dk_point_scale (dk_point_subtract (map (grid, place.x, place.y + probe), point),
                                 1 / (probe * grid->bounds.height));

  return (DkRgba) { (float) dk_point_dot (dk_point_normalize (across), dk_point_normalize (down)),
                    (float) fabs (dk_point_cross (across, down)) };
}

static void
add_shading (DkMesh *mesh, double amount)
{
  double most_area = 1e-12;
  double least_tilt = INFINITY;

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      most_area = dk_max (most_area, mesh->vertices.items[i].attributes[1]);
      least_tilt = dk_min (least_tilt, mesh->vertices.items[i].attributes[0]
                                         * mesh->vertices.items[i].attributes[1]);
    }
  for (DkVertex *vertex = mesh->vertices.items;
       vertex < mesh->vertices.items + mesh->vertices.length; vertex++)
    {
      double facing = vertex->attributes[1] / most_area;
      double tilt = (vertex->attributes[0] * vertex->attributes[1] - least_tilt) / most_area;

      vertex->attributes[0] = (float) (amount * (1 - facing * dk_clamp (1 - 0.8 * tilt, 0, 1)));
    }
}

DkMesh *
dk_warp_grid_to_mesh (const DkWarpGrid *grid, DkBox texels)
{
  double shading = grid->envelope.settings.shading;
  DkMesh *mesh = g_new0 (DkMesh, 1);

  mesh->ordered = true;
  for (int j = 0; j < grid->places[1].length; j++)
    for (int i = 0; i < grid->places[0].length; i++)
      {
        DkPoint place = { grid->places[0].items[i], grid->places[1].items[j] };
        DkVertex vertex = {
          .point = map (grid, place.x, place.y),
          .place = { texels.left + place.x * (texels.right - texels.left),
                     texels.top + place.y * (texels.bottom - texels.top) },
          .inverse_w = 1,
        };

        if (shading > 0)
          vertex.attributes = measure_slope (grid, place);
        dk_array_push (&mesh->vertices, vertex);
      }
  if (shading > 0)
    add_shading (mesh, shading / 100);
  dk_mesh_add_grid (mesh, 0, grid->places[0].length - 1, grid->places[1].length - 1);
  return mesh;
}
