/* Lanes never mix, and nothing is fused or reordered, so the width of the
 * vectors cannot change a result.
 */
#include "raster/dk-kernels.h"

#include "base/dk-quadrature.h"

#ifdef DK_KERNELS_AVX2
#define KERNELS dk_kernels_avx2
#define NAME "avx2"
#define LANES 8
#define lane_bits(condition) ((guint64) __builtin_ia32_movmskps256 ((Floats) (condition)))
#else
#define KERNELS dk_kernels_portable
#define NAME "portable"
#define LANES 4
#define lane_bits(condition) ((guint64) dk_rgba_lanes (condition))
#endif

typedef float Floats __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef gint32 Integers __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));

/* Running sums of a few hundred floats leave about this much behind. */
#define RESIDUE 3e-6F

/* The error of two points falls with the fifth power of a piece's length, to under 1e-5 here. */
#define SHORT_PIECE 0.18

#define ROUGH_PIECES_PER_PIXEL 6

/* The part of an edge in one row: @height high, between two x. */
static inline void
box_row (DkRgba *row, double left, double right, double height, DkRgba change)
{
  int column = (int) left;

  if (right <= column + 1)
    {
      DkRgba whole = change * (float) height;
      DkRgba passed = whole * (float) ((left + right) / 2 - column);

      row[column] += whole - passed;
      row[column + 1] += passed;
      return;
    }

  int last = (int) right;
  double slope = height / (right - left);
  double entry = column + 1 - left;
  double exit = right - last;
  double first_area = slope * entry * entry / 2;
  double last_area = slope * exit * exit / 2;
  double carried = slope * entry - first_area;

  row[column] += change * (float) first_area;
  while (++column < last)
    {
      row[column] += change * (float) (carried + slope / 2);
      carried = slope / 2;
    }
  row[last] += change * (float) (carried + slope * exit - last_area);
  row[last + 1] += change * (float) last_area;
}

static inline void
box_edge (const DkPlane *plane, DkPoint top, DkPoint bottom, DkRgba change)
{
  int y = (int) top.y;
  DkRgba *row = plane->cells + (gssize) y * plane->stride;
  DkPoint at = top;

  if (bottom.y > y + 1)
    {
      double slope = (bottom.x - top.x) / (bottom.y - top.y);

      for (y++; y < bottom.y; y++, row += plane->stride)
        {
          double x = top.x + (y - top.y) * slope;

          box_row (row, dk_min (at.x, x), dk_max (at.x, x), y - at.y, change);
          at = (DkPoint) { x, y };
        }
    }
  if (bottom.y > at.y)
    box_row (row, dk_min (at.x, bottom.x), dk_max (at.x, bottom.x), bottom.y - at.y, change);
}

static void
accumulate_box (const DkPlane *plane,
                DkPoint from,
                const DkPoint *first,
                const DkPoint *end,
                DkPoint to,
                DkRgba change)
{
  for (const DkPoint *point = first; point < end; from = *point++)
    box_edge (plane, from, *point, change);
  box_edge (plane, from, to, change);
}

/* Eight taps, or two pixels.  It is passed by pointer, since its place in the ABI depends on the
 * instruction set. */
typedef float Taps __attribute__ ((vector_size (32), aligned (4), may_alias));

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
  Taps weights[DK_GAUSS_POINTS];
  Taps steps[DK_GAUSS_POINTS][2];

  /* One node takes what the others leave of each row's exact total, so that
   * closed shapes cancel and quadrature cannot leave streaks. */
  read_taps (above, above.before->integral, &weights[0]);
  read_taps (below, below.before->integral, &weights[1]);
  weights[0] -= weights[1];

