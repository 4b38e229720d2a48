#include "dialog/dk-preview-frame.h"

#include "dialog/dk-composite.h"
#include "jobs/dk-job-source.h"
#include "output/dk-output-image.h"

/* Filters that come after the job need all of the layer, which is kept to so many pixels. */
#define MOST_FILTERED_PIXELS 3e6

static DkPreviewLayer *
add_layer (const DkPreviewFrame *frame, DkPlaneKind kind, DkBlending blending)
{
  g_array_append_vals (frame->layers, &(DkPreviewLayer) { kind, blending }, 1);
  return &g_array_index (frame->layers, DkPreviewLayer, frame->layers->len - 1);
}

/* Beyond its bounds a mask hides nothing, as it will not once its layer has grown. */
static void
read_mask (const DkPreviewFrame *frame, const DkSource *mask, DkPreviewLayer *layer)
{
  GeglRectangle area = dk_rect_to_gegl (layer->image.area, 0, 0);

  if (mask->buffer == NULL || dk_rect_is_empty (layer->image.area))
    return;
  layer->mask = g_new (float, dk_image_get_area (&layer->image));
  gegl_buffer_get (mask->buffer, &area, frame->request.scale, babl_format ("Y float"), layer->mask,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_WHITE);
}

/* Draws the @part of @pixels, moved by @shift.  Both are in canvas pixels. */
static bool
add_plane (const DkPreviewFrame *frame,
           const DkPlane *plane,
           const DkSource *pixels,
           DkRect part,
           DkPoint shift,
           GError **error)
{
  DkPreviewLayer *layer = add_layer (frame, plane->kind, plane->blending);
  double scale = frame->request.scale;
  int x = (int) lround (shift.x * scale);
  int y = (int) lround (shift.y * scale);

  if (pixels->buffer != NULL)
    {
      if (!dk_source_read_image (
            pixels,
            dk_rect_intersect (dk_rect_move (frame->area, -x, -y),
                               dk_rect_scale (dk_rect_intersect (pixels->bounds, part), scale)),
            scale, &layer->image, error))
        return false;
      layer->image.area = dk_rect_move (layer->image.area, x, y);
    }
  read_mask (frame, &plane->mask, layer);
  return true;
}

static bool
add_added (const DkPreviewFrame *frame, const GSList *added, GError **error)
{
  const DkPlane *plane = added != NULL ? added->data : NULL;

  return plane == NULL
         || (add_added (frame, added->next, error)
             && add_plane (frame, plane, &plane->pixels, plane->pixels.bounds, (DkPoint) { 0, 0 },
                           error));
}

static bool
add_unchanged (const DkPreviewFrame *frame, const DkPlane *plane, GError **error)
{
  const DkSource *own = plane->pixels.buffer != NULL ? &plane->pixels : &frame->context->pixels;
  DkPlane shown = *plane;

  if (frame->shows_original && frame->call->job->alters_layer)
    own =
      frame->context->filtered.buffer != NULL ? &frame->context->filtered : &frame->context->pixels;

  /* An edited result's own mask does not fit its source. */
  if (own != &plane->pixels && frame->context->edits_layer)
    shown.mask = frame->context->mask;
  return add_plane (frame, &shown, own, own->bounds, (DkPoint) { 0, 0 }, error)
         && add_added (frame, frame->added, error);
}

/* The first of the selected layer's filters that is applied after the job. */
static int
find_first_filter (const DkPreviewFrame *frame, const DkPlane *plane)
{
  if (frame->context->edited_filter != DK_NO_FILTER)
    return frame->context->edited_filter + 1;
  return frame->call->output >= DK_OUTPUT_FILTER || dk_job_call_adds_layer (frame->call)
             || (frame->context->merges_filters && frame->call->job->alters_layer)
           ? plane->n_filters
           : 0;
}

