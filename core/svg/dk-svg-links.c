/* Linked images, documents and style sheets become data URIs. */
#include "svg/dk-svg-source.h"

#include "base/dk-failure.h"
#include "base/dk-file.h"

enum
{
  MAX_LINK_DEPTH = 16,
};

GFile *
dk_svg_source_resolve (GFile *file, const char *link)
{
  const char *scheme = g_uri_peek_scheme (link);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *path = g_uri_unescape_string (link, NULL);
  g_autoptr (GFile) linked = NULL;

  if (g_str_has_prefix (link, "file:///"))
    linked = g_file_new_for_uri (link);
  else if (scheme == NULL && folder != NULL && strspn (link, "/\\") < 2)
    linked = g_file_resolve_relative_path (folder, path != NULL ? path : link);

  return linked != NULL && g_file_is_native (linked) ? g_steal_pointer (&linked) : NULL;
}

static GBytes *
load_link (DkSvgSource *source, GFile *linked, const char *link, GError **error)
{
  if (g_ptr_array_find_with_equal_func (source->open_files, linked, (GEqualFunc) g_file_equal,
                                        NULL))
    dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” includes itself."), link);
  else if (source->open_files->len > MAX_LINK_DEPTH)
    dk_fail (error, DK_ERROR_LIMIT, _ ("Files are linked more than %d deep."), MAX_LINK_DEPTH);
  else if (source->inlined > (gsize) DK_MAX_FILE_MEGABYTES << 20)
    dk_fail (error, DK_ERROR_LIMIT, _ ("The linked files hold more than %d MB."),
             DK_MAX_FILE_MEGABYTES);
  else
    {
      g_autoptr (GBytes) bytes = dk_file_load (linked, source->cancellable, error);

      return bytes != NULL ? dk_svg_source_rewrite (source, linked, bytes, error) : NULL;
    }
  return NULL;
}

static char *
encode_link (DkSvgSource *source, GFile *linked, const char *link, const char *type, GError **error)
{
  /* However small, each file counts for this much, which limits their number too. */
  const gsize least_cost = 16384;
  g_autoptr (GBytes) bytes = load_link (source, linked, link, error);

  if (bytes == NULL)
    return NULL;

  gsize size = 0;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *encoded = g_base64_encode (data, size);

  if (type == NULL)
    type = g_strstr_len ((const char *) data, (gssize) size, "<svg") != NULL ? "image/svg+xml" : "";
  source->inlined += MAX (size, least_cost);
  return g_strconcat ("data:", type, ";base64,", encoded, NULL);
}

/* What should stand for @link.  One that cannot be followed is warned of and
 * left out, as in a browser; only a loop or a limit is an error. */
static char *
replace_link (DkSvgSource *source, GFile *file, const char *link, const char *type, GError **error)
{
  const char *fragment = link + strcspn (link, "#");
  g_autofree char *name = g_strndup (link, (gsize) (fragment - link));

  if (*name == '\0' || g_str_has_prefix (link, "data:"))
    return g_strdup (link);

  g_autoptr (GFile) linked = dk_svg_source_resolve (file, name);

  if (linked == NULL)
    {
      g_ptr_array_add (source->warnings, g_strdup_printf (_ ("“%s” is left out, because only local "
                                                             "files are read."),
                                                          name));
      return g_strdup ("");
    }
  if (*fragment != '\0' && g_file_equal (linked, file))
    return g_strdup (fragment);
  if (g_file_query_file_type (linked, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    {
      g_ptr_array_add (source->warnings,
                       g_strdup_printf (_ ("The linked file “%s” is missing."), name));
      return g_strdup ("");
    }

  g_autofree char *uri = encode_link (source, linked, name, type, error);

  return uri != NULL ? g_strconcat (uri, fragment, NULL) : NULL;
}

/* The second group of @pattern is the link. */
static bool
inline_style_sheets (DkSvgSource *source,
                     GFile *file,
                     xmlNode *node,
                     const char *pattern,
                     GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, (const char *) node->content,
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  for (guint i = 2; i < g_strv_length (parts); i += 3)
    {
      char *replaced = replace_link (source, file, parts[i], "text/css", error);

      if (replaced == NULL)
        return false;
      g_free (parts[i]);
      parts[i] = replaced;
    }

  g_autofree char *content = g_strjoinv ("", parts);

  xmlNodeSetContent (node, BAD_CAST content);
  return true;
}

bool
dk_svg_source_inline_links (DkSvgSource *source, GFile *file, xmlNode *node, GError **error)
{
  bool is_text = node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;

  if (node->type == XML_PI_NODE && node->content != NULL
      && xmlStrEqual (node->name, BAD_CAST "xml-stylesheet"))
    return inline_style_sheets (source, file, node, "(href\\s*=\\s*[\"'])([^\"']+)", error);
  if (is_text && node->content != NULL && dk_node_is (node->parent, "style"))
    return inline_style_sheets (source, file, node,
                                "(@import\\s*(?:url\\()?\\s*[\"']?)([^\"')\\s;]+)", error);
  if (!dk_node_is (node, "image") && !dk_node_is (node, "feImage") && !dk_node_is (node, "use")
      && !dk_node_is (node, "include"))
    return true;

  g_autofree char *link = dk_node_get (node, "href");
  g_autofree char *replaced = replace_link (source, file, g_strstrip (link), NULL, error);

  if (replaced != NULL && !g_str_equal (replaced, link))
    xmlSetNsProp (node, xmlHasProp (node, BAD_CAST "href")->ns, BAD_CAST "href", BAD_CAST replaced);
  return replaced != NULL;
}
