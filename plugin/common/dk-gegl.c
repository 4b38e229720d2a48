#include "common/dk-gegl.h"

#include <gmodule.h>

/* The folders whose operations are still to be loaded. */
static GSList *folders;

/* GEGL exports the function that lists its folders, but no header promises it. */
static GSList *
list_folders (void)
{
  GModule *program = g_module_open (NULL, 0);
  GSList *(*get_paths) (void) = NULL;

  g_module_symbol (program, "gegl_get_default_module_paths", (gpointer *) &get_paths);
  g_module_close (program);
  return get_paths != NULL ? get_paths () : NULL;
}

void
dk_gegl_start (void)
{
  static bool has_started;

  if (has_started)
    return;
  has_started = true;

  g_autofree char *path = g_strdup (g_getenv ("GEGL_PATH"));

  folders = list_folders ();
  if (folders != NULL)
    g_setenv ("GEGL_PATH", "", TRUE);
  gegl_init (NULL, NULL);
  if (path != NULL)
    g_setenv ("GEGL_PATH", path, TRUE);
  else
    g_unsetenv ("GEGL_PATH");
}

void
dk_gegl_load_operations (void)
{
  for (const GSList *link = folders; link != NULL; link = link->next)
    {
      g_auto (GStrv) paths = g_strsplit (link->data, G_SEARCHPATH_SEPARATOR_S, -1);

      for (char **path = paths; *path != NULL; path++)
        if (g_file_test (*path, G_FILE_TEST_IS_DIR))
          gegl_load_module_directory (*path);
    }
  g_slist_free_full (g_steal_pointer (&folders), g_free);
}

bool
dk_gegl_has_operation (const char *name)
{
  dk_gegl_load_operations ();
  return gegl_has_operation (name);
}
