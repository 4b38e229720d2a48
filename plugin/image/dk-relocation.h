/* A layer's pixels and mask, moved in runs.  All is in the image's coordinates. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-band.h"

typedef struct
{
  GimpLayer *layer;
  DkRect old;    /* its bounds before */
  DkRect bounds; /* and after */
  DkBandRun runs[DK_MAX_BAND_RUNS];
  int n_runs; /* with none, the layer goes */
} DkRelocation;

/* A relocation that leaves @layer as it is. */
DkRelocation dk_relocation_new (GimpLayer *layer);

/* Whether all the pixels stay together. */
bool dk_relocation_is_rigid (const DkRelocation *relocation);
bool dk_relocation_is_still (const DkRelocation *relocation);

/* Relocates @layer, which is the relocation's own or a copy of it, and no group.  The same holds as
 * for dk_layer_replace_pixels(). */
void dk_relocation_apply (const DkRelocation *relocation, GimpLayer *layer, const Babl *space);

/* GIMP's own buffer, placed in the image. */
DkSource dk_drawable_read (GimpDrawable *drawable, const Babl *space);
