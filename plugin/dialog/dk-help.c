#include "dialog/dk-help.h"

#include <libgimp/gimpui.h>

#include "common/dk-refusal.h"

void
dk_help_show (const char *help_id, gpointer data)
{
  const char *prefix = "plug-in-deckle-";
  const char *page = g_str_has_prefix (help_id, prefix) ? help_id + strlen (prefix) : "index";
  g_autofree char *name = g_strconcat (page, ".html", NULL);
  g_autofree char *folder = g_path_get_dirname (gimp_get_progname ());
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "manual", name, NULL);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GError) error = NULL;

  if (!gtk_show_uri_on_window (NULL, uri, GDK_CURRENT_TIME, &error))
    {
      g_autofree char *message = g_strdup_printf (_ ("The manual could not be shown: %s\nOpen “%s” "
                                                     "in a web browser."),
                                                  error->message, gimp_file_get_utf8_name (file));

      gimp_message (message);
    }
}
