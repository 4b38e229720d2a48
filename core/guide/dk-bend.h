/* Outlines through a map that is not linear. */
#pragma once

#include "geometry/dk-path-private.h"

typedef struct
{
  DkPoint (*map) (const void *data, DkPoint point);
  const void *data;
  double tolerance; /* in the result's units */
} DkBend;

/* Appends the image of @outline, as curves.  The map should be continuous. */
void dk_bend_add_outline (const DkBend *bend, DkPathView outline, DkPath *path);

/* The linear map that is most like the bend over @box. */
DkMatrix dk_bend_approximate (const DkBend *bend, DkBox box);
