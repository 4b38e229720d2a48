#include "edge/dk-wobble.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"
#include "edge/dk-polyline.h"

/* At a wobble of 100%, as shares of a side's length. */
#define BOW 0.055
#define LONGEST_OVERSHOOT 0.3

/* The same, as shares of the shape's size. */
#define DEEPEST_BOW 0.11
#define CORNER_SLIP 0.05
#define OVERSHOOT 0.13
#define SWELL 0.04 /* of a loop with no corners */
#define DRIFT 0.1  /* by which its end misses its start */

/* As a share of such a loop's length. */
#define OVERLAP 0.09

/* In widths of the stroke, and in degrees. */
#define BARB_LENGTH 6.5
#define BARB_ANGLE 27.0

/* The cosine of the least turn that is a corner. */
#define CORNER 0.9

enum
{
  STEPS = 64, /* across the shape, so that a bow looks smooth */
};

typedef struct
{
  const DkStrokeStyle *style;
  double amount; /* from 0 to 1 */
  double width;
  guint64 hash;

  DkPolyline line;
  double size;
  DkPoints points; /* of one side, once it is bowed */

  DkPath *body;
  DkPath *lines;
  DkPath *flourishes;
} Hand;

static double
draw_number (Hand *hand)
{
  return dk_hash_draw_signed (&hand->hash);
}

/* From a half to 1 either way, since a side that happened to be straight would look ruled. */
static double
draw_clear_number (Hand *hand)
{
  double number = draw_number (hand);

  return (number + copysign (1, number)) / 2;
}

static DkPoint
draw_slip (Hand *hand)
{
  double x = draw_number (hand);
  double y = draw_number (hand);

  return dk_point_scale ((DkPoint) { x, y }, hand->amount * CORNER_SLIP * hand->size);
}

static void
add_points (DkPath *path, const DkPoints *points, bool continues)
{
  for (int i = continues ? 1 : 0; i < points->length; i++)
    (i == 0 ? dk_path_move_to : dk_path_line_to) (path, points->items[i]);
}

/* Round a closed line, indices go on past its end. */
static int
wrap (const Hand *hand, int index)
{
  return hand->line.closed ? index % (hand->line.points.length - 1) : index;
}

static double
get_place (const Hand *hand, int index)
{
  int laps = hand->line.closed ? index / (hand->line.points.length - 1) : 0;

  return hand->line.places.items[wrap (hand, index)] + laps * hand->line.length;
}

static DkPoint
get_normal (const Hand *hand, int piece)
{
  return dk_point_left (dk_polyline_get_direction (&hand->line, wrap (hand, piece)));
}

/* The first corner from point @index on and before @limit, or else @limit.  @index is at least 1.
 */
static int
find_corner (const Hand *hand, int index, int limit)
{
  while (index < limit
         && dk_point_dot (get_normal (hand, index - 1), get_normal (hand, index)) > CORNER)
    index++;
  return index;
}

/* Sets the hand's points to the side between two corners, which have slipped. */
static void
bow_side (Hand *hand, int first, int last, const DkPoint slips[2])
{
  double length = get_place (hand, last) - get_place (hand, first);
  double depth = hand->amount * dk_min (BOW * length, DEEPEST_BOW * hand->size);
  double arch = depth * draw_clear_number (hand);
  double wave = depth * draw_number (hand) / 2;

  hand->points.length = 0;
  for (int i = first; i <= last; i++)
    {
      double t = (get_place (hand, i) - get_place (hand, first)) / length;
      DkPoint point = dk_point_add (hand->line.points.items[wrap (hand, i)],
                                    dk_point_mix (slips[0], slips[1], t));

      dk_array_push (&hand->points,
                     dk_point_advance (point, get_normal (hand, MIN (i, last - 1)),
                                       4 * t * (1 - t) * (arch + wave * (4 * t - 2))));
    }
}

/* Moves the end @tip on, away from its neighbour. */
static void
overshoot (Hand *hand, DkPoint *tip, DkPoint neighbor, double side_length)
{
  double most =
    hand->amount
    * dk_min (OVERSHOOT * hand->size + 2 * hand->width, LONGEST_OVERSHOOT * side_length);

  *tip = dk_point_advance (*tip, dk_point_normalize (dk_point_subtract (*tip, neighbor)),
                           most * (0.6 + 0.5 * draw_number (hand)));
}

static void
sketch_sides (Hand *hand, int start)
{
  bool closed = hand->line.closed;
  int end = start + hand->line.points.length - 1;
  DkPoint opening = closed ? draw_slip (hand) : (DkPoint) { 0 };
  DkPoint slips[2] = { [1] = opening };

  for (int first = start, last = 0; first < end && !hand->points.failed; first = last)
    {
      last = find_corner (hand, first + 1, end);
      slips[0] = slips[1];
      slips[1] = last < end ? draw_slip (hand) : opening;
      bow_side (hand, first, last, slips);
      add_points (hand->body, &hand->points, first > start);
      if (closed && !hand->points.failed)
        {
          DkPoint *points = hand->points.items;
          double length = get_place (hand, last) - get_place (hand, first);

          overshoot (hand, &points[0], points[1], length);
          overshoot (hand, &points[last - first], points[last - first - 1], length);
        }
      add_points (closed ? hand->flourishes : hand->lines, &hand->points, !closed && first > start);
    }
}

