/* The structure of a lowered document: groups, clips, masks and blends. */
#include "svg/dk-svg-reader.h"

#include "base/dk-failure.h"

/* Each blend wraps all that was drawn before it, so this also limits how many there are. */
enum
{
  MAX_DEPTH = 8 * DK_MAX_NESTING,
};

static void draw_element (DkSvgReader *reader, const DkElement *element);

void
dk_svg_fail_unknown (DkSvgReader *reader, const DkElement *element)
{
  dk_scene_builder_take_error (reader->builder, g_error_new (DK_ERROR, DK_ERROR_FORMAT,
                                                             _ ("This version of cairo describes "
                                                                "the picture with a “%s” element "
                                                                "that Deckle does not know."),
                                                             element->name));
}

static bool
may_descend (DkSvgReader *reader)
{
  GError *error = NULL;

  if (reader->depth >= MAX_DEPTH)
    dk_fail (&error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."), MAX_DEPTH);
  else
    g_cancellable_set_error_if_cancelled (reader->cancellable, &error);
  if (error != NULL)
    dk_scene_builder_take_error (reader->builder, error);
  return !dk_scene_builder_failed (reader->builder);
}

void
dk_svg_draw_children (DkSvgReader *reader, const DkElement *parent)
{
  for (const DkElement *child = parent->first_child; child != NULL; child = child->next)
    draw_element (reader, child);
}

/* With @inverted, keeps what lies outside a rectangle instead. */
static void
push_clip (DkSvgReader *reader, const DkElement *clip, bool inverted)
{
  const DkElement *shape = clip->first_child;

  if (!dk_svg_get_path (shape, reader->path) && shape != NULL)
    dk_svg_fail_unknown (reader, shape);
  if (inverted)
    dk_path_add_rectangle (reader->path, dk_box_grow ((DkBox) { 0 }, 1 << 24), 0);
  dk_scene_builder_push_clip (reader->builder, reader->path,
                              inverted
                                  || (shape != NULL
                                      && dk_element_has (shape, "clip-rule", "evenodd"))
                                ? DK_FILL_RULE_EVEN_ODD
                                : DK_FILL_RULE_NONZERO);
}

/* Opacity arrives as a mask of one plain rectangle.  Returns NaN for any other mask. */
static double
get_opacity (const DkElement *mask)
{
  const DkElement *group = mask->first_child;
  const DkElement *rect =
    group != NULL && group->next == NULL && dk_element_get (group, "clip-path") == NULL
      ? group->first_child
      : NULL;

  if (rect == NULL || !dk_element_is (rect, "rect") || rect->next != NULL
      || dk_element_get (rect, "fill-opacity") == NULL)
    return NAN;
  return dk_svg_get_number (rect, "fill-opacity", 1);
}

/* Returns whether the mask has yet to be drawn, by pop_mask(). */
static bool
push_mask (DkSvgReader *reader, const DkElement *mask)
{
  double opacity = get_opacity (mask);

  if (isnan (opacity))
    dk_scene_builder_push_blend (reader->builder, 1, DK_BLEND_NORMAL);
  else
    dk_scene_builder_push_group (reader->builder, opacity);
  return isnan (opacity);
}

/* Every mask is white where it shows, so its alpha is all that matters. */
static void
pop_mask (DkSvgReader *reader, const DkElement *mask, bool undrawn)
{
  if (undrawn)
    {
      dk_scene_builder_push_mask_group (reader->builder, DK_MASK_ALPHA);
      dk_svg_draw_children (reader, mask);
      dk_scene_builder_pop (reader->builder);
    }
  dk_scene_builder_pop (reader->builder);
}

/* An operator other than "over" is a filter on two groups. */
typedef struct
{
  const DkElement *source;
  const DkElement *destination;
  const DkElement *operation;
} Composite;

static bool
get_composite (const DkSvgReader *reader, const DkElement *element, Composite *composite)
{
  const DkElement *filter = dk_xml_follow (reader->xml, element, "filter");
  const DkElement *first = filter != NULL ? filter->first_child : NULL;

  if (first == NULL || !dk_element_is (first, "feImage") || first->next == NULL
      || first->next->next == NULL)
    return false;
  *composite =
    (Composite) { dk_xml_follow (reader->xml, first, "xlink:href"),
                  dk_xml_follow (reader->xml, first->next, "xlink:href"), first->next->next };
  return composite->source != NULL && composite->destination != NULL;
}

/* @extent is a mask that confines the blend, or NULL. */
static void
draw_blend (DkSvgReader *reader, const Composite *blend, const DkElement *extent)
{
  static const char *const modes[] = { "normal",     "multiply",   "screen",      "overlay",
                                       "darken",     "lighten",    "color-dodge", "color-burn",
                                       "hard-light", "soft-light", "difference",  "exclusion",
                                       "hue",        "saturation", "color",       "luminosity" };
  bool was_isolated = reader->isolated;
  gsize mode = 0;

  while (mode < G_N_ELEMENTS (modes) && !dk_element_has (blend->operation, "mode", modes[mode]))
    mode++;
  if (mode == G_N_ELEMENTS (modes))
    {
      dk_svg_fail_unknown (reader, blend->operation);
      return;
    }

  if (!was_isolated)
    dk_scene_builder_push_blend (reader->builder, 1, DK_BLEND_NORMAL);
  reader->isolated = true;
  dk_svg_draw_children (reader, blend->destination);

  dk_scene_builder_push_blend (reader->builder, 1, (DkBlend) mode);
  draw_element (reader, blend->source);
  pop_mask (reader, extent, extent != NULL);

  reader->isolated = was_isolated;
  if (!was_isolated)
    dk_scene_builder_pop (reader->builder);
}

/* Where cairo cannot write something as vectors, such as a padded image, it
 * replaces a rectangle with pixels.
 */
static void
draw_replacement (DkSvgReader *reader, const Composite *sum)
{
  const DkElement *mask = dk_xml_follow (reader->xml, sum->source, "mask");
  const DkElement *extent = mask != NULL && mask->first_child != NULL
                              ? dk_xml_follow (reader->xml, mask->first_child, "xlink:href")
                              : NULL;
  const DkElement *clip = extent != NULL ? extent->first_child : NULL;

  while (clip != NULL && !dk_element_is (clip, "clipPath"))
    clip = clip->next;
  if (clip != NULL)
    {
      push_clip (reader, clip, true);
      dk_svg_draw_children (reader, sum->destination);
      dk_scene_builder_pop (reader->builder);
      push_clip (reader, clip, false);
    }
  dk_svg_draw_children (reader, sum->source);
  if (clip != NULL)
    dk_scene_builder_pop (reader->builder);
}

/* Cairo adds the result within the clip to the destination outside it. */
static void
draw_composite (DkSvgReader *reader, const Composite *composite)
{
  Composite inner;

  if (!dk_element_has (composite->operation, "operator", "arithmetic"))
    draw_blend (reader, composite, NULL);
  else if (get_composite (reader, composite->source, &inner))
    draw_blend (reader, &inner, dk_xml_follow (reader->xml, composite->source, "mask"));
  else
    draw_replacement (reader, composite);
}

static void
draw_use (DkSvgReader *reader, const DkElement *use)
{
  const DkElement *target = dk_xml_follow (reader->xml, use, "xlink:href");
  DkPoint offset = dk_svg_get_point (use, "x", "y");
  bool was_isolated = reader->isolated;

  if (target == NULL)
    return;
  dk_scene_builder_push_transform (reader->builder, dk_matrix_translation (offset.x, offset.y));
  reader->isolated = false;
  draw_element (reader, target);
  reader->isolated = was_isolated;
  dk_scene_builder_pop (reader->builder);
}

static void
draw_content (DkSvgReader *reader, const DkElement *element)
{
  Composite composite;

  if (dk_element_is (element, "path") || dk_element_is (element, "rect"))
    dk_svg_draw_shape (reader, element);
  else if (get_composite (reader, element, &composite))
    draw_composite (reader, &composite);
  else if (dk_element_is (element, "g"))
    dk_svg_draw_children (reader, element);
  else if (dk_element_is (element, "use"))
    draw_use (reader, element);
  else if (dk_element_is (element, "image"))
    dk_svg_draw_image (reader, element);
  else
    dk_svg_fail_unknown (reader, element);
}

static void
draw_element (DkSvgReader *reader, const DkElement *element)
{
  static const char *const definitions[] = { "defs",           "clipPath", "mask",
                                             "filter",         "pattern",  "linearGradient",
                                             "radialGradient", NULL };
  const DkElement *clip = dk_xml_follow (reader->xml, element, "clip-path");
  const DkElement *mask = dk_xml_follow (reader->xml, element, "mask");
  DkMatrix matrix;

  if (g_strv_contains (definitions, element->name) || !may_descend (reader))
    return;
  reader->depth++;

  /* A translate() only ever moves a composite into its filter's region and back. */
  bool transformed = dk_svg_get_matrix (element, "transform", &matrix);

  if (transformed)
    dk_scene_builder_push_transform (reader->builder, matrix);
  if (clip != NULL)
    push_clip (reader, clip, false);

  bool undrawn = mask != NULL && push_mask (reader, mask);

  draw_content (reader, element);
  if (mask != NULL)
    pop_mask (reader, mask, undrawn);
  if (clip != NULL)
    dk_scene_builder_pop (reader->builder);
  if (transformed)
    dk_scene_builder_pop (reader->builder);
  reader->depth--;
}

DkScene *
dk_svg_read (const DkXml *xml,
             const GArray *stand_ins,
             DkMatrix matrix,
             DkBox page,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (GHashTable) images =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) dk_paint_unref);
  DkSvgReader reader = {
    xml, stand_ins, cancellable, images, path, builder, page, .isolated = true
  };

  dk_scene_builder_push_transform (builder, matrix);
  if (xml->top.first_child != NULL)
    dk_svg_draw_children (&reader, xml->top.first_child);
  return dk_scene_builder_finish (builder, error);
}
