/* The hot loops.  They are compiled once for each instruction set,
 * and every copy gives the same bits.
 */
#pragma once

#include "geometry/dk-vector.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-light.h"
#include "sampling/dk-scheme.h"

enum
{
  DK_TILE = 64,
  DK_MOST_LANES = 8, /* a kernel may run this far past the end of a row of values */
};

/* A tile of differences: each row's running sum is its pixels.  With a
 * filter of reach r, the first pixel is in column 2r.
 */
typedef struct
{
  DkRgba *cells;
  const DkFilterTable *filter;
  int stride;
  int height;
  guint64 *touched; /* under the box filter, a bit for each column of each row that may not be 0 */
} DkPlane;

/* Part of an edge within one pixel, from its corner, running downward. */
typedef struct
{
  float top_x;
  float top_y;
  float bottom_x;
  float bottom_y;
  int winding;
} DkPiece;

/* Coverage below this is what rounding leaves in the running sums. */
#define DK_UNCOVERED 5e-7F

/* Layers that lie over each other, from the front. */
typedef struct
{
  const DkRamp *ramps;
  int count;
} DkRampStack;

/* Evenly spaced places in a picture, in 2^-32 px from the centre of its first pixel. */
typedef struct
{
  const DkRgba *pixels;
  gssize stride;
  gint64 x;
  gint64 y;
  gint64 step_x;
  gint64 step_y;
} DkWalk;

static inline gint64
dk_walk_from_pixels (double pixels)
{
  return (gint64) (pixels * 0x1p32);
}

/* A box blur that is given its picture row by row.  The result is narrower by twice the radius. */
typedef struct
{
  int radius;
  int width;       /* of the result */
  guint32 *totals; /* room for the running sum of a row, which starts with 0 */
  gint32 *sums;    /* of each column, over the latest rows */
} DkBoxBlur;

typedef struct
{
  const char *name;

  /* Adds @change to everything right of the polyline through @from, the
   * points from @first to before @end, and @to.  It runs downward, in the
   * cell's coordinates.
   */
  void (*accumulate_box) (const DkPlane *plane,
                          DkPoint from,
                          const DkPoint *first,
                          const DkPoint *end,
                          DkPoint to,
                          DkRgba change);
  void (*accumulate_wide) (const DkPlane *plane,
                           DkPoint from,
                           const DkPoint *first,
                           const DkPoint *end,
                           DkPoint to,
                           DkRgba change);

  /* Sums one row of @plane into @pixels, and clears it. */
  void (*integrate) (const DkPlane *plane, int row, DkRgba *pixels);

  /* The same and then `finish_bytes`, for a whole row in linear light. */
  void (*integrate_bytes) (const DkPlane *plane, int row, const DkByteTable *table, guint8 *result);

  /* Removes rounding residue and overshoot, and converts to linear light.
   * @ceiling is the brightest straight colour that is not overshoot.
   */
  void (*finish_floats) (const DkRgba *pixels,
                         int count,
                         DkLightCurve curve,
                         float ceiling,
                         DkRgba *result);
  void (*finish_bytes) (const DkRgba *pixels,
                        int count,
                        DkLightCurve curve,
                        const DkByteTable *table,
                        guint8 *result);

  /* Adds four @stacks, in linear light, to a @row of a tile.  Each has one channel of @coverage. */
  void (*add_ramps) (const DkRampStack *stacks, int row, const DkRgba *coverage, DkRgba *pixels);

  /* The samples whose winding, @backdrop plus that of the pieces to their
   * left, has one of @rule_bits set.
   */
  guint64 (*cover) (const DkSamples *samples,
                    const DkPiece *pieces,
                    int count,
                    int backdrop,
                    int rule_bits);

  /* The samples at which a x + b y + c >= 0. */
  guint64 (*half_plane) (const DkSamples *samples, float a, float b, float c);

  /* Both need every pixel that they read to lie within the picture.  The cubic is Catmull-Rom's. */
  void (*add_bilinear) (const DkWalk *walk, int count, float weight, DkRgba *sums);
  void (*read_cubic) (const DkWalk *walk, int count, DkRgba *colors);

  /* Blurs the row @from across, into @to, and adds that to the columns' sums.  The @oldest
   * row in those sums, unless it is NULL, then leaves them and gets their means. */
  void (*blur_row) (const DkBoxBlur *blur, const guint16 *from, guint16 *to, guint16 *oldest);
} DkKernels;

extern const DkKernels dk_kernels_portable;
extern const DkKernels dk_kernels_avx2;

/* The fastest that this processor runs. */
const DkKernels *dk_kernels_select (void);
