#include "preview/dk-preview-render.h"

#include "preview/dk-composite.h"
#include "render/dk-filter-check.h"

/* Filters that come after the job need all of the layer, which is kept to so many pixels. */
#define MOST_FILTERED_PIXELS 3e6

static DkPreviewLayer *
add_layer (const DkPreviewRender *render, DkPlaneKind kind, DkBlending blending)
{
  g_array_append_vals (render->layers, &(DkPreviewLayer) { kind, blending }, 1);
  return &g_array_index (render->layers, DkPreviewLayer, render->layers->len - 1);
}

/* Beyond its bounds a mask hides nothing, as it will not once its layer has grown. */
static void
read_mask (const DkPreviewRender *render, const DkSource *mask, DkPreviewLayer *layer)
{
  GeglRectangle area = dk_rect_to_gegl (layer->image.area, 0, 0);

  if (mask->buffer == NULL || dk_rect_is_empty (layer->image.area))
    return;
  layer->mask = g_new (float, dk_image_get_area (&layer->image));
  gegl_buffer_get (mask->buffer, &area, render->request.scale, babl_format ("Y float"), layer->mask,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_WHITE);
}

/* Draws the @part of @pixels, moved by @shift.  Both are in canvas pixels. */
static bool
add_plane (const DkPreviewRender *render,
           const DkPlane *plane,
           const DkSource *pixels,
           DkRect part,
           DkPoint shift,
           GError **error)
{
  DkPreviewLayer *layer = add_layer (render, plane->kind, plane->blending);
  double scale = render->request.scale;
  int x = (int) lround (shift.x * scale);
  int y = (int) lround (shift.y * scale);

  if (pixels->buffer != NULL)
    {
      if (!dk_source_read_image (
            pixels,
            dk_rect_intersect (dk_rect_move (render->area, -x, -y),
                               dk_rect_scale (dk_rect_intersect (pixels->bounds, part), scale)),
            scale, &layer->image, error))
        return false;
      layer->image.area = dk_rect_move (layer->image.area, x, y);
    }
  read_mask (render, &plane->mask, layer);
  return true;
}

static bool
add_unchanged (const DkPreviewRender *render, const DkPlane *plane, GError **error)
{
  const DkSource *own = plane->pixels.buffer != NULL ? &plane->pixels : &render->snapshot->pixels;
  DkPlane shown = *plane;

  if (plane->first_part > 0)
    return true;
  if (render->shows_original && dk_job_reads_source (render->call->job))
    own = render->snapshot->filtered.buffer != NULL ? &render->snapshot->filtered
                                                    : &render->snapshot->pixels;

  /* An edited result's own mask does not fit its source. */
  if (own != &plane->pixels && render->snapshot->edit.is_layer)
    shown.mask = render->snapshot->mask;
  return add_plane (render, &shown, own, own->bounds, (DkPoint) { 0, 0 }, error);
}

/* The first of the selected layer's filters that is applied after the job. */
static int
find_first_filter (const DkPreviewRender *render, const DkPlane *plane)
{
  if (render->snapshot->edit.filter != DK_NO_FILTER)
    return render->snapshot->edit.filter + 1;
  return dk_job_call_is_filter (render->call) || dk_job_call_gives_edge (render->call)
             || dk_job_call_adds_layer (render->call)
             || (render->snapshot->merges_filters && dk_job_reads_source (render->call->job))
           ? plane->n_filters
           : 0;
}

static DkRect
get_result_area (const DkJobRun *run)
{
  const DkSnapshot *snapshot = run->snapshot;
  DkRect layer = dk_rect_scale (snapshot->layer_bounds, run->request.scale);
  bool is_clipped =
    snapshot->position_locked || (snapshot->mask.buffer != NULL && snapshot->size_is_fixed);

  if (dk_job_call_filters_in_place (run->call) && is_clipped)
    return layer;
  if (run->call->destination == DK_TO_SELECTED_LAYER && !dk_job_reads_source (run->call->job))
    return layer;
  return run->extent;
}

static void
make_gray (const DkImage *image, const Babl *space)
{
  const Babl *color = dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, space);
  g_autofree float *gray = g_new (float, 2 * dk_image_get_area (image));

  babl_process (babl_fish (color, babl_format ("YaA float")), image->pixels, gray,
                (long) dk_image_get_area (image));
  babl_process (babl_fish (babl_format ("YaA float"), color), gray, image->pixels,
                (long) dk_image_get_area (image));
}

