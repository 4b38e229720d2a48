#include "base/dk-link-scope.h"

#include <stdlib.h>

#ifdef G_OS_WIN32
#include <windows.h>
#endif

enum
{
  MOST_LISTED = 100,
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
  g_ptr_array_add (scope->outside, NULL);
}

void
dk_link_scope_clear (DkLinkScope *scope)
{
  g_clear_pointer (&scope->folders, g_ptr_array_unref);
  g_clear_pointer (&scope->outside, g_ptr_array_unref);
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

bool
dk_link_scope_holds (const DkLinkScope *scope, GFile *file)
{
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
