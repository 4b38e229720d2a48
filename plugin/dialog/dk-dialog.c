#include "dialog/dk-dialog.h"

#include "call/dk-arguments.h"
#include "call/dk-call-config.h"
#include "call/dk-filter-stack.h"
#include "call/dk-seen-layer.h"
#include "context/dk-items.h"
#include "dialog/dk-form.h"
#include "dialog/dk-handles.h"
#include "dialog/dk-help.h"
#include "dialog/dk-history.h"
#include "dialog/dk-initial-values.h"
#include "dialog/dk-light-handle.h"
#include "dialog/dk-line-editor.h"
#include "dialog/dk-link-offer.h"
#include "dialog/dk-mark-tools.h"
#include "dialog/dk-presets.h"
#include "dialog/dk-prompt.h"
#include "dialog/dk-sampling-view.h"
#include "dialog/dk-side-switches.h"
#include "dialog/dk-surface-net.h"
#include "dialog/dk-warp-net.h"
#include "jobs/dk-jobs.h"
#include "record/dk-migrations.h"

#define PRESET_MENU "preset-menu"

enum
{
  SPACING = 12,
  PAGE_WIDTH = 380,
  LEAST_HEIGHT = 540,
};

typedef struct
{
  const DkJob *job;
  GObject *config;
  DkImageContext *context;

  GtkWidget *window;
  GtkWidget *notebook;
  GtkWidget *add_button; /* "Add and next", or NULL */
  GtkWidget *notice;
  const char *standing_notice; /* may be NULL */
  DkDialogOutcome outcome;
  DkMnemonics mnemonics;    /* those that no page may take */
  GPtrArray *forms;         /* the one below the pages, then one for each */
  GHashTable *shown;        /* the options that have a control */
  GtkWidget *sampling_view; /* shows below the preview while the last page does */
  DkPreview *preview;
  DkHistory *history;
  DkHandles *handles;  /* NULL unless the job has a frame */
  DkNetEditor *editor; /* NULL unless it has a net */
  DkMarkTools *tools;  /* NULL unless it is Shape */
} Dialog;

static DkForm *
add_page (Dialog *dialog, const char *title)
{
  DkForm *form = dk_form_new (dialog->config, dialog->context, &dialog->mnemonics);
  GtkWidget *scroller = gtk_scrolled_window_new (NULL, NULL);

  form->title = title;
  g_ptr_array_add (dialog->forms, form);
  gtk_container_set_border_width (GTK_CONTAINER (form->grid), SPACING);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scroller), GTK_POLICY_NEVER,
                                  GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (scroller), FALSE);
  gtk_container_add (GTK_CONTAINER (scroller), form->grid);
  gtk_notebook_append_page (GTK_NOTEBOOK (dialog->notebook), scroller, gtk_label_new (_ (title)));
  return form;
}

static DkForm *
find_form (Dialog *dialog, const char *title)
{
  for (guint i = 0; i < dialog->forms->len; i++)
    {
      DkForm *form = dialog->forms->pdata[i];

      if (g_strcmp0 (form->title, title) == 0)
        return form;
    }
  return add_page (dialog, title);
}

/* Each control is made once, though several tables may have its option. */
static void
add_control (Dialog *dialog,
             const DkOptionIter *iter,
             const char *name,
             const char *page,
             bool beside)
{
  bool is_preset = g_str_equal (name, PRESET_MENU);
  g_autofree char *key =
    is_preset ? g_strdup_printf ("%p", (const void *) iter->table) : g_strdup (name);

  if (!g_hash_table_add (dialog->shown, g_steal_pointer (&key)))
    return;
  if (is_preset)
    dk_form_add_row (find_form (dialog, page), _ ("Preset"),
                     dk_presets_new (iter, dialog->config, dialog->preview,
                                     dk_image_context_get_preset_scale (dialog->context)));
  else if (beside)
    dk_form_add_switch_beside (find_form (dialog, page), iter);
  else
    dk_form_add_option (find_form (dialog, page), iter);
}

