#include "preview/dk-preview-render.h"

#include "preview/dk-composite.h"
#include "preview/dk-preview-planes.h"
#include "render/dk-filter-check.h"

/* Filters that come after the job need all of the layer, which is kept to so many pixels. */
#define MOST_FILTERED_PIXELS 3e6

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
  if (dk_preview_find_first_filter (render, plane) >= plane->n_filters)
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
  if (!dk_preview_add_layers (render, prepared ? &run : NULL, error))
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
