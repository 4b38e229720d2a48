/* The blur is the recursive filter of Deriche, "Recursively implementing the Gaussian and its
 * derivatives" (1993), which is within 0.0005 of the Gaussian's peak.  Dilation is that of van
 * Herk, "A fast algorithm for local minimum and maximum filters" (1992).
 */
#include "image/dk-blur.h"

#include "base/dk-failure.h"
#include "base/dk-parallel.h"
#include "geometry/dk-vector.h"

/* A smaller deviation gives a neighbour less than 1e-5. */
#define LEAST_DEVIATION 0.2

/* Keeps a fading sum from reaching subnormal numbers, which are slow. */
#define FLOOR 1e-20F

enum
{
  /* Neighbouring columns are copied out together, as they share cache lines. */
  LINES_PER_JOB = 8,
};

/* One damped wave: each step multiplies a complex sum by `pole`, and `weight` reads it. */
typedef struct
{
  float pole[2];
  float weight[2];
} Wave;

typedef struct Pass Pass;

struct Pass
{
  void (*filter) (const Pass *pass, DkRgba *line, DkRgba *spare);
  Wave waves[2];
  int radius;
  const float *weights; /* from the middle out to the radius */
  bool erode;

  DkRgba *pixels;
  int length;
  int n_lines;
  gssize step; /* along a line */
  gssize line_step;
};

static bool
filter_lines (void *data, int job, int worker, GError **error)
{
  const Pass *pass = data;
  gssize length = pass->length;
  gssize count = MIN (LINES_PER_JOB, pass->n_lines - job * LINES_PER_JOB);
  DkRgba *first = pass->pixels + (gssize) job * LINES_PER_JOB * pass->line_step;
  g_autofree DkRgba *lines = g_try_new (DkRgba, (gsize) ((count + 2) * length));

  if (lines == NULL)
    return dk_fail_memory (error);
  for (gssize i = 0; i < length; i++)
    for (gssize line = 0; line < count; line++)
      lines[line * length + i] = first[line * pass->line_step + i * pass->step];
  for (gssize line = 0; line < count; line++)
    pass->filter (pass, lines + line * length, lines + count * length);
  for (gssize i = 0; i < length; i++)
    for (gssize line = 0; line < count; line++)
      first[line * pass->line_step + i * pass->step] = lines[line * length + i];
  return true;
}

static bool
run_pass (Pass pass,
          const DkImage *image,
          bool down,
          int threads,
          GCancellable *cancellable,
          GError **error)
{
  pass.pixels = (DkRgba *) image->pixels;
  pass.length = down ? image->area.height : image->area.width;
  pass.n_lines = down ? image->area.width : image->area.height;
  pass.step = down ? image->area.width : 1;
  pass.line_step = down ? 1 : image->area.width;
  return dk_rect_is_empty (image->area)
         || dk_parallel_run ((pass.n_lines + LINES_PER_JOB - 1) / LINES_PER_JOB,
                             dk_image_count_workers (image, threads), filter_lines, &pass,
                             cancellable, error);
}

static inline DkRgba
advance_wave (const Wave *wave, DkRgba sum[2], DkRgba input)
{
  DkRgba real = input + (sum[0] * wave->pole[0] - sum[1] * wave->pole[1]);

  sum[1] = sum[0] * wave->pole[1] + sum[1] * wave->pole[0];
  sum[0] = real;
  return sum[0] * wave->weight[0] + sum[1] * wave->weight[1];
}

/* The sums from both ends each hold the middle pixel, so it is taken off once. */
static void
blur_line (const Pass *pass, DkRgba *line, DkRgba *spare)
{
  const Wave waves[] = { pass->waves[0], pass->waves[1] };
  DkRgba forward[2][2] = { 0 };
  DkRgba backward[2][2] = { 0 };
  DkRgba *from_end = spare + pass->length;

  for (int i = 0, k = pass->length - 1; k >= 0; i++, k--)
    {
      spare[i] = advance_wave (&waves[0], forward[0], line[i] + FLOOR)
                 + advance_wave (&waves[1], forward[1], line[i] + FLOOR);
      from_end[k] = advance_wave (&waves[0], backward[0], line[k] + FLOOR)
                    + advance_wave (&waves[1], backward[1], line[k] + FLOOR);
    }
  for (int i = 0; i < pass->length; i++)
    line[i] = spare[i] + from_end[i] - line[i] * (waves[0].weight[0] + waves[1].weight[0]);
}