static void
add_listed_options (Dialog *dialog, const DkPage *page)
{
  g_auto (GStrv) names = g_strsplit_set (page->options, " +", -1);
  gsize start = 0;

  for (int i = 0; names[i] != NULL; start += strlen (names[i++]) + 1)
    for (DkOptionIter iter = { dialog->job }; dk_option_iter_next (&iter);)
      if (g_str_equal (names[i], PRESET_MENU) ? iter.table->presets != NULL
                                              : g_str_equal (names[i], iter.option->name))
        {
          add_control (dialog, &iter, names[i], page->title,
                       start > 0 && page->options[start - 1] == '+');
          break;
        }
}

/* The options of the sampling table, or all others.  New arguments come after that table, but
 * its page stays the last. */
static void
add_options (Dialog *dialog, bool sampling)
{
  for (DkOptionIter iter = { dialog->job }; dk_option_iter_next (&iter);)
    {
      const DkOption *option = iter.option;
      const char *page = g_strcmp0 (option->group, "Place") == 0 && dialog->job->place_page != NULL
                           ? dialog->job->place_page
                           : option->group;

      if ((iter.table == dk_render_get_options ()) != sampling || page == NULL)
        continue;
      if (option == iter.table->rows && iter.table->presets != NULL)
        add_control (dialog, &iter, PRESET_MENU, page, false);
      if (!option->multiline && option->kind != DK_OPTION_FOLDER)
        add_control (dialog, &iter, option->name, page, false);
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
  if (!call->job->alters_layer || !call->replaces_source)
    return NULL;
  if (call->job->closes_up && call->output == DK_OUTPUT_LAYER)
    return _ ("What is cut out is gone, as with Crop.");
  if (call->job->closes_up)
    return _ ("What is cut out is gone. The rest of the original is kept as a hidden layer.");
  if (call->output == DK_OUTPUT_LAYER)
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
  dialog->outcome.makes_final = true;
  gtk_dialog_response (GTK_DIALOG (dialog->window), GTK_RESPONSE_OK);
}

static GtkWidget *
add_button (DkForm *footer, const char *plain)
{
  g_autofree char *label = dk_mnemonics_assign (&footer->mnemonics, plain);
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  dk_form_add_row (footer, NULL, button);
  return button;
}

static void
add_final_button (Dialog *dialog, DkForm *footer)
{
  GtkWidget *button = add_button (footer, _ ("Make Final"));
  GtkWidget *ok = gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog->window), GTK_RESPONSE_OK);

  gtk_widget_set_tooltip_text (button, _ ("Draws the result, and then deletes its hidden originals "
                                          "and its settings. It can then no longer be edited"));
  g_object_bind_property (ok, "sensitive", button, "sensitive", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_make_final), dialog);
}

/* What shows on every page comes first, to get its mnemonic before they do.  A result that is
 * being edited has no output to choose. */
static GtkWidget *
build_options (Dialog *dialog)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  DkForm *footer = dk_form_new (dialog->config, dialog->context, &dialog->mnemonics);

  dialog->notebook = gtk_notebook_new ();
  g_ptr_array_add (dialog->forms, footer);
  for (DkOptionIter iter = { dialog->job }; dk_option_iter_next (&iter);)
    if (iter.option->group == NULL && !dk_image_context_is_editing (dialog->context))
      dk_form_add_option (footer, &iter);
  if (dialog->job == &dk_shape_job && !dk_image_context_is_editing (dialog->context))
    dialog->add_button = add_button (footer, _ ("Add and next"));
  if (dialog->job->list_outside_links != NULL)
    {
      g_autofree char *label = dk_mnemonics_assign (&footer->mnemonics, _ ("Allow linked files…"));

      dk_form_add_row (footer, NULL, dk_link_offer_new (label, dialog->config, dialog->preview));
    }
  dk_form_add_row (footer, NULL, make_notice (dialog));
  if (dialog->context->edits_layer)
    add_final_button (dialog, footer);
  dialog->mnemonics = footer->mnemonics;
  for (int i = 0; i < DK_MAX_PAGES && dialog->job->pages[i].title != NULL; i++)
    add_listed_options (dialog, &dialog->job->pages[i]);
  add_options (dialog, false);
  add_options (dialog, true);

  gtk_widget_set_size_request (column, PAGE_WIDTH, -1);
  gtk_widget_set_hexpand (column, FALSE);
  gtk_box_pack_start (GTK_BOX (column), dialog->notebook, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (column), footer->grid, FALSE, FALSE, 0);
  return column;
}

