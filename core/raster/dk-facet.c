/* Edge functions, after Pineda, "A parallel algorithm for polygon
 * rasterization" (1988).
 */
#include "raster/dk-facet.h"

static inline double
evaluate (DkLinear linear, double x, double y)
{
  return linear.a * x + linear.b * y + linear.c;
}

static void
set_weights (DkFacet *facet, const DkRun *run, DkPoint origin)
{
  const int *corners = dk_mesh_get_shaded_corners (facet->mesh, run->triangle);
  DkPoint points[3];

  for (int i = 0; i < 3; i++)
    points[i] = dk_point_subtract (run->points[corners[i]], origin);

  double area = dk_point_cross (dk_point_subtract (points[1], points[0]),
                                dk_point_subtract (points[2], points[0]));

  if (!(fabs (area) > 1e-18))
    return;
  for (int i = 0; i < 3; i++)
    {
      DkPoint from = points[(i + 1) % 3];
      DkPoint normal =
        dk_point_scale (dk_point_left (dk_point_subtract (from, points[(i + 2) % 3])), 1 / area);

      facet->vertices[i] = &facet->mesh->vertices.items[corners[i]];
      facet->weights[i] = (DkLinear) { normal.x, normal.y, -dk_point_dot (normal, from) };
    }
}

static float
find_bend (const DkFacet *facet)
{
  DkRgba first = facet->vertices[1]->attributes - facet->vertices[0]->attributes;
  DkRgba second = facet->vertices[2]->attributes - facet->vertices[0]->attributes;
  DkRgba across = first * (float) facet->weights[1].a + second * (float) facet->weights[2].a;
  DkRgba down = first * (float) facet->weights[1].b + second * (float) facet->weights[2].b;
  DkRgba squares = across * across + down * down;

  return sqrtf (squares[0] + squares[1] + squares[2]);
}

bool
dk_facet_init (DkFacet *facet, const DkMesh *mesh, const DkRun *run, DkPoint origin)
{
  const int *corners = mesh->triangles.items[run->triangle].corners;
  DkPoint points[3];

  for (int i = 0; i < 3; i++)
    {
      facet->vertices[i] = &mesh->vertices.items[corners[i]];
      points[i] = dk_point_subtract (run->points[corners[i]], origin);
    }

  double area = dk_point_cross (dk_point_subtract (points[1], points[0]),
                                dk_point_subtract (points[2], points[0]));

  /* Anything thinner covers no sample, and its gradients could overflow. */
  facet->mesh = fabs (area) > 1e-18 ? mesh : NULL;
  if (facet->mesh == NULL)
    return false;

  facet->points = run->points;
  facet->corners = corners;
  facet->clockwise = area > 0;
  facet->inverse_area = 1 / fabs (area);
  facet->nearness = (DkLinear) { 0, 0, facet->vertices[0]->nearness };
  facet->extent =
    (DkExtent) { run->extent.left - (int) origin.x, run->extent.top - (int) origin.y,
                 run->extent.right - (int) origin.x, run->extent.bottom - (int) origin.y };

  for (int i = 0; i < 3; i++)
    {
      bool forward = dk_point_precedes (points[(i + 1) % 3], points[(i + 2) % 3]);
      DkPoint top = points[(i + (forward ? 1 : 2)) % 3];
      DkPoint along = dk_point_subtract (points[(i + (forward ? 2 : 1)) % 3], top);

      /* Positive to the right of the edge, or below a level one: the top-left rule. */
      DkPoint normal = along.y > 0 ? dk_point_left (along) : (DkPoint) { 0, along.x };

      facet->edges[i] = (DkLinear) { normal.x, normal.y, -dk_point_dot (normal, top) };
      facet->inverse_a[i] = normal.x != 0 ? 1 / normal.x : 0;
      facet->flipped[i] = (forward == facet->clockwise) == (along.y > 0);

      double share = facet->flipped[i] ? -facet->inverse_area : facet->inverse_area;
      double rise = (facet->vertices[i]->nearness - facet->vertices[0]->nearness) * share;

      facet->weights[i] = (DkLinear) { facet->edges[i].a * share, facet->edges[i].b * share,
                                       facet->edges[i].c * share };

      facet->nearness.a += rise * facet->edges[i].a;
      facet->nearness.b += rise * facet->edges[i].b;
      facet->nearness.c += rise * facet->edges[i].c;
    }
  facet->farthest = dk_min (dk_min (facet->vertices[0]->nearness, facet->vertices[1]->nearness),
                            facet->vertices[2]->nearness);
  facet->nearest = dk_max (dk_max (facet->vertices[0]->nearness, facet->vertices[1]->nearness),
                           facet->vertices[2]->nearness);
  if (mesh->ordered)
    {
      facet->nearness = (DkLinear) { 0, 0, run->triangle };
      facet->farthest = run->triangle;
      facet->nearest = run->triangle;
    }
  if (memcmp (corners, dk_mesh_get_shaded_corners (mesh, run->triangle), sizeof (DkTriangle)) != 0)
    set_weights (facet, run, origin);
  facet->bend = mesh->has_normals ? find_bend (facet) : 0;
  return true;
}

