#include "raster/dk-layout.h"

#include "base/dk-failure.h"
#include "geometry/dk-flatten.h"
#include "geometry/dk-hairline.h"
#include "geometry/dk-stroker.h"
#include "raster/kernels/dk-kernels.h"

enum
{
  RUN_EDGES = 24,
  RUN_SIZE = 48, /* pixels; a run stops growing here, so that few tiles look at it */
  FEW_RUNS = 6,
  SMALL_FILL = 12, /* pixels; most such shapes lie in one tile */
  SMALL_FILL_VERBS = 64,
  JOBS_PER_WORKER = 64,

  /* Doubles place an edge this far from the canvas to within 1e-9 px. */
  GUARD = 1 << 20,
};

typedef struct
{
  DkPolygon polygon;
  DkStroker stroker;
  DK_ARRAY (DkRun) runs;
  bool reaches_right; /* a run was dropped, right of the view */
  gint64 n_points;
} Scratch;

typedef struct
{
  DkLayout *layout;
  DkBox view;
  int items_per_job;
  int thousands_of_points; /* over all workers */
  Scratch scratch[DK_MAX_WORKERS];
} Work;

static int
round_down (double value)
{
  int whole = (int) value;

  return whole - (whole > value);
}

static DkExtent
extent_of (DkBox box)
{
  return (DkExtent) { round_down (box.left), round_down (box.top), round_down (box.right),
                      round_down (box.bottom) };
}

static int
first_band (const DkLayout *layout, DkExtent extent)
{
  return MAX (0, extent.top - layout->apron) / DK_TILE;
}

static int
last_band (const DkLayout *layout, DkExtent extent)
{
  return CLAMP (extent.bottom + layout->apron, 0, layout->height - 1) / DK_TILE;
}

/* Runs to the left of the view are kept: they still decide its windings. */
static void
cut_contour (const DkPoint *points, int count, DkBox view, Scratch *scratch)
{
  for (int start = 0, end = 0; start < count - 1; start = end)
    {
      DkBox box = dk_box_around (points + start, 1);

      do
        box = dk_box_include (box, points[++end]);
      while (end < count - 1 && end - start < RUN_EDGES
             && box.right - box.left + box.bottom - box.top < RUN_SIZE);

      if (box.bottom < view.top || box.top > view.bottom)
        continue;
      scratch->reaches_right |= box.left > view.right;
      if (box.left <= view.right)
        dk_array_push (&scratch->runs,
                       (DkRun) { points + start, end - start + 1, 0, extent_of (box) });
    }
}

static bool
lay_out_path (Work *work,
              int worker,
              const DkItem *item,
              const DkMatrix *matrix,
              DkBox bounds,
              GError **error)
{
  Scratch *scratch = &work->scratch[worker];
  DkPolygon *polygon = &scratch->polygon;
  DkBox guard = dk_box_grow (work->view, GUARD);

  dk_polygon_reset (polygon);
  if (item->stroke == NULL)
    dk_flatten (item->outline, matrix, work->view, polygon);
  else if (work->layout->aliased && dk_hairline_suits (item->stroke, matrix))
    {
      if (!dk_hairline_run (item->outline, item->stroke, matrix, work->view,
                            work->layout->line_algorithm, polygon, error))
        return false;
    }
  else if (!dk_stroker_run (&scratch->stroker, item->outline, item->stroke, matrix, work->view,
                            polygon, error))
    return false;

  scratch->n_points += polygon->points.length;
  if (scratch->n_points >= 1000)
    {
      int thousands = (int) (scratch->n_points / 1000);

      scratch->n_points %= 1000;
      if (g_atomic_int_add (&work->thousands_of_points, thousands) + thousands
          >= DK_MAX_SEGMENTS / 1000)
        return dk_fail (error, DK_ERROR_LIMIT,
                        _ ("The picture needs more than %d straight segments at this size."),
                        DK_MAX_SEGMENTS);
    }

  /* An item's bounds end at its clip, and then say nothing of its path. */
  if (item->clip != DK_NO_CLIP || !dk_box_contains (guard, bounds))
    bounds = dk_box_around (polygon->points.items, polygon->points.length);
  if (!dk_box_contains (guard, bounds))
    dk_polygon_confine (polygon, guard);

  const DkPoint *points = dk_arena_copy (&work->layout->arenas[worker], polygon->points.items,
                                         (gsize) polygon->points.length * sizeof (DkPoint));

  if (points == NULL || dk_polygon_failed (polygon))
    return dk_fail_memory (error);
  for (int i = 0, start = 0; i < polygon->ends.length; start = polygon->ends.items[i++])
    cut_contour (points + start, polygon->ends.items[i] - start, work->view, scratch);
  return true;
}

