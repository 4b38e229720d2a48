/* A label on a cup or a bottle, whose rim and base are two ellipses in the picture. */
#pragma once

#include <deckle/dk-warp.h>

#include "base/dk-failure.h"

typedef struct
{
  DkPoint center;
  DkPoint across; /* from the centre to the right end */
  DkPoint front;  /* and to the point nearest the eye */
} DkCupEllipse;

/* Points are in canvas pixels. */
typedef struct
{
  DkCupEllipse rim;
  DkCupEllipse base;
  DkBox label; /* across in radians from the front, and down from 0 at the rim to 1 at the base */
} DkCup;

/* For a label whose picture lies at @bounds. */
bool dk_cup_init (DkCup *cup, const DkWarpSettings *settings, DkBox bounds, GError **error);

/* Where a @place of the label, from 0 to 1 each way, is seen. */
DkPoint dk_cup_map (const DkCup *cup, DkPoint place);

/* The places that are not behind the cup. */
DkBox dk_cup_get_seen (const DkCup *cup);
