#include "dialog/dk-dialog.h"

#include "common/dk-refusal.h"
#include "dialog/dk-history.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-link-offer.h"
#include "dialog/dk-prompt.h"
#include "dialog/dk-source-panel.h"
#include "dialog/dk-window.h"
#include "dialog/sampling/dk-sampling-page.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "image/dk-seen-layer.h"
#include "options/dk-arguments.h"
#include "result/dk-migrations.h"

enum
{
  PANEL_WIDTH = 336,
};

typedef struct
{
  DkEditor editor;
  DkDialogWindow window;
  DkForm *footer;
  DkSourcePanel source;
  DkSamplingPage sampling;
  GtkWidget *notice;
  const char *standing_notice; /* may be NULL */
  const char *file_notice;     /* the same */
  GtkWidget *link_button;      /* NULL for a job that reads no links */
  DkHistory *history;
  bool makes_final;
} Dialog;

static void
add_notice (Dialog *dialog)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, DK_SPACING);

  dialog->notice = g_object_new (GTK_TYPE_LABEL, "name", "notice", "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1, NULL);
  gtk_container_add (GTK_CONTAINER (box),
                     gtk_image_new_from_icon_name (GIMP_ICON_DIALOG_INFORMATION,
                                                   GTK_ICON_SIZE_MENU));
  gtk_box_pack_start (GTK_BOX (box), dialog->notice, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (dialog->window.footer), box);
  gtk_widget_show_all (box);
}

/* What OK does to the layer that the result is made from.  NULL if that is plain to see. */
static const char *
describe_original (const DkJobCall *call)
{
  if (!dk_job_reads_source (call->job) || !call->replaces_source)
    return NULL;
  if (call->job->describe_original != NULL)
    return call->job->describe_original (call);
  if (call->destination == DK_TO_SELECTED_LAYER)
    return NULL;
  return _ ("The original is kept in the file, as a hidden layer.");
}

static void
show_notice (const Dialog *dialog, const DkJobCall *call)
{
  const char *original = dialog->file_notice != NULL && dk_job_call_fills_own_layer (call)
                           ? dialog->file_notice
                           : describe_original (call);
  g_autofree char *text = dialog->standing_notice != NULL
                            ? g_strjoin (" ", dialog->standing_notice, original, NULL)
                            : g_strdup (original);

  gtk_label_set_text (GTK_LABEL (dialog->notice), text);
  gtk_widget_set_visible (gtk_widget_get_parent (dialog->notice), text != NULL);
}

static GtkWidget *
add_button (Dialog *dialog, const char *label)
{
  g_autofree char *marked = dk_mnemonics_assign (&dialog->editor.owner.mnemonics, label);
  GtkWidget *button = gtk_button_new_with_mnemonic (marked);

  gtk_container_add (GTK_CONTAINER (dialog->window.footer), button);
  gtk_widget_show (button);
  return button;
}

static void
on_make_final (Dialog *dialog)
{
  dialog->makes_final = true;
  gtk_dialog_response (GTK_DIALOG (dialog->window.dialog), GTK_RESPONSE_OK);
}

static void
add_final_button (Dialog *dialog)
{
  GtkWidget *button = add_button (dialog, _ ("Make Final"));

  gtk_widget_set_tooltip_text (button, _ ("Draws the result, and then deletes its hidden originals "
                                          "and its settings. It can then no longer be edited"));
  g_object_bind_property (dialog->window.ok, "sensitive", button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_make_final), dialog);
}

static void
on_reset (const DkEditor *editor)
{
  dk_initial_values_reset (editor->job, editor->config, editor->context);
}

static void
on_load_saved (const DkEditor *editor)
{
  g_autofree char *text = dk_settings_read_saved (editor->config);

  if (text != NULL)
    dk_migrate_settings (editor->job, editor->config, text, editor->context->image);
}

/* Presets are the one way to save a look, but what an earlier release has saved can still be
 * loaded. */
static void
add_reset_buttons (Dialog *dialog)
{
  g_autofree char *saved = dk_settings_read_saved (dialog->editor.config);

  g_signal_connect_swapped (dk_window_add_icon (&dialog->window, GIMP_ICON_RESET, _ ("Reset")),
                            "clicked", G_CALLBACK (on_reset), &dialog->editor);
  if (saved != NULL)
    g_signal_connect_swapped (dk_window_add_icon (&dialog->window, GIMP_ICON_DOCUMENT_OPEN,
                                                  _ ("Load saved settings")),
                              "clicked", G_CALLBACK (on_load_saved), &dialog->editor);
  gtk_widget_show_all (dialog->window.buttons);
}

