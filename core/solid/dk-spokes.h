/* Spokes all round a rim, as many as it takes to follow the ridges on which they end. */
#pragma once

#include "solid/dk-rim.h"

typedef struct
{
  DkSpoke spoke;
  bool is_first;  /* of its contour, whose last spoke is the same again */
  bool is_crease; /* it leaves a convex corner */
} DkRimSpoke;

typedef DK_ARRAY (DkRimSpoke) DkSpokes;

typedef struct
{
  double limit;     /* of their depth */
  double tolerance; /* pixels by which the line between two ends may miss the ridge */
  double spacing;   /* 0, or the most that two may lie apart, as a share of their depth */
} DkSpokePlan;

/* Appends them in the order of the rim. */
void dk_spokes_cast (DkSpokes *spokes, const DkRim *rim, const DkSpokePlan *plan);
