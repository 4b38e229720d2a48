#include "dialog/dk-preview.h"

#include "dialog/dk-player.h"
#include "image/dk-call-objects.h"
#include "output/dk-output-check.h"
#include "preview/dk-capture.h"
#include "preview/dk-gimp-composite.h"

enum
{
  /* A render younger than this is not cancelled, or a steady drag would never show a picture. */
  GRACE_MICROSECONDS = 60000,
  SPACING = 4,
};

/* All that the canvas asks of a picture, beside the settings. */
typedef struct
{
  DkRect window;
  double scale;
  double opacity;
  const char *hint;
  bool shows_original;
  bool is_draft;
} Wishes;

struct DkPreview
{
  DkCanvas *canvas;
  DkImageContext *context;
  DkCapture capture;
  GimpImage *spare_image; /* in which GIMP composites; NULL until needed */
  GtkWidget *spinner;
  DkPlayer player;
  DkLinkWatcher link_watcher;
  void *link_watcher_data;

  guint loader; /* copies the backdrop while the dialog is idle */
  guint starter;
  bool loaded;
  bool stopped;

  Wishes wishes;
  DkPreviewRender *running;
  gint64 asked; /* when the settings last changed */
  gint64 started;
  bool stale;
  bool slow;        /* the latest full-quality picture took long */
  bool draft_first; /* the next picture is a draft, and a full one follows */
};

static void schedule (DkPreview *preview);

static void
run_render (GTask *task, gpointer source, gpointer render, GCancellable *cancellable)
{
  dk_preview_render_run (render);
  g_task_return_boolean (task, TRUE);
}

static const char *
get_message (const DkPreview *preview, const DkPreviewRender *render)
{
  if (render->error != NULL)
    return render->error->message;
  return render->warning != NULL ? render->warning : preview->wishes.hint;
}

static void
show (DkPreview *preview, DkPreviewRender *render)
{
  DkCanvas *canvas = preview->canvas;
  bool is_draft = render->request.draft;

  dk_gimp_composite_finish (render, &preview->spare_image);
  if (!preview->stale && !render->shows_original)
    dk_toolbox_follow_result (&canvas->toolbox, &render->placement);
  if (preview->link_watcher != NULL)
    preview->link_watcher (render->outside_links, preview->link_watcher_data);
  if (!is_draft)
    preview->slow = g_get_monotonic_time () - preview->started > GRACE_MICROSECONDS;
  dk_canvas_show_message (canvas, get_message (preview, render));
  preview->stale |= dk_player_count_frame (&preview->player) && render->error == NULL;
  gtk_dialog_set_response_sensitive (GTK_DIALOG (gtk_widget_get_toplevel (canvas->widget)),
                                     GTK_RESPONSE_OK, render->error == NULL || preview->stale);
  if (preview->started >= preview->asked)
    g_debug ("%s after %d ms", is_draft ? "draft" : "picture",
             (int) ((g_get_monotonic_time () - preview->asked) / 1000));
  preview->stale |= is_draft && !preview->wishes.is_draft && render->error == NULL;
  g_object_set (preview->spinner, "active", preview->stale, NULL);
  dk_canvas_show (canvas,
                  (DkCanvasPicture) { render->surface, render->area, render->request.scale },
                  render->canvas);
}

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer data)
{
  DkPreview *preview = data;
  DkPreviewRender *render = g_steal_pointer (&preview->running);

  if (!g_cancellable_is_cancelled (render->request.cancellable))
    show (preview, render);
  dk_preview_render_free (render);
  schedule (preview);
}

static DkPreviewRender *
new_render (const DkPreview *preview)
{
  const DkToolbox *toolbox = &preview->canvas->toolbox;
  const Wishes *wishes = &preview->wishes;
  DkImageContext *context = preview->context;
  DkJobCall *call = dk_job_call_new (toolbox->job, toolbox->config, &context->snapshot);
  int n_frames = dk_job_call_count_frames (call);
  double time = dk_player_get_time (&preview->player, n_frames);
  DkPreviewRender *render = g_new (DkPreviewRender, 1);

  *render = (DkPreviewRender) {
    .call = call,
    .snapshot = &context->snapshot,
    .cache = &context->cache,
    .backdrop = preview->capture.backdrop,
    .request = { .scale = wishes->scale,
                 .frame_index = (int) (time * n_frames + 1e-9),
                 .time = time,
                 .draft = wishes->is_draft || preview->draft_first || toolbox->is_playing,
                 .cancellable = g_cancellable_new () },
    .window = wishes->window,
    .opacity = (float) wishes->opacity,
    .shows_original = wishes->shows_original,
  };
  if (render->request.draft)
    call->render = (DkRenderSettings) { .sampling = DK_SAMPLING_NONE,
                                        .light = call->render.light,
                                        .gamma = call->render.gamma,
                                        .level_sampling = DK_LEVEL_SAMPLING_NEAREST };
  if (dk_output_check (call, context, &render->error))
    dk_job_call_fetch_objects (call, toolbox->config, context, &render->error);
  return render;
}

