#include "dialog/dk-window.h"

#include <glib/gstdio.h>

#include "common/dk-refusal.h"
#include "dialog/dk-help.h"

#define SIZE_GROUP "Window"

enum
{
  /* At this size the preview is still two thirds of the window. */
  LEAST_WIDTH = 1220,
  LEAST_HEIGHT = 640,

  FIRST_WIDTH = 1600,
  FIRST_HEIGHT = 1000,

  /* Of the screen, for the window's frame. */
  FRAME_WIDTH = 30,
  FRAME_HEIGHT = 68,

  PREVIEW_ROWS = 3, /* to the charts' one */
};

static const char style[] =
  "#message { background: #fff3cd; color: #4d3800; padding: 6px 8px; }"
  "#panel notebook > header tab { padding-left: 3px; padding-right: 3px; margin-left: 1px; "
  "margin-right: 1px; min-width: 0; }"
  "#panel checkbutton label { font-weight: normal; }"
  "#panel button.picture { padding: 2px; border-radius: 3px; min-width: 0; min-height: 0; }"
  "#panel button.picture:checked { background: #3584e4; }"
  "button.tool { padding: 3px 8px; min-height: 0; font-weight: normal; }"
  "#panel button.small { padding: 0 5px; min-width: 0; min-height: 0; }";

static char *
get_size_path (void)
{
  return g_build_filename (gimp_directory (), "deckle", "window", NULL);
}

static void
restore_size (GtkWindow *dialog)
{
  g_autofree char *path = get_size_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  GdkRectangle screen;
  int width = FIRST_WIDTH;
  int height = FIRST_HEIGHT;

  gdk_monitor_get_workarea (gimp_get_monitor_at_pointer (), &screen);
  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    {
      width = g_key_file_get_integer (file, SIZE_GROUP, "width", NULL);
      height = g_key_file_get_integer (file, SIZE_GROUP, "height", NULL);
    }
  gtk_window_set_default_size (dialog, MAX (1, MIN (width, screen.width - FRAME_WIDTH)),
                               MAX (1, MIN (height, screen.height - FRAME_HEIGHT)));
}

static void
store_size (GtkWindow *dialog)
{
  g_autofree char *path = get_size_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  int width = 0;
  int height = 0;

  gtk_window_get_size (dialog, &width, &height);
  g_key_file_set_integer (file, SIZE_GROUP, "width", width);
  g_key_file_set_integer (file, SIZE_GROUP, "height", height);
  g_mkdir_with_parents (folder, 0755);
  g_key_file_save_to_file (file, path, NULL);
}

static gboolean
on_key (DkDialogWindow *window, GdkEventKey *event)
{
  guint key = gdk_keyval_to_lower (event->keyval);

  if ((event->state & GDK_CONTROL_MASK) == 0 || (key != GDK_KEY_z && key != GDK_KEY_y))
    return FALSE;
  if (key == GDK_KEY_z && (event->state & GDK_SHIFT_MASK) == 0)
    window->undo (window->data);
  else
    window->redo (window->data);
  return TRUE;
}

static void
show_help (const DkDialogWindow *window)
{
  dk_help_show (window->help_id, NULL);
}

static void
confirm (GtkDialog *dialog)
{
  gtk_dialog_response (dialog, GTK_RESPONSE_OK);
}

static void
cancel (GtkDialog *dialog)
{
  gtk_dialog_response (dialog, GTK_RESPONSE_CANCEL);
}

GtkWidget *
dk_window_add_icon (DkDialogWindow *window, const char *icon, const char *tip)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_MENU);

  gtk_widget_set_tooltip_text (button, tip);
  gtk_container_add (GTK_CONTAINER (window->buttons), button);
  return button;
}

static GtkWidget *
add_response (const DkDialogWindow *window, const char *label, void (*respond) (GtkDialog *dialog))
{
  const int least_width = 76;
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_set_size_request (button, least_width, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (respond), window->dialog);
  gtk_box_pack_end (GTK_BOX (window->buttons), button, FALSE, FALSE, 0);
  return button;
}

