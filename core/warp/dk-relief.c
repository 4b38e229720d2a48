/* A surface's light is its own colour times the shade, plus a white highlight (Shafer, "Using color
 * to separate reflection components", 1985).  A well-lit place under the label stands for that
 * colour. */
#include "warp/dk-relief.h"

#include "image/dk-blur.h"

/* Added to both sides of a ratio of light, so that noise on a black object stays small. */
#define DARK 0.015F

/* Whiteness up to this many times the usual is shade, and beyond it a highlight. */
#define BRIGHTEST_SHADE 1.35F

/* In cells: finer detail is the weave, and broader changes are the lamp's. */
#define FINEST_FOLD 2.5
#define BROADEST_FOLD 14.0

/* Shade that changes by less than this share is mottling, and no fold. */
#define FAINTEST_FOLD 0.06F

/* The most that the shift may change from one pixel to the next, so that a letter is bent, and does
 * not melt. */
#define MOST_STRAIN 0.3

enum
{
  PROBES = 64,
  LIT_COLUMNS = 256, /* that are lit at once */
  FOLD_CELLS = 160,  /* along the longer side */
};

/* Luminance, and the least of the three channels. */
typedef struct
{
  float light;
  float white;
} Tone;

static Tone
get_tone (DkRgba color)
{
  return (Tone) { 0.2126F * color[0] + 0.7152F * color[1] + 0.0722F * color[2],
                  MAX (MIN (MIN (color[0], color[1]), color[2]), 0) };
}

static int
compare_tones (const void *first, const void *second)
{
  float lead = ((const Tone *) first)->light - ((const Tone *) second)->light;

  return (lead > 0) - (lead < 0);
}

/* Where the label is opaque or, if it nowhere has @least_alpha, anywhere. */
static Tone
find_usual_tone (const DkUnderlay *underlay,
                 const DkEnvelope *envelope,
                 DkRect bounds,
                 float least_alpha)
{
  g_autofree Tone *tones = g_new (Tone, (gsize) PROBES * PROBES);
  DkMatrix to_seen = dk_matrix_from_box (envelope->seen);
  DkMatrix to_canvas = dk_matrix_from_box (dk_box_from_rect (bounds));
  DkMatrix to_thumbnail = dk_matrix_from_box (dk_box_from_rect (underlay->thumbnail.area));
  int count = 0;

  for (int row = 0; row < PROBES; row++)
    for (int column = 0; column < PROBES; column++)
      {
        DkPoint place =
          dk_point_transform ((DkPoint) { (column + 0.5) / PROBES, (row + 0.5) / PROBES },
                              &to_seen);
        DkRgba color =
          dk_image_interpolate (&underlay->image,
                                dk_point_scale (dk_point_transform (dk_envelope_map (envelope,
                                                                                     place),
                                                                    &to_canvas),
                                                underlay->scale));
        Tone tone = get_tone (dk_rgba_unpremultiply (color));

        if (color[DK_ALPHA] > 0.5F && isfinite (tone.light)
            && (underlay->thumbnail.pixels == NULL
                || dk_image_interpolate (&underlay->thumbnail,
                                         dk_point_transform (place, &to_thumbnail))[DK_ALPHA]
                     >= least_alpha))
          tones[count++] = tone;
      }
  if (count == 0)
    return least_alpha > 0 ? find_usual_tone (underlay, envelope, bounds, 0)
                           : (Tone) { 0.5F, 0.5F };

  /* The tenth round the upper quartile gives a steadier whiteness than that alone. */
  int lit = 3 * (count - 1) / 4;
  int spread = count / 20;
  Tone usual = { 0 };

  qsort (tones, (gsize) count, sizeof (Tone), compare_tones);
  usual.light = MAX (tones[lit].light, 0);
  for (int i = lit - spread; i <= lit + spread; i++)
    usual.white += tones[i].white / (float) (2 * spread + 1);
  return usual;
}

/* Where nothing lies beneath, nothing changes. */
static DkRgba
split_light (DkRgba color, Tone usual)
{
  Tone tone = get_tone (dk_rgba_unpremultiply (color));
  float highlight = MAX (tone.white - BRIGHTEST_SHADE * (usual.white + DARK), 0);
  float gain =
    MIN ((MAX (tone.light - highlight, 0) + DARK) / (usual.light + DARK), BRIGHTEST_SHADE);

  return (DkRgba) { 1 + color[DK_ALPHA] * (gain - 1), color[DK_ALPHA] * MIN (highlight, 1) };
}

