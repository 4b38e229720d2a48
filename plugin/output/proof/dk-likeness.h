/* Whether two pictures are one, apart from what resampling does. */
#pragma once

#include "common/dk-source.h"

/* Brings both to the smaller of their sizes, at which neither has lost what the other shows. */
bool dk_sources_show_one_picture (DkSource *fresh, DkSource *present);
