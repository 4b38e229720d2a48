#include "dialog/dk-dialog.h"

#include "common/dk-refusal.h"
#include "dialog/dk-editor.h"
#include "dialog/dk-help.h"
#include "dialog/dk-history.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-link-offer.h"
#include "dialog/dk-presets.h"
#include "dialog/dk-prompt.h"
#include "dialog/sampling/dk-sampling-view.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "image/dk-seen-layer.h"
#include "result/dk-migrations.h"

enum
{
  SPACING = 12,
  PAGE_WIDTH = 380,
  LEAST_HEIGHT = 540,
};

typedef struct
{
  DkEditor editor;
  GtkWidget *window;
  GtkWidget *notice;
  const char *standing_notice; /* may be NULL */
  GtkWidget *sampling_view;    /* shows below the preview while the last page does */
  DkHistory *history;
  bool makes_final;
} Dialog;

/* A page leaves out the mnemonics that the footer has taken. */
static DkForm *
add_page (DkEditor *editor, const char *title)
{
  DkForm *form = dk_form_new (editor->config, editor->context, &editor->footer->mnemonics);
  GtkWidget *scroller = gtk_scrolled_window_new (NULL, NULL);

  g_ptr_array_add (editor->pages, form);
  gtk_container_set_border_width (GTK_CONTAINER (form->grid), SPACING);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scroller), GTK_POLICY_NEVER,
                                  GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (scroller), FALSE);
  gtk_container_add (GTK_CONTAINER (scroller), form->grid);
  gtk_notebook_append_page (GTK_NOTEBOOK (editor->notebook), scroller, gtk_label_new (_ (title)));
  return form;
}

static void
add_presets (const DkEditor *editor, DkForm *form, const DkSection *section)
{
  dk_form_add_row (form, _ ("Preset"), dk_presets_new (editor->canvas, section));
}

static void
add_job_page (DkEditor *editor, const DkPage *page)
{
  DkForm *form = add_page (editor, page->title);
  g_auto (GStrv) names = g_strsplit_set (page->options, " +", -1);
  gsize start = 0;

  for (int i = 0; names[i] != NULL; start += strlen (names[i++]) + 1)
    {
      DkOptionIter iter = dk_job_iterate (editor->job);

      if (!dk_option_iter_find (&iter, names[i]))
        add_presets (editor, form, dk_job_find_preset_section (editor->job));
      else if (start > 0 && page->options[start - 1] == '+')
        dk_form_add_switch_beside (form, iter.option);
      else
        dk_form_add_option (form, iter.option);
    }
}

static void
add_sampling_page (DkEditor *editor)
{
  DkForm *form = add_page (editor, N_ ("Sampling"));

  for (DkOptionIter iter = dk_job_iterate (editor->job); dk_option_iter_next (&iter);)
    {
      if (iter.table != dk_render_get_options () || dk_option_iter_is_repeat (&iter))
        continue;
      if (iter.option == iter.table->rows)
        add_presets (editor, form, iter.section);
      dk_form_add_option (form, iter.option);
    }
}

static GtkWidget *
make_notice (Dialog *dialog)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING / 2);

  dialog->notice = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "xalign", 0.0, "max-width-chars", 30, "width-chars", 30, NULL);
  gtk_box_pack_start (GTK_BOX (box),
                      gtk_image_new_from_icon_name (GIMP_ICON_DIALOG_INFORMATION,
                                                    GTK_ICON_SIZE_MENU),
                      FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (box), dialog->notice, TRUE, TRUE, 0);
  return box;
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
  const char *original = describe_original (call);
  g_autofree char *text = dialog->standing_notice != NULL
                            ? g_strjoin (" ", dialog->standing_notice, original, NULL)
                            : g_strdup (original);

  gtk_label_set_text (GTK_LABEL (dialog->notice), text);
  gtk_widget_set_visible (gtk_widget_get_parent (dialog->notice), text != NULL);
}

static void
on_make_final (Dialog *dialog)
{
  dialog->makes_final = true;
  gtk_dialog_response (GTK_DIALOG (dialog->window), GTK_RESPONSE_OK);
}

