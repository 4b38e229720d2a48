/* A page that is lifted at a corner or a side, and rolled back over itself.  Points are in the
 * picture's pixels, from its top left corner. */
#pragma once

#include <deckle/dk-warp.h>

#include "geometry/dk-vector.h"

enum
{
  DK_MAX_CURL_KNOTS = 7,
};

/* A point's reach is how far it lies in the direction of the lifted corner. */
typedef struct
{
  DkPoint size;
  DkPoint direction;
  double first; /* the least and the greatest reach of the page */
  double last;
  double start; /* the reach at which it leaves the ground */
  double radius;
} DkPageCurl;

DkPageCurl dk_page_curl_new (const DkWarpSettings *settings, DkPoint size);

/* Where @point is seen from above. */
DkPoint dk_page_curl_map (const DkPageCurl *curl, DkPoint point);

/* In radians: 0 where the page lies flat, and past a right angle where its back is seen. */
double dk_page_curl_get_angle (const DkPageCurl *curl, DkPoint point);

/* The point of the page that lies the share @along from its least reach to its greatest, and the
 * share @across over its width there.  Drawn in order of @along, higher parts come later. */
DkPoint dk_page_curl_locate (const DkPageCurl *curl, double across, double along);

/* The values of `along`, from 0 to 1, at which the page or its outline changes course. */
int dk_page_curl_list_knots (const DkPageCurl *curl, double knots[DK_MAX_CURL_KNOTS]);
