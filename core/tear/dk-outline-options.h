#pragma once

#include <deckle/dk-outline.h>

#include "options/dk-options.h"

extern const DkOptionTable dk_outline_options;
