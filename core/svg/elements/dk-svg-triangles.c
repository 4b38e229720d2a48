/* The colortri, textri and texture elements of graphics courses.  Their faults are errors, which a
 * student would rather hear of. */
#include <deckle/dk-numbers.h>

#include "svg/elements/dk-svg-elements.h"

static bool
read_attribute (const DkElement *element,
                const char *name,
                double *numbers,
                int count,
                GError **error)
{
  const char *text = dk_element_get (element, name);
  g_autofree DkNumberList *list = dk_number_list_parse (text != NULL ? text : "", name, NULL);

  if (list == NULL || list->count != count)
    return dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” should hold %d numbers."), name, count);
  memcpy (numbers, list->values, (gsize) count * sizeof *numbers);
  return true;
}

static bool
read_corners (const DkElement *element, bool textured, DkCorner corners[3], GError **error)
{
  double points[6] = { 0 };
  double places[6] = { 0 };
  double colors[12] = { 0 };

  if (!read_attribute (element, "points", points, 6, error)
      || !(textured ? read_attribute (element, "uvs", places, 6, error)
                    : read_attribute (element, "colors", colors, 12, error)))
    return false;
  for (gsize i = 0; i < 3; i++)
    {
      const double *color = colors + 4 * i;

      corners[i] =
        (DkCorner) { { points[2 * i], points[2 * i + 1] },
                     { (float) color[0], (float) color[1], (float) color[2], (float) color[3] },
                     { places[2 * i], places[2 * i + 1] },
                     1 };
    }
  return true;
}

static DkTexture *
find_texture (DkSvgReader *reader, const DkElement *triangle)
{
  const char *id = dk_element_get (triangle, "texid");
  const DkElement *element =
    id != NULL ? g_hash_table_lookup (dk_svg_get_notes (triangle)->document->textures, id) : NULL;
  const char *url = element != NULL ? dk_element_get (element, "filename") : NULL;
  DkTexture *texture = url != NULL ? dk_svg_follow_link (reader, element, url)->texture : NULL;

  if (url == NULL)
    dk_fail (&reader->error, DK_ERROR_FORMAT, _ ("There is no texture “%s”."),
             id != NULL ? id : "");
  else if (texture == NULL && reader->error == NULL)
    dk_fail (&reader->error, DK_ERROR_FORMAT,
             _ ("The texture’s file “%s” is missing, or is no local picture."), url);
  return texture;
}

DkSvgNode *
dk_svg_read_triangle (DkSvgScope *scope)
{
  DkSvgReader *reader = scope->reader;
  bool textured = dk_element_is (scope->element, "textri");
  DkCorner corners[3];

  if (reader->error != NULL || scope->style.invisible)
    return NULL;

  DkTexture *texture = read_corners (scope->element, textured, corners, &reader->error) && textured
                         ? find_texture (reader, scope->element)
                         : NULL;

  if (reader->error != NULL)
    {
      dk_svg_locate_error (reader, scope->element);
      return NULL;
    }
  dk_path_reset (reader->path);
  dk_path_add_polygon (reader->path,
                       (DkPoint[]) { corners[0].point, corners[1].point, corners[2].point }, 3);

  DkSvgNode *node =
    dk_svg_shape_new (scope->tree, dk_svg_tree_keep_path (scope->tree, reader->path),
                      dk_paint_new_triangle (corners, texture, DK_WRAP_CLAMP));

  if (node != NULL)
    node->bounds = node->stroke_bounds = node->ink;
  return scope->style.paint_opacities[DK_SVG_FILL] < 1
           ? dk_svg_node_composite (scope->tree, node, scope->style.paint_opacities[DK_SVG_FILL],
                                    DK_BLEND_NORMAL)
           : node;
}