/* The message takes its room from the end of the controls, so neither they nor the footer move. */
static GtkWidget *
make_panel (DkDialogWindow *window)
{
  GtkWidget *panel =
    g_object_new (GTK_TYPE_BOX, "name", "panel", "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                  DK_SPACING, "margin", DK_SPACING, "hexpand", FALSE, "width-request",
                  window->panel_width, NULL);

  window->controls = gtk_box_new (GTK_ORIENTATION_VERTICAL, DK_SPACING);
  window->footer = gtk_box_new (GTK_ORIENTATION_VERTICAL, DK_SPACING / 2);
  window->buttons = g_object_new (GTK_TYPE_BOX, "name", "buttons", "spacing", DK_SPACING / 2, NULL);
  window->ok = add_response (window, _ ("_OK"), confirm);
  add_response (window, _ ("_Cancel"), cancel);
  g_signal_connect_swapped (dk_window_add_icon (window, GIMP_ICON_HELP, _ ("Help")), "clicked",
                            G_CALLBACK (show_help), window);
  dk_mnemonics_reserve (&window->mnemonics, window->buttons);

  gtk_box_pack_start (GTK_BOX (panel), window->controls, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (panel), window->canvas->message);
  gtk_container_add (GTK_CONTAINER (panel), window->footer);
  gtk_container_add (GTK_CONTAINER (panel), window->buttons);
  return panel;
}

static GtkWidget *
make_view (DkDialogWindow *window)
{
  DkCanvas *canvas = window->canvas;
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  dk_canvas_add_button (canvas,
                        gtk_button_new_from_icon_name (GIMP_ICON_EDIT_REDO, GTK_ICON_SIZE_MENU),
                        _ ("Redo"), G_CALLBACK (window->redo), window->data, GTK_PACK_END);
  dk_canvas_add_button (canvas,
                        gtk_button_new_from_icon_name (GIMP_ICON_EDIT_UNDO, GTK_ICON_SIZE_MENU),
                        _ ("Undo"), G_CALLBACK (window->undo), window->data, GTK_PACK_END);
  gtk_grid_attach (GTK_GRID (grid), canvas->area, 0, 0, 1, PREVIEW_ROWS);
  if (window->charts != NULL)
    gtk_grid_attach (GTK_GRID (grid), window->charts, 0, PREVIEW_ROWS, 1, 1);
  if (window->toolbar != NULL)
    gtk_container_add (GTK_CONTAINER (view), window->toolbar);
  gtk_box_pack_start (GTK_BOX (view), grid, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (view), canvas->bar);
  return view;
}

/* A dialog's own row of buttons would take the preview's room across the whole width. */
static GtkWidget *
take_content_area (GtkWidget *dialog)
{
  GtkWidget *content = gtk_dialog_get_content_area (GTK_DIALOG (dialog));
  g_autoptr (GList) children = gtk_container_get_children (GTK_CONTAINER (content));

  for (const GList *child = children; child != NULL; child = child->next)
    g_object_set (child->data, "visible", FALSE, "no-show-all", TRUE, NULL);
  gtk_container_set_border_width (GTK_CONTAINER (content), 0);
  return content;
}

void
dk_window_build (DkDialogWindow *window)
{
  g_autofree char *title = g_strdup_printf (_ ("Deckle: %s"), window->title);
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  GtkWidget *row =
    g_object_new (GTK_TYPE_BOX, "width-request", LEAST_WIDTH, "height-request", LEAST_HEIGHT, NULL);

  /* GIMP's themes come at the user's priority. */
  gtk_css_provider_load_from_data (provider, style, -1, NULL);
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (),
                                             GTK_STYLE_PROVIDER (provider), G_MAXUINT);

  window->dialog = g_object_new (GIMP_TYPE_DIALOG, "title", title, "role", "deckle", NULL);
  gimp_help_connect (window->dialog, NULL, dk_help_show, window->help_id, NULL, NULL);
  gimp_window_set_transient (GTK_WINDOW (window->dialog));
  restore_size (GTK_WINDOW (window->dialog));
  g_signal_connect_swapped (window->dialog, "key-press-event", G_CALLBACK (on_key), window);

  gtk_box_pack_start (GTK_BOX (row), make_view (window), TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (row), make_panel (window));
  gtk_box_pack_start (GTK_BOX (take_content_area (window->dialog)), row, TRUE, TRUE, 0);
  gtk_widget_set_can_default (window->ok, TRUE);
  gtk_widget_grab_default (window->ok);
  gtk_widget_grab_focus (window->canvas->area);
  gtk_widget_show_all (row);
}

bool
dk_window_run (DkDialogWindow *window)
{
  return gimp_dialog_run (GIMP_DIALOG (window->dialog)) == GTK_RESPONSE_OK;
}

void
dk_window_hide (DkDialogWindow *window)
{
  store_size (GTK_WINDOW (window->dialog));
  gtk_widget_hide (window->dialog);
}
