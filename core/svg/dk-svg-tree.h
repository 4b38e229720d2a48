/* A document with its styles, units, references and text resolved.  It has no resolution.
 *
 * NULL is a node that draws nothing.  Each function that makes a node takes it as content, and
 * returns it when memory runs out.
 */
#pragma once

#include <deckle/dk-scene.h>

#include "base/dk-arena.h"
#include "geometry/dk-path-private.h"
#include "scene/dk-mesh-gradient.h"
#include "text/dk-color-glyph.h"

typedef struct DkSvgNode DkSvgNode;
typedef struct DkSvgFilter DkSvgFilter;

typedef enum
{
  DK_SVG_GROUP,
  DK_SVG_TRANSFORM,
  DK_SVG_CLIP,
  DK_SVG_COMPOSITE,
  DK_SVG_MASK,
  DK_SVG_FILTER,
  DK_SVG_SHAPE,
  DK_SVG_PATTERN,
  DK_SVG_MESH,
  DK_SVG_GLYPH,
} DkSvgNodeKind;

/* The area inside a path or, if there is a stroke, along it. */
typedef struct
{
  DkPathView path;
  DkBox bounds; /* of all its points */
  DkFillRule rule;
  const DkStroke *stroke;
} DkSvgArea;

/* Boxes are in the coordinates of the node's parent. */
struct DkSvgNode
{
  DkSvgNodeKind kind;
  int depth;
  bool has_filter; /* in it or below it */
  double weight;   /* what drawing it costs, in small shapes */
  DkBox bounds;    /* SVG's bounding box */
  DkBox stroke_bounds;
  DkBox ink; /* holds all that it draws */
  DkSvgNode *next;
  const DkSvgNode *content; /* a list, which other nodes may share */

  union
  {
    DkMatrix matrix;

    struct
    {
      DkSvgArea area;
      DkPaint *paint; /* of a shape */
    };

    struct
    {
      double opacity;
      DkBlend blend;
    };

    struct
    {
      const DkSvgNode *mask;
      DkMaskMode mask_mode;
    };

    struct
    {
      const DkMeshGradient *mesh;
      const DkStop *stops;
      int n_stops;
    };

    const DkSvgFilter *filter;
    const DkColorGlyph *glyph;
    DkPoint tile; /* a pattern's content repeats at this size, from the origin, all over its ink */
  };
};

typedef struct
{
  DkSvgNode *first;
  DkSvgNode *last;
} DkSvgList;

/* Owns nodes, and what they point to. */
typedef struct
{
  DkArena arena;
  GPtrArray *paints;
  GPtrArray *meshes;
  GPtrArray *glyphs;
  bool failed; /* for lack of memory */
} DkSvgTree;

void dk_svg_tree_init (DkSvgTree *tree);
void dk_svg_tree_clear (DkSvgTree *tree);
void *dk_svg_tree_keep (DkSvgTree *tree, const void *data, gsize size);

/* A copy of @path, or an empty area if it has an invalid number. */
DkSvgArea dk_svg_tree_keep_path (DkSvgTree *tree, const DkPath *path);
DkSvgArea dk_svg_tree_keep_box (DkSvgTree *tree, DkBox box);
DkBox dk_svg_area_get_ink (const DkSvgArea *area);

/* A node can be in one list only. */
void dk_svg_list_add (DkSvgList *list, DkSvgNode *node);
DkSvgNode *dk_svg_list_finish (DkSvgTree *tree, const DkSvgList *list);

/* Keeps @node, with the boxes and counts that its content gives.  Even without content. */
DkSvgNode *dk_svg_node_new (DkSvgTree *tree, DkSvgNode node);

/* Takes over @paint. */
DkSvgNode *dk_svg_shape_new (DkSvgTree *tree, DkSvgArea area, DkPaint *paint);

DkSvgNode *dk_svg_glyph_new (DkSvgTree *tree, DkColorGlyph *glyph);

/* A node for a list of its own, which draws @content. */
DkSvgNode *dk_svg_node_share (DkSvgTree *tree, const DkSvgNode *content);

/* These return @content itself if they would not change it. */
DkSvgNode *dk_svg_node_transform (DkSvgTree *tree, DkSvgNode *content, DkMatrix matrix);
DkSvgNode *dk_svg_node_clip_to_box (DkSvgTree *tree, DkSvgNode *content, DkBox box);

DkSvgNode *dk_svg_node_clip (DkSvgTree *tree, DkSvgNode *content, DkSvgArea area);
DkSvgNode *dk_svg_node_composite (DkSvgTree *tree,
                                  DkSvgNode *content,
                                  double opacity,
                                  DkBlend blend);
DkSvgNode *dk_svg_node_mask (DkSvgTree *tree,
                             DkSvgNode *content,
                             const DkSvgNode *mask,
                             DkMaskMode mode);
