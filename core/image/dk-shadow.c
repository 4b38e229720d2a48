/* Three box blurs stand for a Gaussian.  They run in integers, so that a pixel
 * does not depend on where the running sums began. */
#include "image/dk-shadow.h"

#include "base/dk-failure.h"
#include "options/dk-style-rows.h"
#include "paint/dk-paint-private.h"
#include "raster/kernels/dk-kernels.h"

enum
{
  PASSES = 3,
  OPAQUE = 1 << 14,

  /* Pixels between readings of the lift, where its waves are so long that they err by under 1/500.
   */
  LIFT_STEP = 8,
  LONG_WAVE = 400,
};

/* A box of radius r has variance r (r + 1) / 3; the passes share out the rounding. */
static int
get_radius (const DkShadow *shadow, int pass)
{
  return (int) (sqrt (shadow->blur * shadow->blur + 0.25) - 0.5 + (pass + 0.5) / PASSES);
}

/* The longer of the two components is 1. */
static DkPoint
get_direction (double angle)
{
  /* The usual angle is rounded for people to read, and must still give exactly half. */
  if (fabs (angle - DK_USUAL_SHADOW_ANGLE) < 0.001)
    return (DkPoint) { 0.5, 1 };

  DkPoint direction = dk_matrix_apply (dk_matrix_rotation (angle), (DkPoint) { 1, 0 });

  return dk_point_scale (direction, 1 / dk_max (fabs (direction.x), fabs (direction.y)));
}

DkShadow
dk_shadow_new (const DkShadowStyle *style, double blur, double offset, double flat, double lifted)
{
  DkPoint shift = dk_point_scale (get_direction (style->angle), offset);
  double opacity = style->opacity / 100 * dk_clamp (style->color.alpha, 0, 1);

  return (DkShadow) { blur, (int) lround (shift.x), (int) lround (shift.y),
                      (float) (flat * opacity), (float) (lifted * opacity) };
}

DkShadows
dk_shadows_new (bool is_cast, const DkShadowStyle *style, double scale)
{
  DkRgba encoded = dk_color_to_safe_rgba (style->color);

  encoded[DK_ALPHA] = 1;
  return (DkShadows) {
    .list = { dk_shadow_new (style, style->blur * scale, style->offset * scale, 1, 1) },
    .count = is_cast,
    .color = dk_light_from_encoded ((DkLightCurve) { DK_LIGHT_LINEAR }, encoded)
  };
}

static int
get_spread (const DkShadow *shadow)
{
  return get_radius (shadow, 0) + get_radius (shadow, 1) + get_radius (shadow, 2);
}

int
dk_shadows_get_margin (const DkShadows *shadows)
{
  int margin = 0;

  for (const DkShadow *shadow = shadows->list; shadow < shadows->list + shadows->count; shadow++)
    margin = MAX (margin, get_spread (shadow) + MAX (abs (shadow->x), abs (shadow->y)));
  return margin;
}

static guint16 *
new_plane (const DkCasting *casting, int height)
{
  return g_try_malloc0_n ((gsize) height, (gsize) casting->stride * sizeof (guint16));
}

bool
dk_casting_init (DkCasting *casting, const DkShadows *shadows, DkRect area, GError **error)
{
  *casting = (DkCasting) { shadows, area, dk_rect_grow (area, dk_shadows_get_margin (shadows)) };
  casting->stride = casting->reach.width + DK_MOST_LANES;
  casting->caster = new_plane (casting, casting->reach.height);
  return casting->caster != NULL || dk_fail_memory (error);
}

void
dk_casting_clear (DkCasting *casting)
{
  g_clear_pointer (&casting->caster, g_free);
  for (int i = 0; i < DK_MAX_SHADOWS; i++)
    g_clear_pointer (&casting->planes[i], g_free);
}

static guint16 *
find_caster (const DkCasting *casting, int x, int y)
{
  return casting->caster + (y - casting->reach.y) * casting->stride + (x - casting->reach.x);
}

void
dk_casting_add (const DkCasting *casting, const DkImage *image)
{
  DkRect area = dk_rect_intersect (image->area, casting->reach);

  for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
    {
      const DkRgba *pixels = dk_image_at (image, area.x, y);
      guint16 *values = find_caster (casting, area.x, y);

      for (int x = 0; x < area.width; x++)
        values[x] = (guint16) (dk_clamp (pixels[x][DK_ALPHA], 0, 1) * OPAQUE + 0.5);
    }
}

