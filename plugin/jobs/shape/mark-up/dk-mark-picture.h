/* The picture with its marks, for the window.  Each state of a mark is drawn once, and only what a
 * change reaches is put together again, so a drag costs the same among any number of marks. */
#pragma once

#include <cairo.h>

#include "jobs/shape/mark-up/dk-mark.h"

typedef struct
{
  const DkSource *base; /* all that lies below the marks */
  GHashTable *sprites;

  /* In pixels of which `scale` make one of the canvas's. */
  double scale;
  DkRect area;
  DkImage ground;           /* that part of the base */
  cairo_surface_t *surface; /* covers it; NULL if it is empty */
} DkMarkPicture;

void dk_mark_picture_init (DkMarkPicture *picture, const DkSource *base);
void dk_mark_picture_clear (DkMarkPicture *picture);

/* Makes the surface show @marks, from the bottom, within @window. */
void dk_mark_picture_update (DkMarkPicture *picture,
                             const GPtrArray *marks,
                             DkRect window,
                             double scale);

/* These two are for a mark that the picture shows.  The error is NULL if the mark could be drawn.
 */
const GError *dk_mark_picture_get_error (const DkMarkPicture *picture, const DkMark *mark);
bool dk_mark_picture_covers (const DkMarkPicture *picture, const DkMark *mark, DkBox box);
