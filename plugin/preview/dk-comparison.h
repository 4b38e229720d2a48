/* Sets one picture of the preview against another. */
#pragma once

#include "preview/dk-preview-render.h"

enum
{
  DK_DIFFERENCE_GAIN = 4, /* so that a few levels can be seen */
};

/* Gives the @render's surface this @area.  A wider filter enlarges a result, so two can differ. */
void dk_comparison_align (DkPreviewRender *render, DkRect area);

/* Leaves their difference in @surface, on black.  Both have one size. */
void dk_comparison_subtract (cairo_surface_t *surface, cairo_surface_t *other);
