#include "call/dk-job-run.h"

#include "jobs/dk-job-source.h"

bool
dk_job_run_is_limited (const DkJobRun *run)
{
  return run->context->selection.buffer != NULL && !run->result.used_selection;
}

bool
dk_job_run_keeps_rest (const DkJobRun *run)
{
  return run->call->job->alters_layer && run->call->replaces_source
         && !run->context->selection_clips
         && (dk_job_run_is_limited (run) || run->result.lifted_selection);
}

static DkRect
find_extent (const DkJobRun *run)
{
  DkRect extent = dk_effect_get_extent (run->result.effect);
  double scale = run->request.scale;

  if (!dk_job_run_keeps_rest (run))
    return extent;
  if (dk_job_run_is_limited (run))
    extent = dk_rect_intersect (extent, dk_rect_scale (run->context->frame, scale));
  return dk_rect_union (extent, dk_rect_scale (run->result.whole->bounds, scale));
}

bool
dk_job_run_prepare (DkJobRun *run, GError **error)
{
  run->result = (DkJobResult) { .canvas = run->context->canvas,
                                .source_band = run->context->source_band,
                                .space = run->context->space,
                                .source_zoom = 1 };
  if (!dk_job_call_find_source (run->call, run->context, &run->result, error)
      || !run->call->job->prepare (run->call, run->context, &run->request, &run->result, error))
    return false;
  if (run->request.for_mask)
    {
      run->result.source = &run->context->mask;
      run->result.whole = &run->context->mask;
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

GArray *
dk_job_call_list_parts (const DkJobCall *call,
                        DkImageContext *context,
                        const DkRenderRequest *request)
{
  const GArray *old = context->edited_parts;
  bool splits = call->job->count_parts != NULL && (!call->updates || old != NULL);
  int count = splits ? call->job->count_parts (call, context, request) : 0;

  if (old != NULL && count == context->n_parts)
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

  if (limited && !dk_rect_overlaps (area, run->context->frame))
    return DK_AREA_SAME;

  DkAreaKind kind = dk_effect_classify_area (run->result.effect, area);

  if (run->result.lifted_selection)
    return kind == DK_AREA_CLEAR && !dk_rect_overlaps (area, run->context->frame) ? DK_AREA_SAME
                                                                                  : DK_AREA_CHANGED;
  if (kind == DK_AREA_CLEAR && !run->call->job->alters_layer)
    return DK_AREA_SAME;
  return kind == DK_AREA_CLEAR && limited ? DK_AREA_CHANGED : kind;
}

/* The effect's own pixels, in the result's colour space. */
static bool
apply_effect (const DkJobRun *run, DkRect area, DkFormat format, void *pixels, GError **error)
{
  DkSource source = *run->result.source;
  double zoom = run->result.source_zoom;
  DkPoint center = dk_point_times (run->result.zoom_center, run->request.scale);

  source.origin_x = (int) lround (source.origin_x * zoom - center.x * (zoom - 1));
  source.origin_y = (int) lround (source.origin_y * zoom - center.y * (zoom - 1));
  return dk_source_apply_effect (&source, run->request.scale * zoom, run->result.effect, area,
                                 format, pixels, run->request.cancellable, error);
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

  /* Under an alpha lock the drawing lands on the layer's colours, and keeps their alpha. */
  for (gsize i = 0; run->context->alpha_locked && i < 4 * count; i++)
    sum.pixels[i] = i % 4 == 3               ? 1
                    : old->pixels[i | 3] > 0 ? old->pixels[i] / old->pixels[i | 3]
                                             : 0;
  dk_image_composite (&sum, image, 1, &run->call->render);
  for (gsize i = 0; i < 4 * count; i++)
    image->pixels[i] = sum.pixels[i] * (run->context->alpha_locked ? old->pixels[i | 3] : 1);
  return true;
}

/* Whether the effect's own pixels are the layer's. */
static bool
is_plain (const DkJobRun *run, DkOutput output)
{
  return !dk_job_run_is_limited (run) && !dk_job_run_keeps_rest (run)
         && (output == DK_OUTPUT_NEW_LAYER || run->call->job->alters_layer);
}

/* Brings in the selection, and the layer's old pixels wherever they stay. */
static bool
merge (const DkJobRun *run, DkOutput output, const DkImage *image, GError **error)
{
  bool lifted = run->result.lifted_selection;
  bool keeps_rest = dk_job_run_keeps_rest (run);
  bool draws_over = output == DK_OUTPUT_LAYER && !run->call->job->alters_layer;
  gsize count = dk_image_get_area (image);
  g_autofree float *selected = dk_job_run_is_limited (run) || lifted ? g_new (float, count) : NULL;
  g_auto (DkImage) old = { 0 };

  if (selected != NULL)
    dk_source_read (&run->context->selection, image->area, run->request.scale,
                    babl_format ("Y float"), selected);
  if ((keeps_rest || draws_over)
      && !dk_source_read_image (run->result.whole, image->area, run->request.scale, &old, error))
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
dk_job_run_render (const DkJobRun *run,
                   DkOutput output,
                   DkRect area,
                   DkImage *image,
                   GError **error)
{
  if (!dk_image_init (image, area, error)
      || !apply_effect (run, area, DK_FORMAT_LINEAR_FLOAT, image->pixels, error))
    return false;

  if (run->result.space != run->context->space)
    babl_process (babl_fish (dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, run->result.space),
                             dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, run->context->space)),
                  image->pixels, image->pixels, (long) dk_image_get_area (image));
  return is_plain (run, output) || merge (run, output, image, error);
}

/* The mask goes through the job as an opaque, grey picture. */
float *
dk_job_run_render_mask (const DkJobRun *run, DkRect area, GError **error)
{
  g_auto (DkImage) image = { 0 };

  return dk_job_run_render (run, DK_OUTPUT_LAYER, area, &image, error)
           ? dk_image_take_as_mask (&image)
           : NULL;
}

static bool
is_clear (const guint32 *pixels, int width, int height, gssize stride)
{
  guint32 seen = 0;

  for (int y = 0; y < height && seen == 0; y++)
    for (int x = 0; x < width; x++)
      seen |= pixels[y * stride + x];
  return seen == 0;
}

/* Sending a tile to GIMP takes longer than rendering it. */
static void
write_unless_clear (GeglBuffer *buffer, GeglRectangle area, const guint32 *pixels, GArray *written)
{
  int tile = (int) gimp_tile_width ();

  for (int x = 0, start = 0; start < area.width; x += tile)
    {
      if (x < area.width
          && !is_clear (pixels + x, MIN (tile, area.width - x), area.height, area.width))
        continue;

      GeglRectangle part = { area.x + start, area.y, MIN (x, area.width) - start, area.height };

      if (part.width > 0)
        {
          gegl_buffer_set (buffer, &part, 0, NULL, pixels + start, 4 * area.width);
          g_array_append_val (written, part);
        }
      start = x + tile;
    }
}

bool
dk_job_run_write (const DkJobRun *run,
                  DkOutput output,
                  DkRect area,
                  GeglBuffer *buffer,
                  DkRect bounds,
                  GArray *written,
                  GError **error)
{
  GeglRectangle rectangle = dk_rect_to_gegl (area, bounds.x, bounds.y);
  const Babl *bytes_format = dk_format_to_babl (DK_FORMAT_SRGB_8, run->result.space);
  g_auto (DkImage) image = { 0 };

  /* Going straight to bytes is far quicker. */
  if (is_plain (run, output) && gegl_buffer_get_format (buffer) == bytes_format)
    {
      g_autofree guint32 *bytes = g_new (guint32, (gsize) area.width * (gsize) area.height);

      if (!apply_effect (run, area, DK_FORMAT_SRGB_8, bytes, error))
        return false;
      if (output == DK_OUTPUT_NEW_LAYER)
        {
          write_unless_clear (buffer, rectangle, bytes, written);
          return true;
        }
      gegl_buffer_set (buffer, &rectangle, 0, bytes_format, bytes, GEGL_AUTO_ROWSTRIDE);
      g_array_append_val (written, rectangle);
      return true;
    }

  if (!dk_job_run_render (run, output, area, &image, error))
    return false;
  dk_buffer_write_image (buffer, &rectangle, &image, run->context->space);
  g_array_append_val (written, rectangle);
  return true;
}
