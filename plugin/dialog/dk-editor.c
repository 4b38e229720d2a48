#include "dialog/dk-editor.h"

#include "common/dk-refusal.h"

DkHandleTool *
dk_editor_add_handles (DkEditor *editor, DkMoveBy move_by)
{
  GimpImage *image = editor->context->image;
  const DkSnapshot *snapshot = &editor->context->snapshot;
  DkHandleTool *handles = dk_handle_tool_add (&editor->canvas->toolbox, move_by);

  for (guint guide = gimp_image_find_next_guide (image, 0); guide != 0;
       guide = gimp_image_find_next_guide (image, (int) guide))
    {
      bool is_level =
        gimp_image_get_guide_orientation (image, guide) == GIMP_ORIENTATION_HORIZONTAL;
      double place = gimp_image_get_guide_position (image, guide)
                     + (is_level ? snapshot->shift_y : snapshot->shift_x);

      g_array_append_val (handles->lines[is_level], place);
    }
  dk_canvas_add_switch (editor->canvas, _ ("Handles"),
                        _ ("Drag to move, scale or turn, and nudge with the arrow keys. Shift "
                           "keeps the proportions, and Ctrl stops the snapping"),
                        &handles->is_on);
  return handles;
}

GtkWidget *
dk_editor_add_button (DkEditor *editor, const char *label)
{
  g_autofree char *marked = dk_mnemonics_assign (&editor->footer->mnemonics, label);
  GtkWidget *button = gtk_button_new_with_mnemonic (marked);

  dk_form_add_row (editor->footer, NULL, button);
  return button;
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
    }
}

void
dk_editor_watch_arguments (DkEditor *editor, GCallback changed, gpointer data)
{
  gulong handler = g_signal_connect_swapped (editor->config, "notify", changed, data);

  g_array_append_val (editor->handlers, handler);
}
