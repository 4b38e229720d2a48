#include "canvas/dk-net-buttons.h"

#include "canvas/dk-file-prompt.h"
#include "common/dk-refusal.h"

enum
{
  MAX_MEGABYTES = 256,
};

static bool
read_text (GFile *file, char **text, GError **error)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, "standard::*", G_FILE_QUERY_INFO_NONE, NULL, error);
  gsize size = 0;

  if (info == NULL)
    return false;
  if (g_file_info_get_size (info) > MAX_MEGABYTES << 20)
    return dk_refuse (error, _ ("It holds more than %d MB."), MAX_MEGABYTES);
  if (!g_file_load_contents (file, NULL, text, &size, NULL, error))
    return false;
  if (strlen (*text) != size)
    return dk_refuse (error,
                      _ ("“%s” has zero bytes, as UTF-16 and binary files do. Save it as UTF-8 "
                         "text."),
                      g_file_info_get_display_name (info));
  return size > 0 || dk_refuse (error, _ ("The file is empty."));
}

static DkCanvas *
get_canvas (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_parent (button)), "canvas");
}

static void
load (const DkNetTool *net, GtkWidget *button)
{
  g_autoptr (GFile) file =
    dk_prompt_for_file (button, _ ("Load a net"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (file == NULL)
    return;
  if (!read_text (file, &text, &error))
    {
      dk_canvas_show_message (get_canvas (button), error->message);
      return;
    }

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (net->kind->from_text != NULL)
    net->kind->from_text (net, valid);
  else
    dk_net_tool_set_net (net, valid);
}

static void
save (const DkNetTool *net, GtkWidget *button)
{
  g_autofree char *text = net->kind->to_text (net);
  g_autoptr (GFile) file = text != NULL ? dk_prompt_for_file (button, _ ("Save the net"),
                                                              GTK_FILE_CHOOSER_ACTION_SAVE, NULL)
                                        : NULL;
  g_autoptr (GError) error = NULL;

  if (file != NULL
      && !g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                   NULL, &error))
    dk_canvas_show_message (get_canvas (button), error->message);
}

static void
reset (const DkNetTool *net)
{
  dk_net_tool_set_net (net, "");
}

static void
add_icon (GtkWidget *box, DkNetTool *net, const char *icon, const char *tip, GCallback action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_MENU);

  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", action, net);
  gtk_container_add (GTK_CONTAINER (box), button);
}

GtkWidget *
dk_net_buttons_new (DkCanvas *canvas, DkNetTool *net)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  g_object_set_data (G_OBJECT (box), "canvas", canvas);
  add_icon (box, net, GIMP_ICON_RESET, _ ("Reset the net"), G_CALLBACK (reset));
  add_icon (box, net, GIMP_ICON_DOCUMENT_OPEN, _ ("Load a net"), G_CALLBACK (load));
  add_icon (box, net, GIMP_ICON_DOCUMENT_SAVE, _ ("Save the net"), G_CALLBACK (save));
  return box;
}

GtkWidget *
dk_net_buttons_add_switch (DkCanvas *canvas, DkNetTool *net)
{
  return dk_canvas_add_switch (
    canvas, _ ("Points"),
    _ ("Shows the control points, to drag or to nudge with the arrow keys. Shift selects several"),
    &net->shows_points);
}
