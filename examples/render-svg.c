/* Renders an SVG file to a PAM picture, which GIMP and most viewers open.
 *
 *   cc render-svg.c $(pkg-config --cflags --libs deckle) -o render-svg
 *   ./render-svg drawing.svg drawing.pam 800
 *
 * With "perceptual" as a fourth argument, edges are averaged as browsers do it.  The file's links
 * reach only into its own folder, and into the one that DECKLE_LINK_FOLDER names.
 */
#include <deckle/deckle.h>
#include <locale.h>

static gboolean
write_pam (DkScene *scene, DkRect canvas, DkLight light, const char *path, GError **error)
{
  DkRenderSettings settings = dk_render_settings_default ();

  settings.light = light;

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, error);
  g_autoptr (GString) file = g_string_new (NULL);
  gsize stride = 4 * (gsize) canvas.width;

  g_string_printf (file,
                   "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
                   canvas.width, canvas.height);

  gsize header = file->len;

  g_string_set_size (file, header + stride * (gsize) canvas.height);
  return renderer != NULL
         && dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, file->str + header, stride,
                                NULL, error)
         && g_file_set_contents (path, file->str, (gssize) file->len, error);
}

static gboolean
convert (const char *input, const char *output, int width, DkLight light, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (input);
  const char *allowed = g_getenv ("DECKLE_LINK_FOLDER");
  g_autoptr (GFile) folder = allowed != NULL ? g_file_new_for_commandline_arg (allowed) : NULL;
  g_autoptr (DkSvg) svg = dk_svg_load_with_links (file, folder, NULL, error);

  if (svg == NULL)
    return FALSE;

  DkPoint own = dk_svg_get_size (svg);
  DkRect canvas = { 0, 0, width, (int) CLAMP (width * own.y / own.x + 0.5, 1, 10000) };
  g_autoptr (DkScene) scene =
    dk_svg_to_scene (svg, (DkPoint) { canvas.width, canvas.height }, NULL, error);

  return scene != NULL && write_pam (scene, canvas, light, output, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  gint64 width = 0;
  gboolean perceptual = argc == 5 && g_str_equal (argv[4], "perceptual");

  (void) setlocale (LC_ALL, "");

  if ((argc == 4 || perceptual) && g_ascii_string_to_signed (argv[3], 10, 1, 10000, &width, &error)
      && convert (argv[1], argv[2], (int) width, perceptual ? DK_LIGHT_PERCEPTUAL : DK_LIGHT_LINEAR,
                  &error))
    return 0;

  g_printerr ("%s\n",
              error != NULL ? error->message : "Usage: render-svg INPUT OUTPUT WIDTH [perceptual]");
  return 1;
}
