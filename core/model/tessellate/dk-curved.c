/* Each method is a function of barycentric weights, so a triangle can be split
 * for its level of detail without changing shape. */
#include "model/tessellate/dk-curved.h"

enum
{
  MAX_FRACTAL_DEPTH = 14,
};

typedef struct
{
  double at[3];
} Weights;

typedef struct
{
  Weights weights;
  DkVector position;
  DkVector normal;
} Node;

static void
get_cubic_weights (double t, double *weights)
{
  double s = 1 - t;

  memcpy (weights, (double[]) { s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t },
          4 * sizeof (double));
}

void
dk_weight_table_init (DkWeightTable *table, int segments)
{
  table->count = 0;
  table->segments = segments;
  for (int i = 2; i <= segments; i++)
    for (int j = 1; j < i; j++)
      {
        int divisor = j;

        while (i % divisor != 0 || j % divisor != 0)
          divisor--;
        table->index[i][j] =
          divisor > 1 ? table->index[i / divisor][j / divisor] : (guint16) table->count;
        if (divisor == 1)
          get_cubic_weights ((double) j / i, table->weights[table->count++]);
      }
}

DkVector
dk_curved_get_handle (DkVector from, DkVector normal, DkVector to)
{
  DkVector along = dk_vector_subtract (to, from);

  return dk_vector_advance (from, dk_vector_advance (along, normal, -dk_vector_dot (along, normal)),
                            1.0 / 3);
}

static Weights
mix_weights (Weights from, Weights to, double t)
{
  for (int i = 0; i < 3; i++)
    from.at[i] += (to.at[i] - from.at[i]) * t;
  return from;
}

/* On the cubic that two nodes span. */
static Node
bridge (const Node *from, const Node *to, double t, const double *cubic)
{
  DkVector position = dk_vector_add (dk_vector_scale (from->position, cubic[0]),
                                     dk_vector_scale (to->position, cubic[3]));
  DkVector handles = dk_vector_add (
    dk_vector_scale (dk_curved_get_handle (from->position, from->normal, to->position), cubic[1]),
    dk_vector_scale (dk_curved_get_handle (to->position, to->normal, from->position), cubic[2]));

  return (Node) { mix_weights (from->weights, to->weights, t), dk_vector_add (position, handles),
                  dk_vector_normalize (dk_vector_add (dk_vector_scale (from->normal, 1 - t),
                                                      dk_vector_scale (to->normal, t))) };
}

static const double halfway[] = { 0.125, 0.375, 0.375, 0.125 };

static DkVector
get_edge_point (const DkCurvedEdge *edge, DkCurving curving, double t)
{
  Node ends[] = { { .position = edge->points[0], .normal = edge->normals[0] },
                  { .position = edge->points[3], .normal = edge->normals[1] } };

  if (curving != DK_CURVING_FRACTAL || edge->creased)
    return dk_curve_evaluate (edge->points, 1, 3, t);

  for (int depth = 0; depth < MAX_FRACTAL_DEPTH && t != 0 && t != 1; depth++)
    {
      ends[t < 0.5] = bridge (&ends[0], &ends[1], 0.5, halfway);
      t = t < 0.5 ? 2 * t : 2 * t - 1;
    }
  return ends[t == 1].position;
}

/* Returns false unless @node lies on an edge, which then gives its position. */
static bool
place_on_edge (const DkCurvedTriangle *triangle, Node *node, bool snap)
{
  for (int i = 0; i < 3; i++)
    {
      double t = node->weights.at[(i + (triangle->reversed[i] ? 1 : 2)) % 3];
      int segments = triangle->edges[i]->segments;

      if (node->weights.at[i] == 0)
        {
          node->position = get_edge_point (triangle->edges[i], triangle->curving,
                                           snap ? round (t * segments) / segments : t);
          return true;
        }
    }
  return false;
}

