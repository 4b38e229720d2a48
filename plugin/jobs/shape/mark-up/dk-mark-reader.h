/* Reads an image as its marks, over a copy of all that lies below them. */
#pragma once

#include "jobs/shape/mark-up/dk-mark.h"
#include "output/dk-output.h"

typedef struct
{
  DkImageContext context; /* with no layer and no selection, as new marks are drawn */
  DkSource base;
  GPtrArray *marks; /* from the bottom, with the other layers that lie among or above them */
  int n_fixed;      /* shapes that are painted on or locked, and so count as such layers */

  GPtrArray *contexts; /* what the marks point to */
  GPtrArray *sources;
} DkMarkedImage;

void dk_marked_image_read (DkMarkedImage *marked, const DkJob *job, GimpImage *image);
void dk_marked_image_clear (DkMarkedImage *marked);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMarkedImage, dk_marked_image_clear)

/* Sets @context and @config up to draw the shape of @layer again.  Fails if that would discard
 * paint.
 */
bool dk_mark_layer_reopen (const DkJob *job,
                           GimpLayer *layer,
                           DkImageContext *context,
                           GObject *config,
                           GError **error);
