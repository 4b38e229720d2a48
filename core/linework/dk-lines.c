#include "linework/dk-lines.h"

#include "base/dk-failure.h"

enum
{
  /* A line is simplified so many points at a time, which bounds the worst case. */
  LONGEST_STRETCH = 512,
};

void
dk_lines_clear (DkLines *lines)
{
  dk_array_clear (&lines->points);
  dk_array_clear (&lines->lines);
}

bool
dk_lines_check (const DkLines *lines, GError **error)
{
  return !(lines->points.failed || lines->lines.failed) || dk_fail_memory (error);
}

void
dk_lines_finish_line (DkLines *lines, DkLine line)
{
  line.first = lines->lines.length > 0
                 ? dk_array_last (&lines->lines).first + dk_array_last (&lines->lines).count
                 : 0;
  line.count = lines->points.length - line.first;
  if (line.count >= 2)
    dk_array_push (&lines->lines, line);
  else
    lines->points.length = line.first;
}

void
dk_lines_copy_line (DkLines *lines, const DkLines *source, const DkLine *line)
{
  for (int i = 0; i < line->count; i++)
    dk_array_push (&lines->points, source->points.items[line->first + i]);
  dk_lines_finish_line (lines, *line);
}

void
dk_lines_append (DkLines *lines, const DkLines *source)
{
  lines->lines.failed |= !dk_lines_check (source, NULL);
  for (int i = 0; i < source->lines.length; i++)
    dk_lines_copy_line (lines, source, &source->lines.items[i]);
}

bool
dk_lines_replace (DkLines *lines, DkLines *replacement, GError **error)
{
  dk_lines_clear (lines);
  *lines = *replacement;
  *replacement = (DkLines) { 0 };
  return dk_lines_check (lines, error);
}

double
dk_lines_measure (const DkLines *lines, const DkLine *line)
{
  const DkLinePoint *points = dk_lines_get_points (lines, line);
  double length = 0;

  for (int i = 1; i < line->count; i++)
    length += dk_point_distance (points[i - 1].point, points[i].point);
  return length;
}

/* The point between @first and @last that their chord misses most, or -1 if it misses none by more
 * than @tolerance. */
static int
find_worst (const DkLinePoint *points, int first, int last, double width, double tolerance)
{
  DkPoint chord = dk_point_subtract (points[last].point, points[first].point);
  double squared_length = dk_max (dk_point_dot (chord, chord), 1e-18);
  int worst = -1;

  for (int i = first + 1; i < last; i++)
    {
      DkPoint offset = dk_point_subtract (points[i].point, points[first].point);
      double t = dk_clamp (dk_point_dot (offset, chord) / squared_length, 0, 1);
      double share = points[first].share + t * (points[last].share - points[first].share);
      double miss = dk_point_length (dk_point_advance (offset, chord, -t))
                    + fabs (points[i].share - share) * width / 2;

      if (miss > tolerance)
        {
          tolerance = miss;
          worst = i;
        }
    }
  return worst;
}

/* Douglas and Peucker (1973), in place: what is kept never overtakes what is still to be read. */
void
dk_lines_simplify (DkLines *lines, DkLine *line, double width, double tolerance)
{
  DkLinePoint *points = dk_lines_get_points (lines, line);
  int ends[LONGEST_STRETCH];
  int depth = 0;
  int n_kept = 1;

  for (int first = 0; first < line->count - 1;)
    {
      if (depth == 0)
        ends[depth++] = MIN (first + LONGEST_STRETCH, line->count - 1);

      int worst = find_worst (points, first, ends[depth - 1], width, tolerance);

      if (worst >= 0)
        ends[depth++] = worst;
      else
        {
          first = ends[--depth];
          points[n_kept++] = points[first];
        }
    }
  line->count = n_kept;
}