/* A triangle's run points at all the mesh's vertices. */
static bool
lay_out_mesh (Work *work, int worker, const DkMesh *mesh, const DkMatrix *matrix, GError **error)
{
  DkPoint *points = dk_arena_allocate (&work->layout->arenas[worker],
                                       (gsize) mesh->vertices.length * sizeof (DkPoint));

  if (points == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < mesh->vertices.length; i++)
    points[i] = dk_point_transform (mesh->vertices.items[i].point, matrix);

  for (int i = 0; i < mesh->triangles.length; i++)
    {
      const int *corners = mesh->triangles.items[i].corners;
      DkBox box =
        dk_box_around ((DkPoint[]) { points[corners[0]], points[corners[1]], points[corners[2]] },
                       3);

      if (dk_box_touches (box, work->view))
        dk_array_push (&work->scratch[worker].runs,
                       (DkRun) { points, 3, i, extent_of (dk_box_intersect (box, work->view)) });
    }
  return true;
}

/* A counting sort of the runs into bands. */
static bool
index_runs (const DkLayout *layout, DkArena *arena, DkFlatItem *shape)
{
  gsize n_bands = (gsize) shape->last_band - (gsize) shape->first_band + 1;
  int *starts = dk_arena_allocate (arena, (n_bands + 2) * sizeof (int));
  gint64 total = 0;

  if (starts == NULL)
    return false;
  memset (starts, 0, (n_bands + 2) * sizeof (int));
  for (int i = 0; i < shape->n_runs; i++)
    for (int band = first_band (layout, shape->runs[i].extent);
         band <= last_band (layout, shape->runs[i].extent); band++, total++)
      starts[band - shape->first_band + 2]++;

  int *members = total <= G_MAXINT ? dk_arena_allocate (arena, (gsize) total * sizeof (int)) : NULL;

  if (members == NULL)
    return false;
  for (gsize band = 0; band < n_bands; band++)
    starts[band + 2] += starts[band + 1];
  for (int i = 0; i < shape->n_runs; i++)
    for (int band = first_band (layout, shape->runs[i].extent);
         band <= last_band (layout, shape->runs[i].extent); band++)
      members[starts[band - shape->first_band + 1]++] = i;
  shape->band_starts = starts;
  shape->members = members;
  return true;
}

static bool
keep_runs (Work *work, int worker, DkFlatItem *shape)
{
  const Scratch *scratch = &work->scratch[worker];
  DkArena *arena = &work->layout->arenas[worker];
  DkExtent extent = scratch->runs.items[0].extent;

  for (int i = 1; i < scratch->runs.length; i++)
    {
      DkExtent next = scratch->runs.items[i].extent;

      extent = (DkExtent) { MIN (extent.left, next.left), MIN (extent.top, next.top),
                            MAX (extent.right, next.right), MAX (extent.bottom, next.bottom) };
    }

  if (scratch->reaches_right)
    extent.right = round_down (work->view.right);

  shape->extent = extent;
  shape->first_band = first_band (work->layout, extent);
  shape->last_band = last_band (work->layout, extent);
  shape->runs =
    dk_arena_copy (arena, scratch->runs.items, (gsize) scratch->runs.length * sizeof (DkRun));
  shape->n_runs = scratch->runs.length;
  if (shape->runs == NULL)
    return false;
  return shape->n_runs <= FEW_RUNS || shape->first_band >= shape->last_band
         || index_runs (work->layout, arena, shape);
}

/* Storing the many points of a small curved shape costs more than finding them when needed. */
static bool
is_small_fill (const DkItem *item, DkBox bounds)
{
  return item->stroke == NULL && item->mesh == NULL && item->clip == DK_NO_CLIP
         && item->outline.n_points > item->outline.n_verbs
         && item->outline.n_verbs <= SMALL_FILL_VERBS
         && dk_max (dk_box_size (bounds).x, dk_box_size (bounds).y) <= SMALL_FILL;
}

void
dk_layout_flatten_small_fill (const DkLayout *layout, int item, DkPolygon *polygon)
{
  const DkItem *fill = &layout->scene->items.items[item];
  DkMatrix matrix = dk_matrix_multiply (layout->view, *fill->matrix);

  dk_polygon_reset (polygon);
  dk_flatten (fill->outline, &matrix, (DkBox) { -DBL_MAX, -DBL_MAX, DBL_MAX, DBL_MAX }, polygon);
}

