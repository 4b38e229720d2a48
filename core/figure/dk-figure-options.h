#pragma once

#include "options/dk-options.h"

/* For a DkFigureSettings. */
extern const DkOptionTable dk_figure_options;
