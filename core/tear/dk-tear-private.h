#pragma once

#include <deckle/dk-tear.h>

#include "effect/dk-effect-private.h"

DkEffect *dk_tear_new_for_target (const DkTearSettings *settings,
                                  const DkEffectTarget *target,
                                  GError **error);
