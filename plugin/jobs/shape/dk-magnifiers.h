/* The magnifiers in an image, which hold a copy of a part of the picture. */
#pragma once

#include "image/dk-image-context.h"
#include "render/dk-job.h"

typedef struct
{
  GimpLayer *layer;
  DkBox box; /* of the lens, in the image */
  double magnification;
  DkPoint drawn_at; /* its middle when it was drawn */
  bool is_moved;    /* from there, and not along with the canvas */
  bool can_redraw;  /* it is neither painted on nor locked */
} DkMagnifier;

/* An array of DkMagnifier, from the bottom. */
GArray *dk_magnifiers_list (GimpImage *image);

/* The part of the picture that the lens shows within @area; empty if that misses the lens. */
DkRect dk_magnifier_find_shown (const DkMagnifier *magnifier, DkRect area);

/* Where the lens may show the picture's @area; empty if it does not. */
DkRect dk_magnifier_find_copy (const DkMagnifier *magnifier, DkRect area);

/* Draws again each one that shows a part of the @changed areas, an array of DkRect, or of another
 * that does.  @job is Shape. */
void dk_magnifiers_redraw (GimpImage *image, const GArray *changed, const DkJob *job);
