/* Triangles with attributes, which a callback turns into colours. */
#pragma once

#include "base/dk-rgba.h"
#include "geometry/dk-vector.h"
#include "paint/dk-texture.h"

typedef struct
{
  DkPoint point;
  double nearness; /* linear across the picture; the greatest is seen */
  DkPoint place;   /* in a texture; a float would miss the texels of a large one */
  DkRgba attributes;
  float inverse_w; /* for perspective; 1 without */
} DkVertex;

typedef struct
{
  int corners[3];
} DkTriangle;

/* One triangle at one pixel. */
typedef struct
{
  DkFootprint footprint; /* of the place */
  DkRgba attributes;
  DkRgba slopes[2]; /* their change for one pixel across, and down */
  const DkTextureMode *textures;
  bool clockwise; /* on the screen */

  /* For a shader that keeps more about each vertex. */
  const DkVertex *const *corners;
  double weights[3];
  DkPoint pulls[3]; /* the share of the way to each corner that the next pixel across and down is */
} DkSurfacePoint;

/* Returns linear, premultiplied light.  Runs on several threads at once. */
typedef DkRgba (*DkMeshShader) (const void *material, const DkSurfacePoint *point);

typedef struct DkFacetBatch DkFacetBatch;

/* As a DkMeshShader, for many points at once.  Sets one of @colors for each of the batch's pixels.
 */
typedef void (*DkBatchShader) (const void *material, const DkFacetBatch *batch, DkRgba *colors);

/* Whether the colours agree at two vertices that share their place and their normal. */
typedef bool (*DkVertexTest) (const void *material, const DkVertex *first, const DkVertex *second);

/* The look of a triangle that is only a texture, with one footprint all over. */
typedef struct
{
  DkProbes probes;
  DkRgba tint;        /* premultiplied; lies over the texture, within its alpha */
  int darkness_index; /* of the attribute that says how much of the colour is taken away */
} DkPlainLook;

/* Says what the shader gives at every point of the triangle that @point lies on, or returns false.
 */
typedef bool (*DkMeshDescriber) (const void *material,
                                 const DkSurfacePoint *point,
                                 DkPlainLook *look);

typedef struct
{
  DK_ARRAY (DkVertex) vertices;
  DK_ARRAY (DkTriangle) triangles;
  /* Empty, or for each triangle the one that it was cut from, and is shaded as a part of. */
  DK_ARRAY (DkTriangle) wholes;
  DkMeshShader shade;
  DkMeshDescriber describe;  /* may be NULL; only for a mesh with no perspective */
  DkBatchShader shade_batch; /* in place of `shade`; only for a mesh that is sampled */
  DkVertexTest look_alike;   /* NULL if they always do */
  void *material;
  GDestroyNotify free_material;
  float brightest; /* straight, if above 1 */
  bool opaque;
  bool ignores_slopes; /* and the sides of the footprint, which saves finding them */
  bool ordered;        /* later triangles cover earlier ones, whatever their nearness */
  bool is_sampled;     /* even if it is ordered, and so could be exact */
  bool has_normals;    /* as its first three attributes, which show where it is smooth */
} DkMesh;

void dk_mesh_free (DkMesh *mesh);

static inline const int *
dk_mesh_get_shaded_corners (const DkMesh *mesh, int triangle)
{
  return (mesh->wholes.length > 0 ? mesh->wholes.items : mesh->triangles.items)[triangle].corners;
}

/* Adds the triangles of a grid whose vertices start at @first, row by row. */
void dk_mesh_add_grid (DkMesh *mesh, int first, int columns, int rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMesh, dk_mesh_free)
