#include "svg/dk-xml.h"

#include "base/dk-failure.h"

typedef struct
{
  DkXml *xml;
  DkElement *open;
} Parser;

static const char *
keep_text (DkXml *xml, const char *text)
{
  return dk_arena_copy (&xml->arena, text, strlen (text) + 1);
}

static DkElement *
element_new (DkXml *xml, const char *name, const char **names, const char **values)
{
  gsize count = g_strv_length ((char **) names);
  DkElement element = { keep_text (xml, name),
                        (const char **) dk_arena_allocate (&xml->arena,
                                                           (2 * count + 1) * sizeof (char *)) };

  if (element.name == NULL || element.attributes == NULL)
    return NULL;
  for (gsize i = 0; i < 2 * count; i++)
    {
      element.attributes[i] = keep_text (xml, i % 2 == 0 ? names[i / 2] : values[i / 2]);
      if (element.attributes[i] == NULL)
        return NULL;
    }
  element.attributes[2 * count] = NULL;
  return dk_arena_copy (&xml->arena, &element, sizeof element);
}

static void
start_element (GMarkupParseContext *context,
               const char *name,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Parser *parser = data;
  DkElement *parent = parser->open;
  DkElement *element = element_new (parser->xml, name, names, values);

  if (element == NULL)
    {
      dk_fail_memory (error);
      return;
    }
  element->parent = parent;
  if (parent->last_child != NULL)
    parent->last_child->next = element;
  else
    parent->first_child = element;
  parent->last_child = element;
  parser->open = element;

  const char *id = dk_element_get (element, "id");

  if (id != NULL)
    g_hash_table_insert (parser->xml->ids, (char *) id, element);
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *parser = data;

  parser->open = parser->open->parent;
}

bool
dk_xml_parse (DkXml *xml, const char *text, gsize length, GError **error)
{
  static const GMarkupParser callbacks = { start_element, end_element };
  Parser parser = { xml, &xml->top };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&callbacks, G_MARKUP_DEFAULT_FLAGS, &parser, NULL);

  xml->ids = g_hash_table_new (g_str_hash, g_str_equal);
  return g_markup_parse_context_parse (context, text, (gssize) length, error)
         && g_markup_parse_context_end_parse (context, error);
}

void
dk_xml_clear (DkXml *xml)
{
  g_clear_pointer (&xml->ids, g_hash_table_unref);
  dk_arena_clear (&xml->arena);
}

const char *
dk_element_get (const DkElement *element, const char *name)
{
  for (const char **pair = element->attributes; *pair != NULL; pair += 2)
    if (strcmp (pair[0], name) == 0)
      return pair[1];
  return NULL;
}

const DkElement *
dk_xml_follow (const DkXml *xml, const DkElement *element, const char *name)
{
  const char *value = dk_element_get (element, name);
  const char *hash = value != NULL ? strchr (value, '#') : NULL;

  if (hash == NULL)
    return NULL;

  g_autofree char *id = g_strndup (hash + 1, strcspn (hash + 1, ")"));

  return g_hash_table_lookup (xml->ids, id);
}
