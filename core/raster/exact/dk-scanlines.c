/* A sweep's work grows with the crossings, which can be the square of the edges.  Here the cell is
 * cut into thin strips, each of which is exact along its middle, so crossings cost nothing. */
#include "raster/exact/dk-scanlines.h"

#include "base/dk-hash.h"
#include "raster/exact/dk-gap-fills.h"

enum
{
  /* In meetings of a strip with a chain.  The first is about half a second. */
  USUAL_WORK = 1 << 24,
  MOST_WORK = 1 << 26,

  /* To a pixel.  The usual work may be exceeded in order to have enough. */
  LEAST_STRIPS = 8,
  ENOUGH_STRIPS = 96,
  MOST_STRIPS = 256,

  /* Chains are sorted by two digits of their x, to a 500th of a pixel or better. */
  DIGITS = 256,
};

typedef struct
{
  const DkPoint *point; /* where the edge that the strip meets starts */
  const DkPoint *last;
  double slope; /* of that edge */
  int layer;
  int winding;
} Cursor;

typedef struct
{
  float x;
  guint16 rank;
  gint16 winding;
  int layer;
} Hit;

typedef struct
{
  int winding;
  int rule_bits;
  guint64 key;
} LayerState;

/* The layers that a place is inside. */
typedef struct
{
  LayerState *layers;
  guint64 *inside;
  guint64 hash;
} Depth;

typedef struct
{
  const DkCell *cell;
  DkGapFills fills;
  int n_words;
  DK_ARRAY (DkChain) chains; /* from the top */
  DK_ARRAY (DkStep) steps;
  int next_chain;
  int next_step;
  DK_ARRAY (Cursor) cursors;
  DK_ARRAY (Hit) hits; /* and as many again, to sort them in */
  Depth side;          /* of the cell's left side */
  Depth depth;
} Scan;

static void
scan_free (Scan *scan)
{
  dk_array_clear (&scan->fills.visible);
  dk_array_clear (&scan->chains);
  dk_array_clear (&scan->steps);
  dk_array_clear (&scan->cursors);
  dk_array_clear (&scan->hits);
  g_free (scan->side.layers);
  g_free (scan->side.inside);
  g_free (scan->depth.layers);
  g_free (scan->depth.inside);
  g_free (scan);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scan, scan_free)

/* Returns whether that enters or leaves the @layer. */
static inline bool
wind (Depth *depth, int layer, int winding)
{
  LayerState *state = &depth->layers[layer];
  bool was_inside = (state->winding & state->rule_bits) != 0;

  state->winding += winding;
  if (was_inside == ((state->winding & state->rule_bits) != 0))
    return false;
  depth->inside[(unsigned) layer / 64] ^= (guint64) 1 << ((unsigned) layer % 64);
  depth->hash ^= state->key;
  return true;
}

static int
compare_chains (gconstpointer first, gconstpointer second, gpointer points)
{
  double lead = ((const DkPoint *) points)[((const DkChain *) first)->first].y
                - ((const DkPoint *) points)[((const DkChain *) second)->first].y;

  return (lead > 0) - (lead < 0);
}

static int
compare_steps (gconstpointer first, gconstpointer second, gpointer unused)
{
  double lead = ((const DkStep *) first)->y - ((const DkStep *) second)->y;

  return (lead > 0) - (lead < 0);
}

static bool
start_scan (Scan *scan)
{
  const DkCell *cell = scan->cell;
  Depth *depths[] = { &scan->side, &scan->depth };

  scan->n_words = cell->layers.length / 64 + 1;
  for (int i = 0; i < 2; i++)
    {
      *depths[i] = (Depth) { g_try_new0 (LayerState, (gsize) cell->layers.length + 1),
                             g_try_new0 (guint64, (gsize) scan->n_words), dk_hash (G_MAXUINT64) };
      if (depths[i]->layers == NULL || depths[i]->inside == NULL)
        return false;
    }
  for (int i = 0; i < cell->chains.length; i++)
    dk_array_push (&scan->chains, cell->chains.items[i]);
  for (int i = 0; i < cell->steps.length; i++)
    dk_array_push (&scan->steps, cell->steps.items[i]);
  g_qsort_with_data (scan->chains.items, scan->chains.length, sizeof (DkChain), compare_chains,
                     cell->points.items);
  g_qsort_with_data (scan->steps.items, scan->steps.length, sizeof (DkStep), compare_steps, NULL);
  for (int i = 0; i < cell->layers.length; i++)
    {
      scan->side.layers[i] =
        (LayerState) { 0, cell->layers.items[i].rule_bits, dk_hash ((guint64) i) };
      wind (&scan->side, i, cell->layers.items[i].backdrop);
    }
  return !scan->chains.failed && !scan->steps.failed
         && dk_array_reserve (&scan->cursors, cell->chains.length + 1)
         && dk_array_reserve (&scan->hits, 2 * (gint64) cell->chains.length + 1)
         && dk_array_reserve (&scan->fills.visible, cell->layers.length + 1);
}

static double
get_slope (const DkPoint *edge)
{
  return (edge[1].x - edge[0].x) / (edge[1].y - edge[0].y);
}

