/* Mesh gradients, and the colortri, textri and texture elements of graphics courses. */
#include "svg/dk-svg-source.h"

#include "base/dk-scanner.h"
#include "base/dk-file.h"
#include "image/dk-decode.h"
#include "svg/dk-svg-mesh.h"

static void
set (xmlNode *node, const char *name, const char *value)
{
  xmlSetProp (node, BAD_CAST name, BAD_CAST value);
}

static void
add_marker (xmlNode *gradient, guint number)
{
  g_autofree char *style =
    g_strdup_printf ("stop-color:#%06x !important;stop-opacity:1 !important", number);

  set (xmlNewChild (gradient, gradient->ns, BAD_CAST "stop", NULL), "style", style);
}

/* Makes @gradient stand for @stand_in.  It runs from the origin, so that its transform is the
 * stand-in's. */
static void
mark_gradient (DkSvgSource *source, xmlNode *gradient, DkStandIn stand_in)
{
  xmlNodeSetName (gradient, BAD_CAST "linearGradient");
  set (gradient, "x2", "1");
  add_marker (gradient, DK_STAND_IN_MARK);
  add_marker (gradient, source->stand_ins->len);
  g_array_append_val (source->stand_ins, stand_in);
}

static bool
read_attribute (const xmlNode *node, const char *name, double *numbers, int count, GError **error)
{
  g_autofree char *text = dk_node_get (node, name);
  DkScanner scanner = dk_scanner_new (name, text);
  int found = 0;

  if (dk_scanner_read_list (&scanner, numbers, count, &found, NULL) && found == count)
    return true;
  return dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” should hold %d numbers."), name, count);
}

static bool
read_triangle (const DkSvgSource *source, const xmlNode *node, DkStandIn *triangle, GError **error)
{
  g_autofree char *id = dk_node_get (node, "texid");
  bool textured = dk_node_is (node, "textri");
  double points[3][2] = { 0 };
  double places[3][2] = { 0 };
  double colors[3][4] = { 0 };

  if (!read_attribute (node, "points", points[0], 6, error)
      || !(textured ? read_attribute (node, "uvs", places[0], 6, error)
                    : read_attribute (node, "colors", colors[0], 12, error)))
    return false;

  for (int i = 0; i < 3; i++)
    triangle->corners[i] = (DkCorner) { { points[i][0], points[i][1] },
                                        { (float) colors[i][0], (float) colors[i][1],
                                          (float) colors[i][2], (float) colors[i][3] },
                                        { places[i][0], places[i][1] },
                                        1 };
  triangle->texture = textured ? g_hash_table_lookup (source->textures, id) : NULL;
  return !textured || triangle->texture != NULL
         || dk_fail (error, DK_ERROR_FORMAT, _ ("There is no texture “%s”."), id);
}

static bool
replace_triangle (DkSvgSource *source, xmlNode *node, GError **error)
{
  DkStandIn triangle = { 0 };
  g_autofree char *id = g_strdup_printf ("deckle-stand-in-%u", source->stand_ins->len);
  g_autofree char *own_style = dk_node_get (node, "style");
  g_autofree char *style = g_strdup_printf ("%s;stroke:none;fill:url(#%s)", own_style, id);

  if (!read_triangle (source, node, &triangle, error))
    return false;

  xmlNode *gradient = xmlNewChild (node, node->ns, BAD_CAST "g", NULL);

  set (gradient, "id", id);
  set (gradient, "gradientUnits", "userSpaceOnUse");
  mark_gradient (source, gradient, triangle);
  xmlNodeSetName (node, BAD_CAST "polygon");
  set (node, "style", style);
  return true;
}

static bool
load_texture (DkSvgSource *source, GFile *file, const xmlNode *node, GError **error)
{
  g_autofree char *link = dk_node_get (node, "filename");
  g_autoptr (GFile) linked = dk_svg_source_resolve (file, link);

  if (linked == NULL)
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("“%s” is left out, because only local files are read."), link);

  g_autoptr (GBytes) bytes = dk_file_load (linked, source->cancellable, error);
  DkTexture *texture = bytes != NULL ? dk_decode_image (bytes, source->cancellable, error) : NULL;

  if (texture != NULL)
    g_hash_table_insert (source->textures, dk_node_get (node, "texid"), texture);
  return texture != NULL;
}

/* The stops follow the markers, and come back from librsvg with their colours. */
static bool
replace_mesh (DkSvgSource *source, xmlNode *node, GError **error)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  DkMeshGradient *mesh = dk_svg_read_mesh (node, stops, error);

  if (mesh == NULL)
    return false;

  /* With no stops of its own, it inherits a stand-in as any gradient would. */
  xmlNodeSetName (node, BAD_CAST "linearGradient");
  if (stops->len == 0)
    {
      dk_mesh_gradient_free (mesh);
      return true;
    }

  mark_gradient (source, node, (DkStandIn) { .mesh = mesh });
  for (guint i = 0; i < stops->len; i++)
    {
      xmlUnlinkNode (stops->pdata[i]);
      xmlAddChild (node, stops->pdata[i]);
    }
  return true;
}

bool
dk_svg_source_add_stand_in (DkSvgSource *source, GFile *file, xmlNode *node, GError **error)
{
  bool succeeded = true;

  if (dk_node_is (node, "texture"))
    succeeded = load_texture (source, file, node, error);
  else if (dk_node_is (node, "colortri") || dk_node_is (node, "textri"))
    succeeded = replace_triangle (source, node, error);
  else if (dk_node_is (node, "meshgradient"))
    succeeded = replace_mesh (source, node, error);

  if (!succeeded)
    {
      g_autofree char *name = dk_file_get_name (file);

      g_prefix_error (error, _ ("“%s”, line %d: %s"), name, (int) xmlGetLineNo (node), "");
    }
  return succeeded;
}
