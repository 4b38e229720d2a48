#include "preview/dk-sample.h"

#include "options/dk-arguments.h"
#include "preview/dk-preview-render.h"

static const DkColor ground = { 0.78F, 0.8F, 0.83F, 1 };

static void
fill (DkSceneBuilder *builder, const DkPath *path, DkColor color)
{
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);

  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
}

/* A sun over two hills, in the unit square. */
static void
add_photograph (DkSceneBuilder *builder, double aspect)
{
  g_autoptr (DkPath) sky = dk_path_new ();
  g_autoptr (DkPath) sun = dk_path_new ();
  g_autoptr (DkPath) hills = dk_path_new ();

  dk_path_add_rectangle (sky, (DkBox) { -1, -1, 2, 2 }, 0);
  dk_path_add_ellipse (sun, dk_box_from_center ((DkPoint) { 0.68, 0.32 },
                                                (DkPoint) { 0.3 / aspect, 0.3 }));
  dk_path_move_to (hills, (DkPoint) { -0.1, 0.8 });
  dk_path_quadratic_to (hills, (DkPoint) { 0.25, 0.3 }, (DkPoint) { 0.55, 0.74 });
  dk_path_quadratic_to (hills, (DkPoint) { 0.8, 0.55 }, (DkPoint) { 1.1, 0.75 });
  dk_path_line_to (hills, (DkPoint) { 1.1, 1.1 });
  dk_path_line_to (hills, (DkPoint) { -0.1, 1.1 });
  fill (builder, sky, (DkColor) { 0.2F, 0.5F, 0.85F, 1 });
  fill (builder, sun, (DkColor) { 1, 0.82F, 0.3F, 1 });
  fill (builder, hills, (DkColor) { 0.14F, 0.45F, 0.28F, 1 });
}

/* A heart, in the unit square. */
static void
add_emblem (DkSceneBuilder *builder)
{
  g_autoptr (DkPath) heart = dk_path_new ();

  dk_path_move_to (heart, (DkPoint) { 0.5, 0.96 });
  dk_path_cubic_to (heart, (DkPoint) { -0.42, 0.3 }, (DkPoint) { 0.26, -0.26 },
                    (DkPoint) { 0.5, 0.24 });
  dk_path_cubic_to (heart, (DkPoint) { 0.74, -0.26 }, (DkPoint) { 1.42, 0.3 },
                    (DkPoint) { 0.5, 0.96 });
  fill (builder, heart, (DkColor) { 0.93F, 0.42F, 0.2F, 1 });
}

static DkSource
new_source (DkRect bounds)
{
  GeglRectangle extent = dk_rect_to_gegl (bounds, 0, 0);

  return (DkSource) { gegl_buffer_new (&extent, babl_format ("R'G'B'A u8")), bounds,
                      .space = babl_space ("sRGB") };
}

static DkSource
draw_layer (DkRect bounds, bool is_emblem)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  DkSource source = new_source (bounds);
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);
  g_auto (DkImage) image = { 0 };

  if (is_emblem)
    add_emblem (builder);
  else
    add_photograph (builder, (double) bounds.width / bounds.height);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);
  g_autoptr (DkEffect) effect =
    dk_scene_prepare (scene, (DkMatrix) { bounds.width, 0, 0, bounds.height, bounds.x, bounds.y },
                      &inputs, NULL);

  if (effect != NULL && dk_image_init (&image, bounds, NULL)
      && dk_effect_render (effect, NULL, &image, NULL, NULL))
    dk_buffer_write_image (source.buffer, gegl_buffer_get_extent (source.buffer), &image,
                           source.space);
  return source;
}

static GPtrArray *
trace_paths (const char *text)
{
  g_auto (GStrv) curves = g_strsplit (text, "|", -1);
  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  for (char **curve = curves; *curve != NULL; curve++)
    {
      g_autofree DkPointList *line = dk_point_list_parse (*curve, "", NULL);

      g_ptr_array_add (paths, dk_point_list_to_curve (line));
    }
  return paths;
}

/* The sample has no other layers, resources or files. */
static bool
supply_objects (DkJobCall *call)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      if (iter.option->kind == DK_OPTION_FILE && dk_job_call_uses (call, iter.option))
        return false;
      if (iter.option->kind == DK_OPTION_PATH && call->job->sample.path != NULL
          && call->paths == NULL && dk_job_call_uses (call, iter.option))
        call->paths = trace_paths (call->job->sample.path);
    }
  return true;
}

static cairo_surface_t *
put_on_ground (const DkPreviewRender *render)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, render->window.width, render->window.height);
  cairo_t *cairo = cairo_create (surface);

  cairo_set_source_rgb (cairo, ground.red, ground.green, ground.blue);
  cairo_paint (cairo);
  cairo_set_source_surface (cairo, render->surface, render->area.x, render->area.y);
  cairo_paint (cairo);
  cairo_destroy (cairo);
  return surface;
}

cairo_surface_t *
dk_sample_draw (const DkJob *job, GObject *arguments, int width)
{
  DkRect canvas = DK_SAMPLE_CANVAS;
  double scale = (double) width / canvas.width;
  g_auto (DkSnapshot) snapshot = dk_snapshot_new (canvas, babl_space ("sRGB"));
  g_auto (DkRenderCache) cache = { 0 };
  g_autoptr (GArray) planes = g_array_new (FALSE, FALSE, sizeof (DkPlane));
  g_autoptr (DkPreviewRender) render = g_new0 (DkPreviewRender, 1);

  snapshot.resolution = 300;
  snapshot.underlay = draw_layer (canvas, false);
  if (dk_job_reads_source (job))
    {
      snapshot.pixels = draw_layer (job->sample.layer, job->sample.is_emblem);
      snapshot.layer_bounds = job->sample.layer;
      snapshot.source_box = job->sample.layer;
    }
  if (job->sample.values != NULL)
    dk_arguments_set_words (arguments, job->engine->sections, job->sample.values);
  if (job->sample.complete != NULL)
    job->sample.complete (arguments);
  if (dk_arguments_has (arguments, "output"))
    g_object_set (arguments, "output", "new-layer", NULL);
  g_array_append_vals (planes,
                       &(DkPlane) { DK_PLANE_SELECTED, .blending = DK_BLENDING_NORMAL,
                                    .own_opacity = 1 },
                       1);

  *render = (DkPreviewRender) { .call = dk_job_call_new (job, arguments, &snapshot),
                                .snapshot = &snapshot,
                                .cache = &cache,
                                .backdrop = { planes },
                                .request = { .scale = scale },
                                .window = dk_rect_scale (canvas, scale),
                                .opacity = 1 };
  if (!supply_objects (render->call))
    return NULL;
  dk_preview_render_run (render);
  return render->error == NULL && render->surface != NULL ? put_on_ground (render) : NULL;
}
