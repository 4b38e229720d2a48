/* Where the exact sweep puts its edges.  Flat colours go into one plane as
 * differences.  A stack with a gradient or texture has no one colour, so its
 * coverage is accumulated instead, four stacks to a plane, and it is shaded
 * once for each pixel that it touches.
 */
#pragma once

#include "raster/dk-stack.h"

enum
{
  DK_MAX_SHADED_STACKS = 512,
  DK_FLAT = -1,
};

/* What fills the gap between two edges. */
typedef struct
{
  DkRgba color; /* transparent if shaded */
  int stack;    /* or DK_FLAT */
} DkGapFill;

typedef struct
{
  guint64 hash;
  int first; /* in `entries` */
  int count;
  bool has_ramps;
} DkShadedStack;

typedef struct
{
  DkCompositor *compositor;
  const DkKernels *kernels;
  const DkFilterTable *filter;

  DkPlane planes[1 + DK_MAX_SHADED_STACKS / 4]; /* all zero between cells */
  DkShadedStack stacks[DK_MAX_SHADED_STACKS];
  int n_stacks;
  DK_ARRAY (DkStackEntry) entries;
  DK_ARRAY (DkRamp) ramps; /* room for one beside each entry */
  bool overflowed;         /* too many stacks, or no memory for them */
} DkAccumulator;

/* Gets ready for the compositor's cell. */
void dk_accumulator_start (DkAccumulator *accumulator);

DkGapFill dk_accumulator_get_fill (DkAccumulator *accumulator,
                                   const DkStackEntry *entries,
                                   int count);

/* The polyline, as for DkKernels, has @left on one side and @right on the other. */
void dk_accumulator_add (DkAccumulator *accumulator,
                         DkPoint from,
                         const DkPoint *first,
                         const DkPoint *end,
                         DkPoint to,
                         const DkGapFill *left,
                         const DkGapFill *right);

/* A cell must end with each of its rows resolved, or be discarded.  @pixels are a tile wide. */
void dk_accumulator_resolve_row (DkAccumulator *accumulator, int row, DkRgba *pixels);
void dk_accumulator_discard (DkAccumulator *accumulator);

/* Resolves all rows straight to sRGB bytes, if the cell is plain enough for that. */
bool dk_accumulator_resolve_bytes (DkAccumulator *accumulator,
                                   const DkByteTable *table,
                                   guint8 *target,
                                   gsize stride);

void dk_accumulator_clear (DkAccumulator *accumulator);

static inline bool
dk_gap_fill_equal (const DkGapFill *a, const DkGapFill *b)
{
  return a->stack == b->stack && dk_rgba_equal (a->color, b->color);
}
