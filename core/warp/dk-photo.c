#include "warp/dk-photo.h"

#include "base/dk-hash.h"
#include "image/dk-blur.h"

/* Brighter than this, a channel is clipped and tells nothing. */
#define CLIPPED 0.97F

/* In pixels: the two blurs whose slopes tell an edge's own (Zhuo and Sim, "Defocus map estimation
 * from a single image", 2011). */
#define FINE_BLUR 1.0
#define COARSE_BLUR 2.5

/* The variance that any edge gains from a pixel's area, from lying off the pixel's middle, and from
 * a central difference. */
#define SAMPLING_VARIANCE (1.0 / 12 + 1.0 / 12 + 1.0 / 3)

#define MOST_SOFTNESS 6.0

enum
{
  LIGHT_PROBES = 64, /* along each side */
  EDGE_MARGIN = 11,  /* pixels, in which a blur has faded */
  LEAST_EDGE_PIXELS = 24,
  GRAIN_CELL = 24, /* pixels on a side */
};

static int
compare_floats (gconstpointer first, gconstpointer second)
{
  return (*(const float *) first > *(const float *) second)
         - (*(const float *) first < *(const float *) second);
}

/* Sorts the @values, which start with a float, and returns the one at this @share of them. */
static void *
find_rank (GArray *values, double share)
{
  g_array_sort (values, compare_floats);
  return values->data + (gsize) (share * (values->len - 1)) * g_array_get_element_size (values);
}

static float
get_luminance (DkRgba color)
{
  return 0.2126F * color[0] + 0.7152F * color[1] + 0.0722F * color[2];
}

typedef struct
{
  float rank; /* its whiteness at first, and then its warmth */
  float channels[3];
} Probe;

/* Adds the colours that could be those of something white. */
static void
list_probes (const DkImage *picture, GArray *probes)
{
  DkRect area = picture->area;

  for (int y = 0; y < area.height; y += area.height / LIGHT_PROBES + 1)
    for (int x = 0; x < area.width; x += area.width / LIGHT_PROBES + 1)
      {
        DkRgba color = *dk_image_at (picture, area.x + x, area.y + y);
        float least = MIN (MIN (color[0], color[1]), color[2]);
        float most = MAX (MAX (color[0], color[1]), color[2]);

        if (color[DK_ALPHA] > 0.99F && most < CLIPPED && least > 0.25F * most && least > 0.01F)
          g_array_append_vals (probes, &(Probe) { least, { color[0], color[1], color[2] } }, 1);
      }
}

/* The whitest things are taken to be white.  Lamps and skies lie between amber and blue, so a
 * colour far from that line, or far along it, is the object's own. */
DkRgba
dk_photo_measure_light (const DkUnderlay *underlay)
{
  const float most_warmth = 0.75F; /* the logarithm of red over blue */
  const float most_green = 0.05F;
  const double whitest_share = 0.25;
  g_autoptr (GArray) probes = g_array_new (FALSE, FALSE, sizeof (Probe));
  DkRgba sum = { 0 };

  list_probes (&underlay->image, probes);
  for (int i = 0; i < underlay->n_details; i++)
    list_probes (&underlay->details[i], probes);
  if (probes->len == 0)
    return dk_rgba_splat (1);

  /* Highlights mirror the sky and the lamps, so the middle half of those colours counts. */
  g_array_remove_range (probes, 0,
                        (guint) ((Probe *) find_rank (probes, 1 - whitest_share)
                                 - (Probe *) (void *) probes->data));
  for (guint i = 0; i < probes->len; i++)
    {
      Probe *probe = &g_array_index (probes, Probe, i);

      probe->rank = probe->channels[0] / probe->channels[2];
    }

  const Probe *first = find_rank (probes, 0.25);

  for (const Probe *probe = first; probe <= first + probes->len / 2; probe++)
    sum += (DkRgba) { probe->channels[0], probe->channels[1], probe->channels[2] };

  float warmth = CLAMP (logf (sum[0] / sum[2]), -most_warmth, most_warmth);
  float green = CLAMP (logf (sum[1] / sqrtf (sum[0] * sum[2])), -most_green, most_green);
  float top = MAX (fabsf (warmth) / 2, green);

  return (DkRgba) { expf (warmth / 2 - top), expf (green - top), expf (-warmth / 2 - top), 1 };
}

