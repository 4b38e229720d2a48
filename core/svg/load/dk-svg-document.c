#include "svg/load/dk-svg-document.h"

#include "base/dk-file.h"

enum
{
  /* Reading is allowed this much work for each of a file's own elements, and one more for this many
     bytes. */
  WORK_PER_ELEMENT = 4,
  BYTES_PER_WORK = 16,
};

typedef struct
{
  DkSvgReader *reader;
  DkSvgDocument *document;
  GPtrArray *sheets; /* its `style` and `link` elements */
} Index;

static void index_elements (Index *index, DkElement *root, GFile *file);

static bool
parse (DkSvgReader *reader, DkXml *xml, GBytes *bytes, const char *name)
{
  if (!dk_xml_parse (xml, bytes, name, &reader->arena, reader->cancellable, &reader->error))
    return false;
  reader->work += (double) WORK_PER_ELEMENT * xml->n_elements
                  + (double) g_bytes_get_size (bytes) / BYTES_PER_WORK;
  for (guint i = 0; i < xml->skipped_entities->len; i++)
    dk_svg_warn (reader, _ ("The external entity “%s” is not read."),
                 (const char *) xml->skipped_entities->pdata[i]);
  return true;
}

/* Makes an xi:include element into a copy of what it names.  Failing that, its fallback stays. */
static void
include (Index *index, DkElement *element, GFile *base)
{
  DkSvgReader *reader = index->reader;
  const char *url = dk_element_get (element, "href");
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = url != NULL ? dk_svg_load_link (reader, base, url, &file) : NULL;
  g_auto (DkXml) xml = { 0 };

  if (bytes == NULL)
    return;
  if (dk_element_has (element, "parse", "text"))
    {
      g_autofree char *text = g_utf8_make_valid (g_bytes_get_data (bytes, NULL), -1);

      element->text = dk_svg_keep_string (reader, text);
      element->name = "";
      element->first_child = NULL;
      return;
    }
  if (!parse (reader, &xml, bytes, url))
    return;

  element->name = xml.root->name;
  element->space = xml.root->space;
  element->attributes = xml.root->attributes;
  element->n_attributes = xml.root->n_attributes;
  element->n_elements = xml.root->n_elements;
  element->first_child = xml.root->first_child;
  for (DkElement *child = element->first_child; child != NULL; child = child->next)
    child->parent = element;
  reader->link_depth++;
  index_elements (index, element, file);
  reader->link_depth--;
}

static void
remember (GHashTable *table, const char *key, DkElement *element)
{
  if (key != NULL && !g_hash_table_contains (table, key))
    g_hash_table_insert (table, (char *) key, element);
}

static void
index_element (Index *index, DkElement *element)
{
  DkSvgDocument *document = index->document;

  element->notes = dk_svg_keep (index->reader, &(DkSvgNotes) { document }, sizeof (DkSvgNotes));
  remember (document->ids, dk_element_get (element, "id"), element);
  if (element->space == DK_NAMESPACE_OTHER)
    return;
  if (g_str_equal (element->name, "style") || g_str_equal (element->name, "link"))
    g_ptr_array_add (index->sheets, element);
  else if (dk_element_is (element, "texture"))
    remember (document->textures, dk_element_get (element, "texid"), element);
  else if (g_str_has_prefix (element->name, "animate") || dk_element_is (element, "set"))
    dk_svg_warn_of_animation (index->reader);
}

static void
index_elements (Index *index, DkElement *root, GFile *file)
{
  for (DkElement *element = root; element != NULL && index->reader->error == NULL;
       element = dk_element_get_following (element, root))
    {
      if (element->notes == NULL && element->space == DK_NAMESPACE_INCLUDE
          && g_str_equal (element->name, "include"))
        include (index, element, file);
      if (element->notes == NULL && element->text == NULL)
        index_element (index, element);
    }
}

DkSvgDocument *
dk_svg_document_read (DkSvgReader *reader, GFile *file, const char *name, GBytes *bytes)
{
  g_auto (DkXml) xml = { 0 };
  g_autoptr (GPtrArray) sheets = g_ptr_array_new ();

  if (!parse (reader, &xml, bytes, name))
    return NULL;
  if (!dk_element_is (xml.root, "svg"))
    {
      dk_fail (&reader->error, DK_ERROR_FORMAT,
               _ ("“%s” is not a valid SVG file: it starts with “%s”, and not with SVG’s “svg”."),
               name, xml.root->name);
      return NULL;
    }

  DkSvgDocument *document = g_new (DkSvgDocument, 1);

  *document = (DkSvgDocument) { g_object_ref (file),
                                g_strdup (name),
                                xml.root,
                                g_hash_table_new (g_str_hash, g_str_equal),
                                g_hash_table_new (g_str_hash, g_str_equal),
                                dk_style_sheet_new (&reader->arena),
                                reader };
  g_ptr_array_add (reader->documents, document);
  index_elements (&(Index) { reader, document, sheets }, xml.root, file);
  dk_svg_document_read_sheets (reader, document, xml.style_sheets, sheets);
  return dk_svg_charge (reader, 0) ? document : NULL;
}

void
dk_svg_document_free (DkSvgDocument *document)
{
  g_object_unref (document->file);
  g_free (document->name);
  g_hash_table_unref (document->ids);
  g_hash_table_unref (document->textures);
  dk_style_sheet_free (document->sheet);
  g_free (document);
}

DkSvgLink
dk_svg_get_href (const DkElement *element)
{
  const char *url = dk_element_get (element, "href");

  if (url == NULL)
    url = dk_element_get (element, "xlink:href");
  if (url != NULL)
    dk_css_skip_space (&url);
  return (DkSvgLink) { url != NULL && *url != '\0' ? url : NULL, element };
}

const DkElement *
dk_svg_find (DkSvgReader *reader, DkSvgLink url)
{
  if (url.text == NULL)
    return NULL;

  const char *fragment = url.text + strcspn (url.text, "#");
  const DkSvgDocument *document = dk_svg_get_notes (url.base)->document;

  if (fragment > url.text)
    document = dk_svg_follow_link (reader, url.base, url.text)->document;
  if (document == NULL || *fragment == '\0')
    return document != NULL ? document->root : NULL;

  const DkElement *element = g_hash_table_lookup (document->ids, fragment + 1);
  g_autofree char *plain = element == NULL ? g_uri_unescape_string (fragment + 1, NULL) : NULL;

  return plain != NULL ? g_hash_table_lookup (document->ids, g_strchomp (plain)) : element;
}
