#include "output/dk-output-blocks.h"

#include <libgimp/gimp.h>

#include "image/progress/dk-progress.h"

/* In pixels on a side. */
enum
{
  CELL = 128, /* GIMP's own tile, which is copied, cleared or rendered as a whole */

  /* A bent block reads a larger part of the source, which should stay in the processor's cache. */
  BENT_BLOCK = 2 * CELL,
  DRAWN_BLOCK = 4 * CELL,

  /* The shadow along an edge needs a margin round each block, so those are large. */
  LARGEST_BLOCK = 8 * CELL,
  MOST_CELLS = (LARGEST_BLOCK / CELL) * (LARGEST_BLOCK / CELL),
};

typedef struct
{
  DkRect area;
  DkRect cells[MOST_CELLS]; /* that are rendered */
  int n_cells;
  DkPixels source;
  DkPixels result; /* round those cells */
} Block;

typedef struct
{
  const DkJobRun *run;
  DkRenderMode mode;
  DkSource layer;
  GArray *areas;
  DkFormat format;
  DkProgress progress;
  Block *blocks;
  int n_blocks;
  int n_written;
} Work;

DkAreaKind
dk_output_classify_area (const DkJobRun *run, DkRenderMode mode, DkRect area)
{
  if (mode == DK_RENDER_IN_PLACE || dk_job_run_keeps_rest (run))
    return dk_job_run_classify_area (run, area);
  if (dk_job_run_is_limited (run) && !dk_rect_overlaps (area, run->snapshot->selection_bounds))
    return DK_AREA_CLEAR;
  DkAreaKind kind = dk_effect_classify_area (run->result.effect, area);

  return kind == DK_AREA_SAME && (dk_job_run_is_limited (run) || run->result.source_zoom != 1)
           ? DK_AREA_CHANGED
           : kind;
}

static GeglRectangle
locate (const Work *work, DkRect area)
{
  return dk_rect_to_gegl (area, work->layer.origin_x, work->layer.origin_y);
}

static void
note_area (const Work *work, DkRect area)
{
  GeglRectangle rectangle = locate (work, area);

  g_array_append_val (work->areas, rectangle);
}

/* Copies or clears @cell if that is all it needs, and otherwise adds it to @block. */
static void
sort_cell (const Work *work, Block *block, DkRect cell)
{
  const DkSource *whole = work->run->result.input.whole;
  DkAreaKind kind = dk_output_classify_area (work->run, work->mode, cell);
  bool in_place = work->mode == DK_RENDER_IN_PLACE;

  if (kind == DK_AREA_CHANGED)
    block->cells[block->n_cells++] = cell;
  if (kind == (in_place ? DK_AREA_CLEAR : DK_AREA_SAME))
    note_area (work, cell);
  if (kind == DK_AREA_SAME && !in_place)
    dk_source_copy (whole, &work->layer, dk_rect_intersect (cell, whole->bounds));
}

static gboolean
read_block (int index, gpointer data, GError **error)
{
  Work *work = data;
  Block *block = &work->blocks[index];
  DkRect area = block->area;
  DkRect changed = { 0 };

  for (int y = area.y; y < area.y + area.height; y += CELL)
    for (int x = area.x; x < area.x + area.width; x += CELL)
      sort_cell (work, block, dk_rect_intersect ((DkRect) { x, y, CELL, CELL }, area));
  for (int i = 0; i < block->n_cells; i++)
    changed = dk_rect_union (changed, block->cells[i]);
  return block->n_cells == 0
         || (dk_pixels_allocate (&block->result, changed, work->format, error)
             && dk_job_run_read_source (work->run, changed, &block->source, error));
}

static gboolean
render_block (int index, gpointer data, GError **error)
{
  Work *work = data;
  Block *block = &work->blocks[index];

  return block->n_cells == 0
         || dk_effect_render_pixels (work->run->result.effect, &block->source, &block->result, NULL,
                                     error);
}

static bool
is_clear (const guint32 *pixels, DkRect area, gssize stride)
{
  guint32 seen = 0;

  for (int y = 0; y < area.height && seen == 0; y++)
    for (int x = 0; x < area.width; x++)
      seen |= pixels[y * stride + x];
  return seen == 0;
}

