#include "model/dk-patch.h"

DkVector
dk_curve_evaluate (const DkVector *points, int stride, int degree, double t)
{
  DkVector work[DK_MAX_DEGREE + 1];

  work[0] = points[0];
  for (int i = 1; i <= degree; i++)
    work[i] = points[(gssize) i * stride];
  /* This form gives the ends exactly. */
  for (int count = degree; count > 0; count--)
    for (int i = 0; i < count; i++)
      work[i] = dk_vector_advance (dk_vector_scale (work[i], 1 - t), work[i + 1], t);
  return work[0];
}

DkVector
dk_patch_evaluate (const DkPatch *patch, double u, double v)
{
  DkVector column[DK_MAX_DEGREE + 1] = { { 0 } };

  for (int j = 0; j <= patch->degree_v; j++)
    column[j] = dk_curve_evaluate (dk_patch_at (patch, 0, j), 1, patch->degree_u, u);
  return dk_curve_evaluate (column, 1, patch->degree_v, v);
}

DkPatch
dk_patch_differentiate (const DkPatch *patch, DkPatchAxis axis, DkVector *room)
{
  int step_u = axis == DK_ALONG_U;
  int step_v = axis == DK_ALONG_V;
  int degree = step_u ? patch->degree_u : patch->degree_v;
  DkPatch derivative = { patch->degree_u - step_u, patch->degree_v - step_v, room };

  for (int j = 0; j <= derivative.degree_v; j++)
    for (int i = 0; i <= derivative.degree_u; i++)
      *dk_patch_at (&derivative, i, j) =
        dk_vector_scale (dk_vector_subtract (*dk_patch_at (patch, i + step_u, j + step_v),
                                             *dk_patch_at (patch, i, j)),
                         degree);
  return derivative;
}

/* The largest difference between two steps of the net, one along each given direction. */
static double
largest_second_difference (const DkPatch *patch, int first_u, int second_u)
{
  int first_v = 1 - first_u;
  int second_v = 1 - second_u;
  double largest = 0;

  for (int j = 0; j + first_v + second_v <= patch->degree_v; j++)
    for (int i = 0; i + first_u + second_u <= patch->degree_u; i++)
      {
        const DkVector *near = dk_patch_at (patch, i, j);
        const DkVector *far = dk_patch_at (patch, i + second_u, j + second_v);
        int step = first_u + first_v * (patch->degree_u + 1);

        largest = dk_max (largest, dk_vector_distance (dk_vector_subtract (near[step], near[0]),
                                                       dk_vector_subtract (far[step], far[0])));
      }
  return largest;
}

double
dk_patch_get_bend (const DkPatch *patch, DkPatchAxis axis)
{
  int along_u = axis == DK_ALONG_U;
  int degree = along_u ? patch->degree_u : patch->degree_v;
  double twist = patch->degree_u * patch->degree_v * largest_second_difference (patch, 1, 0);

  return degree * (degree - 1) * largest_second_difference (patch, along_u, along_u) + twist;
}
