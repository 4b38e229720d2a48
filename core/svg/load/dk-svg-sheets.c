/* Finds a document's style sheets, and loads what they import and the fonts that they bring. */
#include "svg/load/dk-svg-document.h"

typedef struct Source Source;

struct Source
{
  DkSvgReader *reader;
  DkStyleSheet *sheet;
  GFile *file;
  const Source *importer; /* NULL for the document itself */
};

static void add_text (Source *source, const char *text);

static void
import (void *data, const char *url)
{
  const Source *source = data;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = dk_svg_load_link (source->reader, source->file, url, &file);

  if (bytes == NULL)
    return;
  for (const Source *open = source; open->importer != NULL; open = open->importer)
    if (open->file != file && g_file_equal (open->file, file))
      return;

  g_autofree char *text = g_utf8_make_valid (g_bytes_get_data (bytes, NULL), -1);

  source->reader->link_depth++;
  add_text (&(Source) { source->reader, source->sheet, file, source }, text);
  source->reader->link_depth--;
}

static const char *
get_descriptor (const DkDeclaration *descriptors, int count, const char *name)
{
  while (count-- > 0)
    if (g_str_equal (descriptors[count].name, name))
      return descriptors[count].value;
  return "";
}

static void
read_weights (const char *text, int weights[2])
{
  double numbers[] = { dk_css_accept (&text, "bold") ? 700 : 400, 0 };

  if (dk_css_read_numbers (&text, numbers, 2) < 2)
    numbers[1] = numbers[0];
  for (int i = 0; i < 2; i++)
    weights[i] = (int) dk_clamp (numbers[i], 1, 1000);
}

static char *
read_local_name (const char **text)
{
  if (!dk_css_accept (text, "local("))
    return NULL;

  char *quoted = dk_css_read_string (text);

  return quoted != NULL ? quoted : g_strndup (*text, strcspn (*text, ")"));
}

/* Takes the first of the sources that can be read.  One on the web is often beside a local one, and
 * a font that is still missing is warned of where it is used. */
static void
add_font (void *data, const DkDeclaration *descriptors, int count)
{
  const Source *source = data;
  DkSvgReader *reader = source->reader;
  const char *name = get_descriptor (descriptors, count, "font-family");
  const char *slant = get_descriptor (descriptors, count, "font-style");
  bool italic = dk_css_read_keyword (&slant, "italic|oblique") == 0;
  g_autofree char *quoted = dk_css_read_string (&name);
  const char *family = quoted != NULL ? quoted : name;
  int n_warnings = (int) reader->warnings->len;
  bool added = false;
  int weights[2];

  read_weights (get_descriptor (descriptors, count, "font-weight"), weights);
  for (const char *at = get_descriptor (descriptors, count, "src"); *at != '\0' && !added;
       dk_css_skip_comma (&at))
    {
      g_autofree char *local = read_local_name (&at);
      g_autofree char *url = dk_css_read_url (&at);
      g_autoptr (GFile) file = NULL;
      g_autoptr (GBytes) bytes =
        url != NULL ? dk_svg_load_link (reader, source->file, url, &file) : NULL;

      added = local != NULL
                ? dk_fonts_add_installed (reader->fonts, local, family, weights, italic)
                : bytes != NULL && dk_fonts_add (reader->fonts, bytes, family, weights, italic);
      at = dk_css_find (at, ",");
    }
  g_ptr_array_set_size (reader->warnings, n_warnings);
}

static void
report_rule (void *data, const char *start)
{
  dk_svg_warn_of_rule (((const Source *) data)->reader, start);
}

static void
add_text (Source *source, const char *text)
{
  dk_style_sheet_add (source->sheet, text,
                      &(DkSheetLinks) { import, add_font, report_rule, source });
}

/* The value of one of an xml-stylesheet instruction's attributes, or NULL. */
static char *
get_pseudo_attribute (const char *text, const char *name)
{
  while (true)
    {
      g_autofree char *key = dk_css_read_name (&text);
      g_autofree char *value =
        key != NULL && dk_css_accept (&text, "=") ? dk_css_read_string (&text) : NULL;

      if (value == NULL || g_str_equal (key, name))
        return g_steal_pointer (&value);
    }
}

static bool
is_css (const char *type)
{
  return type == NULL || dk_css_at_end (type) || dk_css_accept (&type, "text/css");
}

static void
add_element (Source *source, const DkElement *element)
{
  const char *media = dk_element_get (element, "media");
  const char *url = dk_element_get (element, "href");
  g_autoptr (GString) text = g_string_new (NULL);

  if (!is_css (dk_element_get (element, "type"))
      || (media != NULL && !dk_css_media_applies (media)))
    return;
  if (url != NULL && dk_element_has (element, "rel", "stylesheet"))
    import (source, url);
  for (const DkElement *child = element->first_child; child != NULL; child = child->next)
    if (child->text != NULL)
      g_string_append (text, child->text);
  add_text (source, text->str);
}

void
dk_svg_document_read_sheets (DkSvgReader *reader,
                             DkSvgDocument *document,
                             const GPtrArray *instructions,
                             const GPtrArray *elements)
{
  Source source = { reader, document->sheet, document->file };

  for (guint i = 0; i < instructions->len; i++)
    {
      g_autofree char *url = get_pseudo_attribute (instructions->pdata[i], "href");
      g_autofree char *type = get_pseudo_attribute (instructions->pdata[i], "type");

      if (url != NULL && *url != '#' && is_css (type))
        import (&source, url);
    }
  for (guint i = 0; i < elements->len && reader->error == NULL; i++)
    add_element (&source, elements->pdata[i]);
}
