/* A patch lists its sides clockwise from the top, leaving out those that an
 * earlier patch has drawn.  A stop's colour belongs to the start of its side. */
#include "svg/dk-svg-mesh.h"

#include "base/dk-failure.h"
#include "svg/dk-svg-source.h"
#include "svg/dk-svg-values.h"

enum
{
  TOP,
  RIGHT,
  BOTTOM,
  LEFT,
};

static xmlNode *
find_from (xmlNode *node, const char *name)
{
  while (node != NULL && !dk_node_is (node, name))
    node = node->next;
  return node;
}

static int
count_children (const xmlNode *parent, const char *name)
{
  int count = 0;

  for (const xmlNode *child = parent != NULL ? parent->children : NULL; child != NULL;
       child = child->next)
    count += dk_node_is (child, name);
  return count;
}

/* With @closes, the side ends at @side's last point whatever it says. */
static bool
read_side (const xmlNode *stop, bool closes, DkCubic *side, GError **error)
{
  g_autofree char *text = g_strstrip (dk_node_get (stop, "path"));
  char verb = g_ascii_tolower (text[0]);
  DkPoint base = verb == text[0] ? side->p[0] : (DkPoint) { 0, 0 };
  DkPoint end = side->p[3];
  double numbers[3][2] = { 0 };
  int count = dk_svg_read_numbers (text, numbers[0], 6) + (closes ? 2 : 0);

  if (!(verb == 'c' && count >= 6) && !((verb == 'l' || verb == 'z') && count >= 2))
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("The mesh gradient’s stop on line %ld needs a path of one l or c segment."),
                    xmlGetLineNo (stop));

  for (int i = 0; i < 3; i++)
    side->p[i + 1] = dk_point_add (base, (DkPoint) { numbers[i][0], numbers[i][1] });
  side->p[3] = closes ? end : side->p[verb == 'c' ? 3 : 1];
  for (int i = 1; i < 3 && verb != 'c'; i++)
    side->p[i] = dk_point_mix (side->p[0], side->p[3], i / 3.0);
  return true;
}

static DkCubic
reversed (DkCubic cubic)
{
  dk_points_reverse (cubic.p, 4);
  return cubic;
}

static bool
read_patch (DkMeshGradient *mesh,
            int column,
            int row,
            const xmlNode *element,
            DkPoint origin,
            GPtrArray *stops,
            GError **error)
{
  DkCoonsPatch *patch = &mesh->patches[row * mesh->columns + column];
  DkCubic *sides = patch->sides;
  xmlNode *stop = find_from (element->children, "stop");

  if (column > 0)
    sides[LEFT] = reversed (patch[-1].sides[RIGHT]);
  if (row > 0)
    sides[TOP] = reversed (patch[-mesh->columns].sides[BOTTOM]);
  if (row == 0 && column == 0)
    sides[LEFT].p[3] = origin;

  for (int side = row > 0 ? RIGHT : TOP; side <= (column > 0 ? BOTTOM : LEFT); side++)
    {
      int *corner = &mesh->stops[(row + (side >= BOTTOM)) * (mesh->columns + 1) + column
                                 + (side == RIGHT || side == BOTTOM)];
      bool closes = side == (column > 0 ? BOTTOM : LEFT);

      if (stop == NULL)
        return dk_fail (error, DK_ERROR_FORMAT,
                        _ ("The mesh gradient’s patch on line %ld has too few stops."),
                        xmlGetLineNo (element));

      sides[side].p[0] = sides[(side + 3) % 4].p[3];
      if (closes)
        sides[side].p[3] = sides[(side + 1) % 4].p[0];
      if (!read_side (stop, closes, &sides[side], error))
        return false;

      if (*corner < 0)
        {
          *corner = (int) stops->len;
          g_ptr_array_add (stops, stop);
        }
      stop = find_from (stop->next, "stop");
    }
  return true;
}

static double
get_coordinate (const xmlNode *element, const char *name)
{
  g_autofree char *text = dk_node_get (element, name);

  return g_ascii_strtod (text, NULL) / (strchr (text, '%') != NULL ? 100 : 1);
}

DkMeshGradient *
dk_svg_read_mesh (xmlNode *element, GPtrArray *stops, GError **error)
{
  g_autofree char *type = dk_node_get (element, "type");
  DkPoint origin = { get_coordinate (element, "x"), get_coordinate (element, "y") };
  xmlNode *line = find_from (element->children, "meshrow");
  g_autoptr (DkMeshGradient) mesh =
    dk_mesh_gradient_new (count_children (line, "meshpatch"), count_children (element, "meshrow"),
                          error);

  if (mesh == NULL)
    return NULL;

  mesh->bicubic = g_str_equal (type, "bicubic");
  for (int row = 0; line != NULL; row++, line = find_from (line->next, "meshrow"))
    {
      xmlNode *patch = find_from (line->children, "meshpatch");

      if (count_children (line, "meshpatch") != mesh->columns)
        {
          dk_fail (error, DK_ERROR_FORMAT, _ ("The mesh gradient’s rows differ in length."));
          return NULL;
        }
      for (int column = 0; patch != NULL; column++, patch = find_from (patch->next, "meshpatch"))
        if (!read_patch (mesh, column, row, patch, origin, stops, error))
          return NULL;
    }
  return g_steal_pointer (&mesh);
}
