#include "dialog/form/dk-user-presets.h"

#include <glib/gstdio.h>
#include <libgimp/gimp.h>

#include "common/dk-refusal.h"

/* A group's name cannot hold every character, so the preset's is a value. */
#define NAME "preset-name"

static void
list_groups (DkUserPresets *presets)
{
  g_strfreev (presets->groups);
  presets->groups = g_key_file_get_groups (presets->file, NULL);
}

void
dk_user_presets_load (DkUserPresets *presets, const char *name, GError **error)
{
  g_autofree char *base = g_strconcat (name, ".presets", NULL);

  *presets = (DkUserPresets) { g_build_filename (gimp_directory (), "deckle", base, NULL),
                               g_key_file_new () };
  presets->is_unreadable =
    g_file_test (presets->path, G_FILE_TEST_EXISTS)
    && !g_key_file_load_from_file (presets->file, presets->path, G_KEY_FILE_NONE, error);
  if (presets->is_unreadable)
    g_prefix_error (error, _ ("Cannot read “%s”: "), presets->path);
  list_groups (presets);
}

void
dk_user_presets_clear (DkUserPresets *presets)
{
  g_free (presets->path);
  g_key_file_unref (presets->file);
  g_strfreev (presets->groups);
}

char *
dk_user_presets_get_name (const DkUserPresets *presets, const char *group)
{
  char *name = g_key_file_get_string (presets->file, group, NAME, NULL);

  return name != NULL ? name : g_utf8_make_valid (group, -1);
}

const char *
dk_user_presets_find (const DkUserPresets *presets, const char *name)
{
  for (char **group = presets->groups; *group != NULL; group++)
    {
      g_autofree char *own = dk_user_presets_get_name (presets, *group);

      if (g_str_equal (own, name))
        return *group;
    }
  return NULL;
}

void
dk_user_presets_set_name (DkUserPresets *presets, const char *group, const char *title)
{
  g_key_file_set_string (presets->file, group, NAME, title);
}

char *
dk_user_presets_add (DkUserPresets *presets, const char *name)
{
  char *group = g_uuid_string_random ();

  if (dk_user_presets_find (presets, name) != NULL)
    g_key_file_remove_group (presets->file, dk_user_presets_find (presets, name), NULL);
  dk_user_presets_set_name (presets, group, name);
  return group;
}

bool
dk_user_presets_save (DkUserPresets *presets, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (presets->path);

  list_groups (presets);
  if (presets->is_unreadable)
    return dk_refuse (error,
                      _ ("Saving would replace the presets in “%s”, which cannot be read. Mend or "
                         "move that file."),
                      presets->path);
  g_mkdir_with_parents (folder, 0755);
  return g_key_file_save_to_file (presets->file, presets->path, error);
}
