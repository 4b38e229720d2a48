#include "support/files.h"

#include <glib/gstdio.h>

#include "sampling/dk-light.h"

static char *folder;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_tree (inner);
    }
  (void) g_remove (path);
}

/* This runs after Check has ended, and so cannot assert. */
static void
remove_folder (void)
{
  remove_tree (folder);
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
  g_autofree char *parent = g_path_get_dirname (path);

  ck_assert_int_eq (g_mkdir_with_parents (parent, 0700), 0);

  /* With no flags, GLib 2.74 would leave the end of a longer file. */
  ck_assert (
    g_file_set_contents_full (path, content, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return g_file_new_for_path (path);
}

DkSvg *
svg_from_body (const char *body, GError **error)
{
  g_autofree char *text = g_strconcat ("<svg xmlns='http://www.w3.org/2000/svg' "
                                       "xmlns:xlink='http://www.w3.org/1999/xlink' width='64' "
                                       "height='64'>",
                                       body, "</svg>", NULL);
  g_autoptr (GFile) file = write_file ("drawing.svg", text, -1);

  return dk_svg_load (file, NULL, error);
}

DkScene *
svg_scene (const char *body, GError **error)
{
  g_autoptr (DkSvg) svg = svg_from_body (body, error);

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

void
assert_same_svg (const char *first, const char *second, double tolerance)
{
  g_autoptr (Picture) expected = picture_from_svg (first);
  g_autoptr (Picture) picture = picture_from_svg (second);

  ck_assert_double_gt (picture_area (expected), 1);
  ck_assert_double_le (picture_difference (picture, expected), tolerance);
}

void
assert_color (const Picture *picture, int x, int y, DkColor expected, double tolerance)
{
  DkRgba color = dk_light_encode_straight (dk_rgba_unpremultiply (picture_at (picture, x, y)));

  assert_near (color[0], expected.red, tolerance);
  assert_near (color[1], expected.green, tolerance);
  assert_near (color[2], expected.blue, tolerance);
  assert_near (color[3], expected.alpha, tolerance);
}
