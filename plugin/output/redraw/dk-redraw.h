/* Draws several results again from their stored settings.
 *
 * Whether a layer has been painted on is judged against its source, so all are judged first, while
 * no source has changed.
 */
#pragma once

#include <libgimp/gimp.h>

#include "image/dk-image-context.h"

/* Start with only the first three set. */
typedef struct
{
  GimpImage *image;
  GObject *options;    /* has any folder for links; may be NULL */
  bool renews_filters; /* which follow their layer anyway, unless it has been scaled */

  GPtrArray *layers; /* that are to be drawn, in order */
  GPtrArray *left;   /* those that are left alone */
  GPtrArray *faults; /* a GError for each of those */
} DkRedraw;

/* Judges the results that @layers hold, which have sources first.  This changes nothing. */
void dk_redraw_plan (DkRedraw *redraw, const GPtrArray *layers);

/* The same for the results that are made from @layer. */
void dk_redraw_plan_dependents (DkRedraw *redraw, GimpLayer *layer);

/* Call this within a transaction.  The same layers are selected afterwards. */
void dk_redraw_carry_out (DkRedraw *redraw);

/* Names the layers that were left alone, each with its reason. */
void dk_redraw_report (const DkRedraw *redraw);

void dk_redraw_clear (DkRedraw *redraw);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRedraw, dk_redraw_clear)
