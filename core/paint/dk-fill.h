/* From a fill as a user describes it to a paint. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-style.h>
#include <stdbool.h>

/* Fails if @inputs lack the gradient or the texture that this @type of fill needs. */
bool dk_fill_check (DkFillType type, const DkEffectInputs *inputs, GError **error);

/* A gradient spans @bounds.  A texture starts at the origin, and goes on as @wrap says. */
DkPaint *dk_fill_to_paint (const DkFillStyle *fill,
                           DkWrap wrap,
                           const DkEffectInputs *inputs,
                           DkBox bounds);
