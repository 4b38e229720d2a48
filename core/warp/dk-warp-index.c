/* Within a triangle the map is affine, so a box maps exactly in both directions.  The margins
 * round it cover the reconstruction filter on one side and the texture filter on the other. */
#include "warp/dk-warp-index.h"

#include "base/dk-failure.h"
#include "sampling/dk-filter.h"
#include "warp/dk-warp-mesh.h"

enum
{
  RUN_LENGTH = 32,
};

/* In texels of the footprint's size: the coarser mip level has texels up to three times that
 * size, a bicubic reading reaches 2.5 of them, and building the level takes 1.5 more. */
#define TEXEL_MARGIN 12.0

/* Covers what rounding does to a footprint's size. */
#define SIZE_SLACK 1.000002

/* In pixels.  The renderer shades a thinner triangle anywhere within itself. */
#define THIN 2.0

typedef struct
{
  DkBox pixels;
  DkBox texels;   /* where it is shaded */
  DkPoint margin; /* how far from there the texture filter reads */
  double size;    /* of the texels that suit its footprint */
  bool thin;
  DkMatrix to_texels; /* both only if it is not thin */
  DkMatrix to_pixels;
} Triangle;

static DkMatrix
span (const DkPoint corners[3])
{
  return (DkMatrix) { corners[1].x - corners[0].x,
                      corners[1].y - corners[0].y,
                      corners[2].x - corners[0].x,
                      corners[2].y - corners[0].y,
                      corners[0].x,
                      corners[0].y };
}

static double
get_determinant (const DkMatrix *matrix)
{
  return fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx);
}

static bool
is_shadow (const DkWarpIndex *index, int number)
{
  return index->mesh->vertices.items[index->mesh->triangles.items[number].corners[0]]
           .attributes[DK_WARP_IS_SHADOW]
         > 0;
}

static DkBox
grow (DkBox box, DkPoint margin)
{
  return (DkBox) { box.left - margin.x, box.top - margin.y, box.right + margin.x,
                   box.bottom + margin.y };
}

/* A pixel is shaded up to its whole width outside a triangle that touches it. */
static double
get_pixel_margin (const DkWarpIndex *index)
{
  const DkRenderSettings *render = &index->render;
  bool is_crisp = render->sampling == DK_SAMPLING_EXACT && render->filter == DK_FILTER_BOX
                  && render->filter_radius <= 0.5;

  return 1 + (is_crisp ? 0 : DK_MAX_FILTER_REACH);
}

/* How far from its centre a probe reads, for texels of this @size.  The first level is not built
 * from others, and the second only from that. */
static double
get_texel_margin (double size)
{
  if (size <= 1)
    return 2.5;
  return size <= 2 ? 8 : TEXEL_MARGIN * size;
}

static DkBox
get_pixels (const DkWarpIndex *index, int number)
{
  const int *corners = dk_mesh_get_shaded_corners (index->mesh, number);
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < 3; i++)
    box = dk_box_include (box, dk_point_scale (index->mesh->vertices.items[corners[i]].point,
                                               index->scale));
  return box;
}

static Triangle
measure (const DkWarpIndex *index, int number)
{
  DkPoint points[3];
  DkPoint places[3];

  for (int i = 0; i < 3; i++)
    {
      const DkVertex *vertex =
        &index->mesh->vertices.items[dk_mesh_get_shaded_corners (index->mesh, number)[i]];

      points[i] = dk_point_scale (vertex->point, index->scale);
      places[i] = vertex->place;
    }

  Triangle triangle = { dk_box_around (points, 3), dk_box_around (places, 3), .thin = true };
  DkMatrix pixel_span = span (points);
  DkMatrix from_pixels;
  double major = index->most_stretch;
  double minor = 0;
  DkPoint reach = { major, major };

  if (dk_matrix_invert (pixel_span, &from_pixels))
    {
      triangle.to_texels = dk_matrix_multiply (span (places), from_pixels);

      DkFootprint footprint =
        dk_warp_limit_footprint ((DkFootprint) { .across = { triangle.to_texels.xx,
                                                             triangle.to_texels.yx },
                                                 .down = { triangle.to_texels.xy,
                                                           triangle.to_texels.yy } },
                                 index->most_stretch);
      DkMatrix sides = { footprint.across.x, footprint.across.y, footprint.down.x,
                         footprint.down.y };
      double diagonal = dk_point_length (dk_box_size (triangle.pixels));

      major = dk_matrix_get_stretch (&sides);
      minor = major > 0 ? get_determinant (&sides) / major : 0;
      reach = (DkPoint) { dk_point_length ((DkPoint) { sides.xx, sides.xy }),
                          dk_point_length ((DkPoint) { sides.yx, sides.yy }) };
      triangle.thin = get_determinant (&pixel_span) < THIN * diagonal
                      || !dk_matrix_invert (triangle.to_texels, &triangle.to_pixels);
    }

  double size = index->render.level_sampling == DK_LEVEL_SAMPLING_ANISOTROPIC
                  ? dk_max (minor, major / DK_MAX_TEXTURE_PROBES)
                  : major;
  double extent = dk_max (triangle.texels.right - triangle.texels.left,
                          triangle.texels.bottom - triangle.texels.top);

  triangle.texels = dk_box_grow (triangle.texels, triangle.thin ? extent : dk_min (extent, major));
  triangle.size = dk_max (size, is_shadow (index, number) ? index->blur : 0) * SIZE_SLACK;
  if (triangle.size < 1 + 3 * (SIZE_SLACK - 1))
    triangle.size = 1;
  size = get_texel_margin (triangle.size);
  triangle.margin = dk_point_advance ((DkPoint) { size, size }, reach, 0.5);
  return triangle;
}

