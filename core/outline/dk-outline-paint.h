/* The colours of an outline's strokes, and how they meet the picture. */
#pragma once

#include "effect/dk-matte-effect.h"
#include "outline/dk-outline-sides.h"

/* An effect with no matte yet. */
DkMatteEffect *dk_outline_effect_new (const DkOutlineSettings *settings,
                                      const DkEffectInputs *inputs,
                                      GError **error);

/* Adds @sides to @matte, and keeps what the colours and the effect's outlines need of them. */
bool dk_outline_effect_add_sides (DkMatteEffect *effect,
                                  const DkRegion *region,
                                  const DkOutlineSides *sides,
                                  DkMatte *matte,
                                  GError **error);
