/* The evaluators side by side, a model in orbit, and the largest patch.  With any argument it runs
 * the orbit alone, which suits a profiler. */
#include <deckle/deckle.h>
#include <deckle/dk-surface.h>

#include "model/dk-evaluator.h"
#include "model/dk-model.h"
#include "stopwatch.h"

enum
{
  SIDE = 512,
  ROUNDS = 5,
  ORBIT_FRAMES = 24,
  N_TESSELLATORS = DK_TESSELLATOR_ADAPTIVE_FORWARD + 1,
};

typedef struct
{
  DkModel *model;
  DkSurfaceSettings settings;
  DkVector grid[(DK_MAX_DIVISIONS + 1) * (DK_MAX_DIVISIONS + 1)];
  guint32 pixels[SIDE * SIDE];
} Race;

static void
evaluate (void *data, int tessellator)
{
  Race *race = data;
  DkKnots knots = dk_knots_new_even (DK_MAX_DIVISIONS);

  if (dk_tessellator_check ((DkTessellator) tessellator, race->model->patches.items, NULL))
    dk_patch_evaluate_grid (race->model->patches.items, (DkTessellator) tessellator, &knots, &knots,
                            race->grid, NULL);
}

static void
draw (void *data, int draft)
{
  Race *race = data;
  DkRect canvas = { 0, 0, SIDE, SIDE };
  DkRenderSettings render = dk_render_settings_default ();
  g_autoptr (DkScene) scene =
    dk_model_to_scene (race->model, &race->settings,
                       (DkBox) { 0, 0, SIDE / (1.0 + draft), SIDE / (1.0 + draft) }, NULL, NULL);

  render.sampling = draft ? DK_SAMPLING_NONE : DK_SAMPLING_EXACT;

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_scaling (1 + draft, 1 + draft), canvas, &render, NULL, NULL);

  dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, race->pixels, SIDE * sizeof (guint32),
                      NULL, NULL);
}

static void
orbit (void *data, int draft)
{
  Race *race = data;

  for (int frame = 0; frame < ORBIT_FRAMES; frame++)
    {
      race->settings.view.azimuth = 360.0 * frame / ORBIT_FRAMES;
      draw (race, draft);
    }
}

static void
compare_evaluators (Race *race, int degree)
{
  const DkChoice *choices = dk_options_find (dk_surface_get_options (), "tessellator")->choices;
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_SINE, degree, degree }, NULL);
  double times[N_TESSELLATORS];

  race->model = model;
  stopwatch_race (evaluate, race, N_TESSELLATORS, ROUNDS, times);
  g_print ("Degree %d, 300 x 300; speed over de Casteljau's:", degree);
  for (int i = 0; i < N_TESSELLATORS; i++)
    if (dk_tessellator_check ((DkTessellator) i, model->patches.items, NULL))
      g_print (" %s %.1f", choices[i].nick, times[DK_TESSELLATOR_DE_CASTELJAU] / times[i]);

  race->settings.tessellation.divisions_u = DK_MAX_DIVISIONS;
  race->settings.tessellation.divisions_v = DK_MAX_DIVISIONS;
  stopwatch_race (draw, race, 1, ROUNDS, times);
  g_print ("; rendered in %.0f ms\n", times[0]);
}

int
main (int argc, char **argv)
{
  g_autofree Race *race = g_new0 (Race, 1);
  g_autoptr (GFile) file =
    g_file_new_build_filename (g_getenv ("DECKLE_DATA") != NULL ? g_getenv ("DECKLE_DATA") : ".",
                               "teaset", "teapot.bpt", NULL);
  g_autoptr (DkModel) teapot = dk_model_load (file, NULL, NULL);
  double times[2];

  race->settings = dk_surface_settings_default ();
  race->model = teapot;
  if (teapot != NULL)
    {
      stopwatch_race (orbit, race, 2, 2, times);
      g_print ("The teapot in orbit at 512 px: %.0f frames a second, or %.0f as a draft\n",
               1000 * ORBIT_FRAMES / times[0], 1000 * ORBIT_FRAMES / times[1]);
    }
  if (argc > 1)
    return 0;
  compare_evaluators (race, 3);
  compare_evaluators (race, 10);
  compare_evaluators (race, DK_MAX_DEGREE);
  return 0;
}
