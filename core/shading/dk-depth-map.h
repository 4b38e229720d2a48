/* Small pictures of how near a mesh is, from which shadows are found. */
#pragma once

#include "model/dk-triangle-mesh.h"

/* Starts zeroed. */
typedef struct
{
  int width;
  int height;
  float *depths;  /* the greatest value that was drawn in each texel, or -INFINITY */
  int *triangles; /* that gave it */
} DkDepthMap;

/* An affine map to a texel's x and y, and to the value that is drawn there. */
typedef struct
{
  DkVector rows[3];
  DkVector offset;
} DkMapView;

static inline DkVector
dk_map_view_apply (const DkMapView *view, DkVector position)
{
  return dk_vector_add (view->offset, (DkVector) { dk_vector_dot (view->rows[0], position),
                                                   dk_vector_dot (view->rows[1], position),
                                                   dk_vector_dot (view->rows[2], position) });
}

/* Looks from the unit direction @light, in the model's own units. */
DkMapView dk_map_view_from_light (DkVector light);

/* The box of the x and y that @view gives the vertices of @mesh. */
DkBox dk_map_view_measure (const DkMapView *view, const DkTriangleMesh *mesh);

/* Makes @view give texels of @size, which start at the corner of @box. */
void dk_map_view_fit (DkMapView *view, DkBox box, double size);

/* The side of a texel, if @count of them are to cover @box. */
double dk_depth_map_get_texel (DkBox box, int count);

bool dk_depth_map_init (DkDepthMap *map, int width, int height, GError **error);
void dk_depth_map_clear (DkDepthMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkDepthMap, dk_depth_map_clear)

void dk_depth_map_draw_triangle (const DkDepthMap *map, const DkVector corners[3], int triangle);
void dk_depth_map_draw_mesh (const DkDepthMap *map,
                             const DkTriangleMesh *mesh,
                             const DkMapView *view);
