#include "result/kept/dk-known-files.h"

#include <libgimp/gimp.h>

#include "options/dk-arguments.h"

#define GROUP "Files"
#define HIDDEN_PREFIX "deckle-file:///"

static char *
get_path (void)
{
  return g_build_filename (gimp_directory (), "deckle", "files", NULL);
}

static GKeyFile *
load (void)
{
  g_autofree char *path = get_path ();
  GKeyFile *list = g_key_file_new ();

  g_key_file_load_from_file (list, path, G_KEY_FILE_NONE, NULL);
  return list;
}

char *
dk_known_files_get_id (GFile *file)
{
  g_autoptr (GKeyFile) list = load ();
  g_auto (GStrv) ids = g_key_file_get_keys (list, GROUP, NULL, NULL);
  g_autofree char *uri = g_file_get_uri (file);

  for (char **id = ids; id != NULL && *id != NULL; id++)
    {
      g_autofree char *known = g_key_file_get_string (list, GROUP, *id, NULL);

      if (g_strcmp0 (known, uri) == 0)
        return g_strdup (*id);
    }

  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  char *id = g_uuid_string_random ();

  g_key_file_set_string (list, GROUP, id, uri);
  g_mkdir_with_parents (folder, 0755);
  g_key_file_save_to_file (list, path, NULL);
  return id;
}

GFile *
dk_known_files_find (const char *id)
{
  g_autoptr (GKeyFile) list = load ();
  g_autofree char *uri = id != NULL ? g_key_file_get_string (list, GROUP, id, NULL) : NULL;

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

static GFile *
get_file (GObject *config)
{
  GFile *file = NULL;

  if (dk_arguments_has (config, "file"))
    g_object_get (config, "file", &file, NULL);
  return file;
}

void
dk_known_files_hide (GObject *config)
{
  g_autoptr (GFile) file = get_file (config);

  if (file == NULL)
    return;

  g_autofree char *id = dk_known_files_get_id (file);
  g_autofree char *uri = g_strconcat (HIDDEN_PREFIX, id, NULL);
  g_autoptr (GFile) hidden = g_file_new_for_uri (uri);

  g_object_set (config, "file", hidden, NULL);
}

void
dk_known_files_reveal (GObject *config)
{
  g_autoptr (GFile) hidden = get_file (config);
  g_autofree char *uri = hidden != NULL ? g_file_get_uri (hidden) : NULL;

  if (uri == NULL || !g_str_has_prefix (uri, HIDDEN_PREFIX))
    return;

  g_autoptr (GFile) file = dk_known_files_find (uri + strlen (HIDDEN_PREFIX));

  g_object_set (config, "file", file, NULL);
}
