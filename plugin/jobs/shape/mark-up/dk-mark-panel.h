/* Mark Up's toolbar, and its panel of the house style and the selected mark. */
#pragma once

#include "dialog/dk-window.h"
#include "dialog/form/dk-form.h"
#include "jobs/shape/mark-up/dk-mark-tool.h"

typedef struct
{
  /* Set these first. */
  DkMarkTool *tool;
  GObject *settings; /* has the house style's options */
  const DkImageContext *context;

  GtkWidget *toolbar;
  GtkWidget *buttons[DK_N_MARK_KINDS];
  GtkWidget *hint;
  DkForm *style_form;
  DkForm *mark_form;
  char *font_description;
} DkMarkPanel;

/* Makes the toolbar, which the window needs before it is built. */
void dk_mark_panel_init (DkMarkPanel *panel);
void dk_mark_panel_fill (DkMarkPanel *panel, const DkDialogWindow *window);

/* Call this before the window is destroyed. */
void dk_mark_panel_clear (DkMarkPanel *panel);

/* Suits the controls to the selected mark. */
void dk_mark_panel_follow_tool (const DkMarkPanel *panel);
