/* The `filter` element: its region, and how its primitives are joined. */
#include "svg/elements/dk-svg-paint.h"
#include "svg/filter/dk-svg-primitives.h"

static DkSvgPrimitive read_image;

static const struct
{
  const char *name;
  DkSvgPrimitive *read;
  int n_inputs;
} primitives[] = {
  { "feBlend", dk_svg_read_blend, 2 },
  { "feColorMatrix", dk_svg_read_color_matrix, 1 },
  { "feComponentTransfer", dk_svg_read_transfer, 1 },
  { "feComposite", dk_svg_read_composite, 2 },
  { "feConvolveMatrix", dk_svg_read_convolution, 1 },
  { "feDiffuseLighting", dk_svg_read_lighting, 1 },
  { "feDisplacementMap", dk_svg_read_displacement, 2 },
  { "feDropShadow", dk_svg_read_drop_shadow, 1 },
  { "feFlood", dk_svg_read_flood, 0 },
  { "feGaussianBlur", dk_svg_read_blur, 1 },
  { "feImage", read_image, 0 },
  { "feMerge", dk_svg_read_merge, 0 },
  { "feMorphology", dk_svg_read_morphology, 1 },
  { "feOffset", dk_svg_read_offset, 1 },
  { "feSpecularLighting", dk_svg_read_lighting, 1 },
  { "feTile", dk_svg_read_tile, 0 },
  { "feTurbulence", dk_svg_read_turbulence, 0 },
};

static int
read_image (DkSvgFilterBuilder *builder)
{
  DkSvgScope *scope = builder->scope;
  DkSvgLink url = dk_svg_get_href (scope->element);
  DkPoint corner = { builder->region.left, builder->region.top };

  if (!dk_box_has_area (builder->region))
    return dk_svg_add_drawing (builder, NULL);
  if (url.text == NULL || url.text[0] != '#')
    return dk_svg_add_drawing (builder,
                               dk_svg_place_picture (scope, corner, dk_box_size (builder->region)));

  const DkElement *element = dk_svg_find_kind (scope->reader, url, NULL);
  g_autoptr (DkSvgScope) target = element != NULL ? dk_svg_scope_refer (scope, element) : NULL;

  return dk_svg_add_drawing (builder,
                             dk_svg_node_transform (scope->tree, dk_svg_read_entered (target),
                                                    dk_matrix_translation (corner.x, corner.y)));
}

static int
add_standard_input (DkSvgFilterBuilder *builder, int kind, const char *name)
{
  enum
  {
    FILL_PAINT,
    STROKE_PAINT,
    SOURCE_ALPHA
  };

  if (kind == SOURCE_ALPHA)
    return dk_svg_add_silhouette (builder, 0, (DkRgba) { 0, 0, 0, 1 });
  if (kind <= STROKE_PAINT)
    return dk_svg_add_drawing (builder, dk_svg_paint_area (builder->user, kind,
                                                           dk_svg_tree_keep_box (builder->tree,
                                                                                 builder->whole),
                                                           builder->content != NULL
                                                             ? builder->content->bounds
                                                             : DK_BOX_EMPTY));
  dk_svg_warn (builder->user->reader,
               _ ("A filter’s input “%s” is left clear, because a filter cannot see behind its "
                  "element."),
               name);
  return dk_svg_add_drawing (builder, NULL);
}

int
dk_svg_get_input (DkSvgFilterBuilder *builder, const DkElement *element, const char *name)
{
  const char *text = dk_element_get (element, name);
  const char *rest = text;
  gpointer known = NULL;

  if (text == NULL)
    return builder->previous;
  if (g_str_equal (text, "SourceGraphic"))
    return 0;
  if (g_hash_table_lookup_extended (builder->results, text, NULL, &known))
    return GPOINTER_TO_INT (known);

  int kind = dk_css_read_keyword (&rest, "FillPaint StrokePaint SourceAlpha "
                                         "BackgroundImage|BackgroundAlpha");
  DkBox region = builder->region;

  if (kind < 0)
    return builder->previous;
  builder->region = builder->whole;

  int result = add_standard_input (builder, kind, text);

  builder->region = region;
  g_hash_table_insert (builder->results, (char *) text, GINT_TO_POINTER (result));
  return result;
}

