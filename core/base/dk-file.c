#include "base/dk-file.h"

#include "base/dk-array.h"
#include "base/dk-failure.h"
#include "base/dk-limits.h"

enum
{
  CHUNK = 1 << 18,
};

char *
dk_file_get_name (GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  return g_path_get_basename (name);
}

GBytes *
dk_stream_read_all (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  DK_ARRAY (char) data = { 0 };
  gssize count = 1;

  while (count > 0)
    {
      count = -1;
      if (data.length > DK_MAX_FILE_MEGABYTES << 20)
        dk_fail (error, DK_ERROR_LIMIT, _ ("It holds more than %d MB."), DK_MAX_FILE_MEGABYTES);
      else if (!dk_array_reserve (&data, data.length + CHUNK))
        dk_fail_memory (error);
      else
        count = g_input_stream_read (stream, data.items + data.length, CHUNK, cancellable, error);
      data.length += (int) count;
    }
  if (count < 0)
    {
      g_free (data.items);
      return NULL;
    }
  data.items[data.length] = '\0';
  return g_bytes_new_take (data.items, (gsize) data.length);
}

GBytes *
dk_file_unpack (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  if (g_bytes_get_size (bytes) < 2 || memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) != 0)
    return g_bytes_ref (bytes);

  g_autoptr (GZlibDecompressor) decompressor =
    g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream =
    g_converter_input_stream_new (packed, G_CONVERTER (decompressor));

  return dk_stream_read_all (stream, cancellable, error);
}

GBytes *
dk_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autofree char *name = dk_file_get_name (file);
  g_autoptr (GBytes) bytes = dk_stream_read_all (G_INPUT_STREAM (stream), cancellable, error);
  GBytes *result = bytes != NULL ? dk_file_unpack (bytes, cancellable, error) : NULL;

  if (result == NULL)
    g_prefix_error (error, _ ("Cannot read “%s”: "), name);
  return result;
}

const char *
dk_bytes_get_text (GBytes *bytes, const char *name, GError **error)
{
  if (strlen (g_bytes_get_data (bytes, NULL)) == g_bytes_get_size (bytes))
    return g_bytes_get_data (bytes, NULL);
  dk_fail (error, DK_ERROR_FORMAT,
           _ ("“%s” has zero bytes, as UTF-16 and binary files do. Save it as UTF-8 text."), name);
  return NULL;
}

/* Windows logs in to a host even to look for a file there, and takes a slash with two question
 * marks for the start of a device. */
static bool
names_host (const char *path)
{
  gsize n_slashes = strspn (path, "/\\");

  return n_slashes > 1 || (n_slashes == 1 && g_str_has_prefix (path + 1, "??"));
}

GFile *
dk_file_resolve_link (GFile *base, const char *name)
{
  g_autofree char *link = g_strdelimit (g_strstrip (g_strdup (name)), "\\", '/');
  const char *scheme = g_uri_peek_scheme (link);
  g_autofree char *path = g_uri_unescape_string (link, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (base);
  g_autoptr (GFile) file = NULL;
  bool is_uri = g_str_has_prefix (link, "file:///");

  /* A scheme of one letter is a drive.  A link that names no host stays on that of its file. */
  if (is_uri)
    file = g_file_new_for_uri (link);
  else if ((scheme == NULL || strlen (scheme) == 1) && folder != NULL
           && !names_host (path != NULL ? path : link))
    file = g_file_resolve_relative_path (folder, path != NULL ? path : link);

  const char *local = file != NULL && g_file_is_native (file) ? g_file_peek_path (file) : NULL;

  return local != NULL && !(is_uri && names_host (local)) ? g_steal_pointer (&file) : NULL;
}
