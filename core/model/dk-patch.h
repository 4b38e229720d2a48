/* One tensor-product Bézier patch. */
#pragma once

#include "geometry/dk-space.h"

typedef struct
{
  int degree_u;
  int degree_v;
  DkVector *points;    /* u runs fastest */
  DkMatrix to_texture; /* from u and v */
  bool is_trim;
} DkPatch;

typedef enum
{
  DK_ALONG_U,
  DK_ALONG_V,
} DkPatchAxis;

static inline int
dk_patch_count_points (const DkPatch *patch)
{
  return (patch->degree_u + 1) * (patch->degree_v + 1);
}

static inline DkVector *
dk_patch_at (const DkPatch *patch, int i, int j)
{
  return patch->points + (gssize) j * (patch->degree_u + 1) + i;
}

/* By de Casteljau's rule, from control points @stride apart. */
DkVector dk_curve_evaluate (const DkVector *points, int stride, int degree, double t);
DkVector dk_patch_evaluate (const DkPatch *patch, double u, double v);

/* The derivative is a patch too.  @room holds as many points as @patch has. */
DkPatch dk_patch_differentiate (const DkPatch *patch, DkPatchAxis axis, DkVector *room);

/* A bound such that n even steps along @axis stray by at most bound / (8 n²). */
double dk_patch_get_bend (const DkPatch *patch, DkPatchAxis axis);
