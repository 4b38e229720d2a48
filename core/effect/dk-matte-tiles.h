/* Which of the renderer's tiles a matte has edges in.  In the rest it is flat, and need not be
 * drawn. */
#pragma once

#include <deckle/dk-renderer.h>

#include "base/dk-array.h"
#include "base/dk-rgba.h"
#include "effect/dk-matte.h"

typedef struct
{
  bool has_edge;
  bool is_near_edge; /* within the reach of its shadow */
  int flat;          /* without an edge, the index of the matte's value */
} DkMatteTile;

/* Starts zeroed. */
typedef struct
{
  DkRect area; /* the renderer's canvas */
  int columns;
  DkMatteTile *list;
  DK_ARRAY (DkRgba) flats;
} DkMatteTiles;

/* @renderer draws @matte at @scale within @area.  Shadows fall up to @margin from an edge. */
bool dk_matte_tiles_init (DkMatteTiles *tiles,
                          const DkMatte *matte,
                          double scale,
                          DkRenderer *renderer,
                          DkRect area,
                          int margin,
                          GError **error);
void dk_matte_tiles_clear (DkMatteTiles *tiles);

/* The columns and rows of the tiles that @area touches; empty if there are none. */
DkRect dk_matte_tiles_find (const DkMatteTiles *tiles, DkRect area);

/* The pixels of one tile. */
DkRect dk_matte_tiles_locate (const DkMatteTiles *tiles, int column, int row);

static inline DkMatteTile *
dk_matte_tiles_get (const DkMatteTiles *tiles, int column, int row)
{
  return tiles->list + (gssize) row * tiles->columns + column;
}
