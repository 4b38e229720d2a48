#include "preview/dk-preview-planes.h"

#include "preview/dk-composite.h"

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

int
dk_preview_find_first_filter (const DkPreviewRender *render, const DkPlane *plane)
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
  bool is_filtered = dk_preview_find_first_filter (render, plane) < plane->n_filters;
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
      layer->first_filter = dk_preview_find_first_filter (render, plane);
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

bool
dk_preview_add_layers (const DkPreviewRender *render, const DkJobRun *run, GError **error)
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
