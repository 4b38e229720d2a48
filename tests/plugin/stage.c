#include "stage.h"

#include "common/dk-gegl.h"
#include "options/dk-arguments.h"

static void
start_up (void)
{
  dk_gegl_start ();
  dk_jobs_register (dk_all_jobs);
}

void
stage_add_fixture (TCase *tests)
{
  tcase_add_checked_fixture (tests, start_up, NULL);
}

int
stage_count_jobs (void)
{
  int count = 0;

  while (dk_all_jobs[count] != NULL)
    count++;
  return count;
}

static DkSource
new_plain_source (DkRect bounds, guint32 color)
{
  GeglRectangle extent = dk_rect_to_gegl (bounds, 0, 0);
  GeglBuffer *buffer = gegl_buffer_new (&extent, babl_format ("R'G'B'A u8"));
  guint8 pixel[] = { (guint8) (color >> 16), (guint8) (color >> 8), (guint8) color, 255 };

  gegl_buffer_set_color_from_pixel (buffer, &extent, pixel, NULL);
  return (DkSource) { buffer, bounds, .space = babl_space ("sRGB") };
}

static void
add_plane (Stage *stage, DkPlaneKind kind, DkSource pixels)
{
  DkPlane plane = { kind, pixels, .blending = DK_BLENDING_NORMAL, .own_opacity = 1 };

  g_array_append_val (stage->backdrop.planes, plane);
}

Stage *
stage_new_for_job (const DkJob *job, const char *words)
{
  Stage *stage = g_new0 (Stage, 1);

  stage->job = job;
  stage->config = dk_job_new_arguments (job);
  if (dk_job_reads_source (job) && !dk_job_makes_pieces (job))
    g_object_set (stage->config, "output", "new-layer", NULL);
  dk_arguments_set_words (stage->config, job->engine->sections, words);

  stage->snapshot = dk_snapshot_new (STAGE_CANVAS, babl_space ("sRGB"));
  stage->snapshot.pixels = new_plain_source (STAGE_LAYER, STAGE_LAYER_COLOR);
  stage->snapshot.layer_bounds = STAGE_LAYER;
  stage->snapshot.source_box = STAGE_LAYER;
  stage->snapshot.resolution = 300;

  stage->backdrop.planes = g_array_new (FALSE, FALSE, sizeof (DkPlane));
  add_plane (stage, DK_PLANE_PIXELS, new_plain_source (STAGE_CANVAS, STAGE_GROUND_COLOR));
  add_plane (stage, DK_PLANE_SELECTED, (DkSource) { 0 });

  dk_toolbox_init (&stage->toolbox, job, stage->config, &stage->snapshot);
  stage->toolbox.viewport = dk_viewport_new (STAGE_CANVAS, STAGE_CANVAS);
  dk_viewport_set_size (&stage->toolbox.viewport, (DkPoint) { 600, 480 });
  return stage;
}

Stage *
stage_new (const char *job, const char *words)
{
  g_autofree char *procedure = g_strconcat ("plug-in-deckle-", job, NULL);

  return stage_new_for_job (dk_jobs_find (procedure), words);
}

void
stage_free (Stage *stage)
{
  dk_toolbox_clear (&stage->toolbox);
  dk_render_cache_clear (&stage->cache);
  dk_source_clear (&g_array_index (stage->backdrop.planes, DkPlane, 0).pixels);
  g_array_unref (stage->backdrop.planes);
  dk_snapshot_clear (&stage->snapshot);
  g_object_unref (stage->config);
  g_free (stage);
}

DkPreviewRender *
stage_start_render (Stage *stage, DkRect window, double scale)
{
  DkPreviewRender *render = g_new (DkPreviewRender, 1);

  *render = (DkPreviewRender) {
    .call = dk_job_call_new (stage->job, stage->config, &stage->snapshot),
    .snapshot = &stage->snapshot,
    .cache = &stage->cache,
    .backdrop = stage->backdrop,
    .request = { .scale = scale, .cancellable = g_cancellable_new () },
    .window = window,
    .opacity = 1,
    .measures = true,
  };

  /* Only GIMP's arguments can name a file, so the job that needs one is given an example. */
  DkOptionIter iter = dk_job_iterate (stage->job);

  if (dk_option_iter_find (&iter, "file") && iter.option->when[0].name == NULL)
    render->call->file = g_file_new_for_path (EXAMPLES "/mug.svg");
  return render;
}

DkPreviewRender *
stage_render (Stage *stage)
{
  DkPreviewRender *render = stage_start_render (stage, STAGE_CANVAS, 1);

  dk_preview_render_run (render);
  return render;
}

guint32
stage_get_pixel (const DkPreviewRender *render, int x, int y)
{
  const guint32 *pixels = (const void *) cairo_image_surface_get_data (render->surface);

  return pixels[(y - render->area.y) * render->area.width + x - render->area.x];
}

void
stage_refresh (Stage *stage)
{
  g_autoptr (DkPreviewRender) render = stage_start_render (stage, STAGE_CANVAS, 1);

  dk_toolbox_follow_call (&stage->toolbox, render->call);
  dk_preview_render_run (render);
  assert_no_error (render->error);
  dk_toolbox_follow_result (&stage->toolbox, render);
}

DkPointer
stage_point_at (const Stage *stage, DkPoint point)
{
  return (DkPointer) { dk_viewport_to_widget (&stage->toolbox.viewport, point), point };
}

void
stage_drag (Stage *stage, DkPoint from, DkPoint to)
{
  DkPointer first = stage_point_at (stage, from);
  DkPointer last = stage_point_at (stage, to);

  stage_refresh (stage);
  ck_assert (dk_toolbox_press (&stage->toolbox, &first));
  dk_toolbox_move (&stage->toolbox, &last);
  dk_toolbox_release (&stage->toolbox);
  stage_refresh (stage);
}

void
assert_arguments (const Stage *stage, const char *words)
{
  g_autoptr (GObject) expected = dk_job_new_arguments (stage->job);
  g_auto (GStrv) list = g_strsplit_set (words, " =", -1);

  dk_arguments_set_words (expected, stage->job->engine->sections, words);
  for (char **word = list; word[0] != NULL; word += 2)
    {
      DkOptionIter iter = dk_job_iterate (stage->job);
      g_auto (GValue) value = G_VALUE_INIT;

      dk_option_iter_find (&iter, word[0]);
      g_object_get_property (stage->config, word[0], &value);

      g_autofree char *text = dk_value_to_text (&value);

      ck_assert_msg (dk_arguments_agree (stage->config, expected, iter.option), "%s is %s", word[0],
                     text);
    }
}
