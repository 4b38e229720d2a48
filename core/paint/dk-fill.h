/* From a fill as a user describes it to a paint. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-style.h>
#include <stdbool.h>

static inline bool
dk_fill_is_hatched (DkFillType type)
{
  return type == DK_FILL_HATCH || type == DK_FILL_CROSS_HATCH;
}

/* Fails if @inputs lack the gradient or the texture that this @type of fill needs. */
bool dk_fill_check (DkFillType type, const DkEffectInputs *inputs, GError **error);

/* A gradient spans @bounds.  A texture starts at the origin, and goes on as @wrap says.  Hatching
 * gives the paint of its lines. */
DkPaint *dk_fill_to_paint (const DkFillStyle *fill,
                           DkWrap wrap,
                           const DkEffectInputs *inputs,
                           DkBox bounds);
