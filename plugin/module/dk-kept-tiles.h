/* The tiles that a filter has rendered.  Without them, each filter in a stack would have the one
 * below it render a margin again for every request.  Areas are on the canvas. */
#pragma once

#include "common/dk-source.h"

typedef struct
{
  DkSource pixels;
  DkRect grid;    /* counted in tiles of the buffer */
  bool *is_valid; /* for each of the grid's; NULL while none is kept */
} DkKeptTiles;

/* Starts to keep tiles, with the origin and the space of @source, if there is memory for that. */
void dk_kept_tiles_init (DkKeptTiles *kept, const DkSource *source, DkRect extent);
void dk_kept_tiles_clear (DkKeptTiles *kept);

/* The bounds, within the extent, of the tiles that touch @area and are not valid.  While none is
 * kept, that is just @area. */
DkRect dk_kept_tiles_find_missing (const DkKeptTiles *kept, DkRect area);

/* Marks all tiles that touch @area. */
void dk_kept_tiles_set_valid (DkKeptTiles *kept, DkRect area, bool is_valid);
