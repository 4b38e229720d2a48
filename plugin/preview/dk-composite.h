/* Puts the preview's planes together.  Normal layers are composited here, on any thread.  Other
 * modes, and filters that come after the job, are left to GIMP. */
#pragma once

#include "preview/dk-backdrop.h"

/* A plane at the preview's scale. */
typedef struct
{
  DkPlaneKind kind;
  DkBlending blending;
  DkImage image; /* a group's has only an area, for its mask */
  float *mask;   /* over that area; may be NULL */

  GimpLayer *filtered_like; /* the layer whose filters are still to be applied, or NULL */
  int first_filter;
  DkPoint filter_shift; /* from that layer's corner to the image's, in canvas pixels */
} DkPreviewLayer;

/* An empty array of DkPreviewLayer, which frees their pixels. */
GArray *dk_preview_layers_new (void);

bool dk_composite_needs_gimp (const GArray *layers);

/* Draws @layers, listed from the bottom, on the clear @picture. */
bool dk_composite_here (const GArray *layers, const DkImage *picture, GError **error);
