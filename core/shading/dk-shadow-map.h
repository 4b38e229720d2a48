/* The soft shadow that a mesh in view space casts on itself, at any point, seen or not. */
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
