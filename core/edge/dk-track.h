/* The smooth outline that a tear follows, as closely spaced stations. */
#pragma once

#include "geometry/dk-polygon.h"

typedef struct
{
  DkPoint point;
  DkPoint normal; /* outward */
  double phase;   /* teeth so far, for the regular styles */
  bool last;      /* of its loop */
  bool hidden;    /* out of view, so the edge need not leave the track here */

} DkStation;

/* In pixels. */
#define DK_STATION_SPACING 0.5

/* Loops that run clockwise round what is kept. */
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
void dk_track_add_polygon (DkTrack *track, const DkPolygon *polygon);

/* As dk_track_add_polygon(), with only a few hidden stations beyond @view. */
void dk_track_add_polygon_within (DkTrack *track, const DkPolygon *polygon, DkBox view);

/* Gives each loop a whole number of teeth, about @pitch apart. */
void dk_track_set_phases (DkTrack *track, double pitch);
void dk_track_move (DkTrack *track, DkPoint shift);
void dk_track_reverse (DkTrack *track);
void dk_track_to_polygon (const DkTrack *track, DkPolygon *polygon);
