/* A document is written again from its tree, which has no comments and no DTD.  An element that
 * goes stays as an empty one, since selectors count siblings. */
#include "svg/load/dk-svg-bundle.h"

#include "base/dk-file.h"
#include "image/dk-picture-file.h"
#include "image/dk-picture-metadata.h"
#include "markup/dk-xml.h"

/* In each pattern, the first group is what comes before a link, and the second the link. */
#define CSS_LINKS                                                                                  \
  "(?s)/\\*.*?\\*/"                                                                                \
  "|(?|((?:url\\(|@import)\\s*+\")([^\"]*+)|((?:url\\(|@import)\\s*+')([^']*+)|(url\\(\\s*+)([^)]" \
  "*+))"
#define INSTRUCTION_LINKS "(?|(href\\s*=\\s*\")([^\"]*+)|(href\\s*=\\s*')([^']*+))"

typedef struct
{
  DkBundler *bundler;
  GFile *file;
  GRegex *css_links;
  GString *text;
} Writer;

static char *
rename_link (const Writer *writer, const char *link)
{
  g_autofree char *name = g_strstrip (g_strndup (link, strcspn (link, "#")));
  const char *scheme = g_uri_peek_scheme (name);

  if (*name == '\0' || (scheme != NULL && strlen (scheme) > 1 && !g_str_equal (scheme, "file")))
    return g_strdup (link);

  g_autoptr (GFile) file = dk_file_resolve_link (writer->file, name);

  return g_strconcat (dk_bundler_rename (writer->bundler, file, name), link + strcspn (link, "#"),
                      NULL);
}

static gboolean
rename_match (const GMatchInfo *match, GString *result, gpointer writer)
{
  g_autofree char *start = g_match_info_fetch (match, 1);
  g_autofree char *link = g_match_info_fetch (match, 2);

  /* A comment has neither. */
  if (start == NULL || *start == '\0')
    return FALSE;

  g_autofree char *renamed = rename_link (writer, link);

  g_string_append (g_string_append (result, start), renamed);
  return FALSE;
}

static char *
rename_links (const Writer *writer, const GRegex *pattern, const char *text)
{
  char *renamed =
    g_regex_replace_eval (pattern, text, -1, 0, 0, rename_match, (gpointer) writer, NULL);

  return renamed != NULL ? renamed : g_strdup (text);
}

/* Takes @value. */
static void
write_escaped (const Writer *writer, char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append (writer->text, escaped);
  g_free (value);
}

/* Diagram editors keep their whole document in the root's "content". */
static bool
is_metadata (const DkElement *element, const char *name)
{
  static const char *const drawn[] = { "xlink:href", "xml:lang", "xml:space", "inkscape:label",
                                       NULL };

  if (strchr (name, ':') != NULL)
    return !g_strv_contains (drawn, name);
  return element->parent == NULL && g_str_equal (name, "content");
}

static void
write_attribute (const Writer *writer, DkAttribute attribute)
{
  static const char *const links[] = { "href", "xlink:href", "src", NULL };

  g_string_append_printf (writer->text, " %s=\"", attribute.name);
  if (g_strv_contains (links, attribute.name))
    write_escaped (writer, rename_link (writer, attribute.value));
  else if (strchr (attribute.value, '(') != NULL)
    write_escaped (writer, rename_links (writer, writer->css_links, attribute.value));
  else
    write_escaped (writer, g_strdup (attribute.value));
  g_string_append_c (writer->text, '"');
}

static void
write_element (const Writer *writer, const DkElement *element)
{
  static const char *const uris[] = {
    [DK_NAMESPACE_SVG] = "http://www.w3.org/2000/svg",
    [DK_NAMESPACE_HTML] = "http://www.w3.org/1999/xhtml",
    [DK_NAMESPACE_INCLUDE] = "http://www.w3.org/2001/XInclude",
    [DK_NAMESPACE_OTHER] = "urn:other",
  };
  static const char *const emptied[] = { "metadata", "desc", "script", NULL };
  bool is_kept = element->space != DK_NAMESPACE_OTHER && !g_strv_contains (emptied, element->name);
  bool is_sheet = g_str_equal (element->name, "style");

  g_string_append_printf (writer->text, "<%s", element->name);
  if (element->parent == NULL || element->space != element->parent->space)
    g_string_append_printf (writer->text, " xmlns=\"%s\"", uris[element->space]);
  if (element->parent == NULL)
    g_string_append (writer->text,
                     " xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                     "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
  for (int i = 0; is_kept && i < element->n_attributes; i++)
    if (!is_metadata (element, element->attributes[i].name))
      write_attribute (writer, element->attributes[i]);
  g_string_append_c (writer->text, '>');
  for (const DkElement *child = element->first_child; is_kept && child != NULL; child = child->next)
    if (child->text == NULL)
      write_element (writer, child);
    else
      write_escaped (writer, is_sheet ? rename_links (writer, writer->css_links, child->text)
                                      : g_strdup (child->text));
  g_string_append_printf (writer->text, "</%s>", element->name);
}

static bool
write_document (const Writer *writer, GBytes *bytes)
{
  g_autoptr (GRegex) links = g_regex_new (INSTRUCTION_LINKS, G_REGEX_RAW, 0, NULL);
  DkArena arena = { 0 };
  g_auto (DkXml) xml = { 0 };
  bool parsed = dk_xml_parse (&xml, bytes, "", &arena, NULL, NULL);

  for (guint i = 0; parsed && i < xml.style_sheets->len; i++)
    {
      g_autofree char *instruction = rename_links (writer, links, xml.style_sheets->pdata[i]);

      g_string_append_printf (writer->text, "<?xml-stylesheet %s?>", instruction);
    }
  if (parsed)
    write_element (writer, xml.root);
  dk_arena_clear (&arena);
  return parsed;
}

GBytes *
dk_svg_clean_file (DkBundler *bundler, GFile *file, GBytes *bytes)
{
  g_autoptr (GRegex) css_links = g_regex_new (CSS_LINKS, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { bundler, file, css_links, text };
  const char *data = g_bytes_get_data (bytes, NULL);
  GBytes *picture = dk_picture_strip_metadata (bytes);

  if (picture != NULL)
    return picture;
  if (dk_bytes_look_like_xml (bytes) && write_document (&writer, bytes))
    return g_string_free_to_bytes (g_steal_pointer (&text));
  if (strlen (data) != g_bytes_get_size (bytes))
    return g_bytes_ref (bytes);

  char *sheet = rename_links (&writer, css_links, data);

  return g_bytes_new_take (sheet, strlen (sheet));
}
