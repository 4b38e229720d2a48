/* The box filter and the sample tests, and the table of all kernels. */
#include "raster/kernels/dk-kernel-variants.h"
#include "raster/kernels/dk-kernels.h"

/* The part of an edge in one row: @height high, between two x. */
static inline __attribute__ ((always_inline)) void
box_row (DkRgba *row, guint64 *touched, double left, double right, double height, DkRgba change)
{
  int column = (int) left;

  if (column >= DK_TILE)
    return;

  if (right <= column + 1)
    {
      DkRgba whole = change * (float) height;
      DkRgba passed = whole * (float) ((left + right) / 2 - column);

      *touched |= (guint64) 3 << column;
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

  *touched |= (((guint64) 4 << MIN (last - column, DK_TILE - 2)) - 1) << column;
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
  guint64 *touched = plane->touched + y;
  DkPoint at = top;

  if (bottom.y > y + 1)
    {
      double slope = (bottom.x - top.x) / (bottom.y - top.y);

      for (y++; y < bottom.y; y++, row += plane->stride, touched++)
        {
          double x = top.x + (y - top.y) * slope;

          box_row (row, touched, dk_min (at.x, x), dk_max (at.x, x), y - at.y, change);
          at = (DkPoint) { x, y };
        }
    }
  if (bottom.y > at.y)
    box_row (row, touched, dk_min (at.x, bottom.x), dk_max (at.x, bottom.x), bottom.y - at.y,
             change);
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

static guint64
cover (const DkSamples *samples, const DkPiece *pieces, int count, int backdrop, int rule_bits)
{
  guint64 mask = 0;

  for (int first = 0; first < samples->count; first += DK_LANES)
    {
      DkFloats x = *(const DkFloats *) (samples->x + first);
      DkFloats y = *(const DkFloats *) (samples->y + first);
      DkIntegers winding = (DkIntegers) { 0 } + backdrop;

      for (const DkPiece *piece = pieces; piece < pieces + count; piece++)
        {
          DkIntegers beside = (y >= piece->top_y) & (y < piece->bottom_y);
          DkIntegers right = (x - piece->top_x) * (piece->bottom_y - piece->top_y)
                             >= (y - piece->top_y) * (piece->bottom_x - piece->top_x);

          winding += beside & right & piece->winding;
        }
      mask |= dk_lanes_get_bits ((winding & rule_bits) != 0) << first;
    }
  return mask & dk_samples_get_mask (samples);
}

static guint64
half_plane (const DkSamples *samples, float a, float b, float c)
{
  guint64 mask = 0;

  for (int first = 0; first < samples->count; first += DK_LANES)
    {
      DkFloats x = *(const DkFloats *) (samples->x + first);
      DkFloats y = *(const DkFloats *) (samples->y + first);

      mask |= dk_lanes_get_bits (a * x + b * y + c >= 0) << first;
    }
  return mask & dk_samples_get_mask (samples);
}

const DkKernels DK_VARIANT (dk_kernels) = {
  DK_VARIANT_NAME,
  accumulate_box,
  DK_VARIANT (dk_accumulate_wide),
  DK_VARIANT (dk_integrate),
  DK_VARIANT (dk_integrate_bytes),
  DK_VARIANT (dk_finish_floats),
  DK_VARIANT (dk_finish_bytes),
  DK_VARIANT (dk_add_ramps),
  cover,
  half_plane,
  DK_VARIANT (dk_add_bilinear),
  DK_VARIANT (dk_read_cubic),
  DK_VARIANT (dk_blur_row),
};
