#include "output/dk-output-render.h"

#include <libgimp/gimp.h>

#include "image/progress/dk-progress.h"
#include "render/dk-band.h"

enum
{
  BLOCK = 256,
  STRIP = 64,
};

/* Adds to @drawn the bounds of what is not clear in @area. */
static bool
scan_strip (const DkJobRun *run, DkRect area, DkRect *drawn, GError **error)
{
  /* Less than this rounds to nothing in a 16-bit layer. */
  const float least_alpha = 0.5F / 65535;
  g_auto (DkImage) image = { 0 };
  DkBox box = DK_BOX_EMPTY;

  if (dk_output_classify_area (run, DK_RENDER_ALONE, area) == DK_AREA_CLEAR)
    return true;
  if (!dk_job_run_render (run, DK_RENDER_ALONE, area, &image, error))
    return false;

  const float *pixel = image.pixels;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++, pixel += 4)
      if (pixel[3] > least_alpha)
        box = (DkBox) { MIN (box.left, x), MIN (box.top, y), MAX (box.right, x + 1), y + 1 };
  *drawn = dk_rect_union (*drawn, dk_rect_around (box));
  return true;
}

/* Works inward from each side in strips, and stops at the first that holds something. */
bool
dk_output_find_bounds (const DkJobRun *run, DkRect *bounds, GError **error)
{
  DkRect all = run->extent;
  DkRect found = { 0 };

  for (int side = 0; side < 4 && run->call->fit_layer && dk_job_call_count_frames (run->call) == 1;
       side++)
    {
      int size = side < 2 ? all.height : all.width;
      DkRect drawn = { 0 };

      for (int done = 0; done < size && dk_rect_is_empty (drawn); done += STRIP)
        {
          int start = side % 2 == 0 ? done : size - done - STRIP;
          DkRect strip = side < 2 ? (DkRect) { all.x, all.y + start, all.width, STRIP }
                                  : (DkRect) { all.x + start, all.y, STRIP, all.height };

          if (!scan_strip (run, dk_rect_intersect (strip, all), &drawn, error))
            return false;
        }
      if (dk_rect_is_empty (drawn))
        break;
      found = dk_rect_union (found, drawn);
      if (side == 1)
        all = (DkRect) { all.x, found.y, all.width, found.height };
    }
  *bounds = dk_rect_is_empty (found) ? run->extent : found;
  return true;
}

/* The blocks of @bounds that the job changes in place, as DkRect. */
static GArray *
list_blocks (const DkJobRun *run, DkRect bounds)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (DkRect));

  for (int y = bounds.y; y < bounds.y + bounds.height; y += BLOCK)
    for (int x = bounds.x; x < bounds.x + bounds.width; x += BLOCK)
      {
        DkRect area = dk_rect_intersect ((DkRect) { x, y, BLOCK, BLOCK }, bounds);

        if (dk_output_classify_area (run, DK_RENDER_IN_PLACE, area) != DK_AREA_SAME)
          g_array_append_val (blocks, area);
      }
  return blocks;
}

/* The layer before the job, but closed up if the job closes it. */
typedef struct
{
  DkSource own;
  DkSource shown;
} OldLayer;

static void
old_layer_clear (OldLayer *old)
{
  dk_source_clear (&old->own);
  dk_source_clear (&old->shown);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OldLayer, old_layer_clear)

static DkSource
close_up (const DkJobRun *run, const DkSource *source)
{
  DkClosing closing = { .cut = run->result.closed_band, .all = true };

  if (closing.cut.length > 0)
    return dk_band_close_source (source, &closing, DK_BAND_GAP_CLEAR);
  return (DkSource) { g_object_ref (source->buffer), source->bounds, source->origin_x,
                      source->origin_y, source->space };
}

