/* The tile driver.  Whole tiles, anchored to the canvas, are rendered and
 * then cropped, so a pixel never depends on the area that was asked for.
 */
#include "base/dk-failure.h"
#include "options/dk-options-private.h"
#include "raster/dk-renderer-private.h"
#include "raster/dk-sheet.h"
#include "raster/exact/dk-scanlines.h"
#include "raster/exact/dk-sweep.h"
#include "raster/sampled/dk-sampler.h"

enum
{
  TILES_PER_JOB = 4,
};

/* One worker's memory. */
typedef struct
{
  DkCell cell;
  DkCompositor compositor;
  DkAccumulator accumulator;
  DkSweep *sweep;
  DkSampler *sampler;
  DK_ARRAY (DkBandEntry) entries;
  DkRgba pixels[DK_TILE * DK_TILE];
} Workspace;

typedef struct
{
  DkRenderer *renderer;
  const DkTexture *source;
  DkRect area; /* from the canvas's corner */
  DkFormat format;
  guint8 *pixels;
  gsize stride;
  DkRect tiles; /* counted in tiles */
  int jobs_per_band;
  Workspace *workspaces[DK_MAX_WORKERS];
} Request;

DkRenderer *
dk_renderer_new (DkScene *scene,
                 DkMatrix view,
                 DkRect canvas,
                 const DkRenderSettings *settings,
                 GCancellable *cancellable,
                 GError **error)
{
  DkRenderSettings chosen = settings != NULL ? *settings : dk_render_settings_default ();

  g_return_val_if_fail (scene != NULL && canvas.width > 0 && canvas.height > 0, NULL);

  if (!dk_options_check (dk_render_get_options (), &chosen, error))
    return NULL;
  if (!dk_matrix_is_valid (&view))
    {
      dk_fail (error, DK_ERROR_INVALID,
               _ ("A transform has a value that is not a number or is beyond 1e100."));
      return NULL;
    }
  if (!dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS), dk_box_from_rect (canvas)))
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."), DK_MAX_CANVAS);
      return NULL;
    }

  g_autoptr (DkRenderer) renderer = g_new0 (DkRenderer, 1);
  DkFilterShape shape;

  if (!dk_scheme_init (&renderer->scheme, &chosen, error)
      || !dk_filter_shape_init (&shape, &chosen, &renderer->scheme, error))
    return NULL;

  renderer->canvas = canvas;
  renderer->textures = (DkTextureMode) { chosen.pixel_sampling, chosen.level_sampling, 1 };
  renderer->n_workers = dk_parallel_count_workers (chosen.threads);
  renderer->kernels = dk_kernels_select ();
  renderer->curve = (DkLightCurve) { chosen.light, (float) chosen.gamma };
  dk_filter_table_init (&renderer->filter, &shape);
  renderer->byte_table = dk_byte_table_get ();
  renderer->layout = (DkLayout) {
    .scene = dk_scene_ref (scene),
    .view = dk_matrix_multiply (dk_matrix_translation (-canvas.x, -canvas.y), view),
    .width = canvas.width,
    .height = canvas.height,
    .apron = renderer->filter.reach,
    .aliased = chosen.sampling == DK_SAMPLING_NONE,
    .line_algorithm = chosen.line_algorithm,
  };
  if (!dk_layout_build (&renderer->layout, renderer->n_workers, cancellable, error))
    return NULL;
  return g_steal_pointer (&renderer);
}

void
dk_renderer_free (DkRenderer *renderer)
{
  if (renderer == NULL)
    return;
  dk_layout_clear (&renderer->layout);
  g_free (renderer);
}

static void
workspace_free (Workspace *workspace)
{
  g_clear_pointer (&workspace->sweep, dk_sweep_free);
  g_clear_pointer (&workspace->sampler, dk_sampler_free);
  dk_accumulator_clear (&workspace->accumulator);
  dk_cell_clear (&workspace->cell);
  dk_array_clear (&workspace->entries);
  dk_array_clear (&workspace->compositor.plain_facets);
  g_free (workspace);
}

static Workspace *
workspace_new (const DkRenderer *renderer)
{
  Workspace *workspace = g_try_new0 (Workspace, 1);

  if (workspace == NULL)
    return NULL;

  workspace->compositor.cell = &workspace->cell;
  workspace->compositor.kernels = renderer->kernels;
  workspace->compositor.scheme = &renderer->scheme;
  workspace->compositor.canvas = renderer->canvas;
  workspace->compositor.curve = renderer->curve;
  workspace->accumulator.compositor = &workspace->compositor;
  workspace->accumulator.kernels = renderer->kernels;
  workspace->accumulator.filter = &renderer->filter;
  workspace->sweep = dk_sweep_new (&workspace->accumulator);
  if (workspace->sweep == NULL)
    g_clear_pointer (&workspace, workspace_free);
  return workspace;
}

