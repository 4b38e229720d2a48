/* The dialog as a job's tools see it. */
#pragma once

#include "canvas/dk-handle-tool.h"
#include "dialog/dk-form.h"
#include "dialog/dk-preview.h"

struct DkEditor
{
  const DkJob *job;
  GObject *config;
  DkImageContext *context;
  DkCanvas *canvas;
  DkPreview *preview;
  GtkWidget *notebook;
  DkForm *footer;   /* shows below every page */
  GPtrArray *pages; /* of DkForm, in the notebook's order */
  GArray *handlers; /* on the config, which end as the dialog closes */
  GimpLayer *added; /* the last layer that a tool has put in the image; may be NULL */
};

/* Adds the handles, which also snap to the image's guides, and their switch. */
DkHandleTool *dk_editor_add_handles (DkEditor *editor, DkMoveBy move_by);

/* Adds a button below the pages. */
GtkWidget *dk_editor_add_button (DkEditor *editor, const char *label);

/* Shows the page of the option @name, and gives its control the keyboard. */
void dk_editor_focus (const DkEditor *editor, const char *name);

/* Has @changed called with @data and a GParamSpec whenever an argument changes. */
void dk_editor_watch_arguments (DkEditor *editor, GCallback changed, gpointer data);