/* A filter that is not opaque lets its input show. */
static bool
fade_filter (const DkJobRun *run, float opacity, const DkImage *image, GError **error)
{
  g_auto (DkImage) input = { 0 };

  if (!dk_source_read_image (run->result.input.source, image->area, run->request.scale, &input,
                             error))
    return false;
  for (gsize i = 0; i < 4 * dk_image_get_area (image); i++)
    image->pixels[i] = input.pixels[i] + (image->pixels[i] - input.pixels[i]) * opacity;
  return true;
}

static bool
move_mask (const DkJobRun *run, DkPreviewLayer *layer, GError **error)
{
  g_auto (DkJobRun) own = { run->call, run->snapshot, run->cache, run->request };

  own.request.for_mask = true;
  layer->mask = dk_job_run_prepare (&own, error)
                  ? dk_job_run_render_mask (&own, layer->image.area, error)
                  : NULL;
  return layer->mask != NULL;
}

/* Gives @layer the @mask as the job closes it up. */
static bool
read_closed_mask (const DkPreviewRender *render,
                  const DkSource *mask,
                  const DkJobResult *result,
                  DkPreviewLayer *layer,
                  GError **error)
{
  DkClosing closing = { render->snapshot->edit.closed_band, result->closed_band, true, true };
  DkBandRun runs[DK_MAX_BAND_RUNS];
  g_auto (DkImage) closed = { 0 };

  if (mask->buffer == NULL || !dk_closing_changes_image (&closing))
    {
      read_mask (render, mask, layer);
      return true;
    }

  int count = dk_band_list_runs (&(DkBandLayer) { mask->bounds }, &closing, runs);

  if (!dk_band_read_closed (mask, runs, count, DK_BAND_GAP_FILLED, layer->image.area,
                            render->request.scale, &closed, error))
    return false;
  layer->mask = dk_image_take_as_mask (&closed);
  return true;
}

static bool
add_group_end (const DkPreviewRender *render,
               const DkPlane *plane,
               const DkJobResult *result,
               GError **error)
{
  DkPreviewLayer *layer = add_layer (render, plane->kind, plane->blending);

  layer->image.area = render->area;
  layer->filtered_like = plane->n_filters > 0 ? plane->layer : NULL;
  if (result != NULL)
    return read_closed_mask (render, &plane->mask, result, layer, error);
  read_mask (render, &plane->mask, layer);
  return true;
}

/* A layer that the job closes up is drawn in runs.  What lay between two of them is carried across.
 */
static bool
add_closed_plane (const DkPreviewRender *render,
                  const DkPlane *plane,
                  const DkJobResult *result,
                  GError **error)
{
  DkClosing closing = dk_closing_for_result (render->snapshot, result);
  DkBandRun runs[DK_MAX_BAND_RUNS];
  int count = dk_band_list_runs (&plane->band, &closing, runs);

  if (count == 0 || plane->pixels.buffer == NULL)
    return true;
  if (count == 1)
    return add_plane (render, plane, &plane->pixels,
                      dk_rect_equal (runs[0].area, plane->band.bounds) ? plane->pixels.bounds
                                                                       : runs[0].area,
                      runs[0].shift, error);

  DkPreviewLayer *layer = add_layer (render, plane->kind, plane->blending);

  return dk_band_read_closed (&plane->pixels, runs, count,
                              plane->band.has_alpha ? DK_BAND_GAP_ALIKE : DK_BAND_GAP_FILLED,
                              render->area, render->request.scale, &layer->image, error);
}

