#include "dialog/dk-preview.h"

#include <libgimp/gimpui.h>

#include "call/dk-call-config.h"
#include "call/dk-call-objects.h"
#include "dialog/dk-player.h"
#include "output/dk-output-image.h"

enum
{
  /* A render younger than this is not cancelled, or a steady drag would never show a picture. */
  GRACE_MICROSECONDS = 60000,
  SPACING = 4,
};

struct DkPreview
{
  const DkJob *job;
  GObject *config;
  DkImageContext *context;
  DkBackdrop backdrop;
  DkViewport viewport;

  GtkWidget *widget;
  GtkWidget *message;
  GtkWidget *spinner;
  GtkWidget *toolbar;
  DkFrameWatcher watcher;
  void *watcher_data;
  DkLinkWatcher link_watcher;
  void *link_watcher_data;
  bool shows_original;
  const char *withheld; /* the hint that shows in place of a result */

  guint loader; /* copies the backdrop while the dialog is idle */
  guint starter;
  bool loaded;
  bool stopped;
  DkPreviewFrame *running;
  gint64 asked; /* when the settings last changed */
  gint64 started;
  DkRect window; /* of the latest frame begun */
  double scale;
  bool stale;
  bool draft;
  bool drafts_help;
  bool slow;        /* the latest full-quality picture took long */
  bool draft_first; /* the next picture is a draft, and a full one follows */
  double opacity;
  DkPlayer player;
};

static void schedule (DkPreview *preview);

static void
render_frame (GTask *task, gpointer source, gpointer frame, GCancellable *cancellable)
{
  dk_preview_frame_render (frame);
  g_task_return_boolean (task, TRUE);
}

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer data)
{
  DkPreview *preview = data;
  DkPreviewFrame *frame = g_steal_pointer (&preview->running);

  if (g_cancellable_is_cancelled (frame->request.cancellable))
    {
      dk_preview_frame_free (frame);
      schedule (preview);
      return;
    }

  dk_preview_frame_finish (frame);
  if (preview->watcher != NULL && !preview->stale && !frame->shows_original)
    preview->watcher (&frame->frame, preview->watcher_data);
  if (preview->link_watcher != NULL)
    preview->link_watcher (frame->outside_links, preview->link_watcher_data);
  if (!frame->request.draft)
    preview->slow = g_get_monotonic_time () - preview->started > GRACE_MICROSECONDS;
  dk_preview_show_message (preview, frame->error != NULL     ? frame->error->message
                                    : frame->warning != NULL ? frame->warning
                                                             : preview->withheld);
  preview->stale |= dk_player_count_frame (&preview->player) && frame->error == NULL;
  gtk_dialog_set_response_sensitive (GTK_DIALOG (gtk_widget_get_toplevel (preview->widget)),
                                     GTK_RESPONSE_OK, frame->error == NULL || preview->stale);
  if (preview->started >= preview->asked)
    g_debug ("%s after %d ms", frame->request.draft ? "draft" : "picture",
             (int) ((g_get_monotonic_time () - preview->asked) / 1000));
  preview->stale |= frame->request.draft && !preview->draft && frame->error == NULL;
  g_object_set (preview->spinner, "active", preview->stale, NULL);
  dk_viewport_show (&preview->viewport, frame);
  schedule (preview);
}

