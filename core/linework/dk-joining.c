/* Line n has the ends 2n and 2n + 1, for its start and its end. */
#include "linework/dk-joining.h"

#include "base/dk-failure.h"
#include "linework/dk-point-grid.h"

/* In pixels: a line's direction at an end is taken over so much of it. */
#define HEADING_LENGTH 2.0

/* Dashes should meet at a corner, so hidden lines are joined only up to a turn with this cosine. */
#define LEAST_HIDDEN_COSINE 0.6

enum
{
  UNJOINED = -1,
  MOST_OFFERS = 6, /* that one end makes */
};

typedef struct
{
  DkPoint point;
  DkPoint heading; /* out of the line */
  int partner;
} End;

typedef struct
{
  double cost;
  int ends[2];
} Offer;

typedef DK_ARRAY (Offer) Offers;

static End
get_end (const DkLines *lines, int end)
{
  const DkLine *line = &lines->lines.items[end / 2];
  int step = end % 2 == 0 ? 1 : -1;
  const DkLinePoint *tip = dk_lines_get_points (lines, line) + (step > 0 ? 0 : line->count - 1);
  const DkLinePoint *inner = tip + step;

  for (int i = 2; i < line->count && dk_point_distance (tip->point, inner->point) < HEADING_LENGTH;
       i++)
    inner += step;
  return (End) { tip->point, dk_point_normalize (dk_point_subtract (tip->point, inner->point)),
                 UNJOINED };
}

/* Infinite if the two ends cannot be joined. */
static double
get_cost (const DkLines *lines, const End *ends, int first, int second, double reach)
{
  const DkLine *line = &lines->lines.items[first / 2];
  double distance = dk_point_distance (ends[first].point, ends[second].point);
  double cosine = -dk_point_dot (ends[first].heading, ends[second].heading);

  if (distance > reach || line->kind != lines->lines.items[second / 2].kind
      || (line->kind == DK_LINE_HIDDEN && cosine < LEAST_HIDDEN_COSINE)
      || (first / 2 == second / 2 && dk_lines_measure (lines, line) < 3 * reach))
    return INFINITY;
  return distance / reach + (1 - cosine) / 2;
}

static int
compare_offers (const void *first, const void *second)
{
  const Offer *a = first;
  const Offer *b = second;

  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  return a->ends[0] != b->ends[0] ? a->ends[0] - b->ends[0] : a->ends[1] - b->ends[1];
}

static bool
pair_ends (const DkLines *lines, End *ends, double reach, GError **error)
{
  g_auto (DkPointGrid) grid = { 0 };
  Offers offers = { 0 };

  if (!dk_point_grid_init (&grid, 2 * lines->lines.length, reach, error))
    return false;
  for (int end = 0; end < 2 * lines->lines.length; end++)
    {
      ends[end] = get_end (lines, end);
      if (lines->lines.items[end / 2].closed)
        continue;

      int found[DK_MOST_NEIGHBORS];
      int count = dk_point_grid_find (&grid, ends[end].point, found);

      for (int i = 0, limit = offers.length + MOST_OFFERS; i < count && offers.length < limit; i++)
        {
          Offer offer = { get_cost (lines, ends, found[i], end, reach), { found[i], end } };

          if (isfinite (offer.cost))
            dk_array_push (&offers, offer);
        }
      dk_point_grid_add (&grid, end, ends[end].point);
    }

  bool done = !offers.failed;

  if (offers.items == NULL)
    return done || dk_fail_memory (error);
  qsort (offers.items, (gsize) offers.length, sizeof (Offer), compare_offers);
  for (int i = 0; i < offers.length; i++)
    {
      const int *pair = offers.items[i].ends;

      if (ends[pair[0]].partner == UNJOINED && ends[pair[1]].partner == UNJOINED)
        {
          ends[pair[0]].partner = pair[1];
          ends[pair[1]].partner = pair[0];
        }
    }
  dk_array_clear (&offers);
  return done || dk_fail_memory (error);
}

/* Appends the chain that is entered by the end @start. */
static void
add_chain (DkLines *joined, const DkLines *lines, const End *ends, int start, bool *is_used)
{
  DkLine chain = lines->lines.items[start / 2];
  int first = joined->points.length;
  int end = start;

  for (; end != UNJOINED && !is_used[end / 2]; end = ends[end ^ 1].partner)
    {
      const DkLine *line = &lines->lines.items[end / 2];
      bool repeats =
        end != start
        && dk_point_distance (ends[end].point, ends[ends[end].partner].point) <= DK_SAME_POINT;

      is_used[end / 2] = true;
      for (int i = repeats ? 1 : 0; i < line->count; i++)
        dk_array_push (&joined->points,
                       dk_lines_get_points (lines, line)[end % 2 == 0 ? i : line->count - 1 - i]);
    }
  if (end == start && joined->points.items != NULL && !joined->points.failed)
    {
      DkLinePoint opening = joined->points.items[first];

      if (dk_point_distance (dk_array_last (&joined->points).point, opening.point) <= DK_SAME_POINT)
        joined->points.length--;
      dk_array_push (&joined->points, opening);
      chain.closed = true;
    }
  dk_lines_finish_line (joined, chain);
}

bool
dk_lines_join (DkLines *lines, double reach, GError **error)
{
  int count = lines->lines.length;
  g_autofree End *ends = g_try_new0 (End, 2 * (gsize) count + 1);
  g_autofree bool *is_used = g_try_new0 (bool, (gsize) count + 1);
  g_auto (DkLines) joined = { 0 };

  if (ends == NULL || is_used == NULL)
    return dk_fail_memory (error);
  if (!dk_lines_check (lines, error) || !pair_ends (lines, ends, reach, error))
    return false;

  /* What is left after the open chains is loops. */
  for (int end = 0; end < 2 * count; end++)
    if (ends[end].partner == UNJOINED && !is_used[end / 2])
      add_chain (&joined, lines, ends, end, is_used);
  for (int line = 0; line < count; line++)
    if (!is_used[line])
      add_chain (&joined, lines, ends, 2 * line, is_used);
  return dk_lines_replace (lines, &joined, error);
}
