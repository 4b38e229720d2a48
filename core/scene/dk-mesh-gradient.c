/* The patches are cut into triangles that carry their place in the grid, and
 * colour is worked out from that at each pixel. */
#include "scene/dk-mesh-gradient.h"

#include "base/dk-failure.h"
#include "sampling/dk-light.h"
#include "scene/dk-scene-private.h"

/* In pixels. */
#define TOLERANCE 0.05

enum
{
  MAX_CELLS = 128,
};

/* A colour, straight and encoded, and its slopes for each patch across and down. */
typedef struct
{
  DkRgba color;
  DkRgba slopes[2];
} Corner;

typedef struct
{
  int columns;
  int rows;
  bool bicubic;
  Corner corners[];
} Material;

DkMeshGradient *
dk_mesh_gradient_new (int columns, int rows, GError **error)
{
  if (((gint64) columns + 1) * ((gint64) rows + 1) > DK_MAX_PATCHES)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("A mesh gradient has more than %d corners."),
               DK_MAX_PATCHES);
      return NULL;
    }

  DkMeshGradient *gradient = g_new (DkMeshGradient, 1);
  gsize n_corners = (gsize) (columns + 1) * (gsize) (rows + 1);

  *gradient = (DkMeshGradient) { columns, rows, false, g_new0 (DkCoonsPatch, n_corners),
                                 g_new (int, n_corners) };
  memset (gradient->stops, -1, n_corners * sizeof (int));
  return gradient;
}

void
dk_mesh_gradient_free (DkMeshGradient *gradient)
{
  g_free (gradient->patches);
  g_free (gradient->stops);
  g_free (gradient);
}

static DkRgba
hermite (DkRgba from, DkRgba from_slope, DkRgba to, DkRgba to_slope, float t)
{
  return dk_rgba_mix (from, to, t * t * (3 - 2 * t))
         + (from_slope * (1 - t) - to_slope * t) * (t * (1 - t));
}

static DkRgba
shade (const void *data, const DkSurfacePoint *point)
{
  const Material *material = data;
  DkPoint place = point->footprint.center;
  int column = (int) dk_clamp (place.x, 0, material->columns - 1);
  int row = (int) dk_clamp (place.y, 0, material->rows - 1);
  float u = (float) dk_clamp (place.x - column, 0, 1);
  float v = (float) dk_clamp (place.y - row, 0, 1);
  Corner ends[2];

  for (int i = 0; i < 2; i++)
    {
      const Corner *left = &material->corners[(row + i) * (material->columns + 1) + column];

      ends[i].color = material->bicubic ? hermite (left[0].color, left[0].slopes[0], left[1].color,
                                                   left[1].slopes[0], u)
                                        : dk_rgba_mix (left[0].color, left[1].color, u);
      ends[i].slopes[1] =
        hermite (left[0].slopes[1], DK_TRANSPARENT, left[1].slopes[1], DK_TRANSPARENT, u);
    }

  DkRgba color = material->bicubic
                   ? hermite (ends[0].color, ends[0].slopes[1], ends[1].color, ends[1].slopes[1], v)
                   : dk_rgba_mix (ends[0].color, ends[1].color, v);

  return dk_rgba_premultiply (dk_light_decode_straight (
    dk_rgba_min (dk_rgba_max (color, DK_TRANSPARENT), dk_rgba_splat (1))));
}

/* As SVG 2 has it: the mean of the two secants, but flat at a peak and never so steep as to
 * overshoot. */
static DkRgba
inner_slope (DkRgba before, DkRgba after)
{
  DkRgba most = 3 * dk_rgba_min (dk_rgba_max (before, -before), dk_rgba_max (after, -after));

  return dk_rgba_select (before * after > 0,
                         dk_rgba_min (dk_rgba_max ((before + after) / 2, -most), most),
                         DK_TRANSPARENT);
}

/* Along one row or column of @count patches; the ends continue as parabolas. */
static void
set_slopes (Corner *first, gssize stride, int count, int axis)
{
  Corner *last = first + count * stride;

  for (Corner *corner = first + stride; corner < last; corner += stride)
    corner->slopes[axis] =
      inner_slope (corner->color - corner[-stride].color, corner[stride].color - corner->color);

  DkRgba opening = first[stride].color - first->color;
  DkRgba closing = last->color - last[-stride].color;

  first->slopes[axis] = opening;
  last->slopes[axis] = closing;
  if (count > 1)
    {
      first->slopes[axis] += opening - first[stride].slopes[axis];
      last->slopes[axis] += closing - last[-stride].slopes[axis];
    }
}

