#pragma once

#include "options/dk-options.h"

/* For a DkModelSettings, and a DkSurfaceSettings. */
extern const DkOptionTable dk_model_options;
extern const DkOptionTable dk_surface_options;
