/* The layers of a result, rendered but not yet in the image. */
#pragma once

#include <libgimp/gimp.h>

#include "result/dk-record.h"

/* Until all are rendered, each of several has only its pixels. */
typedef struct
{
  char *name;
  DkRect bounds;
  bool hidden;
  DkBlend blend;
  GeglBuffer *pixels;
  DkRecord *record;    /* NULL for a frame of an animation */
  GimpLayer *layer;    /* deleted with the picture, unless that has been taken */
  GimpLayer *replaces; /* a layer of the edited result, or NULL */
} DkPicture;

/* An array of DkPicture, from the bottom.  The delivery's run
 * becomes that of the last picture, with a canvas that suits them all. */
GArray *dk_pictures_render (DkDelivery *delivery, GError **error);

/* Gives @picture its layer, whose pixels wait in the shadow buffer. */
void dk_picture_make_layer (DkPicture *picture, const DkDelivery *delivery);
