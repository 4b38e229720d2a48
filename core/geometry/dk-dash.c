/* Stretches of the path outside the view only advance the pattern, so a
 * long line costs no more than its visible part.
 */
#include "geometry/dk-dash.h"

#include "base/dk-failure.h"
#include "geometry/dk-cubic.h"
#include "geometry/dk-flatten.h"

typedef struct
{
  const DkStroke *stroke;
  DkBox view;
  double tolerance;
  double period;
  DkPath *result;

  int index;        /* into the pattern taken twice; even is on */
  double remaining; /* of that entry */
  bool drawing;     /* the result's last subpath ends at the current point */
  double n_entries; /* passed so far, in view */
} Dasher;

double
dk_dash_get_period (const DkStroke *stroke)
{
  double sum = 0;

  for (int i = 0; i < stroke->n_dashes; i++)
    sum += stroke->dashes[i];
  return stroke->n_dashes % 2 == 0 ? sum : 2 * sum;
}

static void
next_entry (Dasher *dasher)
{
  dasher->index = (dasher->index + 1) % (2 * dasher->stroke->n_dashes);
  dasher->remaining = dasher->stroke->dashes[dasher->index % dasher->stroke->n_dashes];
  dasher->drawing = false;
}

static void
skip (Dasher *dasher, double length)
{
  if (length == 0)
    return;
  length = fmod (length, dasher->period);
  dasher->drawing = false;
  while (length > 0 && length >= dasher->remaining)
    {
      length -= dasher->remaining;
      next_entry (dasher);
    }
  dasher->remaining -= length;
}

/* Newton's method, which converges at once on a span of even speed. */
static double
parameter_at (const DkCubic *span, double distance, double length)
{
  double t = distance / length;

  if (t <= 0 || t >= 1)
    return dk_clamp (t, 0, 1);
  for (int i = 0; i < 4; i++)
    t = dk_clamp (t
                    - (dk_cubic_length (span, t) - distance)
                        / dk_point_length (dk_cubic_velocity (span, t)),
                  0, 1);
  return t;
}

/* Draws @span between two distances along it.  A line uses only its ends. */
static void
draw (Dasher *dasher, const DkCubic *span, DkVerb verb, double from, double to, double length)
{
  DkCubic piece = *span;
  DkCubic rest;
  DkPoint direction = dk_point_subtract (span->p[3], span->p[0]);

  if (verb == DK_VERB_LINE)
    {
      piece.p[0] = dk_point_advance (span->p[0], direction, from / length);
      piece.p[3] = to < length ? dk_point_advance (span->p[0], direction, to / length) : span->p[3];
    }
  else
    {
      double start = parameter_at (span, from, length);
      double end = parameter_at (span, to, length);

      if (end < 1)
        dk_cubic_split (&piece, end, &piece, &rest);
      if (start > 0 && end > 0)
        dk_cubic_split (&piece, start / end, &rest, &piece);
      direction = start > 0 ? dk_cubic_velocity (span, start) : dk_cubic_start_tangent (span);
    }

  /* A dash of no length still needs a direction for its caps. */
  double speck = dasher->tolerance / 1024;

  if (!dasher->drawing)
    dk_path_move_to (dasher->result, piece.p[0]);
  if (to - from < speck)
    {
      if (!dasher->drawing && dasher->stroke->cap != DK_CAP_BUTT)
        dk_path_line_to (dasher->result,
                         dk_point_advance (piece.p[0], dk_point_normalize (direction), speck));
    }
  else if (verb == DK_VERB_LINE)
    dk_path_line_to (dasher->result, piece.p[3]);
  else
    dk_path_cubic_to (dasher->result, piece.p[1], piece.p[2], piece.p[3]);
  dasher->drawing = true;
}

static void
walk (Dasher *dasher, const DkCubic *span, DkVerb verb, double length)
{
  int entries_per_period = dasher->stroke->n_dashes * (1 + dasher->stroke->n_dashes % 2);
  double done = 0;

  dasher->n_entries += length / dasher->period * entries_per_period;
  if (length == 0 || dasher->n_entries > 2.0 * DK_MAX_DASHES)
    return;
  while (true)
    {
      bool outlasts = dasher->remaining >= length - done;
      double end = outlasts ? length : done + dasher->remaining;

      if (dasher->index % 2 == 0)
        draw (dasher, span, verb, done, end, length);
      if (outlasts)
        {
          dasher->remaining -= length - done;
          return;
        }
      done = end;
      next_entry (dasher);
    }
}

