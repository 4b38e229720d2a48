/* The front of one part of a solid, as flat triangles whose corners know how far they are from the
 * border.  The bevel is a height over that distance, so it cannot cross itself. */
#pragma once

#include <deckle/dk-extrude.h>

#include "scene/dk-mesh.h"
#include "solid/dk-rim.h"

typedef struct
{
  DkPoint point;
  double depth; /* 0 on the border */
} DkFacePoint;

/* Starts zeroed.  Triangles run clockwise on the screen.  Where two corners of the face touch, each
 * has a point of its own. */
typedef struct
{
  DK_ARRAY (DkFacePoint) points;
  DK_ARRAY (DkTriangle) triangles;
  DK_ARRAY (int)
  border; /* three times a triangle, plus the corner at which its outer edge starts */
} DkFace;

typedef struct
{
  DkProfile profile;
  double bevel;
  double tolerance; /* pixels */
  GCancellable *cancellable;
} DkFacePlan;

bool dk_face_init (DkFace *face, const DkRim *rim, const DkFacePlan *plan, GError **error);
void dk_face_clear (DkFace *face);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFace, dk_face_clear)
