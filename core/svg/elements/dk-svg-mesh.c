/* A patch lists its sides clockwise from the top, leaving out those that an
 * earlier patch has drawn.  A stop's colour belongs to the start of its side. */
#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-paint.h"

enum
{
  TOP,
  RIGHT,
  BOTTOM,
  LEFT,
};

enum
{
  WEIGHT_PER_PATCH = 32,
};

static const DkElement *
find_from (const DkElement *node, const char *name)
{
  while (node != NULL && !dk_element_is (node, name))
    node = node->next;
  return node;
}

static int
count_children (const DkElement *parent, const char *name)
{
  int count = 0;

  for (const DkElement *child = parent != NULL ? parent->first_child : NULL; child != NULL;
       child = child->next)
    count += dk_element_is (child, name);
  return count;
}

/* With @closes, the side ends at @side's last point whatever it says. */
static bool
read_side (const DkElement *stop, bool closes, DkCubic *side, GError **error)
{
  const char *text = dk_element_get (stop, "path");
  char letter = '\0';

  if (text != NULL && !dk_css_at_end (text))
    {
      dk_css_skip_space (&text);
      letter = *text++;
      dk_css_skip_comma (&text);
    }

  char verb = g_ascii_tolower (letter);
  DkPoint base = verb == letter ? side->p[0] : (DkPoint) { 0, 0 };
  DkPoint end = side->p[3];
  double numbers[6] = { 0 };
  int count = (letter != '\0' ? dk_css_read_numbers (&text, numbers, 6) : 0) + (closes ? 2 : 0);

  if (!(verb == 'c' && count >= 6) && !((verb == 'l' || verb == 'z') && count >= 2))
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("The mesh gradient’s stop on line %d needs a path of one l or c segment."),
                    stop->line);

  for (gsize i = 0; i < 3; i++)
    side->p[i + 1] = dk_point_add (base, (DkPoint) { numbers[2 * i], numbers[2 * i + 1] });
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
            const DkElement *element,
            DkPoint origin,
            GPtrArray *stops,
            GError **error)
{
  DkCoonsPatch *patch = &mesh->patches[row * mesh->columns + column];
  DkCubic *sides = patch->sides;
  const DkElement *stop = find_from (element->first_child, "stop");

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
                        _ ("The mesh gradient’s patch on line %d has too few stops."),
                        element->line);

      sides[side].p[0] = sides[(side + 3) % 4].p[3];
      if (closes)
        sides[side].p[3] = sides[(side + 1) % 4].p[0];
      if (!read_side (stop, closes, &sides[side], error))
        return false;

      if (*corner < 0)
        {
          *corner = (int) stops->len;
          g_ptr_array_add (stops, (void *) stop);
        }
      stop = find_from (stop->next, "stop");
    }
  return true;
}

static double
get_coordinate (const DkSvgScope *scope, const DkElement *element, const char *name)
{
  return dk_length_resolve (dk_svg_parse_length (scope, dk_element_get (element, name),
                                                 (DkLength) { 0 }),
                            1);
}

static DkMeshGradient *
read_patches (const DkSvgScope *scope, const DkElement *element, GPtrArray *stops, GError **error)
{
  DkPoint origin = { get_coordinate (scope, element, "x"), get_coordinate (scope, element, "y") };
  const DkElement *line = find_from (element->first_child, "meshrow");
  g_autoptr (DkMeshGradient) mesh =
    dk_mesh_gradient_new (count_children (line, "meshpatch"), count_children (element, "meshrow"),
                          error);

  if (mesh == NULL)
    return NULL;

  mesh->bicubic = dk_element_has (element, "type", "bicubic");
  for (int row = 0; line != NULL; row++, line = find_from (line->next, "meshrow"))
    {
      const DkElement *patch = find_from (line->first_child, "meshpatch");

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

/* A node that has only what is the mesh's own, or NULL. */
static const DkSvgNode *
read_once (const DkSvgScope *scope, const DkElement *owner)
{
  DkSvgNotes *notes = dk_svg_get_notes (owner);
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();

  if (notes->parsed != NULL || scope->reader->error != NULL)
    return notes->parsed;

  DkMeshGradient *mesh = read_patches (scope, owner, elements, &scope->reader->error);

  if (mesh == NULL)
    {
      dk_svg_locate_error (scope->reader, owner);
      return NULL;
    }
  g_ptr_array_add (scope->tree->meshes, mesh);

  g_autofree DkStop *stops = g_new0 (DkStop, elements->len);

  for (guint i = 0; i < elements->len; i++)
    stops[i].color = dk_svg_get_stop_color (scope, elements->pdata[i]);

  DkSvgNode node = { DK_SVG_MESH, .weight = (double) WEIGHT_PER_PATCH * mesh->columns * mesh->rows,
                     .mesh = mesh,
                     .stops =
                       dk_svg_tree_keep (scope->tree, stops, elements->len * sizeof (DkStop)),
                     .n_stops = (int) elements->len };

  notes->parsed = elements->len > 0 ? dk_svg_keep (scope->reader, &node, sizeof node) : NULL;
  return notes->parsed;
}

bool
dk_svg_paint_mesh (DkSvgScope *scope, const DkSvgPaintJob *job, DkSvgNode **node)
{
  DkSvgTemplates templates = dk_svg_get_templates (scope, "meshgradient");
  const DkElement *owner = dk_svg_templates_find_content (&templates, "meshrow");
  const DkSvgNode *mesh = owner != NULL ? read_once (scope, owner) : NULL;
  DkMatrix matrix = dk_svg_get_server_transform (scope, &templates, "gradientTransform");

  if (dk_svg_templates_use_bounds (&templates, "gradientUnits", true))
    matrix = dk_matrix_multiply (dk_matrix_from_box (job->bounds), matrix);
  if (mesh != NULL)
    *node =
      dk_svg_show_in_area (scope->tree, job, *mesh, dk_matrix_multiply (job->to_area, matrix));
  return mesh != NULL;
}
