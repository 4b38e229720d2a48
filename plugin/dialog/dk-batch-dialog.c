#include "dialog/dk-batch-dialog.h"

#include "common/dk-refusal.h"
#include "dialog/dk-help.h"
#include "dialog/form/dk-file-button.h"

enum
{
  WIDTH = 420,
  SPACING = 8,
  MARGIN = 12,
};

/* Until the user chooses one, the pictures go into a new folder among the designs. */
static void
on_input (GtkWidget *dialog, const GParamSpec *spec, GObject *options)
{
  g_autoptr (GFile) input = NULL;
  g_autoptr (GFile) output = NULL;

  g_object_get (options, "input-folder", &input, "output-folder", &output, NULL);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (dialog), GTK_RESPONSE_OK, input != NULL);
  if (input == NULL || (output != NULL && output != g_object_get_data (options, "suggested")))
    return;

  GFile *suggested = g_file_get_child (input, _ ("Mock-ups"));

  g_object_set_data_full (options, "suggested", suggested, g_object_unref);
  g_object_set (options, "output-folder", suggested, NULL);
}

static void
add_row (GtkWidget *grid, int row, GObject *options, const char *name, GtkWidget *control)
{
  GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (options), name);

  g_object_set (control, "name", name, "tooltip-text", g_param_spec_get_blurb (spec), "hexpand",
                TRUE, NULL);
  gtk_grid_attach (GTK_GRID (grid),
                   g_object_new (GTK_TYPE_LABEL, "label", g_param_spec_get_nick (spec), "xalign",
                                 0.0, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), control, 1, row, 1, 1);
}

bool
dk_batch_dialog_run (GObject *options, const char *help_id)
{
  gimp_ui_init ("deckle");

  g_autofree char *title = g_strdup_printf (_ ("Deckle: %s"), _ ("Batch"));
  GtkWidget *dialog =
    gimp_dialog_new (title, "deckle-batch", NULL, 0, dk_help_show, help_id, _ ("_Cancel"),
                     GTK_RESPONSE_CANCEL, _ ("_OK"), GTK_RESPONSE_OK, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                                  "margin", MARGIN, "width-request", WIDTH, NULL);
  GtkWidget *text =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars", 50,
                  "margin-bottom", SPACING / 2, "label",
                  _ (
                    "Each picture in a folder takes the design’s place in turn, and the whole "
                    "image is written under that picture’s name. The image itself stays as it is."),
                  NULL);

  gtk_grid_attach (GTK_GRID (grid), text, 0, 0, 2, 1);
  add_row (grid, 1, options, "input-folder",
           dk_file_button_new (options, "input-folder", GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER));
  add_row (grid, 2, options, "output-folder",
           dk_file_button_new (options, "output-folder", GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER));
  add_row (grid, 3, options, "format", gimp_prop_choice_combo_box_new (options, "format"));
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (GTK_DIALOG (dialog))), grid);
  gtk_widget_show_all (grid);
  gimp_window_set_transient (GTK_WINDOW (dialog));
  g_signal_connect_object (options, "notify::input-folder", G_CALLBACK (on_input), dialog,
                           G_CONNECT_SWAPPED);
  on_input (dialog, NULL, options);

  bool confirmed = gimp_dialog_run (GIMP_DIALOG (dialog)) == GTK_RESPONSE_OK;

  gtk_widget_destroy (dialog);
  gdk_display_flush (gdk_display_get_default ());
  return confirmed;
}
