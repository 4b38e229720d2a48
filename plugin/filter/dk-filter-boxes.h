/* What a filter remembers of its input's size.
 *
 * A filter sees only a box of pixels.  After an earlier filter that box is an estimate, larger
 * than the picture in it, and after Scale Image it is all that tells of the scale.  Boxes count
 * from the layer's corner.
 */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

enum
{
  DK_GLIMPSE_SIDE = 4,
  DK_GLIMPSE_BYTES = 4 * DK_GLIMPSE_SIDE * DK_GLIMPSE_SIDE,
};

/* Both boxes are empty in a filter that stores none. */
typedef struct
{
  DkRect input;   /* the box that GIMP passed in */
  DkRect content; /* the bounds that a layer with the same picture would have */
  bool has_glimpse;
  guint8 glimpse[DK_GLIMPSE_BYTES]; /* the layer in very few pixels, which a scale leaves alike, and
                                       a crop does not */
} DkFilterBoxes;

char *dk_filter_boxes_to_text (const DkFilterBoxes *boxes);

/* Anything but eight fitting numbers, and perhaps a glimpse, counts as none. */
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
