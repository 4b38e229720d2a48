/* The magnifiers in an image, which hold a copy of a part of the picture. */
#pragma once

#include "image/dk-image-context.h"

typedef struct
{
  GimpLayer *layer;
  DkBox box; /* of the lens, in the image */
  double magnification;
  bool can_redraw; /* it is neither painted on nor locked */
} DkMagnifier;

/* An array of DkMagnifier, from the bottom. */
GArray *dk_magnifiers_list (GimpImage *image);

/* Draws again each one that shows a part of the @changed areas, an array of DkRect, or of another
 * that does.  @model is any config of Shape's procedure. */
void dk_magnifiers_redraw (GimpImage *image, const GArray *changed, GObject *model);
