/* What has happened to a layer since Deckle made it. */
#pragma once

#include <libgimp/gimp.h>

#include "result/dk-record.h"

typedef struct
{
  bool painted;    /* or changed in any way that making it again would lose */
  DkMatrix matrix; /* how it has been moved and scaled, in the image's coordinates */
  bool resampled;  /* scaled or converted; its mean colours agree, which a blur would keep too */
} DkLayerHistory;

DkLayerHistory dk_layer_history_find (const DkRecord *record, GimpLayer *layer, DkRect canvas);
