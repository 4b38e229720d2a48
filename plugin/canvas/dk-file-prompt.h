/* The system's window for choosing a file or a folder. */
#pragma once

#include <gtk/gtk.h>

/* Starts at @present, which may be NULL, as may @parent.  Returns NULL if the user cancels. */
GFile *dk_prompt_for_file (GtkWidget *parent,
                           const char *title,
                           GtkFileChooserAction action,
                           GFile *present);
