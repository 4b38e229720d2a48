/* librsvg does the language and Deckle the pixels.  The document is lowered
 * by drawing it on cairo's SVG surface, which leaves paths, matrices and
 * paints; CSS, text, markers and units are gone.
 */
#pragma once

#include <deckle/dk-matrix.h>
#include <librsvg/rsvg.h>

#include "svg/dk-xml.h"

typedef struct
{
  RsvgHandle *handle;
  char *name; /* for messages */
  DkPoint size;
} DkSvgDocument;

RsvgHandle *dk_svg_parse (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Draws the page at @size, magnified by @scale. */
bool dk_svg_lower (const DkSvgDocument *svg,
                   DkPoint size,
                   double scale,
                   DkXml *xml,
                   GError **error);
