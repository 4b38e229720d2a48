/* A model cut into flat triangles, still in its own space. */
#pragma once

#include <deckle/dk-model.h>

#include "model/dk-patch.h"
#include "scene/dk-mesh.h"

enum
{
  DK_FINISH_PLAIN,
  DK_FINISH_COLOR,
  DK_FINISH_TRIM, /* a product's metal part */
  DK_FINISH_SIDE, /* the wall of a solid */
  DK_FINISH_SKIN, /* the model's first; the others follow */
};

/* What a vertex looks like. */
typedef struct
{
  guint8 color[4]; /* sRGB and straight */
  int kind;
} DkFinish;

static inline DkFinish
dk_finish_new (int kind, const double color[3], double opacity)
{
  DkFinish finish = { .kind = kind };

  for (int i = 0; i < 4; i++)
    finish.color[i] = (guint8) lround (G_MAXUINT8 * dk_clamp (i < 3 ? color[i] : opacity, 0, 1));
  return finish;
}

typedef struct
{
  DkVector position;
  DkVector normal; /* on the front */
  DkPoint texture;
  DkFinish finish;
} DkSpaceVertex;

/* Triangles run anticlockwise, seen from the front.  Where two parts meet,
 * their positions have the same bits.  Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkSpaceVertex) vertices;
  DK_ARRAY (DkTriangle) triangles;
  DkLinks wires;

  bool is_faceted;     /* rather than so fine that it stands for a smooth surface */
  bool is_scan;        /* or a sculpture, whose faces follow no design */
  double crease_angle; /* degrees: faces that meet more sharply have a crease between them */
  int divisions[2];    /* the most that a patch got, along u and v */
  int segments;        /* the most that a polygon's edge got */
  bool wants_drift;    /* set this first, to have the next measured */
  double drift;        /* how far the evaluator's points lie from de Casteljau's, at worst */
} DkTriangleMesh;

/* Of the angle between the normals of faces that meet without a crease. */
static inline double
dk_crease_get_least_cosine (double crease_angle)
{
  return cos (crease_angle * DK_RADIANS_PER_DEGREE) - 1e-6;
}

void dk_triangle_mesh_clear (DkTriangleMesh *mesh);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTriangleMesh, dk_triangle_mesh_clear)

/* Appends the vertices and triangles of @other. */
void dk_triangle_mesh_append (DkTriangleMesh *mesh, const DkTriangleMesh *other);

/* Unless two of its corners are in one place. */
void dk_triangle_mesh_add_triangle (DkTriangleMesh *mesh, int a, int b, int c);
bool dk_triangle_mesh_check_size (gint64 n_triangles, GError **error);
