/* Which samples of each pixel in a row are inside one layer's polygon. */
#pragma once

#include "raster/dk-cell.h"
#include "raster/kernels/dk-kernels.h"

enum
{
  DK_MAX_CELL = DK_TILE + 2 * DK_MAX_FILTER_REACH,
};

typedef struct
{
  DkPiece piece;
  int next; /* in the same pixel; negative at the end */
} DkListedPiece;

/* Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkListedPiece) listed;
  DK_ARRAY (DkStep) steps;   /* on a pixel's left side */
  DK_ARRAY (DkPiece) pieces; /* all that one pixel's samples are tested against */
  int heads[DK_MAX_CELL];
  int backdrop;
} DkCoverage;

/* One row of a cell, as it is sampled. */
typedef struct
{
  const DkCell *cell;
  const DkKernels *kernels;
  const DkSamples *samples[DK_MAX_CELL];
  guint64 open[DK_MAX_CELL]; /* the samples that nothing hides yet */
  guint64 left_out;          /* the columns that need no fragments, in a cell with no apron */
  bool one_depth;            /* for each triangle in a pixel, rather than each sample */
  int y;
} DkSampleRow;

/* Returns false, and leaves @masks alone, if the layer misses the row. */
bool dk_coverage_scan (DkCoverage *coverage,
                       const DkSampleRow *row,
                       const DkLayer *layer,
                       guint64 *masks);
void dk_coverage_clear (DkCoverage *coverage);
