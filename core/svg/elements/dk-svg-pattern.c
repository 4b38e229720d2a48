#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-paint.h"

/* @matrix takes the content to the tile. */
static DkSvgNode *
read_content (DkSvgScope *scope, const DkSvgTemplates *templates, DkMatrix matrix)
{
  const DkElement *owner = dk_svg_templates_find_content (templates, NULL);
  g_autoptr (DkSvgScope) other =
    owner != NULL && owner != scope->element ? dk_svg_scope_refer (scope, owner) : NULL;

  if (owner != scope->element && other == NULL)
    return NULL;
  return dk_svg_node_transform (scope->tree, dk_svg_read_shared (other != NULL ? other : scope),
                                matrix);
}

bool
dk_svg_paint_pattern (DkSvgScope *scope, const DkSvgPaintJob *job, DkSvgNode **node)
{
  DkSvgTemplates templates = dk_svg_get_templates (scope, "pattern");
  DkBox region =
    dk_svg_templates_get_region (&templates, scope,
                                 dk_svg_templates_use_bounds (&templates, "patternUnits", true)
                                   ? &job->bounds
                                   : NULL,
                                 (DkBox) { 0 });
  DkPoint size = dk_box_size (region);
  DkBox tile = { 0, 0, size.x, size.y };
  DkMatrix placement =
    dk_matrix_multiply (dk_svg_get_server_transform (scope, &templates, "patternTransform"),
                        dk_matrix_translation (region.left, region.top));
  DkMatrix fit = dk_matrix_identity ();
  DkBox view_box;

  if (!dk_box_has_area (region) || !dk_is_coordinate (size.x + size.y))
    return false;
  if (dk_svg_parse_view_box (dk_svg_templates_get (&templates, "viewBox"), &view_box))
    fit = dk_svg_fit (view_box, tile, dk_svg_templates_get (&templates, "preserveAspectRatio"));
  else if (dk_svg_templates_use_bounds (&templates, "patternContentUnits", false))
    fit = dk_matrix_scaling (job->bounds.right - job->bounds.left,
                             job->bounds.bottom - job->bounds.top);
  dk_svg_scope_transform (scope, dk_matrix_multiply (placement, fit));

  const DkSvgNode *content =
    dk_svg_node_clip_to_box (scope->tree, read_content (scope, &templates, fit), tile);

  if (content != NULL)
    *node = dk_svg_show_in_area (scope->tree, job,
                                 (DkSvgNode) { DK_SVG_PATTERN, .content = content, .tile = size },
                                 dk_matrix_multiply (job->to_area, placement));
  return true;
}
