/* An effect whose source is turned before it is read. */
#pragma once

#include "effect/dk-matte-effect.h"

/* Takes @inner.  @turn, in canvas pixels, must keep lengths.  The source's outermost pixels
 * repeat, so @inner must give the picture its sides. */
DkEffect *dk_turned_effect_new (DkMatteEffect *inner, DkMatrix turn, const DkEffectInputs *inputs);
