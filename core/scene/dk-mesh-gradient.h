/* A grid of Coons patches with a colour at each corner. */
#pragma once

#include <deckle/dk-scene.h>

#include "geometry/dk-cubic.h"

typedef struct
{
  DkCubic sides[4]; /* clockwise from the top, each starting where the last ends */
} DkCoonsPatch;

typedef struct
{
  int columns;
  int rows;
  bool bicubic;
  DkCoonsPatch *patches;
  int *stops; /* for each corner, row by row, the index of its colour; -1 at first */
} DkMeshGradient;

DkMeshGradient *dk_mesh_gradient_new (int columns, int rows, GError **error);
void dk_mesh_gradient_free (DkMeshGradient *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMeshGradient, dk_mesh_gradient_free)

/* Only the colours of @stops count.  Later patches cover earlier ones. */
void dk_mesh_gradient_draw (const DkMeshGradient *gradient,
                            const DkStop *stops,
                            int n_stops,
                            DkSceneBuilder *builder);
