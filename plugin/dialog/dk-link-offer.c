#include "dialog/dk-link-offer.h"

#include "common/dk-refusal.h"
#include "dialog/dk-prompt.h"

enum
{
  MOST_LISTED = 10,
};

/* The deepest folder that holds all the @links, and the one that is @allowed already. */
static GFile *
find_common_folder (char *const *links, GFile *allowed)
{
  g_autoptr (GFile) first = g_file_new_for_path (links[0]);
  GFile *folder = allowed != NULL ? g_object_ref (allowed) : g_file_get_parent (first);

  for (char *const *link = links; *link != NULL; link++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*link);

      while (!g_file_has_prefix (file, folder) && g_file_has_parent (folder, NULL))
        {
          g_autoptr (GFile) inner = folder;

          folder = g_file_get_parent (inner);
        }
    }
  return folder;
}

bool
dk_link_offer_ask (GtkWidget *parent, char *const *links, GObject *config)
{
  g_autoptr (GFile) allowed = NULL;

  g_object_get (config, "link-folder", &allowed, NULL);

  g_autoptr (GFile) folder = find_common_folder (links, allowed);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autofree char *question = g_strdup_printf (_ ("Allow links into “%s”?"), name);
  g_autoptr (GString) detail = g_string_new (_ ("The file links to these, outside its own folder. "
                                                "Allow that only if you want them in your "
                                                "picture."));

  g_string_append_c (detail, '\n');
  for (int i = 0; links[i] != NULL && i <= MOST_LISTED; i++)
    {
      g_autofree char *path = g_filename_display_name (links[i]);

      g_string_append_printf (detail, "\n%s", i < MOST_LISTED ? path : "…");
    }

  /* Links on two drives have no folder in common, and asking again would not help. */
  if ((allowed != NULL && g_file_equal (folder, allowed))
      || !dk_prompt_confirm (parent, question, detail->str, _ ("_Allow")))
    return false;
  g_object_set (config, "link-folder", folder, NULL);
  return true;
}

void
dk_link_offer_show (GtkWidget *button, char *const *links)
{
  g_object_set_data_full (G_OBJECT (button), "links", g_strdupv ((char **) links),
                          (GDestroyNotify) g_strfreev);
  gtk_widget_set_visible (button, links != NULL);
}

/* The preview may replace the list while the question is open. */
static void
on_clicked (GtkWidget *button, GObject *config)
{
  g_auto (GStrv) links = g_strdupv (g_object_get_data (G_OBJECT (button), "links"));

  if (links != NULL)
    dk_link_offer_ask (button, links, config);
}

/* The permission was given for one file. */
static void
on_file (GObject *config)
{
  g_object_set (config, "link-folder", NULL, NULL);
}

void
dk_link_offer_connect (GtkWidget *button, GObject *config)
{
  gtk_widget_hide (button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), config);
  g_signal_connect_object (config, "notify::file", G_CALLBACK (on_file), button, 0);
}
