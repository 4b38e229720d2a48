/* A hand-inked look for any shape's edge. */
#pragma once

#include <gio/gio.h>

#include "contour/dk-segments.h"

typedef struct
{
  double depth; /* the edge wanders within so wide a band */
  double pitch;
  int seed;
  double scale; /* pixels for each unit */
  GCancellable *cancellable;
} DkInk;

typedef struct DkInkTexture DkInkTexture;

/* Free it with g_free(). */
DkInkTexture *dk_ink_texture_new (const DkInk *ink);

/* How far an edge that passes @point in this direction moves outward. */
double dk_ink_texture_look_up (DkInkTexture *texture, DkPoint point, DkPoint tangent);

/* Moves the edges of @polygon in and out. */
bool dk_ink_roughen (const DkInk *ink, DkPolygon *polygon, GError **error);
