/* The straight pieces of a mesh's silhouettes, borders and creases, and of the lines between its
 * materials. */
#pragma once

#include "linework/dk-sight.h"
#include "model/dk-welds.h"

/* In view space. */
typedef struct
{
  DkVector ends[2];

  /* For a piece of a smooth silhouette, as dk_sight_sees_beside() takes them.  The lift is 0 for a
   * piece that lies exactly on the mesh. */
  DkVector normals[2];
  double lift;
} DkPiece;

typedef DK_ARRAY (DkPiece) DkPieces;

/* Starts zeroed. */
typedef struct
{
  DkPieces pieces;
  int *parts; /* for each vertex: a number that is the same for all that hang together */
} DkFeatures;

bool dk_features_find (DkFeatures *features,
                       const DkSight *sight,
                       const DkWelds *welds,
                       GError **error);
void dk_features_clear (DkFeatures *features);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFeatures, dk_features_clear)
