/* The image for the preview's thread, which may not talk to GIMP: copies of its layers, merged
 * into as few planes as still composite with a changed selected layer as the layers would. */
#pragma once

#include "context/dk-scratch.h"
#include "output/dk-band-plan.h"

typedef struct
{
  double opacity; /* from 0 to 1 */
  GimpLayerMode mode;
  GimpLayerColorSpace blend_space;
  GimpLayerColorSpace composite_space;
  GimpLayerCompositeMode composite_mode;
} DkBlending;

#define DK_BLENDING_NORMAL ((DkBlending) { 1, GIMP_LAYER_MODE_NORMAL })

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
} DkPlane;

/* Starts zeroed. */
typedef struct
{
  GArray *planes; /* of DkPlane, from the bottom */
  GSList
    *added; /* of DkPlane, from the top: layers that the dialog has put above the selected one */
  bool is_gray;

  GQueue pending; /* what is yet to be copied */
  DkScratch scratch;
  GimpImage *spare_image; /* in which GIMP composites each frame; NULL until needed */
} DkBackdrop;

/* The context's buffers are swapped for copies too. */
void dk_backdrop_init (DkBackdrop *backdrop, const DkJob *job, DkImageContext *context);

/* Copies a little more, so that the dialog stays alive.  Returns false when all is there. */
bool dk_backdrop_load (DkBackdrop *backdrop);

/* Copies @layer at once.  The list grows at its head, so a frame that is being rendered is safe. */
void dk_backdrop_add_layer (DkBackdrop *backdrop, const DkImageContext *context, GimpLayer *layer);

void dk_backdrop_clear (DkBackdrop *backdrop);

/* Whether it is plain "over", and if so in which @light. */
bool dk_blending_is_normal (const DkBlending *blending, DkLight *light);
