/* Closes up the rest of the image round the band that a cut has taken out of one layer. */
#pragma once

#include "result/dk-rearranger.h"

extern const DkRearranger dk_cut_out_rearranger;
