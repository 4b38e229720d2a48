/* Cuts patches into grids of triangles. */
#include "base/dk-failure.h"
#include "model/dk-evaluator.h"
#include "model/tessellate/dk-seams.h"
#include "model/tessellate/dk-tessellate.h"

/* How far to step inward where a patch has no normal of its own, as at a pole. */
#define INWARD_STEP 1e-4

/* Where the divisions are left open, wires are this many cells apart in a model of one patch, or of
 * several. */
enum
{
  LONE_WIRE_CELLS = 12,
  WIRE_CELLS = 4,
};

typedef struct
{
  DkTriangleMesh *mesh;
  const DkTessellation *tessellation;
  double tolerance;
  double least_normal;
  int wire_cells;

  DkKnots knots[2];
  DkVectors grids[3]; /* positions, and their derivatives along u and v */
  DkVectors room;
} Tessellator;

static int
get_divisions (const Tessellator *tessellator, DkPatchAxis axis)
{
  return axis == DK_ALONG_U ? tessellator->tessellation->divisions_u
                            : tessellator->tessellation->divisions_v;
}

/* Returns how many even cells have all their ends among the knots. */
static int
plan_knots (Tessellator *tessellator, const DkPatch *patch, DkPatchAxis axis)
{
  /* Each axis gets half of the tolerance. */
  double needed = ceil (sqrt (dk_patch_get_bend (patch, axis) / (4 * tessellator->tolerance)));
  int wanted = get_divisions (tessellator, axis);
  int multiple = tessellator->tessellation->show_wires ? tessellator->wire_cells : 1;

  if (wanted == 0 && tessellator->tessellation->tessellator == DK_TESSELLATOR_ADAPTIVE_FORWARD)
    {
      int cells = multiple * 2;

      while (cells < needed && 2 * cells <= DK_MAX_DIVISIONS)
        cells *= 2;
      tessellator->knots[axis] =
        dk_knots_new_adaptive (patch, axis, cells, tessellator->tolerance / 2);
      return tessellator->knots[axis].count == cells + 1 ? cells : cells / 2;
    }

  tessellator->knots[axis] = dk_knots_new_even (
    (int) dk_clamp (wanted > 0 ? wanted : multiple * ceil (dk_max (needed, 1) / multiple), 2,
                    DK_MAX_DIVISIONS));
  return tessellator->knots[axis].cells;
}

/* It is not of unit length. */
static DkVector
find_normal (const DkPatch derivatives[2], DkPoint place)
{
  return dk_vector_cross (dk_patch_evaluate (&derivatives[0], place.x, place.y),
                          dk_patch_evaluate (&derivatives[1], place.x, place.y));
}

/* A vertex that moves takes the normal of its new place, or a highlight would have a kink there. */
static void
snap_borders (const Tessellator *tessellator,
              DkSpaceVertex *grid,
              const DkSeam *seams,
              const DkPatch derivatives[2])
{
  const DkKnots *knots = tessellator->knots;
  int width = knots[0].count;

  for (int side = 0; side < DK_PATCH_SIDES; side++)
    {
      const DkKnots *along = &knots[side / 2];
      DkSpaceVertex *vertex =
        grid + (side == 1 ? (knots[1].count - 1) * width : 0) + (side == 3 ? width - 1 : 0);

      for (int i = 0; i < along->count; i++, vertex += side < 2 ? 1 : width)
        {
          DkPoint before = vertex->texture;

          vertex->position = dk_seam_snap (&seams[side], along->at[i], along->cells,
                                           side < 2 ? &vertex->texture.x : &vertex->texture.y);
          if (dk_point_equal (before, vertex->texture))
            continue;

          DkVector normal = find_normal (derivatives, vertex->texture);

          if (dk_vector_length (normal) >= tessellator->least_normal)
            vertex->normal = dk_vector_normalize (normal);
        }
    }
}

static void
add_vertices (Tessellator *tessellator, const DkPatch derivatives[2])
{
  const DkKnots *knots = tessellator->knots;

  /* Stepping inward is costly at high degrees, and hopeless if it fails this often. */
  int rescues = 4 * (knots[0].count + knots[1].count);

  for (int j = 0, index = 0; j < knots[1].count; j++)
    for (int i = 0; i < knots[0].count; i++, index++)
      {
        DkPoint place = { (double) knots[0].at[i] / knots[0].cells,
                          (double) knots[1].at[j] / knots[1].cells };
        DkVector normal =
          dk_vector_cross (tessellator->grids[1].items[index], tessellator->grids[2].items[index]);

        if (dk_vector_length (normal) < tessellator->least_normal && rescues-- > 0)
          normal =
            find_normal (derivatives, dk_point_mix (place, (DkPoint) { 0.49, 0.51 }, INWARD_STEP));
        dk_array_push (&tessellator->mesh->vertices,
                       (DkSpaceVertex) { tessellator->grids[0].items[index],
                                         dk_vector_normalize (normal), place });
      }
}

static bool
has_wire (const Tessellator *tessellator, DkPatchAxis axis, int index)
{
  const DkKnots *knots = &tessellator->knots[axis];

  return tessellator->tessellation->show_wires
         && (get_divisions (tessellator, axis) > 0
             || knots->at[index] * tessellator->wire_cells % knots->cells == 0);
}

