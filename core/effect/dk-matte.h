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
  DK_MATTE_REST, /* what the three others leave of the alpha */
} DkMatteChannel;

/* Collects a matte, back to front, in canvas pixels. */
typedef struct
{
  DkSceneBuilder *builder;
  DK_ARRAY (DkBox) edges; /* small boxes that together hold every edge */
  DkBox bounds;
  DkMatrix matrix; /* moves all that is added */
} DkMatte;

/* Rounding can leave a whole pixel's channel this far short of 1. */
#define DK_MATTE_FULL (1 - 3e-6F)

#define DK_EVERYWHERE dk_box_grow ((DkBox) { 0 }, 2 * DK_MAX_CANVAS)

void dk_matte_init (DkMatte *matte);
void dk_matte_clear (DkMatte *matte);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMatte, dk_matte_clear)

/* Gives @channel the part of @polygon that lies in @clip. */
void dk_matte_add (DkMatte *matte, DkMatteChannel channel, const DkPolygon *polygon, DkBox clip);

/* Limits what follows to that part, until the builder is popped. */
void dk_matte_push_clip (DkMatte *matte, const DkPolygon *polygon, DkFillRule rule, DkBox clip);

/* Says that the result may change within @distance of the edges from number @first on. */
void dk_matte_widen_edges (DkMatte *matte, int first, double distance);