static DkRect
get_result_area (const DkJobRun *run)
{
  const DkImageContext *context = run->context;
  DkRect layer = dk_rect_scale (context->layer_bounds, run->request.scale);
  bool is_clipped =
    context->position_locked || (context->mask.buffer != NULL && context->size_is_fixed);

  if (run->call->output == DK_OUTPUT_FILTER && !run->call->cuts_piece && is_clipped)
    return layer;
  if (run->call->output == DK_OUTPUT_LAYER && !run->call->job->alters_layer)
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

  if (!dk_source_read_image (run->result.source, image->area, run->request.scale, &input, error))
    return false;
  for (gsize i = 0; i < 4 * dk_image_get_area (image); i++)
    image->pixels[i] = input.pixels[i] + (image->pixels[i] - input.pixels[i]) * opacity;
  return true;
}

static bool
move_mask (const DkJobRun *run, DkPreviewLayer *layer, GError **error)
{
  g_auto (DkJobRun) own = { run->call, run->context, run->request };

  own.request.for_mask = true;
  layer->mask = dk_job_run_prepare (&own, error)
                  ? dk_job_run_render_mask (&own, layer->image.area, error)
                  : NULL;
  return layer->mask != NULL;
}

/* Gives @layer the @mask as the job closes it up. */
static bool
read_closed_mask (const DkPreviewFrame *frame,
                  const DkSource *mask,
                  const DkJobResult *result,
                  DkPreviewLayer *layer,
                  GError **error)
{
  DkClosing closing = { frame->context->closed_band, result->closed_band, true, true };
  DkBandRun runs[DK_MAX_BAND_RUNS];
  g_auto (DkImage) closed = { 0 };

  if (mask->buffer == NULL || !dk_closing_changes_image (&closing))
    {
      read_mask (frame, mask, layer);
      return true;
    }

  int count = dk_band_list_runs (&(DkBandLayer) { mask->bounds }, &closing, runs);

  if (!dk_band_read_closed (mask, runs, count, DK_BAND_GAP_FILLED, layer->image.area,
                            frame->request.scale, &closed, error))
    return false;
  layer->mask = dk_image_take_as_mask (&closed);
  return true;
}

static bool
add_group_end (const DkPreviewFrame *frame,
               const DkPlane *plane,
               const DkJobResult *result,
               GError **error)
{
  DkPreviewLayer *layer = add_layer (frame, plane->kind, plane->blending);

  layer->image.area = frame->area;
  layer->filtered_like = plane->n_filters > 0 ? plane->layer : NULL;
  layer->move = (DkLayerMove) { 0, 0, frame->request.scale };
  if (result != NULL)
    return read_closed_mask (frame, &plane->mask, result, layer, error);
  read_mask (frame, &plane->mask, layer);
  return true;
}

/* A layer that the job closes up is drawn in runs.  What lay between two of them is carried across.
 */
static bool
add_closed_plane (const DkPreviewFrame *frame,
                  const DkPlane *plane,
                  const DkJobResult *result,
                  GError **error)
{
  DkClosing closing = dk_closing_for_result (frame->context, result);
  DkBandRun runs[DK_MAX_BAND_RUNS];
  int count = dk_band_list_runs (&plane->band, &closing, runs);

  if (count == 0 || plane->pixels.buffer == NULL)
    return true;
  if (count == 1)
    return add_plane (frame, plane, &plane->pixels,
                      dk_rect_equal (runs[0].area, plane->band.bounds) ? plane->pixels.bounds
                                                                       : runs[0].area,
                      runs[0].shift, error);

  DkPreviewLayer *layer = add_layer (frame, plane->kind, plane->blending);

  return dk_band_read_closed (&plane->pixels, runs, count,
                              plane->band.has_alpha ? DK_BAND_GAP_ALIKE : DK_BAND_GAP_FILLED,
                              frame->area, frame->request.scale, &layer->image, error);
}

