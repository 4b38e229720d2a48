#include "model/tessellate/dk-seams.h"

#include "base/dk-failure.h"

static int
compare_curves (const DkSeam *a, const DkSeam *b)
{
  int order = a->degree - b->degree;

  for (gssize i = 0; order == 0 && i <= a->degree; i++)
    order = dk_vector_compare (a->first[i * a->stride], b->first[i * b->stride]);
  return order;
}

DkSeam
dk_seam_new (const DkPatch *patch, int side, int cells)
{
  DkSeam forward = {
    dk_patch_at (patch, side == 3 ? patch->degree_u : 0, side == 1 ? patch->degree_v : 0),
    side < 2 ? 1 : patch->degree_u + 1, side < 2 ? patch->degree_u : patch->degree_v, false, cells
  };
  DkSeam backward = { forward.first + (gssize) forward.degree * forward.stride, -forward.stride,
                      forward.degree, true, cells };

  return compare_curves (&forward, &backward) <= 0 ? forward : backward;
}

static int
compare_seams (const void *first, const void *second)
{
  const DkSeam *a = *(DkSeam *const *) first;
  const DkSeam *b = *(DkSeam *const *) second;
  int order = compare_curves (a, b);

  return order != 0 ? order : a->cells - b->cells;
}

bool
dk_seams_reconcile (DkSeam *seams, int count, GError **error)
{
  g_autofree DkSeam **sorted = g_try_new (DkSeam *, (gsize) count + 1);

  if (sorted == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < count; i++)
    sorted[i] = &seams[i];
  qsort (sorted, (gsize) count, sizeof (DkSeam *), compare_seams);
  for (int i = 1; i < count; i++)
    if (compare_curves (sorted[i - 1], sorted[i]) == 0)
      sorted[i]->cells = sorted[i - 1]->cells;
  return true;
}

static bool
is_collapsed (const DkSeam *seam)
{
  for (gssize i = 1; i <= seam->degree; i++)
    if (dk_vector_compare (seam->first[0], seam->first[i * seam->stride]) != 0)
      return false;
  return true;
}

DkVector
dk_seam_snap (const DkSeam *seam, int step, int cells, double *t)
{
  int snapped = (2 * step * seam->cells + cells) / (2 * cells);

  if (is_collapsed (seam))
    {
      *t = (double) step / cells;
      return seam->first[0];
    }
  *t = (double) snapped / seam->cells;
  return dk_curve_evaluate (seam->first, seam->stride, seam->degree,
                            (double) (seam->reversed ? seam->cells - snapped : snapped)
                              / seam->cells);
}