/* What comes and goes lies on top, so that the rest stays in place.  A result that is being edited
 * has no output to choose. */
static void
fill_footer (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;
  const DkSnapshot *snapshot = &editor->context->snapshot;

  editor->summary = g_object_new (GTK_TYPE_LABEL, "name", "summary", "wrap", TRUE, "xalign", 0.0,
                                  "max-width-chars", 1, NULL);
  gtk_container_add (GTK_CONTAINER (dialog->window.footer), editor->summary);
  if (editor->job->engine->list_outside_links != NULL)
    {
      dialog->link_button = add_button (dialog, _ ("Allow linked files…"));
      dk_link_offer_connect (dialog->link_button, editor->config);
    }
  add_notice (dialog);
  if (snapshot->edit.is_layer)
    add_final_button (dialog);
  dialog->footer = dk_form_new (&editor->owner);
  dk_source_panel_add (&dialog->source, dialog->footer);
  if (dk_arguments_has (editor->config, "output") && !dk_snapshot_is_editing (snapshot))
    dk_editor_add_rows (editor, dialog->footer, "output");
  editor->owner.mnemonics = dialog->footer->owner.mnemonics;
  gtk_container_add (GTK_CONTAINER (dialog->window.footer), dialog->footer->box);
  add_reset_buttons (dialog);
}

static void
undo (void *data)
{
  dk_history_undo (((Dialog *) data)->history);
}

static void
redo (void *data)
{
  dk_history_redo (((Dialog *) data)->history);
}

static void
on_pressed (bool is_down, void *data)
{
  dk_history_set_dragging (((Dialog *) data)->history, is_down);
}

static void
on_change (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  /* These two can come back here, so they go before anything is read or held. */
  dk_sampling_page_settle_count (&dialog->sampling);
  if (editor->job->reconcile_values != NULL)
    editor->job->reconcile_values (editor->config);

  g_autoptr (DkJobCall) call =
    dk_job_call_new (editor->job, editor->config, &editor->context->snapshot);

  gtk_widget_set_visible (dialog->footer->box, dk_form_follow_call (dialog->footer, call));
  gtk_widget_set_sensitive (dialog->window.ok, TRUE);
  show_notice (dialog, call);
  for (guint i = 0; i < editor->pages->len; i++)
    gtk_widget_set_visible (gtk_notebook_get_nth_page (GTK_NOTEBOOK (editor->notebook), (int) i),
                            dk_form_follow_call (editor->pages->pdata[i], call));
  dk_toolbox_follow_call (&editor->canvas->toolbox, call);
  dk_sampling_page_follow (&dialog->sampling);
  dk_preview_refresh (editor->preview);
}

static const char *
describe_file (const DkPreviewRender *render)
{
  if (render->call->file == NULL || render->measurements.file_bytes == 0
      || dk_job_call_count_frames (render->call) > 1)
    return NULL;
  if (dk_job_call_get_file_source (render->call).bundle != NULL)
    return _ ("It is drawn from the copy of its file that the layer keeps.");
  if (render->measurements.file_bytes > (gint64) DK_MAX_KEPT_MEGABYTES << 20)
    return _ ("The file is too large to travel with the image, so it is only linked.");
  return _ ("A copy of the file travels with the image.");
}

static void
on_picture (void *data, const DkPreviewRender *render)
{
  Dialog *dialog = data;

  gtk_widget_set_sensitive (dialog->window.ok, render->error == NULL);
  if (dialog->link_button != NULL)
    dk_link_offer_show (dialog->link_button, render->outside_links);
  if (render->measures)
    {
      gtk_label_set_text (GTK_LABEL (dialog->editor.summary), render->measurements.summary);
      dialog->file_notice = describe_file (render);
      show_notice (dialog, render->call);
    }
  for (guint i = 0; i < dialog->editor.pages->len; i++)
    dk_form_follow_result (dialog->editor.pages->pdata[i], render);
}

