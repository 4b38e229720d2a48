/* Builds the tree from libxml2's events, and counts as it goes, so that a file past a limit is
 * refused before the rest is read. */
#include "markup/dk-xml.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

#include "base/dk-array.h"
#include "base/dk-failure.h"
#include "base/dk-limits.h"

enum
{
  /* However short its text, a reference to an entity counts as this many bytes. */
  LEAST_ENTITY_BYTES = 128,
};

typedef struct
{
  DkXml *xml;
  DkArena *arena;
  const char *name;
  xmlParserCtxt *context; /* of the file; an entity's text gets one of its own */
  GCancellable *cancellable;
  GError *error;
  DkElement *open;
  DkElement *previous; /* the last child of `open` */
  int depth;
  gint64 entity_bytes; /* that may still be inserted */
  DK_ARRAY (char) text;
  char *fault; /* libxml2's first fatal message */
  int fault_line;
} Parser;

static Parser *
get_parser (void *context)
{
  return ((xmlParserCtxt *) context)->_private;
}

static void *
allocate (Parser *parser, gsize size)
{
  void *block = dk_arena_allocate (parser->arena, size);

  if (block == NULL && parser->error == NULL)
    dk_fail_memory (&parser->error);
  return block;
}

static const char *
keep (Parser *parser, const char *prefix, const void *text, gsize length)
{
  gsize start = strlen (prefix);
  char *copy = allocate (parser, start + length + 1);

  if (copy == NULL)
    return "";
  memcpy (copy, prefix, start);
  memcpy (copy + start, text, length);
  copy[start + length] = '\0';
  return copy;
}

static DkElement *
append_child (Parser *parser)
{
  DkElement *child = allocate (parser, sizeof (DkElement));

  if (child == NULL)
    return NULL;
  *child = (DkElement) { "", .line = xmlSAX2GetLineNumber (parser->context), .parent = parser->open,
                         .previous = parser->previous };
  if (parser->previous != NULL)
    parser->previous->next = child;
  else if (parser->open != NULL)
    parser->open->first_child = child;
  else
    parser->xml->root = child;
  parser->previous = child;
  return child;
}

static void
flush_text (Parser *parser)
{
  DkElement *child = parser->text.length > 0 && parser->open != NULL ? append_child (parser) : NULL;

  if (child != NULL)
    child->text = keep (parser, "", parser->text.items, (gsize) parser->text.length);
  parser->text.length = 0;
}

static DkNamespace
find_namespace (const xmlChar *prefix, const char *uri)
{
  if (uri == NULL)
    return prefix == NULL ? DK_NAMESPACE_SVG : DK_NAMESPACE_OTHER;
  if (g_str_equal (uri, "http://www.w3.org/2000/svg"))
    return DK_NAMESPACE_SVG;
  if (g_str_equal (uri, "http://www.w3.org/1999/xhtml"))
    return DK_NAMESPACE_HTML;
  return g_str_equal (uri, "http://www.w3.org/2001/XInclude") ? DK_NAMESPACE_INCLUDE
                                                              : DK_NAMESPACE_OTHER;
}

/* Hand-written files often use xlink: without declaring it. */
static const char *
find_prefix (const char *prefix, const char *uri)
{
  static const char *const known[][3] = {
    { "http://www.w3.org/1999/xlink", "xlink", "xlink:" },
    { "http://www.w3.org/XML/1998/namespace", "xml", "xml:" },
    { "http://www.inkscape.org/namespaces/inkscape", "inkscape", "inkscape:" },
  };

  if (prefix == NULL)
    return "";
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (uri != NULL ? g_str_equal (uri, known[i][0]) : g_str_equal (prefix, known[i][1]))
      return known[i][2];
  return ":";
}

static bool
check_limits (Parser *parser)
{
  if (parser->error != NULL
      || g_cancellable_set_error_if_cancelled (parser->cancellable, &parser->error))
    return false;
  if (++parser->depth > DK_MAX_NESTING)
    return dk_fail (&parser->error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."),
                    DK_MAX_NESTING);
  return ++parser->xml->n_elements <= DK_MAX_ELEMENTS
         || dk_fail (&parser->error, DK_ERROR_LIMIT, _ ("“%s” has more than %d elements."),
                     parser->name, DK_MAX_ELEMENTS);
}

