#include "geometry/dk-ruler.h"

enum
{
  /* The speed varies little within such a piece, so a few of Newton's steps find a distance. */
  PIECES_PER_CUBIC = 8,
  NEWTON_STEPS = 4,
};

static void
add_piece (DkRuler *ruler, const DkCubic *cubic)
{
  double length = dk_cubic_length (cubic, 1);

  if (!(length > 0))
    return;
  ruler->length += length;
  dk_array_push (&ruler->pieces, (DkRulerPiece) { *cubic, ruler->length });
}

static void
add_segment (DkVerb verb, const DkCubic *segment, void *data)
{
  DkCubic rest = *segment;

  if (verb == DK_VERB_MOVE)
    return;

  /* GIMP gives a straight line as a curve that starts and stops at no speed. */
  if (dk_point_equal (rest.p[0], rest.p[1]) && dk_point_equal (rest.p[2], rest.p[3]))
    {
      rest.p[1] = dk_point_mix (rest.p[0], rest.p[3], 1.0 / 3);
      rest.p[2] = dk_point_mix (rest.p[0], rest.p[3], 2.0 / 3);
      verb = DK_VERB_LINE;
    }
  for (int left = verb == DK_VERB_CUBIC ? PIECES_PER_CUBIC : 1; left > 1; left--)
    {
      DkCubic piece;

      dk_cubic_split (&rest, 1.0 / left, &piece, &rest);
      add_piece (data, &piece);
    }
  add_piece (data, &rest);
}

void
dk_ruler_init (DkRuler *ruler, DkPathView outline, DkMatrix matrix)
{
  g_autoptr (DkPath) path = dk_path_new ();

  *ruler = (DkRuler) { 0 };
  dk_path_add_view (path, outline, matrix);
  if (dk_path_check (path, NULL))
    dk_path_view_foreach_segment (dk_path_get_view (path), add_segment, ruler);
}

void
dk_ruler_clear (DkRuler *ruler)
{
  dk_array_clear (&ruler->pieces);
}

/* The ruler must have a piece. */
static const DkRulerPiece *
find_piece (const DkRuler *ruler, double distance, double *place)
{
  const DkRulerPiece *piece = ruler->pieces.items;

  for (int count = ruler->pieces.length; count > 1; count -= count / 2)
    piece += piece[count / 2 - 1].end < distance ? count / 2 : 0;

  double start = piece > ruler->pieces.items ? piece[-1].end : 0;
  double t = dk_clamp ((distance - start) / (piece->end - start), 0, 1);
  double step = 1;

  for (int i = 0; i < NEWTON_STEPS && fabs (step) > 1e-7; i++)
    {
      double speed = dk_point_length (dk_cubic_velocity (&piece->cubic, t));

      step = speed > 0 ? (dk_cubic_length (&piece->cubic, t) - (distance - start)) / speed : 0;
      t = dk_clamp (t - step, 0, 1);
    }
  *place = t;
  return piece;
}

bool
dk_ruler_find (const DkRuler *ruler, double distance, DkPoint *point, DkPoint *tangent)
{
  double t = 0;

  if (ruler->pieces.length == 0 || !(distance >= 0 && distance <= ruler->length))
    return false;

  const DkCubic *cubic = &find_piece (ruler, distance, &t)->cubic;

  *point = dk_cubic_point (cubic, t);
  if (t > 1e-9 && t < 1 - 1e-9)
    *tangent = dk_point_normalize (dk_cubic_velocity (cubic, t));
  else
    *tangent = t < 0.5 ? dk_cubic_start_tangent (cubic) : dk_cubic_end_tangent (cubic);
  return true;
}

bool
dk_ruler_place (const DkRuler *ruler,
                double distance,
                bool reversed,
                double middle,
                DkMatrix *matrix)
{
  DkPoint point;
  DkPoint along;

  if (!dk_ruler_find (ruler, reversed ? ruler->length - distance : distance, &point, &along))
    return false;
  along = dk_point_scale (along, reversed ? -1 : 1);
  *matrix = (DkMatrix) {
    along.x, along.y, -along.y, along.x, point.x - middle * along.x, point.y - middle * along.y
  };
  return true;
}

void
dk_ruler_add_part (const DkRuler *ruler, double from, double to, DkPath *path)
{
  double places[2];
  const DkRulerPiece *first = find_piece (ruler, from, &places[0]);
  const DkRulerPiece *last = find_piece (ruler, to, &places[1]);

  for (const DkRulerPiece *piece = first; piece <= last; piece++)
    {
      double start = piece == first ? places[0] : 0;
      double end = piece == last ? places[1] : 1;
      DkCubic part;
      DkCubic rest;

      if (end - start < 1e-9)
        continue;
      dk_cubic_split (&piece->cubic, end, &part, &rest);
      dk_cubic_split (&part, start / end, &rest, &part);
      dk_path_cubic_to (path, part.p[1], part.p[2], part.p[3]);
    }
}
