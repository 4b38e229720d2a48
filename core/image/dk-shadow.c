/* Three box blurs stand for a Gaussian.  They run in integers, so that a pixel
 * does not depend on where the running sums began. */
#include "image/dk-shadow.h"

#include "base/dk-failure.h"

enum
{
  PASSES = 3,
  OPAQUE = 1 << 14,
};

/* A box of radius r has variance r (r + 1) / 3; the passes share out the rounding. */
static int
get_radius (const DkShadow *shadow, int pass)
{
  return (int) (sqrt (shadow->blur * shadow->blur + 0.25) - 0.5 + (pass + 0.5) / PASSES);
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

/* Blurs each row of @from into a column of @to. */
static void
blur_and_turn (const guint16 *from, guint16 *to, int width, int height, int radius)
{
  float share = 1 / (float) (2 * radius + 1);

  for (gssize y = 0; y < height; y++, from += width)
    {
      int sum = 0;

      for (int x = 0; x < MIN (radius, width); x++)
        sum += from[x];
      for (gssize x = 0; x < width; x++)
        {
          sum += x + radius < width ? from[x + radius] : 0;
          to[x * height + y] = (guint16) ((float) sum * share + 0.5F);
          sum -= x >= radius ? from[x - radius] : 0;
        }
    }
}

static void
blur (const DkShadow *shadow, const DkImage *picture, guint16 *plane, guint16 *spare)
{
  for (gsize i = 0; i < dk_image_count_pixels (picture); i++)
    plane[i] = (guint16) (dk_clamp (picture->pixels[4 * i + DK_ALPHA], 0, 1) * OPAQUE + 0.5);

  for (int pass = 0; pass < PASSES; pass++)
    {
      blur_and_turn (plane, spare, picture->area.width, picture->area.height,
                     get_radius (shadow, pass));
      blur_and_turn (spare, plane, picture->area.height, picture->area.width,
                     get_radius (shadow, pass));
    }
}

static float
get_darkness (const DkShadows *shadows, const guint16 *planes, DkRect area, int x, int y)
{
  float amounts[DK_MAX_SHADOWS] = { 0 };
  float light = 1;

  for (gssize i = 0; i < shadows->count; i++)
    {
      int column = x - shadows->list[i].x - area.x;
      int row = y - shadows->list[i].y - area.y;

      if (column >= 0 && column < area.width && row >= 0 && row < area.height)
        amounts[i] = (float) planes[(i * area.height + row) * area.width + column] / OPAQUE;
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

bool
dk_shadows_cast (const DkShadows *shadows,
                 const DkImage *picture,
                 const DkImage *matte,
                 DkRect area,
                 GError **error)
{
  gsize size = dk_image_count_pixels (picture);
  g_autofree guint16 *planes =
    g_try_malloc0_n (size, (gsize) (shadows->count + 1) * sizeof (guint16));

  if (planes == NULL)
    return dk_fail_memory (error);
  for (gsize i = 0; i < (gsize) shadows->count; i++)
    blur (&shadows->list[i], picture, planes + i * size, planes + (gsize) shadows->count * size);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        DkRgba *pixel = dk_image_at (picture, x, y);
        float clear = 1 - MAX ((*dk_image_at (matte, x, y))[DK_ALPHA], (*pixel)[DK_ALPHA]);

        if (clear > 0)
          (*pixel)[DK_ALPHA] += clear * get_darkness (shadows, planes, picture->area, x, y);
      }
  return true;
}
