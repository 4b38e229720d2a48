#pragma once

#include <deckle/dk-tear.h>

#include "options/dk-options.h"

/* For a DkTearSettings. */
extern const DkOptionTable dk_tear_options;
