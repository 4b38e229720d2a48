/* Triangles that bulge to follow their vertex normals. */
#pragma once

#include "model/dk-triangle-mesh.h"

enum
{
  DK_MAX_EDGE_SEGMENTS = 64,
};

/* An edge is a cubic that its two ends alone decide, walked in one fixed
 * direction, so that both its triangles get the same points. */
typedef struct
{
  DkVector points[4];
  DkVector normals[2];
  bool creased;
  int segments;
} DkCurvedEdge;

/* The cubic's weights for each fraction j / i, kept once in its lowest terms. */
typedef struct
{
  double weights[DK_MAX_EDGE_SEGMENTS * DK_MAX_EDGE_SEGMENTS / 2][4];
  guint16 index[DK_MAX_EDGE_SEGMENTS + 1][DK_MAX_EDGE_SEGMENTS];
  int count;
  int segments;
} DkWeightTable;

typedef struct
{
  DkCurving curving;
  DkSpaceVertex corners[3];
  const DkCurvedEdge *edges[3]; /* edge i is opposite corner i */
  bool reversed[3];             /* it runs from corner i + 2 to corner i + 1 */
  const DkWeightTable *table;
} DkCurvedTriangle;

void dk_weight_table_init (DkWeightTable *table, int segments);

/* The control point next to @from, in the plane of @normal. */
DkVector dk_curved_get_handle (DkVector from, DkVector normal, DkVector to);

/* Cuts up @triangle so that each edge has its own number of segments: all the same, or all powers
 * of two. */
void dk_curved_triangle_cut (const DkCurvedTriangle *triangle, bool wires, DkTriangleMesh *mesh);
