#include "svg/elements/dk-svg-scope.h"

#include "svg/load/dk-svg-cascade.h"
#include "svg/load/dk-svg-document.h"

static DkSvgScope *
scope_new (const DkSvgScope *outer, const DkElement *element, const DkSvgStyle *inherited)
{
  DkSvgReader *reader = outer->reader;

  if (reader->error == NULL && outer->depth >= DK_MAX_NESTING)
    dk_fail (&reader->error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."),
             DK_MAX_NESTING);
  if (reader->error != NULL)
    return NULL;

  DkSvgScope *scope = g_new (DkSvgScope, 1);

  memcpy (scope, outer, offsetof (DkSvgScope, style));
  scope->element = element;
  scope->parent = outer;
  dk_svg_cascade (reader, element, inherited, outer->page, &scope->style);
  scope->depth++;
  return scope;
}

DkSvgScope *
dk_svg_scope_enter (const DkSvgScope *parent, const DkElement *element)
{
  return scope_new (parent, element, &parent->style);
}

void
dk_svg_warn_of_cycle (DkSvgReader *reader, const DkElement *element)
{
  dk_svg_warn (reader, _ ("The “%s” on line %d refers to itself, and that reference is left out."),
               element->name, element->line);
}

DkSvgScope *
dk_svg_scope_refer (const DkSvgScope *user, const DkElement *element)
{
  if (dk_svg_get_notes (element)->open)
    {
      dk_svg_warn_of_cycle (user->reader, element);
      return NULL;
    }

  DkSvgScope *scope =
    scope_new (user, element, dk_svg_get_parent_style (user->reader, element, user->page));

  if (scope == NULL)
    return NULL;
  dk_svg_get_notes (element)->open = true;
  scope->parent = NULL;
  scope->in_clip = false;
  return scope;
}

void
dk_svg_scope_leave (DkSvgScope *scope)
{
  if (scope->parent == NULL)
    dk_svg_get_notes (scope->element)->open = false;
  g_free (scope);
}

static bool
is_kind (const DkElement *element, const char *names)
{
  const char *name = element != NULL && element->space == DK_NAMESPACE_SVG ? element->name : "";

  return dk_css_read_keyword (&name, names) >= 0;
}

const DkElement *
dk_svg_find_kind (DkSvgReader *reader, DkSvgLink url, const char *names)
{
  const DkElement *element = dk_svg_find (reader, url);

  if (element != NULL && (names == NULL || is_kind (element, names)))
    return element;

  /* A file that cannot be read has had its own warning. */
  if (url.text != NULL
      && (url.text[0] == '#' || element != NULL
          || (url.text[0] != '\0'
              && dk_svg_follow_link (reader, url.base, url.text)->document != NULL)))
    dk_svg_warn (reader,
                 _ ("The reference “%s” is left out, because it leads to nothing that can be used "
                    "there."),
                 url.text);
  return NULL;
}

void
dk_svg_scope_transform (DkSvgScope *scope, DkMatrix matrix)
{
  scope->to_page = dk_matrix_multiply (scope->to_page, matrix);
}

DkCssUnits
dk_svg_get_units (const DkSvgScope *scope)
{
  return dk_svg_style_get_units (&scope->style, scope->page);
}

double
dk_svg_resolve (const DkSvgScope *scope, DkLength length, DkSvgAxis axis)
{
  if (axis == DK_SVG_DIAGONAL)
    return dk_length_resolve (length, dk_point_length (scope->viewport) / G_SQRT2);
  return dk_length_resolve (length, axis == DK_SVG_ACROSS ? scope->viewport.x : scope->viewport.y);
}

DkPoint
dk_svg_resolve_point (const DkSvgScope *scope, DkLength x, DkLength y)
{
  return (DkPoint) { dk_svg_resolve (scope, x, DK_SVG_ACROSS),
                     dk_svg_resolve (scope, y, DK_SVG_DOWN) };
}

DkLength
dk_svg_parse_length (const DkSvgScope *scope, const char *text, DkLength fallback)
{
  DkCssUnits units = dk_svg_get_units (scope);
  const char *rest = text;
  DkLength length;

  if (text == NULL || dk_css_at_end (text))
    return fallback;
  if (dk_css_read_length (&rest, &units, &length) && dk_css_at_end (rest))
    return length;
  dk_svg_warn_of_value (scope->reader, scope->element->name, text);
  return fallback;
}

static void
warn_of_attribute (const DkElement *element, const char *name)
{
  const char *text = dk_element_get (element, name);

  if (text != NULL && !dk_css_at_end (text))
    dk_svg_warn_of_value (dk_svg_get_notes (element)->document->reader, name, text);
}

double
dk_svg_get_number (const DkElement *element, const char *name, double fallback)
{
  const char *text = dk_element_get (element, name);
  double number = 0;

  if (text != NULL && dk_css_read_number (&text, &number) && dk_css_at_end (text)
      && dk_is_coordinate (number))
    return number;
  warn_of_attribute (element, name);
  return fallback;
}

