/* An effect that looks as if it were in the photograph beneath it. */
#pragma once

#include <deckle/dk-warp.h>
#include <stdbool.h>

/* Whether @settings ask for that, and @inputs have what it needs. */
bool dk_matched_effect_is_wanted (const DkWarpSettings *settings, const DkEffectInputs *inputs);

/* Takes @inner, which must have no window, even if this fails. */
DkEffect *dk_matched_effect_new (DkEffect *inner,
                                 const DkWarpSettings *settings,
                                 const DkEffectInputs *inputs,
                                 GError **error);
