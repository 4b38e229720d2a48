#include "guide/dk-guide.h"

#include "base/dk-failure.h"
#include "contour/dk-union.h"

/* The cosine of the least turn that is a corner. */
#define SMOOTH 0.99999

enum
{
  MILESTONES_PER_PIECE = 4,
};

typedef struct
{
  double distance;
  double cut; /* what rounding takes off each of its sides */
} Corner;

typedef DK_ARRAY (Corner) Corners;

static void
find_corners (const DkGuide *guide, double radius, Corners *corners)
{
  const DkRulerPiece *pieces = guide->ruler.pieces.items;
  int count = guide->ruler.pieces.length;
  double length = guide->ruler.length;

  for (int i = 0; i < count - !guide->closed; i++)
    {
      double turn = dk_point_get_turn (dk_cubic_end_tangent (&pieces[i].cubic),
                                       dk_cubic_start_tangent (&pieces[(i + 1) % count].cubic));

      if (cos (turn) < SMOOTH)
        dk_array_push (corners,
                       (Corner) { pieces[i].end, radius * tan (dk_min (fabs (turn), 3) / 2) });
    }

  /* Each corner has half the way to its neighbours, and all the way to an end. */
  DK_FOR_EACH (Corner, corner, corners)
    {
      double round = length - dk_array_last (corners).distance + corners->items[0].distance;
      double before = guide->closed ? round / 2 : corner->distance;
      double after = guide->closed ? round / 2 : length - corner->distance;

      if (corner > corners->items)
        before = (corner->distance - corner[-1].distance) / 2;
      if (corner < &dk_array_last (corners))
        after = (corner[1].distance - corner->distance) / 2;
      corner->cut = dk_min (corner->cut, dk_min (before, after));
    }
}

/* Nearly an arc, between two places of a guide that is not reversed. */
static void
add_bend (const DkGuide *guide, double from, double to, DkPath *path)
{
  DkMatrix ends[] = { dk_guide_place (guide, from + 1e-9, 0),
                      dk_guide_place (guide, to - 1e-9, 0) };
  DkPoint tangents[] = { { ends[0].xx, ends[0].yx }, { ends[1].xx, ends[1].yx } };
  DkPoint points[] = { { ends[0].x0, ends[0].y0 }, { ends[1].x0, ends[1].y0 } };
  double handle = dk_point_distance (points[0], points[1])
                  / (3 * pow (cos (dk_point_get_turn (tangents[0], tangents[1]) / 4), 2));

  dk_path_cubic_to (path, dk_point_advance (points[0], tangents[0], handle),
                    dk_point_advance (points[1], tangents[1], -handle), points[1]);
}

static bool
round_corners (DkGuide *guide, double radius, GError **error)
{
  Corners corners = { 0 };
  g_autoptr (DkPath) path = dk_path_new ();
  double length = guide->ruler.length;

  find_corners (guide, radius, &corners);
  if (corners.length == 0)
    return !corners.failed || dk_fail_memory (error);

  /* A closed curve's last bend may reach past its start, or its first one back before that. */
  Corner last = dk_array_last (&corners);
  double start = guide->closed
                   ? dk_max (last.distance + last.cut - length,
                             dk_min (corners.items[0].distance - corners.items[0].cut, 0))
                   : 0;
  double reached = start;

  dk_path_move_to (path, dk_guide_locate (guide, start, 0));
  DK_FOR_EACH (const Corner, corner, &corners)
    {
      if (corner->distance - corner->cut > dk_max (reached, 0))
        dk_ruler_add_part (&guide->ruler, dk_max (reached, 0), corner->distance - corner->cut,
                           path);
      reached = corner->distance + corner->cut;
      add_bend (guide, corner->distance - corner->cut, reached, path);
    }
  if (reached < length + dk_min (start, 0))
    dk_ruler_add_part (&guide->ruler, reached, length + dk_min (start, 0), path);

  bool done = !corners.failed || dk_fail_memory (error);

  dk_array_clear (&corners);
  dk_ruler_clear (&guide->ruler);
  dk_ruler_init (&guide->ruler, dk_path_get_view (path), dk_matrix_identity ());
  return done && dk_path_check (path, error);
}

