#include "contour/dk-level.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"

enum
{
  BLOCK = 4, /* squares on a side */
};

static guint
hash_block (gconstpointer key)
{
  return (guint) dk_hash (*(const guint64 *) key);
}

static void
enqueue (DkLevelTracer *tracer, DkPoint block)
{
  guint64 key = (guint64) (guint32) (int) block.x << 32 | (guint32) (int) block.y;

  if (!g_hash_table_contains (tracer->visited, &key))
    {
      g_hash_table_add (tracer->visited, g_memdup2 (&key, sizeof key));
      dk_array_push (&tracer->pending, block);
    }
}

static void
visit (DkLevelTracer *tracer, DkPoint block)
{
  int left = (int) block.x * BLOCK;
  int top = (int) block.y * BLOCK;
  float values[BLOCK + 1][BLOCK + 1];

  for (int y = 0; y <= BLOCK; y++)
    for (int x = 0; x <= BLOCK; x++)
      values[y][x] =
        (float) dk_clamp (tracer->field (tracer->data, (DkPoint) { (left + x) * tracer->step,
                                                                   (top + y) * tracer->step }),
                          -1e9, 1e9);

  for (int y = 0; y < BLOCK; y++)
    for (int x = 0; x < BLOCK; x++)
      dk_marcher_add_square (&tracer->marcher, left + x, top + y,
                             (float[]) { values[y][x], values[y][x + 1], values[y + 1][x + 1],
                                         values[y + 1][x] });

  for (int i = 0; i < BLOCK; i++)
    for (int side = 0; side <= BLOCK; side += BLOCK)
      {
        if ((values[side][i] > 0) != (values[side][i + 1] > 0))
          enqueue (tracer, (DkPoint) { block.x, block.y + (side > 0 ? 1 : -1) });
        if ((values[i][side] > 0) != (values[i + 1][side] > 0))
          enqueue (tracer, (DkPoint) { block.x + (side > 0 ? 1 : -1), block.y });
      }
}

static bool
may_go_on (const DkLevelTracer *tracer)
{
  return tracer->marcher.length <= DK_MAX_CONTOUR_POINTS && !tracer->marcher.failed
         && (tracer->visited == NULL
             || g_hash_table_size (tracer->visited) <= DK_MAX_CONTOUR_POINTS)
         && !g_cancellable_is_cancelled (tracer->cancellable);
}

void
dk_level_seed (DkLevelTracer *tracer, DkPoint point)
{
  if (tracer->visited == NULL)
    tracer->visited = g_hash_table_new_full (hash_block, g_int64_equal, g_free, NULL);
  if (!may_go_on (tracer))
    return;

  enqueue (tracer, (DkPoint) { floor (point.x / (BLOCK * tracer->step)),
                               floor (point.y / (BLOCK * tracer->step)) });
  while (tracer->pending.length > 0 && may_go_on (tracer))
    visit (tracer, tracer->pending.items[--tracer->pending.length]);
}

bool
dk_level_finish (DkLevelTracer *tracer, DkPolygon *polygon, GError **error)
{
  bool complete = may_go_on (tracer);

  tracer->marcher.failed |= tracer->pending.failed;
  dk_array_clear (&tracer->pending);
  g_clear_pointer (&tracer->visited, g_hash_table_unref);
  if (!dk_marcher_finish (&tracer->marcher, (DkPoint) { 0, 0 }, tracer->step, polygon, error)
      || g_cancellable_set_error_if_cancelled (tracer->cancellable, error))
    return false;
  return complete
         || dk_fail (error, DK_ERROR_LIMIT, _ ("The edge has more than %d points."),
                     DK_MAX_CONTOUR_POINTS);
}

typedef struct
{
  const DkSegments *segments;
  DkOffsetKind kind;
  double distance;
  DkBox bounds;
  DkBox within;
  int guess;
} Offset;

static double
measure_offset (void *data, DkPoint point)
{
  Offset *offset = data;
  const DkBox *within = &offset->within;
  DkNearest nearest = dk_segments_find (offset->segments, point, offset->guess);

  /* Contours that cross could pass for inside all the way to infinity. */
  bool is_signed =
    offset->kind == DK_OFFSET_AREA && dk_box_contains (offset->bounds, dk_box_around (&point, 1));

  offset->guess = nearest.segment;
  return dk_min (offset->distance - (is_signed ? nearest.distance : fabs (nearest.distance)),
                 dk_min (dk_min (point.x - within->left, within->right - point.x),
                         dk_min (point.y - within->top, within->bottom - point.y)));
}

/* A distance changes no faster than the place, which rules out most of a quadtree. */
static void
seed_square (DkLevelTracer *tracer, DkPoint corner, double size)
{
  DkPoint center = { corner.x + size / 2, corner.y + size / 2 };

  if (!may_go_on (tracer) || fabs (tracer->field (tracer->data, center)) > size * G_SQRT2 / 2)
    return;

  if (size <= BLOCK * tracer->step)
    dk_level_seed (tracer, center);
  for (int i = 0; i < 4 && size > BLOCK * tracer->step; i++)
    seed_square (tracer,
                 (DkPoint) { i % 2 == 0 ? corner.x : center.x, i < 2 ? corner.y : center.y },
                 size / 2);
}

bool
dk_level_offset_within (const DkSegments *segments,
                        DkOffsetKind kind,
                        double distance,
                        double step,
                        DkBox within,
                        DkPolygon *polygon,
                        GCancellable *cancellable,
                        GError **error)
{
  if (segments->list.length == 0)
    return true;

  Offset offset = { segments, kind, distance, segments->boxes.items[1], within };
  DkLevelTracer tracer = { measure_offset, &offset, step, cancellable };
  double block = BLOCK * step;
  DkBox reach = dk_box_intersect (dk_box_grow (offset.bounds, dk_max (distance, 0) + block),
                                  dk_box_grow (within, block));
  double blocks =
    dk_max (dk_max (reach.right - reach.left, reach.bottom - reach.top), 0) / block + 1;

  seed_square (&tracer,
               (DkPoint) { block * floor (reach.left / block), block * floor (reach.top / block) },
               block * exp2 (ceil (log2 (blocks))));
  return dk_level_finish (&tracer, polygon, error);
}

bool
dk_level_offset (const DkSegments *segments,
                 DkOffsetKind kind,
                 double distance,
                 double step,
                 DkPolygon *polygon,
                 GCancellable *cancellable,
                 GError **error)
{
  DkBox anywhere = dk_box_grow ((DkBox) { 0 }, DK_MAX_COORDINATE);

  return dk_level_offset_within (segments, kind, distance, step, anywhere, polygon, cancellable,
                                 error);
}