/* Each attribute is five pointers: name, prefix, namespace, and the value's start and end. */
static void
start_element (void *context,
               const xmlChar *name,
               const xmlChar *prefix,
               const xmlChar *uri,
               int n_namespaces,
               const xmlChar **namespaces,
               int n_attributes,
               int n_defaulted,
               const xmlChar **attributes)
{
  Parser *parser = get_parser (context);

  flush_text (parser);

  DkAttribute *list = allocate (parser, (gsize) n_attributes * sizeof (DkAttribute));
  DkElement *element = check_limits (parser) ? append_child (parser) : NULL;

  if (element == NULL)
    {
      xmlStopParser (context);
      return;
    }

  for (int i = 0; i < n_attributes; i++, attributes += 5)
    list[i] = (DkAttribute) {
      keep (parser, find_prefix ((const char *) attributes[1], (const char *) attributes[2]),
            attributes[0], strlen ((const char *) attributes[0])),
      keep (parser, "", attributes[3], (gsize) (attributes[4] - attributes[3]))
    };
  element->name = keep (parser, "", name, strlen ((const char *) name));
  element->space = find_namespace (prefix, (const char *) uri);
  element->attributes = list;
  element->n_attributes = n_attributes;
  element->position = parser->open != NULL ? ++parser->open->n_elements : 1;
  parser->open = element;
  parser->previous = NULL;
}

static void
end_element (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = get_parser (context);

  if (parser->error != NULL || parser->open == NULL)
    return;
  flush_text (parser);
  parser->depth--;
  parser->previous = parser->open;
  parser->open = parser->open->parent;
}

static void
add_text (void *context, const xmlChar *text, int length)
{
  Parser *parser = get_parser (context);
  int start = parser->text.length;

  if (length > 0 && dk_array_resize (&parser->text, (gint64) start + length))
    memcpy (parser->text.items + start, text, (gsize) length);
}

static void
add_instruction (void *context, const xmlChar *target, const xmlChar *content)
{
  if (content != NULL && xmlStrEqual (target, BAD_CAST "xml-stylesheet"))
    g_ptr_array_add (get_parser (context)->xml->style_sheets, g_strdup ((const char *) content));
}

/* An external entity is declared as an empty one, so that libxml2 has nothing to fetch. */
static void
declare_entity (void *context,
                const xmlChar *name,
                int type,
                const xmlChar *public_id,
                const xmlChar *system_id,
                xmlChar *content)
{
  xmlChar nothing[] = "";

  if (type == XML_INTERNAL_GENERAL_ENTITY || type == XML_INTERNAL_PARAMETER_ENTITY)
    {
      xmlSAX2EntityDecl (context, name, type, NULL, NULL, content);
      return;
    }
  g_ptr_array_add (get_parser (context)->xml->skipped_entities, g_strdup ((const char *) name));
  xmlSAX2EntityDecl (context, name,
                     type == XML_EXTERNAL_PARAMETER_ENTITY ? XML_INTERNAL_PARAMETER_ENTITY
                                                           : XML_INTERNAL_GENERAL_ENTITY,
                     NULL, NULL, nothing);
}

/* The option that admits large embedded pictures also lifts libxml2's own limit on entities. */
static xmlEntity *
count_entity (void *context, xmlEntity *entity)
{
  Parser *parser = get_parser (context);

  parser->entity_bytes -= LEAST_ENTITY_BYTES + (entity != NULL ? entity->length : 0);
  if (parser->entity_bytes < 0 && parser->error == NULL)
    dk_fail (&parser->error, DK_ERROR_LIMIT, _ ("The entities in “%s” expand to more than %d MB."),
             parser->name, DK_MAX_ENTITY_MEGABYTES);
  if (parser->error == NULL)
    return entity;

  /* Otherwise libxml2 would look the entity up itself. */
  ((xmlParserCtxt *) context)->wellFormed = 0;
  xmlStopParser (context);
  return NULL;
}

static xmlEntity *
get_entity (void *context, const xmlChar *name)
{
  return count_entity (context, xmlSAX2GetEntity (context, name));
}

static xmlEntity *
get_parameter_entity (void *context, const xmlChar *name)
{
  return count_entity (context, xmlSAX2GetParameterEntity (context, name));
}

