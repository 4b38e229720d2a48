#include "svg/elements/dk-svg-elements.h"

typedef struct
{
  const char *name;
  DkSvgElementReader *read;
  bool clips; /* it counts inside a clipPath */
} Kind;

/* Children that were read for one viewport. */
typedef struct
{
  const DkSvgNode *node;
  DkPoint viewport;
} Shared;

static const Kind kinds[] = {
  { "path", dk_svg_read_marked_shape, true },
  { "g", dk_svg_read_children },
  { "use", dk_svg_read_use, true },
  { "rect", dk_svg_read_basic_shape, true },
  { "circle", dk_svg_read_basic_shape, true },
  { "ellipse", dk_svg_read_basic_shape, true },
  { "line", dk_svg_read_marked_shape, true },
  { "polygon", dk_svg_read_marked_shape, true },
  { "polyline", dk_svg_read_marked_shape, true },
  { "text", dk_svg_read_text_element, true },
  { "image", dk_svg_read_image },
  { "a", dk_svg_read_children },
  { "switch", dk_svg_read_switch },
  { "svg", dk_svg_read_viewport },
  { "symbol", dk_svg_read_viewport },
  { "foreignObject", dk_svg_read_foreign_object },
  { "flowRoot", dk_svg_read_flow_root },
  { "colortri", dk_svg_read_triangle },
  { "textri", dk_svg_read_triangle },
};

/* These draw nothing where they stand, and nothing is missing for that. */
static const char silent[] = "defs|title|desc|metadata|style|linearGradient|radialGradient|"
                             "meshgradient|pattern|clipPath|mask|filter|marker|texture|stop|view|"
                             "cursor|color-profile|solidColor|hatch|font|font-face|link|set|"
                             "animate|animateTransform|animateMotion|animateColor";

/* What is left of an xi:include whose file is missing. */
static const Kind fallback = { "fallback", dk_svg_read_children };

static const Kind *
find_kind (const DkElement *element)
{
  if (element->space == DK_NAMESPACE_INCLUDE)
    return &fallback;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && element->space == DK_NAMESPACE_SVG; i++)
    if (g_str_equal (kinds[i].name, element->name))
      return &kinds[i];
  return NULL;
}

/* A language also stands for its regional forms. */
static bool
is_spoken (const char *list)
{
  for (; !dk_css_at_end (list); dk_css_skip_comma (&list))
    {
      dk_css_skip_space (&list);

      g_autofree char *language = g_ascii_strdown (list, (gssize) strcspn (list, "-, "));
      const char *const *own = g_get_language_names ();

      if (g_strv_contains (own, language)
          || (g_str_equal (language, "en")
              && (g_str_equal (own[0], "C") || g_str_has_prefix (own[0], "C.")
                  || g_str_equal (own[0], "POSIX"))))
        return true;
      list += strcspn (list, ",");
    }
  return false;
}

bool
dk_svg_meets_conditions (const DkElement *element)
{
  const char *languages = dk_element_get (element, "systemLanguage");
  const char *extensions = dk_element_get (element, "requiredExtensions");

  return (languages == NULL || is_spoken (languages))
         && (extensions == NULL || g_str_equal (extensions, "http://www.w3.org/1999/xhtml"));
}

bool
dk_svg_is_drawable (const DkElement *element)
{
  return element->text == NULL && find_kind (element) != NULL && dk_svg_meets_conditions (element);
}

/* The x and y of a `use` also move its clip, mask and filter. */
static DkMatrix
get_placement (const DkSvgScope *scope, const Kind *kind, const DkSvgNode *node)
{
  DkMatrix matrix = dk_svg_get_transform (scope, node);

  if (kind->read != dk_svg_read_use)
    return matrix;

  DkPoint corner = dk_svg_resolve_point (scope, scope->style.x, scope->style.y);

  return dk_matrix_multiply (matrix, dk_matrix_translation (corner.x, corner.y));
}

DkSvgNode *
dk_svg_read_entered (DkSvgScope *scope)
{
  const Kind *kind = scope != NULL ? find_kind (scope->element) : NULL;

  if (kind == NULL || scope->style.display == DK_SVG_HIDDEN || (scope->in_clip && !kind->clips)
      || !dk_svg_meets_conditions (scope->element))
    return NULL;

  DkMatrix matrix = get_placement (scope, kind, NULL);

  dk_svg_scope_transform (scope, matrix);

  DkSvgNode *node = dk_svg_apply_effects (scope, kind->read (scope));

  if (scope->style.transform_box != DK_SVG_VIEW_BOX)
    matrix = get_placement (scope, kind, node);
  return dk_svg_node_transform (scope->tree, node, matrix);
}

DkSvgNode *
dk_svg_read_element (const DkSvgScope *parent, const DkElement *element)
{
  const char *name = element->name;

  if (element->text != NULL || dk_element_is (element, "symbol"))
    return NULL;
  if (find_kind (element) == NULL)
    {
      if (element->space == DK_NAMESPACE_SVG && dk_css_read_keyword (&name, silent) < 0)
        dk_svg_warn (parent->reader,
                     _ ("The element “%s” is left out, because it is not one that can be drawn "
                        "there."),
                     name);
      return NULL;
    }

  g_autoptr (DkSvgScope) scope = dk_svg_scope_enter (parent, element);

  return dk_svg_read_entered (scope);
}

DkSvgNode *
dk_svg_read_children (DkSvgScope *scope)
{
  DkSvgList list = { 0 };

  for (const DkElement *child = scope->element->first_child;
       child != NULL && dk_svg_charge (scope->reader, 0.125); child = child->next)
    dk_svg_list_add (&list, dk_svg_read_element (scope, child));
  return dk_svg_list_finish (scope->tree, &list);
}

DkSvgNode *
dk_svg_read_shared (DkSvgScope *scope)
{
  DkSvgNotes *notes = dk_svg_get_notes (scope->element);
  const Shared *known = notes->parsed;
  int n_context_uses = scope->reader->n_context_uses;

  if (known != NULL && dk_point_equal (known->viewport, scope->viewport))
    return dk_svg_node_share (scope->tree, known->node);

  Shared shared = { dk_svg_read_children (scope), scope->viewport };

  if (scope->reader->n_context_uses == n_context_uses)
    notes->parsed = dk_svg_keep (scope->reader, &shared, sizeof shared);
  return dk_svg_node_share (scope->tree, shared.node);
}
