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

/* Interpolates @vectors vectors of the member at @offset, at a fraction of a pixel. */
static inline void
read_phase (const DkFilterTable *filter, gsize offset, int vectors, double fraction, DkRgba *result)
{
  double position = fraction * DK_FILTER_PHASES;
  int phase = (int) position;
  const DkRgba *before = G_STRUCT_MEMBER_P (&filter->phases[phase], offset);
  const DkRgba *after = G_STRUCT_MEMBER_P (&filter->phases[phase + 1], offset);

  for (int i = 0; i < vectors; i++)
    result[i] = dk_rgba_mix (before[i], after[i], (float) (position - phase));
}

/* A piece between two pixel centres in x and in y, where the kernel is
 * smooth.  @top and @bottom are measured from the centre before it.
 */
static inline __attribute__ ((always_inline)) void
wide_piece (const DkPlane *plane,
            int reach,
            int column,
            int row,
            DkPoint top,
            DkPoint bottom,
            DkRgba change)
{
  const int row_vectors = (2 * reach + 3) / 4;
  const int column_vectors = (2 * reach + 4) / 4;
  int n_nodes = top.x == bottom.x ? 1 : DK_GAUSS_POINTS;
  DkRgba weights[DK_GAUSS_POINTS][DK_FILTER_TAPS / 4];
  DkRgba steps[DK_GAUSS_POINTS][DK_FILTER_STEP_TAPS / 4];
  DkRgba below[DK_FILTER_TAPS / 4];

  /* One node takes what the others leave of each row's exact total, so that
   * closed shapes cancel and quadrature cannot leave streaks.
   */
  read_phase (plane->filter, offsetof (DkFilterPhase, integral), row_vectors, top.y, weights[0]);
  read_phase (plane->filter, offsetof (DkFilterPhase, integral), row_vectors, bottom.y, below);
  for (int i = 0; i < row_vectors; i++)
    weights[0][i] -= below[i];

  for (int node = 0; node < n_nodes; node++)
    {
      int index = (node + 1) % DK_GAUSS_POINTS;
      DkPoint point = dk_point_mix (top, bottom, dk_gauss_nodes[index]);

      read_phase (plane->filter, offsetof (DkFilterPhase, step), column_vectors, point.x,
                  steps[node]);
      if (node == 0)
        continue;
      read_phase (plane->filter, offsetof (DkFilterPhase, weight), row_vectors, point.y,
                  weights[node]);
      for (int i = 0; i < row_vectors; i++)
        {
          weights[node][i] *= (float) (dk_gauss_weights[index] * (bottom.y - top.y));
          weights[0][i] -= weights[node][i];
        }
    }

  for (int tap = MAX (0, 2 * reach - row); tap < MIN (2 * reach, plane->height + 2 * reach - row);
       tap++)
    {
      DkRgba *cells = plane->cells + (gssize) (row + tap - 2 * reach) * plane->stride + column;
      DkRgba amounts[DK_FILTER_STEP_TAPS / 4] = { 0 };

      for (int node = 0; node < n_nodes; node++)
        for (int i = 0; i < column_vectors; i++)
          amounts[i] += steps[node][i] * weights[node][tap / 4][tap % 4];
      for (int i = 0; i <= 2 * reach; i++)
        cells[i] += change * amounts[i / 4][i % 4];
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

  for (DkPoint at = top; at.y < bottom.y;)
    {
      double side = column + (direction > 0);
      double side_y =
        column != last_column ? dk_max (at.y, top.y + (side - top.x) / x_per_y) : INFINITY;
      double y = dk_min (dk_min (side_y, row + 1), bottom.y);
      DkPoint next = { dk_clamp (top.x + (y - top.y) * x_per_y, column, column + 1), y };
      DkPoint corner = { column, row };

      wide_piece (plane, reach, column, row, dk_point_subtract (at, corner),
                  dk_point_subtract (next, corner), change);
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
          DkRgbaBits index = ((DkRgbaBits) held >> DK_BYTE_TABLE_SHIFT) - (int) DK_BYTE_TABLE_FIRST;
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
