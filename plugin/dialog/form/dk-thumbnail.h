/* A small picture that is drawn once its widget is first shown, while the dialog is idle. */
#pragma once

#include <libgimp/gimpui.h>

#include "render/dk-job.h"

/* Draws picture @index of @widget, and returns whether there are more. */
typedef bool (*DkThumbnailFunc) (GtkWidget *widget, int index);

/* Has @draw called for one picture after another.  Calling this again starts afresh. */
void dk_thumbnails_draw_later (GtkWidget *widget, DkThumbnailFunc draw);

/* The job's sample for @widget, @width of its pixels wide.  A sample that needs a file is an icon.
 */
cairo_surface_t *dk_thumbnail_draw (GtkWidget *widget,
                                    const DkJob *job,
                                    GObject *arguments,
                                    int width);

/* The height that goes with a @width. */
static inline int
dk_thumbnail_get_height (int width)
{
  return width * DK_SAMPLE_CANVAS.height / DK_SAMPLE_CANVAS.width;
}
