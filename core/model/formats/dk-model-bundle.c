/* Comments go, and so do the lines that name a file which is never read. */
#include "model/formats/dk-model-bundle.h"

#include "base/dk-file.h"
#include "image/dk-picture-metadata.h"
#include "model/formats/dk-mtl-map.h"
#include "model/formats/dk-mtl.h"
#include "model/formats/dk-stl.h"

/* The lines that link, and then those that go.  All of an STL file may be on the line of its name.
 */
#define LINES                                                                                      \
  "^[ \\t]*(?:#|(?:mtllib|" DK_MTL_MAPS "|call|csh|maplib|\\w+_obj)[ \\t])[^\\r\\n]*"              \
  "|^[ \\t]*(?:end)?solid\\K(?:(?!facet normal)[^\\r\\n])+"

typedef struct
{
  DkBundler *bundler;
  GFile *file;
} Writer;

static void
add_link (const Writer *writer, const char *name, GString *line)
{
  g_autoptr (GFile) file = dk_materials_locate (writer->bundler->scope, writer->file, name);

  g_string_append_printf (line, " %s", dk_bundler_rename (writer->bundler, file, name));
}

static bool
has_loaded (const Writer *writer, const char *name)
{
  g_autoptr (GFile) file = dk_materials_locate (writer->bundler->scope, writer->file, name);

  return dk_link_scope_has_loaded (writer->bundler->scope, file);
}

/* As when it is read, a space may part two names, or be within one. */
static void
add_libraries (const Writer *writer, const char *names, GString *line)
{
  g_auto (GStrv) words = g_strsplit_set (has_loaded (writer, names) ? "" : names, " \t", -1);
  gsize length = line->len;

  for (char **word = words; *word != NULL; word++)
    if (has_loaded (writer, *word))
      add_link (writer, *word, line);
  if (line->len == length)
    add_link (writer, names, line);
}

static gboolean
rewrite_line (const GMatchInfo *match, GString *result, gpointer writer)
{
  g_autofree char *line = g_match_info_fetch (match, 0);
  DkScanner scanner = dk_scanner_new ("", line);

  dk_scanner_next_line (&scanner);
  if (dk_scanner_accept (&scanner, "mtllib"))
    {
      g_autofree char *names = dk_scanner_take_rest (&scanner);

      add_libraries (writer, names, g_string_append (result, "mtllib"));
    }
  else if (dk_scanner_accept (&scanner, "map_Kd") || dk_scanner_accept (&scanner, "map_d"))
    {
      g_auto (DkMapLine) map = { 0 };

      dk_map_line_read_options (&map, &scanner);
      g_string_append_len (result, line, scanner.next - line);
      map.name = dk_scanner_take_rest (&scanner);
      add_link (writer, map.name, result);
    }
  else
    g_string_append_c (result, ' ');
  return FALSE;
}

GBytes *
dk_model_clean_file (DkBundler *bundler, GFile *file, GBytes *bytes)
{
  GBytes *picture = dk_picture_strip_metadata (bytes);
  const char *text = picture == NULL ? dk_bytes_get_text (bytes, "", NULL) : NULL;
  gsize size = g_bytes_get_size (bytes);

  /* The only model that is not text is binary STL. */
  if (text == NULL && g_file_equal (file, bundler->scope->main) && size > DK_STL_TITLE_SIZE)
    {
      g_clear_pointer (&picture, g_bytes_unref);
      return g_bytes_new_take (memset (g_memdup2 (g_bytes_get_data (bytes, NULL), size), 0,
                                       DK_STL_TITLE_SIZE),
                               size);
    }
  if (text == NULL)
    return picture != NULL ? picture : g_bytes_ref (bytes);

  g_autoptr (GRegex) lines =
    g_regex_new (LINES,
                 G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF, 0,
                 NULL);
  const char *start = text + (g_str_has_prefix (text, "\ufeff") ? strlen ("\ufeff") : 0);
  char *cleaned =
    g_regex_replace_eval (lines, start, -1, 0, 0, rewrite_line, &(Writer) { bundler, file }, NULL);

  return cleaned != NULL ? g_bytes_new_take (cleaned, strlen (cleaned)) : g_bytes_ref (bytes);
}
