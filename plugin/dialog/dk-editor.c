#include "dialog/dk-editor.h"

#include "common/dk-refusal.h"
#include "dialog/dk-window.h"
#include "dialog/form/dk-presets.h"
#include "dialog/form/dk-thumbnail.h"

void
dk_handle_tool_snap_to_guides (DkHandleTool *handles, GimpImage *image)
{
  const DkSnapshot *snapshot = handles->tool.toolbox->snapshot;

  for (guint guide = gimp_image_find_next_guide (image, 0); guide != 0;
       guide = gimp_image_find_next_guide (image, (int) guide))
    {
      bool is_level =
        gimp_image_get_guide_orientation (image, guide) == GIMP_ORIENTATION_HORIZONTAL;
      double place = gimp_image_get_guide_position (image, guide);
      DkPoint point =
        dk_matrix_apply (dk_snapshot_get_matrix (snapshot), (DkPoint) { place, place });

      is_level ^= (snapshot->facing & DK_FACING_TRANSPOSED) != 0;
      g_array_append_vals (handles->lines[is_level], is_level ? &point.y : &point.x, 1);
    }
}

DkHandleTool *
dk_editor_add_handles (DkEditor *editor, DkMoveBy move_by)
{
  DkHandleTool *handles = dk_handle_tool_add (&editor->canvas->toolbox, move_by);

  dk_handle_tool_snap_to_guides (handles, editor->context->image);
  dk_canvas_add_switch (editor->canvas, _ ("Handles"),
                        _ ("Drag to move, scale or turn, and nudge with the arrow keys. Shift "
                           "keeps the proportions, and Ctrl stops the snapping"),
                        &handles->is_on);
  return handles;
}

DkForm *
dk_editor_add_page (DkEditor *editor, const char *title)
{
  DkForm *form = dk_form_new (&editor->owner);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);

  g_ptr_array_add (editor->pages, form);
  gtk_container_set_border_width (GTK_CONTAINER (form->box), DK_SPACING);
  gtk_container_add (GTK_CONTAINER (scroller), form->box);
  gtk_container_set_focus_vadjustment (GTK_CONTAINER (form->box),
                                       gtk_scrolled_window_get_vadjustment (
                                         GTK_SCROLLED_WINDOW (scroller)));
  gtk_widget_show_all (scroller);
  gtk_notebook_append_page (GTK_NOTEBOOK (editor->notebook), scroller, gtk_label_new (_ (title)));
  return form;
}

void
dk_editor_add_rows (const DkEditor *editor, DkForm *form, const char *text)
{
  g_autoptr (GArray) rows = dk_rows_parse (editor->job, text);

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, DkRow, i).count > 0)
      dk_form_add_row (form, &g_array_index (rows, DkRow, i));
    else
      dk_form_add_widget (form, NULL,
                          dk_presets_new (editor->canvas, dk_job_find_preset_section (editor->job),
                                          dk_thumbnail_draw));
}

bool
dk_editor_shows_last_page (const DkEditor *editor)
{
  GtkNotebook *notebook = GTK_NOTEBOOK (editor->notebook);

  return gtk_notebook_get_current_page (notebook) == gtk_notebook_get_n_pages (notebook) - 1;
}

static void
show_summary (const DkEditor *editor)
{
  gtk_widget_set_visible (editor->summary,
                          dk_editor_shows_last_page (editor)
                            || gtk_toggle_button_get_active (
                              g_object_get_data (G_OBJECT (editor->summary), "toggle")));
}

void
dk_editor_show_summary_with (DkEditor *editor, GtkWidget *toggle)
{
  g_object_set_data (G_OBJECT (editor->summary), "toggle", toggle);
  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (show_summary), editor);
  g_signal_connect_swapped (editor->notebook, "notify::page", G_CALLBACK (show_summary), editor);
}

void
dk_editor_focus (const DkEditor *editor, const char *name)
{
  for (guint i = 0; i < editor->pages->len; i++)
    {
      GtkWidget *control = dk_form_find_control (editor->pages->pdata[i], name);

      if (control == NULL)
        continue;
      gtk_notebook_set_current_page (GTK_NOTEBOOK (editor->notebook), (int) i);
      gtk_widget_mnemonic_activate (control, FALSE);

      GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (control)));

      if (GTK_IS_TEXT_VIEW (focus))
        g_signal_emit_by_name (focus, "select-all", TRUE);
    }
}

void
dk_editor_watch_arguments (DkEditor *editor, GCallback changed, gpointer data)
{
  gulong handler = g_signal_connect_swapped (editor->config, "notify", changed, data);

  g_array_append_val (editor->handlers, handler);
}