static void
dash_line (Dasher *dasher, DkPoint from, DkPoint to)
{
  DkCubic visible = { { from, from, to, to } };

  if (!dk_line_clip (&visible.p[0], &visible.p[3], dasher->view))
    {
      skip (dasher, dk_point_distance (from, to));
      return;
    }
  skip (dasher, dk_point_distance (from, visible.p[0]));
  walk (dasher, &visible, DK_VERB_LINE, dk_point_distance (visible.p[0], visible.p[3]));
  skip (dasher, dk_point_distance (visible.p[3], to));
}

static void
dash_curve (Dasher *dasher, const DkCubic *cubic, int depth)
{
  DkBox box = dk_box_around (cubic->p, 4);
  bool visible = dk_box_touches (box, dasher->view);
  double view_size =
    dasher->view.right - dasher->view.left + dasher->view.bottom - dasher->view.top;
  DkCubic halves[2];

  dk_cubic_split (cubic, 0.5, &halves[0], &halves[1]);

  double length = dk_cubic_length (&halves[0], 1) + dk_cubic_length (&halves[1], 1);
  bool measured =
    fabs (length - dk_cubic_length (cubic, 1)) <= dk_max (dasher->tolerance / 64, length * 1e-9);

  if (depth < DK_MAX_HALVINGS && (!measured || (visible && length > 2 * view_size)))
    {
      dash_curve (dasher, &halves[0], depth + 1);
      dash_curve (dasher, &halves[1], depth + 1);
    }
  else if (visible)
    walk (dasher, cubic, DK_VERB_CUBIC, length);
  else
    skip (dasher, length);
}

/* Continues the last dash of a closed subpath with its first, so that they
 * meet in a join.
 */
static void
join_ends (DkPath *path, int first_verb, int first_point)
{
  DkPathView rest = { path->verbs.items + first_verb, path->points.items + first_point,
                      path->verbs.length - first_verb, path->points.length - first_point };
  DkPathView first;

  dk_path_view_take_subpath (&rest, &first);
  if (rest.n_verbs == 0)
    {
      dk_path_close (path);
      return;
    }
  for (int i = 1; i < first.n_verbs; i++)
    dk_array_push (&path->verbs, path->verbs.items[first_verb + i]);
  for (int i = 1; i < first.n_points; i++)
    dk_array_push (&path->points, path->points.items[first_point + i]);

  guint8 *verbs = path->verbs.items + first_verb;
  DkPoint *points = path->points.items + first_point;

  path->verbs.length -= first.n_verbs;
  path->points.length -= first.n_points;
  memmove (verbs, verbs + first.n_verbs, (gsize) (path->verbs.length - first_verb));
  memmove (points, points + first.n_points,
           (gsize) (path->points.length - first_point) * sizeof (DkPoint));
}

static void
dash_subpath (Dasher *dasher, DkPathView subpath)
{
  const DkPoint *current = subpath.points;
  DkPath *result = dasher->result;
  int first_verb = result->verbs.length;
  int first_point = result->points.length;
  double offset = fmod (dasher->stroke->dash_offset, dasher->period);

  dasher->index = -1;
  next_entry (dasher);
  skip (dasher, offset < 0 ? offset + dasher->period : offset);

  for (int i = 1; i < subpath.n_verbs; i++)
    {
      if (subpath.verbs[i] == DK_VERB_CUBIC)
        {
          dash_curve (dasher, &(DkCubic) { { current[0], current[1], current[2], current[3] } }, 0);
          current += 3;
        }
      else if (subpath.verbs[i] == DK_VERB_LINE)
        {
          dash_line (dasher, current[0], current[1]);
          current++;
        }
      else
        {
          dash_line (dasher, current[0], subpath.points[0]);
          if (dasher->drawing && dk_path_check (result, NULL)
              && dk_point_equal (result->points.items[first_point], subpath.points[0]))
            join_ends (result, first_verb, first_point);
        }
    }
}

bool
dk_dash (DkPathView outline,
         const DkStroke *stroke,
         DkBox view,
         double tolerance,
         DkPath *dashes,
         GError **error)
{
  Dasher dasher = { .stroke = stroke,
                    .view = view,
                    .tolerance = tolerance,
                    .period = dk_dash_get_period (stroke),
                    .result = dashes };
  DkPathView subpath;

  dk_path_reset (dashes);
  while (dk_path_view_take_subpath (&outline, &subpath))
    dash_subpath (&dasher, subpath);
  if (dasher.n_entries > 2.0 * DK_MAX_DASHES)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("A stroke has more than %d dashes. Make them longer."), DK_MAX_DASHES);
  return dk_path_check (dashes, error);
}
