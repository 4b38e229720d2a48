#include "support/files.h"

#include <glib/gstdio.h>

static char *folder;

static void
remove_folder (void)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (listing); name != NULL; name = g_dir_read_name (listing))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      ck_assert_int_eq (g_remove (path), 0);
    }
  g_rmdir (folder);
}

GFile *
write_file (const char *name, const char *content, gssize length)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("deckle-XXXXXX", NULL);
      ck_assert_int_eq (atexit (remove_folder), 0);
    }

  g_autofree char *path = g_build_filename (folder, name, NULL);

  ck_assert (
    g_file_set_contents_full (path, content, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return g_file_new_for_path (path);
}

DkScene *
svg_scene (const char *body, GError **error)
{
  g_autofree char *text = g_strconcat ("<svg xmlns='http://www.w3.org/2000/svg' "
                                       "xmlns:xlink='http://www.w3.org/1999/xlink' width='64' "
                                       "height='64'>",
                                       body, "</svg>", NULL);
  g_autoptr (GFile) file = write_file ("drawing.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, error);

  return svg != NULL ? dk_svg_to_scene (svg, dk_svg_get_size (svg), NULL, error) : NULL;
}

Picture *
picture_from_svg (const char *body)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene = svg_scene (body, &error);

  assert_no_error (error);
  return picture_from_scene (scene, 64, 64, NULL);
}
