/* The colours of a sheet, whose coverage the exact leaf has found. */
#pragma once

#include "raster/dk-compositor.h"

/* Call this for each cell before its sheets are shaded.  Returns false when memory runs out. */
bool dk_sheets_prepare (DkCompositor *compositor);

/* Gives @colors linear, premultiplied light for the @wanted columns of the cell's row @y.
 *
 * A broad facet gives its colour to the pixels whose centres it holds, and any other to those that
 * it holds whole.  Elsewhere samples weigh the facets within a pixel, and a pixel in which none is
 * hit takes the nearest. */
void dk_sheet_shade_row (const DkCompositor *compositor,
                         const DkLayer *sheet,
                         int y,
                         guint64 wanted,
                         DkRgba colors[DK_TILE]);

/* As dk_sheet_shade_row(), at up to DK_TILE @points of the canvas that lie in one row. */
void dk_sheet_shade (const DkCompositor *compositor,
                     const DkLayer *sheet,
                     const DkPoint *points,
                     int count,
                     DkRgba *colors);

/* A bit for each column from @first to before @end, of which there is at least one. */
static inline guint64
dk_columns_between (int first, int end)
{
  return (G_MAXUINT64 >> (DK_TILE - (end - first))) << first;
}