static bool
copy_blurred (const DkImage *image, double deviation, DkImage *copy, GError **error)
{
  if (!dk_image_allocate (copy, image->area, error))
    return false;
  dk_image_copy (image, copy, image->area);
  return dk_image_blur (copy, (DkPoint) { deviation, deviation }, 1, NULL, error);
}

static DkPoint
get_slope (const DkImage *image, int x, int y)
{
  return (DkPoint) {
    get_luminance (*dk_image_at (image, x + 1, y) - *dk_image_at (image, x - 1, y)) / 2,
    get_luminance (*dk_image_at (image, x, y + 1) - *dk_image_at (image, x, y - 1)) / 2
  };
}

/* Whether the slope is steepest here.  Beside a thin line, the two blurs are steepest apart. */
static bool
is_on_crest (const DkImage *image, int x, int y)
{
  DkPoint slope = get_slope (image, x, y);
  int step_x = fabs (slope.x) >= fabs (slope.y);
  int step_y = !step_x;

  return dk_point_length (slope) >= dk_point_length (get_slope (image, x + step_x, y + step_y))
         && dk_point_length (slope) >= dk_point_length (get_slope (image, x - step_x, y - step_y));
}

/* Adds the variance of the blur at each pixel of a clear edge. */
static bool
list_edges (const DkImage *detail, GArray *variances, GError **error)
{
  const double least_slope = 0.008;
  g_auto (DkImage) fine = { 0 };
  g_auto (DkImage) coarse = { 0 };
  DkRect area = dk_rect_grow (detail->area, -EDGE_MARGIN);

  if (!copy_blurred (detail, FINE_BLUR, &fine, error)
      || !copy_blurred (detail, COARSE_BLUR, &coarse, error))
    return false;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        double slope = dk_point_length (get_slope (&coarse, x, y));

        if (!(slope > least_slope) || (*dk_image_at (&coarse, x, y))[DK_ALPHA] < 0.999F
            || !is_on_crest (&coarse, x, y) || !is_on_crest (&fine, x, y))
          continue;

        double square = dk_max (pow (dk_point_length (get_slope (&fine, x, y)) / slope, 2), 1.01);
        float variance =
          (float) ((COARSE_BLUR * COARSE_BLUR - square * FINE_BLUR * FINE_BLUR) / (square - 1)
                   - SAMPLING_VARIANCE);

        g_array_append_val (variances, variance);
      }
  return true;
}

/* Shadows and what is out of focus have softer edges, so the sharper ones count. */
bool
dk_photo_measure_softness (const DkUnderlay *underlay, double *softness, GError **error)
{
  g_autoptr (GArray) variances = g_array_new (FALSE, FALSE, sizeof (float));

  for (int i = 0; i < underlay->n_details; i++)
    if (!list_edges (&underlay->details[i], variances, error))
      return false;
  *softness =
    variances->len < LEAST_EDGE_PIXELS
      ? 0
      : sqrt (dk_clamp (*(float *) find_rank (variances, 0.35), 0, MOST_SOFTNESS * MOST_SOFTNESS));
  return true;
}

/* Mean squares of what is left of a cell once its even slopes are gone. */
typedef struct
{
  float far;   /* of the light, two pixels apart: first, since cells are ranked by it */
  float near;  /* the same, between neighbours */
  float color; /* of red less blue, two pixels apart */
} Roughness;

static DkRgba
get_curvature (const DkImage *image, int x, int y, int step)
{
  return 4 * *dk_image_at (image, x, y) - *dk_image_at (image, x - step, y)
         - *dk_image_at (image, x + step, y) - *dk_image_at (image, x, y - step)
         - *dk_image_at (image, x, y + step);
}

/* @image reaches two pixels beyond @cell. */
static Roughness
measure_roughness (const DkImage *image, DkRect cell)
{
  Roughness sum = { 0 };
  float count = (float) (cell.width * cell.height);

  for (int y = cell.y; y < cell.y + cell.height; y++)
    for (int x = cell.x; x < cell.x + cell.width; x++)
      {
        DkRgba near = get_curvature (image, x, y, 1);
        DkRgba far = get_curvature (image, x, y, 2);

        sum.near += powf ((near[0] + near[1] + near[2]) / 3, 2) / count;
        sum.far += powf ((far[0] + far[1] + far[2]) / 3, 2) / count;
        sum.color += powf (far[0] - far[2], 2) / count;
      }
  return sum;
}

