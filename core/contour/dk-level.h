/* The border of where a function is positive, on a grid anchored to the
 * canvas.  It is followed from seeds, block by block, so the work goes by its
 * length and every contour that is found is closed. */
#pragma once

#include <gio/gio.h>

#include "contour/dk-marcher.h"
#include "contour/dk-segments.h"

typedef double (*DkField) (void *data, DkPoint point);

/* The first four members must be set, and the rest zero. */
typedef struct
{
  DkField field;
  void *data;
  double step;
  GCancellable *cancellable;

  GHashTable *visited;
  DK_ARRAY (DkPoint) pending; /* in blocks */
  DkMarcher marcher;
} DkLevelTracer;

/* Follows whatever passes close to @point. */
void dk_level_seed (DkLevelTracer *tracer, DkPoint point);

/* Appends the contours, and frees the tracer's memory. */
bool dk_level_finish (DkLevelTracer *tracer, DkPolygon *polygon, GError **error);

typedef enum
{
  DK_OFFSET_AREA, /* the polygon, grown or, by a negative distance, shrunk */
  DK_OFFSET_BAND, /* all that is near its edges, which may cross */
} DkOffsetKind;

bool dk_level_offset (const DkSegments *segments,
                      DkOffsetKind kind,
                      double distance,
                      double step,
                      DkPolygon *polygon,
                      GCancellable *cancellable,
                      GError **error);

/* As dk_level_offset(), but only the part that lies @within a box.  The work follows that part. */
bool dk_level_offset_within (const DkSegments *segments,
                             DkOffsetKind kind,
                             double distance,
                             double step,
                             DkBox within,
                             DkPolygon *polygon,
                             GCancellable *cancellable,
                             GError **error);
