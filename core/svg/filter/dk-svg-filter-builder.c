#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "svg/filter/dk-svg-primitives.h"

enum
{
  /* Drawing through a filter takes this many times the stack of another node. */
  DEPTH_PER_FILTER = 16,
};

void
dk_svg_filter_builder_init (DkSvgFilterBuilder *builder,
                            const DkSvgScope *user,
                            const DkSvgNode *content,
                            DkBox region)
{
  *builder = (DkSvgFilterBuilder) { .tree = user->tree,
                                    .whole = region,
                                    .unit = dk_matrix_identity (),
                                    .region = region,
                                    .user = user,
                                    .content = content,
                                    .results = g_hash_table_new (g_str_hash, g_str_equal) };
  dk_svg_add_drawing (builder, content);
}

DkSvgNode *
dk_svg_filter_builder_finish (DkSvgFilterBuilder *builder, int result)
{
  DkSvgTree *tree = builder->tree;
  DkSvgNode *node = NULL;

  tree->failed |= builder->steps.failed;
  if (!tree->failed)
    {
      DkSvgFilter filter = { dk_svg_tree_keep (tree, builder->steps.items,
                                               (gsize) (result + 1) * sizeof (DkSvgStep)),
                             result + 1, builder->whole };

      node =
        dk_svg_node_new (tree, (DkSvgNode) {
                                 DK_SVG_FILTER, .has_filter = true, .content = builder->content,
                                 .filter = dk_svg_tree_keep (tree, &filter, sizeof filter) });
    }
  for (int i = 1; i <= result && node != NULL; i++)
    {
      const DkSvgNode *drawn = builder->steps.items[i].node;

      node->weight += drawn != NULL ? drawn->weight : 1;
      node->depth = MAX (node->depth, drawn != NULL ? drawn->depth : 0);
    }
  if (node != NULL)
    {
      node->ink = dk_box_has_area (builder->whole) ? builder->whole : DK_BOX_EMPTY;
      node->depth += DEPTH_PER_FILTER;
    }
  dk_array_clear (&builder->steps);
  g_hash_table_unref (builder->results);
  return node;
}

int
dk_svg_add_step (DkSvgFilterBuilder *builder, DkSvgStep step, const void *settings, gsize size)
{
  step.settings = dk_svg_tree_keep (builder->tree, settings, size);
  step.region = builder->region;
  step.linear = builder->linear;
  dk_array_push (&builder->steps, step);
  return MAX (builder->steps.length - 1, 0);
}

int
dk_svg_add_drawing (DkSvgFilterBuilder *builder, const DkSvgNode *node)
{
  return dk_svg_add_step (builder,
                          (DkSvgStep) { .node = node,
                                        .inputs = { DK_SVG_NO_INPUT, DK_SVG_NO_INPUT } },
                          NULL, 0);
}

DkPoint
dk_svg_get_pair (const DkElement *element, const char *name, double fallback)
{
  const char *text = dk_element_get (element, name);
  double numbers[2] = { 0 };
  int count = text != NULL ? dk_css_read_numbers (&text, numbers, 2) : 0;

  if (count == 0 || !dk_css_at_end (text) || !dk_is_coordinate (numbers[0])
      || !dk_is_coordinate (numbers[1]))
    return (DkPoint) { fallback, fallback };
  return (DkPoint) { numbers[0], numbers[count - 1] };
}

GArray *
dk_svg_parse_numbers (DkSvgReader *reader, const char *text)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));

  for (double number = 0; text != NULL && dk_css_read_numbers (&text, &number, 1) == 1;)
    {
      /* The numbers go into floats. */
      number = dk_clamp (number, -1e15, 1e15);
      g_array_append_val (numbers, number);
    }
  if (!dk_svg_charge (reader, numbers->len / 16.0) || (text != NULL && !dk_css_at_end (text)))
    g_array_set_size (numbers, 0);
  return numbers;
}

DkRgba
dk_svg_convert_color (const DkSvgFilterBuilder *builder, DkColor color)
{
  return builder->linear ? dk_light_decode_straight (dk_color_to_rgba (color))
                         : dk_color_to_rgba (color);
}
