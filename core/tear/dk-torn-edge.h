/* One torn piece while it is being made: a track, and the field that displaces it. */
#pragma once

#include "contour/dk-level.h"
#include "edge/dk-ripple.h"
#include "edge/dk-track.h"
#include "effect/dk-matte.h"
#include "tear/dk-line-width.h"

typedef struct
{
  const DkTearSettings *settings;
  GCancellable *cancellable;
  DkTrack track; /* the piece is to its right */
  DkRipple ripple;
  DkBox clip;
  double core_reach; /* how far from any edge the paper shows its core */
  bool inverted;     /* the piece is what lies round the track */

  /* Made by dk_torn_edge_trace(). */
  DkSegments spine;
  DkPolygon edge;

  /* Made by dk_tear_trace_side(), as far as the style has them. */
  DkPolygon line;  /* all that is within the line's width of the piece */
  DkPolygon print; /* of classic paper */
  DkPolygon fibers;
} DkTornEdge;

void dk_torn_edge_clear (DkTornEdge *torn);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTornEdge, dk_torn_edge_clear)

/* Turns to the other piece, which has the same edge. */
void dk_torn_edge_invert (DkTornEdge *torn);

bool dk_torn_edge_trace (DkTornEdge *torn, GError **error);

/* Whether the edge breaks up into islands. */
bool dk_torn_edge_is_scattered (const DkTornEdge *torn);

/* Half the envelope's width, on the canvas. */
static inline double
dk_torn_edge_get_amplitude (const DkTornEdge *torn)
{
  return fabs (torn->ripple.amplitude) * torn->ripple.zoom;
}

/* Where the field is read for @point, whose nearest point of the track is @foot. */
static inline DkPoint
dk_torn_edge_get_reading (const DkTornEdge *torn, DkPoint foot, DkPoint point)
{
  return dk_point_mix (foot, point, torn->settings->scatter);
}

/* If the piece is inverted, adds a contour round everything to @polygon. */
void dk_torn_edge_enclose (const DkTornEdge *torn, DkPolygon *polygon);