/* The edge is drawn as a line, and what lies outside it is dimmed. */
static bool
add_edge (const DkPreviewRender *render, const DkJobRun *run, GError **error)
{
  g_autoptr (DkPath) edge =
    dk_effect_get_outlines (run->result.effect, run->request.cancellable, error);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) dim = dk_paint_new_solid ((DkColor) { 0.2F, 0.2F, 0.2F, 0.6F });
  g_autoptr (DkPaint) ink = dk_paint_new_solid ((DkColor) { 0.95F, 0.15F, 0.6F, 1 });
  DkStroke stroke = { 1.5 / run->request.scale, .join = DK_JOIN_ROUND, .miter_limit = 1 };

  if (edge == NULL)
    return false;

  g_autoptr (DkPath) outside = dk_path_new_transformed (edge, dk_matrix_identity ());

  dk_path_add_rectangle (outside, dk_box_from_rect (dk_rect_grow (render->canvas, 1)), 0);
  if (dk_job_call_gives_edge (render->call) && render->call->destination != DK_TO_PATH)
    dk_scene_builder_fill (builder, outside, DK_FILL_RULE_EVEN_ODD, dim);
  dk_scene_builder_stroke (builder, edge, &stroke, ink);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, error);
  DkEffectInputs inputs = { render->canvas, run->request.scale, &render->area };
  g_autoptr (DkEffect) effect =
    scene != NULL ? dk_scene_prepare (scene, dk_matrix_identity (), &inputs, error) : NULL;
  DkPreviewLayer *layer = add_layer (render, DK_PLANE_PIXELS, DK_BLENDING_NORMAL);

  return effect != NULL && dk_image_init (&layer->image, render->area, error)
         && dk_effect_render (effect, NULL, &layer->image, run->request.cancellable, error);
}

/* A result that is made from the selected layer takes over its opacity and mode. */
static DkBlending
get_result_blending (const DkPreviewRender *render, const DkPlane *plane)
{
  DkBlending blending = plane->blending;

  if (!dk_job_call_adds_layer (render->call))
    return blending;
  if (!dk_job_reads_source (render->call->job))
    return DK_BLENDING_NORMAL;
  if (blending.passes_through)
    blending = DK_BLENDING_NORMAL;
  blending.opacity = plane->own_opacity;
  return blending;
}

static void
map_part (const DkPreviewRender *render, const DkImage *image, int number)
{
  DkRect area = image->area;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (dk_image_get_pixel (image, x, y)[3] > 0.5F)
        render->part_map[(y - render->area.y) * render->area.width + x - render->area.x] =
          (guint8) number;
}

/* The parts of a group, each where it will lie. */
static bool
add_parts (const DkPreviewRender *render, const DkPlane *plane, GError **error)
{
  double scale = render->request.scale;
  DkBlending blending = get_result_blending (render, plane);
  guint end = plane->n_parts > 0 ? plane->first_part + plane->n_parts : G_MAXUINT;

  add_layer (render, DK_PLANE_GROUP_START, blending);
  for (guint i = plane->first_part; i < MIN (end, render->parts->len); i++)
    {
      const DkJobRun *run = &g_array_index (render->parts, DkJobRun, i);
      int x = (int) lround (run->result.shift.x * scale);
      int y = (int) lround (run->result.shift.y * scale);
      DkRect area = dk_rect_intersect (run->extent, dk_rect_move (render->area, -x, -y));

      if (dk_rect_is_empty (area))
        continue;

      DkPreviewLayer *layer = add_layer (render, DK_PLANE_PIXELS, DK_BLENDING_NORMAL);

      if (!dk_job_run_render (run, DK_RENDER_ALONE, area, &layer->image, error))
        return false;
      layer->image.area = dk_rect_move (area, x, y);
      map_part (render, &layer->image, run->request.part);
    }
  add_layer (render, DK_PLANE_GROUP_END, blending)->image.area = render->area;
  return true;
}

