/* Cuts a shape down to one cell.  What lies above, below or to the right is
 * dropped.  A stretch to the left matters only by the heights at which it
 * starts and ends, and those of neighbouring stretches cancel.
 */
#include "raster/dk-cell.h"
#include "raster/kernels/dk-kernels.h"

typedef struct
{
  DkCell *cell;
  DkLayer *layer;
  double width;
  double height;
  int chain_start; /* the open chain's points run from here to the end */
  int direction;   /* of that chain; 0 if none is open */
} Clipper;

static inline double
snap (double y)
{
  const double rounder = 0x1.8p52 / DK_CELL_Y_SCALE;

  return (y + rounder) - rounder;
}

static void
close_chain (Clipper *clipper)
{
  DkCell *cell = clipper->cell;

  if (clipper->direction < 0)
    dk_points_reverse (cell->points.items + clipper->chain_start,
                       cell->points.length - clipper->chain_start);
  if (clipper->direction != 0)
    dk_array_push (&cell->chains, (DkChain) { clipper->chain_start, cell->points.length - 1,
                                              cell->layers.length, clipper->direction });
  clipper->direction = 0;
}

/* There is room for both points, and both are snapped. */
static inline void
add_edge (Clipper *clipper, DkPoint from, DkPoint to)
{
  DkPoints *points = &clipper->cell->points;
  int direction = to.y > from.y ? 1 : -1;

  if (from.y == to.y)
    return;
  if (direction != clipper->direction || !dk_point_equal (from, dk_array_last (points)))
    {
      close_chain (clipper);
      clipper->direction = direction;
      clipper->chain_start = points->length;
      points->items[points->length++] = from;
    }
  points->items[points->length++] = to;
}

static void
add_step (Clipper *clipper, double y, int winding)
{
  DkCell *cell = clipper->cell;

  if (y <= 0)
    clipper->layer->backdrop += winding;
  else if (y >= clipper->height)
    return;
  else if (cell->steps.length > clipper->layer->first_step && dk_array_last (&cell->steps).y == y
           && dk_array_last (&cell->steps).winding == -winding)
    cell->steps.length--;
  else
    dk_array_push (&cell->steps, (DkStep) { y, cell->layers.length, winding });
}

static void
add_left_stretch (Clipper *clipper, double from_y, double to_y)
{
  add_step (clipper, from_y, 1);
  add_step (clipper, to_y, -1);
}

/* Works from the top whichever way the edge runs, so that two shapes that
 * share it cut it alike and no gap can open between them.
 */
static void
clip_edge (Clipper *clipper, DkPoint from, DkPoint to)
{
  bool descends = from.y < to.y;
  DkPoint top = descends ? from : to;
  DkPoint bottom = descends ? to : from;

  if (from.y == to.y || bottom.y <= 0 || top.y >= clipper->height)
    return;

  double slope = (bottom.x - top.x) / (bottom.y - top.y);
  DkPoint ends[] = { top, bottom };
  DkPoint inside[2];

  if (top.y < 0)
    ends[0] = (DkPoint) { top.x - top.y * slope, 0 };
  if (bottom.y > clipper->height)
    ends[1] = (DkPoint) { top.x + (clipper->height - top.y) * slope, clipper->height };

  DkPoint start = ends[!descends];
  DkPoint end = ends[descends];

  if (start.x >= clipper->width && end.x >= clipper->width)
    return;
  if (start.x <= 0 && end.x <= 0)
    {
      add_left_stretch (clipper, start.y, end.y);
      return;
    }
  for (int i = 0; i < 2; i++)
    {
      double x = dk_clamp (ends[i].x, 0, clipper->width);

      inside[i] = ends[i];
      if (x != ends[i].x)
        inside[i] =
          (DkPoint) { x, snap (dk_clamp (top.y + (x - top.x) / slope, ends[0].y, ends[1].y)) };
    }
  if (start.x < 0)
    add_left_stretch (clipper, start.y, inside[!descends].y);
  add_edge (clipper, inside[!descends], inside[descends]);
  if (end.x < 0)
    add_left_stretch (clipper, inside[descends].y, end.y);
}

