/* Points go in one by one, and flips restore Delaunay's rule (Lawson, 1977). */
#include "solid/dk-triangulation.h"

bool
dk_triangulation_failed (const DkTriangulation *mesh)
{
  return mesh->nodes.failed || mesh->edges.failed || mesh->suspects.failed;
}

void
dk_triangulation_init (DkTriangulation *mesh, DkBox box)
{
  DkPoint center = dk_box_center (box);
  gint32 reach = (gint32) (DK_GRID_UNITS * (dk_max (dk_box_size (box).x, dk_box_size (box).y) + 8));
  const DkNode nodes[] = { { -3 * reach, -reach, 3 },
                           { 3 * reach, -reach, 4 },
                           { 0, 3 * reach, 5 } };
  const DkHalfEdge edges[] = { { 1, 3, 0, true }, { 0, 5, 0, true }, { 2, 4, 0, true },
                               { 0, 0, 0, true }, { 1, 2, 0, true }, { 2, 1, 0, true } };

  mesh->origin = (DkPoint) { round (center.x), round (center.y) };
  mesh->latest = 3;
  for (gsize i = 0; i < G_N_ELEMENTS (nodes); i++)
    dk_array_push (&mesh->nodes, nodes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    dk_array_push (&mesh->edges, edges[i]);
}

void
dk_triangulation_clear (DkTriangulation *mesh)
{
  dk_array_clear (&mesh->nodes);
  dk_array_clear (&mesh->edges);
  dk_array_clear (&mesh->suspects);
}

static inline const DkNode *
get_node (const DkTriangulation *mesh, int edge)
{
  return &mesh->nodes.items[mesh->edges.items[edge].from];
}

/* Puts @record at @edge, and tells its twin and its node. */
static inline void
place (DkTriangulation *mesh, int edge, DkHalfEdge record)
{
  mesh->edges.items[edge] = record;
  mesh->edges.items[record.twin].twin = edge;
  mesh->nodes.items[record.from].edge = edge;
}

void
dk_triangulation_flip (DkTriangulation *mesh, int edge)
{
  const DkHalfEdge *edges = mesh->edges.items;
  int twin = edges[edge].twin;
  DkHalfEdge sides[] = { edges[dk_edge_next (edge)], edges[dk_edge_previous (edge)],
                         edges[dk_edge_next (twin)], edges[dk_edge_previous (twin)] };

  place (mesh, edge, (DkHalfEdge) { sides[3].from, twin });
  place (mesh, twin, (DkHalfEdge) { sides[1].from, edge });
  place (mesh, dk_edge_next (edge), sides[1]);
  place (mesh, dk_edge_previous (edge), sides[2]);
  place (mesh, dk_edge_next (twin), sides[3]);
  place (mesh, dk_edge_previous (twin), sides[0]);
}

/* Only a node that is within the circle beyond any rounding counts.  Each flip then truly gains, so
 * they come to an end, and no integers of 128 bits are needed. */
static bool
is_in_circle (const DkNode *const corners[3], const DkNode *node)
{
  DkPoint ways[3];
  double sum = 0;
  double size = 0;

  for (int i = 0; i < 3; i++)
    ways[i] = (DkPoint) { (double) corners[i]->x - node->x, (double) corners[i]->y - node->y };
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    {
      double square = dk_point_dot (ways[i], ways[i]);
      double first = ways[(i + 1) % 3].x * ways[(i + 2) % 3].y;
      double second = ways[(i + 1) % 3].y * ways[(i + 2) % 3].x;

      sum += square * (first - second);
      size += square * (fabs (first) + fabs (second));
    }
  return sum > 1e-14 * size;
}

void
dk_triangulation_settle (DkTriangulation *mesh)
{
  while (mesh->suspects.length > 0)
    {
      int edge = mesh->suspects.items[--mesh->suspects.length];
      int twin = mesh->edges.items[edge].twin;
      const DkNode *corners[] = { get_node (mesh, edge), get_node (mesh, twin),
                                  get_node (mesh, dk_edge_previous (edge)) };

      if (mesh->edges.items[edge].is_fixed
          || !is_in_circle (corners, get_node (mesh, dk_edge_previous (twin))))
        continue;
      dk_triangulation_flip (mesh, edge);
      dk_array_push (&mesh->suspects, dk_edge_next (edge));
      dk_array_push (&mesh->suspects, dk_edge_previous (edge));
      dk_array_push (&mesh->suspects, dk_edge_next (twin));
      dk_array_push (&mesh->suspects, dk_edge_previous (twin));
    }
}

/* An edge of the triangle that holds @node: the one that it lies on, if there is any. */
static int
locate (DkTriangulation *mesh, const DkNode *node, bool *is_on_edge)
{
  for (int edge = mesh->latest, tries = 0, touched = -1;;)
    {
      if (tries == 0)
        {
          mesh->turn = mesh->turn * 1664525 + 1013904223;
          edge = edge - edge % 3 + (int) (mesh->turn >> 16) % 3;
        }

      gint64 side =
        dk_nodes_orient (get_node (mesh, edge), get_node (mesh, dk_edge_next (edge)), node);

      touched = side < 0 ? -1 : side == 0 ? edge : touched;
      tries = side < 0 ? 0 : tries + 1;
      edge = side < 0 ? mesh->edges.items[edge].twin : dk_edge_next (edge);
      if (tries == 3)
        {
          *is_on_edge = touched >= 0;
          return *is_on_edge ? touched : edge;
        }
    }
}

/* The nearest corner of @edge's triangle or of its neighbours, or -1 if none is within @snap. */
static int
find_near (const DkTriangulation *mesh, int edge, const DkNode *node, double snap)
{
  double least = snap * snap;
  int nearest = -1;

  for (int i = 0; i < 6; i++, edge = dk_edge_next (edge))
    {
      int corner = i < 3 ? edge : dk_edge_previous (mesh->edges.items[edge].twin);
      DkPoint way = { (double) get_node (mesh, corner)->x - node->x,
                      (double) get_node (mesh, corner)->y - node->y };

      if (dk_point_dot (way, way) <= least && mesh->edges.items[corner].from >= DK_FIRST_NODE)
        {
          least = dk_point_dot (way, way);
          nearest = mesh->edges.items[corner].from;
        }
    }
  return nearest;
}

/* Fills the @count @triangles with a fan from @node to @sides, which run round it. */
static void
lay_fan (DkTriangulation *mesh, int node, const DkHalfEdge *sides, const int *triangles, int count)
{
  for (int i = 0; i < count; i++)
    {
      int next = (i + 1) % count;

      place (mesh, triangles[i], sides[i]);
      place (mesh, triangles[i] + 1, (DkHalfEdge) { sides[next].from, triangles[next] + 2 });
      place (mesh, triangles[next] + 2, (DkHalfEdge) { node, triangles[i] + 1 });
      dk_array_push (&mesh->suspects, triangles[i]);
    }
}

static void
split (DkTriangulation *mesh, int edge, bool is_on_edge, int node)
{
  DkHalfEdge *edges = mesh->edges.items;
  DkHalfEdge own = edges[edge];
  int triangles[] = { edge - edge % 3, mesh->edges.length - 6, mesh->edges.length - 3,
                      own.twin - own.twin % 3 };
  DkHalfEdge sides[] = { edges[dk_edge_next (edge)], edges[dk_edge_previous (edge)],
                         is_on_edge ? edges[dk_edge_next (own.twin)] : own,
                         edges[dk_edge_previous (own.twin)] };

  lay_fan (mesh, node, sides, triangles, is_on_edge ? 4 : 3);

  /* Both halves of an edge are what it was. */
  for (int i = 0; i < 2 && is_on_edge; i++)
    {
      DkHalfEdge *half = &edges[i == 0 ? triangles[1] + 1 : triangles[0] + 2];

      half->is_fixed = own.is_fixed;
      half->winding = own.winding;
      edges[half->twin].is_fixed = own.is_fixed;
      edges[half->twin].winding = -own.winding;
    }
}

int
dk_triangulation_add_point (DkTriangulation *mesh, DkPoint point, double snap)
{
  if (dk_triangulation_failed (mesh))
    return 0;

  /* A point of a bevel may lie a little outside the box, but never outside the first triangle. */
  double reach = -mesh->nodes.items[0].y * 0.9;
  DkNode node = {
    (gint32) lround (dk_clamp ((point.x - mesh->origin.x) * DK_GRID_UNITS, -reach, reach)),
    (gint32) lround (dk_clamp ((point.y - mesh->origin.y) * DK_GRID_UNITS, -reach, reach))
  };
  bool is_on_edge = false;
  int edge = locate (mesh, &node, &is_on_edge);
  int near = find_near (mesh, edge, &node, snap * DK_GRID_UNITS);

  mesh->latest = edge;
  if (near >= 0)
    return near;
  dk_array_push (&mesh->nodes, node);
  if (mesh->nodes.failed || !dk_array_resize (&mesh->edges, (gint64) mesh->edges.length + 6))
    return 0;
  split (mesh, edge, is_on_edge, mesh->nodes.length - 1);
  dk_triangulation_settle (mesh);
  return mesh->nodes.length - 1;
}

/* In their own order, points along a line would each flip a long fan.  Going from every sixteenth
 * to every second, and so on, keeps both the flips and the searches short. */
void
dk_triangulation_add_points (DkTriangulation *mesh,
                             const DkPoint *points,
                             const double *snaps,
                             int count,
                             int *nodes)
{
  int widest = 1 << g_bit_storage ((gulong) count);

  for (int step = widest; step >= 1; step /= 2)
    for (int i = step == widest ? 0 : step; i < count; i += 2 * step)
      nodes[i] = dk_triangulation_add_point (mesh, points[i], snaps != NULL ? snaps[i] : 0);
}
