/* Reconstruction filters.  Each is the product of one kernel in x and in y. */
#pragma once

#include <deckle/dk-sampling.h>

#include "sampling/dk-scheme.h"

enum
{
  DK_MAX_FILTER_REACH = 4,
  DK_MAX_KERNEL_VALUES = 129,
  DK_FILTER_TAPS = 2 * DK_MAX_FILTER_REACH,
  DK_FILTER_STEP_TAPS = 2 * DK_FILTER_TAPS, /* one more, rounded up to whole vectors */
  DK_FILTER_PHASES = 512,                   /* interpolating between so many errs by under 5e-6 */
};

typedef struct
{
  DkFilter filter;
  double radius; /* pixels */
  DkWindow window;
  double values[DK_MAX_KERNEL_VALUES]; /* of a custom kernel */
  int n_values;
} DkFilterShape;

/* What a point at some fraction past one pixel's centre gives to the pixels
 * round it.  Tap 0 is the pixel `reach - 1` before that one.
 */
typedef struct
{
  float weight[DK_FILTER_TAPS];
  float integral[DK_FILTER_TAPS];  /* of the weight, from this point onward */
  float step[DK_FILTER_STEP_TAPS]; /* that integral, less the previous tap's */
} DkFilterPhase;

typedef struct
{
  DkFilterShape shape;
  int reach;  /* whole pixels; 0 for the one-pixel box, which has no phases */
  float area; /* of the shape */
  bool rough; /* it has steps or kinks between the pixel centres */
  DkFilterPhase phases[DK_FILTER_PHASES + 2];
} DkFilterTable;

/* A scheme with a rule of its own overrides the filter. */
bool dk_filter_shape_init (DkFilterShape *shape,
                           const DkRenderSettings *settings,
                           const DkScheme *scheme,
                           GError **error);

/* Not normalized. */
double dk_filter_shape_evaluate (const DkFilterShape *shape, double offset);

/* The table's kernel has unit area. */
void dk_filter_table_init (DkFilterTable *table, const DkFilterShape *shape);

/* The weight at the pixel whose centre lies @x past a sample. */
float dk_filter_table_weigh (const DkFilterTable *table, double x);
