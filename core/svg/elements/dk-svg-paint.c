#include "svg/elements/dk-svg-paint.h"

#include "svg/load/dk-svg-document.h"

static const struct
{
  const char *name;
  DkSvgServer *paint;
} servers[] = {
  { "linearGradient", dk_svg_paint_gradient },
  { "radialGradient", dk_svg_paint_gradient },
  { "pattern", dk_svg_paint_pattern },
  { "meshgradient", dk_svg_paint_mesh },
};

DkSvgNode *
dk_svg_show_in_area (DkSvgTree *tree, const DkSvgPaintJob *job, DkSvgNode content, DkMatrix matrix)
{
  DkMatrix inverse;
  DkSvgNode *node = dk_matrix_invert (matrix, &inverse) ? dk_svg_node_new (tree, content) : NULL;

  if (node == NULL)
    return NULL;
  node->ink = dk_box_transform (dk_svg_area_get_ink (&job->area), &inverse);
  node = dk_svg_node_clip (tree, dk_svg_node_transform (tree, node, matrix), job->area);
  return dk_svg_node_composite (tree, node, job->opacity, DK_BLEND_NORMAL);
}

static bool
use_server (const DkSvgScope *user, DkSvgLink url, const DkSvgPaintJob *job, DkSvgNode **node)
{
  const DkElement *element = dk_svg_find (user->reader, url);

  for (gsize i = 0; i < G_N_ELEMENTS (servers); i++)
    if (dk_element_is (element, servers[i].name))
      {
        g_autoptr (DkSvgScope) scope = dk_svg_scope_refer (user, element);

        return scope != NULL && servers[i].paint (scope, job, node);
      }
  return false;
}

/* A context's paint lies where it would on the context's own element. */
static DkSvgNode *
paint_job (const DkSvgScope *scope, int part, DkSvgPaintJob job)
{
  const DkSvgPaint *paint = &scope->style.paints[part];
  const DkSvgScope *owner = scope;
  DkSvgContext *context = NULL;
  DkSvgNode *node = NULL;
  DkMatrix from_page;

  while (paint->kind == DK_SVG_PAINT_CONTEXT_FILL || paint->kind == DK_SVG_PAINT_CONTEXT_STROKE)
    {
      scope->reader->n_context_uses++;
      context = context != NULL ? context->outer : scope->context;
      if (context == NULL)
        return NULL;
      owner = context->scope;
      paint = &owner->style.paints[paint->kind - DK_SVG_PAINT_CONTEXT_FILL];
    }
  if (context != NULL && paint->server.text != NULL
      && dk_matrix_invert (scope->to_page, &from_page))
    {
      context->bounds_used = true;
      job.bounds = context->bounds;
      job.to_area =
        dk_matrix_multiply (job.to_area, dk_matrix_multiply (from_page, owner->to_page));
    }
  if (paint->server.text != NULL && use_server (scope, paint->server, &job, &node))
    return node;
  if (paint->server.text != NULL && paint->kind == DK_SVG_PAINT_NONE)
    dk_svg_find_kind (scope->reader, paint->server,
                      "linearGradient|radialGradient|pattern|meshgradient");

  DkColor color =
    dk_svg_style_get_color (owner->reader->palette, &owner->style, paint, job.opacity);

  return color.alpha > 0 ? dk_svg_shape_new (scope->tree, job.area, dk_paint_new_solid (color))
                         : NULL;
}

DkSvgNode *
dk_svg_paint_area (const DkSvgScope *scope, int part, DkSvgArea area, DkBox bounds)
{
  return paint_job (scope, part,
                    (DkSvgPaintJob) { area, bounds, dk_matrix_identity (),
                                      scope->style.paint_opacities[part] });
}

static void
set_dashes (const DkSvgScope *scope, double scale, DkStroke *stroke)
{
  const DkSvgDashes *given = &scope->style.dashes;
  g_autofree double *dashes = g_new (double, (gsize) given->count);
  double offset = scale * dk_svg_resolve (scope, scope->style.dash_offset, DK_SVG_DIAGONAL);
  double sum = 0;

  for (int i = 0; i < given->count; i++)
    {
      dashes[i] = dk_max (scale * dk_svg_resolve (scope, given->lengths[i], DK_SVG_DIAGONAL), 0);
      sum += dashes[i];
    }
  if (!(sum > 0) || !dk_is_coordinate (sum) || !dk_is_coordinate (offset)
      || !dk_svg_charge (scope->reader, given->count / 32.0))
    return;
  stroke->dashes = dk_svg_tree_keep (scope->tree, dashes, (gsize) given->count * sizeof (double));
  stroke->n_dashes = stroke->dashes != NULL ? given->count : 0;
  stroke->dash_offset = offset;
}