/* The edge is drawn as a line, and what lies outside it is dimmed. */
static bool
add_edge (const DkPreviewFrame *frame, const DkJobRun *run, GError **error)
{
  g_autoptr (DkPath) edge =
    dk_effect_get_outlines (run->result.effect, run->request.cancellable, error);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) dim = dk_paint_new_solid ((DkColor) { 0.2F, 0.2F, 0.2F, 0.6F });
  g_autoptr (DkPaint) ink = dk_paint_new_solid ((DkColor) { 0.95F, 0.15F, 0.6F, 1 });
  DkStroke stroke = { 1.5 / run->request.scale, .join = DK_JOIN_ROUND, .miter_limit = 1 };

  if (edge == NULL)
    return false;

  g_autoptr (DkPath) outside = dk_path_new_mapped (edge, dk_matrix_identity ());

  dk_path_add_rectangle (outside, dk_box_from_rect (dk_rect_grow (frame->canvas, 1)), 0);
  if (frame->call->output != DK_OUTPUT_PATH)
    dk_scene_builder_fill (builder, outside, DK_FILL_RULE_EVEN_ODD, dim);
  dk_scene_builder_stroke (builder, edge, &stroke, ink);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, error);
  DkEffectInputs inputs = { frame->canvas, run->request.scale, &frame->area };
  g_autoptr (DkEffect) effect =
    scene != NULL ? dk_scene_prepare (scene, dk_matrix_identity (), &inputs, error) : NULL;
  DkPreviewLayer *layer = add_layer (frame, DK_PLANE_PIXELS, DK_BLENDING_NORMAL);

  return effect != NULL && dk_image_init (&layer->image, frame->area, error)
         && dk_effect_render (effect, NULL, &layer->image, run->request.cancellable, error);
}

/* A result that is made from the selected layer takes over its opacity and mode. */
static DkBlending
get_result_blending (const DkPreviewFrame *frame, const DkPlane *plane)
{
  DkBlending blending = plane->blending;

  if (!dk_job_call_adds_layer (frame->call))
    return blending;
  if (!frame->call->job->alters_layer)
    return DK_BLENDING_NORMAL;
  if (blending.mode == GIMP_LAYER_MODE_PASS_THROUGH)
    blending.mode = GIMP_LAYER_MODE_NORMAL;
  blending.opacity = plane->own_opacity;
  return blending;
}

/* The parts of a group, each where it will lie. */
static bool
add_parts (const DkPreviewFrame *frame, const DkPlane *plane, GError **error)
{
  double scale = frame->request.scale;
  DkBlending blending = get_result_blending (frame, plane);

  add_layer (frame, DK_PLANE_GROUP_START, blending);
  for (guint i = 0; i < frame->parts->len; i++)
    {
      const DkJobRun *run = &g_array_index (frame->parts, DkJobRun, i);
      int x = (int) lround (run->result.shift.x * scale);
      int y = (int) lround (run->result.shift.y * scale);
      DkRect area = dk_rect_intersect (run->extent, dk_rect_move (frame->area, -x, -y));

      if (dk_rect_is_empty (area))
        continue;

      DkPreviewLayer *layer = add_layer (frame, DK_PLANE_PIXELS, DK_BLENDING_NORMAL);

      if (!dk_job_run_render (run, DK_OUTPUT_NEW_LAYER, area, &layer->image, error))
        return false;
      layer->image.area = dk_rect_move (area, x, y);
    }
  add_layer (frame, DK_PLANE_GROUP_END, blending)->image.area = frame->area;
  return true;
}