static bool
lay_out_item (Work *work, int worker, int index, GError **error)
{
  DkLayout *layout = work->layout;
  Scratch *scratch = &work->scratch[worker];
  const DkItem *item = &layout->scene->items.items[index];
  DkFlatItem *shape = &layout->shapes[index];
  DkMatrix matrix = dk_matrix_multiply (layout->view, *item->matrix);
  DkBox bounds = dk_box_transform (item->bounds, &layout->view);

  *shape = (DkFlatItem) { 0 };
  if (!dk_box_touches (bounds, work->view))
    return true;
  if (!dk_box_contains (dk_box_grow (work->view, DK_MAX_COORDINATE), bounds))
    return dk_fail (error, DK_ERROR_LIMIT, _ ("A shape reaches beyond 1e100."));

  if (item->paint != NULL && item->paint->kind != DK_PAINT_SOLID)
    {
      DkShader shader;

      if (!dk_shader_init (&shader, item->paint, matrix))
        return true;
      shape->shader = dk_arena_copy (&layout->arenas[worker], &shader, sizeof shader);
      if (shape->shader == NULL)
        return dk_fail_memory (error);
    }

  if (is_small_fill (item, bounds))
    {
      /* Flattened points lie a little outside the curve. */
      shape->extent = extent_of (dk_box_grow (bounds, 0.125));
      shape->first_band = first_band (layout, shape->extent);
      shape->last_band = last_band (layout, shape->extent);
      shape->n_runs = 1;
      return true;
    }

  scratch->runs.length = 0;
  scratch->reaches_right = false;
  if (item->mesh != NULL ? !lay_out_mesh (work, worker, item->mesh, &matrix, error)
                         : !lay_out_path (work, worker, item, &matrix, bounds, error))
    return false;
  if (scratch->runs.failed || (scratch->runs.length > 0 && !keep_runs (work, worker, shape)))
    return dk_fail_memory (error);
  return true;
}

static bool
lay_out_items (void *data, int job, int worker, GError **error)
{
  Work *work = data;
  int end = MIN ((job + 1) * work->items_per_job, work->layout->scene->items.length);

  for (int i = job * work->items_per_job; i < end; i++)
    if (!lay_out_item (work, worker, i, error))
      return false;
  return true;
}

static bool
is_drawn (const DkLayout *layout, int item)
{
  return layout->shapes[item].n_runs > 0 && !dk_item_is_clip (&layout->scene->items.items[item]);
}

/* A counting sort of the shapes into bands. */
static bool
index_shapes (DkLayout *layout)
{
  int n_bands = (layout->height + DK_TILE - 1) / DK_TILE;
  gsize *starts = g_try_new0 (gsize, (gsize) n_bands + 2);

  layout->band_starts = starts;
  if (starts == NULL)
    return false;
  for (int i = 0; i < layout->scene->items.length; i++)
    if (is_drawn (layout, i))
      for (int band = layout->shapes[i].first_band; band <= layout->shapes[i].last_band; band++)
        starts[band + 2]++;
  for (int band = 0; band < n_bands; band++)
    starts[band + 2] += starts[band + 1];

  layout->entries = g_try_new (DkBandEntry, starts[n_bands + 1] + 1);
  if (layout->entries == NULL)
    return false;
  for (int i = layout->scene->items.length - 1; i >= 0; i--)
    {
      const DkFlatItem *shape = &layout->shapes[i];

      if (is_drawn (layout, i))
        for (int band = shape->first_band; band <= shape->last_band; band++)
          layout->entries[starts[band + 1]++] =
            (DkBandEntry) { i, shape->extent.left, shape->extent.right };
    }
  return true;
}

bool
dk_layout_build (DkLayout *layout, int n_workers, GCancellable *cancellable, GError **error)
{
  int n_items = layout->scene->items.length;
  Work work = {
    .layout = layout,
    .view = dk_box_grow ((DkBox) { 0, 0, layout->width, layout->height }, layout->apron + 1),
    .items_per_job = n_items / (n_workers * JOBS_PER_WORKER) + 1,
  };

  layout->shapes = g_try_new (DkFlatItem, (gsize) n_items + 1);
  if (layout->shapes == NULL)
    return dk_fail_memory (error);

  bool succeeded = dk_parallel_run ((n_items + work.items_per_job - 1) / work.items_per_job,
                                    n_workers, lay_out_items, &work, cancellable, error);

  for (int i = 0; i < n_workers; i++)
    {
      dk_polygon_clear (&work.scratch[i].polygon);
      dk_stroker_clear (&work.scratch[i].stroker);
      dk_array_clear (&work.scratch[i].runs);
    }
  return succeeded && (index_shapes (layout) || dk_fail_memory (error));
}

void
dk_layout_clear (DkLayout *layout)
{
  for (int i = 0; i < DK_MAX_WORKERS; i++)
    dk_arena_clear (&layout->arenas[i]);
  g_free (layout->shapes);
  g_free (layout->band_starts);
  g_free (layout->entries);
  g_clear_pointer (&layout->scene, dk_scene_unref);
}
