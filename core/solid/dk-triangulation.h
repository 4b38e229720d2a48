/* A constrained Delaunay triangulation of points on a grid of 1/256 px.  Whether three points turn
 * is decided exactly, so the triangles always tile the plane, whatever the input. */
#pragma once

#include "geometry/dk-polygon.h"

#define DK_GRID_UNITS 256.0

/* In pixels: the longest side of a box whose products of coordinates fit 64 bits. */
#define DK_MAX_TRIANGULATED 500000.0

typedef struct
{
  gint32 x; /* from the origin */
  gint32 y;
  int edge; /* one that leaves it */
} DkNode;

/* Triangle t has the edges from 3t, which run clockwise on the screen. */
typedef struct
{
  int from;
  int twin;
  int winding; /* of its own triangle, less that of its twin's */
  bool is_fixed;
} DkHalfEdge;

/* Starts zeroed.  The first three nodes lie far outside, and triangle 0 is their back. */
typedef struct
{
  DkPoint origin;
  DK_ARRAY (DkNode) nodes;
  DK_ARRAY (DkHalfEdge) edges;
  DK_ARRAY (int) suspects; /* edges that may have to flip */
  int latest;              /* the edge at which a search starts */
  guint turn;              /* varies the order of a search, so that it cannot circle */
} DkTriangulation;

enum
{
  DK_FIRST_NODE = 3,
};

static inline int
dk_edge_next (int edge)
{
  return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline int
dk_edge_previous (int edge)
{
  return edge % 3 == 0 ? edge + 2 : edge - 1;
}

static inline int
dk_triangulation_get_end (const DkTriangulation *mesh, int edge)
{
  return mesh->edges.items[dk_edge_next (edge)].from;
}

/* The next edge that leaves the same node, on the side of @edge's own triangle. */
static inline int
dk_triangulation_turn (const DkTriangulation *mesh, int edge)
{
  return mesh->edges.items[dk_edge_previous (edge)].twin;
}

static inline DkPoint
dk_triangulation_get_point (const DkTriangulation *mesh, int node)
{
  const DkNode *own = &mesh->nodes.items[node];

  return dk_point_advance (mesh->origin, (DkPoint) { own->x, own->y }, 1 / DK_GRID_UNITS);
}

/* Twice the area, which is positive if the nodes run clockwise. */
static inline gint64
dk_nodes_orient (const DkNode *a, const DkNode *b, const DkNode *c)
{
  return ((gint64) b->x - a->x) * ((gint64) c->y - a->y)
         - ((gint64) b->y - a->y) * ((gint64) c->x - a->x);
}

/* Once memory has run out, the other functions do nothing. */
bool dk_triangulation_failed (const DkTriangulation *mesh);

/* For points within @box. */
void dk_triangulation_init (DkTriangulation *mesh, DkBox box);
void dk_triangulation_clear (DkTriangulation *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTriangulation, dk_triangulation_clear)

/* Returns the node at @point, or one that lies within @snap of it. */
int dk_triangulation_add_point (DkTriangulation *mesh, DkPoint point, double snap);

/* Gives @nodes one for each of @points, which follow each other along lines. */
void dk_triangulation_add_points (DkTriangulation *mesh,
                                  const DkPoint *points,
                                  const double *snaps,
                                  int count,
                                  int *nodes);

/* Turns @edge within its two triangles, which must be convex together. */
void dk_triangulation_flip (DkTriangulation *mesh, int edge);

/* Flips the suspects, and then their neighbours, until all are Delaunay edges or fixed. */
void dk_triangulation_settle (DkTriangulation *mesh);
