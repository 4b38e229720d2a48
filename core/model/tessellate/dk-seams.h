/* The sides that patches share.
 *
 * A shared side takes the fewest divisions of its patches, and is evaluated
 * in one fixed direction.  A finer patch snaps its border to those points, so
 * no crack can open between them.
 */
#pragma once

#include "model/dk-patch.h"

enum
{
  DK_PATCH_SIDES = 4, /* v = 0, v = 1, u = 0, u = 1 */
};

typedef struct
{
  const DkVector *first; /* control points, in the fixed direction */
  int stride;
  int degree;
  bool reversed; /* against the patch's own direction */
  int cells;
} DkSeam;

DkSeam dk_seam_new (const DkPatch *patch, int side, int cells);

/* Lowers each seam's cells to the fewest of all that have its control points. */
bool dk_seams_reconcile (DkSeam *seams, int count, GError **error);

/* The point to which @step of @cells snaps.  @t gets its parameter in the patch. */
DkVector dk_seam_snap (const DkSeam *seam, int step, int cells, double *t);
