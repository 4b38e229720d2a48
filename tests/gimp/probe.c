/* A GTK module that tells a test where the widgets of a Deckle dialog lie.
 *
 * The test writes a request to the file that DECKLE_PROBE names, and this module replaces it with
 * an answer beside it: a line for each widget that shows.  A request that names a control first
 * brings up its page and gives it the keyboard.
 */
#include <glib/gstdio.h>
#include <libgimp/gimpui.h>

G_MODULE_EXPORT void gtk_module_init (const int *argc, char ***argv);

static char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_ENTRY (widget))
    return g_strdup (gtk_entry_get_text (GTK_ENTRY (widget)));
  if (GTK_IS_COMBO_BOX (widget))
    return g_strdup (gtk_combo_box_get_active_id (GTK_COMBO_BOX (widget)));
  if (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) == NULL)
    return gtk_widget_get_tooltip_text (widget);
  return NULL;
}

static void
describe (GtkWidget *widget, gpointer lines)
{
  g_autofree char *text = get_text (widget);
  int x = 0;
  int y = 0;

  if (!gtk_widget_get_mapped (widget))
    return;
  gtk_widget_translate_coordinates (widget, gtk_widget_get_toplevel (widget), 0, 0, &x, &y);
  g_string_append_printf (lines, "%s\t%s\t%s\t%d\t%d\t%d\t%d\t%d\n", G_OBJECT_TYPE_NAME (widget),
                          gtk_widget_get_name (widget),
                          text != NULL ? g_strdelimit (text, "\t\n", ' ') : "",
                          gtk_widget_is_sensitive (widget), x, y,
                          gtk_widget_get_allocated_width (widget),
                          gtk_widget_get_allocated_height (widget));
  if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), describe, lines);
}

static void
show_page_of (GtkWidget *widget)
{
  GtkWidget *notebook = gtk_widget_get_ancestor (widget, GTK_TYPE_NOTEBOOK);

  while (notebook != NULL && gtk_widget_get_parent (widget) != notebook)
    widget = gtk_widget_get_parent (widget);
  if (notebook != NULL)
    gtk_notebook_set_current_page (GTK_NOTEBOOK (notebook),
                                   gtk_notebook_page_num (GTK_NOTEBOOK (notebook), widget));
}

/* An earlier release's controls have no names, so a slider is also found by its label. */
static void
focus_control (GtkWidget *widget, gpointer name)
{
  g_autoptr (GString) label = g_string_new (
    GIMP_IS_SPIN_SCALE (widget) ? gimp_spin_scale_get_label (GIMP_SPIN_SCALE (widget)) : NULL);

  g_string_replace (label, "_", "", 0);
  if (g_str_equal (gtk_widget_get_name (widget), name) || g_str_equal (label->str, name))
    {
      show_page_of (widget);
      if (gtk_widget_get_can_focus (widget) && !GTK_IS_SCROLLED_WINDOW (widget))
        gtk_widget_grab_focus (widget);
      else if (gtk_container_get_focus_child (GTK_CONTAINER (widget)) == NULL)
        gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
    }
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), focus_control, name);
}

static GtkWidget *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) && gtk_window_get_title (link->data) != NULL
        && g_str_has_prefix (gtk_window_get_title (link->data), "Deckle: "))
      return link->data;
  return NULL;
}

static gboolean
serve (gpointer path)
{
  g_autofree char *answer = g_strconcat (path, ".answer", NULL);
  g_autofree char *request = NULL;
  g_autoptr (GString) lines = g_string_new (NULL);
  GtkWidget *dialog = find_dialog ();

  if (dialog == NULL || !g_file_get_contents (path, &request, NULL, NULL))
    return G_SOURCE_CONTINUE;
  if (request[0] != '\0')
    focus_control (dialog, request);
  describe (dialog, lines);
  g_file_set_contents_full (answer, lines->str, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL);
  g_remove (path);
  return G_SOURCE_CONTINUE;
}

G_MODULE_EXPORT void
gtk_module_init (const int *argc, char ***argv)
{
  if (g_strcmp0 (g_get_prgname (), "deckle") == 0)
    g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 20, serve, (gpointer) g_getenv ("DECKLE_PROBE"),
                        NULL);
}