static gboolean
start (gpointer data)
{
  DkPreview *preview = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_rendered, preview);

  preview->starter = 0;
  preview->stale = false;
  preview->running = new_render (preview);
  preview->draft_first = false;
  preview->started = g_get_monotonic_time ();
  gtk_spinner_start (GTK_SPINNER (preview->spinner));
  g_task_set_task_data (task, preview->running, NULL);
  g_task_run_in_thread (task, run_render);
  return G_SOURCE_REMOVE;
}

/* Waits for idle, so that a preset's many changes make one render. */
static void
schedule (DkPreview *preview)
{
  bool is_free = preview->running == NULL && preview->starter == 0;

  if (preview->stale && preview->loaded && !preview->stopped && is_free)
    preview->starter = g_idle_add (start, preview);
}

void
dk_preview_refresh (DkPreview *preview)
{
  const DkPreviewRender *running = preview->running;

  preview->asked = g_get_monotonic_time ();
  preview->stale = true;
  preview->draft_first = preview->canvas->toolbox.allows_drafts && preview->slow;
  if (running != NULL && !running->request.draft
      && preview->asked - preview->started > GRACE_MICROSECONDS)
    g_cancellable_cancel (running->request.cancellable);
  schedule (preview);
}

static void
on_canvas_changed (void *data)
{
  DkPreview *preview = data;
  const DkToolbox *toolbox = &preview->canvas->toolbox;
  Wishes old = preview->wishes;
  Wishes now = { .opacity = toolbox->opacity,
                 .hint = toolbox->hint,
                 .shows_original = dk_toolbox_wants_original (toolbox),
                 .is_draft = dk_toolbox_wants_draft (toolbox) };

  now.window = dk_canvas_get_window (preview->canvas, &now.scale);
  preview->wishes = now;
  if (!dk_rect_equal (now.window, old.window) || now.scale != old.scale
      || now.opacity != old.opacity || now.hint != old.hint
      || now.shows_original != old.shows_original || now.is_draft != old.is_draft)
    dk_preview_refresh (preview);

  /* A drag has just shown its drafts. */
  if (old.is_draft)
    preview->draft_first = false;
}

static void
on_play (DkPreview *preview)
{
  preview->canvas->toolbox.is_playing = dk_player_is_playing (&preview->player);
  dk_preview_refresh (preview);
}

static gboolean
load (gpointer data)
{
  DkPreview *preview = data;

  if (preview->capture.backdrop.planes == NULL)
    dk_capture_init (&preview->capture, preview->canvas->toolbox.job, preview->context);
  if (dk_capture_load (&preview->capture))
    return G_SOURCE_CONTINUE;
  preview->loader = 0;
  preview->loaded = true;
  dk_preview_refresh (preview);
  return G_SOURCE_REMOVE;
}

DkPreview *
dk_preview_new (DkCanvas *canvas, DkImageContext *context)
{
  DkPreview *preview = g_new (DkPreview, 1);

  *preview = (DkPreview) { canvas, context, .spinner = gtk_spinner_new () };
  preview->loader = g_idle_add (load, preview);
  canvas->changed = on_canvas_changed;
  canvas->changed_data = preview;
  if (canvas->toolbox.job->engine->count_frames != NULL)
    dk_player_init (&preview->player, canvas->zoom_bar, G_CALLBACK (on_play), preview);
  gtk_spinner_start (GTK_SPINNER (preview->spinner));
  gtk_box_pack_start (GTK_BOX (canvas->zoom_bar), preview->spinner, FALSE, FALSE, SPACING);
  on_canvas_changed (preview);
  return preview;
}

void
dk_preview_watch_links (DkPreview *preview, DkLinkWatcher watcher, void *data)
{
  preview->link_watcher = watcher;
  preview->link_watcher_data = data;
}

void
dk_preview_add_layer (DkPreview *preview, GimpLayer *layer)
{
  dk_capture_add_layer (&preview->capture, preview->context, layer);
  dk_preview_refresh (preview);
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
  preview->canvas->toolbox.changed = NULL;
  preview->canvas->changed = NULL;
}

void
dk_preview_free (DkPreview *preview)
{
  dk_capture_clear (&preview->capture);
  if (preview->spare_image != NULL)
    gimp_image_delete (preview->spare_image);
  g_free (preview);
}
