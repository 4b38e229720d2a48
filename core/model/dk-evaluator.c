#include "model/dk-evaluator.h"

#include "base/dk-failure.h"

bool
dk_tessellator_check (DkTessellator tessellator, const DkPatch *patch, GError **error)
{
  int degree = MAX (patch->degree_u, patch->degree_v);
  int most = tessellator == DK_TESSELLATOR_FORWARD ? DK_MAX_FORWARD_DEGREE : 3;

  if (tessellator < DK_TESSELLATOR_FORWARD || degree <= most)
    return true;
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("This tessellator is accurate only up to degree %d, and the model has degree "
                     "%d. Choose another."),
                  most, degree);
}

/* Each degree's weights come from the one below, since the binomial
 * coefficients of degree 100 overflow integers. */
static double *
build_basis_table (int degree, int cells)
{
  double *table = g_new0 (double, (gsize) (degree + 1) * (gsize) (cells + 1));

  for (gssize step = 0; step <= cells; step++)
    {
      double *weights = table + step * (degree + 1);
      double t = (double) step / cells;

      weights[0] = 1;
      for (int n = 1; n <= degree; n++)
        for (int i = n; i >= 0; i--)
          weights[i] = (1 - t) * weights[i] + (i > 0 ? t * weights[i - 1] : 0);
    }
  return table;
}

static void
weigh_curve (const DkCurve *curve, const double *table, int cells, DkVector *points)
{
  for (int step = 0; step <= cells; step++)
    {
      DkVector sum = { 0, 0, 0 };

      for (gssize i = 0; i <= curve->degree; i++)
        sum = dk_vector_advance (sum, curve->points[i * curve->stride], *table++);
      points[step] = sum;
    }
}

/* Evaluates the @count curves that start at successive points of @first, into successive rows of
 * @result. */
static void
evaluate_curves (DkTessellator tessellator,
                 DkCurve first,
                 int count,
                 const DkKnots *knots,
                 DkVector *result)
{
  if (tessellator == DK_TESSELLATOR_AUTO)
    tessellator =
      first.degree <= DK_MAX_FORWARD_DEGREE ? DK_TESSELLATOR_FORWARD : DK_TESSELLATOR_BASIS_TABLE;

  g_autofree double *table = tessellator == DK_TESSELLATOR_BASIS_TABLE
                               ? build_basis_table (first.degree, knots->cells)
                               : NULL;

  for (DkCurve curve = first; curve.points < first.points + count;
       curve.points++, result += knots->count)
    {
      if (table != NULL)
        weigh_curve (&curve, table, knots->cells, result);
      else if (tessellator == DK_TESSELLATOR_FORWARD)
        dk_differences_forward (&curve, knots->cells, result);
      else if (tessellator == DK_TESSELLATOR_CENTRAL)
        dk_differences_central (&curve, knots->cells, result);
      else if (tessellator == DK_TESSELLATOR_ADAPTIVE_FORWARD)
        dk_differences_adaptive (&curve, knots, result);
      else
        for (int step = 0; step <= knots->cells; step++)
          result[step] = dk_curve_evaluate (curve.points, curve.stride, curve.degree,
                                            (double) step / knots->cells);
    }
}

/* Each pass turns columns into rows, so two bring the grid the right way round. */
bool
dk_patch_evaluate_grid (const DkPatch *patch,
                        DkTessellator tessellator,
                        const DkKnots *u,
                        const DkKnots *v,
                        DkVector *grid,
                        GError **error)
{
  int width = patch->degree_u + 1;
  g_autofree DkVector *columns = g_try_new0 (DkVector, (gsize) width * (gsize) v->count);

  if (columns == NULL)
    return dk_fail_memory (error);

  evaluate_curves (tessellator, (DkCurve) { patch->points, width, patch->degree_v }, width, v,
                   columns);
  evaluate_curves (tessellator, (DkCurve) { columns, v->count, patch->degree_u }, v->count, u,
                   grid);
  return true;
}
