/* What has happened to a layer since Deckle made it. */
#pragma once

#include <libgimp/gimp.h>

#include "result/dk-record.h"

typedef struct
{
  bool painted;    /* or changed in any way that making it again would lose */
  DkMatrix matrix; /* how it has been moved and scaled, in the image's coordinates */
  bool resampled;  /* scaled or converted; its mean colours agree, which a blur would keep too */
  bool with_image; /* any scaling was that of the whole image */
  DkFacing facing; /* the matrix is then in the coordinates of the upright image */
} DkLayerHistory;

/* A layer that has been flipped or turned counts as painted on. */
DkLayerHistory dk_layer_history_find (const DkRecord *record, GimpLayer *layer, DkRect canvas);

/* The same, but it follows flips and quarter turns. */
DkLayerHistory dk_layer_history_find_facing (const DkRecord *record, GimpLayer *layer);
