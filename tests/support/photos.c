#include "support/photos.h"

#include "warp/dk-photo.h"

/* The mean over the pixel at @x of a blurred edge every 80 px. */
static double
get_stripes (int x, double softness)
{
  const int steps = 16;
  double sum = 0;

  for (int i = 0; i < steps; i++)
    {
      double from_edge = 80 / G_PI * asin (sin ((x + (i + 0.5) / steps - 0.3) * G_PI / 80));

      sum += 0.4 + 0.25 * erf (from_edge / (G_SQRT2 * softness + 1e-9));
    }
  return sum / steps;
}

static double
draw_normal (GRand *random)
{
  double radius = sqrt (-2 * log (1 - g_rand_double (random)));

  return radius * cos (2 * G_PI * g_rand_double (random));
}

void
photo_init (Photo *photo, DkRect area, Camera camera)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  ck_assert (dk_image_init (&photo->detail, area, NULL));
  for (int x = area.x; x < area.x + area.width; x++)
    {
      DkRgba color = camera.light * (float) get_stripes (x, camera.softness);

      for (int y = area.y; y < area.y + area.height; y++)
        {
          double noise = camera.grain * draw_normal (random);
          DkRgba *pixel = dk_image_at (&photo->detail, x, y);

          for (int i = 0; i < 3; i++)
            (*pixel)[i] =
              (float) pow (sqrtf (color[i] + DK_GRAIN_FLOOR) + noise, 2) - DK_GRAIN_FLOOR;
          (*pixel)[DK_ALPHA] = 1;
        }
    }
  photo->underlay = (DkUnderlay) { photo->detail, 1, .details = &photo->detail, .n_details = 1 };
}

void
photo_clear (Photo *photo)
{
  dk_image_clear (&photo->detail);
}
