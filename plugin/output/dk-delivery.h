/* One call on its way into the image. */
#pragma once

#include "image/dk-transaction.h"
#include "output/dk-cutting-line.h"
#include "result/dk-rearranger.h"
#include "result/kept/dk-kept.h"

struct DkDelivery
{
  DkImageContext *context;
  GObject *config; /* has the objects that the call names */
  DkJobRun run;    /* of the call's latest picture */
  DkTransaction transaction;
  DkRearrangement *plan; /* of that run; NULL unless other layers move */

  /* For the records, once writing has begun. */
  DkKept kept;
  DkCuttingLine line;
};

void dk_delivery_clear (DkDelivery *delivery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkDelivery, dk_delivery_clear)

/* Forgets the latest run, and prepares one for this @request. */
bool dk_delivery_prepare (DkDelivery *delivery, DkRenderRequest request, GError **error);

/* Works out what the prepared run does to the other layers. */
void dk_delivery_plan (DkDelivery *delivery);

/* Begins writing, moves the other layers as planned, and renews any cutting line. */
void dk_delivery_begin (DkDelivery *delivery);

/* Once the result is in: lets the job store what it keeps, and gives the image its new canvas. */
void dk_delivery_update_image (const DkDelivery *delivery);

/* For a @layer that is not yet in the image, before that is updated.  Redo then brings the layer
 * back with its @record, which may be NULL, and GIMP logs no critical. */
void dk_delivery_attach_first_record (const DkDelivery *delivery,
                                      DkRecord *record,
                                      GimpLayer *layer);

/* For a @layer that has been drawn again, once the image is updated. */
void dk_delivery_attach_record (const DkDelivery *delivery, DkRecord *record, GimpLayer *layer);