static void
add_final_button (Dialog *dialog)
{
  GtkWidget *button = dk_editor_add_button (&dialog->editor, _ ("Make Final"));
  GtkWidget *ok = gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog->window), GTK_RESPONSE_OK);

  gtk_widget_set_tooltip_text (button, _ ("Draws the result, and then deletes its hidden originals "
                                          "and its settings. It can then no longer be edited"));
  g_object_bind_property (ok, "sensitive", button, "sensitive", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_make_final), dialog);
}

static void
undo (Dialog *dialog)
{
  dk_history_undo (dialog->history);
}

static void
redo (Dialog *dialog)
{
  dk_history_redo (dialog->history);
}

static gboolean
on_key (Dialog *dialog, GdkEventKey *event)
{
  guint key = gdk_keyval_to_lower (event->keyval);

  if ((event->state & GDK_CONTROL_MASK) == 0 || (key != GDK_KEY_z && key != GDK_KEY_y))
    return FALSE;
  if (key == GDK_KEY_z && (event->state & GDK_SHIFT_MASK) == 0)
    undo (dialog);
  else
    redo (dialog);
  return TRUE;
}

static void
on_pressed (bool is_down, void *data)
{
  dk_history_set_dragging (((Dialog *) data)->history, is_down);
}

static void
connect_history (Dialog *dialog)
{
  DkCanvas *canvas = dialog->editor.canvas;

  canvas->pressed = on_pressed;
  canvas->pressed_data = dialog;
  g_signal_connect_swapped (dialog->window, "key-press-event", G_CALLBACK (on_key), dialog);
  dk_canvas_add_button (canvas,
                        gtk_button_new_from_icon_name (GIMP_ICON_EDIT_REDO, GTK_ICON_SIZE_MENU),
                        _ ("Redo"), G_CALLBACK (redo), dialog, GTK_PACK_END);
  dk_canvas_add_button (canvas,
                        gtk_button_new_from_icon_name (GIMP_ICON_EDIT_UNDO, GTK_ICON_SIZE_MENU),
                        _ ("Undo"), G_CALLBACK (undo), dialog, GTK_PACK_END);
}

/* A result that is being edited has no output to choose. */
static void
fill_footer (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;
  const DkSnapshot *snapshot = &editor->context->snapshot;

  for (DkOptionIter iter = dk_job_iterate (editor->job); dk_option_iter_next (&iter);)
    if (dk_name_is_among (iter.option->name, DK_FOOTER_OPTIONS)
        && !dk_snapshot_is_editing (snapshot))
      dk_form_add_option (editor->footer, iter.option);
  if (editor->job->add_tools != NULL)
    editor->job->add_tools (editor);
  if (editor->job->engine->list_outside_links != NULL)
    dk_link_offer_connect (dk_editor_add_button (editor, _ ("Allow linked files…")), editor->config,
                           editor->preview);
  dk_form_add_row (editor->footer, NULL, make_notice (dialog));
  if (snapshot->edit.is_layer)
    add_final_button (dialog);
}

/* The footer comes first, to get its mnemonics before the pages do. */
static GtkWidget *
build_options (Dialog *dialog, const DkMnemonics *taken)
{
  DkEditor *editor = &dialog->editor;
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);

  editor->notebook = gtk_notebook_new ();
  editor->footer = dk_form_new (editor->config, editor->context, taken);
  fill_footer (dialog);
  for (const DkPage *page = editor->job->pages; page->title != NULL; page++)
    add_job_page (editor, page);
  add_sampling_page (editor);

  gtk_widget_set_size_request (column, PAGE_WIDTH, -1);
  gtk_widget_set_hexpand (column, FALSE);
  gtk_box_pack_start (GTK_BOX (column), editor->notebook, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (column), editor->footer->grid, FALSE, FALSE, 0);
  return column;
}

static void
on_change (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  /* These two can come back here, so they go before anything is read or held. */
  dk_initial_values_follow_buttons (editor->job, editor->config, editor->context);
  if (editor->job->reconcile_values != NULL)
    editor->job->reconcile_values (editor->config);

  g_autoptr (DkJobCall) call =
    dk_job_call_new (editor->job, editor->config, &editor->context->snapshot);

  dk_form_update (editor->footer, call);
  show_notice (dialog, call);
  for (guint i = 0; i < editor->pages->len; i++)
    gtk_widget_set_visible (gtk_notebook_get_nth_page (GTK_NOTEBOOK (editor->notebook), (int) i),
                            dk_form_update (editor->pages->pdata[i], call));
  dk_toolbox_follow_call (&editor->canvas->toolbox, call);
  if (gtk_widget_get_visible (dialog->sampling_view))
    dk_sampling_view_show (dialog->sampling_view, g_steal_pointer (&call));
  dk_preview_refresh (editor->preview);
}

