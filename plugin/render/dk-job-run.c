#include "render/dk-job-run.h"

bool
dk_job_run_is_limited (const DkJobRun *run)
{
  return run->snapshot->selection.buffer != NULL && !run->result.used_selection;
}

static bool
is_drawing (const DkJobRun *run)
{
  return !dk_job_reads_source (run->call->job) || run->result.spares_source;
}

bool
dk_job_run_keeps_rest (const DkJobRun *run)
{
  return !is_drawing (run) && run->call->replaces_source && !run->snapshot->edit.selection_clips
         && (dk_job_run_is_limited (run) || run->result.input.lifted_selection);
}

static DkRect
find_extent (const DkJobRun *run)
{
  DkRect extent = dk_effect_get_extent (run->result.effect);
  double scale = run->request.scale;

  if (!dk_job_run_keeps_rest (run)
      && !(run->result.spares_source && run->call->destination == DK_TO_SELECTED_LAYER))
    return extent;
  if (dk_job_run_is_limited (run))
    extent = dk_rect_intersect (extent, dk_rect_scale (run->snapshot->selection_bounds, scale));
  return dk_rect_union (extent, dk_rect_scale (run->result.input.whole->bounds, scale));
}

/* Enlarges the canvas on each side where the source was within it and the result is not. */
static DkRect
grow_canvas (const DkJobRun *run)
{
  const DkJobResult *result = &run->result;
  DkRect extent = dk_rect_scale (dk_effect_get_extent (result->effect), 1 / run->request.scale);
  DkRect reached = dk_rect_move (extent, (int) result->shift.x, (int) result->shift.y);
  DkBox source = dk_box_from_rect (result->input.source->bounds);
  DkBox canvas = dk_box_from_rect (run->snapshot->canvas);
  DkBox grown = dk_box_from_rect (dk_rect_union (run->snapshot->canvas, reached));

  return dk_rect_around ((DkBox) { source.left < canvas.left ? canvas.left : grown.left,
                                   source.top < canvas.top ? canvas.top : grown.top,
                                   source.right > canvas.right ? canvas.right : grown.right,
                                   source.bottom > canvas.bottom ? canvas.bottom : grown.bottom });
}

/* A result that is moved past the canvas's edge is meant to lie there. */
static bool
is_moved (const DkJobCall *call)
{
  return dk_job_call_fills_own_layer (call)
         && (call->pose.offset.x != 0 || call->pose.offset.y != 0);
}

bool
dk_job_run_prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;

  run->result = (DkJobResult) { .canvas = run->snapshot->canvas,
                                .source_band = run->snapshot->edit.source_band,
                                .space = run->snapshot->space,
                                .source_zoom = 1 };
  if (call->fault != NULL)
    {
      g_propagate_error (error, g_error_copy (call->fault));
      return false;
    }
  if (!dk_job_call_find_source (call, run->snapshot, run->cache, &run->result.input, error))
    return false;
  run->result.used_selection = run->result.input.source != run->result.input.whole;
  if (!call->job->engine->prepare (run, error))
    return false;
  if (call->job->engine->name_result != NULL)
    run->result.name = call->job->engine->name_result (call);
  if (call->grow_canvas && dk_job_call_get_option_use (call, "grow-canvas") == DK_OPTION_IN_USE
      && !dk_job_run_is_limited (run) && !is_moved (call))
    run->result.canvas = grow_canvas (run);
  if (run->request.for_mask)
    {
      run->result.input.source = &run->snapshot->mask;
      run->result.input.whole = &run->snapshot->mask;
    }
  run->extent = find_extent (run);
  return true;
}

void
dk_job_run_clear (DkJobRun *run)
{
  g_clear_pointer (&run->result.effect, dk_effect_free);
  g_clear_pointer (&run->result.name, g_free);
  g_clear_pointer (&run->result.warning, g_free);
}

DkEffectInputs
dk_job_run_get_inputs (const DkJobRun *run, DkRect bounds)
{
  const DkJobCall *call = run->call;
  DkEffectInputs inputs = dk_effect_inputs_default (bounds);

  inputs.scale = run->request.scale;
  inputs.window = run->request.window;
  inputs.cancellable = run->request.cancellable;
  inputs.render = &call->render;
  inputs.texture = call->texture;
  if (call->stops != NULL)
    {
      inputs.stops = (const void *) call->stops->data;
      inputs.n_stops = (int) call->stops->len;
    }
  return inputs;
}

