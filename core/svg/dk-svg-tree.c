#include "svg/dk-svg-tree.h"

#include "geometry/dk-stroker.h"

/* A shape costs about as much again for each this many points. */
#define POINTS_PER_WEIGHT 10.0

void
dk_svg_tree_init (DkSvgTree *tree)
{
  *tree =
    (DkSvgTree) { .paints = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_paint_unref),
                  .meshes = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_mesh_gradient_free),
                  .glyphs =
                    g_ptr_array_new_with_free_func ((GDestroyNotify) dk_color_glyph_unref) };
}

void
dk_svg_tree_clear (DkSvgTree *tree)
{
  dk_arena_clear (&tree->arena);
  g_ptr_array_unref (tree->paints);
  g_ptr_array_unref (tree->meshes);
  g_ptr_array_unref (tree->glyphs);
}

void *
dk_svg_tree_keep (DkSvgTree *tree, const void *data, gsize size)
{
  void *copy = dk_arena_copy (&tree->arena, data, size);

  tree->failed |= copy == NULL;
  return copy;
}

DkSvgArea
dk_svg_tree_keep_path (DkSvgTree *tree, const DkPath *path)
{
  DkPathView view = dk_path_get_view (path);

  tree->failed |= path->verbs.failed || path->points.failed;
  view.verbs = dk_svg_tree_keep (tree, view.verbs, (gsize) view.n_verbs);
  view.points = dk_svg_tree_keep (tree, view.points, (gsize) view.n_points * sizeof (DkPoint));
  return tree->failed || path->invalid ? (DkSvgArea) { .bounds = DK_BOX_EMPTY }
                                       : (DkSvgArea) { view, path->bounds };
}

DkSvgArea
dk_svg_tree_keep_box (DkSvgTree *tree, DkBox box)
{
  static const guint8 verbs[] = { DK_VERB_MOVE, DK_VERB_LINE, DK_VERB_LINE, DK_VERB_LINE,
                                  DK_VERB_CLOSE };

  box = dk_box_intersect (box, dk_box_grow ((DkBox) { 0 }, DK_MAX_COORDINATE));

  DkPoint corners[] = { { box.left, box.top },
                        { box.right, box.top },
                        { box.right, box.bottom },
                        { box.left, box.bottom } };
  const DkPoint *points =
    dk_box_has_area (box) ? dk_svg_tree_keep (tree, corners, sizeof corners) : NULL;

  return points != NULL ? (DkSvgArea) { { verbs, points, 5, 4 }, box }
                        : (DkSvgArea) { .bounds = DK_BOX_EMPTY };
}

DkBox
dk_svg_area_get_ink (const DkSvgArea *area)
{
  return dk_box_grow (area->bounds, area->stroke != NULL ? dk_stroke_get_reach (area->stroke) : 0);
}

void
dk_svg_list_add (DkSvgList *list, DkSvgNode *node)
{
  if (node == NULL)
    return;
  if (list->last != NULL)
    list->last->next = node;
  else
    list->first = node;
  list->last = node;
}

DkSvgNode *
dk_svg_list_finish (DkSvgTree *tree, const DkSvgList *list)
{
  return list->first == list->last ? list->first : dk_svg_node_share (tree, list->first);
}

static void
count_below (DkSvgNode *node, const DkSvgNode *below)
{
  node->depth = MAX (node->depth, below->depth + 1);
  node->weight += below->weight;
  node->has_filter |= below->has_filter;
}

DkSvgNode *
dk_svg_node_new (DkSvgTree *tree, DkSvgNode node)
{
  node.weight += node.kind == DK_SVG_SHAPE || node.kind == DK_SVG_CLIP
                   ? 1 + node.area.path.n_points / POINTS_PER_WEIGHT
                   : 0.25;
  node.bounds = DK_BOX_EMPTY;
  node.stroke_bounds = DK_BOX_EMPTY;
  node.ink = DK_BOX_EMPTY;
  for (const DkSvgNode *child = node.content; child != NULL; child = child->next)
    {
      node.bounds = dk_box_union (node.bounds, child->bounds);
      node.stroke_bounds = dk_box_union (node.stroke_bounds, child->stroke_bounds);
      node.ink = dk_box_union (node.ink, child->ink);
      count_below (&node, child);
    }
  return dk_svg_tree_keep (tree, &node, sizeof node);
}