static bool
write_through_mask (const DkJobRun *run,
                    const OldLayer *old,
                    DkRect area,
                    const DkSource *pixels,
                    const DkSource *mask,
                    GError **error)
{
  /* A change smaller than this does not show in a 16-bit layer. */
  const float least = 0.5F / 65535;
  GeglRectangle rectangle = dk_rect_to_gegl (area, pixels->origin_x, pixels->origin_y);
  g_auto (DkImage) result = { 0 };
  g_auto (DkImage) shown = { 0 };
  g_auto (DkImage) own = { 0 };

  if (!dk_job_run_render (run, DK_RENDER_IN_PLACE, area, &result, error)
      || !dk_source_read_image (&old->shown, area, 1, &shown, error)
      || !dk_source_read_image (&old->own, area, 1, &own, error))
    return false;

  g_autofree float *values = g_new (float, dk_image_get_area (&result));

  dk_source_read (mask, area, 1, babl_format ("Y float"), values);
  for (gsize i = 0; i < dk_image_get_area (&result); i++)
    {
      bool changes = false;

      for (gsize k = 4 * i; k < 4 * i + 4; k++)
        changes |= fabsf (result.pixels[k] - shown.pixels[k]) > least;
      if (changes)
        values[i] = 1;
      else
        memcpy (result.pixels + 4 * i, own.pixels + 4 * i, 4 * sizeof (float));
    }
  gegl_buffer_set (mask->buffer, &rectangle, 0, babl_format ("Y float"), values,
                   GEGL_AUTO_ROWSTRIDE);
  dk_buffer_write_image (pixels->buffer, &rectangle, &result, run->snapshot->space);
  return true;
}

bool
dk_output_render_through_mask (const DkJobRun *run,
                               DkRect bounds,
                               GeglBuffer *buffer,
                               GArray *areas,
                               GeglBuffer **mask,
                               GError **error)
{
  g_autoptr (GArray) blocks = list_blocks (run, bounds);
  g_auto (OldLayer) old = { close_up (run, &run->snapshot->pixels),
                            close_up (run, run->result.input.whole) };
  g_auto (DkSource) old_mask = close_up (run, &run->snapshot->mask);

  *mask = gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                           gegl_buffer_get_format (old_mask.buffer));

  DkSource new_pixels = { buffer, bounds, bounds.x, bounds.y };
  DkSource new_mask = { *mask, bounds, bounds.x, bounds.y };

  gegl_buffer_set_color_from_pixel (*mask, gegl_buffer_get_extent (*mask), &(float) { 1 },
                                    babl_format ("Y float"));
  dk_source_copy (&old_mask, &new_mask, dk_rect_intersect (old_mask.bounds, bounds));
  for (guint i = 0; i < blocks->len; i++)
    {
      DkRect area = g_array_index (blocks, DkRect, i);

      g_array_append_vals (areas, (GeglRectangle[]) { dk_rect_to_gegl (area, bounds.x, bounds.y) },
                           1);
      if (!write_through_mask (run, &old, area, &new_pixels, &new_mask, error))
        return false;
      dk_progress_update ((double) i / blocks->len);
    }
  return true;
}

bool
dk_output_render_mask (const DkJobRun *run, DkRect bounds, GeglBuffer **mask, GError **error)
{
  g_auto (DkJobRun) own = {
    run->call, run->snapshot, run->cache, { .scale = 1, .for_mask = true }
  };

  *mask = NULL;
  if (!dk_job_call_moves_mask (run->call, run->snapshot))
    return true;
  if (!dk_job_run_prepare (&own, error))
    return false;

  *mask = gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                           gegl_buffer_get_format (run->snapshot->mask.buffer));
  for (int y = 0; y < bounds.height; y += BLOCK)
    for (int x = 0; x < bounds.width; x += BLOCK)
      {
        DkRect area =
          dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, BLOCK, BLOCK }, bounds);
        GeglRectangle rectangle = dk_rect_to_gegl (area, bounds.x, bounds.y);
        g_autofree float *values = dk_job_run_render_mask (&own, area, error);

        if (values == NULL)
          return false;
        gegl_buffer_set (*mask, &rectangle, 0, babl_format ("Y float"), values,
                         GEGL_AUTO_ROWSTRIDE);
      }
  return true;
}
