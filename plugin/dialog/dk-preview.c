#include "dialog/dk-preview.h"

#include "dialog/dk-player.h"
#include "image/dk-call-objects.h"
#include "output/dk-output-check.h"
#include "preview/dk-capture.h"
#include "preview/dk-comparison.h"
#include "preview/dk-focus.h"
#include "preview/dk-gimp-composite.h"

enum
{
  /* A render younger than this is not cancelled, or a steady drag would never show a picture. */
  GRACE_MICROSECONDS = 60000,
};

/* All that the canvas asks of a picture, beside the settings. */
typedef struct
{
  DkRect window;
  double scale;
  double opacity;
  bool shows_original;
  bool is_draft;
  bool seeks_focus;
} Wishes;

struct DkPreview
{
  DkCanvas *canvas;
  DkImageContext *context;
  DkCapture capture;
  GimpImage *spare_image; /* in which GIMP composites; NULL until needed */
  DkPlayer player;
  DkPreviewWatcher watcher;
  void *watcher_data;
  DkComparison comparison;
  void (*change_source) (void *data); /* comes before the next picture; may be NULL */
  void *change_data;

  guint loader; /* copies the backdrop while the dialog is idle */
  guint starter;
  bool loaded;
  bool stopped;

  Wishes wishes;
  DkPreviewRender *running;
  DkPreviewRender *exact; /* runs after that one, for a comparison; otherwise NULL */
  bool seeking;           /* the thread looks for the focus, and makes no picture */
  DkPoint focus;
  gint64 asked; /* when the settings last changed */
  gint64 started;
  bool stale;
  bool slow;        /* the latest full-quality picture took long */
  bool draft_first; /* the next picture is a draft, and a full one follows */
};

static void schedule (DkPreview *preview);

static void
run_render (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  DkPreview *preview = data;
  DkPreviewRender *render = preview->running;

  if (!preview->seeking)
    dk_preview_render_run (render);
  else if (render->error == NULL)
    dk_focus_find (render->call, render->snapshot, render->cache, &preview->focus);
  if (preview->exact != NULL)
    dk_preview_render_run (preview->exact);
  g_task_return_boolean (task, TRUE);
}

/* @exact may be NULL. */
static DkCanvasPicture
finish_picture (DkPreview *preview, DkPreviewRender *render, DkPreviewRender *exact)
{
  dk_gimp_composite_finish (render, &preview->spare_image);

  DkCanvasPicture picture = { render->surface, render->area, render->request.scale,
                              render->surface };

  if (exact == NULL)
    return picture;
  dk_gimp_composite_finish (exact, &preview->spare_image);
  if (render->surface == NULL || exact->surface == NULL)
    return picture;

  dk_comparison_align (exact, render->area);
  picture.twin = exact->surface;
  if (preview->comparison == DK_COMPARE_DIFFERENCE)
    dk_comparison_subtract (render->surface, exact->surface);
  return picture;
}

static void
show (DkPreview *preview, DkPreviewRender *render, DkPreviewRender *exact)
{
  DkCanvas *canvas = preview->canvas;
  bool is_draft = render->request.draft;
  DkCanvasPicture picture = finish_picture (preview, render, exact);

  dk_canvas_show_message (canvas, render->error != NULL ? render->error->message : render->warning);
  if (!preview->stale && !render->shows_original)
    {
      dk_toolbox_follow_result (&canvas->toolbox, render);
      preview->watcher (preview->watcher_data, render);
    }
  if (!is_draft)
    preview->slow = g_get_monotonic_time () - preview->started > GRACE_MICROSECONDS;
  preview->stale |= dk_player_count_frame (&preview->player) && render->error == NULL;
  if (preview->started >= preview->asked)
    g_debug ("%s after %d ms", is_draft ? "draft" : "picture",
             (int) ((g_get_monotonic_time () - preview->asked) / 1000));
  preview->stale |= is_draft && !preview->wishes.is_draft && render->error == NULL;
  dk_canvas_set_busy (canvas, false);
  dk_canvas_show (canvas, picture, render->canvas);
}

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer data)
{
  DkPreview *preview = data;
  g_autoptr (DkPreviewRender) render = g_steal_pointer (&preview->running);
  g_autoptr (DkPreviewRender) exact = g_steal_pointer (&preview->exact);

  if (preview->seeking && !preview->stopped)
    dk_canvas_show_focus (preview->canvas, preview->focus);
  else if (!g_cancellable_is_cancelled (render->request.cancellable))
    show (preview, render, exact);
  schedule (preview);
}

