/* A path is stored as lines and cubics only. */
#pragma once

#include <deckle/dk-path.h>

#include "geometry/dk-polygon.h"

/* A path's data, owned elsewhere.  Every subpath starts with a move. */
typedef struct
{
  const guint8 *verbs;
  const DkPoint *points;
  int n_verbs;
  int n_points;
} DkPathView;

struct DkPath
{
  DK_ARRAY (guint8) verbs;
  DkPoints points;
  DkPoint subpath_start;
  DkBox bounds;
  bool invalid;
};

DkPathView dk_path_get_view (const DkPath *path);

/* Empties @path but keeps its memory. */
void dk_path_reset (DkPath *path);

/* Appends @view, moved by @matrix. */
void dk_path_add_view (DkPath *path, DkPathView view, DkMatrix matrix);
bool dk_path_view_equal (DkPathView a, DkPathView b);

void dk_path_add_polygon (DkPath *path, const DkPoint *points, int count);
void dk_path_add_contours (DkPath *path, const DkPolygon *polygon);
void dk_path_transform (DkPath *path, const DkMatrix *matrix);
bool dk_path_check (const DkPath *path, GError **error);

/* Moves the first subpath of @rest into @subpath.  Returns false at the end. */
bool dk_path_view_take_subpath (DkPathView *rest, DkPathView *subpath);
