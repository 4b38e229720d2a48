/* A path is stored as lines and cubics only. */
#pragma once

#include <deckle/dk-path.h>

#include "geometry/dk-polygon.h"

/* A move and a line take one point, a cubic three and a close none.  Every
 * subpath starts with a move.
 */
typedef enum
{
  DK_VERB_MOVE,
  DK_VERB_LINE,
  DK_VERB_CUBIC,
  DK_VERB_CLOSE,
} DkVerb;

/* A view of a path's data, owned elsewhere. */
typedef struct
{
  const guint8 *verbs;
  const DkPoint *points;
  int n_verbs;
  int n_points;
} DkOutline;

struct DkPath
{
  DK_ARRAY (guint8) verbs;
  DkPoints points;
  DkPoint subpath_start;
  DkBox bounds;
  bool invalid;
};

DkOutline dk_path_get_outline (const DkPath *path);

/* Empties @path but keeps its memory. */
void dk_path_reset (DkPath *path);

void dk_path_add_polygon (DkPath *path, const DkPoint *points, int count);
void dk_path_add_contours (DkPath *path, const DkPolygon *polygon);
void dk_path_transform (DkPath *path, const DkMatrix *matrix);
bool dk_path_check (const DkPath *path, GError **error);

/* Moves the first subpath of @rest into @subpath.  Returns false at the end. */
bool dk_outline_take_subpath (DkOutline *rest, DkOutline *subpath);
