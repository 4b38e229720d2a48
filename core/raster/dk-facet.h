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
  bool clockwise;
} DkFacet;

/* Returns false if the triangle has no area. */
bool dk_facet_init (DkFacet *facet, const DkMesh *mesh, const DkRun *run, DkPoint origin);

/* Narrows the columns from @first to @last to those that @facet may touch in row @y. */
void dk_facet_narrow (const DkFacet *facet, int y, int *first, int *last);

/* Narrows the columns from @first to before @end to those of row @y in which @facet holds all
 * within
 * @reach of the centre, across and down.  With 0, two facets share out the centres on their edge.
 */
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