void
dk_facet_narrow (const DkFacet *facet, int y, int *first, int *last)
{
  /* More than a float's error in placing a sample against an edge. */
  const double slack = 1e-3;
  double left = *first;
  double right = *last;

  for (int i = 0; i < 3; i++)
    {
      DkLinear edge = facet->edges[i];
      double top = -(edge.b * y + edge.c) * facet->inverse_a[i];
      double bottom = top - edge.b * facet->inverse_a[i];
      bool opens = (edge.a > 0) != facet->flipped[i];

      left = dk_max (left, edge.a != 0 && opens ? dk_min (top, bottom) - slack : left);
      right = dk_min (right, edge.a != 0 && !opens ? dk_max (top, bottom) + slack : right);
    }
  *first = (int) dk_min (left, *last + 1);
  *last = (int) dk_max (right + 1, 0) - 1;
}

void
dk_facet_find_pixels (const DkFacet *facet, int y, double reach, int *first, int *end)
{
  for (int i = 0; i < 3; i++)
    {
      DkLinear edge = facet->edges[i];
      double inset = reach * (fabs (edge.a) + fabs (edge.b));
      double offset = edge.b * (y + 0.5) + edge.c + (facet->flipped[i] ? inset : -inset);

      if (edge.a == 0)
        {
          *end = (offset >= 0) == facet->flipped[i] ? *first : *end;
          continue;
        }

      /* The first column on or to the right of the edge, which is its positive side. */
      double crossing = dk_clamp (-offset * facet->inverse_a[i] - 0.5, -1, DK_TILE);
      int column = (int) crossing + ((int) crossing < crossing);

      if (facet->flipped[i])
        *end = MIN (*end, column);
      else
        *first = MAX (*first, column);
    }
}

double
dk_facet_get_distance (const DkFacet *facet, DkPoint point)
{
  double distance = -INFINITY;

  for (int i = 0; i < 3; i++)
    distance =
      dk_max (distance, evaluate (facet->edges[i], point.x, point.y) * (facet->flipped[i] ? 1 : -1)
                          / dk_point_length ((DkPoint) { facet->edges[i].a, facet->edges[i].b }));
  return distance;
}

/* The samples at which @linear is not negative, given its value at the pixel's @corner. */
static inline guint64
split_pixel (DkLinear linear, double corner, const DkKernels *kernels, const DkSamples *samples)
{
  /* A power of two brings any size into a float's range, and keeps ties exact. */
  double size = fabs (linear.a) + fabs (linear.b);
  double scale = size > 1e-20 && size < 1e20 ? 1 : ldexp (1, -ilogb (size));

  return kernels->half_plane (samples, (float) (linear.a * scale), (float) (linear.b * scale),
                              (float) (corner * scale));
}

/* As split_pixel(), but most pixels need only their corners.  Bits past the samples may be set. */
static inline guint64
cover_half_plane (DkLinear linear,
                  double corner,
                  const DkKernels *kernels,
                  const DkSamples *samples)
{
  if (samples->count == 1)
    return corner + linear.a * samples->x[0] + linear.b * samples->y[0] >= 0;
  if (corner >= -(dk_min (linear.a, 0) + dk_min (linear.b, 0)))
    return G_MAXUINT64;
  if (corner < -(dk_max (linear.a, 0) + dk_max (linear.b, 0)))
    return 0;
  return split_pixel (linear, corner, kernels, samples);
}

