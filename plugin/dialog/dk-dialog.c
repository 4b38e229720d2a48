#include "dialog/dk-dialog.h"

#include "dialog/dk-form.h"
#include "dialog/dk-sampling-view.h"
#include "dialog/dk-surface-net.h"
#include "dialog/dk-warp-net.h"
#include "jobs/dk-jobs.h"
#include "dialog/dk-presets.h"
#include "dialog/dk-preview.h"
#include "call/dk-call-config.h"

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
  DkImageContext context;
  GtkWidget *window;
  GtkWidget *notebook;
  DkMnemonics mnemonics;    /* those that no page may take */
  GPtrArray *forms;         /* the one below the pages, then one for each */
  GtkWidget *sampling_view; /* shows below the preview while the last page does */
  DkPreview *preview;
  DkNetEditor *editor; /* NULL unless the job has a net */
} Dialog;

static DkForm *
add_page (Dialog *dialog, const char *title)
{
  DkForm *form = dk_form_new (dialog->config, &dialog->context, &dialog->mnemonics);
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

/* What shows on every page comes first, to get its mnemonic before they do. */
static GtkWidget *
build_options (Dialog *dialog)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  DkForm *footer = dk_form_new (dialog->config, &dialog->context, &dialog->mnemonics);

  dialog->notebook = gtk_notebook_new ();
  g_ptr_array_add (dialog->forms, footer);
  for (DkOptionIter iter = { dialog->job }; dk_option_iter_next (&iter);)
    if (iter.option->group == NULL)
      dk_form_add_option (footer, &iter);
  dialog->mnemonics = footer->mnemonics;

  for (DkOptionIter iter = { dialog->job }; dk_option_iter_next (&iter);)
    {
      const DkOptionTable *table = iter.table;

      if (iter.option == table->rows && table->presets != NULL)
        dk_form_add_row (find_form (dialog, iter.option->group), _ ("Preset"),
                         dk_presets_new (table, dialog->config));
      if (iter.option->group != NULL && !iter.option->multiline
          && !dk_option_iter_is_repeat (&iter))
        dk_form_add_option (find_form (dialog, iter.option->group), &iter);
    }

  gtk_widget_set_size_request (column, PAGE_WIDTH, -1);
  gtk_widget_set_hexpand (column, FALSE);
  gtk_box_pack_start (GTK_BOX (column), dialog->notebook, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (column), footer->grid, FALSE, FALSE, 0);
  return column;
}

static void
on_change (Dialog *dialog)
{
  /* This can come back here, so it goes before anything is read or held. */
  if (dialog->job->reconcile_values != NULL)
    dialog->job->reconcile_values (dialog->config);

  g_autoptr (DkJobCall) call = dk_job_call_new (dialog->job, dialog->config, &dialog->context);

  for (guint i = 0; i < dialog->forms->len; i++)
    dk_form_update (dialog->forms->pdata[i], call);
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

static void
build (Dialog *dialog)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  dk_mnemonics_reserve (&dialog->mnemonics, dialog->window);
  dialog->sampling_view = dk_sampling_view_new ();
  dialog->preview = dk_preview_new (dialog->job, dialog->config, &dialog->context);
  if (dialog->job == &dk_surface_job || dialog->job == &dk_warp_job)
    dialog->editor =
      dk_net_editor_new (dialog->job == &dk_warp_job ? &dk_warp_net_kind : &dk_surface_net_kind,
                         dialog->job, dialog->config, &dialog->context, dialog->preview);
  gtk_container_set_border_width (GTK_CONTAINER (row), SPACING);
  gtk_box_pack_start (GTK_BOX (row), dk_preview_get_widget (dialog->preview), TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (row), build_options (dialog), FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (gtk_dialog_get_content_area (GTK_DIALOG (dialog->window))), row,
                      TRUE, TRUE, 0);
  gtk_box_pack_end (GTK_BOX (dk_preview_get_widget (dialog->preview)), dialog->sampling_view, FALSE,
                    FALSE, 0);
  gtk_widget_set_size_request (row, -1, LEAST_HEIGHT);
  gtk_widget_show_all (row);
  gtk_widget_hide (dialog->sampling_view);
  g_signal_connect_swapped (dialog->notebook, "notify::page", G_CALLBACK (on_page), dialog);
}

bool
dk_dialog_run (const DkJob *job,
               GimpProcedure *procedure,
               GimpProcedureConfig *config,
               GimpImage *image,
               GimpDrawable **drawables)
{
  g_autoptr (GPtrArray) forms = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_form_free);
  g_autofree char *title = g_strdup_printf (_ ("Deckle: %s"), _ (job->title));
  Dialog dialog = { job, G_OBJECT (config), .forms = forms };

  gimp_ui_init ("deckle");
  dk_image_context_init (&dialog.context, image, drawables);
  if (job->set_initial_values != NULL)
    job->set_initial_values (dialog.config, &dialog.context);

  dialog.window = gimp_procedure_dialog_new (procedure, config, title);
  build (&dialog);

  gulong handler = g_signal_connect_swapped (config, "notify", G_CALLBACK (on_change), &dialog);

  on_change (&dialog);

  bool confirmed = gimp_procedure_dialog_run (GIMP_PROCEDURE_DIALOG (dialog.window));

  /* Hiding commits a number that is still being typed. */
  gtk_widget_hide (dialog.window);
  g_signal_handler_disconnect (config, handler);
  g_signal_handlers_disconnect_by_data (dialog.notebook, &dialog);
  dk_preview_stop (dialog.preview);
  gtk_widget_destroy (dialog.window);
  g_clear_pointer (&dialog.editor, dk_net_editor_free);
  dk_preview_free (dialog.preview);
  dk_image_context_clear (&dialog.context);
  return confirmed;
}
