/* A sampling scheme is data: where the samples lie, how often they are shaded,
 * and how they become a pixel.  One integrator runs them all. */
#pragma once

#include <deckle/dk-sampling.h>

#include "base/dk-rgba.h"

enum
{
  DK_MAX_SAMPLES = 64, /* the bits in a mask; more take several passes */
  DK_MAX_PATTERNS = 16,
  DK_MOST_SAMPLES = DK_MAX_SAMPLES * DK_MAX_PATTERNS,
  DK_STORED_COLORS = 4,
};

/* Positions from a pixel's top-left corner, in [0, 1). */
typedef struct
{
  float x[DK_MAX_SAMPLES];
  float y[DK_MAX_SAMPLES];
  int count;
} DkSamples;

typedef enum
{
  DK_SHADE_PER_SAMPLE,
  DK_SHADE_PER_PIXEL,    /* at its centre, for each primitive */
  DK_SHADE_PER_FRAGMENT, /* amid the samples that see it; one depth serves them all too */
  DK_SHADE_PER_ROW,
  DK_SHADE_ADAPTIVELY, /* per sample where a paint has transparency, else per pixel */
} DkShadingRate;

typedef enum
{
  DK_RESOLVE_BY_FILTER,
  DK_RESOLVE_BY_TENT,   /* which, on Quincunx's samples, has its weights */
  DK_RESOLVE_BY_ROWS,   /* weighted by depth within each */
  DK_RESOLVE_BY_STORED, /* the first few samples alone have colours */
} DkResolve;

typedef struct
{
  DkSampling sampling;
  DkShadingRate shading;
  DkResolve resolve;
  int count; /* in each pixel, over all passes */
  int n_passes;
  int period; /* pixels after which the patterns repeat; 0 if never */
  int row_length;
  bool depth_weighting;
  guint64 seed;

  /* One for each pass, or for each pixel of a period. */
  DkSamples patterns[DK_MAX_PATTERNS];
} DkScheme;

/* For exact sampling, this is what stands in where depth decides, or past the work budget. */
bool dk_scheme_init (DkScheme *scheme, const DkRenderSettings *settings, GError **error);

/* The samples of pixel (@x, @y): one of the scheme's patterns, or @room filled afresh. */
const DkSamples *dk_scheme_get_samples (const DkScheme *scheme,
                                        int x,
                                        int y,
                                        int pass,
                                        DkSamples *room);

/* What one sample sees. */
typedef struct
{
  DkRgba color;
  float inverse_depth; /* 0 off any surface */
  int owner;           /* the same for samples that see the same primitives */
} DkSampleValue;

/* For the rules that use no filter. */
DkRgba dk_scheme_resolve (const DkScheme *scheme,
                          const DkSamples *samples,
                          const DkSampleValue *values);

static inline guint64
dk_samples_get_mask (const DkSamples *samples)
{
  return G_MAXUINT64 >> (DK_MAX_SAMPLES - samples->count);
}
