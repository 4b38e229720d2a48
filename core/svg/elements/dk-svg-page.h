/* A document's outermost element: the page's size, and the layers on it. */
#pragma once

#include <deckle/dk-svg.h>

#include "svg/elements/dk-svg-scope.h"
#include "svg/load/dk-svg-document.h"

typedef struct
{
  DkSvgLayer layer;
  const DkSvgNode *node;
} DkSvgPageLayer;

typedef struct
{
  DkPoint size;
  DkPoint physical; /* how much of the size is given in inches, millimetres or the like */
  const DkSvgNode *node;
  const DkSvgPageLayer *layers; /* from the back; these live in the tree */
  int n_layers;
} DkSvgPage;

/* @user is where the document is shown.  Only @with_layers gives them. */
DkSvgPage dk_svg_read_page (const DkSvgScope *user,
                            const DkSvgDocument *document,
                            bool with_layers);
