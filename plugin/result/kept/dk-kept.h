/* The copies that travel with a layer: of its file, and of a layer from another image.  Each is a
 * parasite beside the record, which is read far more often.  Nothing in them is trusted. */
#pragma once

#include "image/dk-image-context.h"

#define DK_KEPT_FILE_PARASITE "deckle-kept-file"
#define DK_KEPT_LAYER_PARASITE "deckle-kept-layer"
#define DK_KEPT_SURROUNDINGS_PARASITE "deckle-kept-surroundings"

/* Compressed; any may be NULL.  Starts zeroed. */
typedef struct
{
  GBytes *file;
  GBytes *layer;
  GBytes *surroundings;
} DkKept;

/* Packs what the prepared @run has used, unless that is too large. */
void dk_kept_pack (DkKept *kept,
                   const DkJobRun *run,
                   GObject *config,
                   const DkImageContext *context);

void dk_kept_clear (DkKept *kept);

/* Replaces whatever @layer has kept. */
void dk_kept_attach (const DkKept *kept, GimpLayer *layer);

/* A GFile of this @name that stands for the kept copy; NULL if @layer has none. */
GFile *dk_kept_open_file (GimpLayer *layer, const char *name);

/* The layer kept in @parasite, in an image that lasts until the plug-in ends; NULL if there is
 * none. */
GimpLayer *dk_kept_open_layer (GimpLayer *layer, const char *parasite);

/* Removes @layer's kept file from every layer that has the same. */
void dk_kept_forget_everywhere (GimpLayer *layer);
