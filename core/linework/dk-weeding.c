#include "linework/dk-weeding.h"

#include "base/dk-failure.h"
#include "linework/dk-point-grid.h"

/* In pixels. */
#define TOUCHING_DISTANCE 2.0
#define SPECK_LENGTH 2.0 /* a shorter line goes even if it joins two others */

/* The cosine of the widest angle at which two lines still run along each other. */
#define PARALLEL 0.95

/* In pixels, for each kind: a line doubles an earlier one that is nearer than this. */
static const double double_distances[] = { 0.6, 1, 1.5 };

typedef struct
{
  const DkLine *line;
  double length;
} Ranked;

static int
compare_ranks (const void *first, const void *second)
{
  const Ranked *a = first;
  const Ranked *b = second;

  if (a->line->kind != b->line->kind)
    return (int) a->line->kind - (int) b->line->kind;
  if (a->length != b->length)
    return a->length > b->length ? -1 : 1;
  return a->line->first - b->line->first;
}

static DkPoint
get_middle (const DkLinePoint *step)
{
  return dk_point_mix (step[0].point, step[1].point, 0.5);
}

/* Step n runs from point n to the next.  One that only continues another does not double it. */
static bool
is_doubled (const DkLines *lines, const DkPointGrid *drawn, int step, double distance)
{
  const DkLinePoint *points = lines->points.items;
  DkPoint middle = get_middle (points + step);
  DkPoint heading =
    dk_point_normalize (dk_point_subtract (points[step + 1].point, points[step].point));
  int found[DK_MOST_NEIGHBORS];

  for (int i = dk_point_grid_find (drawn, middle, found) - 1; i >= 0; i--)
    {
      DkPoint chord = dk_point_subtract (points[found[i] + 1].point, points[found[i]].point);
      DkPoint offset = dk_point_subtract (middle, points[found[i]].point);
      double length = dk_point_length (chord);
      double along = dk_point_dot (offset, chord);

      if (along >= 0 && along <= length * length
          && fabs (dk_point_cross (offset, chord)) < distance * length
          && fabs (dk_point_dot (heading, chord)) > PARALLEL * length)
        return true;
    }
  return false;
}

static void
add_single_parts (DkLines *kept, const DkLines *lines, DkLine line, DkPointGrid *drawn)
{
  bool is_drawing = false;

  for (int step = line.first; step < line.first + line.count - 1; step++)
    {
      const DkLinePoint *ends = lines->points.items + step;

      if (is_doubled (lines, drawn, step, double_distances[line.kind]))
        {
          line.closed = false;
          is_drawing = false;
          dk_lines_finish_line (kept, line);
          continue;
        }
      if (!is_drawing)
        dk_array_push (&kept->points, ends[0]);
      dk_array_push (&kept->points, ends[1]);
      dk_point_grid_add (drawn, step, get_middle (ends));
      is_drawing = true;
    }
  dk_lines_finish_line (kept, line);
}

bool
dk_lines_remove_doubles (DkLines *lines, GError **error)
{
  int count = lines->lines.length;
  g_autofree Ranked *order = g_try_new (Ranked, (gsize) count + 1);
  g_auto (DkPointGrid) drawn = { 0 };
  g_auto (DkLines) kept = { 0 };

  if (order == NULL)
    return dk_fail_memory (error);
  if (!dk_point_grid_init (&drawn, lines->points.length,
                           hypot (DK_LONGEST_STEP / 2, double_distances[DK_LINE_HIDDEN]), error))
    return false;

  for (int i = 0; i < count; i++)
    order[i] =
      (Ranked) { &lines->lines.items[i], dk_lines_measure (lines, &lines->lines.items[i]) };
  qsort (order, (gsize) count, sizeof (Ranked), compare_ranks);
  for (int i = 0; i < count; i++)
    add_single_parts (&kept, lines, *order[i].line, &drawn);
  return dk_lines_replace (lines, &kept, error);
}

static bool
is_free (const DkLines *lines, const DkLine *line, const DkPointGrid *grid, int point)
{
  /* Points that are further along the line than this have come back to meet it. */
  const int own_points = 40;
  DkPoint end = lines->points.items[point].point;
  int found[DK_MOST_NEIGHBORS];

  for (int i = dk_point_grid_find (grid, end, found) - 1; i >= 0; i--)
    {
      bool is_own = found[i] >= line->first && found[i] < line->first + line->count
                    && abs (found[i] - point) < own_points;

      if (!is_own
          && dk_point_distance (end, lines->points.items[found[i]].point) < TOUCHING_DISTANCE)
        return false;
    }
  return true;
}

static void
add_points (DkPointGrid *grid, const DkLines *lines, bool hidden)
{
  DK_FOR_EACH (const DkLine, line, &lines->lines)
    if ((line->kind == DK_LINE_HIDDEN) == hidden && dk_lines_measure (lines, line) >= SPECK_LENGTH)
      for (int i = line->first; i < line->first + line->count; i++)
        dk_point_grid_add (grid, i, lines->points.items[i].point);
}

static bool
stands_clear (const DkLines *lines, const DkLine *line, const DkPointGrid *grid)
{
  for (int point = line->first; point < line->first + line->count; point++)
    if (is_free (lines, line, grid, point))
      return true;
  return false;
}

/* A scribble is no larger for being long. */
static double
measure_extent (const DkLines *lines, const DkLine *line)
{
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < line->count; i++)
    box = dk_box_union (box, dk_box_around (&dk_lines_get_points (lines, line)[i].point, 1));
  return dk_point_length (dk_box_size (box));
}

static void
add_unless_speck (DkLines *kept,
                  const DkLines *lines,
                  DkLine line,
                  const DkPointGrid *grid,
                  double shortest)
{
  double extent = measure_extent (lines, &line);

  line.is_free[0] = !line.closed && is_free (lines, &line, grid, line.first);
  line.is_free[1] = !line.closed && is_free (lines, &line, grid, line.first + line.count - 1);

  bool is_needed =
    line.kind == DK_LINE_OUTER || !(line.closed || line.is_free[0] || line.is_free[1]);

  if (extent >= SPECK_LENGTH
      && (extent >= shortest || (is_needed && stands_clear (lines, &line, grid))))
    dk_lines_copy_line (kept, lines, &line);
}

/* The lines that are seen come first, so that they are the same with hidden ones or without. */
bool
dk_lines_remove_specks (DkLines *lines, double shortest, GError **error)
{
  g_auto (DkPointGrid) grid = { 0 };
  g_auto (DkLines) kept = { 0 };

  if (!dk_point_grid_init (&grid, lines->points.length, TOUCHING_DISTANCE, error))
    return false;
  for (int hidden = 0; hidden <= 1; hidden++)
    {
      add_points (&grid, lines, hidden);
      for (int i = 0; i < lines->lines.length; i++)
        if ((lines->lines.items[i].kind == DK_LINE_HIDDEN) == hidden)
          add_unless_speck (&kept, lines, lines->lines.items[i], &grid, shortest);
    }
  return dk_lines_replace (lines, &kept, error);
}