const DkVectorPicture *
dk_job_run_get_vectors (const DkJobRun *run)
{
  const double most_pixels = 2e6;
  const DkSource *source = run->result.input.source;
  DkRenderCache *cache = run->cache;

  if (run->call->source_paths == NULL || run->request.for_mask)
    return NULL;
  if (cache->source_paths == run->call->source_paths)
    return cache->vectors;

  double scale = dk_rect_get_scale_to_hold (source->bounds, most_pixels);
  g_autoptr (DkPath) outlines = dk_paths_join (run->call->source_paths, dk_matrix_identity ());
  g_auto (DkImage) image = { 0 };

  g_clear_pointer (&cache->source_paths, g_ptr_array_unref);
  g_clear_pointer (&cache->vectors, dk_vector_picture_free);
  cache->source_paths = g_ptr_array_ref (run->call->source_paths);
  if (dk_source_read_image (source, dk_rect_scale (source->bounds, scale), scale, &image, NULL))
    cache->vectors = dk_vector_picture_new (outlines, &image, scale);
  return cache->vectors;
}

bool
dk_job_run_set_scene (DkJobRun *run, DkScene *scene, DkMatrix matrix, DkRect bounds, GError **error)
{
  DkEffectInputs inputs = dk_job_run_get_inputs (run, bounds);

  run->result.effect = dk_scene_prepare (scene, matrix, &inputs, error);
  return run->result.effect != NULL;
}

DkRect
dk_job_run_get_drawing_bounds (const DkJobRun *run, DkBox box, double margin)
{
  DkRect canvas = run->snapshot->canvas;
  DkRect reach = dk_rect_grow (dk_rect_around (box), (int) ceil (fmin (margin, DK_MAX_CANVAS)));

  /* What lies more than a canvas away is left out, so that a stray path makes no vast layer. */
  DkRect limit = dk_rect_grow (canvas, MAX (canvas.width, canvas.height));

  if (!run->call->fit_layer
      || dk_job_call_get_option_use (run->call, "fit-layer") != DK_OPTION_IN_USE)
    return canvas;
  return dk_rect_union (canvas, dk_rect_intersect (reach, limit));
}

const char *const *
dk_job_run_list_outside_links (const DkJobRun *run)
{
  const DkJobEngine *engine = run->call->job->engine;

  if (run->call->file == NULL || engine->list_outside_links == NULL)
    return NULL;

  const char *const *links = engine->list_outside_links (run);

  return links != NULL && links[0] != NULL ? links : NULL;
}

GArray *
dk_job_run_list_parts (const DkJobRun *run)
{
  const DkSnapshot *snapshot = run->snapshot;
  const DkJobEngine *engine = run->call->job->engine;
  const GArray *old = snapshot->edit.parts;
  bool splits = engine->count_parts != NULL && (!dk_job_call_edits (run->call) || old != NULL);
  int count = splits ? engine->count_parts (run) : 0;

  if (old != NULL && count == snapshot->edit.n_parts)
    return g_array_copy ((GArray *) old);

  GArray *parts = g_array_new (FALSE, FALSE, sizeof (DkPart));

  for (int i = 0; i < count; i++)
    g_array_append_vals (parts,
                         &(DkPart) { i + 1, old != NULL && i < (int) old->len
                                              ? g_array_index (old, DkPart, i).layer
                                              : NULL },
                         1);
  return parts;
}

DkAreaKind
dk_job_run_classify_area (const DkJobRun *run, DkRect area)
{
  bool limited = dk_job_run_is_limited (run);

  if (limited && !dk_rect_overlaps (area, run->snapshot->selection_bounds))
    return DK_AREA_SAME;

  DkAreaKind kind = dk_effect_classify_area (run->result.effect, area);

  if (run->result.input.lifted_selection)
    return kind == DK_AREA_CLEAR && !dk_rect_overlaps (area, run->snapshot->selection_bounds)
             ? DK_AREA_SAME
             : DK_AREA_CHANGED;
  if (kind == DK_AREA_CLEAR && !dk_job_reads_source (run->call->job))
    return DK_AREA_SAME;
  return kind == DK_AREA_CLEAR && (limited || run->result.spares_source) ? DK_AREA_CHANGED : kind;
}

bool
dk_job_run_read_source (const DkJobRun *run, DkRect area, DkPixels *source, GError **error)
{
  DkSource zoomed = *run->result.input.source;
  double zoom = run->result.source_zoom;
  DkPoint center = dk_point_scale (run->result.zoom_center, run->request.scale);

  zoomed.origin_x = (int) lround (zoomed.origin_x * zoom - center.x * (zoom - 1));
  zoomed.origin_y = (int) lround (zoomed.origin_y * zoom - center.y * (zoom - 1));
  return dk_source_read_pixels (&zoomed, dk_effect_get_source_area (run->result.effect, area),
                                run->request.scale * zoom, source, error);
}

