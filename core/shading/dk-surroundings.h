/* A picture that a model mirrors.  One of 2:1 is a panorama.  Any other fills the half of the room
 * behind the eye, and its mirror image fills the other half. */
#pragma once

#include "image/dk-image-private.h"
#include "paint/dk-texture.h"

/* Starts zeroed. */
typedef struct
{
  DkTexture *texture; /* NULL for none */
  DkImage soft;       /* these two are panoramas */
  DkImage diffuse;
} DkSurroundings;

bool dk_surroundings_init (DkSurroundings *surroundings, DkTexture *texture, GError **error);
void dk_surroundings_clear (DkSurroundings *surroundings);

/* What is seen along @ray, within about @blur radians of it. */
DkRgba dk_surroundings_mirror (const DkSurroundings *surroundings, DkRgba ray, float blur);

/* The light that falls on a surface with this @normal. */
DkRgba dk_surroundings_illuminate (const DkSurroundings *surroundings, DkRgba normal);
