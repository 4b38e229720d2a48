/* How a scene becomes pixels.  docs/sampling.md describes each choice. */
#pragma once

#include <deckle/dk-error.h>

G_BEGIN_DECLS

typedef enum
{
  DK_SAMPLING_EXACT,
} DkSampling;

typedef enum
{
  DK_FILTER_BOX,
  DK_FILTER_TENT,
  DK_FILTER_GAUSSIAN,
  DK_FILTER_MITCHELL,
  DK_FILTER_CATMULL_ROM,
  DK_FILTER_LANCZOS2,
  DK_FILTER_LANCZOS3,
} DkFilter;

/* The space in which the colours within a pixel are averaged. */
typedef enum
{
  DK_LIGHT_LINEAR,
  DK_LIGHT_PERCEPTUAL,
  DK_LIGHT_GAMMA,
} DkLight;

typedef struct
{
  DkSampling sampling;
  DkFilter filter;
  DkLight light;
  double gamma; /* the display's exponent, for DK_LIGHT_GAMMA */
  int threads;  /* 0: one for each processor; 1: the caller's alone */
  gint64 reserved[16];
} DkRenderSettings;

/* Exact area coverage in linear light, on every processor. */
DK_API DkRenderSettings dk_render_settings_default (void);

G_END_DECLS
