/* The options that every job shares. */
#pragma once

#include <deckle/dk-sampling.h>

#include "options/dk-options.h"

/* For a DkRenderSettings. */
extern const DkOptionTable dk_render_options;
