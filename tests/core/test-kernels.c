/* The kernels that resample and blur, against closed forms and against their portable twins. */
#include "raster/kernels/dk-kernels.h"
#include "support/picture.h"

enum
{
  SIDE = 40,
  COUNT = 25,
  RADIUS = 3,
  BLURRED = SIDE - 2 * RADIUS,
};

/* Both filters reproduce a plane. */
static DkRgba
get_plane (double x, double y)
{
  return (DkRgba) { (float) (x / SIDE), (float) (y / SIDE), (float) ((x + y) / 99), 1 };
}

START_TEST (resampling_a_plane_gives_the_plane)
{
  const DkKernels *twins[] = { dk_kernels_select (), &dk_kernels_portable };
  DkRgba pixels[SIDE][SIDE];
  DkRgba colors[2][COUNT] = { 0 };
  DkWalk walk = { pixels[0],
                  SIDE,
                  dk_walk_from_pixels (2.3),
                  dk_walk_from_pixels (30.9),
                  dk_walk_from_pixels (1.27),
                  dk_walk_from_pixels (-0.61) };

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      pixels[y][x] = get_plane (x, y);
  for (int k = 0; k < 2; k++)
    {
      if (_i == 0)
        twins[k]->add_bilinear (&walk, COUNT, 1, colors[k]);
      else
        twins[k]->read_cubic (&walk, COUNT, colors[k]);
    }
  for (int i = 0; i < COUNT; i++)
    {
      ck_assert (dk_rgba_equal (colors[0][i], colors[1][i]));
      for (int channel = 0; channel < 4; channel++)
        assert_near (colors[0][i][channel], get_plane (2.3 + 1.27 * i, 30.9 - 0.61 * i)[channel],
                     1e-6);
    }
}

END_TEST

typedef guint16 Plane[SIDE][SIDE + DK_MOST_LANES];

static void
blur (const DkKernels *kernels, Plane from, Plane to)
{
  guint32 totals[SIDE + DK_MOST_LANES + 1] = { 0 };
  gint32 sums[SIDE + DK_MOST_LANES] = { 0 };

  for (int y = 0; y < SIDE; y++)
    kernels->blur_row (&(DkBoxBlur) { RADIUS, BLURRED, totals, sums }, from[y], to[y],
                       y >= 2 * RADIUS ? to[y - 2 * RADIUS] : NULL);
}

START_TEST (a_blur_gives_the_mean_of_each_box)
{
  const int size = 2 * RADIUS + 1;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Plane source = { 0 };
  Plane fast = { 0 };
  Plane portable = { 0 };

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      source[y][x] = (guint16) g_rand_int_range (random, 0, 1 << 14);
  blur (dk_kernels_select (), source, fast);
  blur (&dk_kernels_portable, source, portable);
  for (int y = 0; y < BLURRED; y++)
    for (int x = 0; x < BLURRED; x++)
      {
        double sum = 0;

        for (int row = y; row < y + size; row++)
          for (int column = x; column < x + size; column++)
            sum += source[row][column];
        assert_near (fast[y][x], sum / (size * size), 1);
        ck_assert_int_eq (fast[y][x], portable[y][x]);
      }
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, resampling_a_plane_gives_the_plane, 0, 2);
  tcase_add_test (tests, a_blur_gives_the_mean_of_each_box);
}
