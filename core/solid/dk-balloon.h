/* The shape of an inflated face.  The square of its height has the Laplacian -4, and is 0 on the
 * border, which makes a disc a ball. */
#pragma once

#include "geometry/dk-space.h"
#include "solid/dk-face.h"

/* For each of @face's points, the square of its height as z, and the gradient of that as x and y.
 * NULL if memory runs out.  The values are unfinished if it was cancelled. */
DkVector *dk_balloon_inflate (const DkFace *face, GCancellable *cancellable);