/* Whether the cell is one colour all over, which then goes into @color. */
static bool
is_flat (Workspace *workspace, DkRgba *color)
{
  const DkCell *cell = &workspace->cell;

  *color = DK_TRANSPARENT;
  if (cell->layers.length == 0)
    return true;
  if (cell->layers.length > 1 || cell->layers.items[0].kind != DK_LAYER_SOLID
      || !dk_layer_is_uniform (&cell->layers.items[0]))
    return false;
  dk_stack_shade (&workspace->compositor, &(DkStackEntry) { 0, NULL }, 1, &cell->origin, 1, color);
  return true;
}

/* Returns false if the cell must be sampled instead. */
static bool
sweep_cell (DkRenderer *renderer, Workspace *workspace)
{
  if (renderer->scheme.sampling != DK_SAMPLING_EXACT || workspace->cell.has_mesh
      || renderer->always_sample)
    return false;
  if (dk_sweep_run (workspace->sweep))
    return true;
  g_atomic_int_inc (&renderer->n_dense_tiles);
  return dk_scanlines_run (&workspace->accumulator);
}

static bool
build_cell (const DkRenderer *renderer, Workspace *workspace, DkRect tile, bool makes_sheets)
{
  workspace->cell.makes_sheets = makes_sheets;
  return dk_cell_build (&workspace->cell, &renderer->layout, tile, workspace->entries.items,
                        (gsize) workspace->entries.length);
}

static bool
sample_cell (const DkRenderer *renderer, Workspace *workspace)
{
  if (workspace->cell.facets.length > 0
      && !build_cell (renderer, workspace, workspace->cell.tile, false))
    return false;
  if (workspace->sampler == NULL)
    workspace->sampler = dk_sampler_new (&workspace->compositor, renderer);
  return workspace->sampler != NULL && dk_sampler_run (workspace->sampler, workspace->pixels);
}

static void
finish_row (const Request *request, const DkRgba *pixels, int count, void *target)
{
  const DkRenderer *renderer = request->renderer;
  float brightest = MAX (renderer->layout.scene->brightest,
                         request->source != NULL ? request->source->brightest : 1);

  if (request->format == DK_FORMAT_SRGB_8)
    renderer->kernels->finish_bytes (pixels, count, renderer->curve, renderer->byte_table, target);
  else
    renderer->kernels->finish_floats (pixels, count, renderer->curve, brightest, target);
}

/* Whether one sheet covers all of the cell, with nothing else to see. */
static bool
is_one_sheet (const DkCell *cell)
{
  const DkLayer *layer = cell->layers.items;

  return cell->layers.length == 1 && layer->kind == DK_LAYER_SHEET && dk_layer_is_uniform (layer)
         && layer->group == DK_ROOT_GROUP;
}

/* Such a cell needs no sweep, and only the @wanted pixels are shaded. */
static void
copy_sheet (const Request *request, Workspace *workspace, DkRect wanted, guint8 *target)
{
  const DkCell *cell = &workspace->cell;
  DkLightCurve curve = request->renderer->curve;
  int first = wanted.x - cell->tile.x;
  DkRgba *row = workspace->pixels;

  for (int y = wanted.y; y < wanted.y + wanted.height; y++, target += request->stride)
    {
      dk_sheet_shade_row (&workspace->compositor, cell->layers.items, y - cell->tile.y,
                          dk_columns_between (first, first + wanted.width), row);
      for (int x = first; x < first + wanted.width && curve.space != DK_LIGHT_LINEAR; x++)
        row[x] = dk_light_from_linear (curve, row[x]);
      finish_row (request, row + first, wanted.width, target);
    }
}

