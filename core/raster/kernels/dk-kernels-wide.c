/* Edges under a wide filter, integrated by quadrature. */
#include "base/dk-quadrature.h"
#include "raster/kernels/dk-kernel-variants.h"
#include "raster/kernels/dk-kernels.h"

/* The error of two points falls with the fifth power of a piece's length, to under 1e-5 here. */
#define SHORT_PIECE 0.18

#define ROUGH_PIECES_PER_PIXEL 6

/* Eight taps, or two pixels.  It is passed by pointer, since its place in the ABI depends on the
 * instruction set. */
typedef float Taps __attribute__ ((vector_size (32), aligned (4)));

typedef struct
{
  const DkFilterPhase *before;
  float blend; /* towards the next */
} Phase;

static inline Phase
find_phase (const DkFilterTable *filter, double fraction)
{
  double position = fraction * DK_FILTER_PHASES;
  int index = (int) position;

  return (Phase) { &filter->phases[index], (float) (position - index) };
}

/* The phase at the nodes of a piece, along one axis. */
static inline __attribute__ ((always_inline)) void
find_node_phases (const DkFilterTable *filter,
                  const double *nodes,
                  int n_nodes,
                  double from,
                  double to,
                  Phase *phases)
{
  DkRgba shares = { 0 };

#pragma GCC unroll 4
  for (int node = 0; node < n_nodes; node++)
    shares[node] = (float) nodes[node] * DK_FILTER_PHASES;

  DkRgba positions = (float) (from * DK_FILTER_PHASES) + shares * (float) (to - from);
  DkRgbaBits indices = __builtin_convertvector (positions, DkRgbaBits);
  DkRgba blends = positions - __builtin_convertvector (indices, DkRgba);

#pragma GCC unroll 4
  for (int node = 0; node < n_nodes; node++)
    phases[node] = (Phase) { &filter->phases[(guint32) indices[node]], blends[node] };
}

/* Interpolates eight taps, from the one at @first in the phase before. */
static inline void
read_taps (Phase phase, const float *first, Taps *taps)
{
  const Taps *before = (const Taps *) first;
  const Taps *after = G_STRUCT_MEMBER_P (first, sizeof (DkFilterPhase));

  *taps = *before + (*after - *before) * phase.blend;
}

/* Adds @change, scaled by each of the first @count of @amounts, to successive @cells. */
static inline __attribute__ ((always_inline)) void
spread (DkRgba *cells, int count, const Taps *amounts, DkRgba change)
{
  Taps twice = __builtin_shufflevector (change, change, 0, 1, 2, 3, 0, 1, 2, 3);
  Taps *pairs = (Taps *) cells;

  pairs[0] += twice * __builtin_shufflevector (*amounts, *amounts, 0, 0, 0, 0, 1, 1, 1, 1);
  if (count > 2)
    pairs[1] += twice * __builtin_shufflevector (*amounts, *amounts, 2, 2, 2, 2, 3, 3, 3, 3);
  if (count > 4)
    pairs[2] += twice * __builtin_shufflevector (*amounts, *amounts, 4, 4, 4, 4, 5, 5, 5, 5);
  if (count > 6)
    pairs[3] += twice * __builtin_shufflevector (*amounts, *amounts, 6, 6, 6, 6, 7, 7, 7, 7);
}

/* A piece between two pixel centres in x and in y, where the kernel is smooth.
 * @top and @bottom are measured from the centre before it. */
static inline __attribute__ ((always_inline)) void
wide_piece (const DkPlane *plane,
            int reach,
            int n_nodes,
            int column,
            int row,
            DkPoint top,
            DkPoint bottom,
            DkRgba change)
{
  const double *nodes = n_nodes == DK_GAUSS_POINTS ? dk_gauss_nodes : dk_gauss_2_nodes;
  const double *shares = n_nodes == DK_GAUSS_POINTS ? dk_gauss_weights : dk_gauss_2_weights;
  Phase above = find_phase (plane->filter, top.y);
  Phase below = find_phase (plane->filter, bottom.y);
  Phase x_phases[DK_GAUSS_POINTS];
  Phase y_phases[DK_GAUSS_POINTS];
  Taps weights[DK_GAUSS_POINTS];
  Taps steps[DK_GAUSS_POINTS][2];

  /* One node takes what the others leave of each row's exact total, so that
   * closed shapes cancel and quadrature cannot leave streaks. */
  read_taps (above, above.before->integral, &weights[0]);
  read_taps (below, below.before->integral, &weights[1]);
  weights[0] -= weights[1];
  find_node_phases (plane->filter, nodes, n_nodes, top.x, bottom.x, x_phases);
  find_node_phases (plane->filter, nodes, n_nodes, top.y, bottom.y, y_phases);

#pragma GCC unroll 4
  for (int node = 0; node < n_nodes; node++)
    {
      int index = (node + 1) % n_nodes;
      Phase across = x_phases[index];
      Phase down = y_phases[index];

      read_taps (across, across.before->step, &steps[node][0]);
      if (reach == DK_MAX_FILTER_REACH)
        read_taps (across, across.before->step + DK_FILTER_TAPS, &steps[node][1]);
      if (node > 0)
        {
          read_taps (down, down.before->weight, &weights[node]);
          weights[node] *= (float) (shares[index] * (bottom.y - top.y));
          weights[0] -= weights[node];
        }
    }

#pragma GCC unroll 8
  for (int tap = 0; tap < 2 * reach; tap++)
    for (int half = 0; half <= (reach == DK_MAX_FILTER_REACH)
                       && (unsigned) (row + tap - 2 * reach) < (unsigned) plane->height;
         half++)
      {
        Taps amounts = steps[0][half] * weights[0][tap];

#pragma GCC unroll 4
        for (int node = 1; node < n_nodes; node++)
          amounts += steps[node][half] * weights[node][tap];
        spread (plane->cells + (gssize) (row + tap - 2 * reach) * plane->stride + column
                  + (gssize) half * DK_FILTER_TAPS,
                half == 0 ? 2 * reach + 1 : 1, &amounts, change);
      }
}

