/* A piece's image is the cubic through the images of four of its points.  Where that misses the
 * points between, the piece is halved. */
#include "guide/dk-bend.h"

enum
{
  MOST_HALVINGS = 12,
};

typedef struct
{
  const DkBend *bend;
  DkPath *path;
  DkCubic source;
} Bender;

static DkPoint
map_at (const Bender *bender, double t)
{
  return bender->bend->map (bender->bend->data, dk_cubic_point (&bender->source, t));
}

/* The handle by @near of the cubic that passes four points at even steps. */
static DkPoint
get_handle (DkPoint near, DkPoint second, DkPoint third, DkPoint far)
{
  return dk_point_advance (dk_point_advance (dk_point_advance (dk_point_scale (near, -5.0 / 6),
                                                               second, 3),
                                             third, -1.5),
                           far, 1.0 / 3);
}

/* @thirds are the images at @from, at a third and at two thirds of the way, and at @to. */
static void
add_piece (const Bender *bender, double from, double to, const DkPoint thirds[4], int halvings)
{
  DkCubic image = { { thirds[0], get_handle (thirds[0], thirds[1], thirds[2], thirds[3]),
                      get_handle (thirds[3], thirds[2], thirds[1], thirds[0]), thirds[3] } };
  DkPoint sixths[7] = { thirds[0], [2] = thirds[1], [4] = thirds[2], [6] = thirds[3] };
  double miss = 0;

  for (int i = 1; i < 7; i += 2)
    {
      sixths[i] = map_at (bender, from + (to - from) * i / 6);
      miss = dk_max (miss, dk_point_distance (sixths[i], dk_cubic_point (&image, i / 6.0)));
    }
  if (miss > bender->bend->tolerance && halvings < MOST_HALVINGS)
    {
      add_piece (bender, from, (from + to) / 2, sixths, halvings + 1);
      add_piece (bender, (from + to) / 2, to, sixths + 3, halvings + 1);
    }
  else
    dk_path_cubic_to (bender->path, image.p[1], image.p[2], image.p[3]);
}

static void
add_segment (DkVerb verb, const DkCubic *cubic, void *data)
{
  Bender *bender = data;

  bender->source = *cubic;
  if (verb == DK_VERB_MOVE)
    dk_path_move_to (bender->path, map_at (bender, 0));
  else if (verb == DK_VERB_CUBIC || !dk_point_equal (cubic->p[0], cubic->p[3]))
    add_piece (bender, 0, 1,
               (DkPoint[]) { map_at (bender, 0), map_at (bender, 1.0 / 3), map_at (bender, 2.0 / 3),
                             map_at (bender, 1) },
               0);
  if (verb == DK_VERB_CLOSE)
    dk_path_close (bender->path);
}

void
dk_bend_add_outline (const DkBend *bend, DkPathView outline, DkPath *path)
{
  dk_path_view_foreach_segment (outline, add_segment, &(Bender) { bend, path });
}

DkMatrix
dk_bend_approximate (const DkBend *bend, DkBox box)
{
  DkPoint middle = dk_box_center (box);
  DkPoint size = dk_box_size (box);
  DkPoint across = dk_point_subtract (bend->map (bend->data, (DkPoint) { box.right, middle.y }),
                                      bend->map (bend->data, (DkPoint) { box.left, middle.y }));
  DkPoint down = dk_point_subtract (bend->map (bend->data, (DkPoint) { middle.x, box.bottom }),
                                    bend->map (bend->data, (DkPoint) { middle.x, box.top }));
  DkPoint center = bend->map (bend->data, middle);

  return dk_matrix_multiply ((DkMatrix) { across.x / size.x, across.y / size.x, down.x / size.y,
                                          down.y / size.y, center.x, center.y },
                             dk_matrix_translation (-middle.x, -middle.y));
}
