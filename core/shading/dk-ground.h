/* The soft shadow of a mesh in view space, on a plane that it stands on or hangs before. */
#pragma once

#include <deckle/dk-shading.h>

#include "image/dk-image-private.h"
#include "model/dk-camera.h"
#include "shading/dk-depth-map.h"

/* Starts zeroed. */
typedef struct
{
  DkImage shadow;      /* its opacity, in channel 0 */
  DkMapView view;      /* from a point on the plane to the shadow's pixels */
  DkTriangleMesh mesh; /* whose texture is in those pixels */
  DkVector axes[3];    /* along the shadow's x and y, and away from the plane */
  DkVector middle;     /* the plane's point that is nearest to the origin */
} DkGround;

/* @mesh has a triangle. */
bool dk_ground_init (DkGround *ground,
                     DkGroundKind kind,
                     const DkTriangleMesh *mesh,
                     const DkCamera *camera,
                     DkVector light,
                     GError **error);
void dk_ground_clear (DkGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkGround, dk_ground_clear)

/* The shadow's opacity at a @position on the ground. */
float dk_ground_get_shadow (const DkGround *ground, DkVector position);

/* From below the ground there is no shadow to see. */
bool dk_ground_is_seen (const DkGround *ground, const DkCamera *camera);

/* Makes @projected show the shadow, which it takes.  @darkest is linear and premultiplied. */
void dk_ground_attach (DkGround *ground, DkMesh *projected, DkRgba darkest);