static inline DkPoint
to_cell (DkPoint point, DkPoint origin)
{
  return (DkPoint) { point.x - origin.x, snap (point.y - origin.y) };
}

/* The top and the bottom count as inside, and the other two sides do not. */
static inline bool
is_inside (DkPoint point, DkPoint size)
{
  return dk_min (dk_min (point.x, size.x - point.x), dk_min (point.y, size.y - point.y) + DBL_MIN)
         > 0;
}

static void
clip_run (Clipper *clipper, const DkRun *run)
{
  DkCell *cell = clipper->cell;
  DkPoint from = to_cell (run->points[0], cell->origin);

  if (!dk_array_reserve (&cell->points, (gint64) cell->points.length + 2 * (gint64) run->n_points))
    return;

  DkPoint origin = cell->origin;
  DkPoint size = { clipper->width, clipper->height };
  const DkPoint *end = run->points + run->n_points;

  for (const DkPoint *next = run->points + 1; next < end;)
    {
      DkPoint to = to_cell (*next++, origin);
      bool inside = is_inside (from, size) && is_inside (to, size);

      if (inside)
        add_edge (clipper, from, to);
      else
        clip_edge (clipper, from, to);
      if (inside && to.y != from.y)
        {
          /* The chain is open and ends here, so what goes on its way only adds a point. */
          DkPoint *out = cell->points.items + cell->points.length;
          double sense = clipper->direction;

          for (; next < end; next++)
            {
              DkPoint after = to_cell (*next, origin);

              if (!(((after.y - to.y) * sense > 0) & is_inside (after, size)))
                break;
              to = after;
              *out++ = after;
            }
          cell->points.length = (int) (out - cell->points.items);
        }
      from = to;
    }
}

static int
compare_steps (const void *first, const void *second)
{
  const DkStep *a = first;
  const DkStep *b = second;

  return (a->y > b->y) - (a->y < b->y);
}

int
dk_steps_merge (DkStep *steps, int count)
{
  int kept = 0;

  if (count > 2)
    qsort (steps, (gsize) count, sizeof *steps, compare_steps);
  else if (steps[0].y > steps[1].y)
    {
      DkStep swapped = steps[0];

      steps[0] = steps[1];
      steps[1] = swapped;
    }
  for (int i = 0; i < count; i++)
    {
      if (kept > 0 && steps[kept - 1].y == steps[i].y)
        {
          steps[kept - 1].winding += steps[i].winding;
          kept -= steps[kept - 1].winding == 0;
        }
      else
        steps[kept++] = steps[i];
    }
  return kept;
}

/* The runs of a shape that may touch a cell. */
typedef struct
{
  const DkFlatItem *shape;
  DkExtent box;
  int next;
  int end;
} RunSearch;

static RunSearch
start_search (const DkCell *cell, const DkFlatItem *shape)
{
  int band = cell->tile.y / DK_TILE;
  int left = (int) cell->origin.x;
  int top = (int) cell->origin.y;
  RunSearch search = {
    shape, { left, top, left + cell->width - 1, top + cell->height - 1 }, 0, shape->n_runs
  };

  if (band < shape->first_band || band > shape->last_band)
    search.end = 0;
  else if (shape->members != NULL)
    {
      search.next = shape->band_starts[band - shape->first_band];
      search.end = shape->band_starts[band - shape->first_band + 1];
    }
  return search;
}

/* Includes the runs to the left of the cell. */
static inline const DkRun *
next_run (RunSearch *search)
{
  const DkFlatItem *shape = search->shape;

  while (search->next < search->end)
    {
      int index = search->next++;
      const DkRun *run = &shape->runs[shape->members != NULL ? shape->members[index] : index];

      if (run->extent.left <= search->box.right && run->extent.top <= search->box.bottom
          && run->extent.bottom >= search->box.top)
        return run;
    }
  return NULL;
}

static Clipper
start_layer (DkCell *cell, DkLayer *layer)
{
  layer->first_chain = cell->chains.length;
  layer->first_step = cell->steps.length;
  return (Clipper) { .cell = cell, .layer = layer, .width = cell->width, .height = cell->height };
}

