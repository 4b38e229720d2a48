/* Three box blurs stand for a Gaussian.  They run in integers, so that a pixel
 * does not depend on where the running sums began. */
#include "image/dk-shadow.h"

#include "base/dk-failure.h"
#include "options/dk-style-rows.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"

enum
{
  PASSES = 3,
  LANES = 4,
  OPAQUE = 1 << 14,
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

int
dk_shadows_get_margin (const DkShadows *shadows)
{
  int margin = 0;

  for (const DkShadow *shadow = shadows->list; shadow < shadows->list + shadows->count; shadow++)
    margin = MAX (margin, get_radius (shadow, 0) + get_radius (shadow, 1) + get_radius (shadow, 2)
                            + MAX (abs (shadow->x), abs (shadow->y)));
  return margin;
}

static void
blur_rows (const guint16 *from, guint16 *to, int width, int height, int radius)
{
  float share = 1 / (float) (2 * radius + 1);

  for (gssize y = 0; y < height; y++, from += width, to += width)
    {
      int sum = 0;

      for (int x = 0; x < MIN (radius, width); x++)
        sum += from[x];
      for (gssize x = 0; x < width; x++)
        {
          sum += x + radius < width ? from[x + radius] : 0;
          to[x] = (guint16) ((float) sum * share + 0.5F);
          sum -= x >= radius ? from[x - radius] : 0;
        }
    }
}

typedef guint16 Values __attribute__ ((vector_size (LANES * sizeof (guint16))));
typedef int Sums __attribute__ ((vector_size (LANES * sizeof (int))));
typedef float Means __attribute__ ((vector_size (LANES * sizeof (float))));

static inline Sums
load_values (const guint16 *from)
{
  Values values;

  memcpy (&values, from, sizeof values);
  return __builtin_convertvector (values, Sums);
}

/* Several columns at once.  @width is a multiple of their number. */
static void
blur_columns (const guint16 *from, guint16 *to, gssize width, int height, int radius)
{
  float share = 1 / (float) (2 * radius + 1);

  for (gssize x = 0; x < width; x += LANES)
    {
      Sums sums = { 0 };

      for (int y = 0; y < MIN (radius, height); y++)
        sums += load_values (from + y * width + x);
      for (int y = 0; y < height; y++)
        {
          if (y + radius < height)
            sums += load_values (from + (y + radius) * width + x);

          Values means = __builtin_convertvector (
            __builtin_convertvector (__builtin_convertvector (sums, Means) * share + 0.5F, Sums),
            Values);

          memcpy (to + y * width + x, &means, sizeof means);
          if (y >= radius)
            sums -= load_values (from + (y - radius) * width + x);
        }
    }
}

typedef struct
{
  const DkShadows *shadows;
  const DkImage *picture;
  const DkImage *matte;
  DkRect area;
  int stride;      /* of a plane */
  guint16 *planes; /* two for each shadow, of which the first gets the result */
} Casting;

static guint16 *
get_plane (const Casting *casting, int index)
{
  return casting->planes + (gssize) index * casting->stride * casting->picture->area.height;
}

static bool
blur (void *data, int index, int worker, GError **error)
{
  const Casting *casting = data;
  const DkImage *caster = casting->shadows->of_matte ? casting->matte : casting->picture;
  const DkRgba *pixel = (const DkRgba *) caster->pixels;
  guint16 *plane = get_plane (casting, 2 * index);
  guint16 *spare = get_plane (casting, 2 * index + 1);

  for (gssize y = 0; y < caster->area.height; y++)
    for (int x = 0; x < caster->area.width; x++)
      plane[y * casting->stride + x] =
        (guint16) (dk_clamp ((*pixel++)[DK_ALPHA], 0, 1) * OPAQUE + 0.5);
  for (int pass = 0; pass < PASSES; pass++)
    {
      int radius = get_radius (&casting->shadows->list[index], pass);

      blur_rows (plane, spare, casting->stride, caster->area.height, radius);
      blur_columns (spare, plane, casting->stride, caster->area.height, radius);
    }
  return true;
}

static float
get_darkness (const Casting *casting, int x, int y)
{
  const DkShadows *shadows = casting->shadows;
  DkRect area = casting->picture->area;
  float amounts[DK_MAX_SHADOWS] = { 0 };
  float light = 1;

  for (int i = 0; i < shadows->count; i++)
    {
      int column = x - shadows->list[i].x - area.x;
      int row = y - shadows->list[i].y - area.y;

      if (column >= 0 && column < area.width && row >= 0 && row < area.height)
        amounts[i] =
          (float) get_plane (casting, 2 * i)[(gssize) row * casting->stride + column] / OPAQUE;
    }
  if (amounts[0] + amounts[1] + amounts[2] == 0)
    return 0;

  float lift =
    (float) (0.5 + 0.5 * dk_soft_limit (dk_noise_at (&shadows->lift, (DkPoint) { x, y }, 0)));

  for (int i = 0; i < shadows->count; i++)
    light *=
      1
      - amounts[i]
          * (shadows->list[i].flat + (shadows->list[i].lifted - shadows->list[i].flat) * lift);
  return 1 - light;
}

static bool
darken_row (void *data, int row, int worker, GError **error)
{
  const Casting *casting = data;
  bool of_matte = casting->shadows->of_matte;
  int y = casting->area.y + row;

  for (int x = casting->area.x; x < casting->area.x + casting->area.width; x++)
    {
      DkRgba *pixel = dk_image_at (casting->picture, x, y);
      float clear =
        1
        - MAX ((*dk_image_at (casting->matte, x, y))[DK_ALPHA], of_matte ? 0 : (*pixel)[DK_ALPHA]);

      if (!(clear > 0))
        continue;

      float darkness = clear * get_darkness (casting, x, y);

      if (of_matte)
        *pixel *= 1 - darkness;
      *pixel += casting->shadows->color * darkness;
    }
  return true;
}

bool
dk_shadows_cast (const DkShadows *shadows,
                 const DkImage *picture,
                 const DkImage *matte,
                 DkRect area,
                 int n_workers,
                 GError **error)
{
  int stride = (picture->area.width + LANES - 1) / LANES * LANES;
  g_autofree guint16 *planes = g_try_malloc0_n ((gsize) stride * (gsize) picture->area.height,
                                                2 * (gsize) shadows->count * sizeof (guint16));
  Casting casting = { shadows, picture, matte, area, stride, planes };

  if (planes == NULL)
    return dk_fail_memory (error);
  return dk_parallel_run (shadows->count, n_workers, blur, &casting, NULL, error)
         && dk_parallel_run (area.height, n_workers, darken_row, &casting, NULL, error);
}
