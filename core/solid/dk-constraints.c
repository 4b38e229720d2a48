/* The edges that cross a line are flipped until none does (Sloan, 1993).  Two lines that cross are
 * both led through the nearest point of the grid.  Their parts are shorter than they were, so even
 * if those cross others in turn, the work comes to an end. */
#include "solid/dk-constraints.h"

typedef struct
{
  int from;
  int to;
  int winding;
} Line;

typedef struct
{
  DkTriangulation *mesh;
  bool is_guide;
  double slack; /* in the grid's units */
  DK_ARRAY (Line) waiting;
  DkLinks crossed;
} Layer;

static const DkNode *
get_node (const Layer *layer, int node)
{
  return &layer->mesh->nodes.items[node];
}

static gint64
orient (const Layer *layer, int a, int b, int c)
{
  return dk_nodes_orient (get_node (layer, a), get_node (layer, b), get_node (layer, c));
}

static DkPoint
get_way (const Layer *layer, int from, int to)
{
  return (DkPoint) { (double) get_node (layer, to)->x - get_node (layer, from)->x,
                     (double) get_node (layer, to)->y - get_node (layer, from)->y };
}

/* The far nodes have many edges, and have the lowest numbers. */
static int
find_edge (const DkTriangulation *mesh, DkLink link)
{
  int edge = mesh->nodes.items[MAX (link.from, link.to)].edge;

  while (dk_triangulation_get_end (mesh, edge) != MIN (link.from, link.to))
    edge = dk_triangulation_turn (mesh, edge);
  return link.from > link.to ? edge : mesh->edges.items[edge].twin;
}

/* Whether @line is to go by way of @node. */
static bool
passes (const Layer *layer, Line line, int node)
{
  DkPoint along = get_way (layer, line.from, line.to);
  DkPoint first = get_way (layer, line.from, node);
  DkPoint second = get_way (layer, node, line.to);
  double area = (double) orient (layer, line.from, line.to, node);

  return node == line.to
         || (area * area <= layer->slack * layer->slack * dk_point_dot (along, along)
             && dk_point_dot (first, second) > 0);
}

static void
lead_through (Layer *layer, Line line, int node)
{
  if (node != line.to)
    dk_array_push (&layer->waiting, (Line) { node, line.to, line.winding });
  if (node != line.from)
    dk_array_push (&layer->waiting, (Line) { line.from, node, line.winding });
}

static void
fix (DkTriangulation *mesh, int edge, int winding, bool is_fixed)
{
  DkHalfEdge *own = &mesh->edges.items[edge];

  own->is_fixed = is_fixed;
  own->winding += winding;
  mesh->edges.items[own->twin].is_fixed = is_fixed;
  mesh->edges.items[own->twin].winding -= winding;
}

static void
cross (Layer *layer, Line line, int edge)
{
  DkTriangulation *mesh = layer->mesh;
  Line other = { mesh->edges.items[edge].from, dk_triangulation_get_end (mesh, edge),
                 mesh->edges.items[edge].winding };
  double before = (double) orient (layer, line.from, line.to, other.from);
  double after = (double) orient (layer, line.from, line.to, other.to);
  DkPoint point =
    dk_point_mix (dk_triangulation_get_point (mesh, other.from),
                  dk_triangulation_get_point (mesh, other.to), before / (before - after));

  fix (mesh, edge, -other.winding, false);
  dk_array_push (&mesh->suspects, edge);
  mesh->latest = edge;
  dk_triangulation_settle (mesh);

  int node = dk_triangulation_add_point (mesh, point, 0);

  lead_through (layer, line, node);
  lead_through (layer, other, node);
}

static bool
lies_across (const Layer *layer, int from, int to, DkLink link)
{
  gint64 first = orient (layer, from, to, link.from);
  gint64 second = orient (layer, from, to, link.to);

  return (first > 0 && second < 0) || (first < 0 && second > 0);
}

static void
flip_crossed (Layer *layer, Line line)
{
  DkTriangulation *mesh = layer->mesh;
  DkLink *links = layer->crossed.items;

  /* The links from `left` on no longer cross. */
  for (int i = 0, left = layer->crossed.length; left > 0; i = i + 1 < left ? i + 1 : 0)
    {
      int edge = find_edge (mesh, links[i]);
      DkLink flipped = { mesh->edges.items[dk_edge_previous (edge)].from,
                         mesh->edges.items[dk_edge_previous (mesh->edges.items[edge].twin)].from };

      if (!lies_across (layer, flipped.from, flipped.to, links[i]))
        continue;
      dk_triangulation_flip (mesh, edge);
      links[i] = flipped;
      if (!lies_across (layer, line.from, line.to, flipped))
        {
          links[i] = links[--left];
          links[left] = flipped;
        }
    }
  fix (mesh, find_edge (mesh, (DkLink) { line.from, line.to }), line.winding, true);
  for (int i = 0; i < layer->crossed.length; i++)
    dk_array_push (&mesh->suspects, find_edge (mesh, links[i]));
  dk_triangulation_settle (mesh);
}

