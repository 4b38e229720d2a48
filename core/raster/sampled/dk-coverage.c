/* Each pixel is a small cell: its edges, and steps on its left side.  A
 * piece becomes two steps for the pixels to its right, and the steps of
 * connected pieces cancel, so most pixels have neither and need no samples.
 */
#include "raster/sampled/dk-coverage.h"

enum
{
  SEARCHED_STEPS = 24, /* more are merged by sorting */
};

static void
list_piece (DkCoverage *coverage, int column, DkPoint top, DkPoint bottom, int winding)
{
  DkPiece piece = { (float) (top.x - column), (float) top.y, (float) (bottom.x - column),
                    (float) bottom.y, winding };

  if (piece.top_y < piece.bottom_y
      && dk_array_reserve (&coverage->listed, coverage->listed.length + 1))
    {
      coverage->listed.items[coverage->listed.length] =
        (DkListedPiece) { piece, coverage->heads[column] };
      coverage->heads[column] = coverage->listed.length++;
    }
}

/* Cuts the part of @edge in the row into pixels. */
static void
list_edge (DkCoverage *coverage, const DkSampleRow *row, const DkPoint *edge, int winding)
{
  DkPoint top = { edge[0].x, edge[0].y - row->y };
  DkPoint bottom = { edge[1].x, edge[1].y - row->y };
  double slope = (bottom.x - top.x) / (bottom.y - top.y);
  DkPoint at = top.y < 0 ? (DkPoint) { top.x - top.y * slope, 0 } : top;
  DkPoint end = bottom.y > 1 ? (DkPoint) { top.x + (1 - top.y) * slope, 1 } : bottom;
  int column = MIN ((int) at.x, row->cell->width - 1);
  int last = MIN ((int) end.x, row->cell->width - 1);

  for (int direction = last > column ? 1 : -1; column != last; column += direction)
    {
      double side = column + (direction > 0);
      DkPoint next = { side, dk_clamp (top.y + (side - top.x) / slope, at.y, end.y) };

      list_piece (coverage, column, at, next, winding);
      at = next;
    }
  list_piece (coverage, column, at, end, winding);
}

static void
list_chain (DkCoverage *coverage, const DkSampleRow *row, const DkChain *chain)
{
  const DkPoint *edge = row->cell->points.items + chain->first;
  const DkPoint *last = row->cell->points.items + chain->last;

  if (last->y <= row->y || edge->y >= row->y + 1)
    return;
  for (gssize count = last - edge; count > 1; count -= count / 2)
    edge += edge[count / 2].y <= row->y ? count / 2 : 0;
  for (; edge < last && edge->y < row->y + 1; edge++)
    list_edge (coverage, row, edge, chain->winding);
}

static void
add_step (DkCoverage *coverage, float y, int winding)
{
  if (y <= 0)
    coverage->backdrop += winding;
  if (y <= 0 || y >= 1)
    return;

  int oldest = MAX (0, coverage->steps.length - SEARCHED_STEPS);

  for (int i = coverage->steps.length - 1; i >= oldest; i--)
    {
      DkStep *step = &coverage->steps.items[i];

      if (step->y != y)
        continue;
      step->winding += winding;
      if (step->winding == 0)
        *step = coverage->steps.items[--coverage->steps.length];
      return;
    }
  dk_array_push (&coverage->steps, (DkStep) { .y = y, .winding = winding });
}

/* A step acts as a piece that is left of every sample, and runs to the bottom. */
static void
gather_pieces (DkCoverage *coverage, int x)
{
  const DkStep *steps = coverage->steps.items;
  const DkListedPiece *listed = coverage->listed.items;

  coverage->pieces.length = 0;
  for (int i = 0; i < coverage->steps.length; i++)
    dk_array_push (&coverage->pieces,
                   (DkPiece) { -1, (float) steps[i].y, -1, 2, steps[i].winding });
  for (int i = coverage->heads[x]; i >= 0; i = listed[i].next)
    dk_array_push (&coverage->pieces, listed[i].piece);
}

static guint64
cover_pixel (DkCoverage *coverage, const DkSampleRow *row, int x, int rule_bits)
{
  const DkListedPiece *listed = coverage->listed.items;
  guint64 mask = 0;

  if (row->open[x] != 0)
    {
      gather_pieces (coverage, x);
      mask = row->kernels->cover (row->samples[x], coverage->pieces.items, coverage->pieces.length,
                                  coverage->backdrop, rule_bits);
    }
  for (int i = coverage->heads[x]; i >= 0; i = listed[i].next)
    {
      add_step (coverage, listed[i].piece.top_y, listed[i].piece.winding);
      add_step (coverage, listed[i].piece.bottom_y, -listed[i].piece.winding);
    }
  if (coverage->heads[x] >= 0 && coverage->steps.length > SEARCHED_STEPS)
    coverage->steps.length = dk_steps_merge (coverage->steps.items, coverage->steps.length);
  return mask;
}

bool
dk_coverage_scan (DkCoverage *coverage,
                  const DkSampleRow *row,
                  const DkLayer *layer,
                  guint64 *masks)
{
  const DkCell *cell = row->cell;

  if (coverage->listed.length > 0 || coverage->listed.items == NULL)
    memset (coverage->heads, -1, sizeof coverage->heads);
  coverage->listed.length = 0;
  coverage->steps.length = 0;
  coverage->backdrop = layer->backdrop;

  for (int i = layer->first_step; i < layer->end_step; i++)
    add_step (coverage, (float) (cell->steps.items[i].y - row->y), cell->steps.items[i].winding);
  for (int i = layer->first_chain; i < layer->end_chain; i++)
    list_chain (coverage, row, &cell->chains.items[i]);
  if (coverage->listed.length == 0 && coverage->steps.length == 0
      && (coverage->backdrop & layer->rule_bits) == 0)
    return false;

  for (int x = 0; x < cell->width; x++)
    {
      if (coverage->heads[x] >= 0 || coverage->steps.length > 0)
        masks[x] = cover_pixel (coverage, row, x, layer->rule_bits);
      else
        masks[x] = (coverage->backdrop & layer->rule_bits) != 0 ? G_MAXUINT64 : 0;
    }
  return true;
}

void
dk_coverage_clear (DkCoverage *coverage)
{
  dk_array_clear (&coverage->listed);
  dk_array_clear (&coverage->steps);
  dk_array_clear (&coverage->pieces);
}