static DkPreviewRender *
new_render (const DkPreview *preview)
{
  const DkToolbox *toolbox = &preview->canvas->toolbox;
  const DkJobEngine *engine = toolbox->job->engine;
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
  render->measures = !render->request.draft;
  if (render->request.draft && (engine->has_fine_lines == NULL || !engine->has_fine_lines (call)))
    call->render = (DkRenderSettings) { .sampling = DK_SAMPLING_NONE,
                                        .light = call->render.light,
                                        .gamma = call->render.gamma,
                                        .level_sampling = DK_LEVEL_SAMPLING_NEAREST };
  if (dk_output_check (call, context, &render->error))
    dk_job_call_fetch_objects (call, toolbox->config, context, &render->error);
  return render;
}

static DkPreviewRender *
new_exact_render (const DkPreview *preview)
{
  DkPreviewRender *exact = new_render (preview);
  DkRenderSettings settings = dk_render_settings_default ();

  settings.light = exact->call->render.light;
  settings.gamma = exact->call->render.gamma;
  exact->call->render = settings;
  exact->measures = false;
  g_set_object (&exact->request.cancellable, preview->running->request.cancellable);
  return exact;
}

/* GIMP's own buffers are for the main thread alone. */
static void
copy_pixels (DkSource *source)
{
  if (source->buffer == NULL)
    return;

  DkSource copy = dk_source_new_copy (source);

  dk_source_clear (source);
  *source = copy;
  dk_source_keep_reduced_copy (source);
}

static void
change_source (DkPreview *preview)
{
  preview->change_source (preview->change_data);
  preview->change_source = NULL;
  copy_pixels (&preview->context->snapshot.pixels);
  copy_pixels (&preview->context->snapshot.mask);
}

static gboolean
start (gpointer data)
{
  DkPreview *preview = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_rendered, preview);

  if (preview->change_source != NULL)
    change_source (preview);
  preview->starter = 0;
  preview->stale = false;
  preview->running = new_render (preview);
  preview->seeking = preview->wishes.seeks_focus;
  preview->focus = preview->canvas->toolbox.viewport.center;
  if (preview->comparison != DK_COMPARE_NOTHING && !preview->seeking
      && !preview->running->request.draft)
    preview->exact = new_exact_render (preview);
  preview->draft_first = false;
  preview->started = g_get_monotonic_time ();
  dk_canvas_set_busy (preview->canvas, true);
  g_task_set_task_data (task, preview, NULL);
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

void
dk_preview_change_source (DkPreview *preview, void (*change) (void *data), void *data)
{
  preview->change_source = change;
  preview->change_data = data;
  dk_preview_refresh (preview);
}

static void
on_canvas_changed (void *data)
{
  DkPreview *preview = data;
  const DkToolbox *toolbox = &preview->canvas->toolbox;
  Wishes old = preview->wishes;
  Wishes now = { .opacity = toolbox->opacity,
                 .seeks_focus = preview->canvas->seeks_focus,
                 .shows_original = dk_toolbox_wants_original (toolbox),
                 .is_draft = dk_toolbox_wants_draft (toolbox) };

  now.window = dk_canvas_get_window (preview->canvas, &now.scale);
  preview->wishes = now;
  if (!dk_rect_equal (now.window, old.window) || now.scale != old.scale
      || now.opacity != old.opacity || now.seeks_focus != old.seeks_focus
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
dk_preview_new (DkCanvas *canvas, DkImageContext *context, DkPreviewWatcher watcher, void *data)
{
  DkPreview *preview = g_new (DkPreview, 1);

  *preview = (DkPreview) { canvas, context, .watcher = watcher, .watcher_data = data };
  preview->loader = g_idle_add (load, preview);
  canvas->changed = on_canvas_changed;
  canvas->changed_data = preview;
  if (canvas->toolbox.job->engine->count_frames != NULL)
    dk_player_init (&preview->player, canvas->bar, G_CALLBACK (on_play), preview);
  dk_canvas_set_busy (canvas, true);
  on_canvas_changed (preview);
  return preview;
}

void
dk_preview_set_comparison (DkPreview *preview, DkComparison comparison)
{
  if (comparison == preview->comparison)
    return;
  preview->comparison = comparison;
  dk_canvas_set_split (preview->canvas, comparison == DK_COMPARE_BESIDE);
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
  dk_canvas_set_busy (preview->canvas, false);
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
