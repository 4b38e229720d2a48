#pragma once

#include <deckle/dk-renderer.h>

#include "raster/dk-kernels.h"
#include "raster/dk-layout.h"

struct DkRenderer
{
  DkLayout layout;
  DkRect canvas;
  int n_workers;
  const DkKernels *kernels;
  DkLightCurve curve;
  DkTextureMode textures;
  DkScheme scheme;
  DkFilterTable filter;
  DkByteTable byte_table;

  bool always_sample; /* lets tests check one leaf against the other */
  int n_dense_tiles;  /* past the exact leaf's budget, and sampled instead */
};
