/* The kernels of the instruction set that is being compiled for, which its table gathers. */
#pragma once

#include "raster/kernels/dk-lanes.h"

__typeof__ (*dk_kernels_portable.accumulate_wide) DK_VARIANT (dk_accumulate_wide);
__typeof__ (*dk_kernels_portable.integrate) DK_VARIANT (dk_integrate);
__typeof__ (*dk_kernels_portable.integrate_bytes) DK_VARIANT (dk_integrate_bytes);
__typeof__ (*dk_kernels_portable.finish_floats) DK_VARIANT (dk_finish_floats);
__typeof__ (*dk_kernels_portable.finish_bytes) DK_VARIANT (dk_finish_bytes);
__typeof__ (*dk_kernels_portable.add_ramps) DK_VARIANT (dk_add_ramps);
__typeof__ (*dk_kernels_portable.add_bilinear) DK_VARIANT (dk_add_bilinear);
__typeof__ (*dk_kernels_portable.read_cubic) DK_VARIANT (dk_read_cubic);
__typeof__ (*dk_kernels_portable.blur_row) DK_VARIANT (dk_blur_row);
