/* How a scene becomes pixels.  docs/sampling.md describes each choice. */
#pragma once

#include <deckle/dk-numbers.h>
#include <deckle/dk-options.h>

G_BEGIN_DECLS

typedef enum
{
  DK_SAMPLING_EXACT,
  DK_SAMPLING_NONE,
  DK_SAMPLING_GRID,
  DK_SAMPLING_RGSS,
  DK_SAMPLING_STOCHASTIC,
  DK_SAMPLING_STRATIFIED,
  DK_SAMPLING_INTERLEAVED,
  DK_SAMPLING_QUINCUNX,
  DK_SAMPLING_MSAA,
  DK_SAMPLING_A_BUFFER,
  DK_SAMPLING_4XS,
  DK_SAMPLING_6XS,
  DK_SAMPLING_CSAA,
  DK_SAMPLING_EQAA,
  DK_SAMPLING_CUSTOM,
  DK_SAMPLING_TRANSPARENCY_ADAPTIVE,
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
  DK_FILTER_CUSTOM,
} DkFilter;

/** What fades out the sinc of a Lanczos filter. */
typedef enum
{
  DK_WINDOW_LANCZOS,
  DK_WINDOW_HANN,
  DK_WINDOW_HAMMING,
  DK_WINDOW_BLACKMAN,
  DK_WINDOW_RECTANGULAR,
} DkWindow;

/** The space in which the colours within a pixel are averaged. */
typedef enum
{
  DK_LIGHT_LINEAR,
  DK_LIGHT_PERCEPTUAL,
  DK_LIGHT_GAMMA,
} DkLight;

typedef enum
{
  DK_PIXEL_SAMPLING_BILINEAR,
  DK_PIXEL_SAMPLING_NEAREST,
  DK_PIXEL_SAMPLING_BICUBIC,
} DkPixelSampling;

typedef enum
{
  DK_LEVEL_SAMPLING_ANISOTROPIC,
  DK_LEVEL_SAMPLING_ZERO,
  DK_LEVEL_SAMPLING_NEAREST,
  DK_LEVEL_SAMPLING_LINEAR,
} DkLevelSampling;

/** All three give the same pixels. */
typedef enum
{
  DK_LINE_ALGORITHM_BRESENHAM,
  DK_LINE_ALGORITHM_DOUBLE_STEP,
  DK_LINE_ALGORITHM_SYMMETRIC,
} DkLineAlgorithm;

/** docs/reference.md describes each member.  The lists are read at once, and not kept. */
typedef struct
{
  DkSampling sampling;
  int samples; /* for each pixel; 0 takes the scheme's usual count */
  int seed;    /* any number from 0 */
  gboolean jitter;
  gboolean depth_weighting;
  gboolean stagger;
  const DkNumberList *sample_positions; /* x and y pairs, in pixels from a pixel's corner */
  DkLineAlgorithm line_algorithm;

  DkFilter filter;
  double filter_radius; /* pixels; 0 takes the filter's own */
  DkWindow window;
  const DkNumberList *kernel; /* evenly spaced heights, in any unit; NULL for a tent */

  DkLight light;
  double gamma; /* an exponent */
  DkPixelSampling pixel_sampling;
  DkLevelSampling level_sampling;

  int threads; /* a count; 0 for one on each processor */
} DkRenderSettings;

/** Exact area coverage in linear light, on every processor. */
DK_API DkRenderSettings dk_render_settings_default (void);

/** Describes the members of a DkRenderSettings. */
DK_API const DkOptionTable *dk_render_get_options (void);

typedef struct
{
  DkPoint position;   /* in pixels from its pixel's top-left corner */
  gboolean has_color; /* CSAA and EQAA store only coverage at some */
} DkSample;

/** An array of DkSample for pixel (@x, @y); empty for exact sampling.  The caller unrefs it. */
DK_API GArray *dk_render_settings_list_samples (const DkRenderSettings *settings,
                                                int x,
                                                int y,
                                                GError **error);

/** Gives the filter's @radius in pixels, and its height in the middle of each of @n_weights even
 * steps from one end to the other. */
DK_API gboolean dk_render_settings_plot_filter (const DkRenderSettings *settings,
                                                double *radius,
                                                double *weights,
                                                int n_weights,
                                                GError **error);

G_END_DECLS
