#include "raster/exact/dk-strand.h"

#include "raster/exact/dk-events.h"

enum
{
  LOOKAHEAD = 16, /* vertices compared at a time, in case the pair is soon parted */
};

static inline guint64
schedule (DkStrand *left, double y, bool crosses)
{
  left->meeting = y;
  left->crosses = crosses;
  return dk_meeting_new (y, left->slot);
}

/* Only vertices below @y are tested, so a pair that has just been swapped is never swapped
 * straight back. */
guint64
dk_strand_find_meeting (DkStrand *left, DkStrand *right, double y, double bands_per_pixel)
{
  if (y >= left->last->y || y >= right->last->y)
    return DK_NO_MEETING;

  bool profiled = left->profile != NULL && right->profile != NULL;
  guint64 overlaps = profiled ? dk_profile_find_overlaps (left->profile, right->profile) : 0;

  if (!profiled || (overlaps >> (int) (y * bands_per_pixel) & 1) != 0)
    {
      dk_strand_skip_to (left, y);
      dk_strand_skip_to (right, y);
    }

  const DkPoint *a = left->cursor;
  const DkPoint *b = right->cursor;

  /* Whose vertex comes next is unpredictable, so that choice has no branch. */
  for (int i = 0; i < LOOKAHEAD; i++)
    {
      int band = (int) (y * bands_per_pixel);

      if (profiled && (overlaps >> band & 1) == 0)
        {
          if (overlaps >> band == 0)
            return DK_NO_MEETING;
          band += __builtin_ctzll (overlaps >> band);
          y = dk_max (y, band / bands_per_pixel);
          a = left->first + left->profile->edges[band];
          b = right->first + right->profile->edges[band];
        }

      double next_y = dk_min (a[1].y, b[1].y);
      double a_height = a[1].y - a[0].y;
      double b_height = b[1].y - b[0].y;
      double scaled_gap = (b[1].x - a[1].x) * a_height * b_height
                          + (a[1].x - a[0].x) * (a[1].y - next_y) * b_height
                          - (b[1].x - b[0].x) * (b[1].y - next_y) * a_height;

      if (scaled_gap < -DK_TOUCHING * a_height * b_height)
        {
          double gap = dk_edge_get_x (b, y) - dk_edge_get_x (a, y);
          double share = gap / (gap - scaled_gap / (a_height * b_height));

          return schedule (left, gap > 0 ? dk_min (y + (next_y - y) * share, next_y) : y, true);
        }
      a += a[1].y <= next_y;
      b += b[1].y <= next_y;
      if (a == left->last || b == right->last)
        return DK_NO_MEETING;
      y = next_y;
    }
  return schedule (left, y, false);
}
