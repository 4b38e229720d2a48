/* A model's own triangles, as its file has them: each corner names its position, its place in the
 * texture and its normal. */
#pragma once

#include "model/dk-triangle-mesh.h"

enum
{
  DK_NO_INDEX = -1,

  /* Any other smoothing group is a number from 1. */
  DK_SMOOTH_BY_ANGLE = -1,
  DK_SMOOTH_NEVER = 0,
};

typedef struct
{
  int position;
  int place;  /* or DK_NO_INDEX */
  int normal; /* or DK_NO_INDEX */
} DkPolygonCorner;

typedef struct
{
  DkPolygonCorner corners[3]; /* anticlockwise, seen from the front */
  int group;                  /* with whose faces it is smoothed, where it has no normals */
  DkFinish finish;
} DkPolygonFace;

/* Starts zeroed. */
typedef struct
{
  DkVectors positions;
  DK_ARRAY (DkFinish) tints; /* for the first so many positions; a plain one is none */
  DkPoints places;
  DkVectors normals;
  DK_ARRAY (DkPolygonFace) faces;
} DkPolygons;

void dk_polygons_clear (DkPolygons *polygons);

/* Whether memory has run out. */
bool dk_polygons_failed (const DkPolygons *polygons);

/* Unless two of its corners are in one place. */
void dk_polygons_add_face (DkPolygons *polygons, DkPolygonFace face);

/* For each position, the index of the first that is equal to it.  NULL if memory runs out. */
int *dk_polygons_find_twins (const DkPolygons *polygons);

/* Keeps one of each set of equal positions, which have no tints. */
bool dk_polygons_weld (DkPolygons *polygons, GError **error);

/* Refuses a file, named @source, that has more than the limit. */
bool dk_polygons_check_count (gint64 n_triangles, const char *source, GError **error);

/* Corner c is corner c % 3 of face c / 3.  This is the one that is @turn on from it. */
static inline DkPolygonCorner
dk_polygons_get_corner (const DkPolygons *polygons, int corner, int turn)
{
  return polygons->faces.items[corner / 3].corners[(corner + turn) % 3];
}

static inline DkVector
dk_polygons_get_position (const DkPolygons *polygons, int corner, int turn)
{
  return polygons->positions.items[dk_polygons_get_corner (polygons, corner, turn).position];
}