static Pass
plan_blur (double deviation)
{
  /* The weights of a cosine and a sine, their damping, and their frequency. */
  static const double terms[2][4] = { { 1.68, 3.735, 1.783, 0.6318 },
                                      { -0.6803, -0.2598, 1.723, 1.997 } };
  Pass pass = { blur_line };
  double total = 0;

  for (int i = 0; i < 2; i++)
    {
      float *pole = pass.waves[i].pole;

      pole[0] = (float) (exp (-terms[i][2] / deviation) * cos (terms[i][3] / deviation));
      pole[1] = (float) (exp (-terms[i][2] / deviation) * sin (terms[i][3] / deviation));

      /* The sum of the geometric series, with the poles as rounded. */
      DkPoint rest = { 1.0 - pole[0], pole[1] };

      total +=
        2 * (terms[i][0] * rest.x + terms[i][1] * rest.y) / dk_point_dot (rest, rest) - terms[i][0];
    }
  for (int i = 0; i < 2; i++)
    for (int k = 0; k < 2; k++)
      pass.waves[i].weight[k] = (float) (terms[i][k] / total);
  return pass;
}

bool
dk_image_blur (const DkImage *image,
               DkPoint deviation,
               int threads,
               GCancellable *cancellable,
               GError **error)
{
  if ((deviation.x >= LEAST_DEVIATION
       && !run_pass (plan_blur (deviation.x), image, false, threads, cancellable, error))
      || (deviation.y >= LEAST_DEVIATION
          && !run_pass (plan_blur (deviation.y), image, true, threads, cancellable, error)))
    return false;

  /* The filter's tails swing a little below zero. */
  for (DkRgba *pixel = (DkRgba *) image->pixels, *end = pixel + dk_image_count_pixels (image);
       pixel < end; pixel++)
    *pixel = dk_rgba_clamp_premultiplied (*pixel);
  return true;
}

static void
soften_line (const Pass *pass, DkRgba *line, DkRgba *spare)
{
  memcpy (spare, line, (gsize) pass->length * sizeof (DkRgba));
  for (int i = 0; i < pass->length; i++)
    {
      line[i] = DK_TRANSPARENT;
      for (int k = MAX (i - pass->radius, 0); k <= MIN (i + pass->radius, pass->length - 1); k++)
        line[i] += spare[k] * pass->weights[abs (k - i)];
    }
}

bool
dk_image_soften (const DkImage *image, double deviation, GError **error)
{
  if (deviation < LEAST_DEVIATION)
    return true;

  int radius = (int) ceil (DK_BLUR_REACH * deviation);
  g_autofree float *weights = g_new (float, (gsize) radius + 1);
  Pass pass = { soften_line, .radius = radius, .weights = weights };
  double total = 0;

  for (int i = -radius; i <= radius; i++)
    total += exp (-i * i / (2 * deviation * deviation));
  for (int i = 0; i <= radius; i++)
    weights[i] = (float) (exp (-i * i / (2 * deviation * deviation)) / total);
  return run_pass (pass, image, false, 1, NULL, error)
         && run_pass (pass, image, true, 1, NULL, error);
}

static inline DkRgba
pick (const Pass *pass, DkRgba a, DkRgba b)
{
  return pass->erode ? dk_rgba_min (a, b) : dk_rgba_max (a, b);
}

/* The line is cut into blocks as long as the window.  Any window is then the end of one block and
 * the start of the next. */
static void
dilate_line (const Pass *pass, DkRgba *line, DkRgba *spare)
{
  int window = 2 * pass->radius + 1;
  int last = pass->length - 1;
  DkRgba *from_start = spare;
  DkRgba *to_end = spare + pass->length;

  for (int i = 0; i <= last; i++)
    from_start[i] = i % window == 0 ? line[i] : pick (pass, from_start[i - 1], line[i]);
  for (int i = last; i >= 0; i--)
    to_end[i] = i == last || (i + 1) % window == 0 ? line[i] : pick (pass, to_end[i + 1], line[i]);
  for (int i = 0; i <= last; i++)
    {
      int low = i - pass->radius;
      int high = MIN (i + pass->radius, last);

      if (pass->erode && high - low < window - 1)
        line[i] = DK_TRANSPARENT;
      else if (low < 0)
        line[i] = pass->erode ? DK_TRANSPARENT : from_start[high];
      else
        line[i] =
          low / window == high / window ? to_end[low] : pick (pass, to_end[low], from_start[high]);
    }
}

bool
dk_image_dilate (const DkImage *image,
                 int radius_x,
                 int radius_y,
                 bool erode,
                 int threads,
                 GCancellable *cancellable,
                 GError **error)
{
  return run_pass ((Pass) { dilate_line, .radius = radius_x, .erode = erode }, image, false,
                   threads, cancellable, error)
         && run_pass ((Pass) { dilate_line, .radius = radius_y, .erode = erode }, image, true,
                      threads, cancellable, error);
}
