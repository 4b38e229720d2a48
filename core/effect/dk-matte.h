/* A matte is an ordinary scene whose channels say how much of each pixel is picture, line and
 * bare paper.  So these meet without a seam under every sampling scheme. */
#pragma once

#include <deckle/dk-scene.h>

#include "geometry/dk-path-private.h"

typedef enum
{
  DK_MATTE_PICTURE,
  DK_MATTE_LINE,
  DK_MATTE_CORE,
} DkMatteChannel;

/* Collects a matte, back to front, in canvas pixels. */
typedef struct
{
  DkSceneBuilder *builder;
  DK_ARRAY (DkBox) edges; /* small boxes that together hold every edge */
  DkBox bounds;
} DkMatte;

/* Rounding can leave a whole pixel's channel this far short of 1. */
#define DK_MATTE_FULL (1 - 3e-6F)

#define DK_EVERYWHERE dk_box_grow ((DkBox) { 0 }, 2 * DK_MAX_CANVAS)

void dk_matte_init (DkMatte *matte);
void dk_matte_clear (DkMatte *matte);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMatte, dk_matte_clear)

/* Gives @channel the part of @polygon that lies in @clip. */
void dk_matte_add (DkMatte *matte, DkMatteChannel channel, const DkPolygon *polygon, DkBox clip);
