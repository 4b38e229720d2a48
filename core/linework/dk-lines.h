/* The lines of a drawing, as points in the picture. */
#pragma once

#include "geometry/dk-vector.h"

typedef enum
{
  DK_LINE_OUTER, /* has nothing of the model on one side */
  DK_LINE_INNER,
  DK_LINE_HIDDEN,
  DK_LINE_HATCH,
  DK_LINE_NONE,
} DkLineKind;

#define DK_LINE_KINDS DK_LINE_NONE

typedef struct
{
  DkPoint point;
  double share; /* of the width that lines of its kind have */
} DkLinePoint;

typedef struct
{
  int first; /* of its points, which are at least two */
  int count;
  DkLineKind kind;
  guint32 quirk;   /* a random number, by which a hatch line strays in a way of its own */
  bool closed;     /* its last point repeats its first */
  bool is_free[2]; /* its start, or its end, touches no other line */
} DkLine;

/* Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkLinePoint) points;
  DK_ARRAY (DkLine) lines;
} DkLines;

void dk_lines_clear (DkLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkLines, dk_lines_clear)

/* Fails if memory has run out. */
bool dk_lines_check (const DkLines *lines, GError **error);

/* Makes a line like @line of the points pushed since the last one.  A lone point is dropped. */
void dk_lines_finish_line (DkLines *lines, DkLine line);

/* Appends a copy of @line, which is one of @source. */
void dk_lines_copy_line (DkLines *lines, const DkLines *source, const DkLine *line);
void dk_lines_append (DkLines *lines, const DkLines *source);

/* Gives @lines the content of @replacement, which is left empty. */
bool dk_lines_replace (DkLines *lines, DkLines *replacement, GError **error);

static inline DkLinePoint *
dk_lines_get_points (const DkLines *lines, const DkLine *line)
{
  return lines->points.items + line->first;
}

double dk_lines_measure (const DkLines *lines, const DkLine *line);

/* Keeps only the points that are needed for the sides of a line @width wide to stay within
 * @tolerance.  With a width of 0 that is its middle. */
void dk_lines_simplify (DkLines *lines, DkLine *line, double width, double tolerance);
