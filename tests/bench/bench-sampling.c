/* The error and cost of each sampling scheme, on 2,000 overlapping triangles. */
#include <deckle/deckle.h>
#include <deckle/dk-sampling.h>
#include <math.h>

#include "geometry/dk-path-private.h"
#include "sampling/dk-scheme.h"
#include "stopwatch.h"

enum
{
  SIDE = 512,
  N_TRIANGLES = 2000,
  ROUNDS = 5,
};

typedef struct
{
  DkScene *scene;
  DkRenderSettings settings[2]; /* exact, and the scheme */
  DkRgba pixels[2][SIDE * SIDE];
} Race;

static DkScene *
build_scene (void)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_TRIANGLES; i++)
    {
      g_autoptr (DkPath) path = dk_path_new ();
      g_autoptr (DkPaint) paint = dk_paint_new_solid ((DkColor) { (float) (i % 2), 0, 0, 1 });
      DkPoint corners[3];

      for (int k = 0; k < 3; k++)
        {
          corners[k].x = k == 0 ? g_rand_double (random) * SIDE
                                : corners[0].x + g_rand_double_range (random, -40, 40);
          corners[k].y = k == 0 ? g_rand_double (random) * SIDE
                                : corners[0].y + g_rand_double_range (random, -40, 40);
        }
      dk_path_add_polygon (path, corners, 3);
      dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
    }
  return dk_scene_builder_finish (builder, NULL);
}

static void
draw (void *data, int index)
{
  Race *race = data;
  DkRect canvas = { 0, 0, SIDE, SIDE };
  g_autoptr (DkRenderer) renderer = dk_renderer_new (race->scene, dk_matrix_identity (), canvas,
                                                     &race->settings[index], NULL, NULL);

  dk_renderer_render (renderer, canvas, DK_FORMAT_LINEAR_FLOAT, race->pixels[index],
                      SIDE * sizeof (DkRgba), NULL, NULL);
}

static void
report (Race *race, DkSampling sampling, int samples)
{
  double times[2];
  double squares = 0;
  double worst = 0;
  DkScheme scheme;

  race->settings[1].sampling = sampling;
  race->settings[1].samples = samples;
  stopwatch_race (draw, race, 2, ROUNDS, times);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      double error = fabsf (race->pixels[1][i][0] - race->pixels[0][i][0]);

      squares += error * error;
      worst = fmax (worst, error);
    }

  dk_scheme_init (&scheme, &race->settings[1], NULL);
  g_print ("| `%s` | %d | %.4f | %.2f | %.1f |\n",
           dk_options_find (dk_render_get_options (), "sampling")->choices[sampling].nick,
           scheme.count, sqrt (squares) / SIDE, worst, times[1] / times[0]);
}

int
main (void)
{
  g_autofree Race *race = g_new (Race, 1);
  g_autoptr (DkScene) scene = build_scene ();

  race->scene = scene;
  race->settings[0] = dk_render_settings_default ();
  race->settings[0].threads = 1;
  race->settings[1] = race->settings[0];

  g_print ("| Scheme | Samples | Error, rms | Error, worst | Time over exact's "
           "|\n|---|--:|--:|--:|--:|\n");
  for (int sampling = DK_SAMPLING_NONE; sampling <= DK_SAMPLING_TRANSPARENCY_ADAPTIVE; sampling++)
    report (race, (DkSampling) sampling, 0);
  report (race, DK_SAMPLING_MSAA, 16);
  report (race, DK_SAMPLING_RGSS, 256);
  return 0;
}
