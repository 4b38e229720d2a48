/* Model files, from their text to pixels. */
#include <deckle/deckle.h>
#include <sys/resource.h>

#include "model/formats/dk-model-file.h"
#include "stopwatch.h"

enum
{
  SIDE = 1000,
};

/* A tube of @rows bands, whose top is @taper as wide as its bottom.  At 0 it is a cone. */
static char *
write_tube (int around, int rows, double taper)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row <= rows; row++)
    for (int i = 0; i < around; i++)
      {
        double radius = 1e6 * (1 + (taper - 1) * row / rows);

        g_string_append_printf (text, "v %.0f %.0f %.0f\n", radius * cos (2 * G_PI * i / around),
                                2e6 * row / rows, radius * sin (2 * G_PI * i / around));
      }
  for (int row = 0; row < rows; row++)
    for (int i = 0; i < around; i++)
      {
        int first = row * around + i + 1;
        int next = row * around + (i + 1) % around + 1;

        g_string_append_printf (text, "f %d %d %d %d\n", first, first + around, next + around,
                                next);
      }
  return g_string_free (text, FALSE);
}

static void
draw (void *texts, int index)
{
  DkRect canvas = { 0, 0, SIDE, SIDE };
  DkSurfaceSettings settings = dk_surface_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default (canvas);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkModel) model = dk_model_parse ("", ((char **) texts)[index], &error);
  g_autoptr (DkScene) scene =
    model != NULL ? dk_model_to_scene (model, &settings, dk_box_from_rect (canvas), NULL, &error)
                  : NULL;
  g_autoptr (DkEffect) effect =
    scene != NULL ? dk_scene_prepare (scene, dk_matrix_identity (), &inputs, &error) : NULL;
  g_auto (DkImage) image = { 0 };

  if (effect != NULL)
    dk_effect_apply (effect, NULL, &image, NULL, &error);
  stopwatch_check (error);
}

int
main (void)
{
  static const int counts[] = { 1500, 20000 };
  double milliseconds[2];
  struct rusage usage;

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *cone = write_tube (counts[i], 1, 0);
      g_autofree char *tube = write_tube (counts[i] / 2, 1, 1);

      stopwatch_race (draw, (char *[]) { cone, tube }, 2, 3, milliseconds);
      g_print ("A cone of %d triangles: %.0f ms, which is %.1f times a tube's time\n", counts[i],
               milliseconds[0], milliseconds[0] / milliseconds[1]);
    }

  g_autofree char *large = write_tube (1000, 500, 0.5);

  stopwatch_race (draw, (void *) &large, 1, 3, milliseconds);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("A million triangles: %.0f ms, and %ld MB at the peak\n", milliseconds[0],
           usage.ru_maxrss / 1024);
  return 0;
}