static Node
blend (const DkCurvedTriangle *triangle, Weights weights)
{
  Node node = { weights };

  for (int i = 0; i < 3; i++)
    {
      node.position =
        dk_vector_advance (node.position, triangle->corners[i].position, weights.at[i]);
      node.normal = dk_vector_advance (node.normal, triangle->corners[i].normal, weights.at[i]);
    }
  node.normal = dk_vector_normalize (node.normal);
  return node;
}

/* Descends into whichever quarter holds the point, until it is a corner. */
static Node
evaluate_fractal (const DkCurvedTriangle *triangle, Weights weights)
{
  Node nodes[] = { blend (triangle, (Weights) { { 1, 0, 0 } }),
                   blend (triangle, (Weights) { { 0, 1, 0 } }),
                   blend (triangle, (Weights) { { 0, 0, 1 } }) };
  double *w = weights.at;

  for (int depth = 0;; depth++)
    {
      int largest = w[0] >= w[1] && w[0] >= w[2] ? 0 : 1 + (w[2] > w[1]);
      bool central = w[largest] < 0.5;
      Node middles[3];

      if (w[largest] == 1 || depth == MAX_FRACTAL_DEPTH)
        return nodes[largest];

      for (int i = 0; i < 3; i++)
        {
          middles[i] = bridge (&nodes[(i + 1) % 3], &nodes[(i + 2) % 3], 0.5, halfway);
          place_on_edge (triangle, &middles[i], false);
        }
      for (int i = 0; i < 3; i++)
        {
          if (central || i != largest)
            nodes[i] = middles[central ? i : 3 - i - largest];
          w[i] = central ? 1 - 2 * w[i] : 2 * w[i] - (i == largest);
        }
    }
}

/* On the cubic that joins two sides, equally far from the first corner. */
static Node
evaluate_linear (const DkCurvedTriangle *triangle, Weights weights)
{
  const DkWeightTable *table = triangle->table;
  double down = weights.at[1] + weights.at[2];
  Node ends[] = { blend (triangle, (Weights) { { weights.at[0], down, 0 } }),
                  blend (triangle, (Weights) { { weights.at[0], 0, down } }) };
  int row = (int) lround (down * table->segments);
  int step = (int) lround (weights.at[2] * table->segments);
  double t = down > 0 ? weights.at[2] / down : 0;
  double cubic[4];

  place_on_edge (triangle, &ends[0], false);
  place_on_edge (triangle, &ends[1], false);
  if (step > 0 && step < row && fabs (t * row - step) < 1e-9)
    return bridge (&ends[0], &ends[1], t, table->weights[table->index[row][step]]);

  get_cubic_weights (t, cubic);
  return bridge (&ends[0], &ends[1], t, cubic);
}

/* Vlachos, Peters, Boyd and Mitchell, "Curved PN triangles" (2001). */
static Node
evaluate_pn (const DkCurvedTriangle *triangle, Weights weights)
{
  const double *w = weights.at;
  double center = 6 * w[0] * w[1] * w[2];
  Node node = { weights };

  for (int i = 0; i < 3; i++)
    {
      int from = (i + (triangle->reversed[i] ? 2 : 1)) % 3;
      int to = 3 - i - from;
      const DkVector *points = triangle->edges[i]->points;
      DkVector along = dk_vector_normalize (dk_vector_subtract (points[3], points[0]));
      DkVector sum = dk_vector_add (triangle->corners[from].normal, triangle->corners[to].normal);

      node.position = dk_vector_advance (node.position, triangle->corners[i].position,
                                         w[i] * w[i] * w[i] - center / 6);
      node.position =
        dk_vector_advance (node.position, points[1], 3 * w[from] * w[from] * w[to] + center / 4);
      node.position =
        dk_vector_advance (node.position, points[2], 3 * w[from] * w[to] * w[to] + center / 4);
      node.normal = dk_vector_advance (node.normal, triangle->corners[i].normal, w[i] * w[i]);
      node.normal =
        dk_vector_advance (node.normal,
                           dk_vector_normalize (
                             dk_vector_advance (sum, along, -2 * dk_vector_dot (along, sum))),
                           2 * w[from] * w[to]);
    }
  node.normal = dk_vector_normalize (node.normal);
  return node;
}

