#pragma once

#include <deckle/dk-renderer.h>

#include "raster/dk-layout.h"
#include "raster/kernels/dk-kernels.h"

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
  const DkByteTable *byte_table;

  bool always_sample; /* lets tests check one leaf against the other */
  int n_dense_tiles;  /* past the sweep's budget */
};

/* As dk_renderer_render(), and hands @source, which may be NULL, to the meshes' shaders. */
bool dk_renderer_render_with_source (DkRenderer *renderer,
                                     const DkTexture *source,
                                     DkRect area,
                                     DkFormat format,
                                     void *pixels,
                                     gsize stride,
                                     GCancellable *cancellable,
                                     GError **error);
