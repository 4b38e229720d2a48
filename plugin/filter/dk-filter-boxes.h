/* What a filter remembers of its input's size.
 *
 * A filter sees only a box of pixels.  After an earlier filter that box is an estimate, larger
 * than the picture in it, and after Scale Image it is all that tells of the scale.  Boxes count
 * from the layer's corner.
 */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

/* Both boxes are empty in a filter that stores none. */
typedef struct
{
  DkRect input;   /* the box that GIMP passed in */
  DkRect content; /* the bounds that a layer with the same picture would have */
} DkFilterBoxes;

char *dk_filter_boxes_to_text (const DkFilterBoxes *boxes);

/* Anything but eight fitting numbers counts as none. */
DkFilterBoxes dk_filter_boxes_parse (const char *text);

/* Where the picture lies now that the input is @input. */
DkRect dk_filter_boxes_get_content (const DkFilterBoxes *boxes, DkRect input);

/* How the layer has been scaled since, about its corner at (@origin_x, @origin_y). */
DkMatrix dk_filter_boxes_get_scaling (const DkFilterBoxes *boxes,
                                      DkRect input,
                                      int origin_x,
                                      int origin_y);

/* A stored selection or path, moved by @matrix.  NULL if there is none, or it is damaged. */
DkRegion *dk_filter_read_region (const char *contours, DkMatrix matrix);