/* Each pass leaves a plane that is smaller by its radius on every side. */
static bool
blur (void *data, int index, int worker, GError **error)
{
  DkCasting *casting = data;
  const DkKernels *kernels = dk_kernels_select ();
  const DkShadow *shadow = &casting->shadows->list[index];
  DkRect area =
    dk_rect_grow (dk_rect_move (casting->area, -shadow->x, -shadow->y), get_spread (shadow));
  const guint16 *from = find_caster (casting, area.x, area.y);
  guint16 *plane = casting->planes[index] = new_plane (casting, area.height);
  g_autofree guint32 *totals = g_try_new0 (guint32, (gsize) casting->stride + 1);
  g_autofree gint32 *sums = g_try_new (gint32, (gsize) casting->stride);

  if (plane == NULL || totals == NULL || sums == NULL)
    return dk_fail_memory (error);
  for (int pass = 0; pass < PASSES; pass++, from = plane)
    {
      int radius = get_radius (shadow, pass);
      DkBoxBlur box = { radius, area.width - 2 * radius, totals, sums };

      memset (sums, 0, (gsize) casting->stride * sizeof *sums);
      for (int y = 0; y < area.height; y++)
        kernels->blur_row (&box, from + y * casting->stride, plane + y * casting->stride,
                           y >= 2 * radius ? plane + (y - 2 * radius) * casting->stride : NULL);
      area = dk_rect_grow (area, -radius);
    }
  return true;
}

bool
dk_casting_blur (DkCasting *casting, int n_workers, GError **error)
{
  return dk_parallel_run (casting->shadows->count, n_workers, blur, casting, NULL, error);
}

/* How far the sheet has lifted along one row, from 0 to 1. */
typedef struct
{
  const DkNoise *noise;
  int y;
  int step;  /* pixels between readings, which is a power of two */
  int start; /* the column of the first of these */
  float readings[2];
} Lift;

static float
read_lift (const Lift *lift, int x)
{
  return (float) (0.5
                  + 0.5 * dk_soft_limit (dk_noise_at (lift->noise, (DkPoint) { x, lift->y }, 0)));
}

static inline float
get_lift (Lift *lift, int x)
{
  int start = x & -lift->step;

  if (start != lift->start)
    {
      lift->readings[0] =
        start - lift->step == lift->start ? lift->readings[1] : read_lift (lift, start);
      lift->readings[1] = read_lift (lift, start + lift->step);
      lift->start = start;
    }
  return lift->readings[0]
         + (lift->readings[1] - lift->readings[0]) * (float) (x - start) / (float) lift->step;
}

/* @place counts from the start of a plane. */
static inline float
get_darkness (const DkCasting *casting, gssize place, Lift *lift, int x)
{
  const DkShadow *list = casting->shadows->list;
  int count = casting->shadows->count;
  int any = 0;
  float light = 1;

  for (int i = 0; i < count; i++)
    any |= casting->planes[i][place];
  if (any == 0)
    return 0;

  float share = lift->noise->n_octaves > 0 ? get_lift (lift, x) : 0.5F;

  for (int i = 0; i < count; i++)
    light *= 1
             - (float) casting->planes[i][place] / OPAQUE
                 * (list[i].flat + (list[i].lifted - list[i].flat) * share);
  return 1 - light;
}

void
dk_casting_darken (const DkCasting *casting, const DkImage *picture, const DkImage *matte)
{
  const DkShadows *shadows = casting->shadows;
  DkRect area = dk_rect_intersect (picture->area, casting->area);
  int step = shadows->lift.octaves[0].wavelength >= LONG_WAVE ? LIFT_STEP : 1;

  for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
    {
      DkRgba *pixels = dk_image_at (picture, area.x, y);
      const DkRgba *covers = dk_image_at (matte, area.x, y);
      gssize first = (y - casting->area.y) * casting->stride + (area.x - casting->area.x);
      Lift lift = { &shadows->lift, y, step, G_MININT };

      for (int i = 0; i < area.width; i++)
        {
          float clear = 1 - MAX (covers[i][DK_ALPHA], shadows->of_matte ? 0 : pixels[i][DK_ALPHA]);

          if (!(clear > 0))
            continue;

          float darkness = clear * get_darkness (casting, first + i, &lift, area.x + i);

          if (shadows->of_matte)
            pixels[i] *= 1 - darkness;
          pixels[i] += shadows->color * darkness;
        }
    }
}