static void
descend (Scan *scan, double y)
{
  const DkPoint *points = scan->cell->points.items;

  for (; scan->next_step < scan->steps.length && scan->steps.items[scan->next_step].y <= y;
       scan->next_step++)
    wind (&scan->side, scan->steps.items[scan->next_step].layer,
          scan->steps.items[scan->next_step].winding);
  for (; scan->next_chain < scan->chains.length
         && points[scan->chains.items[scan->next_chain].first].y <= y;
       scan->next_chain++)
    {
      DkChain chain = scan->chains.items[scan->next_chain];

      scan->cursors.items[scan->cursors.length++] =
        (Cursor) { points + chain.first, points + chain.last, get_slope (points + chain.first),
                   chain.layer, chain.winding };
    }
}

static void
find_hits (Scan *scan, double y)
{
  double width = scan->cell->width;
  double ranks_per_pixel = (DIGITS * DIGITS - 1) / width;

  scan->hits.length = 0;
  for (int i = 0; i < scan->cursors.length;)
    {
      Cursor *cursor = &scan->cursors.items[i];

      if (cursor->point[1].y <= y)
        {
          if (++cursor->point == cursor->last)
            *cursor = scan->cursors.items[--scan->cursors.length];
          else
            cursor->slope = get_slope (cursor->point);
          continue;
        }

      double x = dk_clamp (cursor->point->x + (y - cursor->point->y) * cursor->slope, 0, width);

      scan->hits.items[scan->hits.length++] = (Hit) { (float) x, (guint16) (x * ranks_per_pixel),
                                                      (gint16) cursor->winding, cursor->layer };
      i++;
    }
}

/* A radix sort, and then insertion among equal ranks. */
static void
sort_hits (Hit *hits, int count)
{
  const int farthest_move = 16;
  int starts[2][DIGITS + 1] = { 0 };
  Hit *spare = hits + count;

  for (int i = 0; i < count; i++)
    {
      starts[0][hits[i].rank % DIGITS + 1]++;
      starts[1][hits[i].rank / DIGITS + 1]++;
    }
  for (int digit = 0; digit < DIGITS; digit++)
    {
      starts[0][digit + 1] += starts[0][digit];
      starts[1][digit + 1] += starts[1][digit];
    }
  for (int i = 0; i < count; i++)
    spare[starts[0][hits[i].rank % DIGITS]++] = hits[i];
  for (int i = 0; i < count; i++)
    hits[starts[1][spare[i].rank / DIGITS]++] = spare[i];
  for (int i = 1; i < count; i++)
    {
      Hit hit = hits[i];
      int hole = i;

      for (; hole > MAX (0, i - farthest_move) && hits[hole - 1].x > hit.x; hole--)
        hits[hole] = hits[hole - 1];
      hits[hole] = hit;
    }
}

static void
add_border (Scan *scan, DkBox strip, const DkGapFill *left, const DkGapFill *right)
{
  if (!dk_gap_fill_equal (left, right))
    dk_accumulator_add (scan->fills.accumulator, (DkPoint) { strip.left, strip.top }, NULL, NULL,
                        (DkPoint) { strip.left, strip.bottom }, left, right);
}

static void
draw_strip (Scan *scan, double top, double bottom)
{
  Depth *depth = &scan->depth;

  descend (scan, (top + bottom) / 2);
  find_hits (scan, (top + bottom) / 2);
  sort_hits (scan->hits.items, scan->hits.length);
  memcpy (depth->layers, scan->side.layers,
          (gsize) scan->cell->layers.length * sizeof (LayerState));
  memcpy (depth->inside, scan->side.inside, (gsize) scan->n_words * sizeof (guint64));
  depth->hash = scan->side.hash;

  DkGapColor color = dk_gap_fills_find (&scan->fills, depth->inside, scan->n_words, depth->hash);

  add_border (scan, (DkBox) { 0, top, 0, bottom }, &(DkGapFill) { DK_TRANSPARENT, DK_FLAT },
              &color.fill);
  DK_FOR_EACH (const Hit, hit, &scan->hits)
    {
      if (!wind (depth, hit->layer, hit->winding) || hit->layer > color.horizon)
        continue;

      DkGapColor next = dk_gap_fills_find (&scan->fills, depth->inside, scan->n_words, depth->hash);

      add_border (scan, (DkBox) { hit->x, top, hit->x, bottom }, &color.fill, &next.fill);
      color = next;
    }
}

/* For one strip to a pixel.  Each strip also copies the layers' windings. */
static double
measure_work (const DkCell *cell)
{
  double work = 1 + (double) cell->height * cell->layers.length / 32;

  DK_FOR_EACH (const DkChain, chain, &cell->chains)
    work += cell->points.items[chain->last].y - cell->points.items[chain->first].y;
  return work;
}

bool
dk_scanlines_run (DkAccumulator *accumulator)
{
  const DkCell *cell = accumulator->compositor->cell;
  double work = measure_work (cell);
  int strips =
    (int) dk_min (dk_clamp (USUAL_WORK / work, ENOUGH_STRIPS, MOST_STRIPS), MOST_WORK / work);
  g_autoptr (Scan) scan = strips >= LEAST_STRIPS ? g_try_new0 (Scan, 1) : NULL;

  if (scan == NULL)
    return false;
  scan->cell = cell;
  scan->fills.accumulator = accumulator;
  if (!start_scan (scan))
    return false;
  dk_accumulator_start (accumulator);
  for (int i = 0; i < cell->height * strips && !accumulator->overflowed; i++)
    draw_strip (scan, (double) i / strips, (i + 1.0) / strips);
  if (accumulator->overflowed)
    dk_accumulator_discard (accumulator);
  return !accumulator->overflowed;
}
