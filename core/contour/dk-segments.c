/* Edges that follow each other lie together, so the tree needs no sorting. */
#include "contour/dk-segments.h"

#include "base/dk-failure.h"

enum
{
  MAX_DEPTH = 32,
};

/* Whether @contour goes out and back the same way. */
static bool
is_one_line (DkContour contour)
{
  for (int i = 1; i < contour.count / 2; i++)
    if (!dk_point_equal (contour.points[i], contour.points[contour.count - 1 - i]))
      return false;
  return true;
}

static void
add_contour (DkSegments *segments, DkContour contour)
{
  int first = segments->list.length;
  bool is_line = is_one_line (contour);

  for (int i = 1; i < contour.count; i++)
    {
      DkPoint along = dk_point_subtract (contour.points[i], contour.points[i - 1]);
      double square = dk_point_dot (along, along);
      int index = segments->list.length;

      if (square > 1e-18)
        dk_array_push (&segments->list, (DkSegment) { contour.points[i - 1], along, 1 / square,
                                                      index - 1, index + 1, is_line });
    }
  if (segments->list.length > first)
    {
      segments->list.items[first].before = segments->list.length - 1;
      dk_array_last (&segments->list).after = first;
    }
}

bool
dk_segments_build (DkSegments *segments, const DkPolygon *polygon, GError **error)
{
  segments->list.length = 0;
  for (int i = 0; i < polygon->ends.length; i++)
    add_contour (segments, dk_polygon_get_contour (polygon, i));

  segments->n_leaves = 1 << g_bit_storage ((gulong) segments->list.length / DK_SEGMENTS_PER_LEAF);
  if (dk_polygon_failed (polygon) || segments->list.failed
      || !dk_array_resize (&segments->boxes, 2 * (gint64) segments->n_leaves))
    return dk_fail_memory (error);

  DkBox *boxes = segments->boxes.items;

  for (int i = 0; i < segments->boxes.length; i++)
    boxes[i] = DK_BOX_EMPTY;
  for (int i = 0; i < segments->list.length; i++)
    {
      const DkSegment *segment = &segments->list.items[i];
      DkBox *box = &boxes[segments->n_leaves + i / DK_SEGMENTS_PER_LEAF];

      *box = dk_box_include (dk_box_include (*box, segment->from),
                             dk_point_add (segment->from, segment->along));
    }
  for (gssize node = segments->n_leaves - 1; node > 0; node--)
    boxes[node] = dk_box_union (boxes[2 * node], boxes[2 * node + 1]);
  return true;
}

void
dk_segments_clear (DkSegments *segments)
{
  dk_array_clear (&segments->list);
  dk_array_clear (&segments->boxes);
}

typedef struct
{
  DkPoint point;
  double square; /* of the least distance so far */
  double t;
  int segment;
} Search;

/* A tie goes to the first segment, so that the guess cannot change the result. */
static inline void
try_segment (Search *search, const DkSegments *segments, int index)
{
  const DkSegment *segment = &segments->list.items[index];
  DkPoint offset = dk_point_subtract (search->point, segment->from);
  double t = dk_clamp (dk_point_dot (offset, segment->along) * segment->inverse_square, 0, 1);
  DkPoint away = dk_point_advance (offset, segment->along, -t);
  double square = dk_point_dot (away, away);

  if (square < search->square || (square == search->square && index < search->segment))
    *search = (Search) { search->point, square, t, index };
}

typedef double Pair __attribute__ ((vector_size (16), aligned (8)));

static inline Pair
get_greater (Pair a, Pair b)
{
#ifdef __SSE2__
  return __builtin_ia32_maxpd (a, b);
#else
  return (Pair) { dk_max (a[0], b[0]), dk_max (a[1], b[1]) };
#endif
}

static inline double
square_to_box (DkPoint point, const DkBox *box)
{
  Pair place = { point.x, point.y };
  Pair away = get_greater (get_greater ((Pair) { box->left, box->top } - place,
                                        place - (Pair) { box->right, box->bottom }),
                           (Pair) { 0, 0 });

  away *= away;
  return away[0] + away[1];
}

