/* How wide a tear's line is at a zoom.  Each mip level of the ripples has a width of its own. */
#pragma once

#include <deckle/dk-tear.h>

/* The mip levels on either side of a zoom.  Magnifying stays on level 0. */
typedef struct
{
  int finer;
  double blend; /* the share of the next coarser one */
} DkZoomLevels;

DkZoomLevels dk_zoom_levels_find (double zoom);

/* In the ripple field's units. */
double dk_line_width_at_level (const DkTearSettings *settings, int level);

/* In canvas pixels; 0 if there is no line. */
double dk_line_width_at_zoom (const DkTearSettings *settings, double zoom);
