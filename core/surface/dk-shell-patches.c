/* Cuts patches into grids of triangles. */
#include "base/dk-failure.h"
#include "surface/dk-evaluator.h"
#include "surface/dk-seams.h"
#include "surface/dk-shell.h"

/* How far to step inward where a patch has no normal of its own, as at a pole. */
#define INWARD_STEP 1e-4

typedef struct
{
  int u;
  int v;
} Cells;

typedef struct
{
  DkShell *shell;
  DkVectors grids[3]; /* positions, and their derivatives along u and v */
  DkVectors room;
  double least_normal;
} Cutter;

void
dk_shell_clear (DkShell *shell)
{
  dk_array_clear (&shell->vertices);
  dk_array_clear (&shell->triangles);
}

static int
count_cells (const DkPatch *patch, DkPatchAxis axis, int wanted, double tolerance)
{
  /* Each axis gets half of the tolerance. */
  double cells =
    wanted > 0 ? wanted : ceil (sqrt (dk_patch_get_bend (patch, axis) / (4 * tolerance)));

  return (int) dk_clamp (cells, 2, DK_MAX_DIVISIONS);
}

static void
snap_borders (DkShellVertex *grid, Cells cells, const DkSeam *seams)
{
  for (int side = 0; side < DK_PATCH_SIDES; side++)
    {
      int count = side < 2 ? cells.u : cells.v;
      int stride = side < 2 ? 1 : cells.u + 1;
      DkShellVertex *vertex =
        grid + (side == 1 ? cells.v * (cells.u + 1) : 0) + (side == 3 ? cells.u : 0);

      for (int step = 0; step <= count; step++, vertex += stride)
        vertex->position = dk_seam_snap (&seams[side], step, count,
                                         side < 2 ? &vertex->texture.x : &vertex->texture.y);
    }
}

static void
add_triangle (DkShell *shell, int a, int b, int c)
{
  const DkShellVertex *vertices = shell->vertices.items;

  if (dk_vector_compare (vertices[a].position, vertices[b].position) != 0
      && dk_vector_compare (vertices[b].position, vertices[c].position) != 0
      && dk_vector_compare (vertices[c].position, vertices[a].position) != 0)
    dk_array_push (&shell->triangles, (DkTriangle) { { a, b, c } });
}

static void
add_vertices (Cutter *cutter, const DkPatch derivatives[2], Cells cells)
{
  /* Stepping inward is costly at high degrees, and hopeless if it fails this often. */
  int rescues = 4 * (cells.u + cells.v + 2);

  for (int j = 0, index = 0; j <= cells.v; j++)
    for (int i = 0; i <= cells.u; i++, index++)
      {
        DkPoint place = { (double) i / cells.u, (double) j / cells.v };
        DkVector normal =
          dk_vector_cross (cutter->grids[1].items[index], cutter->grids[2].items[index]);

        if (dk_vector_length (normal) < cutter->least_normal && rescues-- > 0)
          {
            DkPoint inward = dk_point_mix (place, (DkPoint) { 0.49, 0.51 }, INWARD_STEP);

            normal = dk_vector_cross (dk_patch_evaluate (&derivatives[0], inward.x, inward.y),
                                      dk_patch_evaluate (&derivatives[1], inward.x, inward.y));
          }
        dk_array_push (&cutter->shell->vertices,
                       (DkShellVertex) { cutter->grids[0].items[index],
                                         dk_vector_normalize (normal), place });
      }
}

static bool
cut_patch (Cutter *cutter, const DkPatch *patch, Cells cells, const DkSeam *seams, GError **error)
{
  DkShell *shell = cutter->shell;
  int first = shell->vertices.length;
  int n_points = dk_patch_count_points (patch);
  DkPatch nets[3] = { *patch };

  if (!dk_array_resize (&cutter->room, 2 * n_points))
    return dk_fail_memory (error);
  nets[1] = dk_patch_differentiate (patch, DK_ALONG_U, cutter->room.items);
  nets[2] = dk_patch_differentiate (patch, DK_ALONG_V, cutter->room.items + n_points);
  for (int i = 0; i < 3; i++)
    {
      if (!dk_array_resize (&cutter->grids[i], (cells.u + 1) * (cells.v + 1)))
        return dk_fail_memory (error);
      if (!dk_patch_evaluate_grid (&nets[i], cells.u, cells.v, cutter->grids[i].items, error))
        return false;
    }

  add_vertices (cutter, nets + 1, cells);
  if (shell->vertices.failed)
    return dk_fail_memory (error);
  snap_borders (shell->vertices.items + first, cells, seams);
  for (int j = 0; j < cells.v; j++)
    for (int i = 0; i < cells.u; i++)
      {
        int corner = first + j * (cells.u + 1) + i;
        int above = corner + cells.u + 1;

        add_triangle (shell, corner, corner + 1, above + 1);
        add_triangle (shell, corner, above + 1, above);
      }
  return !shell->triangles.failed || dk_fail_memory (error);
}

bool
dk_shell_add_patches (DkShell *shell,
                      const DkModel *model,
                      const DkSurfaceSettings *settings,
                      double tolerance,
                      GCancellable *cancellable,
                      GError **error)
{
  int count = model->patches.length;
  g_autofree Cells *cells = g_try_new (Cells, (gsize) count + 1);
  g_autofree DkSeam *seams = g_try_new (DkSeam, (gsize) count * DK_PATCH_SIDES + 1);
  Cutter cutter = { shell, .least_normal = 1e-10 * model->radius * model->radius };
  gint64 n_triangles = 0;
  bool ok;

  if (cells == NULL || seams == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < count; i++)
    {
      const DkPatch *patch = &model->patches.items[i];

      cells[i] = (Cells) { count_cells (patch, DK_ALONG_U, settings->divisions_u, tolerance),
                           count_cells (patch, DK_ALONG_V, settings->divisions_v, tolerance) };
      n_triangles += 2 * (gint64) cells[i].u * cells[i].v;
      for (int side = 0; side < DK_PATCH_SIDES; side++)
        seams[i * DK_PATCH_SIDES + side] =
          dk_seam_new (patch, side, side < 2 ? cells[i].u : cells[i].v);
    }
  if (n_triangles > DK_MAX_TRIANGLES)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The surface would have more than %d triangles. Use fewer divisions."),
                    DK_MAX_TRIANGLES);

  ok = dk_seams_reconcile (seams, count * DK_PATCH_SIDES, error);
  for (int i = 0; ok && i < count; i++)
    ok = !g_cancellable_set_error_if_cancelled (cancellable, error)
         && cut_patch (&cutter, &model->patches.items[i], cells[i],
                       seams + (gssize) i * DK_PATCH_SIDES, error);

  for (int i = 0; i < 3; i++)
    dk_array_clear (&cutter.grids[i]);
  dk_array_clear (&cutter.room);
  return ok;
}
