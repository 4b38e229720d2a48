/* A column of controls, each made from a row of an option table. */
#pragma once

#include "dialog/dk-mnemonics.h"
#include "image/dk-image-context.h"

typedef struct
{
  GtkWidget *grid;
  GObject *config;
  const DkImageContext *context;
  DkMnemonics mnemonics;
  GArray *controls;
  int n_rows;
} DkForm;

DkForm *dk_form_new (GObject *config, const DkImageContext *context, const DkMnemonics *taken);
void dk_form_free (DkForm *form);

void dk_form_add_option (DkForm *form, const DkOption *option);

/* Puts a switch on the same row as the latest one. */
void dk_form_add_switch_beside (DkForm *form, const DkOption *option);

/* With no @label, @widget takes the whole row.  Returns the label's widget. */
GtkWidget *dk_form_add_row (DkForm *form, const char *label, GtkWidget *widget);

/* NULL unless this form has the option. */
GtkWidget *dk_form_find_control (const DkForm *form, const char *name);

/* Hides what does not belong to @call, and greys out what is only switched off.  Returns whether
 * any control is left. */
bool dk_form_update (const DkForm *form, const DkJobCall *call);