static gboolean
start (gpointer data)
{
  DkPreview *preview = data;
  DkPreviewFrame *frame = g_new0 (DkPreviewFrame, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_rendered, preview);

  preview->starter = 0;
  preview->stale = false;
  preview->running = frame;
  preview->window = dk_viewport_get_window (&preview->viewport, &preview->scale);
  *frame = (DkPreviewFrame) { dk_job_call_new (preview->job, preview->config, preview->context),
                              preview->context,
                              &preview->backdrop,
                              { .scale = preview->scale, .cancellable = g_cancellable_new () },
                              preview->window,
                              (float) preview->opacity,
                              preview->shows_original || preview->withheld != NULL };
  frame->added = preview->backdrop.added;
  frame->request.time =
    dk_player_get_time (&preview->player, dk_job_call_count_frames (frame->call));
  frame->request.frame =
    (int) (frame->request.time * dk_job_call_count_frames (frame->call) + 1e-9);
  frame->request.draft = preview->draft || preview->draft_first || dk_preview_is_playing (preview);
  preview->draft_first = false;
  if (frame->request.draft)
    frame->call->render = (DkRenderSettings) { .sampling = DK_SAMPLING_NONE,
                                               .light = frame->call->render.light,
                                               .gamma = frame->call->render.gamma,
                                               .level_sampling = DK_LEVEL_SAMPLING_NEAREST };
  if (dk_output_check (frame->call, preview->context, &frame->error))
    dk_job_call_fetch_objects (frame->call, preview->config, preview->context, &frame->error);

  preview->started = g_get_monotonic_time ();
  gtk_spinner_start (GTK_SPINNER (preview->spinner));
  g_task_set_task_data (task, frame, NULL);
  g_task_run_in_thread (task, render_frame);
  return G_SOURCE_REMOVE;
}

/* Waits for idle, so that a preset's many changes make one render. */
static void
schedule (DkPreview *preview)
{
  if (preview->stale && preview->loaded && !preview->stopped && preview->running == NULL
      && preview->starter == 0)
    preview->starter = g_idle_add (start, preview);
}

void
dk_preview_refresh (DkPreview *preview)
{
  preview->asked = g_get_monotonic_time ();
  preview->stale = true;
  preview->draft_first = preview->drafts_help && preview->slow;
  if (preview->running != NULL && !preview->running->request.draft
      && g_get_monotonic_time () - preview->started > GRACE_MICROSECONDS)
    g_cancellable_cancel (preview->running->request.cancellable);
  schedule (preview);
}

static void
on_moved (void *data)
{
  DkPreview *preview = data;
  double scale;
  DkRect window = dk_viewport_get_window (&preview->viewport, &scale);

  if (scale != preview->scale || !dk_rect_equal (window, preview->window))
    dk_preview_refresh (preview);
}

static gboolean
load (gpointer data)
{
  DkPreview *preview = data;

  if (preview->backdrop.planes == NULL)
    dk_backdrop_init (&preview->backdrop, preview->job, preview->context);
  if (dk_backdrop_load (&preview->backdrop))
    return G_SOURCE_CONTINUE;

  preview->loader = 0;
  preview->loaded = true;
  dk_preview_refresh (preview);
  return G_SOURCE_REMOVE;
}

/* Lies over the picture, so that nothing moves when it appears. */
static GtkWidget *
make_message (void)
{
  GtkWidget *label = gtk_label_new (NULL);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (style,
                                   "label { background: #fff3cd; color: #4d3800; padding: 10px; }",
                                   -1, NULL);
  gtk_style_context_add_provider (gtk_widget_get_style_context (label), GTK_STYLE_PROVIDER (style),
                                  G_MAXUINT);
  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "valign",
                GTK_ALIGN_END, "no-show-all", TRUE, NULL);
  return label;
}

DkPreview *
dk_preview_new (const DkJob *job, GObject *config, DkImageContext *context)
{
  DkPreview *preview = g_new0 (DkPreview, 1);
  GtkWidget *overlay = gtk_overlay_new ();

  *preview = (DkPreview) { job, config, context,
                           .viewport = { .canvas = context->canvas,
                                         .least = dk_image_context_get_whole_canvas (context),
                                         .moved = on_moved,
                                         .data = preview } };
  dk_viewport_init (&preview->viewport);
  preview->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  preview->message = make_message ();
  preview->spinner = gtk_spinner_new ();
  preview->loader = g_idle_add (load, preview);
  preview->opacity = 1;
  if (job->count_frames != NULL)
    dk_player_init (&preview->player, preview->viewport.zoom_bar, G_CALLBACK (dk_preview_refresh),
                    preview);

  gtk_spinner_start (GTK_SPINNER (preview->spinner));
  gtk_container_add (GTK_CONTAINER (overlay), preview->viewport.area);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), preview->message);
  gtk_overlay_set_overlay_pass_through (GTK_OVERLAY (overlay), preview->message, TRUE);
  gtk_box_pack_start (GTK_BOX (preview->viewport.zoom_bar), preview->spinner, FALSE, FALSE,
                      SPACING);
  gtk_box_pack_start (GTK_BOX (preview->widget), overlay, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (preview->widget), preview->viewport.zoom_bar, FALSE, FALSE, 0);
  preview->toolbar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_pack_start (GTK_BOX (preview->widget), preview->toolbar, FALSE, FALSE, 0);
  return preview;
}

