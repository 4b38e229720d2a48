/* The box in which a result is placed, which handles move, scale and turn. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

typedef enum
{
  DK_PLACEMENT_NONE,
  DK_PLACEMENT_BOX,
  DK_PLACEMENT_ROWS, /* a band: only its top and bottom count */
  DK_PLACEMENT_COLUMNS,
  DK_PLACEMENT_POINTS, /* a line: only its points count */
} DkPlacementKind;

typedef struct
{
  DkPlacementKind kind;
  DkBox box;    /* before it is turned */
  double angle; /* degrees clockwise, about the box's middle */
                /* On the canvas: a line's tail, any bend and its tip, or the tip of a callout. */
  DkPoint points[3];
  int n_points;
  /* For a job whose arguments count from the layer: the box as it is when they change nothing, and
   * the point that they scale and turn it about. */
  DkBox home;
  DkPoint pivot;
  bool is_rigid; /* it can be moved and turned, but not scaled */
} DkPlacement;

/* Turns the canvas as the placement is turned. */
DkMatrix dk_placement_get_matrix (const DkPlacement *placement);

/* The place in the picture that the placed thing is about. */
DkPoint dk_placement_get_anchor (const DkPlacement *placement);

/* The box round the turned placement. */
DkBox dk_placement_get_bounds (const DkPlacement *placement);

/* A callout's tip stays on what it points at. */
DkPlacement dk_placement_move (const DkPlacement *placement, DkPoint shift);

/* @matrix must only scale and move. */
DkPlacement dk_placement_transform (const DkPlacement *placement, DkMatrix matrix);

/* Changes whenever one of an array of DkPath does, to the precision of a float. */
char *dk_paths_get_checksum (const GPtrArray *paths);

/* The box round an array of DkPath, which must not be empty. */
DkBox dk_paths_get_bounds (const GPtrArray *paths);

/* All of an array of DkPath in one, moved by @matrix. */
DkPath *dk_paths_join (const GPtrArray *paths, DkMatrix matrix);

/* A smooth curve that starts and ends on the points of @line, and passes close to the others. */
DkPath *dk_point_list_to_curve (const DkPointList *line);