bool
dk_warp_index_build (DkWarpIndex *index, GError **error)
{
  int count = index->mesh->triangles.length;

  if (!dk_array_resize (&index->runs, (count + RUN_LENGTH - 1) / RUN_LENGTH))
    return dk_fail_memory (error);

  for (int i = 0; i < count; i++)
    {
      DkTriangleRun *run = &index->runs.items[i / RUN_LENGTH];
      Triangle triangle = measure (index, i);

      if (i % RUN_LENGTH == 0)
        *run = (DkTriangleRun) { DK_BOX_EMPTY, DK_BOX_EMPTY };
      run->pixels = dk_box_union (run->pixels, triangle.pixels);
      run->texels = dk_box_union (run->texels, grow (triangle.texels, triangle.margin));
    }
  return true;
}

void
dk_warp_index_clear (DkWarpIndex *index)
{
  dk_array_clear (&index->runs);
}

/* The part of @whole that @matrix takes @box to; all of it for a thin triangle. */
static DkBox
map_within (const Triangle *triangle, DkBox box, const DkMatrix *matrix, DkBox whole)
{
  DkBox mapped = triangle->thin ? whole : dk_box_intersect (dk_box_transform (box, matrix), whole);

  return mapped.left <= mapped.right && mapped.top <= mapped.bottom ? mapped : DK_BOX_EMPTY;
}

DkBox
dk_warp_index_find_texels (const DkWarpIndex *index, DkBox pixels, double *coarsest)
{
  DkBox found = DK_BOX_EMPTY;

  *coarsest = 1;
  pixels = dk_box_grow (pixels, get_pixel_margin (index));
  for (int run = 0; run < index->runs.length; run++)
    {
      int end = MIN ((run + 1) * RUN_LENGTH, index->mesh->triangles.length);

      for (int i = run * RUN_LENGTH;
           i < end && dk_box_touches (index->runs.items[run].pixels, pixels); i++)
        {
          if (!dk_box_touches (get_pixels (index, i), pixels))
            continue;

          Triangle triangle = measure (index, i);

          *coarsest = dk_max (*coarsest, triangle.size);
          found = dk_box_union (found, grow (map_within (&triangle, pixels, &triangle.to_texels,
                                                         triangle.texels),
                                             triangle.margin));
        }
    }
  return found;
}

DkBox
dk_warp_index_find_pixels (const DkWarpIndex *index, DkBox texels)
{
  DkBox found = DK_BOX_EMPTY;

  for (int run = 0; run < index->runs.length; run++)
    {
      int end = MIN ((run + 1) * RUN_LENGTH, index->mesh->triangles.length);

      for (int i = run * RUN_LENGTH;
           i < end && dk_box_touches (index->runs.items[run].texels, texels); i++)
        {
          Triangle triangle = measure (index, i);
          DkBox read = grow (texels, triangle.margin);

          if (dk_box_touches (triangle.texels, read))
            found = dk_box_union (found, map_within (&triangle, read, &triangle.to_pixels,
                                                     dk_box_grow (triangle.pixels, 1)));
        }
    }
  return dk_box_grow (found, get_pixel_margin (index));
}
