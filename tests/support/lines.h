/* Models, and their lines as Line Drawing traces and draws them. */
#pragma once

#include "line-drawing/dk-tracing.h"
#include "support/meshes.h"

enum
{
  SIDE = 400,
};

#define BOX ((DkBox) { 0, 0, SIDE, SIDE })
#define FLAT "projection=orthographic "

#define CUBE_POINTS                                                                                \
  "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
#define CUBE CUBE_POINTS "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 1 5 8 4\n"

/* A ball whose points lie in and out by @noise of its radius. */
DkModel *make_ball (int rows, double noise);

/* The words of a camera's angles. */
char *pick_view (int seed);

DkLineDrawingSettings line_settings (const char *words);

/* In BOX.  Takes @model. */
DkTracing trace_lines (DkModel *model, const char *words);

Picture *draw_lines (const DkModel *model, const char *words);
Picture *draw_lines_with (const DkModel *model, const DkLineDrawingSettings *settings, int side);

/* The length of all the lines of a @kind. */
double measure_lines (const DkTracing *tracing, DkLineKind kind);

/* The distance from @point to the nearest line. */
double measure_to_lines (const DkLines *lines, DkPoint point);
