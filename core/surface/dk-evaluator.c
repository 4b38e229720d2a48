#include "surface/dk-evaluator.h"

#include "base/dk-failure.h"

/* Each degree's weights come from the one below, since the binomial
 * coefficients of degree 100 overflow integers.
 */
static double *
build_basis_table (int degree, int cells)
{
  double *table = g_try_new0 (double, (gsize) (degree + 1) * (gsize) (cells + 1));

  for (int step = 0; table != NULL && step <= cells; step++)
    {
      double *weights = table + (gssize) step * (degree + 1);
      double t = (double) step / cells;

      weights[0] = 1;
      for (int n = 1; n <= degree; n++)
        for (int i = n; i >= 0; i--)
          weights[i] = (1 - t) * weights[i] + (i > 0 ? t * weights[i - 1] : 0);
    }
  return table;
}

static DkVector
weigh (const DkVector *points, int stride, int degree, const double *weights)
{
  DkVector sum = { 0, 0, 0 };

  for (int i = 0; i <= degree; i++)
    sum = dk_vector_advance (sum, points[(gssize) i * stride], weights[i]);
  return sum;
}

bool
dk_patch_evaluate_grid (const DkPatch *patch,
                        int cells_u,
                        int cells_v,
                        DkVector *grid,
                        GError **error)
{
  g_autofree double *table_u = build_basis_table (patch->degree_u, cells_u);
  g_autofree double *table_v = build_basis_table (patch->degree_v, cells_v);
  DkVector row[DK_MAX_DEGREE + 1];

  if (table_u == NULL || table_v == NULL)
    return dk_fail_memory (error);
  for (int j = 0; j <= cells_v; j++)
    {
      for (int i = 0; i <= patch->degree_u; i++)
        row[i] = weigh (patch->points + i, patch->degree_u + 1, patch->degree_v,
                        table_v + (gssize) j * (patch->degree_v + 1));
      for (int i = 0; i <= cells_u; i++)
        *grid++ = weigh (row, 1, patch->degree_u, table_u + (gssize) i * (patch->degree_u + 1));
    }
  return true;
}