/* The path is stroked on the page, and the result brought back. */
static DkSvgNode *
paint_unscaled_stroke (const DkSvgScope *scope, DkSvgPaintJob job)
{
  DkPath *path = scope->reader->path;
  const DkStroke *stroke = job.area.stroke;
  DkMatrix from_page;

  scope->reader->n_context_uses++;
  if (!dk_matrix_invert (scope->to_page, &from_page)
      || !dk_svg_charge (scope->reader, job.area.path.n_points / 16.0))
    return NULL;
  dk_path_reset (path);
  dk_path_add_view (path, job.area.path, scope->to_page);
  job.area = dk_svg_tree_keep_path (scope->tree, path);
  job.area.stroke = stroke;
  job.to_area = scope->to_page;
  return dk_svg_node_transform (scope->tree, paint_job (scope, DK_SVG_STROKE, job), from_page);
}

/* 0 if there is no stroke. */
static double
get_stroke_width (const DkSvgScope *scope)
{
  const DkSvgPaint *paint = &scope->style.paints[DK_SVG_STROKE];

  if (paint->kind == DK_SVG_PAINT_NONE && paint->server.text == NULL)
    return 0;
  return dk_clamp (dk_svg_resolve (scope, scope->style.stroke_width, DK_SVG_DIAGONAL), 0,
                   DK_MAX_COORDINATE);
}

/* Rounding leaves handles that are barely off their anchors.  Such a one would swing the pen round
 * at a corner, where browsers draw the join. */
static bool
is_stray_handle (DkPoint handle, DkPoint anchor, DkPoint other_end, double width)
{
  double length = dk_point_distance (handle, anchor);

  return length > 0 && 40 * length < width && 500 * length < dk_point_distance (anchor, other_end);
}

static const DkPoint *
retract_stray_handles (DkSvgTree *tree, DkPathView path, double width)
{
  DkPoint *copy = NULL;

  for (int step = 0, at = 0; step < path.n_verbs; step++)
    {
      for (int end = 0; end < 2 && path.verbs[step] == DK_VERB_CUBIC; end++)
        {
          DkPoint anchor = path.points[at - 1 + 3 * end];

          if (!is_stray_handle (path.points[at + end], anchor, path.points[at + 2 - 3 * end],
                                width))
            continue;
          if (copy == NULL)
            copy = dk_svg_tree_keep (tree, path.points, (gsize) path.n_points * sizeof (DkPoint));
          if (copy != NULL)
            copy[at + end] = anchor;
        }
      at += path.verbs[step] == DK_VERB_CUBIC ? 3 : path.verbs[step] != DK_VERB_CLOSE;
    }
  return copy != NULL ? copy : path.points;
}

static DkSvgNode *
paint_stroke (const DkSvgScope *scope, const DkSvgShape *shape)
{
  const DkSvgStyle *style = &scope->style;
  DkStroke stroke = { get_stroke_width (scope), (DkCap) style->cap, (DkJoin) style->join,
                      style->miter_limit };
  DkSvgPaintJob job = { shape->area, shape->bounds, dk_matrix_identity (),
                        style->paint_opacities[DK_SVG_STROKE] };

  if (stroke.width == 0)
    return NULL;
  job.area.path.points = retract_stray_handles (scope->tree, job.area.path, stroke.width);
  set_dashes (scope, shape->dash_scale, &stroke);
  job.area.stroke = dk_svg_tree_keep (scope->tree, &stroke, sizeof stroke);
  return style->non_scaling_stroke ? paint_unscaled_stroke (scope, job)
                                   : paint_job (scope, DK_SVG_STROKE, job);
}

static void
add_parts (const DkSvgScope *scope, const DkSvgShape *shape, DkSvgList *list)
{
  DkSvgArea area = shape->area;

  area.rule = (DkFillRule) (scope->in_clip ? scope->style.clip_rule : scope->style.fill_rule);
  if (scope->in_clip)
    {
      dk_svg_list_add (list, dk_svg_shape_new (scope->tree, area,
                                               dk_paint_new_solid ((DkColor) { 0, 0, 0, 1 })));
      return;
    }
  for (int i = 0; i < 3; i++)
    if (scope->style.paint_order[i] == DK_SVG_MARKERS)
      dk_svg_list_add (list, shape->markers);
    else if (scope->style.paint_order[i] == DK_SVG_STROKE)
      dk_svg_list_add (list, paint_stroke (scope, shape));
    else if (area.path.n_points > 2)
      dk_svg_list_add (list, dk_svg_paint_area (scope, DK_SVG_FILL, area, shape->bounds));
}

DkSvgNode *
dk_svg_paint_shape (const DkSvgScope *scope, const DkSvgShape *shape)
{
  DkSvgList list = { 0 };

  if (!scope->style.invisible)
    add_parts (scope, shape, &list);

  DkSvgNode *node = list.first != NULL
                      ? dk_svg_list_finish (scope->tree, &list)
                      : dk_svg_node_new (scope->tree, (DkSvgNode) { DK_SVG_GROUP });

  if (node != NULL)
    {
      node->bounds = shape->bounds;
      node->stroke_bounds = dk_box_grow (shape->bounds, get_stroke_width (scope) / 2);
    }
  return node;
}