static bool
add_result (const DkPreviewFrame *frame, const DkPlane *plane, const DkJobRun *run, GError **error)
{
  const DkJobCall *call = frame->call;
  bool is_new = dk_job_call_adds_layer (call);
  bool is_filtered = find_first_filter (frame, plane) < plane->n_filters;
  DkRect area =
    is_filtered ? get_result_area (run) : dk_rect_intersect (get_result_area (run), frame->area);
  double scale = frame->request.scale;

  if (frame->parts != NULL)
    return add_parts (frame, plane, error);
  if (dk_job_call_gives_edge (call))
    return add_unchanged (frame, plane, error);
  if (is_new && !call->hide_source && dk_job_call_count_frames (call) == 1
      && !add_unchanged (frame, plane, error))
    return false;
  if (dk_rect_is_empty (area))
    return true;

  DkPreviewLayer *layer = add_layer (frame, DK_PLANE_PIXELS, get_result_blending (frame, plane));

  layer->blending.opacity *= frame->opacity;
  if (is_new && call->render.light != DK_LIGHT_LINEAR && !call->cuts_piece)
    layer->blending.composite_space = GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL;
  if (is_filtered)
    {
      layer->filtered_like = plane->layer;
      layer->first_filter = find_first_filter (frame, plane);
      layer->move =
        (DkLayerMove) { (int) lround (area.x / scale) - frame->context->layer_bounds.x,
                        (int) lround (area.y / scale) - frame->context->layer_bounds.y, scale };
    }

  if (!dk_job_run_render (run,
                          call->output == DK_OUTPUT_LAYER ? DK_OUTPUT_LAYER : DK_OUTPUT_NEW_LAYER,
                          area, &layer->image, error))
    return false;
  if (frame->context->edited_filter != DK_NO_FILTER && plane->filter_opacity < 1
      && !fade_filter (run, (float) plane->filter_opacity, &layer->image, error))
    return false;
  if (frame->backdrop->is_gray)
    make_gray (&layer->image, frame->context->space);

  if (dk_job_call_moves_mask (call, frame->context))
    return move_mask (run, layer, error);
  if (!is_new && !(run->result.used_mask && call->output == DK_OUTPUT_LAYER))
    return read_closed_mask (frame, &plane->mask, &run->result, layer, error);
  return true;
}

/* @closing is NULL unless the image closes up, or an edited cut is opened again. */
static bool
add_other (const DkPreviewFrame *frame,
           const DkPlane *plane,
           const DkJobResult *closing,
           GError **error)
{
  if (plane->kind == DK_PLANE_GROUP_END)
    return add_group_end (frame, plane, closing, error);
  if (closing != NULL && !dk_rect_is_empty (plane->band.bounds))
    return add_closed_plane (frame, plane, closing, error);
  return add_plane (frame, plane, &plane->pixels, plane->pixels.bounds, (DkPoint) { 0, 0 }, error);
}

/* @run is NULL for the image as it stands. */
static bool
add_layers (const DkPreviewFrame *frame, const DkJobRun *run, GError **error)
{
  const GArray *planes = frame->backdrop->planes;
  DkJobResult reopened = { 0 };
  const DkJobResult *closing = frame->shows_original ? &reopened : NULL;

  if (run != NULL)
    closing = &run->result;
  for (guint i = 0; i < planes->len; i++)
    {
      const DkPlane *plane = &g_array_index (planes, DkPlane, i);
      bool added;

      if (plane->kind != DK_PLANE_SELECTED)
        added = add_other (frame, plane, closing, error);
      else if (run != NULL)
        added = add_result (frame, plane, run, error);
      else
        added = add_unchanged (frame, plane, error);
      if (!added)
        return false;
    }
  return run == NULL || !dk_job_call_gives_edge (frame->call) || add_edge (frame, run, error);
}

static void
make_surface (DkPreviewFrame *frame, const DkImage *picture)
{
  const Babl *fish = babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, frame->context->space),
                                babl_format ("cairo-ARGB32"));
  DkRect area = picture->area;

  frame->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  babl_process_rows (fish, picture->pixels, area.width * 4 * (int) sizeof (float),
                     cairo_image_surface_get_data (frame->surface),
                     cairo_image_surface_get_stride (frame->surface), area.width, area.height);
  cairo_surface_mark_dirty (frame->surface);
  g_clear_pointer (&frame->layers, g_array_unref);
}

/* Returns whether filters come after the job, and then lowers the scale for a large layer. */
static bool
allow_for_filters (DkPreviewFrame *frame)
{
  const GArray *planes = frame->backdrop->planes;
  const DkPlane *plane = &g_array_index (planes, DkPlane, 0);
  DkRect bounds = frame->context->edits_layer
                    ? dk_rect_union (frame->context->canvas, frame->context->layer_bounds)
                    : frame->context->layer_bounds;

  while (plane->kind != DK_PLANE_SELECTED)
    plane++;
  if (find_first_filter (frame, plane) >= plane->n_filters)
    return false;

  double factor =
    fmin (1, sqrt (MOST_FILTERED_PIXELS / bounds.width / bounds.height) / frame->request.scale);

  frame->request.scale *= factor;
  frame->window = dk_rect_scale (frame->window, factor);
  return true;
}