/* A loop with no corners swells here and there, and the pen goes on past where it began. */
static void
sketch_loop (Hand *hand)
{
  int count = hand->line.points.length - 1;
  int start = dk_polyline_find (&hand->line, hand->line.length * (0.7 + 0.2 * draw_number (hand)));
  double swells[2];
  double phases[2];

  for (int k = 0; k < 2; k++)
    {
      swells[k] = hand->amount * SWELL * hand->size * draw_clear_number (hand) / (k + 1);
      phases[k] = 2 * G_PI * draw_number (hand);
    }
  for (int i = start;
       get_place (hand, i) - get_place (hand, start) <= (1 + OVERLAP) * hand->line.length; i++)
    {
      double t = (get_place (hand, i) - get_place (hand, start)) / hand->line.length;
      double swell =
        swells[0] * sin (4 * G_PI * t + phases[0]) + swells[1] * sin (6 * G_PI * t + phases[1]);
      double late = dk_max (t - 0.8, 0) / (0.2 + OVERLAP);
      DkPoint normal = get_normal (hand, i);
      DkPoint point = dk_point_advance (hand->line.points.items[wrap (hand, i)], normal, swell);

      if (i < start + count)
        (i == start ? dk_path_move_to : dk_path_line_to) (hand->body, point);
      (i == start
         ? dk_path_move_to
         : dk_path_line_to) (hand->flourishes,
                             dk_point_advance (point, normal,
                                               hand->amount * DRIFT * hand->size * late * late));
    }
}

/* For the end of the latest line that is at @tip, and whose other points lie @step apart from it.
 */
static void
add_barbs (Hand *hand, const DkPoint *tip, int step, int count)
{
  double length = dk_min (BARB_LENGTH * hand->width, 0.4 * hand->line.length);
  const DkPoint *back = tip + step;

  for (int i = 2; i < count && dk_point_distance (*tip, *back) < length; i++)
    back += step;
  for (int side = -1; side <= 1; side += 2)
    {
      double angle = side * BARB_ANGLE * (1 + 0.4 * hand->amount * draw_number (hand));
      double reach = length * (1 + 0.4 * hand->amount * draw_number (hand));
      DkPoint shaft = dk_point_normalize (dk_point_subtract (*back, *tip));

      dk_path_move_to (hand->flourishes, *tip);
      dk_path_quadratic_to (
        hand->flourishes,
        dk_point_advance (*tip, dk_matrix_apply (dk_matrix_rotation (0.75 * angle), shaft),
                          reach / 2),
        dk_point_advance (*tip, dk_matrix_apply (dk_matrix_rotation (angle), shaft), reach));
    }
}

static void
sketch_open_line (Hand *hand)
{
  int first = hand->lines->points.length;

  sketch_sides (hand, 0);

  int count = hand->lines->points.length - first;

  if (count >= 2 && hand->style->start_marker == DK_MARKER_ARROW)
    add_barbs (hand, hand->lines->points.items + first, 1, count);
  if (count >= 2 && hand->style->end_marker == DK_MARKER_ARROW)
    add_barbs (hand, &dk_array_last (&hand->lines->points), -1, count);
}

static bool
sketch_subpath (Hand *hand, DkPathView subpath, GError **error)
{
  DkPoint extent = dk_box_size (dk_path_view_get_extent (subpath));
  double diagonal = dk_point_length (extent);

  dk_polyline_clear (&hand->line);
  hand->line = (DkPolyline) { 0 };
  if (!dk_polyline_init (&hand->line, subpath, diagonal / STEPS + 1e-6, error))
    return false;

  int count = hand->line.points.length - 1;

  if (count < 1 || !(hand->line.length > 0))
    return true;
  if (!hand->line.closed)
    {
      hand->size = diagonal / 3;
      sketch_open_line (hand);
      return true;
    }

  int corner = find_corner (hand, 1, count + 1);

  hand->size = dk_max (dk_min (extent.x, extent.y), diagonal / 8);
  if (corner <= count)
    sketch_sides (hand, corner);
  else
    sketch_loop (hand);
  dk_path_close (hand->body);
  return true;
}

bool
dk_wobble_sketch (const DkStrokeStyle *style,
                  double width,
                  DkPath *path,
                  DkPath *lines,
                  DkPath *flourishes,
                  GError **error)
{
  g_autoptr (DkPath) body = dk_path_new ();
  Hand hand = {
    style,          style->wobble / 100,     width, dk_hash ((guint64) style->seed), .body = body,
    .lines = lines, .flourishes = flourishes
  };
  DkPathView rest = dk_path_get_view (path);
  bool done = true;

  for (DkPathView subpath; done && dk_path_view_take_subpath (&rest, &subpath);)
    done =
      sketch_subpath (&hand, subpath, error) && (!hand.points.failed || dk_fail_memory (error));
  dk_polyline_clear (&hand.line);
  dk_array_clear (&hand.points);
  dk_path_reset (path);
  dk_path_add_path (path, body, dk_matrix_identity ());
  return done && dk_path_check (body, error) && dk_path_check (lines, error)
         && dk_path_check (flourishes, error);
}