static void
on_page (Dialog *dialog)
{
  GtkNotebook *notebook = GTK_NOTEBOOK (dialog->editor.notebook);

  gtk_widget_set_visible (dialog->sampling_view, gtk_notebook_get_current_page (notebook)
                                                   == gtk_notebook_get_n_pages (notebook) - 1);
  on_change (dialog);
}

static void
build (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  DkMnemonics taken = { 0 };

  dk_mnemonics_reserve (&taken, dialog->window);
  dialog->sampling_view = dk_sampling_view_new ();
  editor->canvas = dk_canvas_new (editor->job, editor->config, &editor->context->snapshot);
  editor->preview = dk_preview_new (editor->canvas, editor->context);
  connect_history (dialog);

  gtk_container_set_border_width (GTK_CONTAINER (row), SPACING);
  gtk_box_pack_start (GTK_BOX (row), editor->canvas->widget, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (row), build_options (dialog, &taken), FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (gtk_dialog_get_content_area (GTK_DIALOG (dialog->window))), row,
                      TRUE, TRUE, 0);
  gtk_box_pack_end (GTK_BOX (editor->canvas->widget), dialog->sampling_view, FALSE, FALSE, 0);
  gtk_widget_set_size_request (row, -1, LEAST_HEIGHT);
  gtk_widget_show_all (row);
  gtk_widget_hide (dialog->sampling_view);

  dialog->history = dk_history_new (editor->config);
  g_signal_connect_swapped (editor->notebook, "notify::page", G_CALLBACK (on_page), dialog);
  dk_editor_watch_arguments (editor, G_CALLBACK (on_change), dialog);
  on_change (dialog);
}

static void
take_down (Dialog *dialog)
{
  DkEditor *editor = &dialog->editor;

  for (guint i = 0; i < editor->handlers->len; i++)
    g_signal_handler_disconnect (editor->config, g_array_index (editor->handlers, gulong, i));
  g_signal_handlers_disconnect_by_data (editor->notebook, dialog);
  dk_preview_stop (editor->preview);
  gtk_widget_destroy (dialog->window);
  dk_history_free (dialog->history);
  dk_preview_free (editor->preview);
  dk_canvas_free (editor->canvas);
  dk_form_free (editor->footer);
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
  g_autofree char *title = g_strdup_printf (_ ("Deckle: %s"), _ (job->title));
  Dialog dialog = { .editor = { job, G_OBJECT (config), context, .pages = pages,
                                .handlers = handlers },
                    .standing_notice = notice };
  bool confirmed;

  if (job->engine->filter != NULL)
    dk_filter_stack_measure_input (context);
  if (dk_job_reads_source (job))
    dk_seen_layer_load (context);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
  dk_migrate_mark_saved_settings (G_OBJECT (config));
  dk_scratch_postpone_deletion ();
  dialog.window = g_object_new (GIMP_TYPE_PROCEDURE_DIALOG, "procedure",
                                gimp_procedure_config_get_procedure (config), "config", config,
                                "title", title, "help-func", dk_help_show, NULL);
  build (&dialog);
  do
    confirmed = gimp_procedure_dialog_run (GIMP_PROCEDURE_DIALOG (dialog.window));
  while (confirmed
         && !dk_dialog_confirm_rasterizing (job, G_OBJECT (config), context, dialog.window));

  /* Hiding commits a number that is still being typed. */
  gtk_widget_hide (dialog.window);

  GimpLayer *added = dialog.editor.added;
  bool has_result = dialog.editor.canvas->toolbox.hint == NULL;

  take_down (&dialog);
  dk_scratch_delete_postponed ();
  return (DkDialogOutcome) { .confirmed = confirmed && has_result,
                             .makes_final = dialog.makes_final,
                             .added = added != NULL && gimp_item_is_valid (GIMP_ITEM (added))
                                        ? added
                                        : NULL };
}
