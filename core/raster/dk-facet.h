/* One triangle of a mesh, set up for sampling in one cell. */
#pragma once

#include "raster/dk-layout.h"
#include "raster/kernels/dk-kernels.h"

/* a x + b y + c, in the cell's coordinates. */
typedef struct
{
  double a, b, c;
} DkLinear;

typedef struct
{
  const DkMesh *mesh;
  const int *corners;
  const DkPoint *points;       /* of all the mesh's vertices, on the canvas */
  const DkVertex *vertices[3]; /* of the triangle that it is shaded as */
  DkLinear weights[3];         /* of those */
  DkExtent extent;

  /* Edge i is opposite vertex i.  Both triangles on an edge have the same
   * function for it, and the one that is `flipped` owns its negative side.
   */
  DkLinear edges[3];
  bool flipped[3];
  double inverse_a[3];
  double inverse_area;
  DkLinear nearness;
  double farthest; /* the bounds of that */
  double nearest;
  float bend; /* in radians: how far its normal turns within a pixel, if it has normals */
  bool clockwise;
} DkFacet;

enum
{
  DK_BATCH_SIZE = 64,
};

/* Points of one mesh.  Each pixel has one or, in a translucent mesh, several panes from the front.
 */
struct DkFacetBatch
{
  const DkTextureMode *textures;
  int count;
  int n_pixels;
  const DkFacet *facets[DK_BATCH_SIZE];
  DkPoint points[DK_BATCH_SIZE];
  guint8 ends[DK_BATCH_SIZE]; /* for each pixel, one past its last pane */
};

static inline void
dk_facet_batch_add (DkFacetBatch *batch, const DkFacet *facet, DkPoint point)
{
  batch->facets[batch->count] = facet;
  batch->points[batch->count++] = point;
}

static inline void
dk_facet_batch_end_pixel (DkFacetBatch *batch)
{
  batch->ends[batch->n_pixels++] = (guint8) batch->count;
}

/* Shades a @batch that is not empty into linear light, and empties it.  Returns its pixels' count.
 */
static inline int
dk_facet_batch_shade (DkFacetBatch *batch, DkRgba *colors)
{
  const DkMesh *mesh = batch->facets[0]->mesh;
  int count = batch->n_pixels;

  mesh->shade_batch (mesh->material, batch, colors);
  batch->count = 0;
  batch->n_pixels = 0;
  return count;
}

/* Returns false, and gives @facet no mesh, if the triangle has no area. */
bool dk_facet_init (DkFacet *facet, const DkMesh *mesh, const DkRun *run, DkPoint origin);

/* Narrows the columns from @first to @last to those that @facet may touch in row @y. */
void dk_facet_narrow (const DkFacet *facet, int y, int *first, int *last);

/* Narrows the columns from @first to before @end to those of row @y in which @facet holds all
 * within @reach of the centre, across and down.  With 0, two facets share out the centres on their
 * edge. */
void dk_facet_find_pixels (const DkFacet *facet, int y, double reach, int *first, int *end);

/* How far @point lies beyond the edge that it is farthest beyond; negative inside. */
double dk_facet_get_distance (const DkFacet *facet, DkPoint point);

/* Takes the samples that lie outside @facet out of @masks, from column @first to @last of row @y.
 */
void dk_facet_cover (const DkFacet *facet,
                     const DkKernels *kernels,
                     const DkSamples *const *samples,
                     int y,
                     int first,
                     int last,
                     guint64 *masks);

/* The samples of pixel (@x, @y) at which @facet is at least as near as @other. */
guint64 dk_facet_hide (const DkFacet *facet,
                       const DkFacet *other,
                       const DkKernels *kernels,
                       const DkSamples *samples,
                       int x,
                       int y);

/* Whether @point is near enough to the triangle that its attributes can be continued to there. */
static inline bool
dk_facet_reaches (const DkFacet *facet, DkPoint point)
{
  bool reaches = true;

  for (int i = 0; i < 3; i++)
    reaches &=
      facet->weights[i].a * point.x + facet->weights[i].b * point.y + facet->weights[i].c > -0.4;
  return reaches;
}

/* Sets the vertices' shares of @point across the picture, which need not add up to 1. */
static inline void
dk_facet_weigh (const DkFacet *facet, DkPoint point, double shares[3])
{
  double weights[3];

#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    {
      shares[i] =
        facet->weights[i].a * point.x + facet->weights[i].b * point.y + facet->weights[i].c;
      weights[i] = shares[i] * facet->vertices[i]->inverse_w;
    }

  /* A pixel's centre can be far outside a thin triangle, where its attributes run wild. */
  if (!(dk_min (dk_min (weights[0], weights[1]), weights[2])
        > -(weights[0] + weights[1] + weights[2]) / 2))
    for (int i = 0; i < 3; i++)
      shares[i] = dk_max (shares[i], 1e-30);
}

void dk_facet_interpolate (const DkFacet *facet,
                           const DkTextureMode *textures,
                           DkPoint point,
                           DkSurfacePoint *surface);

/* As dk_facet_interpolate(), for a facet with no perspective, at a @point however far outside it.
 */
void dk_facet_extrapolate (const DkFacet *facet,
                           const DkTextureMode *textures,
                           DkPoint point,
                           DkSurfacePoint *surface);

/* Linear, premultiplied light. */
static inline DkRgba
dk_facet_shade (const DkFacet *facet, const DkTextureMode *textures, DkPoint point)
{
  DkSurfacePoint surface;

  dk_facet_interpolate (facet, textures, point, &surface);
  return facet->mesh->shade (facet->mesh->material, &surface);
}

/* Proportional to one over the distance from the eye. */
float dk_facet_get_inverse_depth (const DkFacet *facet, DkPoint point);

static inline double
dk_facet_get_nearness (const DkFacet *facet, DkPoint point)
{
  return facet->nearness.a * point.x + facet->nearness.b * point.y + facet->nearness.c;
}
