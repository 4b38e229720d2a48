#pragma once

#include <deckle/dk-tear.h>

#include "options/dk-options.h"

/* Both describe a DkTearSettings; a cut has only the first. */
extern const DkOptionTable dk_tear_options;
extern const DkOptionTable dk_tear_side_options;
