/* The dialog as a job's tools see it. */
#pragma once

#include "canvas/dk-handle-tool.h"
#include "dialog/dk-preview.h"
#include "dialog/form/dk-form.h"

struct DkEditor
{
  const DkJob *job;
  GObject *config;
  DkImageContext *context;
  DkCanvas *canvas;
  DkPreview *preview;
  GtkWidget *notebook;
  GtkWidget *summary;   /* a label of the result's figures */
  DkControlOwner owner; /* has the mnemonics that no page may take */
  GPtrArray *pages;     /* of DkForm, in the notebook's order */
  GArray *handlers;     /* on the config, which end as the dialog closes */
};

void dk_handle_tool_snap_to_guides (DkHandleTool *handles, GimpImage *image);

/* Adds the handles, which snap to the image's guides, and their switch. */
DkHandleTool *dk_editor_add_handles (DkEditor *editor, DkMoveBy move_by);

/* Adds an empty page.  @title is untranslated. */
DkForm *dk_editor_add_page (DkEditor *editor, const char *title);

/* Adds the rows that @text gives, in the form of dk-page.h. */
void dk_editor_add_rows (const DkEditor *editor, DkForm *form, const char *text);

/* Has the summary show while this @toggle button is on, and on the last page. */
void dk_editor_show_summary_with (DkEditor *editor, GtkWidget *toggle);

bool dk_editor_shows_last_page (const DkEditor *editor);

/* Shows the page of the option @name, and gives its control the keyboard.  Typing then replaces a
 * text. */
void dk_editor_focus (const DkEditor *editor, const char *name);

/* Has @changed called with @data and a GParamSpec whenever an argument changes. */
void dk_editor_watch_arguments (DkEditor *editor, GCallback changed, gpointer data);