static void
add_cells (const Tessellator *tessellator, int first)
{
  DkTriangleMesh *mesh = tessellator->mesh;
  int width = tessellator->knots[0].count;
  int height = tessellator->knots[1].count;

  for (int j = 0, corner = first; j < height; j++)
    for (int i = 0; i < width; i++, corner++)
      {
        if (i + 1 < width && has_wire (tessellator, DK_ALONG_V, j))
          dk_array_push (&mesh->wires, (DkLink) { corner, corner + 1 });
        if (j + 1 < height && has_wire (tessellator, DK_ALONG_U, i))
          dk_array_push (&mesh->wires, (DkLink) { corner, corner + width });
        if (i + 1 < width && j + 1 < height)
          {
            dk_triangle_mesh_add_triangle (mesh, corner, corner + 1, corner + width + 1);
            dk_triangle_mesh_add_triangle (mesh, corner, corner + width + 1, corner + width);
          }
      }
}

/* Differences drift more with each step, so the probes count back from the far corner. */
static double
measure_drift (const Tessellator *tessellator, const DkPatch *patch)
{
  const int probes = 16;
  const DkKnots *knots = tessellator->knots;
  double drift = 0;

  for (int j = knots[1].count - 2; j >= 0; j -= knots[1].count / probes + 1)
    for (int i = knots[0].count - 2; i >= 0; i -= knots[0].count / probes + 1)
      {
        DkVector exact = dk_patch_evaluate (patch, (double) knots[0].at[i] / knots[0].cells,
                                            (double) knots[1].at[j] / knots[1].cells);
        DkVector found = tessellator->grids[0].items[j * knots[0].count + i];

        drift = dk_max (drift, dk_vector_length (dk_vector_subtract (found, exact)));
      }
  return drift;
}

static bool
cut_patch (Tessellator *tessellator, const DkPatch *patch, const DkSeam *seams, GError **error)
{
  DkTriangleMesh *mesh = tessellator->mesh;
  int first = mesh->vertices.length;
  int n_points = dk_patch_count_points (patch);
  DkPatch nets[3] = { *patch };

  if (!dk_array_resize (&tessellator->room, 2 * (gint64) n_points))
    return dk_fail_memory (error);
  nets[1] = dk_patch_differentiate (patch, DK_ALONG_U, tessellator->room.items);
  nets[2] = dk_patch_differentiate (patch, DK_ALONG_V, tessellator->room.items + n_points);
  plan_knots (tessellator, patch, DK_ALONG_U);
  plan_knots (tessellator, patch, DK_ALONG_V);

  for (int i = 0; i < 3; i++)
    {
      if (!dk_array_resize (&tessellator->grids[i],
                            (gint64) tessellator->knots[0].count * tessellator->knots[1].count))
        return dk_fail_memory (error);
      if (!dk_patch_evaluate_grid (&nets[i], tessellator->tessellation->tessellator,
                                   &tessellator->knots[0], &tessellator->knots[1],
                                   tessellator->grids[i].items, error))
        return false;
    }

  for (int axis = 0; axis < 2; axis++)
    mesh->divisions[axis] = MAX (mesh->divisions[axis], tessellator->knots[axis].count - 1);
  if (mesh->wants_drift)
    mesh->drift = dk_max (mesh->drift, measure_drift (tessellator, patch));

  add_vertices (tessellator, nets + 1);
  if (mesh->vertices.failed)
    return dk_fail_memory (error);

  snap_borders (tessellator, mesh->vertices.items + first, seams, nets + 1);
  for (DkSpaceVertex *vertex = mesh->vertices.items + first;
       vertex < mesh->vertices.items + mesh->vertices.length; vertex++)
    {
      vertex->texture = dk_point_transform (vertex->texture, &patch->to_texture);
      vertex->finish.kind = patch->is_trim ? DK_FINISH_TRIM : DK_FINISH_PLAIN;
    }
  add_cells (tessellator, first);
  return !(mesh->triangles.failed || mesh->wires.failed) || dk_fail_memory (error);
}

bool
dk_tessellate_patches (DkTriangleMesh *mesh,
                       const DkModel *model,
                       const DkTessellation *tessellation,
                       double tolerance,
                       GCancellable *cancellable,
                       GError **error)
{
  int count = model->patches.length;
  g_autofree DkSeam *seams = g_try_new (DkSeam, (gsize) count * DK_PATCH_SIDES + 1);
  Tessellator tessellator = { mesh, tessellation, tolerance,
                              1e-10 * model->framing.radius * model->framing.radius,
                              count == 1 ? LONE_WIRE_CELLS : WIRE_CELLS };
  gint64 n_triangles = 0;

  if (seams == NULL)
    return dk_fail_memory (error);

  mesh->is_faceted = tessellation->divisions_u > 0 || tessellation->divisions_v > 0;
  mesh->crease_angle = tessellation->crease_angle;
  for (int i = 0; i < count; i++)
    {
      const DkPatch *patch = &model->patches.items[i];

      if (!dk_tessellator_check (tessellation->tessellator, patch, error))
        return false;

      int cells[] = { plan_knots (&tessellator, patch, DK_ALONG_U),
                      plan_knots (&tessellator, patch, DK_ALONG_V) };

      n_triangles +=
        2 * (gint64) (tessellator.knots[0].count - 1) * (tessellator.knots[1].count - 1);
      for (int side = 0; side < DK_PATCH_SIDES; side++)
        seams[i * DK_PATCH_SIDES + side] = dk_seam_new (patch, side, cells[side / 2]);
    }

  bool ok = dk_triangle_mesh_check_size (n_triangles, error)
            && dk_seams_reconcile (seams, count * DK_PATCH_SIDES, error);

  for (gssize i = 0; ok && i < count; i++)
    ok = !g_cancellable_set_error_if_cancelled (cancellable, error)
         && cut_patch (&tessellator, &model->patches.items[i], seams + i * DK_PATCH_SIDES, error);

  for (int i = 0; i < 3; i++)
    dk_array_clear (&tessellator.grids[i]);
  dk_array_clear (&tessellator.room);
  return ok;
}