static void
finish_layer (Clipper *clipper)
{
  DkCell *cell = clipper->cell;
  DkLayer *layer = clipper->layer;
  int n_steps = cell->steps.length - layer->first_step;

  close_chain (clipper);
  if (n_steps > 1)
    cell->steps.length =
      layer->first_step + dk_steps_merge (cell->steps.items + layer->first_step, n_steps);
  layer->end_chain = cell->chains.length;
  layer->end_step = cell->steps.length;
}

static void
clip_small_fill (DkCell *cell, DkLayer *layer)
{
  Clipper clipper = start_layer (cell, layer);
  const DkPolygon *polygon = &cell->small_fill;

  dk_layout_flatten_small_fill (cell->layout, layer->item, &cell->small_fill);
  for (int i = 0, start = 0; i < polygon->ends.length; start = polygon->ends.items[i++])
    clip_run (&clipper, &(DkRun) { polygon->points.items + start, polygon->ends.items[i] - start });
  finish_layer (&clipper);
}

void
dk_cell_clip_shape (DkCell *cell, const DkFlatItem *shape, DkLayer *layer)
{
  if (shape->runs == NULL && shape->n_runs > 0)
    {
      clip_small_fill (cell, layer);
      return;
    }

  Clipper clipper = start_layer (cell, layer);
  RunSearch search = start_search (cell, shape);

  const DkPoint *stretch[2] = { NULL, NULL }; /* of runs that follow one another left of the cell */

  for (const DkRun *run = next_run (&search);; run = next_run (&search))
    {
      bool is_left = run != NULL && run->extent.right < search.box.left;

      if (stretch[0] != NULL && !(is_left && run->points == stretch[1]))
        {
          add_left_stretch (&clipper, to_cell (*stretch[0], cell->origin).y,
                            to_cell (*stretch[1], cell->origin).y);
          stretch[0] = NULL;
        }
      if (run == NULL)
        break;
      if (is_left)
        {
          stretch[0] = stretch[0] != NULL ? stretch[0] : run->points;
          stretch[1] = run->points + run->n_points - 1;
        }
      else
        clip_run (&clipper, run);
    }
  finish_layer (&clipper);
}

void
dk_cell_clip_edges (DkCell *cell, const DkPoint *pairs, int count, DkLayer *layer)
{
  Clipper clipper = start_layer (cell, layer);

  if (dk_array_reserve (&cell->points, (gint64) cell->points.length + 2 * (gint64) count))
    for (int i = 0; i < count; i++, pairs += 2)
      clip_edge (&clipper, to_cell (pairs[0], cell->origin), to_cell (pairs[1], cell->origin));
  finish_layer (&clipper);
}

/* A long, thin triangle misses most of the cells in its box. */
static bool
may_touch (const DkCell *cell, const DkMesh *mesh, const DkRun *run)
{
  if (MIN (run->extent.right - run->extent.left, run->extent.bottom - run->extent.top)
      < DK_TILE / 2)
    return true;

  const int *corners = mesh->triangles.items[run->triangle].corners;
  DkBox band = dk_triangle_get_band ((DkPoint[]) { run->points[corners[0]], run->points[corners[1]],
                                                   run->points[corners[2]] },
                                     cell->origin.y - 1, cell->origin.y + cell->height + 1);

  return band.right >= cell->origin.x - 1 && band.left <= cell->origin.x + cell->width + 1;
}

void
dk_cell_collect_triangles (DkCell *cell, const DkFlatItem *shape, DkLayer *layer)
{
  const DkMesh *mesh = cell->layout->scene->items.items[layer->item].mesh;
  RunSearch search = start_search (cell, shape);

  layer->first_chain = cell->triangles.length;
  for (const DkRun *run = next_run (&search); run != NULL; run = next_run (&search))
    if (run->extent.right >= search.box.left
        && ((mesh->ordered && !mesh->is_sampled) || may_touch (cell, mesh, run)))
      dk_array_push (&cell->triangles, run);
  layer->end_chain = cell->triangles.length;
}
