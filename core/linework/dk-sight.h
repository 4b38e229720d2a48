/* What the eye sees of the straight pieces that lie on a model. */
#pragma once

#include "linework/dk-lines.h"
#include "linework/dk-occlusion.h"
#include "model/dk-camera.h"

typedef struct
{
  const DkCamera *camera;
  const DkTriangleMesh *mesh; /* in view space */
  const DkOcclusion *occlusion;
  DkBox box;   /* lines end at its sides */
  int threads; /* as in the render settings */
  GCancellable *cancellable;
} DkSight;

enum
{
  DK_SIGHT_WALLS = 5, /* the near plane, and one for each side of the box */
};

/* Positive where @position is on the inner side of @wall, and linear in view space. */
double dk_sight_get_margin (const DkSight *sight, int wall, DkVector position);

/* How many pixels long the part of a piece is that lies within the walls. */
double dk_sight_measure (const DkSight *sight, DkVector from, DkVector to);

/* For a point that lies exactly on the mesh, or off it. */
bool dk_sight_sees (const DkSight *sight, DkVector position);

/* For a point of the smooth surface that the mesh stands for.  It is seen if it would be on either
 * side, @lift pixels along its unit @normal, where a grazing facet cannot hide it. */
bool dk_sight_sees_beside (const DkSight *sight, DkVector position, DkVector normal, double lift);

typedef struct
{
  DkLineKind kind;
  double share; /* as in a DkLinePoint */
} DkVerdict;

typedef struct
{
  /* Says what is drawn at @position, which is the share @t of the way along the piece. */
  DkVerdict (*judge) (const void *data, DkVector position, double t);
  const void *data;
  double step;   /* the most pixels between two points that are judged */
  guint32 quirk; /* for the lines */
} DkTracer;

/* Adds a line for each stretch of one kind.  Their ends are found by bisection. */
void dk_sight_trace (const DkSight *sight,
                     const DkTracer *tracer,
                     DkVector from,
                     DkVector to,
                     DkLines *lines);