static DkSpaceVertex
evaluate (const DkCurvedTriangle *triangle, Weights weights)
{
  static Node (*const methods[]) (const DkCurvedTriangle *triangle,
                                  Weights weights) = { evaluate_pn, evaluate_fractal,
                                                       evaluate_linear, blend };
  Node node = methods[triangle->curving](triangle, weights);
  DkPoint texture = { 0, 0 };
  DkFinish finish = triangle->corners[0].finish;

  node.weights = weights;
  place_on_edge (triangle, &node, true);
  for (int i = 0; i < 3; i++)
    texture = dk_point_advance (texture, triangle->corners[i].texture, weights.at[i]);
  for (int channel = 0; channel < 4 && finish.kind != DK_FINISH_PLAIN; channel++)
    finish.color[channel] =
      (guint8) (0.5 + weights.at[0] * triangle->corners[0].finish.color[channel]
                + weights.at[1] * triangle->corners[1].finish.color[channel]
                + weights.at[2] * triangle->corners[2].finish.color[channel]);
  return (DkSpaceVertex) { node.position, node.normal, texture, finish };
}

/* Part of a triangle.  Side i is opposite corner i. */
typedef struct
{
  Weights corners[3];
  int segments[3];
} Piece;

static void
cut_evenly (const DkCurvedTriangle *triangle, const Piece *piece, bool wires, DkTriangleMesh *mesh)
{
  int count = piece->segments[0];

  for (int row = 0; row <= count; row++)
    for (int step = 0; step <= row; step++)
      {
        int index = mesh->vertices.length;
        int above = index - row;
        Weights weights;

        for (int i = 0; i < 3; i++)
          weights.at[i] =
            (piece->corners[0].at[i] * (count - row) + piece->corners[1].at[i] * (row - step)
             + piece->corners[2].at[i] * step)
            / count;
        dk_array_push (&mesh->vertices, evaluate (triangle, weights));
        if (step == 0)
          continue;

        dk_triangle_mesh_add_triangle (mesh, above - 1, index - 1, index);
        if (step < row)
          dk_triangle_mesh_add_triangle (mesh, above - 1, index, above);
        for (int side = 0; wires && side < 3; side++)
          dk_array_push (&mesh->wires, (DkLink) { side < 2 ? above - 1 : index - 1,
                                                  side == 0 ? index - 1 : index });
      }
}

/* Bisects the side with the most segments.  The new side gets the next smaller
 * count that there is; the second largest would never end on 4, 8, 8. */
static void
cut_piece (const DkCurvedTriangle *triangle, const Piece *piece, bool wires, DkTriangleMesh *mesh)
{
  const int *segments = piece->segments;
  int most =
    segments[0] >= segments[1] && segments[0] >= segments[2] ? 0 : 1 + (segments[2] > segments[1]);
  int inner = 0;

  for (int i = 0; i < 3; i++)
    if (segments[i] < segments[most])
      inner = MAX (inner, segments[i]);
  if (inner == 0)
    cut_evenly (triangle, piece, wires, mesh);

  for (int turn = 1; inner > 0 && turn < 3; turn++)
    {
      Piece half = *piece;

      half.corners[(most + turn) % 3] =
        mix_weights (piece->corners[(most + 1) % 3], piece->corners[(most + 2) % 3], 0.5);
      half.segments[most] /= 2;
      half.segments[(most + 3 - turn) % 3] = inner;
      cut_piece (triangle, &half, wires, mesh);
    }
}

void
dk_curved_triangle_cut (const DkCurvedTriangle *triangle, bool wires, DkTriangleMesh *mesh)
{
  Piece whole = { { { { 1, 0, 0 } }, { { 0, 1, 0 } }, { { 0, 0, 1 } } },
                  { triangle->edges[0]->segments, triangle->edges[1]->segments,
                    triangle->edges[2]->segments } };

  cut_piece (triangle, &whole, wires, mesh);
}
