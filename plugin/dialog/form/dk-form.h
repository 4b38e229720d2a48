/* A column of controls, made from the rows of a page.  A control that does not apply is greyed out
 * in its place, and is hidden only if all those below it are. */
#pragma once

#include "dialog/form/dk-controls.h"
#include "preview/dk-preview-render.h"
#include "render/dk-page.h"

typedef struct
{
  GtkWidget *box;
  DkControlOwner owner;
  GtkSizeGroup *labels;
  GArray *lines;
} DkForm;

DkForm *dk_form_new (const DkControlOwner *owner);
void dk_form_free (DkForm *form);

void dk_form_add_row (DkForm *form, const DkRow *row);

/* Adds a @widget that always shows.  With no @label, it takes the whole width. */
void dk_form_add_widget (DkForm *form, const char *label, GtkWidget *widget);

/* NULL unless this form has the option. */
GtkWidget *dk_form_find_control (const DkForm *form, const char *name);

/* Suits the controls to @call.  Returns whether any is left. */
bool dk_form_follow_call (const DkForm *form, const DkJobCall *call);

/* Shows the numbers that the job has chosen, and where its result lies. */
void dk_form_follow_result (const DkForm *form, const DkPreviewRender *render);
