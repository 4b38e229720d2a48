/* One torn piece while it is being made: a track, and the field that displaces it. */
#pragma once

#include "contour/dk-level.h"
#include "effect/dk-effect-private.h"
#include "tear/dk-ripple.h"
#include "tear/dk-track.h"

typedef struct
{
  const DkTearSettings *settings;
  GCancellable *cancellable;
  DkTrack track; /* the piece is to its right */
  DkRipple ripple;
  DkBox clip;
  bool inverted; /* the piece is what lies round the track */

  /* Made by dk_rip_trace(). */
  DkSegments spine;
  DkPolygon edge;
} DkRip;

void dk_rip_clear (DkRip *rip);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRip, dk_rip_clear)

/* Turns to the other piece, which has the same edge. */
void dk_rip_invert (DkRip *rip);

bool dk_rip_trace (DkRip *rip, GError **error);

/* Whether the edge breaks up into islands. */
bool dk_rip_is_scattered (const DkRip *rip);

/* Half the envelope's width, on the canvas. */
static inline double
dk_rip_get_amplitude (const DkRip *rip)
{
  return fabs (rip->ripple.amplitude) * rip->ripple.zoom;
}

/* Where the field is read for @point, whose nearest point of the track is @foot. */
static inline DkPoint
dk_rip_get_reading (const DkRip *rip, DkPoint foot, DkPoint point)
{
  return dk_point_mix (foot, point, rip->settings->scatter);
}

/* If the piece is inverted, adds a contour round everything to @polygon. */
void dk_rip_enclose (const DkRip *rip, DkPolygon *polygon);

/* The width of the line on the canvas; 0 if there is none. */
double dk_rip_get_line_width (const DkTearSettings *settings, double zoom);

/* Adds all that lies within the line's width of the edge. */
bool dk_rip_add_line (const DkRip *rip, DkMatte *matte, GError **error);