#pragma GCC unroll 4
  for (int node = 0; node < n_nodes; node++)
    {
      int index = (node + 1) % n_nodes;
      DkPoint point = dk_point_mix (top, bottom, nodes[index]);
      Phase across = find_phase (plane->filter, point.x);
      Phase down = find_phase (plane->filter, point.y);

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

static void
accumulate_wide (const DkPlane *plane,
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

static void
integrate (const DkPlane *plane, int row, int width, DkRgba *pixels)
{
  DkRgba *cells = plane->cells + (gssize) row * plane->stride;
  int margin = 2 * plane->filter->reach;
  DkRgba sum = DK_TRANSPARENT;

  for (int i = 0; i < margin; i++)
    sum += cells[i];
  for (int i = 0; i < width; i++)
    {
      sum += cells[margin + i];
      pixels[i] = sum;
    }
  memset (cells, 0, (gsize) plane->stride * sizeof (DkRgba));
}

static inline DkRgba
finish (DkRgba pixel, DkLightCurve curve, float ceiling)
{
  float alpha = pixel[DK_ALPHA];

  if (!(alpha >= RESIDUE))
    return DK_TRANSPARENT;
  if (alpha > 1 - RESIDUE && alpha != 1)
    {
      pixel /= alpha;
      alpha = 1;
    }
  pixel = dk_rgba_min (dk_rgba_max (pixel, DK_TRANSPARENT), dk_rgba_splat (alpha * ceiling));
  return dk_light_to_linear (curve, pixel);
}

static void
finish_floats (const DkRgba *pixels, int count, DkLightCurve curve, float ceiling, DkRgba *result)
{
  DkRgba previous = DK_TRANSPARENT;
  DkRgba finished = DK_TRANSPARENT;

  for (int i = 0; i < count; i++)
    {
      if (!dk_rgba_equal (pixels[i], previous))
        {
          previous = pixels[i];
          finished = finish (previous, curve, ceiling);
        }
      result[i] = finished;
    }
}

static void
finish_bytes (const DkRgba *pixels,
              int count,
              DkLightCurve curve,
              const DkByteTable *table,
              guint8 *result)
{
  DkRgba previous = DK_TRANSPARENT;
  guint32 bytes = 0;

  for (gssize i = 0; i < count; i++)
    {
      if (!dk_rgba_equal (pixels[i], previous))
        {
          DkRgba straight = dk_rgba_unpremultiply (finish (pixels[i], curve, 1));
          DkRgba held =
            dk_rgba_min (dk_rgba_max (straight, dk_rgba_splat (0x1p-13F)), dk_rgba_splat (1));
          DkRgbaBits index = ((DkRgbaBits) held >> DK_BYTE_TABLE_SHIFT) - DK_BYTE_TABLE_FIRST;
          guint32 alpha = (guint32) (straight[DK_ALPHA] * 255 + 0.5F);

          bytes = GUINT32_TO_LE (table->bytes[index[0]] | (guint32) table->bytes[index[1]] << 8
                                 | (guint32) table->bytes[index[2]] << 16 | alpha << 24);
          previous = pixels[i];
        }
      memcpy (result + 4 * i, &bytes, 4);
    }
}

static guint64
cover (const DkSamples *samples, const DkPiece *pieces, int count, int backdrop, int rule_bits)
{
  guint64 mask = 0;

  for (int first = 0; first < samples->count; first += LANES)
    {
      Floats x = *(const Floats *) (samples->x + first);
      Floats y = *(const Floats *) (samples->y + first);
      Integers winding = (Integers) { 0 } + backdrop;

      for (const DkPiece *piece = pieces; piece < pieces + count; piece++)
        {
          Integers beside = (y >= piece->top_y) & (y < piece->bottom_y);
          Integers right = (x - piece->top_x) * (piece->bottom_y - piece->top_y)
                           >= (y - piece->top_y) * (piece->bottom_x - piece->top_x);

          winding += beside & right & piece->winding;
        }
      mask |= lane_bits ((winding & rule_bits) != 0) << first;
    }
  return mask & dk_samples_get_mask (samples);
}

static guint64
half_plane (const DkSamples *samples, float a, float b, float c)
{
  guint64 mask = 0;

  for (int first = 0; first < samples->count; first += LANES)
    {
      Floats x = *(const Floats *) (samples->x + first);
      Floats y = *(const Floats *) (samples->y + first);

      mask |= lane_bits (a * x + b * y + c >= 0) << first;
    }
  return mask & dk_samples_get_mask (samples);
}

const DkKernels KERNELS = { NAME,          accumulate_box, accumulate_wide, integrate,
                            finish_floats, finish_bytes,   cover,           half_plane };