static void
attach_material (DkMesh *mesh, const DkMeshGradient *gradient, const DkStop *stops, int n_stops)
{
  int width = gradient->columns + 1;
  int count = width * (gradient->rows + 1);
  Material *material = g_malloc0 (sizeof (Material) + (gsize) count * sizeof (Corner));

  *material = (Material) { gradient->columns, gradient->rows, gradient->bicubic };
  *mesh = (DkMesh) {
    .shade = shade, .material = material, .free_material = g_free, .opaque = true, .ordered = true
  };
  for (int i = 0; i < count; i++)
    {
      if (gradient->stops[i] >= 0 && gradient->stops[i] < n_stops)
        material->corners[i].color = dk_color_to_rgba (stops[gradient->stops[i]].color);
      mesh->opaque &= material->corners[i].color[DK_ALPHA] == 1;
    }

  for (int first = 0; first < count; first += width)
    set_slopes (material->corners + first, 1, gradient->columns, 0);
  for (int column = 0; column < width; column++)
    set_slopes (material->corners + column, width, gradient->rows, 1);
}

/* From the same end for both patches that share @side, so that they get the same bits. */
static DkPoint
side_point (DkCubic side, int step, int cells)
{
  bool backward = dk_point_precedes (side.p[3], side.p[0]);

  if (backward)
    dk_points_reverse (side.p, 4);
  return dk_cubic_point (&side, (double) (backward ? cells - step : step) / cells);
}

static DkPoint
coons_point (const DkCubic *sides, int i, int j, int cells)
{
  DkPoint on[] = { side_point (sides[0], i, cells), side_point (sides[1], j, cells),
                   side_point (sides[2], cells - i, cells),
                   side_point (sides[3], cells - j, cells) };
  double u = (double) i / cells;
  double v = (double) j / cells;

  if (i == 0 || i == cells)
    return on[i == 0 ? 3 : 1];
  if (j == 0 || j == cells)
    return on[j == 0 ? 0 : 2];

  DkPoint corners = dk_point_mix (dk_point_mix (sides[0].p[0], sides[1].p[0], u),
                                  dk_point_mix (sides[3].p[0], sides[2].p[0], u), v);

  return dk_point_subtract (dk_point_add (dk_point_mix (on[0], on[2], v),
                                          dk_point_mix (on[3], on[1], u)),
                            corners);
}

/* One count for all patches, so that they meet without cracks. */
static int
count_cells (const DkMeshGradient *gradient, double scale)
{
  int n_patches = gradient->columns * gradient->rows;
  double bend = 0;

  for (int i = 0; i < n_patches; i++)
    {
      const DkCubic *sides = gradient->patches[i].sides;

      bend = dk_max (bend, 2
                             * dk_point_distance (dk_point_add (sides[0].p[0], sides[2].p[0]),
                                                  dk_point_add (sides[1].p[0], sides[3].p[0])));
      for (int k = 0; k < 8; k++)
        {
          const DkPoint *p = sides[k / 2].p + k % 2;

          bend = dk_max (bend, 12 * dk_point_distance (dk_point_mix (p[0], p[2], 0.5), p[1]));
        }
    }
  return (int) dk_clamp (ceil (sqrt (bend * scale / (8 * TOLERANCE))), 1,
                         dk_min (MAX_CELLS, sqrt (DK_MAX_TRIANGLES / 8.0 / n_patches)));
}

void
dk_mesh_gradient_draw (const DkMeshGradient *gradient,
                       const DkStop *stops,
                       int n_stops,
                       DkSceneBuilder *builder)
{
  DkMatrix matrix = dk_scene_builder_get_matrix (builder);
  int cells = count_cells (gradient, dk_matrix_get_stretch (&matrix));
  DkMesh *mesh = g_new (DkMesh, 1);

  attach_material (mesh, gradient, stops, n_stops);
  for (int row = 0; row < gradient->rows; row++)
    for (int column = 0; column < gradient->columns; column++)
      {
        dk_mesh_add_grid (mesh, mesh->vertices.length, cells, cells);

        /* Where a patch folds over, what lies further along its top side is drawn later. */
        for (int i = 0; i <= cells; i++)
          for (int j = 0; j <= cells; j++)
            dk_array_push (&mesh->vertices,
                           (DkVertex) {
                             coons_point (gradient->patches[row * gradient->columns + column].sides,
                                          i, j, cells),
                             0,
                             { column + (double) i / cells, row + (double) j / cells },
                             .inverse_w = 1 });
      }
  dk_scene_builder_add_mesh (builder, mesh);
}
