/* The way that hatch lines run on a mesh.  They are the level lines of a number: v or u on patches,
 * and otherwise the height along an axis. */
#pragma once

#include <deckle/dk-shading.h>

#include "linework/dk-sight.h"

/* A point of the surface, in view space. */
typedef struct
{
  DkVector position;
  DkVector normal;
  DkVector flow; /* along the line, and as long as the level's gradient */
  double level;
} DkGrainPoint;

/* Starts zeroed. */
typedef struct
{
  const DkSight *sight;
  int set;
  DkVector *flows;  /* for each vertex, on patches; otherwise NULL */
  DkVector axis;    /* that the levels are heights along */
  DkVector spare;   /* the axis for a face that lies across that one */
  double rank_step; /* the levels between two lines of rank 0 */
} DkGrain;

/* @set is 0, or 1 for the lines that cross those.  Most lines are then @style's spacing apart. */
bool dk_grain_init (DkGrain *grain,
                    const DkSight *sight,
                    const DkHatchStyle *style,
                    bool has_patches,
                    int set,
                    GError **error);
void dk_grain_clear (DkGrain *grain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkGrain, dk_grain_clear)

void dk_grain_get_corners (const DkGrain *grain, int triangle, DkGrainPoint corners[3]);
DkGrainPoint dk_grain_point_mix (const DkGrainPoint *from, const DkGrainPoint *to, double t);

/* In the picture's pixels: how far apart the lines of rank 0 are at @point, were they not closer by
 * the factor @crowding.  Lines crowd a little where the surface turns away, since to end them at
 * once would leave a fringe of stubs. */
double dk_grain_get_distance (const DkGrain *grain, const DkGrainPoint *point, double *crowding);
