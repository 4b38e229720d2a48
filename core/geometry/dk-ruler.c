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

bool
dk_ruler_find (const DkRuler *ruler, double distance, DkPoint *point, DkPoint *tangent)
{
  const DkRulerPiece *piece = ruler->pieces.items;

  if (ruler->pieces.length == 0 || !(distance >= 0 && distance <= ruler->length))
    return false;
  for (int count = ruler->pieces.length; count > 1; count -= count / 2)
    piece += piece[count / 2 - 1].end < distance ? count / 2 : 0;

  double start = piece > ruler->pieces.items ? piece[-1].end : 0;
  double t = dk_clamp ((distance - start) / (piece->end - start), 0, 1);

  for (int i = 0; i < NEWTON_STEPS; i++)
    {
      double speed = dk_point_length (dk_cubic_velocity (&piece->cubic, t));

      if (speed > 0)
        t = dk_clamp (t - (dk_cubic_length (&piece->cubic, t) - (distance - start)) / speed, 0, 1);
    }
  *point = dk_cubic_point (&piece->cubic, t);
  *tangent = t > 0 ? dk_point_normalize (dk_cubic_velocity (&piece->cubic, t))
                   : dk_cubic_start_tangent (&piece->cubic);
  return true;
}