static inline __attribute__ ((always_inline)) void
wide_edge (const DkPlane *plane, int reach, DkPoint top, DkPoint bottom, DkRgba change)
{
  /* Now the pixel centres, where the kernel has its knots, are whole numbers. */
  top = dk_point_add (top, (DkPoint) { 0.5, 0.5 });
  bottom = dk_point_add (bottom, (DkPoint) { 0.5, 0.5 });

  int direction = bottom.x > top.x ? 1 : -1;
  int column = (int) top.x;
  int last_column = (int) bottom.x;
  int row = (int) top.y;
  double x_per_y = (bottom.x - top.x) / (bottom.y - top.y);
  double y_per_x = column != last_column ? (bottom.y - top.y) / (bottom.x - top.x) : 0;

  for (DkPoint at = top; at.y < bottom.y;)
    {
      double side = column + (direction > 0);
      double side_y =
        column != last_column ? dk_max (at.y, top.y + (side - top.x) * y_per_x) : INFINITY;
      double y = dk_min (dk_min (side_y, row + 1), bottom.y);
      DkPoint next = { dk_clamp (top.x + (y - top.y) * x_per_y, column, column + 1), y };
      DkPoint corner = { column, row };

      DkPoint from = dk_point_subtract (at, corner);
      DkPoint to = dk_point_subtract (next, corner);
      double width = fabs (to.x - from.x);

      if (width == 0)
        wide_piece (plane, reach, 1, column, row, from, to, change);
      else if (dk_max (width, to.y - from.y) < SHORT_PIECE && reach > 1)
        wide_piece (plane, reach, 2, column, row, from, to, change);
      else
        wide_piece (plane, reach, DK_GAUSS_POINTS, column, row, from, to, change);
      if (y == side_y)
        {
          next.x = side;
          column += direction;
        }
      row += y == row + 1;
      at = next;
    }
}

/* A constant reach lets the compiler unroll the taps. */
static void
wide_edge_unrolled (const DkPlane *plane, DkPoint top, DkPoint bottom, DkRgba change)
{
  if (plane->filter->reach == 1)
    wide_edge (plane, 1, top, bottom, change);
  else if (plane->filter->reach == 2)
    wide_edge (plane, 2, top, bottom, change);
  else if (plane->filter->reach == 3)
    wide_edge (plane, 3, top, bottom, change);
  else
    wide_edge (plane, DK_MAX_FILTER_REACH, top, bottom, change);
}

/* Quadrature converges slowly across a step in the kernel, so the pieces are short. */
static void
wide_edge_finely (const DkPlane *plane, DkPoint top, DkPoint bottom, DkRgba change)
{
  int count = (int) (dk_point_distance (top, bottom) * ROUGH_PIECES_PER_PIXEL) + 1;
  DkPoint from = top;

  for (int i = 1; i <= count; i++)
    {
      DkPoint to = i < count ? dk_point_mix (top, bottom, (double) i / count) : bottom;

      wide_edge_unrolled (plane, from, to, change);
      from = to;
    }
}

void
DK_VARIANT (dk_accumulate_wide) (const DkPlane *plane,
                                 DkPoint from,
                                 const DkPoint *first,
                                 const DkPoint *end,
                                 DkPoint to,
                                 DkRgba change)
{
  for (const DkPoint *point = first; point <= end; point++)
    {
      DkPoint next = point < end ? *point : to;

      if (plane->filter->rough && from.x != next.x)
        wide_edge_finely (plane, from, next, change);
      else
        wide_edge_unrolled (plane, from, next, change);
      from = next;
    }
}
