/* The widget for each kind of option.  Each one edits its argument, and follows it. */
#pragma once

#include "dialog/form/dk-mnemonics.h"
#include "image/dk-image-context.h"

typedef struct
{
  const DkJob *job;
  GObject *config;
  const DkImageContext *context;
  DkMnemonics mnemonics;
} DkControlOwner;

/* Whether the option's widget shows the label itself. */
bool dk_control_has_label (const DkOption *option);

GtkWidget *dk_control_new (DkControlOwner *owner, const DkOption *option);

/* A menu whose choices are too long for the panel cuts them short. */
GtkWidget *dk_choice_menu_new (void);

/* Several lines of text, @height pixels high. */
GtkWidget *dk_text_box_new (GtkTextBuffer *buffer, int height);
