/* The closed mesh of one part of a solid: its face, the mirror image of that, and the wall between.
 * It has the canvas's x, the canvas's y negated, and z towards the eye. */
#pragma once

#include "model/dk-triangle-mesh.h"
#include "solid/dk-face.h"

typedef struct
{
  DkFacePlan face;
  double rise;   /* the bevel's height */
  double wall;   /* half of the wall's */
  DkBox picture; /* the part of the canvas that the texture's unit square stands for */
} DkShellPlan;

/* @mesh starts empty. */
bool dk_shell_build (DkTriangleMesh *mesh,
                     const DkRim *rim,
                     const DkShellPlan *plan,
                     GError **error);