static void
note_fault (void *context, const xmlError *fault)
{
  Parser *parser = get_parser (context);

  if (parser == NULL || fault->level != XML_ERR_FATAL || parser->fault != NULL
      || fault->message == NULL)
    return;
  parser->fault = g_strdelimit (g_strchomp (g_utf8_make_valid (fault->message, -1)), "\n", ' ');
  parser->fault_line =
    context == parser->context ? fault->line : xmlSAX2GetLineNumber (parser->context);
}

static void
set_handlers (xmlSAXHandler *handlers)
{
  handlers->startElementNs = start_element;
  handlers->endElementNs = end_element;
  handlers->characters = add_text;
  handlers->ignorableWhitespace = add_text;
  handlers->cdataBlock = add_text;
  handlers->processingInstruction = add_instruction;
  handlers->entityDecl = declare_entity;
  handlers->getEntity = get_entity;
  handlers->getParameterEntity = get_parameter_entity;
  handlers->serror = (xmlStructuredErrorFunc) note_fault;
  handlers->comment = NULL;
  handlers->reference = NULL;
  handlers->externalSubset = NULL;
  handlers->resolveEntity = NULL;
}

bool
dk_xml_parse (DkXml *xml,
              GBytes *bytes,
              const char *name,
              DkArena *arena,
              GCancellable *cancellable,
              GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  /* Some programs write a string's last byte too.  In UTF-16 a zero byte is part of a character. */
  while (size > 4 && data[size - 1] == '\0' && memchr (data, '\0', 4) == NULL)
    size--;
  xmlInitParser ();

  Parser parser = {
    xml,         arena,
    name,        xmlNewParserCtxt (),
    cancellable, .entity_bytes = ((gint64) DK_MAX_ENTITY_MEGABYTES << 20) + 4 * (gint64) size
  };

  *xml = (DkXml) { NULL, 0, g_ptr_array_new_with_free_func (g_free),
                   g_ptr_array_new_with_free_func (g_free) };
  if (parser.context == NULL)
    return dk_fail_memory (error);
  parser.context->_private = &parser;
  set_handlers (parser.context->sax);
#if LIBXML_VERSION >= 21200
  /* Entities have their own limit here. */
  xmlCtxtSetMaxAmplification (parser.context, G_MAXINT);
#endif
  xmlFreeDoc (xmlCtxtReadMemory (parser.context, size > 0 ? data : " ", (int) MAX (size, 1), NULL,
                                 NULL, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE));

  if (parser.error == NULL && parser.text.failed)
    dk_fail_memory (&parser.error);
  if (parser.error == NULL
      && (!parser.context->wellFormed || xml->root == NULL || parser.open != NULL))
    dk_fail (&parser.error, DK_ERROR_FORMAT, _ ("“%s” is not a valid SVG file, at line %d: %s"),
             name, MAX (parser.fault_line, 1), parser.fault != NULL ? parser.fault : "");
  xmlFreeParserCtxt (parser.context);
  dk_array_clear (&parser.text);
  g_free (parser.fault);
  if (parser.error == NULL)
    return true;
  g_propagate_error (error, parser.error);
  return false;
}

void
dk_xml_clear (DkXml *xml)
{
  g_clear_pointer (&xml->style_sheets, g_ptr_array_unref);
  g_clear_pointer (&xml->skipped_entities, g_ptr_array_unref);
}

const char *
dk_element_get (const DkElement *element, const char *name)
{
  for (int i = 0; i < element->n_attributes; i++)
    if (element->attributes[i].name[0] == name[0]
        && g_str_equal (element->attributes[i].name, name))
      return element->attributes[i].value;
  return NULL;
}

bool
dk_element_is (const DkElement *element, const char *name)
{
  return element != NULL && element->space == DK_NAMESPACE_SVG && g_str_equal (element->name, name);
}

bool
dk_element_has (const DkElement *element, const char *name, const char *value)
{
  return g_strcmp0 (dk_element_get (element, name), value) == 0;
}

DkElement *
dk_element_get_following (const DkElement *element, const DkElement *root)
{
  if (element->first_child != NULL)
    return element->first_child;
  while (element != root && element->next == NULL)
    element = element->parent;
  return element != root ? element->next : NULL;
}
