#include "raster/kernels/dk-kernels.h"

const DkKernels *
dk_kernels_select (void)
{
#ifdef DK_HAVE_AVX2
  if (__builtin_cpu_supports ("avx2"))
    return &dk_kernels_avx2;
#endif
  return &dk_kernels_portable;
}
