/* Only data URIs, and regular local files in the allowed folders, are read. */
#include "base/dk-file.h"
#include "image/dk-picture-file.h"
#include "svg/load/dk-svg-document.h"

enum
{
  /* However small, each file counts as this much, which limits their number too. */
  LEAST_FILE_BYTES = 16384,
};

static bool
is_data (const char *url)
{
  return g_ascii_strncasecmp (url, "data:", 5) == 0;
}

/* What to call the link in a message. */
static char *
get_name (const char *url)
{
  return g_strndup (url, is_data (url) ? strcspn (url, ";,") : strcspn (url, "#"));
}

static GBytes *
decode_data (const char *url)
{
  const char *comma = strchr (url, ',');

  if (comma == NULL)
    return NULL;

  g_autofree char *header = g_ascii_strdown (url, comma - url);
  bool is_base64 = g_str_has_suffix (g_strchomp (header), "base64");
  GString *data = g_string_new (NULL);

  /* Unlike GLib's own function, browsers let a lone percent sign stand. */
  for (const char *at = comma + 1; *at != '\0' && !(is_base64 && *at == '#'); at++)
    {
      bool escaped = *at == '%' && g_ascii_isxdigit (at[1]) && g_ascii_isxdigit (at[2]);

      g_string_append_c (data, escaped ? (char) (16 * g_ascii_xdigit_value (at[1])
                                                 + g_ascii_xdigit_value (at[2]))
                                       : *at);
      at += escaped ? 2 : 0;
    }
  if (is_base64)
    {
      gsize length = 0;

      /* Padding is often left out, and too much of it is harmless. */
      if (strchr (data->str, '=') == NULL)
        g_string_append (data, "==");
      if (strlen (data->str) > 1)
        g_base64_decode_inplace (data->str, &length);
      g_string_truncate (data, length);
    }
  return g_string_free_to_bytes (data);
}

static GBytes *
load_file (DkSvgReader *reader, GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = NULL;

  if (file == NULL)
    dk_svg_warn (reader, _ ("“%s” is left out, because only local files are read."), name);
  else if (!dk_link_scope_finds (reader->links, file))
    dk_svg_warn (reader, _ ("The linked file “%s” is missing."), name);
  else if (!dk_link_scope_check (reader->links, file))
    dk_svg_warn (reader, DK_OUTSIDE_LINK_WARNING, name);
  else
    bytes = dk_link_scope_load (reader->links, file, reader->cancellable, &error);

  if (error != NULL && error->domain == DK_ERROR)
    reader->error = g_steal_pointer (&error);
  else if (error != NULL)
    dk_svg_warn (reader, "%s", error->message);
  return bytes;
}

GBytes *
dk_svg_load_link (DkSvgReader *reader, GFile *base, const char *url, GFile **file)
{
  g_autofree char *name = get_name (url);
  g_autoptr (GBytes) bytes = NULL;

  if (reader->error == NULL && reader->link_depth >= DK_MAX_LINK_DEPTH)
    dk_fail (&reader->error, DK_ERROR_LIMIT, _ ("Files are linked more than %d deep, at “%s”."),
             DK_MAX_LINK_DEPTH, name);
  if (reader->error != NULL)
    return NULL;

  *file = is_data (url) ? g_object_ref (base) : dk_file_resolve_link (base, name);
  if (is_data (url))
    {
      g_autoptr (GBytes) packed = decode_data (url);

      bytes = packed != NULL ? dk_file_unpack (packed, reader->cancellable, NULL) : NULL;
      if (bytes == NULL)
        dk_svg_warn (reader, _ ("“%s” is left out, because it is damaged or in an unknown format."),
                     name);
    }
  else
    bytes = load_file (reader, *file, name);
  if (bytes == NULL)
    return NULL;

  reader->n_linked_bytes +=
    MAX ((gint64) g_bytes_get_size (bytes), is_data (url) ? 0 : LEAST_FILE_BYTES);
  if (reader->n_linked_bytes <= (gint64) DK_MAX_FILE_MEGABYTES << 20)
    return g_steal_pointer (&bytes);
  dk_fail (&reader->error, DK_ERROR_LIMIT, _ ("The linked files hold more than %d MB."),
           DK_MAX_FILE_MEGABYTES);
  return NULL;
}

static void
read_linked (DkSvgReader *reader, GFile *base, const char *url, DkSvgLinked *linked)
{
  g_autofree char *name = get_name (url);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = dk_svg_load_link (reader, base, url, &file);
  bool lacks_profile = false;

  if (bytes == NULL)
    return;
  if (dk_bytes_look_like_xml (bytes))
    linked->document = dk_svg_document_read (reader, file, name, bytes);
  else
    linked->texture = dk_decode_image (bytes, &lacks_profile, &reader->error);

  if (lacks_profile)
    dk_svg_warn (reader, DK_PROFILE_WARNING, name);
  if (g_error_matches (reader->error, DK_ERROR, DK_ERROR_FORMAT))
    {
      dk_svg_warn (reader, "%s", reader->error->message);
      g_clear_error (&reader->error);
    }
  else if (linked->document == NULL && linked->texture == NULL)
    dk_svg_warn (reader, _ ("“%s” is left out, because it is damaged or in an unknown format."),
                 name);
}

const DkSvgLinked *
dk_svg_follow_link (DkSvgReader *reader, const DkElement *base, const char *url)
{
  DkSvgDocument *first = reader->documents->pdata[0];
  GFile *from = dk_svg_get_notes (base)->document->file;
  g_autofree char *name = get_name (url);
  g_autoptr (GFile) file = is_data (url) ? NULL : dk_file_resolve_link (from, name);

  /* A data URI is known by its address, which spares hashing megabytes at each use. */
  g_autofree char *key =
    file != NULL ? g_file_get_uri (file) : g_strdup_printf ("%p", (const void *) url);
  DkSvgLinked *linked = g_hash_table_lookup (reader->linked, key);

  if (linked != NULL)
    return linked;
  linked = g_new0 (DkSvgLinked, 1);
  g_hash_table_insert (reader->linked, g_steal_pointer (&key), linked);
  if (file != NULL && g_file_equal (file, first->file))
    linked->document = first;
  else
    read_linked (reader, from, url, linked);
  return linked;
}

void
dk_svg_linked_free (DkSvgLinked *linked)
{
  g_clear_pointer (&linked->texture, dk_texture_unref);
  g_free (linked);
}
