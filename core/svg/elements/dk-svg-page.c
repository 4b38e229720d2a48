#include "svg/elements/dk-svg-page.h"

#include "svg/elements/dk-svg-box.h"
#include "svg/elements/dk-svg-elements.h"
#include "svg/load/dk-svg-cascade.h"
#include "svg/load/dk-svg-properties.h"

/* What percentages refer to in a document that gives no size at all. */
#define FALLBACK_SIDE 100

typedef DK_ARRAY (DkSvgPageLayer) Layers;

static double
get_absolute (DkLength length)
{
  return length.share == 0 ? length.pixels : NAN;
}

/* A side that would fill the window takes the most that it may. */
static double
measure_side (const DkSvgStyle *style, DkLength length, int axis)
{
  double most = get_absolute (style->max_size[axis]);
  double side =
    isnan (get_absolute (length)) && axis == 1 ? NAN : fmin (get_absolute (length), most);

  return isnan (side) ? NAN : fmax (side, get_absolute (style->min_size[axis]));
}

/* A side that nothing gives is NaN. */
static DkPoint
measure (const DkElement *root, const DkSvgStyle *style)
{
  DkPoint size = { measure_side (style, style->width, 0), measure_side (style, style->height, 1) };
  DkBox view_box = { 0 };
  bool has_view_box = dk_svg_parse_view_box (dk_element_get (root, "viewBox"), &view_box)
                      && dk_box_has_area (view_box);
  DkPoint own = has_view_box ? dk_box_size (view_box) : (DkPoint) { NAN, NAN };

  if (style->aspect_ratio > 0)
    own = has_view_box ? (DkPoint) { own.x, own.x / style->aspect_ratio }
                       : (DkPoint) { FALLBACK_SIDE * style->aspect_ratio, FALLBACK_SIDE };
  if (isnan (size.x) && isnan (size.y))
    return own;
  return (DkPoint) { isnan (size.x) ? size.y * own.x / own.y : size.x,
                     isnan (size.y) ? size.x * (own.y / own.x) : size.y };
}

/* The page is measured again with an inch of twice the length. */
static DkPoint
measure_physical (const DkSvgScope *scope, DkPoint size)
{
  g_autofree DkSvgStyle *style = g_new (DkSvgStyle, 1);

  scope->reader->physical_growth = 1;
  dk_svg_cascade (scope->reader, scope->element, NULL, scope->page, style);
  scope->reader->physical_growth = 0;

  DkPoint growth = dk_point_subtract (measure (scope->element, style), size);

  return (DkPoint) { fmax (growth.x, 0), fmax (growth.y, 0) };
}

/* Illustrator keeps a layer's real name in data-name. */
static const char *
keep_name (DkSvgTree *tree, const DkElement *group)
{
  const char *name = dk_element_get (group, "inkscape:label");

  if (name == NULL)
    name = dk_element_get (group, "data-name");
  for (const DkElement *child = group->first_child; child != NULL && name == NULL;
       child = child->next)
    if (dk_element_is (child, "title") && child->first_child != NULL)
      name = child->first_child->text;
  if (name == NULL)
    name = dk_element_get (group, "id");
  return name != NULL && !dk_css_at_end (name) ? dk_svg_tree_keep (tree, name, strlen (name) + 1)
                                               : NULL;
}

/* A hidden group is read too.  Its faults are not the picture's, and so are not reported. */
static DkSvgPageLayer
read_group (const DkSvgScope *root, const DkElement *group)
{
  g_autoptr (DkSvgScope) scope = dk_svg_scope_enter (root, group);
  DkSvgReader *reader = root->reader;
  int n_warnings = (int) reader->warnings->len;

  if (scope == NULL)
    return (DkSvgPageLayer) { 0 };

  DkSvgLayer layer = { keep_name (root->tree, group), scope->style.display != DK_SVG_HIDDEN,
                       (DkBlend) scope->style.blend };

  scope->style.display = DK_SVG_INLINE;

  const DkSvgNode *node = dk_svg_read_entered (scope);

  if (!layer.visible)
    g_ptr_array_set_size (reader->warnings, n_warnings);
  if (!layer.visible && g_error_matches (reader->error, DK_ERROR, DK_ERROR_FORMAT))
    g_clear_error (&reader->error);
  return (DkSvgPageLayer) { layer, node };
}

static void
add_layer (Layers *layers, DkSvgPageLayer layer)
{
  if (layer.node != NULL && layer.node->ink.left <= layer.node->ink.right)
    dk_array_push (layers, layer);
}

