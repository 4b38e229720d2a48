#include "base/dk-link-scope.h"

#include <stdlib.h>

#include "base/dk-file.h"

#ifdef G_OS_WIN32
#include <windows.h>
#endif

enum
{
  MOST_LISTED = 100,
  MOST_BUNDLED = 65536,
};

#ifdef G_OS_WIN32
static char *
find_true_path (const char *path)
{
  enum
  {
    LONGEST = 32768,
  };

  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  g_autofree wchar_t *name = g_new (wchar_t, LONGEST);
  HANDLE handle = CreateFileW (wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                               NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);

  if (handle == INVALID_HANDLE_VALUE)
    return NULL;

  DWORD length = GetFinalPathNameByHandleW (handle, name, LONGEST, FILE_NAME_NORMALIZED);

  CloseHandle (handle);
  return length > 0 && length < LONGEST ? g_utf16_to_utf8 (name, -1, NULL, NULL, NULL) : NULL;
}
#else
static char *
find_true_path (const char *path)
{
  return realpath (path, NULL);
}
#endif

/* NULL if @file is missing, or not on this machine. */
static GFile *
resolve (GFile *file)
{
  const char *given = file != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *path = given != NULL ? find_true_path (given) : NULL;

  return path != NULL ? g_file_new_for_path (path) : NULL;
}

void
dk_link_scope_init (DkLinkScope *scope)
{
  scope->folders = g_ptr_array_new_with_free_func (g_object_unref);
  scope->outside = g_ptr_array_new_with_free_func (g_free);
  scope->uris = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_add (scope->outside, NULL);
}

void
dk_link_scope_clear (DkLinkScope *scope)
{
  g_clear_pointer (&scope->folders, g_ptr_array_unref);
  g_clear_pointer (&scope->outside, g_ptr_array_unref);
  g_clear_pointer (&scope->bundle, g_hash_table_unref);
  g_clear_pointer (&scope->uris, g_hash_table_unref);
  g_clear_object (&scope->main);
}

void
dk_link_scope_allow (DkLinkScope *scope, GFile *file, GFile *link_folder)
{
  g_autoptr (GFile) own = file != NULL ? g_file_get_parent (file) : NULL;
  GFile *folders[] = { resolve (own), resolve (link_folder) };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    if (folders[i] != NULL)
      g_ptr_array_add (scope->folders, folders[i]);
}

/* Links resolve only against a local place, so the main file gets one, though nothing is read
 * there. */
static void
index_bundle (DkLinkScope *scope, GVariant *bundle)
{
  scope->bundle =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  for (gsize i = 0; g_variant_is_of_type (bundle, DK_BUNDLE_TYPE)
                    && i < MIN (g_variant_n_children (bundle), MOST_BUNDLED);
       i++)
    {
      char *name = NULL;
      GVariant *content = NULL;

      g_variant_get_child (bundle, i, "(s@ay)", &name, &content);
      if (i == 0)
        scope->main = g_file_new_build_filename (G_DIR_SEPARATOR_S, "bundle", name, NULL);
      g_hash_table_insert (scope->bundle, name, content);
    }
}

GBytes *
dk_link_scope_open (DkLinkScope *scope,
                    const DkFileSource *source,
                    GCancellable *cancellable,
                    GError **error)
{
  if (source->bundle != NULL)
    index_bundle (scope, source->bundle);
  else
    dk_link_scope_allow (scope, source->file, source->link_folder);
  if (scope->main == NULL)
    scope->main = g_object_ref (source->file);
  return dk_link_scope_load (scope, scope->main, cancellable, error);
}

static GVariant *
find_bundled (const DkLinkScope *scope, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_hash_table_lookup (scope->bundle, name) : NULL;
}

bool
dk_link_scope_finds (const DkLinkScope *scope, GFile *file)
{
  if (scope->bundle != NULL)
    return find_bundled (scope, file) != NULL;
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

GBytes *
dk_link_scope_read (const DkLinkScope *scope,
                    GFile *file,
                    GCancellable *cancellable,
                    GError **error)
{
  if (scope->bundle == NULL)
    return dk_file_load (file, cancellable, error);

  GVariant *content = find_bundled (scope, file);

  if (content == NULL)
    {
      dk_fail (error, DK_ERROR_FORMAT, _ ("The kept copy of the file is damaged."));
      return NULL;
    }

  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (content);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return dk_stream_read_all (stream, cancellable, error);
}

GBytes *
dk_link_scope_load (DkLinkScope *scope, GFile *file, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = dk_link_scope_read (scope, file, cancellable, error);

  if (bytes != NULL && g_hash_table_add (scope->uris, g_file_get_uri (file)))
    scope->n_bytes += (gint64) g_bytes_get_size (bytes);
  return bytes;
}

bool
dk_link_scope_has_loaded (const DkLinkScope *scope, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  return uri != NULL && g_hash_table_contains (scope->uris, uri);
}

bool
dk_link_scope_holds (const DkLinkScope *scope, GFile *file)
{
  if (scope->bundle != NULL)
    return true;

  g_autoptr (GFile) target = resolve (file);

  for (guint i = 0; target != NULL && i < scope->folders->len; i++)
    if (g_file_has_prefix (target, scope->folders->pdata[i]))
      return true;
  return false;
}

bool
dk_link_scope_check (DkLinkScope *scope, GFile *file)
{
  if (dk_link_scope_holds (scope, file))
    return true;

  g_autoptr (GFile) target = resolve (file);

  if (target != NULL && scope->outside->len <= MOST_LISTED
      && !g_strv_contains ((const char *const *) scope->outside->pdata, g_file_peek_path (target)))
    g_ptr_array_insert (scope->outside, (int) scope->outside->len - 1, g_file_get_path (target));
  return false;
}