static void
on_change (Dialog *dialog)
{
  /* These can come back here, so they go before anything is read or held. */
  dk_initial_values_follow_buttons (dialog->job, dialog->config, dialog->context);
  if (dialog->job->reconcile_values != NULL)
    dialog->job->reconcile_values (dialog->config);

  g_autoptr (DkJobCall) call = dk_job_call_new (dialog->job, dialog->config, dialog->context);

  dk_form_update (dialog->forms->pdata[0], call);
  show_notice (dialog, call);
  for (guint i = 1; i < dialog->forms->len; i++)
    gtk_widget_set_visible (gtk_notebook_get_nth_page (GTK_NOTEBOOK (dialog->notebook),
                                                       (int) i - 1),
                            dk_form_update (dialog->forms->pdata[i], call));
  if (dialog->editor != NULL)
    dk_net_editor_reload (dialog->editor, call);
  if (gtk_widget_get_visible (dialog->sampling_view))
    dk_sampling_view_show (dialog->sampling_view, &call->render);
  dk_preview_refresh (dialog->preview);
}

static void
on_page (Dialog *dialog)
{
  GtkNotebook *notebook = GTK_NOTEBOOK (dialog->notebook);

  gtk_widget_set_visible (dialog->sampling_view, gtk_notebook_get_current_page (notebook)
                                                   == gtk_notebook_get_n_pages (notebook) - 1);
  on_change (dialog);
}

static gboolean
on_button (Dialog *dialog, GdkEventButton *event, GtkWidget *area)
{
  dk_history_set_dragging (dialog->history, event->type != GDK_BUTTON_RELEASE);
  gtk_widget_grab_focus (area);
  if (event->type == GDK_BUTTON_RELEASE && dialog->tools != NULL
      && dk_mark_tools_want_text (dialog->tools))
    {
      gtk_notebook_set_current_page (GTK_NOTEBOOK (dialog->notebook), 0);
      dk_form_focus (dialog->forms->pdata[1], "text");
    }
  return FALSE;
}

static gboolean
on_key (DkHistory *history, GdkEventKey *event)
{
  guint key = gdk_keyval_to_lower (event->keyval);

  if ((event->state & GDK_CONTROL_MASK) == 0 || (key != GDK_KEY_z && key != GDK_KEY_y))
    return FALSE;
  (key == GDK_KEY_z && (event->state & GDK_SHIFT_MASK) == 0 ? dk_history_undo
                                                            : dk_history_redo) (history);
  return TRUE;
}

/* The preview's input goes to these in the order in which they are made. */
static void
add_editors (Dialog *dialog)
{
  GtkWidget *area = dk_preview_get_viewport (dialog->preview)->area;
  const DkJob *job = dialog->job;

  dialog->history = dk_history_new (dialog->config);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_button), dialog);
  g_signal_connect_swapped (area, "button-release-event", G_CALLBACK (on_button), dialog);
  g_signal_connect_swapped (dialog->window, "key-press-event", G_CALLBACK (on_key),
                            dialog->history);
  dk_preview_add_button (dialog->preview,
                         gtk_button_new_from_icon_name (GIMP_ICON_EDIT_REDO, GTK_ICON_SIZE_MENU),
                         _ ("Redo"), G_CALLBACK (dk_history_redo), dialog->history, GTK_PACK_END);
  dk_preview_add_button (dialog->preview,
                         gtk_button_new_from_icon_name (GIMP_ICON_EDIT_UNDO, GTK_ICON_SIZE_MENU),
                         _ ("Undo"), G_CALLBACK (dk_history_undo), dialog->history, GTK_PACK_END);

  if (job->set_frame != NULL)
    dialog->handles = dk_handles_new (job, dialog->config, dialog->context, dialog->preview);
  if (job == &dk_shape_job)
    dialog->tools = dk_mark_tools_new (dialog->config, dialog->context, dialog->preview,
                                       dialog->handles, dialog->add_button);
  if (job == &dk_tear_job)
    dk_side_switches_add (dialog->config, dialog->context, dialog->preview);
  if (job == &dk_rip_job)
    dk_line_editor_add (dialog->config, dialog->preview);
  if (job == &dk_surface_job)
    dk_light_handle_add (dialog->config, dialog->handles, dialog->preview);
  if (job == &dk_surface_job || job == &dk_warp_job)
    dialog->editor =
      dk_net_editor_new (job == &dk_warp_job ? &dk_warp_net_kind : &dk_surface_net_kind, job,
                         dialog->config, dialog->context, dialog->preview, dialog->handles);
}

