/* The smooth outline that a tear follows, as closely spaced stations. */
#pragma once

#include "geometry/dk-polygon.h"

typedef struct
{
  DkPoint point;
  DkPoint normal; /* outward */
} DkStation;

/* One loop, clockwise on the screen. */
typedef struct
{
  DK_ARRAY (DkStation) stations;
  double spacing;
} DkTrack;

typedef enum
{
  DK_SIDE_TOP,
  DK_SIDE_RIGHT,
  DK_SIDE_BOTTOM,
  DK_SIDE_LEFT,
  DK_SIDES,
} DkSide;

void dk_track_clear (DkTrack *track);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTrack, dk_track_clear)

/* Sides that are not @torn get no stations between their corners. */
void dk_track_add_box (DkTrack *track, DkBox box, double corner_radius, const bool torn[DK_SIDES]);
