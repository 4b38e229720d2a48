/* Soft shadows of a mesh that is in view space: on itself, and on the ground below it. */
#pragma once

#include "image/dk-image-private.h"
#include "model/dk-camera.h"

/* Starts zeroed. */
typedef struct
{
  DkImage image;
  DkVector axes[3]; /* across, down and towards the light */
} DkShadowMap;

bool dk_shadow_map_init (DkShadowMap *map,
                         const DkTriangleMesh *mesh,
                         DkVector light,
                         GError **error);

/* From 0 to 1: how much of the light reaches @position. */
float dk_shadow_map_get_light (const DkShadowMap *map, DkVector position);

/* The ground is the level on which the mesh stands.  Starts zeroed. */
typedef struct
{
  DkImage shadow;      /* its opacity, in channel 0 */
  DkTriangleMesh mesh; /* whose texture is in the shadow's pixels */
  DkVector axes[2];    /* along the shadow's x and y */
  DkVector middle;
} DkGround;

bool dk_ground_init (DkGround *ground,
                     const DkTriangleMesh *mesh,
                     const DkCamera *camera,
                     DkVector light,
                     int threads,
                     GError **error);
void dk_ground_clear (DkGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkGround, dk_ground_clear)

/* The shadow's opacity at a @position on the ground. */
float dk_ground_get_shadow (const DkGround *ground, DkVector position);

/* From below the ground there is no shadow to see. */
bool dk_ground_is_seen (const DkGround *ground, const DkCamera *camera);