void
dk_facet_cover (const DkFacet *facet,
                const DkKernels *kernels,
                const DkSamples *const *samples,
                int y,
                int first,
                int last,
                guint64 *masks)
{
  for (int i = 0; i < 3; i++)
    {
      DkLinear edge = facet->edges[i];
      double start = edge.b * y + edge.c;
      guint64 flip = facet->flipped[i] ? G_MAXUINT64 : 0;

      for (int x = first; x <= last; x++)
        if (masks[x] != 0)
          masks[x] &= cover_half_plane (edge, edge.a * x + start, kernels, samples[x]) ^ flip;
    }
}

guint64
dk_facet_hide (const DkFacet *facet,
               const DkFacet *other,
               const DkKernels *kernels,
               const DkSamples *samples,
               int x,
               int y)
{
  DkLinear lead = { facet->nearness.a - other->nearness.a, facet->nearness.b - other->nearness.b,
                    facet->nearness.c - other->nearness.c };

  return cover_half_plane (lead, evaluate (lead, x, y), kernels, samples);
}

static inline __attribute__ ((always_inline)) void
mix_vertices (const DkFacet *facet,
              const DkTextureMode *textures,
              const double weights[3],
              DkSurfacePoint *surface)
{
  const DkVertex *const *vertices = facet->vertices;
  DkFootprint footprint = { 0 };
  DkRgba attributes = DK_TRANSPARENT;
  DkRgba slopes[2] = { 0 };
  double share = 1 / (weights[0] + weights[1] + weights[2]);

  for (int i = 0; i < 3; i++)
    {
      surface->weights[i] = weights[i] * share;
      footprint.center =
        dk_point_advance (footprint.center, vertices[i]->place, weights[i] * share);
      attributes += vertices[i]->attributes * (float) (weights[i] * share);
    }
  for (int i = 0; i < 3 && !facet->mesh->ignores_slopes; i++)
    {
      DkPoint away = dk_point_subtract (vertices[i]->place, footprint.center);
      DkPoint pull = dk_point_scale ((DkPoint) { facet->weights[i].a, facet->weights[i].b },
                                     vertices[i]->inverse_w * share);

      surface->pulls[i] = pull;
      footprint.across = dk_point_advance (footprint.across, away, pull.x);
      footprint.down = dk_point_advance (footprint.down, away, pull.y);
      slopes[0] += (vertices[i]->attributes - attributes) * (float) pull.x;
      slopes[1] += (vertices[i]->attributes - attributes) * (float) pull.y;
    }
  surface->footprint = footprint;
  surface->attributes = attributes;
  surface->slopes[0] = slopes[0];
  surface->slopes[1] = slopes[1];
  surface->textures = textures;
  surface->clockwise = facet->clockwise;
  surface->corners = vertices;
}

void
dk_facet_interpolate (const DkFacet *facet,
                      const DkTextureMode *textures,
                      DkPoint point,
                      DkSurfacePoint *surface)
{
  double weights[3];

  dk_facet_weigh (facet, point, weights);
  for (int i = 0; i < 3; i++)
    weights[i] *= facet->vertices[i]->inverse_w;
  mix_vertices (facet, textures, weights, surface);
}

void
dk_facet_extrapolate (const DkFacet *facet,
                      const DkTextureMode *textures,
                      DkPoint point,
                      DkSurfacePoint *surface)
{
  double weights[3];

  for (int i = 0; i < 3; i++)
    weights[i] = evaluate (facet->weights[i], point.x, point.y);
  mix_vertices (facet, textures, weights, surface);
}

float
dk_facet_get_inverse_depth (const DkFacet *facet, DkPoint point)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += fabs (evaluate (facet->edges[i], point.x, point.y)) * facet->vertices[i]->inverse_w;
  return (float) (sum * facet->inverse_area);
}