void
dk_preview_add_button (DkPreview *preview,
                       GtkWidget *button,
                       const char *tip,
                       GCallback clicked,
                       gpointer data,
                       GtkPackType side)
{
  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, tip);
  if (clicked != NULL)
    g_signal_connect_swapped (button, "clicked", clicked, data);
  (side == GTK_PACK_START ? gtk_box_pack_start : gtk_box_pack_end) (GTK_BOX (preview->toolbar),
                                                                    button, FALSE, FALSE, 0);
}

GtkWidget *
dk_preview_get_toolbar (const DkPreview *preview)
{
  return preview->toolbar;
}

void
dk_preview_watch_frame (DkPreview *preview, DkFrameWatcher watcher, void *data)
{
  preview->watcher = watcher;
  preview->watcher_data = data;
}

void
dk_preview_watch_links (DkPreview *preview, DkLinkWatcher watcher, void *data)
{
  preview->link_watcher = watcher;
  preview->link_watcher_data = data;
}

void
dk_preview_show_original (DkPreview *preview, bool original)
{
  if (preview->shows_original != original)
    dk_preview_refresh (preview);
  preview->shows_original = original;
}

void
dk_preview_withhold_result (DkPreview *preview, const char *hint)
{
  if (preview->withheld != hint)
    dk_preview_refresh (preview);
  preview->withheld = hint;
}

void
dk_preview_add_layer (DkPreview *preview, GimpLayer *layer)
{
  dk_backdrop_add_layer (&preview->backdrop, preview->context, layer);
  dk_preview_refresh (preview);
}

GtkWidget *
dk_preview_get_widget (const DkPreview *preview)
{
  return preview->widget;
}

DkViewport *
dk_preview_get_viewport (DkPreview *preview)
{
  return &preview->viewport;
}

void
dk_preview_allow_drafts (DkPreview *preview)
{
  preview->drafts_help = true;
}

void
dk_preview_set_draft (DkPreview *preview, bool draft)
{
  if (preview->draft != draft)
    dk_preview_refresh (preview);
  preview->draft = draft;
  preview->draft_first = false;
}

void
dk_preview_set_opacity (DkPreview *preview, double opacity)
{
  preview->opacity = opacity;
  dk_preview_refresh (preview);
}

bool
dk_preview_is_playing (const DkPreview *preview)
{
  return dk_player_is_playing (&preview->player);
}

void
dk_preview_show_message (DkPreview *preview, const char *message)
{
  gtk_label_set_text (GTK_LABEL (preview->message), message);
  gtk_widget_set_visible (preview->message, message != NULL);
}

void
dk_preview_stop (DkPreview *preview)
{
  preview->stopped = true;
  g_clear_handle_id (&preview->loader, g_source_remove);
  g_clear_handle_id (&preview->starter, g_source_remove);
  if (preview->running != NULL)
    g_cancellable_cancel (preview->running->request.cancellable);
  while (preview->running != NULL)
    g_main_context_iteration (NULL, TRUE);
}

void
dk_preview_free (DkPreview *preview)
{
  g_clear_pointer (&preview->viewport.shown, dk_preview_frame_free);
  dk_backdrop_clear (&preview->backdrop);
  g_free (preview);
}
