/* The hot loops.  They are compiled once for each instruction set,
 * and every copy gives the same bits.
 */
#pragma once

#include "geometry/dk-vector.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-light.h"
#include "sampling/dk-scheme.h"

enum
{
  DK_TILE = 64,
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
  void (*integrate) (const DkPlane *plane, int row, int width, DkRgba *pixels);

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
} DkKernels;

extern const DkKernels dk_kernels_portable;
extern const DkKernels dk_kernels_avx2;

/* The fastest that this processor runs. */
const DkKernels *dk_kernels_select (void);
