#include "geometry/dk-bresenham.h"

#include <stdbool.h>
#include <stdlib.h>

/* The minor axis moves on whenever `error` reaches `limit`. */
typedef struct
{
  DkPixel at;
  DkPixel major;
  DkPixel minor;
  int error;
  int gain;
  int limit;
  DkPixel *next;
  int direction; /* in which the pixels are stored */
} Walker;

int
dk_bresenham_count (DkPixel from, DkPixel to)
{
  return MAX (abs (to.x - from.x), abs (to.y - from.y)) + 1;
}

/* A tie goes to the greater coordinate's end, whichever end the walk starts from. */
static Walker
start_walk (DkPixel from, DkPixel to, DkPixel *first, int direction)
{
  DkPixel across = { to.x > from.x ? 1 : -1, 0 };
  DkPixel down = { 0, to.y > from.y ? 1 : -1 };
  int width = abs (to.x - from.x);
  int height = abs (to.y - from.y);
  DkPixel major = width >= height ? across : down;

  *first = from;
  return (Walker) { from,
                    major,
                    width >= height ? down : across,
                    MAX (width, height) - (major.x + major.y < 0),
                    2 * MIN (width, height),
                    2 * MAX (width, height),
                    first,
                    direction };
}

static void
move (Walker *walker, bool diagonally)
{
  walker->at.x += walker->major.x + diagonally * walker->minor.x;
  walker->at.y += walker->major.y + diagonally * walker->minor.y;
  walker->error += walker->gain - diagonally * walker->limit;
  walker->next += walker->direction;
  *walker->next = walker->at;
}

static void
step_once (Walker *walker)
{
  move (walker, walker->error + walker->gain >= walker->limit);
}

/* The error after two steps picks one of four patterns. */
static void
step_twice (Walker *walker)
{
  int after = walker->error + 2 * walker->gain;
  bool both = after >= 2 * walker->limit;
  bool one = !both && after >= walker->limit;
  bool first = both || (one && after - walker->gain >= walker->limit);

  move (walker, first);
  move (walker, both || (one && !first));
}

int
dk_bresenham_walk (DkLineAlgorithm algorithm, DkPixel from, DkPixel to, DkPixel *pixels)
{
  int left = dk_bresenham_count (from, to) - 1;
  Walker back = start_walk (to, from, pixels + left, -1);
  Walker front = start_walk (from, to, pixels, 1);
  int decisions = 0;

  for (; algorithm == DK_LINE_ALGORITHM_SYMMETRIC && left >= 4; left -= 4, decisions++)
    {
      step_twice (&front);
      step_twice (&back);
    }
  for (; algorithm != DK_LINE_ALGORITHM_BRESENHAM && left >= 2; left -= 2, decisions++)
    step_twice (&front);
  for (; left > 0; left--, decisions++)
    step_once (&front);
  return decisions;
}
