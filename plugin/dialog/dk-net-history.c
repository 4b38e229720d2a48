/* The net as a whole: undo, reset, and files. */
#include "dialog/dk-net-editor.h"

#include <libgimp/gimpui.h>

#include "formats/dk-file.h"

enum
{
  MAX_STEPS = 200,
};

/* A warp uses its net only under the custom preset. */
static bool
has_preset (const DkNetEditor *editor)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (editor->config), "preset") != NULL;
}

/* A step is the net, and then any preset. */
static void
push_step (const DkNetEditor *editor, GQueue *steps)
{
  char **step = g_new0 (char *, 3);

  g_object_get (editor->config, "net", &step[0], has_preset (editor) ? "preset" : NULL, &step[1],
                NULL);
  g_queue_push_head (steps, step);
  if (steps->length > MAX_STEPS)
    g_strfreev (g_queue_pop_tail (steps));
}

static void
travel (DkNetEditor *editor, GQueue *from, GQueue *to)
{
  g_auto (GStrv) step = g_queue_pop_head (from);

  if (step == NULL)
    return;

  push_step (editor, to);
  g_object_set (editor->config, "net", step[0], has_preset (editor) ? "preset" : NULL, step[1],
                NULL);
}

void
dk_net_history_undo (DkNetEditor *editor)
{
  travel (editor, &editor->undo, &editor->redo);
}

void
dk_net_history_redo (DkNetEditor *editor)
{
  travel (editor, &editor->redo, &editor->undo);
}

void
dk_net_history_clear (DkNetEditor *editor)
{
  g_queue_clear_full (&editor->undo, (GDestroyNotify) g_strfreev);
  g_queue_clear_full (&editor->redo, (GDestroyNotify) g_strfreev);
}

void
dk_net_editor_set_net (DkNetEditor *editor, const char *net)
{
  if (!editor->changed)
    push_step (editor, &editor->undo);
  editor->changed = editor->dragging;
  g_queue_clear_full (&editor->redo, (GDestroyNotify) g_strfreev);
  g_object_set (editor->config, "net", net, has_preset (editor) ? "preset" : NULL, "custom", NULL);
}

static void
reset (DkNetEditor *editor)
{
  dk_net_editor_set_net (editor, "");
}

static GFile *
choose_file (const DkNetEditor *editor, const char *title, GtkFileChooserAction action)
{
  g_autoptr (GtkFileChooserNative) chooser =
    gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_toplevel (editor->toolbar)),
                                 action, NULL, NULL);

  gtk_file_chooser_set_do_overwrite_confirmation (GTK_FILE_CHOOSER (chooser), TRUE);
  return gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) == GTK_RESPONSE_ACCEPT
           ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
           : NULL;
}

static void
load (DkNetEditor *editor)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = choose_file (editor, _ ("Load a net"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autofree char *text = file != NULL ? dk_file_load_text (file, NULL, &error) : NULL;

  if (text != NULL && *text == '\0')
    dk_preview_say (editor->preview, _ ("The file is empty."));
  else if (text != NULL)
    dk_net_editor_set_net (editor, text);
  else if (error != NULL)
    dk_preview_say (editor->preview, error->message);
}

static void
save (DkNetEditor *editor)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = editor->kind->write (editor);
  g_autoptr (GFile) file =
    text != NULL ? choose_file (editor, _ ("Save the net"), GTK_FILE_CHOOSER_ACTION_SAVE) : NULL;

  if (file != NULL
      && !g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                   NULL, &error))
    dk_preview_say (editor->preview, error->message);
}

void
dk_net_history_furnish (DkNetEditor *editor)
{
  static const struct
  {
    const char *icon;
    const char *tip;
    void (*action) (DkNetEditor *editor);
  } buttons[] = {
    { GIMP_ICON_DOCUMENT_SAVE, N_ ("Save the net"), save },
    { GIMP_ICON_DOCUMENT_OPEN, N_ ("Load a net"), load },
    { GIMP_ICON_RESET, N_ ("Reset the net"), reset },
    { GIMP_ICON_EDIT_REDO, N_ ("Redo"), dk_net_history_redo },
    { GIMP_ICON_EDIT_UNDO, N_ ("Undo"), dk_net_history_undo },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_set_child_packing (
      GTK_BOX (editor->toolbar),
      dk_net_editor_add_button (editor,
                                gtk_button_new_from_icon_name (buttons[i].icon, GTK_ICON_SIZE_MENU),
                                _ (buttons[i].tip), buttons[i].action),
      FALSE, FALSE, 0, GTK_PACK_END);
}
