/* Bézier curves by differences.  Each function fills in @cells + 1 points, or one for each knot. */
#pragma once

#include "model/dk-knots.h"
#include "model/dk-patch.h"

/* Over 300 steps, the error is about 1e-12 of the size here, 1e-7 at degree 20, and rubbish at 50.
 */
enum
{
  DK_MAX_FORWARD_DEGREE = 10,
};

typedef struct
{
  const DkVector *points;
  int stride;
  int degree;
} DkCurve;

/* The value and its @curve->degree forward differences at 0, for a @step in t. */
void dk_differences_start (const DkCurve *curve, double step, DkVector *differences);

/* These change the step of a cubic's four (Lien, Shantz and Pratt, 1987). */
void dk_differences_halve (DkVector *differences);
void dk_differences_double (DkVector *differences);

void dk_differences_forward (const DkCurve *curve, int cells, DkVector *points);

/* For degree 3 or less. */
void dk_differences_central (const DkCurve *curve, int cells, DkVector *points);
void dk_differences_adaptive (const DkCurve *curve, const DkKnots *knots, DkVector *points);

/* Steps of one or two @cells, an even number: two wherever a cubic @patch strays by under
 * @tolerance. */
DkKnots dk_knots_new_adaptive (const DkPatch *patch, DkPatchAxis axis, int cells, double tolerance);
