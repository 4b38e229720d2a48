/* Reads a lowered document, which is what cairo's SVG surface wrote, into a
 * scene.  That output is not a stable interface: tests pin it, and anything
 * unknown is an error.
 */
#pragma once

#include <gio/gio.h>

#include "svg/dk-svg-source.h"
#include "svg/dk-svg-values.h"
#include "scene/dk-scene-private.h"

typedef struct
{
  const DkXml *xml;
  const GArray *stand_ins;
  GCancellable *cancellable;
  GHashTable *images; /* a paint for each image element that has been decoded */
  DkPath *path;       /* scratch */

  DkSceneBuilder *builder;
  DkBox page; /* what will be shown, in the scene's coordinates */
  int depth;
  bool met_pattern;
  bool isolated; /* the builder's group holds only the current cairo surface */
} DkSvgReader;

/* @matrix takes the document's coordinates to the scene's. */
DkScene *dk_svg_read (const DkXml *xml,
                      const GArray *stand_ins,
                      DkMatrix matrix,
                      DkBox page,
                      GCancellable *cancellable,
                      GError **error);

void dk_svg_draw_children (DkSvgReader *reader, const DkElement *parent);
void dk_svg_fail_unknown (DkSvgReader *reader, const DkElement *element);

/* A path or a rect, filled and stroked. */
void dk_svg_draw_shape (DkSvgReader *reader, const DkElement *element);
void dk_svg_draw_image (DkSvgReader *reader, const DkElement *element);

/* Fills the current clip, which lies within @bounds. */
void dk_svg_draw_pattern (DkSvgReader *reader, const DkElement *pattern, DkBox bounds);