static void
add_milestones (DkGuide *guide)
{
  const DkRuler *ruler = &guide->ruler;
  DkPoint heading = { 0 };
  double turn = 0;

  for (int i = 0; i <= ruler->pieces.length * MILESTONES_PER_PIECE; i++)
    {
      int step = guide->reversed ? ruler->pieces.length * MILESTONES_PER_PIECE - i : i;
      int index = MIN (step / MILESTONES_PER_PIECE, ruler->pieces.length - 1);
      double start = index > 0 ? ruler->pieces.items[index - 1].end : 0;
      double along = start
                     + (ruler->pieces.items[index].end - start)
                         * (step - index * MILESTONES_PER_PIECE) / MILESTONES_PER_PIECE;
      DkPoint point;
      DkPoint tangent;

      along = dk_min (along, ruler->length);
      dk_ruler_find (ruler, along, &point, &tangent);
      turn += i > 0 ? dk_point_get_turn (heading, tangent) : 0;
      heading = tangent;
      dk_array_push (&guide->milestones,
                     (DkMilestone) { guide->reversed ? ruler->length - along : along, turn });
    }
}

static bool
check_length (const DkGuide *guide, GError **error)
{
  const double shortest = 1e-3;

  if (guide->ruler.pieces.failed)
    return dk_fail_memory (error);
  return guide->ruler.length > shortest
         || dk_fail (error, DK_ERROR_INVALID,
                     _ ("The path has no length. Draw it with two points or more."));
}

bool
dk_guide_init (DkGuide *guide, DkPathView subpath, bool reversed, double radius, GError **error)
{
  DkPath whole = dk_path_borrow (subpath, dk_box_around (subpath.points, subpath.n_points));

  *guide = (DkGuide) { .closed = subpath.verbs[subpath.n_verbs - 1] == DK_VERB_CLOSE };
  if (!dk_union_check_bounds (&whole, error))
    return false;
  dk_ruler_init (&guide->ruler, subpath, dk_matrix_identity ());
  if (!check_length (guide, error) || (radius > 0 && !round_corners (guide, radius, error))
      || !check_length (guide, error))
    return false;
  guide->reversed = reversed;
  add_milestones (guide);
  return !guide->milestones.failed || dk_fail_memory (error);
}

bool
dk_guide_init_first (DkGuide *guide,
                     const DkPath *path,
                     bool reversed,
                     double radius,
                     GError **error)
{
  DkPathView curve;

  *guide = (DkGuide) { 0 };
  return dk_guide_list_curves (path, &curve, 1) == 1
           ? dk_guide_init (guide, curve, reversed, radius, error)
           : check_length (guide, error);
}

void
dk_guide_clear (DkGuide *guide)
{
  dk_ruler_clear (&guide->ruler);
  dk_array_clear (&guide->milestones);
}

DkMatrix
dk_guide_place (const DkGuide *guide, double distance, double middle)
{
  double length = guide->ruler.length;
  DkMatrix matrix = dk_matrix_identity ();

  if (guide->closed)
    distance -= length * floor (distance / length);

  double within = dk_clamp (distance, 0, length);

  dk_ruler_place (&guide->ruler, within, guide->reversed, middle - (distance - within), &matrix);
  return matrix;
}

DkPoint
dk_guide_locate (const DkGuide *guide, double distance, double height)
{
  return dk_matrix_apply (dk_guide_place (guide, distance, 0), (DkPoint) { 0, -height });
}

static double
get_length (const DkMilestone *milestone, double height)
{
  return milestone->distance + height * milestone->turn;
}

/* From a length at one height to that at another.  Inside a tight bend the first may shrink, and
 * then any of the places that have it will do. */
static double
convert (const DkGuide *guide, double from_height, double to_height, double length)
{
  const DkMilestone *milestones = guide->milestones.items;
  int high = guide->milestones.length - 1;
  double whole = dk_max (get_length (&milestones[high], from_height), 1e-9);
  double laps = guide->closed ? floor (length / whole) : 0;
  double within = dk_clamp (length - laps * whole, 0, whole);
  double beyond =
    laps * get_length (&milestones[high], to_height) + (length - laps * whole - within);
  int low = 0;

  while (high - low > 1)
    {
      int middle = (low + high) / 2;

      *(get_length (&milestones[middle], from_height) <= within ? &low : &high) = middle;
    }

  double start = get_length (&milestones[low], from_height);
  double t =
    dk_clamp ((within - start) / (get_length (&milestones[high], from_height) - start), 0, 1);

  return beyond + (1 - t) * get_length (&milestones[low], to_height)
         + t * get_length (&milestones[high], to_height);
}

double
dk_guide_measure_at (const DkGuide *guide, double height, double distance)
{
  return convert (guide, 0, height, distance);
}

double
dk_guide_find_at (const DkGuide *guide, double height, double length)
{
  return convert (guide, height, 0, length);
}

int
dk_guide_list_curves (const DkPath *path, DkPathView *curves, int most)
{
  DkPathView rest = dk_path_get_view (path);
  int count = 0;

  while (count < most && dk_path_view_take_subpath (&rest, &curves[count]))
    count += curves[count].n_points > 1;
  return count;
}
