/* From elements to nodes.  Each family of elements has a file. */
#pragma once

#include "svg/elements/dk-svg-scope.h"
#include "svg/load/dk-svg-document.h"

/* Gives what the element draws in its own coordinates, without its opacity, clip or the like. */
typedef DkSvgNode *DkSvgElementReader (DkSvgScope *scope);

/* dk-svg-elements.c: any element, whole. */
DkSvgNode *dk_svg_read_element (const DkSvgScope *parent, const DkElement *element);
DkSvgNode *dk_svg_read_entered (DkSvgScope *scope);
DkSvgElementReader dk_svg_read_children;
bool dk_svg_meets_conditions (const DkElement *element);
bool dk_svg_is_drawable (const DkElement *element);

/* The children of a mask, pattern or the like, which are read once if they can be. */
DkSvgNode *dk_svg_read_shared (DkSvgScope *scope);

/* dk-svg-structure.c */
DkSvgElementReader dk_svg_read_switch, dk_svg_read_use, dk_svg_read_viewport;

/* Refuses a document whose `use` elements multiply past the limit, before any is drawn. */
bool dk_svg_check_copies (DkSvgReader *reader, const DkElement *root);

/* dk-svg-shapes.c */
DkSvgElementReader dk_svg_read_basic_shape, dk_svg_read_marked_shape;

/* dk-svg-triangles.c */
DkSvgElementReader dk_svg_read_triangle;

/* dk-svg-image.c */
DkSvgElementReader dk_svg_read_image;

/* Fits the picture at the element's href into a box.  A side that is NaN follows from the picture.
 */
DkSvgNode *dk_svg_place_picture (DkSvgScope *scope, DkPoint corner, DkPoint size);

/* text/ */
DkSvgElementReader dk_svg_read_text_element, dk_svg_read_foreign_object, dk_svg_read_flow_root;

/* dk-svg-effects.c: the filter, clip, mask, opacity and blend mode of @scope's element. */
DkSvgNode *dk_svg_apply_effects (const DkSvgScope *scope, DkSvgNode *node);

/* The element's transform, about its origin.  @node gives its boxes, and may be NULL. */
DkMatrix dk_svg_get_transform (const DkSvgScope *scope, const DkSvgNode *node);

/* As dk_svg_get_transform(), for a gradient or a pattern, whose attribute has another @name. */
DkMatrix dk_svg_get_server_transform (DkSvgScope *scope,
                                      const DkSvgTemplates *templates,
                                      const char *name);

/* One of DK_SVG_VIEW_BOX and its kin. */
DkBox dk_svg_get_reference_box (const DkSvgScope *scope, const DkSvgNode *node, int kind);

/* dk-svg-clip.c */
DkSvgNode *dk_svg_apply_clip (const DkSvgScope *scope, DkSvgNode *node);

/* filter/ */
DkSvgNode *dk_svg_apply_filters (const DkSvgScope *scope, DkSvgNode *node);

/* Makes @node's luminance, in linear light, its alpha. */
DkSvgNode *dk_svg_measure_linear_luminance (const DkSvgScope *scope, DkSvgNode *node);