/* Puts @image over @old, and leaves the outcome in @image. */
static bool
draw_over (const DkJobRun *run, const DkImage *image, const DkImage *old, GError **error)
{
  gsize count = dk_image_get_area (old);
  g_auto (DkImage) sum = { 0 };

  if (!dk_image_init (&sum, old->area, error))
    return false;
  memcpy (sum.pixels, old->pixels, 4 * count * sizeof (float));

  if (run->result.blend == DK_BLEND_MULTIPLY)
    dk_image_multiply_colors (image, old);

  /* Under an alpha lock the drawing lands on the layer's colours, and keeps their alpha. */
  for (gsize i = 0; run->snapshot->alpha_locked && i < 4 * count; i += 4)
    {
      float alpha = old->pixels[i + 3];

      for (gsize k = i; k < i + 3; k++)
        sum.pixels[k] = alpha > 0 ? old->pixels[k] / alpha : 0;
      sum.pixels[i + 3] = 1;
    }
  dk_image_composite (&sum, image, 1, &run->call->render);
  for (gsize i = 0; i < 4 * count; i++)
    image->pixels[i] = sum.pixels[i] * (run->snapshot->alpha_locked ? old->pixels[i | 3] : 1);
  return true;
}

bool
dk_job_run_is_plain (const DkJobRun *run, DkRenderMode mode)
{
  return !dk_job_run_is_limited (run) && !dk_job_run_keeps_rest (run)
         && (mode == DK_RENDER_ALONE || !is_drawing (run));
}

/* Brings in the selection, and the layer's old pixels wherever they stay. */
static bool
merge (const DkJobRun *run, DkRenderMode mode, const DkImage *image, GError **error)
{
  bool lifted = run->result.input.lifted_selection;
  bool keeps_rest = dk_job_run_keeps_rest (run);
  bool draws_over = mode == DK_RENDER_IN_PLACE && is_drawing (run);
  gsize count = dk_image_get_area (image);
  g_autofree float *selected = dk_job_run_is_limited (run) || lifted ? g_new (float, count) : NULL;
  g_auto (DkImage) old = { 0 };

  if (selected != NULL)
    dk_source_read (&run->snapshot->selection, image->area, run->request.scale,
                    babl_format ("Y float"), selected);
  if ((keeps_rest || draws_over)
      && !dk_source_read_image (run->result.input.whole, image->area, run->request.scale, &old,
                                error))
    return false;

  for (gsize i = 0; selected != NULL && i < 4 * count; i++)
    {
      float rest = keeps_rest ? old.pixels[i] * (1 - selected[i / 4]) : 0;

      /* A pixel's alpha comes last, so it is still the effect's own here. */
      if (lifted)
        image->pixels[i] += rest * (1 - image->pixels[i | 3]);
      else
        image->pixels[i] = image->pixels[i] * selected[i / 4] + rest;
    }
  return !draws_over || draw_over (run, image, &old, error);
}

bool
dk_job_run_finish (const DkJobRun *run, DkRenderMode mode, const DkImage *image, GError **error)
{
  if (run->result.space != run->snapshot->space)
    babl_process (babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, run->result.space),
                             dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, run->snapshot->space)),
                  image->pixels, image->pixels, (long) dk_image_get_area (image));
  return dk_job_run_is_plain (run, mode) || merge (run, mode, image, error);
}

bool
dk_job_run_render (const DkJobRun *run,
                   DkRenderMode mode,
                   DkRect area,
                   DkImage *image,
                   GError **error)
{
  g_auto (DkPixels) source = { 0 };

  if (!dk_image_init (image, area, error) || !dk_job_run_read_source (run, area, &source, error))
    return false;

  DkPixels result = dk_image_as_pixels (image);

  return dk_effect_render_pixels (run->result.effect, &source, &result, run->request.cancellable,
                                  error)
         && dk_job_run_finish (run, mode, image, error);
}

/* The mask goes through the job as an opaque, grey picture. */
float *
dk_job_run_render_mask (const DkJobRun *run, DkRect area, GError **error)
{
  g_auto (DkImage) image = { 0 };

  return dk_job_run_render (run, DK_RENDER_IN_PLACE, area, &image, error)
           ? dk_image_take_as_mask (&image)
           : NULL;
}
