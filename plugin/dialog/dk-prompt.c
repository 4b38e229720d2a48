#include "dialog/dk-prompt.h"

#include "common/dk-refusal.h"

enum
{
  LONGEST_NAME = 80,
  MARGIN = 12,
  TALLEST_LIST = 400,
};

static GtkWidget *
new_prompt (GtkWidget *parent, const char *question, const char *action, const char *other)
{
  GtkWidget *prompt =
    gtk_message_dialog_new (parent != NULL ? GTK_WINDOW (gtk_widget_get_toplevel (parent)) : NULL,
                            GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s",
                            question);

  gtk_window_set_title (GTK_WINDOW (prompt), "Deckle");
  gtk_widget_set_margin_top (gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (prompt)),
                             MARGIN);
  gtk_dialog_add_button (GTK_DIALOG (prompt), _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  if (other != NULL)
    gtk_dialog_add_button (GTK_DIALOG (prompt), other, GTK_RESPONSE_APPLY);
  gtk_dialog_add_button (GTK_DIALOG (prompt), action, GTK_RESPONSE_OK);
  gtk_dialog_set_default_response (GTK_DIALOG (prompt), GTK_RESPONSE_OK);
  if (parent == NULL)
    gimp_window_set_transient (GTK_WINDOW (prompt));
  return prompt;
}

static void
add_widget (GtkWidget *prompt, GtkWidget *widget)
{
  gtk_container_add (GTK_CONTAINER (
                       gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (prompt))),
                     widget);
  gtk_widget_show (widget);
}

DkAnswer
dk_prompt_ask (GtkWidget *parent,
               const char *question,
               const char *detail,
               const char *action,
               const char *other)
{
  GtkWidget *prompt = new_prompt (parent, question, action, other);

  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (prompt), "%s", detail);
  gtk_dialog_set_default_response (GTK_DIALOG (prompt), GTK_RESPONSE_CANCEL);

  int response = gtk_dialog_run (GTK_DIALOG (prompt));

  /* Work follows at once, and the question must not linger on the screen meanwhile. */
  gtk_widget_destroy (prompt);
  gdk_display_flush (gdk_display_get_default ());
  if (response == GTK_RESPONSE_OK)
    return DK_ANSWER_ACTION;
  return response == GTK_RESPONSE_APPLY ? DK_ANSWER_OTHER : DK_ANSWER_CANCEL;
}

bool
dk_prompt_confirm (GtkWidget *parent, const char *question, const char *detail, const char *action)
{
  return dk_prompt_ask (parent, question, detail, action, NULL) == DK_ANSWER_ACTION;
}

bool
dk_prompt_confirm_alone (const char *question, const char *detail, const char *action)
{
  gimp_ui_init ("deckle");
  return dk_prompt_confirm (NULL, question, detail, action);
}

void
dk_prompt_tell (GtkWidget *parent, const char *message)
{
  GtkWidget *prompt = new_prompt (parent, message, _ ("_OK"), NULL);

  gtk_widget_hide (gtk_dialog_get_widget_for_response (GTK_DIALOG (prompt), GTK_RESPONSE_CANCEL));
  gtk_dialog_run (GTK_DIALOG (prompt));
  gtk_widget_destroy (prompt);
}

/* Return would otherwise only press the focused radio button. */
static gboolean
on_key (GtkDialog *prompt, GdkEventKey *event)
{
  bool accepts = (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter)
                 && GTK_IS_RADIO_BUTTON (gtk_window_get_focus (GTK_WINDOW (prompt)));

  if (accepts)
    gtk_dialog_response (prompt, GTK_RESPONSE_OK);
  return accepts;
}

int
dk_prompt_choose (GtkWidget *parent, const char *question, const GPtrArray *labels)
{
  GtkWidget *prompt = new_prompt (parent, question, _ ("_OK"), NULL);
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, MARGIN / 2);
  int chosen = -1;

  for (guint i = 0; i < labels->len; i++)
    {
      g_ptr_array_add (buttons,
                       gtk_radio_button_new_with_label_from_widget (i > 0 ? buttons->pdata[0]
                                                                          : NULL,
                                                                    labels->pdata[i]));
      gtk_container_add (GTK_CONTAINER (list), buttons->pdata[i]);
    }
  gtk_widget_show_all (list);
  add_widget (prompt, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                    "max-content-height", TALLEST_LIST, NULL));
  g_signal_connect (prompt, "key-press-event", G_CALLBACK (on_key), NULL);
  gtk_widget_grab_focus (buttons->pdata[0]);

  if (gtk_dialog_run (GTK_DIALOG (prompt)) == GTK_RESPONSE_OK)
    for (guint i = 0; i < buttons->len; i++)
      chosen = gtk_toggle_button_get_active (buttons->pdata[i]) ? (int) i : chosen;
  gtk_widget_destroy (prompt);
  return chosen;
}

char *
dk_prompt_for_name (GtkWidget *parent, const char *question, const char *initial)
{
  GtkWidget *prompt = new_prompt (parent, question, _ ("_OK"), NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", initial, "activates-default", TRUE,
                                   "max-length", LONGEST_NAME, NULL);
  g_autofree char *name = NULL;

  add_widget (prompt, entry);
  gtk_widget_grab_focus (entry);
  if (gtk_dialog_run (GTK_DIALOG (prompt)) == GTK_RESPONSE_OK)
    name = g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (entry))));
  gtk_widget_destroy (prompt);
  return name != NULL && *name != '\0' ? g_steal_pointer (&name) : NULL;
}