static bool
read_light (DkRelief *relief, const DkUnderlay *underlay, Tone usual, double amount, GError **error)
{
  relief->light_scale = underlay->scale;
  if (!dk_image_init (&relief->light, underlay->image.area, error))
    return false;
  for (gsize i = 0; i < dk_image_count_pixels (&relief->light); i++)
    ((DkRgba *) relief->light.pixels)[i] =
      dk_rgba_mix ((DkRgba) { 1 },
                   split_light (((const DkRgba *) underlay->image.pixels)[i], usual),
                   (float) amount);
  return true;
}

/* Gives each cell its mean light in channel 0, weighted by channel 3. */
static void
average_cells (const DkRelief *relief, const DkUnderlay *underlay)
{
  DkRect area = relief->folds.area;
  double size = underlay->scale / relief->fold_scale;
  int steps = (int) dk_clamp (ceil (size / 2), 1, 8);

  for (int y = 0; y < area.height * steps; y++)
    for (int x = 0; x < area.width * steps; x++)
      {
        DkRgba color = dk_image_interpolate (&underlay->image,
                                             (DkPoint) { (area.x + (x + 0.5) / steps) * size,
                                                         (area.y + (y + 0.5) / steps) * size });

        *dk_image_at (&relief->folds, area.x + x / steps, area.y + y / steps) +=
          (DkRgba) { (float) dk_clamp (get_tone (color).light, 0, 1), 0, 0, color[DK_ALPHA] }
          / (float) (steps * steps);
      }
}

/* Carries each height to the next cells, less @slope, in the order that @step gives.  Channel 0
 * ends as the highest ground of that slope below the heights, and channel 1 as the lowest above
 * them. */
