/* The rows of a dialog that change what the result is made from: a text's words, and another
 * design. */
#pragma once

#include "dialog/dk-editor.h"
#include "image/dk-scratch.h"

/* Start with only the first three set. */
typedef struct
{
  DkEditor *editor;

  /* Is called with @data once the source has changed.  Another design has changed the arguments
   * too. */
  void (*changed) (void *data, bool is_swapped);
  void *data;

  char *own_words; /* NULL unless the source is a text */
  char *words;     /* as typed; NULL while they are the layer's own */
  GtkWidget *words_box;
  DkScratch scratch;
  GimpLayer *retyped; /* the source's copy there */
  GimpLayer *chosen;  /* a design that the preview is still to take; otherwise NULL */
  GtkWidget *menu;
} DkSourcePanel;

/* Adds to @form whichever rows suit the editor's source. */
void dk_source_panel_add (DkSourcePanel *panel, DkForm *form);

/* Call this once the preview has stopped. */
void dk_source_panel_clear (DkSourcePanel *panel);