/* Walks along @line.  It is laid if nothing is in its way, and otherwise divided. */
static void
lay (Layer *layer, Line line)
{
  DkTriangulation *mesh = layer->mesh;
  int edge = mesh->nodes.items[line.from].edge;

  for (;; edge = dk_triangulation_turn (mesh, edge))
    {
      int end = dk_triangulation_get_end (mesh, edge);

      if (end == line.to)
        {
          fix (mesh, edge, line.winding, true);
          return;
        }
      if (passes (layer, line, end))
        {
          lead_through (layer, line, end);
          return;
        }
      if (orient (layer, line.from, end, line.to) > 0
          && orient (layer, line.from, mesh->edges.items[dk_edge_previous (edge)].from, line.to) < 0
          && !passes (layer, line, mesh->edges.items[dk_edge_previous (edge)].from))
        break;
    }

  layer->crossed.length = 0;
  for (edge = dk_edge_next (edge); !mesh->edges.items[edge].is_fixed;)
    {
      int twin = mesh->edges.items[edge].twin;
      int apex = mesh->edges.items[dk_edge_previous (twin)].from;

      dk_array_push (&layer->crossed,
                     (DkLink) { mesh->edges.items[edge].from, mesh->edges.items[twin].from });
      if (apex == line.to && !layer->crossed.failed)
        flip_crossed (layer, line);
      else if (apex != line.to && passes (layer, line, apex))
        lead_through (layer, line, apex);
      if (passes (layer, line, apex))
        return;
      edge = orient (layer, line.from, line.to, apex) > 0 ? dk_edge_next (twin)
                                                          : dk_edge_previous (twin);
    }
  if (!layer->is_guide)
    cross (layer, line, edge);
}

static void
lay_all (Layer *layer, Line line, int most_nodes)
{
  DkTriangulation *mesh = layer->mesh;

  if (line.from != line.to)
    dk_array_push (&layer->waiting, line);
  while (layer->waiting.length > 0 && !dk_triangulation_failed (mesh)
         && mesh->nodes.length <= most_nodes)
    lay (layer, layer->waiting.items[--layer->waiting.length]);
}

static void
layer_clear (Layer *layer)
{
  layer->mesh->suspects.failed |= layer->waiting.failed || layer->crossed.failed;
  dk_array_clear (&layer->waiting);
  dk_array_clear (&layer->crossed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layer, layer_clear)

bool
dk_triangulation_add_outline (DkTriangulation *mesh, const DkPolygon *polygon, int most_nodes)
{
  g_auto (Layer) layer = { mesh };
  g_autofree int *nodes = g_try_new0 (int, (gsize) polygon->points.length + 1);

  layer.waiting.failed = nodes == NULL;
  if (nodes == NULL)
    return true;
  dk_triangulation_add_points (mesh, polygon->points.items, NULL, polygon->points.length, nodes);
  for (int contour = 0, i = 0; contour < polygon->ends.length; contour++, i++)
    for (; i + 1 < polygon->ends.items[contour]; i++)
      lay_all (&layer, (Line) { nodes[i], nodes[i + 1], 1 }, most_nodes);
  return mesh->nodes.length <= most_nodes;
}

void
dk_triangulation_add_guide (DkTriangulation *mesh, int from, int to, double slack)
{
  g_auto (Layer) layer = { mesh, true, slack * DK_GRID_UNITS };

  lay_all (&layer, (Line) { from, to }, G_MAXINT);
}

bool *
dk_triangulation_find_inside (const DkTriangulation *mesh)
{
  gsize count = (gsize) mesh->edges.length / 3;
  g_autofree bool *flags = g_try_new0 (bool, count + 1);
  g_autofree int *windings = g_try_new0 (int, count + 1);
  g_autofree int *queue = g_try_new0 (int, count + 1);

  if (flags == NULL || windings == NULL || queue == NULL || dk_triangulation_failed (mesh))
    return NULL;

  /* The flags first say which triangles have been reached. */
  flags[0] = true;
  for (int next = 0, end = 1; next < end; next++)
    for (int edge = 3 * queue[next]; edge < 3 * queue[next] + 3; edge++)
      {
        int other = mesh->edges.items[edge].twin / 3;

        if (flags[other])
          continue;
        flags[other] = true;
        windings[other] = windings[queue[next]] - mesh->edges.items[edge].winding;
        queue[end++] = other;
      }
  for (gsize i = 0; i < count; i++)
    flags[i] = windings[i] != 0;
  return g_steal_pointer (&flags);
}
