/* For a job that moves the image's other layers too, as it closes up a band. */
#pragma once

#include "image/dk-image-context.h"
#include "render/dk-band.h"
#include "result/dk-record.h"

/* What becomes of each layer, in the image's coordinates.  A job's own plan starts with this. */
typedef struct
{
  GArray *relocations; /* a DkRelocation for each layer; a group's is that of its mask */
  GPtrArray *finals;   /* the layers and groups of pieces that are made final */
  GPtrArray *keepers;  /* the layers that lie across the band, and do not lose it */
} DkRearrangement;

struct DkRearranger
{
  /* NULL if the prepared @run moves no other layer. */
  DkRearrangement *(*plan) (const DkJobRun *run, const DkImageContext *context);
  void (*free_plan) (DkRearrangement *plan);

  /* Comes before the job's own layer changes or goes in.  It may set the result's warning. */
  void (*carry_out) (DkDelivery *delivery, const DkRearrangement *plan);

  /* The mask of the edited layer, moved for that layer's new @bounds; NULL if it has none. */
  GeglBuffer *(*move_own_mask) (const DkDelivery *delivery, DkRect bounds);

  /* How a layer takes part, in the job's coordinates, for the preview. */
  DkBandLayer (*describe_layer) (const DkImageContext *context, GimpLayer *layer);

  /* Gives a reopened result's snapshot the source as it was before.  The image has had @scaling. */
  void (*reopen) (DkSnapshot *snapshot, const DkRecord *record, DkMatrix scaling);
};
