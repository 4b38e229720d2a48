#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-geometry.h"

enum
{
  START,
  MIDDLE,
  END,
};

/* A direction is zero where there is no segment to give it. */
typedef struct
{
  DkPoint point;
  DkPoint in;
  DkPoint out;
} Vertex;

typedef struct
{
  const DkSvgGeometry *geometry;
  DK_ARRAY (Vertex) vertices;
  int step;
  int joint;
  int subpath_start; /* among the vertices */
  bool after_close;
} Walk;

static bool
is_zero (DkPoint direction)
{
  return direction.x == 0 && direction.y == 0;
}

static void
add_vertex (DkVerb verb, const DkCubic *cubic, void *data)
{
  Walk *walk = data;
  bool is_joint =
    walk->joint < walk->geometry->n_joints && walk->geometry->joints[walk->joint] == walk->step;
  DkPoint size = dk_box_size (dk_box_around (cubic->p, 4));
  Vertex vertex = { cubic->p[3] };

  walk->step++;
  walk->joint += is_joint;
  if (walk->vertices.failed)
    return;
  if (verb == DK_VERB_MOVE)
    walk->subpath_start = walk->vertices.length - is_joint;
  else
    {
      Vertex *last = &dk_array_last (&walk->vertices);

      vertex.in = is_zero (size) ? last->in : dk_cubic_end_tangent (cubic);
      if (!is_zero (size) && (is_zero (last->out) || walk->after_close))
        last->out = dk_cubic_start_tangent (cubic);
    }
  walk->after_close = verb == DK_VERB_CLOSE || (verb == DK_VERB_MOVE && is_joint);
  if (verb == DK_VERB_CLOSE)
    {
      vertex.out = walk->vertices.items[walk->subpath_start].out;
      walk->vertices.items[walk->subpath_start].in = vertex.in;
    }
  if (!is_joint)
    dk_array_push (&walk->vertices, vertex);
}

/* In degrees, halfway between the two directions. */
static double
get_direction (const Vertex *vertex)
{
  DkPoint in = is_zero (vertex->in) ? vertex->out : vertex->in;
  DkPoint out = is_zero (vertex->out) ? vertex->in : vertex->out;
  double before = atan2 (in.y, in.x);
  double after = atan2 (out.y, out.x);

  return ((before + after) / 2 + (fabs (after - before) > G_PI ? G_PI : 0)) / DK_RADIANS_PER_DEGREE;
}

static double
get_angle (const DkElement *marker, const Vertex *vertex, int place)
{
  const char *text = dk_element_get (marker, "orient");
  int automatic = text != NULL ? dk_css_read_keyword (&text, "auto auto-start-reverse") : -1;
  double angle = 0;

  if (automatic >= 0)
    return get_direction (vertex) + (automatic == 1 && place == START ? 180 : 0);
  if (text != NULL)
    dk_css_read_angle (&text, NULL, &angle);
  return angle;
}

static double
get_length (const DkSvgScope *scope, const char *name, DkSvgAxis axis, double fallback)
{
  return dk_svg_resolve (scope,
                         dk_svg_parse_length (scope, dk_element_get (scope->element, name),
                                              (DkLength) { fallback }),
                         axis);
}

static DkSvgNode *
place_marker (DkSvgContext *context, const DkElement *marker, const Vertex *vertex, int place)
{
  const DkSvgScope *shape = context->scope;
  g_autoptr (DkSvgScope) scope = dk_svg_scope_refer (shape, marker);

  if (scope == NULL)
    return NULL;

  DkBox viewport = { 0, 0, get_length (scope, "markerWidth", DK_SVG_ACROSS, 3),
                     get_length (scope, "markerHeight", DK_SVG_DOWN, 3) };
  DkBox view_box = viewport;
  double scale = dk_svg_get_keyword (marker, "markerUnits", "strokeWidth userSpaceOnUse") == 0
                   ? dk_svg_resolve (shape, shape->style.stroke_width, DK_SVG_DIAGONAL)
                   : 1;

  dk_svg_parse_view_box (dk_element_get (marker, "viewBox"), &view_box);
  if (!dk_box_has_area (viewport) || !dk_box_has_area (view_box))
    return NULL;

  DkMatrix fit = dk_svg_fit (view_box, viewport, dk_element_get (marker, "preserveAspectRatio"));
  DkPoint anchor = dk_matrix_apply (fit, (DkPoint) { get_length (scope, "refX", DK_SVG_ACROSS, 0),
                                                     get_length (scope, "refY", DK_SVG_DOWN, 0) });
  DkMatrix matrix =
    dk_matrix_multiply (dk_matrix_translation (vertex->point.x, vertex->point.y),
                        dk_matrix_multiply (dk_matrix_rotation (get_angle (marker, vertex, place)),
                                            (DkMatrix) { scale, 0, 0, scale, -scale * anchor.x,
                                                         -scale * anchor.y }));

  scope->context = context;
  dk_svg_scope_transform (scope, dk_matrix_multiply (matrix, fit));

  DkSvgNode *node = dk_svg_node_transform (scope->tree, dk_svg_read_shared (scope), fit);

  if (scope->style.clips_overflow)
    node = dk_svg_node_clip_to_box (scope->tree, node, viewport);
  return dk_svg_node_transform (scope->tree, node, matrix);
}

DkSvgNode *
dk_svg_place_markers (const DkSvgScope *scope, const DkSvgGeometry *geometry)
{
  DkSvgContext context = { scope, scope->context, geometry->bounds };
  const DkElement *markers[3];
  DkSvgList list = { 0 };
  Walk walk = { geometry };

  for (int place = START; place <= END; place++)
    markers[place] = scope->in_clip || scope->style.invisible
                       ? NULL
                       : dk_svg_find_kind (scope->reader, scope->style.markers[place], "marker");
  if ((markers[START] == NULL && markers[MIDDLE] == NULL && markers[END] == NULL)
      || !dk_svg_charge (scope->reader, geometry->area.path.n_verbs / 16.0))
    return NULL;

  dk_path_view_foreach_segment (geometry->area.path, add_vertex, &walk);
  scope->tree->failed |= walk.vertices.failed;
  for (int i = 0; i < walk.vertices.length; i++)
    {
      bool applies[] = { i == 0, i > 0 && i < walk.vertices.length - 1,
                         i == walk.vertices.length - 1 };

      for (int place = START; place <= END; place++)
        if (applies[place] && markers[place] != NULL)
          dk_svg_list_add (&list,
                           place_marker (&context, markers[place], &walk.vertices.items[i], place));
    }
  dk_array_clear (&walk.vertices);
  return dk_svg_list_finish (scope->tree, &list);
}
