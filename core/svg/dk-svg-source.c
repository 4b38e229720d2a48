#include "svg/dk-svg-source.h"

#include <libxml/parser.h>

#include "base/dk-failure.h"
#include "svg/dk-svg-signs.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

static void
clear_stand_in (gpointer data)
{
  g_clear_pointer (&((DkStandIn *) data)->mesh, dk_mesh_gradient_free);
}

void
dk_svg_source_init (DkSvgSource *source)
{
  *source = (DkSvgSource) {
    g_array_new (FALSE, FALSE, sizeof (DkStandIn)), g_ptr_array_new_with_free_func (g_free),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) dk_texture_unref),
    g_ptr_array_new ()
  };
  g_array_set_clear_func (source->stand_ins, clear_stand_in);
}

void
dk_svg_source_clear (DkSvgSource *source)
{
  g_array_unref (source->stand_ins);
  g_ptr_array_unref (source->warnings);
  g_hash_table_unref (source->textures);
  g_ptr_array_unref (source->open_files);
}

char *
dk_node_get (const xmlNode *node, const char *name)
{
  xmlChar *value = xmlGetProp (node, BAD_CAST name);
  char *copy = g_strdup (value != NULL ? (const char *) value : "");

  xmlFree (value);
  return copy;
}

static xmlNode *
get_next (xmlNode *node)
{
  if (node->type == XML_ELEMENT_NODE && node->children != NULL)
    return node->children;
  while (node != NULL && node->next == NULL)
    node = node->parent;
  return node != NULL ? node->next : NULL;
}

static void
warn_if_undrawn (DkSvgSource *source, xmlNode *node)
{
  bool has_fallback = node->parent != NULL && dk_node_is (node->parent, "switch");

  if ((dk_node_is (node, "flowRoot") || dk_node_is (node, "foreignObject")) && !has_fallback)
    g_ptr_array_add (source->warnings,
                     g_strdup_printf (_ ("The “%s” on line %ld is not drawn. Convert it to plain "
                                         "text or to paths."),
                                      (const char *) node->name, xmlGetLineNo (node)));
}

static bool
rewrite_nodes (DkSvgSource *source, GFile *file, xmlDoc *document, GError **error)
{
  /* A texture may be declared after the triangles that use it. */
  for (int pass = 0; pass < 2; pass++)
    for (xmlNode *node = document->children; node != NULL; node = get_next (node))
      {
        if (dk_node_is (node, "texture") != (pass == 0))
          continue;
        warn_if_undrawn (source, node);
        if (!dk_svg_source_inline_links (source, file, node, error)
            || !dk_svg_source_add_stand_in (source, file, node, error))
          return false;
      }
  return true;
}

/* librsvg recurses through a document, and would overflow its stack. */
static bool
check_nesting (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *start = g_bytes_get_data (bytes, &size);
  const char *end = start + size;
  int depth = 0;

  for (const char *at = memchr (start, '<', size);
       at != NULL && at + 1 < end && depth <= DK_MAX_NESTING;)
    {
      const char *close = memchr (at, '>', (gsize) (end - at));

      if (close == NULL)
        break;
      if (at[1] == '/')
        depth = MAX (depth - 1, 0);
      else
        depth += (g_ascii_isalpha (at[1]) || at[1] == '_') && close[-1] != '/';
      at = memchr (close, '<', (gsize) (end - close));
    }
  return depth <= DK_MAX_NESTING
         || dk_fail (error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."),
                     DK_MAX_NESTING);
}

static GBytes *
rewrite (DkSvgSource *source, GFile *file, GBytes *bytes, GError **error)
{
  const int flags = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR
                    | XML_PARSE_NOWARNING;
  g_autoptr (xmlDoc) document =
    dk_svg_may_need_rewriting (bytes)
      ? xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), NULL, NULL,
                       flags)
      : NULL;
  xmlChar *text = NULL;
  int length = 0;

  /* librsvg says what is wrong with a broken document. */
  if (document == NULL)
    return g_bytes_ref (bytes);

  g_ptr_array_add (source->open_files, file);

  bool rewritten = rewrite_nodes (source, file, document, error);

  g_ptr_array_remove_index (source->open_files, source->open_files->len - 1);
  if (!rewritten)
    return NULL;

  xmlDocDumpMemoryEnc (document, &text, &length, "UTF-8");
  if (text == NULL)
    dk_fail_memory (error);
  return text != NULL ? g_bytes_new_with_free_func (text, (gsize) length, xmlFree, text) : NULL;
}

GBytes *
dk_svg_source_rewrite (DkSvgSource *source, GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) result = rewrite (source, file, bytes, error);
  gsize size = 0;
  const char *text = result != NULL ? g_bytes_get_data (result, &size) : NULL;

  /* A linked picture is no XML, and its bytes would pass for any number of tags. */
  if (size > 0 && memchr (text, 0, size) == NULL && !check_nesting (result, error))
    return NULL;
  return g_steal_pointer (&result);
}