int
dk_svg_get_keyword (const DkElement *element, const char *name, const char *keywords)
{
  const char *text = dk_element_get (element, name);
  int index = text != NULL ? dk_css_read_keyword (&text, keywords) : 0;

  if (index < 0)
    warn_of_attribute (element, name);
  return MAX (index, 0);
}

DkBox
dk_svg_get_box (const DkSvgScope *scope, DkPoint size)
{
  const DkSvgStyle *style = &scope->style;
  DkPoint corner = dk_svg_resolve_point (scope, style->x, style->y);

  return (DkBox) { corner.x, corner.y,
                   corner.x + dk_length_resolve_or (style->width, scope->viewport.x, size.x),
                   corner.y + dk_length_resolve_or (style->height, scope->viewport.y, size.y) };
}

bool
dk_svg_parse_view_box (const char *text, DkBox *box)
{
  double numbers[4];

  if (text == NULL || dk_css_read_numbers (&text, numbers, 4) < 4 || numbers[2] < 0
      || numbers[3] < 0)
    return false;
  *box = (DkBox) { numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3] };
  return true;
}

DkMatrix
dk_svg_fit (DkBox view_box, DkBox viewport, const char *aspect)
{
  enum
  {
    CENTERED = 4,
    STRETCHED = 9
  };

  const char *text = aspect != NULL ? aspect : "";
  DkPoint from = dk_box_size (view_box);
  DkPoint to = dk_box_size (viewport);
  DkPoint scale = { to.x / from.x, to.y / from.y };

  dk_css_accept (&text, "defer");

  int alignment = dk_css_read_keyword (&text, "xMinYMin xMidYMin xMaxYMin xMinYMid xMidYMid "
                                              "xMaxYMid xMinYMax xMidYMax xMaxYMax none");
  div_t halves = div (alignment >= 0 ? alignment : CENTERED, 3);

  if (alignment != STRETCHED)
    scale.x = scale.y =
      dk_css_accept (&text, "slice") ? dk_max (scale.x, scale.y) : dk_min (scale.x, scale.y);
  return (DkMatrix) {
    scale.x,
    0,
    0,
    scale.y,
    viewport.left - view_box.left * scale.x + (to.x - from.x * scale.x) * halves.rem / 2,
    viewport.top - view_box.top * scale.y + (to.y - from.y * scale.y) * halves.quot / 2
  };
}

DkSvgTemplates
dk_svg_get_templates (const DkSvgScope *scope, const char *names)
{
  DkSvgTemplates templates = { { scope->element }, 1 };

  while (templates.count < DK_SVG_MAX_TEMPLATES)
    {
      const DkElement *next =
        dk_svg_find (scope->reader, dk_svg_get_href (templates.elements[templates.count - 1]));

      if (!is_kind (next, names) || next == scope->element)
        break;
      templates.elements[templates.count++] = next;
    }
  return templates;
}

const char *
dk_svg_templates_get (const DkSvgTemplates *templates, const char *name)
{
  const char *value = NULL;

  for (int i = 0; i < templates->count && value == NULL; i++)
    value = dk_element_get (templates->elements[i], name);
  return value;
}

bool
dk_svg_templates_use_bounds (const DkSvgTemplates *templates, const char *name, bool fallback)
{
  const char *text = dk_svg_templates_get (templates, name);
  int units = text != NULL ? dk_css_read_keyword (&text, "userSpaceOnUse objectBoundingBox") : -1;

  return units >= 0 ? units == 1 : fallback;
}

const DkElement *
dk_svg_templates_find_content (const DkSvgTemplates *templates, const char *name)
{
  for (int i = 0; i < templates->count; i++)
    for (const DkElement *child = templates->elements[i]->first_child; child != NULL;
         child = child->next)
      if (name != NULL ? dk_element_is (child, name)
                       : child->text == NULL && !is_kind (child, "title|desc|metadata"))
        return templates->elements[i];
  return NULL;
}

DkBox
dk_svg_templates_get_region (const DkSvgTemplates *templates,
                             const DkSvgScope *scope,
                             const DkBox *bounds,
                             DkBox fallback)
{
  static const char *const names[] = { "x", "y", "width", "height" };
  double values[] = { fallback.left, fallback.top, fallback.right - fallback.left,
                      fallback.bottom - fallback.top };

  for (int i = 0; i < 4; i++)
    {
      DkLength length = dk_svg_parse_length (scope, dk_svg_templates_get (templates, names[i]),
                                             (DkLength) { 0, values[i] });

      values[i] = bounds != NULL ? dk_length_resolve (length, 1)
                                 : dk_svg_resolve (scope, length, (DkSvgAxis) (i % 2));
    }

  DkBox region = { values[0], values[1], values[0] + values[2], values[1] + values[3] };
  DkMatrix matrix = bounds != NULL ? dk_matrix_from_box (*bounds) : dk_matrix_identity ();

  return dk_box_has_area (region) && (bounds == NULL || dk_box_has_area (*bounds))
           ? dk_box_transform (region, &matrix)
           : DK_BOX_EMPTY;
}