/* Black and white are clipped, and so have lost their noise. */
static bool
list_cells (const DkImage *detail, GArray *cells, GError **error)
{
  g_auto (DkImage) roots = { 0 };
  DkRect area = dk_rect_grow (detail->area, -2);

  if (!dk_image_allocate (&roots, detail->area, error))
    return false;
  for (gsize i = 0; i < 4 * dk_image_count_pixels (detail); i++)
    roots.pixels[i] = sqrtf (MAX (detail->pixels[i], 0) + DK_GRAIN_FLOOR);
  for (int y = area.y; y + GRAIN_CELL <= area.y + area.height; y += GRAIN_CELL)
    for (int x = area.x; x + GRAIN_CELL <= area.x + area.width; x += GRAIN_CELL)
      {
        DkRgba middle = *dk_image_at (detail, x + GRAIN_CELL / 2, y + GRAIN_CELL / 2);
        Roughness roughness = measure_roughness (&roots, (DkRect) { x, y, GRAIN_CELL, GRAIN_CELL });

        if (middle[DK_ALPHA] > 0.99F && get_luminance (middle) > 0.01F
            && get_luminance (middle) < CLIPPED
            && isfinite (roughness.near + roughness.far + roughness.color))
          g_array_append_val (cells, roughness);
      }
  return true;
}

bool
dk_photo_make_noise (DkImage *noise, DkRect area, double size, int seed, GError **error)
{
  int reach = (int) ceil (DK_BLUR_REACH * size);
  DkRect around = dk_rect_grow (area, reach);
  g_auto (DkImage) dot = { 0 };
  double power = 0;

  if (!dk_image_allocate (noise, around, error)
      || !dk_image_init (&dot, dk_rect_grow ((DkRect) { 0, 0, 1, 1 }, reach), error))
    return false;

  /* A blurred dot tells how much the blur takes from the noise. */
  *dk_image_at (&dot, 0, 0) = dk_rgba_splat (1);
  if (!dk_image_soften (&dot, size, error))
    return false;
  for (gsize i = 0; i < dk_image_count_pixels (&dot); i++)
    power += dot.pixels[4 * i] * dot.pixels[4 * i];

  /* The sum of two even draws has a variance of a sixth. */
  double gain = sqrt (6 / power);

  for (int y = around.y; y < around.y + around.height; y++)
    for (int x = around.x; x < around.x + around.width; x++)
      {
        guint64 hash = dk_hash_position (dk_hash ((guint64) seed), x, y);

        for (int channel = 0; channel < 4; channel++)
          (*dk_image_at (noise, x, y))[channel] = (float) (gain * dk_hash_draw_signed (&hash));
      }
  return dk_image_soften (noise, size, error);
}

/* The smoother cells hold nothing but noise.  Noise of each size is measured in the same way, and
 * the one that is most alike is taken. */
bool
dk_photo_measure_grain (const DkUnderlay *underlay, DkGrain *grain, GError **error)
{
  static const double sizes[] = { 0, 0.45, 0.6, 0.8 };
  const DkRect sample = { 0, 0, 4 * GRAIN_CELL, 4 * GRAIN_CELL };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Roughness));
  Roughness found = { 0 };
  double least_misfit = INFINITY;

  *grain = (DkGrain) { 0 };
  for (int i = 0; i < underlay->n_details; i++)
    if (!list_cells (&underlay->details[i], cells, error))
      return false;
  if (cells->len == 0)
    return true;

  const Roughness *first = find_rank (cells, 0.05);
  guint n_smooth = 1 + cells->len / 4;
  float count = (float) n_smooth;

  for (const Roughness *cell = first; cell < first + n_smooth; cell++)
    found = (Roughness) { found.far + cell->far / count, found.near + cell->near / count,
                          found.color + cell->color / count };
  for (gsize i = 0; i < G_N_ELEMENTS (sizes) && found.far > 0; i++)
    {
      g_auto (DkImage) noise = { 0 };

      if (!dk_photo_make_noise (&noise, dk_rect_grow (sample, 2), sizes[i], 0, error))
        return false;

      /* Its three channels are independent, so their mean has a third of the power of each. */
      Roughness own = measure_roughness (&noise, sample);
      double misfit = fabsf (own.near / own.far - found.near / found.far);
      double all = found.far / own.far / 3;

      /* Cameras take out most of the coloured noise, so more than this is the picture's own. */
      double color = dk_min (found.color / own.color, all / 4);

      if (misfit < least_misfit)
        *grain = (DkGrain) { sizes[i], sqrt (all - color / 3), sqrt (color) };
      least_misfit = dk_min (misfit, least_misfit);
    }
  return true;
}