static bool
render_tile (const Request *request, Workspace *workspace, DkRect tile)
{
  DkRect wanted = dk_rect_intersect (tile, request->area);
  gsize pixel_size = request->format == DK_FORMAT_SRGB_8 ? 4 : sizeof (DkRgba);
  guint8 *target = request->pixels + (gsize) (wanted.y - request->area.y) * request->stride
                   + (gsize) (wanted.x - request->area.x) * pixel_size;
  DkRgba color;

  /* A wide filter must also soften a mesh's colours, which only samples do. */
  if (!build_cell (request->renderer, workspace, tile,
                   request->renderer->scheme.sampling == DK_SAMPLING_EXACT
                     && request->renderer->filter.reach == 0 && !request->renderer->always_sample))
    return false;

  if (is_flat (workspace, &color))
    {
      for (int x = 0; x < wanted.width; x++)
        workspace->pixels[x] = color;
      finish_row (request, workspace->pixels, wanted.width, target);
      for (int y = 1; y < wanted.height; y++)
        memcpy (target + (gsize) y * request->stride, target, (gsize) wanted.width * pixel_size);
      return true;
    }

  workspace->compositor.textures = request->renderer->textures;
  workspace->compositor.textures.source = request->source;
  if (!dk_sheets_prepare (&workspace->compositor))
    return false;
  if (is_one_sheet (&workspace->cell))
    {
      copy_sheet (request, workspace, wanted, target);
      return true;
    }

  bool swept = sweep_cell (request->renderer, workspace);

  if (!swept && !sample_cell (request->renderer, workspace))
    return false;

  if (swept && request->format == DK_FORMAT_SRGB_8 && dk_rect_equal (wanted, tile)
      && dk_accumulator_resolve_bytes (&workspace->accumulator, request->renderer->byte_table,
                                       target, request->stride))
    return true;

  /* Swept rows share one place, which stays in the nearest cache. */
  for (int y = 0; y < tile.height; y++)
    {
      DkRgba *row = &workspace->pixels[swept ? 0 : y * DK_TILE];
      int place = tile.y + y - wanted.y;

      if (swept)
        dk_accumulator_resolve_row (&workspace->accumulator, y, row);
      if (place >= 0 && place < wanted.height)
        finish_row (request, row + wanted.x - tile.x, wanted.width,
                    target + (gsize) place * request->stride);
    }
  return true;
}

/* A few neighbouring tiles, which share one search of their band. */
static bool
render_job (void *data, int job, int worker, GError **error)
{
  Request *request = data;
  const DkLayout *layout = &request->renderer->layout;
  int band = request->tiles.y + job / request->jobs_per_band;
  int first = request->tiles.x + job % request->jobs_per_band * TILES_PER_JOB;
  int end = MIN (first + TILES_PER_JOB, request->tiles.x + request->tiles.width);

  if (request->workspaces[worker] == NULL)
    request->workspaces[worker] = workspace_new (request->renderer);

  Workspace *workspace = request->workspaces[worker];

  if (workspace == NULL)
    return dk_fail_memory (error);
  workspace->entries.length = 0;
  for (gsize i = layout->band_starts[band]; i < layout->band_starts[band + 1]; i++)
    if (layout->entries[i].right >= first * DK_TILE - layout->apron
        && layout->entries[i].left < end * DK_TILE + layout->apron)
      dk_array_push (&workspace->entries, layout->entries[i]);

  for (int column = first; column < end; column++)
    {
      DkRect tile =
        dk_rect_intersect ((DkRect) { column * DK_TILE, band * DK_TILE, DK_TILE, DK_TILE },
                           (DkRect) { 0, 0, layout->width, layout->height });

      if (workspace->entries.failed || !render_tile (request, workspace, tile))
        return dk_fail_memory (error);
    }
  return true;
}

bool
dk_renderer_render_with_source (DkRenderer *renderer,
                                const DkTexture *source,
                                DkRect area,
                                DkFormat format,
                                void *pixels,
                                gsize stride,
                                GCancellable *cancellable,
                                GError **error)
{
  g_return_val_if_fail (renderer != NULL && pixels != NULL && area.width > 0 && area.height > 0,
                        FALSE);
  g_return_val_if_fail (dk_box_contains (dk_box_from_rect (renderer->canvas),
                                         dk_box_from_rect (area)),
                        FALSE);

  Request request = { .renderer = renderer,
                      .source = source,
                      .area = area,
                      .format = format,
                      .pixels = pixels,
                      .stride = stride };

  request.area.x -= renderer->canvas.x;
  request.area.y -= renderer->canvas.y;
  request.tiles.x = request.area.x / DK_TILE;
  request.tiles.y = request.area.y / DK_TILE;
  request.tiles.width = (request.area.x + area.width - 1) / DK_TILE - request.tiles.x + 1;
  request.tiles.height = (request.area.y + area.height - 1) / DK_TILE - request.tiles.y + 1;
  request.jobs_per_band = (request.tiles.width + TILES_PER_JOB - 1) / TILES_PER_JOB;

  bool succeeded = dk_parallel_run (request.jobs_per_band * request.tiles.height,
                                    renderer->n_workers, render_job, &request, cancellable, error);

  for (int i = 0; i < renderer->n_workers; i++)
    g_clear_pointer (&request.workspaces[i], workspace_free);
  return succeeded;
}

gboolean
dk_renderer_render (DkRenderer *renderer,
                    DkRect area,
                    DkFormat format,
                    void *pixels,
                    gsize stride,
                    GCancellable *cancellable,
                    GError **error)
{
  return dk_renderer_render_with_source (renderer, NULL, area, format, pixels, stride, cancellable,
                                         error);
}
