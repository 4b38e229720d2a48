/* The box in which a result is placed, which handles move, scale and turn. */
#pragma once

#include "common/dk-points.h"

typedef enum
{
  DK_FRAME_NONE,
  DK_FRAME_BOX,
  DK_FRAME_ROWS, /* a band: only its top and bottom count */
  DK_FRAME_COLUMNS,
  DK_FRAME_POINTS, /* a line: only its points count */
} DkFrameKind;

typedef struct
{
  DkFrameKind kind;
  DkBox box;    /* before it is turned */
  double angle; /* degrees clockwise, about the box's middle */
                /* On the canvas: a line's tail, any bend and its tip, or the tip of a callout. */
  DkPoint points[3];
  int n_points;
  /* For a job whose arguments count from the layer: the box as it is when they change nothing, and
   * the point that they scale and turn it about. */
  DkBox home;
  DkPoint pivot;
} DkFrame;

/* Turns the canvas as the frame is turned. */
DkMatrix dk_frame_get_matrix (const DkFrame *frame);

/* The place in the picture that the framed thing is about. */
DkPoint dk_frame_get_anchor (const DkFrame *frame);

/* The box round the turned frame. */
DkBox dk_frame_get_bounds (const DkFrame *frame);

/* A callout's tip stays on what it points at. */
DkFrame dk_frame_move (const DkFrame *frame, DkPoint shift);

/* @matrix must only scale and move. */
DkFrame dk_frame_transform (const DkFrame *frame, DkMatrix matrix);

/* Takes @from to @to.  Along an axis on which @from has no size, it only moves. */
DkMatrix dk_matrix_between_boxes (DkBox from, DkBox to);

/* @matrix must only scale and move. */
DkBox dk_box_map (DkBox box, DkMatrix matrix);

/* Appends @other, moved by @matrix. */
void dk_path_add_mapped (DkPath *path, const DkPath *other, DkMatrix matrix);

/* A copy of @path, moved by @matrix. */
DkPath *dk_path_new_mapped (const DkPath *path, DkMatrix matrix);

/* Changes whenever one of an array of DkPath does, to the precision of a float. */
char *dk_paths_get_checksum (const GPtrArray *paths);

/* The box round an array of DkPath, which must not be empty. */
DkBox dk_paths_get_bounds (const GPtrArray *paths);