/* Sending a tile to GIMP takes longer than rendering it, so a new layer's clear ones are left out.
 */
static void
write_bytes (const Work *work, const DkPixels *result, DkRect cell)
{
  GeglRectangle rectangle = locate (work, cell);
  gssize stride = result->area.width;
  const guint32 *pixels =
    (const guint32 *) result->data + (cell.y - result->area.y) * stride + (cell.x - result->area.x);

  if (work->mode == DK_RENDER_ALONE && is_clear (pixels, cell, stride))
    return;
  gegl_buffer_set (work->layer.buffer, &rectangle, 0, NULL, pixels, (int) result->stride);
  note_area (work, cell);
}

static bool
write_floats (const Work *work, const DkPixels *result, DkRect cell, GError **error)
{
  GeglRectangle rectangle = locate (work, cell);
  gssize first =
    (gssize) (cell.y - result->area.y) * result->area.width + (cell.x - result->area.x);
  g_auto (DkImage) image = { 0 };

  if (!dk_image_init (&image, cell, error))
    return false;
  dk_image_set_pixels (&image, result->format, (const float *) result->data + 4 * first,
                       result->stride);
  if (!dk_job_run_finish (work->run, work->mode, &image, error))
    return false;
  dk_buffer_write_image (work->layer.buffer, &rectangle, &image, work->run->snapshot->space);
  note_area (work, cell);
  return true;
}

static void
block_clear (Block *block)
{
  dk_pixels_clear (&block->source);
  dk_pixels_clear (&block->result);
}

static gboolean
write_block (int index, gpointer data, GError **error)
{
  Work *work = data;
  Block *block = &work->blocks[index];
  DkProgress progress = work->progress;

  for (int i = 0; i < block->n_cells; i++)
    {
      if (work->format == DK_FORMAT_SRGB_8)
        write_bytes (work, &block->result, block->cells[i]);
      else if (!write_floats (work, &block->result, block->cells[i], error))
        return FALSE;
    }
  block_clear (block);
  dk_progress_update (progress.start
                      + (progress.end - progress.start) * work->n_written++ / work->n_blocks);
  return TRUE;
}

static int
choose_side (const DkJob *job)
{
  if (!dk_job_reads_source (job))
    return DRAWN_BLOCK;
  return dk_job_bends (job) && !dk_job_makes_pieces (job) ? BENT_BLOCK : LARGEST_BLOCK;
}

bool
dk_output_render (const DkJobRun *run,
                  DkRenderMode mode,
                  DkRect bounds,
                  GeglBuffer *buffer,
                  GArray *areas,
                  DkProgress progress,
                  GError **error)
{
  static const DkPipeline steps = { read_block, render_block, write_block };
  int side = choose_side (run->call->job);
  DkRect grid = dk_rect_scale ((DkRect) { 0, 0, bounds.width, bounds.height }, 1.0 / side);
  g_autofree Block *blocks = g_new0 (Block, (gsize) grid.width * (gsize) grid.height);

  /* Going straight to bytes is far quicker. */
  bool in_bytes =
    dk_job_run_is_plain (run, mode)
    && gegl_buffer_get_format (buffer) == dk_format_to_babl (DK_FORMAT_SRGB_8, run->result.space);
  Work work = { run,
                mode,
                { buffer, bounds, bounds.x, bounds.y },
                areas,
                in_bytes ? DK_FORMAT_SRGB_8 : DK_FORMAT_LINEAR_FLOAT,
                progress,
                blocks,
                grid.width * grid.height };

  for (int i = 0; i < work.n_blocks; i++)
    blocks[i].area = dk_rect_intersect ((DkRect) { bounds.x + i % grid.width * side,
                                                   bounds.y + i / grid.width * side, side, side },
                                        bounds);

  bool succeeded = dk_pipeline_run (&steps, work.n_blocks, run->call->render.threads, &work, error);

  for (int i = 0; i < work.n_blocks; i++)
    block_clear (&blocks[i]);
  return succeeded;
}