/* Goes down by the nearer child, and comes back to the other only if that can still be nearer. */
static void
search_tree (Search *search, const DkSegments *segments)
{
  const double slack = 1 + 1e-9;
  const DkBox *boxes = segments->boxes.items;
  Search best = *search;
  int stack[MAX_DEPTH];
  double squares[MAX_DEPTH];

  stack[0] = 1;
  squares[0] = 0;
  for (int depth = 1; depth > 0;)
    {
      gssize node = stack[--depth];
      double square = squares[depth];
      double bound = best.square * slack;

      while (square <= bound && node < segments->n_leaves)
        {
          double left = square_to_box (best.point, &boxes[2 * node]);
          double right = square_to_box (best.point, &boxes[2 * node + 1]);

          node = 2 * node + (right < left);
          square = dk_min (left, right);
          stack[depth] = (int) node ^ 1;
          squares[depth] = dk_max (left, right);
          depth += squares[depth] <= bound;
        }

      int first = (int) (node - segments->n_leaves) * DK_SEGMENTS_PER_LEAF;

      for (int i = first;
           square <= bound && i < MIN (first + DK_SEGMENTS_PER_LEAF, segments->list.length); i++)
        try_segment (&best, segments, i);
    }
  *search = best;
}

static DkNearest
describe_nearest (const DkSegments *segments, Search search)
{
  DkPoint point = search.point;

  const DkSegment *segment = &segments->list.items[search.segment];
  DkPoint foot = dk_point_advance (segment->from, segment->along, search.t);
  DkPoint tangent = segment->along;

  if (segment->is_line)
    return (
      DkNearest) { foot,
                   sqrt (search.square)
                     * (search.square > 1e-18 && dk_segments_wind (segments, point) != 0 ? -1 : 1),
                   search.segment };

  /* At a corner, the mean of the two directions tells the sides apart. */
  if (search.t == 0 || search.t == 1)
    tangent = dk_point_add (dk_point_normalize (tangent),
                            dk_point_normalize (
                              segments->list.items[search.t == 0 ? segment->before : segment->after]
                                .along));
  return (DkNearest) { foot,
                       copysign (sqrt (search.square),
                                 dk_point_cross (dk_point_subtract (point, foot), tangent)),
                       search.segment };
}

DkNearest
dk_segments_find (const DkSegments *segments, DkPoint point, int guess)
{
  Search search = { point, INFINITY };

  if (segments->list.length == 0)
    return (DkNearest) { point, INFINITY, 0 };

  try_segment (&search, segments, guess);
  search_tree (&search, segments);
  return describe_nearest (segments, search);
}

DkNearest
dk_segments_find_within (const DkSegments *segments, DkPoint point, double limit)
{
  Search search = { point, limit * limit, .segment = -1 };

  if (segments->list.length > 0)
    search_tree (&search, segments);
  return search.segment >= 0 ? describe_nearest (segments, search)
                             : (DkNearest) { point, INFINITY, 0 };
}

bool
dk_segments_may_be_near (const DkSegments *segments, DkPoint point, double limit)
{
  int stack[MAX_DEPTH] = { 1 };

  for (int depth = segments->list.length > 0; depth > 0;)
    {
      int node = stack[--depth];
      const DkBox *box = &segments->boxes.items[node];

      if (square_to_box (point, box) > limit * limit)
        continue;
      if (node >= segments->n_leaves
          || dk_max (box->right - box->left, box->bottom - box->top) < limit)
        return true;
      stack[depth++] = 2 * node;
      stack[depth++] = 2 * node + 1;
    }
  return false;
}

/* For a ray to the right.  An edge ends exactly where the next begins, so a corner counts once. */
static int
count_crossing (const DkSegments *segments, int index, DkPoint point)
{
  const DkSegment *segment = &segments->list.items[index];
  bool starts_above = segment->from.y <= point.y;
  double side = dk_point_cross (segment->along, dk_point_subtract (point, segment->from));

  if (starts_above == (segments->list.items[segment->after].from.y <= point.y))
    return 0;
  return starts_above ? side > 0 : -(side < 0);
}

int
dk_segments_wind (const DkSegments *segments, DkPoint point)
{
  const double slack = 1e-6;
  int stack[MAX_DEPTH] = { 1 };
  int winding = 0;

  for (int depth = segments->list.length > 0; depth > 0;)
    {
      int node = stack[--depth];
      const DkBox *box = &segments->boxes.items[node];
      int first = (node - segments->n_leaves) * DK_SEGMENTS_PER_LEAF;

      if (box->right < point.x - slack || box->top > point.y + slack
          || box->bottom < point.y - slack)
        continue;
      if (first < 0)
        {
          stack[depth++] = 2 * node;
          stack[depth++] = 2 * node + 1;
        }
      for (int i = first;
           first >= 0 && i < MIN (first + DK_SEGMENTS_PER_LEAF, segments->list.length); i++)
        winding += count_crossing (segments, i, point);
    }
  return winding;
}