static void
sweep_slopes (const DkImage *folds, float slope, int step)
{
  static const int neighbors[][2] = { { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
  DkRect area = folds->area;
  int count = area.width * area.height;

  for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step)
    for (gsize k = 0; k < G_N_ELEMENTS (neighbors); k++)
      {
        DkRect beside = { area.x + i % area.width + step * neighbors[k][0],
                          area.y + i / area.width + step * neighbors[k][1], 1, 1 };
        float rise = slope * hypotf ((float) neighbors[k][0], (float) neighbors[k][1]);
        DkRgba *cell = (DkRgba *) folds->pixels + i;

        if (!dk_rect_contains (area, beside))
          continue;
        (*cell)[0] = MIN ((*cell)[0], (*dk_image_at (folds, beside.x, beside.y))[0] + rise);
        (*cell)[1] = MAX ((*cell)[1], (*dk_image_at (folds, beside.x, beside.y))[1] - rise);
      }
}

/* A broad fold keeps its height, and a narrow one gets lower. */
static void
limit_slopes (const DkImage *folds, float slope)
{
  DkRgba *cells = (DkRgba *) folds->pixels;

  for (gsize i = 0; i < dk_image_count_pixels (folds); i++)
    cells[i][1] = cells[i][0];
  sweep_slopes (folds, slope, 1);
  sweep_slopes (folds, slope, -1);
  for (gsize i = 0; i < dk_image_count_pixels (folds); i++)
    cells[i] = (DkRgba) { (cells[i][0] + cells[i][1]) / 2 };
}

/* What is lighter than its surroundings, by this @ratio, stands out. */
static float
get_height (float ratio)
{
  float lead = logf (ratio);

  return tanhf (2 * lead) * lead * lead / (lead * lead + FAINTEST_FOLD * FAINTEST_FOLD);
}

static bool
read_folds (DkRelief *relief,
            const DkUnderlay *underlay,
            DkRect extent,
            double shift,
            int threads,
            GError **error)
{
  g_auto (DkImage) broad = { 0 };

  relief->fold_scale = dk_min ((double) FOLD_CELLS / MAX (extent.width, extent.height), 1);

  DkRect area = dk_rect_scale (extent, relief->fold_scale);

  if (!dk_image_init (&relief->folds, area, error) || !dk_image_init (&broad, area, error))
    return false;
  average_cells (relief, underlay);
  dk_image_copy (&relief->folds, &broad, area);
  if (!dk_image_blur (&relief->folds, (DkPoint) { FINEST_FOLD, FINEST_FOLD }, threads, NULL, error)
      || !dk_image_blur (&broad, (DkPoint) { BROADEST_FOLD, BROADEST_FOLD }, threads, NULL, error))
    return false;

  for (gsize i = 0; i < dk_image_count_pixels (&broad); i++)
    {
      DkRgba *cell = (DkRgba *) relief->folds.pixels + i;
      float ratio = (dk_rgba_unpremultiply (*cell)[0] + DARK)
                    / (dk_rgba_unpremultiply (((const DkRgba *) broad.pixels)[i])[0] + DARK);

      *cell = (DkRgba) { (*cell)[DK_ALPHA] > 0.01F && ratio > 0
                           ? get_height (ratio) * MIN (4 * (*cell)[DK_ALPHA], 1)
                           : 0 };
    }
  limit_slopes (&relief->folds, (float) (MOST_STRAIN / (shift * relief->fold_scale)));
  return dk_image_soften (&relief->folds, FINEST_FOLD, error);
}

bool
dk_relief_init (DkRelief *relief,
                const DkUnderlay *underlay,
                const DkEnvelope *envelope,
                DkRect bounds,
                DkRect extent,
                int threads,
                GError **error)
{
  const DkWarpSettings *settings = &envelope->settings;

  if (underlay == NULL || underlay->image.pixels == NULL || !(underlay->scale > 0))
    return true;
  return (settings->relight == 0
          || read_light (relief, underlay, find_usual_tone (underlay, envelope, bounds, 0.1F),
                         settings->relight / 100, error))
         && (settings->displace == 0
             || read_folds (relief, underlay, extent, fabs (settings->displace), threads, error));
}

void
dk_relief_clear (DkRelief *relief)
{
  dk_image_clear (&relief->light);
  dk_image_clear (&relief->folds);
}

/* The eye is taken to be below and right of the ridges, so that folds of any direction show. */
DkPoint
dk_relief_get_shift (const DkRelief *relief, DkPoint point)
{
  return dk_point_scale ((DkPoint) { -0.6, -0.8 },
                         dk_image_interpolate (&relief->folds,
                                               dk_point_scale (point, relief->fold_scale))[0]);
}

/* The light's pixel before @place along one axis, from its @start, and the share of the way to the
 * next. */
static int
find_light (double place, int start, int size, float *share)
{
  double held = dk_clamp (place - 0.5 - start, 0, size - 1);

  *share = (float) (held - (int) held);
  return (int) held;
}

static DkRgba
light_pixel (DkRgba pixel, DkRgba light)
{
  DkRgba white = dk_rgba_splat (pixel[DK_ALPHA]);
  DkRgba ceiling = dk_rgba_max (pixel, white);

  return dk_rgba_with_alpha (dk_rgba_mix (dk_rgba_min (pixel * light[0], ceiling), ceiling,
                                          light[1]),
                             white[0]);
}

/* The light is interpolated as by dk_image_interpolate(), but each column's place is found once. */
void
dk_relief_light (const DkRelief *relief, const DkImage *image, double scale)
{
  DkRect known = relief->light.area;
  DkRect area = image->area;
  double factor = relief->light_scale / scale;

  for (int left = area.x; left < area.x + area.width; left += LIT_COLUMNS)
    {
      int count = MIN (LIT_COLUMNS, area.x + area.width - left);
      int columns[LIT_COLUMNS];
      float across[LIT_COLUMNS];

      for (int i = 0; i < count; i++)
        columns[i] = find_light ((left + i + 0.5) * factor, known.x, known.width, &across[i]);
      for (int y = area.y; y < area.y + area.height; y++)
        {
          float down = 0;
          int row = find_light ((y + 0.5) * factor, known.y, known.height, &down);
          const DkRgba *upper = dk_image_at (&relief->light, known.x, known.y + row);
          const DkRgba *lower = upper + (down > 0 ? known.width : 0);
          DkRgba *pixels = dk_image_at (image, left, y);

          for (int i = 0; i < count; i++)
            {
              int next = columns[i] + (across[i] > 0);

              pixels[i] =
                light_pixel (pixels[i],
                             dk_rgba_mix (dk_rgba_mix (upper[columns[i]], upper[next], across[i]),
                                          dk_rgba_mix (lower[columns[i]], lower[next], across[i]),
                                          down));
            }
        }
    }
}
