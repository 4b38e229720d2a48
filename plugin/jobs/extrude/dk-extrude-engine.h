/* Extrude's options, and the effect that they give. */
#pragma once

#include "render/dk-job.h"

extern const DkJobEngine dk_extrude_engine;
