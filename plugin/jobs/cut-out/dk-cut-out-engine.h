/* Cut Out's options, and the effect that they give. */
#pragma once

#include "render/dk-job.h"

extern const DkJobEngine dk_cut_out_engine;

/* Gives a @cut of no length the selection's band or, with no selection, the middle third. */
DkCut dk_cut_out_choose_band (DkCut cut, const DkSnapshot *snapshot);
