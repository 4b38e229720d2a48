/* Turns a tree into a scene, at one resolution. */
#pragma once

#include <deckle/dk-image.h>
#include <gio/gio.h>

#include "svg/dk-svg-tree.h"

/* What all parts of one drawing share. */
typedef struct
{
  GCancellable *cancellable;
  GError *error;
  int threads;       /* as in the render settings */
  bool dry_run;      /* only checks the limits on filters, and makes no pixels */
  double work;       /* that is still allowed, in pixels of a simple filter */
  GHashTable *tiles; /* the textures of patterns */
  double n_tile_texels;
} DkSvgDrawing;

/* @matrix takes @root to the scene, of which only @page is drawn. */
DkScene *dk_svg_draw (const DkSvgNode *root,
                      DkMatrix matrix,
                      DkBox page,
                      int threads,
                      GCancellable *cancellable,
                      GError **error);

/* Renders @node over @area into a new @image, which a dry run leaves alone. */
bool dk_svg_rasterize (DkSvgDrawing *drawing,
                       const DkSvgNode *node,
                       DkMatrix matrix,
                       DkRect area,
                       DkImage *image);

/* Returns false once @drawing has failed, or has taken too much work. */
bool dk_svg_drawing_charge (DkSvgDrawing *drawing, double work);