/* Whatever lies between two groups makes one layer. */
static DkSvgNode *
read_layers (const DkSvgScope *scope, Layers *layers)
{
  DkSvgList loose = { 0 };
  DkSvgList whole = { 0 };

  for (const DkElement *child = scope->element->first_child; child != NULL; child = child->next)
    {
      bool is_group = dk_element_is (child, "g");

      if (!is_group)
        dk_svg_list_add (&loose, dk_svg_read_element (scope, child));
      if (is_group || child->next == NULL)
        {
          add_layer (layers,
                     (DkSvgPageLayer) { { NULL, TRUE }, dk_svg_list_finish (scope->tree, &loose) });
          loose = (DkSvgList) { 0 };
        }
      if (is_group)
        add_layer (layers, read_group (scope, child));
    }
  for (int i = 0; i < layers->length; i++)
    if (layers->items[i].layer.visible)
      dk_svg_list_add (&whole, dk_svg_node_share (scope->tree, layers->items[i].node));
  return dk_svg_list_finish (scope->tree, &whole);
}

static DkSvgNode *
put_on_page (const DkSvgScope *scope, DkSvgNode *node, DkMatrix matrix)
{
  node = dk_svg_apply_effects (scope, dk_svg_node_transform (scope->tree, node, matrix));
  node = dk_svg_node_transform (scope->tree, node, dk_svg_get_transform (scope, node));
  return dk_svg_node_clip_to_box (scope->tree, node,
                                  (DkBox) { 0, 0, scope->page.x, scope->page.y });
}

static void
keep_layers (const DkSvgScope *scope, const Layers *layers, DkMatrix matrix, DkSvgPage *page)
{
  Layers placed = { 0 };

  add_layer (&placed, (DkSvgPageLayer) { { _ ("Background"), TRUE },
                                         dk_svg_paint_background (scope, scope->page) });
  for (int i = 0; i < layers->length; i++)
    add_layer (&placed,
               (DkSvgPageLayer) {
                 layers->items[i].layer,
                 put_on_page (scope, dk_svg_node_share (scope->tree, layers->items[i].node),
                              matrix) });
  scope->tree->failed |= layers->failed || placed.failed;
  page->layers =
    dk_svg_tree_keep (scope->tree, placed.items, (gsize) placed.length * sizeof (DkSvgPageLayer));
  page->n_layers = placed.length;
  dk_array_clear (&placed);
}

DkSvgPage
dk_svg_read_page (const DkSvgScope *user, const DkSvgDocument *document, bool with_layers)
{
  g_autoptr (DkSvgScope) scope = dk_svg_check_copies (user->reader, document->root)
                                   ? dk_svg_scope_refer (user, document->root)
                                   : NULL;

  if (scope == NULL)
    return (DkSvgPage) { 0 };

  DkPoint size = measure (document->root, &scope->style);
  DkSvgPage page = { size, measure_physical (scope, size) };
  DkBox viewport = { 0, 0, isnan (page.size.x) ? FALLBACK_SIDE : page.size.x,
                     isnan (page.size.y) ? FALLBACK_SIDE : page.size.y };
  DkBox view_box = viewport;
  DkSvgList list = { 0 };
  Layers layers = { 0 };

  dk_svg_parse_view_box (dk_element_get (document->root, "viewBox"), &view_box);

  DkMatrix matrix =
    dk_svg_fit (view_box, viewport, dk_element_get (document->root, "preserveAspectRatio"));
  DkSvgNode *content = NULL;

  dk_svg_warn_of_properties (scope->reader, document->root, DK_SVG_FRAMES_BOX);
  scope->context = NULL;
  scope->page = dk_box_size (viewport);
  scope->viewport = dk_box_size (view_box);
  scope->to_page = matrix;
  if (scope->style.display != DK_SVG_HIDDEN && dk_svg_meets_conditions (document->root))
    content = with_layers ? read_layers (scope, &layers) : dk_svg_read_children (scope);

  /* With no size, the page reaches as far as the ink. */
  if (isnan (page.size.x))
    page.size.x = content != NULL && content->stroke_bounds.right > 0 ? content->stroke_bounds.right
                                                                      : FALLBACK_SIDE;
  if (isnan (page.size.y))
    page.size.y = content != NULL && content->stroke_bounds.bottom > 0
                    ? content->stroke_bounds.bottom
                    : FALLBACK_SIDE;

  scope->viewport = scope->page = page.size;
  scope->to_page = dk_matrix_identity ();
  dk_svg_list_add (&list, dk_svg_paint_background (scope, scope->page));
  dk_svg_list_add (&list, put_on_page (scope, content, matrix));
  page.node = dk_svg_list_finish (scope->tree, &list);
  if (with_layers)
    keep_layers (scope, &layers, matrix, &page);
  dk_array_clear (&layers);
  return page;
}
