/* New pixels and bounds for a layer.  They are written to a copy of it first, which GIMP then
 * takes over in one call, so a plug-in that is killed never leaves half of them. */
#pragma once

#include "image/dk-scratch.h"

/* Starts zeroed.  Bounds are in the image's coordinates. */
typedef struct
{
  GimpLayer *layer;
  DkRect old;
  DkRect bounds;
  bool has_pixels; /* new ones have been written */
  bool changes_mask;
  bool moves_filters; /* copies of them go on after the resize, which would clip them */
  DkScratch scratch;
  GimpLayer *copy;
} DkLayerChange;

/* Makes the copy, at the new @bounds.  Where it has grown, its mask hides nothing. */
void dk_layer_change_init (DkLayerChange *change, GimpLayer *layer, DkRect bounds, bool add_alpha);
void dk_layer_change_clear (DkLayerChange *change);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkLayerChange, dk_layer_change_clear)

/* Buffers and @areas, an array of GeglRectangle, count from the new corner.  @mask may be NULL. */
void dk_layer_change_write (DkLayerChange *change,
                            GeglBuffer *pixels,
                            const GArray *areas,
                            GeglBuffer *mask);

/* Gives @layer new bounds, pixels and perhaps a @mask at once, with no copy.  The same holds as for
 * the next, and there must be no progress bar. */
void dk_layer_replace_pixels (GimpLayer *layer,
                              DkRect bounds,
                              GeglBuffer *pixels,
                              GeglBuffer *mask);

/* Call this within an undo step, with no selection. */
void dk_layer_change_commit (DkLayerChange *change);

/* Empties a text layer whose pixels are about to be replaced.  GIMP would keep its words in the XCF
 * file. */
void dk_layer_forget_words (GimpLayer *layer);

/* The same as dk_layer_replace_pixels(), for a mask or a channel that keeps its size. */
void dk_drawable_replace_pixels (GimpDrawable *drawable, GeglBuffer *pixels);

/* Gives @image the @canvas, which is in its present coordinates.  There must be no selection. */
void dk_image_resize_canvas (GimpImage *image, DkRect canvas);