static void
build (Dialog *dialog)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  dk_mnemonics_reserve (&dialog->mnemonics, dialog->window);
  dialog->sampling_view = dk_sampling_view_new ();
  dialog->preview = dk_preview_new (dialog->job, dialog->config, dialog->context);

  gtk_container_set_border_width (GTK_CONTAINER (row), SPACING);
  gtk_box_pack_start (GTK_BOX (row), dk_preview_get_widget (dialog->preview), TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (row), build_options (dialog), FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (gtk_dialog_get_content_area (GTK_DIALOG (dialog->window))), row,
                      TRUE, TRUE, 0);
  gtk_box_pack_end (GTK_BOX (dk_preview_get_widget (dialog->preview)), dialog->sampling_view, FALSE,
                    FALSE, 0);
  add_editors (dialog);

  gtk_widget_set_size_request (row, -1, LEAST_HEIGHT);
  gtk_widget_show_all (row);
  gtk_widget_hide (dialog->sampling_view);
  g_signal_connect_swapped (dialog->notebook, "notify::page", G_CALLBACK (on_page), dialog);
}

bool
dk_dialog_confirm_rasterizing (const DkJob *job,
                               GObject *config,
                               const DkImageContext *context,
                               GtkWidget *parent)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, context);

  if (call->output != DK_OUTPUT_LAYER || context->layer == NULL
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
  g_autoptr (GPtrArray) forms = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_form_free);
  g_autofree char *title = g_strdup_printf (_ ("Deckle: %s"), _ (job->title));
  g_autoptr (GHashTable) shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Dialog dialog = {
    job, G_OBJECT (config), context, .standing_notice = notice, .forms = forms, .shown = shown
  };
  bool confirmed;

  if (job->filter != NULL)
    dk_filter_stack_measure_input (context);
  if (job->alters_layer)
    dk_seen_layer_load (context);
  g_object_set (config, DK_SETTINGS_FORMAT, DK_SETTINGS_PRESENT, NULL);
  dk_migrate_mark_saved_settings (G_OBJECT (config));
  dk_scratch_postpone_deletion ();
  dialog.window = g_object_new (GIMP_TYPE_PROCEDURE_DIALOG, "procedure",
                                gimp_procedure_config_get_procedure (config), "config", config,
                                "title", title, "help-func", dk_help_show, NULL);
  build (&dialog);

  gulong handler = g_signal_connect_swapped (config, "notify", G_CALLBACK (on_change), &dialog);

  on_change (&dialog);
  do
    confirmed = gimp_procedure_dialog_run (GIMP_PROCEDURE_DIALOG (dialog.window));
  while (confirmed && !dk_dialog_confirm_rasterizing (job, dialog.config, context, dialog.window));

  /* Hiding commits a number that is still being typed. */
  gtk_widget_hide (dialog.window);
  g_signal_handler_disconnect (config, handler);
  g_signal_handlers_disconnect_by_data (dialog.notebook, &dialog);
  if (dialog.tools != NULL)
    confirmed =
      dk_mark_tools_finish (g_steal_pointer (&dialog.tools), &dialog.outcome.added) && confirmed;
  dk_preview_stop (dialog.preview);
  gtk_widget_destroy (dialog.window);

  g_clear_pointer (&dialog.editor, dk_net_editor_free);
  g_clear_pointer (&dialog.handles, dk_handles_free);
  dk_history_free (dialog.history);
  dk_preview_free (dialog.preview);
  dk_scratch_delete_postponed ();
  dialog.outcome.confirmed = confirmed;
  return dialog.outcome;
}
