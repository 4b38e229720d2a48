/* The window that all of Deckle's dialogs have: a large preview, and a narrow panel that ends in
 * the buttons.  It opens at the size that the last one had. */
#pragma once

#include "canvas/dk-canvas.h"
#include "dialog/form/dk-mnemonics.h"

enum
{
  DK_SPACING = 8,
};

typedef struct
{
  /* Set these before dk_window_build(). */
  const char *title;
  const char *help_id;
  DkCanvas *canvas;
  int panel_width;
  GtkWidget *toolbar; /* goes above the preview; may be NULL */
  GtkWidget *charts;  /* share the preview's room while they are visible; may be NULL */
  void (*undo) (void *data);
  void (*redo) (void *data);
  void *data;

  GtkWidget *dialog;
  GtkWidget *controls; /* the box that takes up the panel's room */
  GtkWidget *footer;   /* the box between the message and the buttons */
  GtkWidget *buttons;
  GtkWidget *ok;
  DkMnemonics mnemonics;
} DkDialogWindow;

void dk_window_build (DkDialogWindow *window);

/* Adds a button with an icon beside Help. */
GtkWidget *dk_window_add_icon (DkDialogWindow *window, const char *icon, const char *tip);

/* Shows the window, and returns whether the user has pressed OK.  It can be run again. */
bool dk_window_run (DkDialogWindow *window);

/* Remembers the size, and commits a number that is still being typed. */
void dk_window_hide (DkDialogWindow *window);