/* The footer comes first, to get its mnemonics before the pages do. */
static void
fill_panel (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  editor->owner =
    (DkControlOwner) { editor->job, editor->config, editor->context, dialog->window.mnemonics };
  editor->notebook = g_object_new (GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "visible", TRUE, NULL);
  gtk_box_pack_start (GTK_BOX (dialog->window.controls), editor->notebook, TRUE, TRUE, 0);
  fill_footer (dialog);
  for (const DkPage *page = editor->job->pages; page->title != NULL; page++)
    dk_editor_add_rows (editor, dk_editor_add_page (editor, page->title), page->options);
  if (editor->job->add_tools != NULL)
    editor->job->add_tools (editor);
  dk_sampling_page_add (&dialog->sampling, editor, dialog->window.charts);
}

/* Undo must not bring back arguments that suited another design. */
static void
on_source (void *data, bool is_swapped)
{
  Dialog *dialog = data;

  if (is_swapped)
    {
      dk_history_free (dialog->history);
      dialog->history = dk_history_new (dialog->editor.config);
    }
  on_change (dialog);
}

static void
build (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  editor->canvas = dk_canvas_new (editor->job, editor->config, &editor->context->snapshot);
  editor->canvas->pressed = on_pressed;
  editor->canvas->pressed_data = dialog;
  dialog->window = (DkDialogWindow) { .title = _ (editor->job->title),
                                      .help_id = editor->job->procedure,
                                      .canvas = editor->canvas,
                                      .panel_width = PANEL_WIDTH,
                                      .charts = dk_sampling_view_new (),
                                      .undo = undo,
                                      .redo = redo,
                                      .data = dialog };
  dk_window_build (&dialog->window);
  editor->preview = dk_preview_new (editor->canvas, editor->context, on_picture, dialog);
  dialog->source = (DkSourcePanel) { editor, on_source, dialog };
  fill_panel (dialog);
  gtk_widget_show_all (editor->canvas->bar);

  dialog->history = dk_history_new (editor->config);
  dk_editor_watch_arguments (editor, G_CALLBACK (on_change), dialog);
  on_change (dialog);
  if (editor->job->first_focus != NULL)
    dk_editor_focus (editor, editor->job->first_focus);
}

static void
take_down (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  for (guint i = 0; i < editor->handlers->len; i++)
    g_signal_handler_disconnect (editor->config, g_array_index (editor->handlers, gulong, i));
  g_signal_handlers_disconnect_by_data (editor->notebook, &dialog->sampling);
  g_signal_handlers_disconnect_by_data (editor->notebook, editor);
  dk_preview_stop (editor->preview);
  gtk_widget_destroy (dialog->window.dialog);
  dk_history_free (dialog->history);
  dk_source_panel_clear (&dialog->source);
  dk_preview_free (editor->preview);
  dk_canvas_free (editor->canvas);
  dk_form_free (dialog->footer);
}

bool
dk_dialog_confirm_rasterizing (const DkJob *job,
                               GObject *config,
                               const DkImageContext *context,
                               GtkWidget *parent)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context->snapshot);

  if (call->destination != DK_TO_SELECTED_LAYER || context->layer == NULL
      || !dk_item_draws_itself (GIMP_ITEM (context->layer)))
    return true;
  gimp_ui_init ("deckle");
  return dk_prompt_confirm (parent, _ ("Turn this layer into pixels?"),
                            _ ("Its text, shape or linked file can then no longer be changed. With "
                               "another output the layer stays as it is."),
                            _ ("_Turn into pixels"));
}

DkDialogOutcome
dk_dialog_run (const DkJob *job,
               GimpProcedureConfig *config,
               DkImageContext *context,
               const char *notice)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_form_free);
  g_autoptr (GArray) handlers = g_array_new (FALSE, FALSE, sizeof (gulong));
  Dialog dialog = { .editor = { job, G_OBJECT (config), context, .pages = pages,
                                .handlers = handlers },
                    .standing_notice = notice };
  bool confirmed;

  if (job->engine->filter != NULL)
    dk_filter_stack_measure_input (context);
  if (dk_job_reads_source (job))
    dk_seen_layer_load (context);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
  dk_scratch_postpone_deletion ();
  build (&dialog);
  do
    confirmed = dk_window_run (&dialog.window);
  while (confirmed
         && !dk_dialog_confirm_rasterizing (job, G_OBJECT (config), context, dialog.window.dialog));
  dk_window_hide (&dialog.window);

  char *words = g_steal_pointer (&dialog.source.words);

  take_down (&dialog);
  dk_scratch_delete_postponed ();
  return (DkDialogOutcome) { confirmed, dialog.makes_final, words };
}
