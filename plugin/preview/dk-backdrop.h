/* The image for the preview's thread, which may not talk to GIMP: copies of its layers, merged
 * into as few planes as still composite with a changed selected layer as the layers would. */
#pragma once

#include "render/dk-band.h"

/* GIMP's numbers for a mode and its settings, which only GIMP's own compositing reads. */
typedef struct
{
  int mode;
  int blend_space;
  int composite_space;
  int composite_mode;
} DkLayerMode;

/* How a plane meets what lies below it. */
typedef struct
{
  double opacity; /* from 0 to 1 */
  bool is_normal; /* plain "over" */
  bool passes_through;
  bool multiplies; /* as a new layer in that mode will */
  DkLight light;
  DkLayerMode mode; /* for a plane that is not normal */
} DkBlending;

#define DK_BLENDING_NORMAL                                                                         \
  ((DkBlending) { .opacity = 1, .is_normal = true, .light = DK_LIGHT_LINEAR })

typedef enum
{
  DK_PLANE_PIXELS,
  DK_PLANE_SELECTED, /* the selected layer, with its filters applied */
  DK_PLANE_GROUP_START,
  DK_PLANE_GROUP_END, /* has the group's mask, blending and filters */
} DkPlaneKind;

typedef struct
{
  DkPlaneKind kind;
  DkSource pixels;
  DkSource mask; /* only of the selected layer and of groups */
  DkBlending blending;
  GimpLayer *layer; /* NULL for several */
  int n_filters;
  double own_opacity;    /* even if the layer is hidden */
  double filter_opacity; /* of the edited filter */
  DkBandLayer band;      /* its bounds are empty unless a job may move it */

  /* The parts that a selected plane stands for, if an edited group has a plane for each. */
  guint first_part;
  guint n_parts; /* 0 for all the rest */
} DkPlane;

typedef struct
{
  GArray *planes; /* of DkPlane, from the bottom */
  bool is_gray;
} DkBackdrop;