static bool
add_result (const DkPreviewRender *render,
            const DkPlane *plane,
            const DkJobRun *run,
            GError **error)
{
  const DkJobCall *call = render->call;
  bool is_new = dk_job_call_adds_layer (call);
  bool is_filtered = find_first_filter (render, plane) < plane->n_filters;
  DkRect area =
    is_filtered ? get_result_area (run) : dk_rect_intersect (get_result_area (run), render->area);
  double scale = render->request.scale;

  if (render->parts != NULL)
    return add_parts (render, plane, error);
  if (dk_job_call_gives_edge (call))
    return add_unchanged (render, plane, error);
  if (is_new && !call->replaces_source && dk_job_call_count_frames (call) == 1
      && !add_unchanged (render, plane, error))
    return false;
  if (dk_rect_is_empty (area))
    return true;

  DkPreviewLayer *layer = add_layer (render, DK_PLANE_PIXELS, get_result_blending (render, plane));

  layer->blending.opacity *= render->opacity;
  layer->blending.multiplies = is_new && run->result.blend == DK_BLEND_MULTIPLY;
  if (is_new && call->render.light != DK_LIGHT_LINEAR && call->destination != DK_TO_PIECE_FILTER)
    layer->blending.light = DK_LIGHT_PERCEPTUAL;
  if (is_filtered)
    {
      layer->filtered_like = plane->layer;
      layer->first_filter = find_first_filter (render, plane);
      layer->filter_shift = (DkPoint) { round (area.x / scale) - render->snapshot->layer_bounds.x,
                                        round (area.y / scale) - render->snapshot->layer_bounds.y };
    }

  if (!dk_job_run_render (run,
                          call->destination == DK_TO_SELECTED_LAYER ? DK_RENDER_IN_PLACE
                                                                    : DK_RENDER_ALONE,
                          area, &layer->image, error))
    return false;
  if (render->snapshot->edit.filter != DK_NO_FILTER && plane->filter_opacity < 1
      && !fade_filter (run, (float) plane->filter_opacity, &layer->image, error))
    return false;
  if (render->backdrop.is_gray)
    make_gray (&layer->image, render->snapshot->space);

  if (dk_job_call_moves_mask (call, render->snapshot))
    return move_mask (run, layer, error);
  if (!is_new && !(run->result.input.used_mask && call->destination == DK_TO_SELECTED_LAYER))
    return read_closed_mask (render, &plane->mask, &run->result, layer, error);
  return true;
}

/* @closing is NULL unless the image closes up, or an edited cut is opened again. */
static bool
add_other (const DkPreviewRender *render,
           const DkPlane *plane,
           const DkJobResult *closing,
           GError **error)
{
  if (plane->kind == DK_PLANE_GROUP_END)
    return add_group_end (render, plane, closing, error);
  if (closing != NULL && !dk_rect_is_empty (plane->band.bounds))
    return add_closed_plane (render, plane, closing, error);
  return add_plane (render, plane, &plane->pixels, plane->pixels.bounds, (DkPoint) { 0, 0 }, error);
}

/* @run is NULL for the image as it stands. */
static bool
add_layers (const DkPreviewRender *render, const DkJobRun *run, GError **error)
{
  const GArray *planes = render->backdrop.planes;
  DkJobResult reopened = { 0 };
  const DkJobResult *closing = render->shows_original ? &reopened : NULL;

  if (run != NULL)
    closing = &run->result;
  for (guint i = 0; i < planes->len; i++)
    {
      const DkPlane *plane = &g_array_index (planes, DkPlane, i);
      bool added;

      if (plane->kind != DK_PLANE_SELECTED)
        added = add_other (render, plane, closing, error);
      else if (run != NULL)
        added = add_result (render, plane, run, error);
      else
        added = add_unchanged (render, plane, error);
      if (!added)
        return false;
    }
  return run == NULL
         || !(dk_job_call_gives_edge (render->call) || dk_job_call_makes_line (render->call))
         || add_edge (render, run, error);
}

void
dk_picture_to_cairo (cairo_surface_t *surface,
                     DkRect whole,
                     const DkImage *picture,
                     const Babl *space)
{
  const Babl *fish =
    babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, space), babl_format ("cairo-ARGB32"));
  DkRect area = picture->area;
  int stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  babl_process_rows (fish, picture->pixels, area.width * 4 * (int) sizeof (float),
                     cairo_image_surface_get_data (surface) + (gssize) (area.y - whole.y) * stride
                       + (gssize) 4 * (area.x - whole.x),
                     stride, area.width, area.height);
  cairo_surface_mark_dirty (surface);
}

void
dk_preview_render_set_picture (DkPreviewRender *render, const DkImage *picture)
{
  DkRect area = picture->area;

  render->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  dk_picture_to_cairo (render->surface, area, picture, render->snapshot->space);
  g_clear_pointer (&render->layers, g_array_unref);
}

/* Returns whether filters come after the job, and then lowers the scale for a large layer. */
static bool
allow_for_filters (DkPreviewRender *render)
{
  const GArray *planes = render->backdrop.planes;
  const DkPlane *plane = &g_array_index (planes, DkPlane, 0);
  DkRect bounds = render->snapshot->edit.is_layer
                    ? dk_rect_union (render->snapshot->canvas, render->snapshot->layer_bounds)
                    : render->snapshot->layer_bounds;

  while (plane->kind != DK_PLANE_SELECTED)
    plane++;
  if (find_first_filter (render, plane) >= plane->n_filters)
    return false;

  double factor =
    fmin (1, sqrt (MOST_FILTERED_PIXELS / bounds.width / bounds.height) / render->request.scale);

  render->request.scale *= factor;
  render->window = dk_rect_scale (render->window, factor);
  return true;
}

