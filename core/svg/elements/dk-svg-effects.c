/* What any element can have: a transform, a filter, a clip, a mask, opacity and a blend mode. */
#include "markup/dk-css-transform.h"
#include "svg/elements/dk-svg-elements.h"

DkBox
dk_svg_get_reference_box (const DkSvgScope *scope, const DkSvgNode *node, int kind)
{
  if (kind == DK_SVG_VIEW_BOX)
    return (DkBox) { 0, 0, scope->viewport.x, scope->viewport.y };
  if (node == NULL || node->bounds.left > node->bounds.right)
    return (DkBox) { 0 };
  return kind == DK_SVG_FILL_BOX ? node->bounds : node->stroke_bounds;
}

DkMatrix
dk_svg_get_transform (const DkSvgScope *scope, const DkSvgNode *node)
{
  const DkSvgStyle *style = &scope->style;
  DkBox box = dk_svg_get_reference_box (scope, node, style->transform_box);
  DkPoint size = dk_box_size (box);
  DkPoint origin = { box.left + dk_length_resolve (style->transform_origin[0], size.x),
                     box.top + dk_length_resolve (style->transform_origin[1], size.y) };
  DkMatrix matrix = style->transform.matrix;
  DkCssUnits units = dk_svg_get_units (scope);

  if (style->transform.relative != NULL)
    dk_css_parse_transform (style->transform.relative, &units, size, &matrix);
  for (int i = G_N_ELEMENTS (style->moves); i-- > 0;)
    {
      DkMatrix move;

      if (style->moves[i] != NULL && dk_css_parse_transform (style->moves[i], &units, size, &move))
        matrix = dk_matrix_multiply (move, matrix);
    }
  if (origin.x == 0 && origin.y == 0)
    return matrix;
  return dk_matrix_multiply (dk_matrix_translation (origin.x, origin.y),
                             dk_matrix_multiply (matrix,
                                                 dk_matrix_translation (-origin.x, -origin.y)));
}

DkMatrix
dk_svg_get_server_transform (DkSvgScope *scope, const DkSvgTemplates *templates, const char *name)
{
  const char *text = dk_svg_templates_get (templates, name);
  DkCssUnits units = dk_svg_get_units (scope);

  scope->style.transform = (DkSvgTransform) { dk_matrix_identity () };
  if (text != NULL
      && !dk_css_parse_transform (text, &units, scope->viewport, &scope->style.transform.matrix))
    dk_svg_warn_of_value (scope->reader, name, text);
  return dk_svg_get_transform (scope, NULL);
}

static DkSvgNode *
apply_mask (const DkSvgScope *user, DkSvgNode *node)
{
  const DkElement *element = dk_svg_find_kind (user->reader, user->style.mask, "mask");
  g_autoptr (DkSvgScope) scope =
    element != NULL && node != NULL ? dk_svg_scope_refer (user, element) : NULL;

  if (scope == NULL)
    return node;

  DkSvgTemplates own = { { element }, 1 };
  DkBox region = dk_svg_templates_get_region (&own, scope,
                                              dk_svg_templates_use_bounds (&own, "maskUnits", true)
                                                ? &node->bounds
                                                : NULL,
                                              (DkBox) { -0.1, -0.1, 1.1, 1.1 });
  DkMatrix matrix = dk_svg_templates_use_bounds (&own, "maskContentUnits", false)
                      ? dk_matrix_from_box (node->bounds)
                      : dk_matrix_identity ();
  int mode =
    user->style.mask_mode <= DK_MASK_LUMINANCE ? user->style.mask_mode : scope->style.mask_type;

  dk_svg_scope_transform (scope, matrix);

  DkSvgPalette *palette = g_steal_pointer (&user->reader->palette);
  DkSvgNode *mask =
    dk_svg_node_clip_to_box (scope->tree,
                             dk_svg_node_transform (scope->tree, dk_svg_read_shared (scope),
                                                    matrix),
                             region);

  user->reader->palette = palette;
  if (mode == DK_MASK_LUMINANCE && scope->style.linear_colors)
    {
      mask = dk_svg_measure_linear_luminance (scope, mask);
      mode = DK_MASK_ALPHA;
    }
  return dk_svg_node_mask (scope->tree, node, mask, (DkMaskMode) mode);
}

DkSvgNode *
dk_svg_apply_effects (const DkSvgScope *scope, DkSvgNode *node)
{
  const DkSvgStyle *style = &scope->style;

  if (style->filter.text != NULL && !scope->in_clip)
    node = dk_svg_apply_filters (scope, node);
  if (style->clip_path.text != NULL && node != NULL)
    node = dk_svg_apply_clip (scope, node);
  if (scope->in_clip)
    return node;
  if (style->mask.text != NULL)
    node = apply_mask (scope, node);
  if (style->opacity < 1 || style->blend != DK_BLEND_NORMAL || style->isolated
      || style->clip_path.text != NULL)
    node = dk_svg_node_composite (scope->tree, node, style->opacity, (DkBlend) style->blend);
  return node;
}
