/* A path is stored as lines and cubics only. */
#pragma once

#include <deckle/dk-path.h>

#include "geometry/dk-cubic.h"
#include "geometry/dk-polygon.h"

/* A cubic strays 7e-8 radii from an arc this long: 0.001 px at a radius of 15,000. */
#define DK_DEGREES_PER_CUBIC 22.5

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

/* A path that can only be read, for as long as @view lives.  @bounds hold all its points. */
static inline DkPath
dk_path_borrow (DkPathView view, DkBox bounds)
{
  return (DkPath) { { (guint8 *) view.verbs, view.n_verbs },
                    { (DkPoint *) view.points, view.n_points },
                    .bounds = bounds };
}

/* Gives every step as a cubic.  A line's has an even speed, and a move's is one point. */
void dk_path_view_foreach_segment (DkPathView view,
                                   void (*visit) (DkVerb verb, const DkCubic *cubic, void *data),
                                   void *data);

/* The box round the curves themselves, which control points may lie outside. */
DkBox dk_path_view_get_extent (DkPathView view);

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
