/* Curves a model's flat triangles: one cubic for
 * each edge, and then the triangles between them. */
#include "base/dk-failure.h"
#include "model/dk-welds.h"
#include "model/tessellate/dk-curved.h"
#include "model/tessellate/dk-smoothing.h"
#include "model/tessellate/dk-tessellate.h"

/* Normals that agree this well are one. */
#define SAME_NORMAL 0.9999

typedef struct
{
  const DkTriangleMesh *flat;
  const DkTessellation *tessellation;
  DkWelds welds;
  int *edge_of_side;
  DK_ARRAY (DkCurvedEdge) edges;
} Curver;

static bool
runs_backward (const DkTriangleMesh *mesh, int side)
{
  return dk_vector_compare (dk_triangle_mesh_get_vertex (mesh, side, 0)->position,
                            dk_triangle_mesh_get_vertex (mesh, side, 1)->position)
         > 0;
}

/* At the edge's own start or, with @end 1, its end. */
static DkVector
get_normal (const Curver *curver, int side, int end)
{
  return dk_triangle_mesh_get_vertex (curver->flat, side, end != runs_backward (curver->flat, side))
    ->normal;
}

/* Along a crease, the curve must lie in the planes of both its normals. */
static DkCurvedEdge
make_edge (const Curver *curver, int side, int twin)
{
  bool backward = runs_backward (curver->flat, side);
  DkVector ends[] = { dk_triangle_mesh_get_vertex (curver->flat, side, backward)->position,
                      dk_triangle_mesh_get_vertex (curver->flat, side, !backward)->position };
  DkCurvedEdge edge = { { ends[0], ends[0], ends[1], ends[1] } };

  for (int end = 0; end < 2; end++)
    {
      DkVector other = get_normal (curver, twin, end);

      edge.normals[end] = get_normal (curver, side, end);
      edge.points[1 + end] = dk_curved_get_handle (ends[end], edge.normals[end], ends[!end]);
      if (fabs (dk_vector_dot (edge.normals[end], other)) < SAME_NORMAL)
        {
          DkVector tangent = dk_vector_normalize (dk_vector_cross (edge.normals[end], other));

          edge.creased = true;
          edge.points[1 + end] =
            dk_vector_advance (ends[end], tangent,
                               dk_vector_dot (dk_vector_subtract (ends[!end], ends[end]), tangent)
                                 / 3);
        }
    }
  return edge;
}

static int
round_up_to_power (double count)
{
  return 1 << (int) ceil (log2 (dk_clamp (count, 1, DK_MAX_EDGE_SEGMENTS)));
}

/* Returns the most that any edge has. */
static int
count_segments (Curver *curver, double tolerance)
{
  const DkTessellation *tessellation = curver->tessellation;
  int fixed = tessellation->curving == DK_CURVING_FRACTAL && tessellation->segments > 0
                ? round_up_to_power (tessellation->segments)
                : tessellation->segments;
  int most = 1;

  DK_FOR_EACH (DkCurvedEdge, edge, &curver->edges)
    {
      DkPatch curve = { 3, 0, edge->points };

      edge->segments =
        fixed > 0
          ? fixed
          : round_up_to_power (sqrt (dk_patch_get_bend (&curve, DK_ALONG_U) / (8 * tolerance)));
      if (tessellation->curving == DK_CURVING_FLAT)
        edge->segments = 1;
      most = MAX (most, edge->segments);
    }
  for (int i = 0; tessellation->detail == DK_DETAIL_PER_MESH && i < curver->edges.length; i++)
    curver->edges.items[i].segments = most;
  return most;
}

static DkCurvedTriangle
get_triangle (const Curver *curver, int first, const DkWeightTable *table)
{
  DkCurvedTriangle triangle = { curver->tessellation->curving, .table = table };

  for (int i = 0; i < 3; i++)
    {
      int side = first + (i + 1) % 3;

      triangle.corners[i] = *dk_triangle_mesh_get_vertex (curver->flat, first, i);
      triangle.edges[i] = &curver->edges.items[curver->edge_of_side[side]];
      triangle.reversed[i] = runs_backward (curver->flat, side);
    }
  return triangle;
}

static bool
curve (Curver *curver,
       double tolerance,
       DkTriangleMesh *mesh,
       GCancellable *cancellable,
       GError **error)
{
  const DkWelds *welds = &curver->welds;
  g_autofree DkWeightTable *table = g_new (DkWeightTable, 1);
  gint64 n_triangles = 0;

  for (int last = 0; last < welds->count; last++)
    {
      if (!dk_welds_is_last (welds, last))
        continue;
      curver->edge_of_side[last] = curver->edges.length;
      for (int side = welds->next[last]; side != last; side = welds->next[side])
        curver->edge_of_side[side] = curver->edges.length;
      dk_array_push (&curver->edges, make_edge (curver, welds->next[last], last));
    }
  if (curver->edges.failed)
    return dk_fail_memory (error);

  mesh->segments = count_segments (curver, tolerance);
  dk_weight_table_init (table, mesh->segments);
  for (int side = 0; side < welds->count; side++)
    {
      gint64 segments = curver->edges.items[curver->edge_of_side[side]].segments;

      n_triangles += segments * segments;
    }
  if (!dk_triangle_mesh_check_size (n_triangles / 3, error))
    return false;

  for (int first = 0; first < welds->count && !g_cancellable_is_cancelled (cancellable); first += 3)
    {
      DkCurvedTriangle triangle = get_triangle (curver, first, table);

      dk_curved_triangle_cut (&triangle, curver->tessellation->show_wires, mesh);
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && (!(mesh->vertices.failed || mesh->triangles.failed || mesh->wires.failed)
             || dk_fail_memory (error));
}

bool
dk_tessellate_polygons (DkTriangleMesh *mesh,
                        const DkModel *model,
                        const DkTessellation *tessellation,
                        double tolerance,
                        GCancellable *cancellable,
                        GError **error)
{
  mesh->segments = 1;
  mesh->is_faceted = tessellation->curving != DK_CURVING_PN || tessellation->segments > 0;
  if (tessellation->curving == DK_CURVING_FLAT && !tessellation->show_wires)
    return dk_polygons_smooth (&model->polygons, tessellation->crease_angle, mesh, error);

  g_auto (DkTriangleMesh) flat = { 0 };
  g_autofree int *edge_of_side = g_try_new0 (int, 3 * (gsize) model->polygons.faces.length + 1);
  Curver curver = { &flat, tessellation, .edge_of_side = edge_of_side };

  if (edge_of_side == NULL)
    return dk_fail_memory (error);

  bool ok = dk_polygons_smooth (&model->polygons, tessellation->crease_angle, &flat, error)
            && dk_welds_find (&curver.welds, curver.flat, error)
            && curve (&curver, tolerance, mesh, cancellable, error);

  mesh->is_scan = flat.is_scan;
  mesh->crease_angle = flat.crease_angle;
  dk_welds_clear (&curver.welds);
  dk_array_clear (&curver.edges);
  return ok;
}