/* @whole gets the canvas that all the parts need. */
static bool
prepare_parts (DkPreviewRender *render, DkJobRun *whole)
{
  g_autoptr (GArray) parts = dk_job_run_list_parts (whole);

  render->parts = g_array_new (FALSE, FALSE, sizeof (DkJobRun));
  g_array_set_clear_func (render->parts, (GDestroyNotify) dk_job_run_clear);
  render->n_parts = render->call->job->engine->count_parts (whole);
  whole->result.canvas = render->snapshot->canvas;
  for (guint i = 0; i < MAX (parts->len, 1); i++)
    {
      DkPart part = parts->len > 0 ? g_array_index (parts, DkPart, i)
                                   : (DkPart) { render->snapshot->edit.part };

      g_array_append_vals (render->parts,
                           &(DkJobRun) { render->call, render->snapshot, render->cache,
                                         render->request },
                           1);

      DkJobRun *run = &g_array_index (render->parts, DkJobRun, i);

      run->request.part = part.number;
      if (!dk_job_run_prepare (run, &render->error))
        return false;
      run->result.shift =
        dk_point_add (run->result.shift, (DkPoint) { part.shift_x, part.shift_y });
      whole->result.canvas = dk_rect_union (whole->result.canvas, run->result.canvas);
    }
  return true;
}

static bool
prepare (DkPreviewRender *render, DkJobRun *run)
{
  if (dk_job_makes_pieces (render->call->job))
    return prepare_parts (render, run);
  return dk_job_run_prepare (run, &render->error)
         && (!dk_job_call_is_filter (render->call)
             || dk_job_run_check_filter (run, &render->error));
}

/* If the job fails, the picture is the image as it stands. */
void
dk_preview_render_run (DkPreviewRender *render)
{
  bool is_filtered = allow_for_filters (render);
  g_auto (DkJobRun) run = { render->call, render->snapshot, render->cache, render->request };
  g_auto (DkImage) picture = { 0 };

  run.request.window = is_filtered ? NULL : &render->window;

  bool prepared = render->error == NULL && !render->shows_original && prepare (render, &run);
  GError **error = render->error == NULL ? &render->error : NULL;

  render->warning = g_strdup (run.result.warning != NULL ? run.result.warning : run.result.hint);
  if (prepared)
    render->outside_links = g_strdupv ((char **) dk_job_run_list_outside_links (&run));
  if (prepared && render->measures)
    dk_measurements_take (&render->measurements, &run);
  render->placement = run.result.placement;
  render->canvas = render->shows_original ? dk_snapshot_get_whole_canvas (render->snapshot)
                                          : render->snapshot->canvas;
  if (prepared)
    render->canvas = run.result.canvas;
  render->area =
    dk_rect_intersect (render->window, dk_rect_scale (render->canvas, render->request.scale));
  if (dk_rect_is_empty (render->area) || g_cancellable_is_cancelled (render->request.cancellable))
    return;

  if (prepared && render->parts != NULL)
    render->part_map = g_malloc0_n ((gsize) render->area.width, (gsize) render->area.height);
  render->layers = dk_preview_layers_new ();
  if (!add_layers (render, prepared ? &run : NULL, error))
    g_clear_pointer (&render->layers, g_array_unref);
  else if (!dk_composite_needs_gimp (render->layers)
           && dk_image_init (&picture, render->area, error)
           && dk_composite_here (render->layers, &picture, error))
    dk_preview_render_set_picture (render, &picture);
}

void
dk_preview_render_free (DkPreviewRender *render)
{
  g_clear_pointer (&render->parts, g_array_unref);
  g_clear_pointer (&render->layers, g_array_unref);
  g_clear_pointer (&render->surface, cairo_surface_destroy);
  g_clear_object (&render->request.cancellable);
  g_clear_error (&render->error);
  dk_measurements_clear (&render->measurements);
  g_free (render->part_map);
  g_free (render->warning);
  g_strfreev (render->outside_links);
  dk_job_call_free (render->call);
  g_free (render);
}
