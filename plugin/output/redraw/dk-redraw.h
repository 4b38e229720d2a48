/* Draws several results again from their stored settings.
 *
 * Whether a layer has been painted on is judged against its source, so all are judged first, while
 * no source has changed.
 */
#pragma once

#include <libgimp/gimp.h>

#include "image/dk-image-context.h"
#include "image/dk-scratch.h"

/* Start with no more than the first part set. */
typedef struct
{
  GimpImage *image;
  GObject *options;    /* has any folder for links; may be NULL */
  bool renews_filters; /* which follow their layer anyway, unless it has been scaled */
  DkConfirm confirm;   /* asks before a file is read that only the XCF file names; may be NULL */
  bool reads_any_file; /* without that, such a file is read wherever it lies, and not only beside
                          the XCF file */
  GPtrArray *swapped;  /* the results that get another design; may be NULL */
  GimpLayer *design;   /* that one, which only carrying out needs */

  GPtrArray *layers; /* that are to be drawn, in order */
  GPtrArray *left;   /* those that are left alone */
  GPtrArray *unread; /* those whose kept copy is drawn, since their file may not be read */
  GPtrArray *faults; /* a GError for each of those */
} DkRedraw;

/* Judges the results that @layers hold, which have sources first.  This changes nothing. */
void dk_redraw_plan (DkRedraw *redraw, const GPtrArray *layers);

/* The same plan, which has left nothing alone, for a copy of the image. */
DkRedraw dk_redraw_new_for_copy (const DkRedraw *plan, const DkScratch *scratch);

/* Call this within a transaction.  The same layers are selected afterwards. */
void dk_redraw_carry_out (DkRedraw *redraw);

/* Names the layers that were left alone, each with its reason. */
void dk_redraw_report (const DkRedraw *redraw);

void dk_redraw_clear (DkRedraw *redraw);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRedraw, dk_redraw_clear)

/* All three steps as one undo step, with the filters, for every result in the image.  Then clears
 * @redraw. */
void dk_redraw_all (DkRedraw *redraw);

/* The same for the results in and within @drawables, and those that are made from them.  Returns
 * the first. */
GimpLayer *dk_redraw_selected (DkRedraw *redraw, GimpDrawable **drawables, GError **error);
