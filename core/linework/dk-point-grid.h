/* Finds the numbered things that lie near a point. */
#pragma once

#include "geometry/dk-vector.h"

enum
{
  /* No search returns more, so that a crowd in one place cannot take quadratic time. */
  DK_MOST_NEIGHBORS = 96,
};

/* A hash table of square cells.  Starts zeroed. */
typedef struct
{
  double reach;
  guint32 mask;
  int *latest;  /* for each bucket: a thing's number plus one, or 0 */
  int *earlier; /* the same for each thing */
} DkPointGrid;

/* For things with numbers below @count. */
bool dk_point_grid_init (DkPointGrid *grid, int count, double reach, GError **error);
void dk_point_grid_clear (DkPointGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkPointGrid, dk_point_grid_clear)

/* Each number can be added once. */
void dk_point_grid_add (DkPointGrid *grid, int number, DkPoint point);

/* Gives the things within the reach of @point, and some others.  Returns their count. */
int dk_point_grid_find (const DkPointGrid *grid, DkPoint point, int found[DK_MOST_NEIGHBORS]);