/* @whole gets the canvas that all the parts need. */
static bool
prepare_parts (DkPreviewFrame *frame, DkJobRun *whole)
{
  g_autoptr (GArray) parts = dk_job_call_list_parts (frame->call, frame->context, &frame->request);

  frame->parts = g_array_new (FALSE, FALSE, sizeof (DkJobRun));
  g_array_set_clear_func (frame->parts, (GDestroyNotify) dk_job_run_clear);
  whole->result.canvas = frame->context->canvas;
  for (guint i = 0; i < MAX (parts->len, 1); i++)
    {
      DkPart part = parts->len > 0 ? g_array_index (parts, DkPart, i)
                                   : (DkPart) { frame->context->edited_part };

      g_array_append_vals (frame->parts,
                           &(DkJobRun) { frame->call, frame->context, frame->request }, 1);

      DkJobRun *run = &g_array_index (frame->parts, DkJobRun, i);

      run->request.part = part.number;
      if (!dk_job_run_prepare (run, &frame->error))
        return false;
      run->result.shift =
        dk_point_plus (run->result.shift, (DkPoint) { part.shift_x, part.shift_y });
      whole->result.canvas = dk_rect_union (whole->result.canvas, run->result.canvas);
    }
  return true;
}

/* If the job fails, the picture is the image as it stands. */
void
dk_preview_frame_render (DkPreviewFrame *frame)
{
  bool is_filtered = allow_for_filters (frame);
  g_auto (DkJobRun) run = { frame->call, frame->context, frame->request };
  g_auto (DkImage) picture = { 0 };

  run.request.window = is_filtered ? NULL : &frame->window;

  bool prepared =
    frame->error == NULL && !frame->shows_original
    && (frame->call->job->makes_group ? prepare_parts (frame, &run)
                                      : dk_job_run_prepare (&run, &frame->error))
    && (frame->call->output != DK_OUTPUT_FILTER || dk_output_check_filter (&run, &frame->error));
  GError **error = frame->error == NULL ? &frame->error : NULL;

  frame->warning = g_strdup (run.result.warning);
  if (prepared)
    frame->outside_links =
      g_strdupv ((char **) dk_job_call_list_outside_links (frame->call, frame->context));
  frame->frame = run.result.frame;
  frame->canvas = prepared                ? run.result.canvas
                  : frame->shows_original ? dk_image_context_get_whole_canvas (frame->context)
                                          : frame->context->canvas;
  frame->area =
    dk_rect_intersect (frame->window, dk_rect_scale (frame->canvas, frame->request.scale));
  if (dk_rect_is_empty (frame->area) || g_cancellable_is_cancelled (frame->request.cancellable))
    return;

  frame->layers = dk_preview_layers_new ();
  if (!add_layers (frame, prepared ? &run : NULL, error))
    g_clear_pointer (&frame->layers, g_array_unref);
  else if (!dk_composite_needs_gimp (frame->layers) && dk_image_init (&picture, frame->area, error)
           && dk_composite_here (frame->layers, &picture, error))
    make_surface (frame, &picture);
}

void
dk_preview_frame_finish (DkPreviewFrame *frame)
{
  g_auto (DkImage) picture = { 0 };

  if (frame->layers == NULL || !dk_image_init (&picture, frame->area, NULL))
    return;
  dk_composite_in_gimp (frame->layers, frame->context, &frame->backdrop->spare_image, &picture);
  make_surface (frame, &picture);
}

void
dk_preview_frame_free (DkPreviewFrame *frame)
{
  g_clear_pointer (&frame->parts, g_array_unref);
  g_clear_pointer (&frame->layers, g_array_unref);
  g_clear_pointer (&frame->surface, cairo_surface_destroy);
  g_clear_object (&frame->request.cancellable);
  g_clear_error (&frame->error);
  g_free (frame->warning);
  g_strfreev (frame->outside_links);
  dk_job_call_free (frame->call);
  g_free (frame);
}