DkSvgNode *
dk_svg_shape_new (DkSvgTree *tree, DkSvgArea area, DkPaint *paint)
{
  DkSvgNode *node =
    dk_svg_node_new (tree, (DkSvgNode) { DK_SVG_SHAPE, .area = area, .paint = paint });

  g_ptr_array_add (tree->paints, paint);
  if (node != NULL)
    node->ink = dk_svg_area_get_ink (&area);
  return node;
}

DkSvgNode *
dk_svg_glyph_new (DkSvgTree *tree, DkColorGlyph *glyph)
{
  DkSvgNode *node =
    dk_svg_node_new (tree, (DkSvgNode) { DK_SVG_GLYPH, .weight = glyph->weight, .glyph = glyph });

  g_ptr_array_add (tree->glyphs, dk_color_glyph_ref (glyph));
  if (node != NULL)
    node->ink = glyph->bounds;
  return node;
}

static DkSvgNode *
wrap (DkSvgTree *tree, DkSvgNode node)
{
  return node.content != NULL ? dk_svg_node_new (tree, node) : NULL;
}

DkSvgNode *
dk_svg_node_share (DkSvgTree *tree, const DkSvgNode *content)
{
  return wrap (tree, (DkSvgNode) { DK_SVG_GROUP, .content = content });
}

static void
narrow_ink (DkSvgNode *node, DkBox box)
{
  node->ink = dk_box_touches (node->ink, box) ? dk_box_intersect (node->ink, box) : DK_BOX_EMPTY;
}

DkSvgNode *
dk_svg_node_transform (DkSvgTree *tree, DkSvgNode *content, DkMatrix matrix)
{
  DkMatrix inverse;

  if (dk_matrix_is_identity (&matrix))
    return content;
  if (!dk_matrix_is_valid (&matrix) || !dk_matrix_invert (matrix, &inverse))
    return NULL;

  DkSvgNode *node =
    wrap (tree, (DkSvgNode) { DK_SVG_TRANSFORM, .content = content, .matrix = matrix });

  if (node != NULL)
    {
      node->bounds = dk_box_transform (node->bounds, &matrix);
      node->stroke_bounds = dk_box_transform (node->stroke_bounds, &matrix);
      node->ink = dk_box_transform (node->ink, &matrix);
    }
  return node;
}

DkSvgNode *
dk_svg_node_clip (DkSvgTree *tree, DkSvgNode *content, DkSvgArea area)
{
  DkSvgNode *node = wrap (tree, (DkSvgNode) { DK_SVG_CLIP, .content = content, .area = area });

  if (node != NULL)
    narrow_ink (node, dk_svg_area_get_ink (&area));
  return node;
}

DkSvgNode *
dk_svg_node_clip_to_box (DkSvgTree *tree, DkSvgNode *content, DkBox box)
{
  if (content == NULL || dk_box_contains (box, content->ink))
    return content;
  return dk_svg_node_clip (tree, content, dk_svg_tree_keep_box (tree, box));
}

DkSvgNode *
dk_svg_node_composite (DkSvgTree *tree, DkSvgNode *content, double opacity, DkBlend blend)
{
  DkSvgNode *node = wrap (tree, (DkSvgNode) { DK_SVG_COMPOSITE, .content = content,
                                              .opacity = opacity, .blend = blend });

  if (node != NULL && opacity == 0)
    node->ink = DK_BOX_EMPTY;
  return node;
}

DkSvgNode *
dk_svg_node_mask (DkSvgTree *tree, DkSvgNode *content, const DkSvgNode *mask, DkMaskMode mode)
{
  DkSvgNode *node =
    wrap (tree, (DkSvgNode) { DK_SVG_MASK, .content = content, .mask = mask, .mask_mode = mode });

  if (node == NULL)
    return NULL;
  narrow_ink (node, mask != NULL ? mask->ink : DK_BOX_EMPTY);
  if (mask != NULL)
    count_below (node, mask);
  return node;
}