/* What is not given comes from the inputs' regions, or failing those from the filter's. */
static DkBox
read_region (const DkSvgFilterBuilder *builder, int n_inputs, bool uses_bounds)
{
  static const char *const names[] = { "x", "y", "width", "height" };
  const DkSvgScope *scope = builder->scope;
  const DkMatrix *unit = &builder->unit;
  DkBox box = n_inputs > 0 ? DK_BOX_EMPTY : builder->whole;

  for (int i = 0; i < n_inputs && !builder->steps.failed; i++)
    box = dk_box_union (box, builder->steps.items[builder->inputs[i]].region);
  if (!dk_box_has_area (box))
    box = builder->whole;

  double values[] = { box.left, box.top, box.right - box.left, box.bottom - box.top };
  double origins[] = { unit->x0, unit->y0, 0, 0 };

  for (int i = 0; i < 4; i++)
    {
      DkLength length =
        dk_svg_parse_length (scope, dk_element_get (scope->element, names[i]), DK_LENGTH_AUTO);

      if (!dk_length_is_auto (length))
        values[i] =
          uses_bounds
            ? origins[i] + dk_length_resolve (length, 1) * (i % 2 == 0 ? unit->xx : unit->yy)
            : dk_svg_resolve (scope, length, (DkSvgAxis) (i % 2));
    }
  box = (DkBox) { values[0], values[1], values[0] + values[2], values[1] + values[3] };
  return dk_box_has_area (box) ? box : DK_BOX_EMPTY;
}

static void
read_primitive (DkSvgFilterBuilder *builder,
                const DkSvgScope *filter,
                const DkElement *element,
                bool uses_bounds)
{
  const char *name = dk_element_get (element, "result");
  gsize row = 0;

  while (row < G_N_ELEMENTS (primitives) && !dk_element_is (element, primitives[row].name))
    row++;
  if (row == G_N_ELEMENTS (primitives) && element->space == DK_NAMESPACE_SVG
      && g_str_has_prefix (element->name, "fe"))
    dk_svg_warn (filter->reader,
                 _ ("The element “%s” is left out, because it is not one that can be drawn there."),
                 element->name);

  g_autoptr (DkSvgScope) scope =
    row < G_N_ELEMENTS (primitives) ? dk_svg_scope_enter (filter, element) : NULL;

  if (scope == NULL)
    return;
  builder->scope = scope;
  builder->linear = scope->style.linear_filters;
  for (int i = 0; i < 2; i++)
    builder->inputs[i] = i < primitives[row].n_inputs
                           ? dk_svg_get_input (builder, element, i == 0 ? "in" : "in2")
                           : DK_SVG_NO_INPUT;
  builder->region = read_region (builder, primitives[row].n_inputs, uses_bounds);
  builder->previous = primitives[row].read (builder);
  builder->scope = NULL;
  if (name != NULL)
    g_hash_table_insert (builder->results, (char *) name, GINT_TO_POINTER (builder->previous));
}

DkSvgNode *
dk_svg_apply_filter_element (const DkSvgScope *user,
                             const DkElement *element,
                             DkSvgNode *node,
                             DkBox bounds)
{
  g_autoptr (DkSvgScope) scope = dk_svg_scope_refer (user, element);

  if (scope == NULL)
    return node;

  DkSvgTemplates templates = dk_svg_get_templates (scope, "filter");
  const DkElement *owner = dk_svg_templates_find_content (&templates, NULL);
  bool uses_bounds = dk_svg_templates_use_bounds (&templates, "primitiveUnits", false);
  DkBox region =
    dk_svg_templates_get_region (&templates, scope,
                                 dk_svg_templates_use_bounds (&templates, "filterUnits", true)
                                   ? &bounds
                                   : NULL,
                                 (DkBox) { -0.1, -0.1, 1.1, 1.1 });
  DkSvgFilterBuilder builder;

  dk_svg_filter_builder_init (&builder, user, node,
                              uses_bounds && !dk_box_has_area (bounds) ? DK_BOX_EMPTY : region);
  if (uses_bounds)
    builder.unit = dk_matrix_from_box (bounds);
  for (const DkElement *child =
         owner != NULL && dk_box_has_area (builder.whole) ? owner->first_child : NULL;
       child != NULL && dk_svg_charge (scope->reader, 0.125); child = child->next)
    read_primitive (&builder, scope, child, uses_bounds);

  /* A filter without primitives gives nothing. */
  if (builder.previous == 0)
    builder.whole = DK_BOX_EMPTY;
  return dk_svg_filter_builder_finish (&builder, builder.previous);
}
