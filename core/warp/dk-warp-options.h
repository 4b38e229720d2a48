#pragma once

#include <deckle/dk-warp.h>

#include "options/dk-options.h"

extern const DkOptionTable dk_warp_options;
