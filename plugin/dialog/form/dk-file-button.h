/* A button that shows the name of a file or a folder, and lets the user choose another.  GIMP's and
 * GTK's own cannot show one that is not on the disk, such as a kept copy or a folder yet to be
 * made, and GIMP's entry rewrites a name while it is typed. */
#pragma once

#include <gtk/gtk.h>

/* Edits the argument @name, and follows it. */
GtkWidget *dk_file_button_new (GObject *config, const char *name, GtkFileChooserAction action);

/* The same for a file to write, whose name is at first @suggestion. */
GtkWidget *dk_file_button_new_for_saving (GObject *config,
                                          const char *name,
                                          const char *suggestion);
