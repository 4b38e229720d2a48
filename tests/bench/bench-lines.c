/* Line drawings: the teapot in orbit, and models that differ tenfold in size.  With any argument it
 * runs the orbits alone, which suits a profiler. */
#include <deckle/deckle.h>

#include "model/formats/dk-model-file.h"
#include "stopwatch.h"

enum
{
  ORBIT_SIDE = 512,
  ORBIT_FRAMES = 24,
  LARGE_SIDE = 1000,
};

static void
draw (const DkModel *model, const DkLineDrawingSettings *settings, int side, double detail)
{
  DkRect canvas = { 0, 0, side, side };
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * (gsize) side);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene =
    dk_line_drawing_to_scene (model, settings, dk_box_from_rect (canvas), detail, NULL, &error);

  stopwatch_check (error);

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, NULL, NULL, NULL);

  dk_renderer_render (renderer, canvas, DK_FORMAT_SRGB_8, pixels, (gsize) side * sizeof *pixels,
                      NULL, NULL);
}

static const struct
{
  const char *name;
  DkHatching hatching;
  double detail;
} orbits[] = { { "lines", DK_HATCHING_NONE, 1 },
               { "hatched, as a draft", DK_HATCHING_LINES, 0.3 },
               { "cross-hatched, as a draft", DK_HATCHING_CROSS, 0.3 },
               { "cross-hatched", DK_HATCHING_CROSS, 1 } };

static void
orbit (void *teapot, int index)
{
  DkLineDrawingSettings settings = dk_line_drawing_settings_default ();

  settings.hatching.kind = orbits[index].hatching;
  for (int frame = 0; frame < ORBIT_FRAMES; frame++)
    {
      settings.view.azimuth = 360.0 * frame / ORBIT_FRAMES;
      draw (teapot, &settings, ORBIT_SIDE, orbits[index].detail);
    }
}

/* A ring with ripples, of 2 @around² triangles. */
static char *
write_ring (int around)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < around; row++)
    for (int i = 0; i < around; i++)
      {
        double u = 2 * G_PI * i / around;
        double v = 2 * G_PI * row / around;
        double tube = 4e5 * (1 + 0.15 * sin (9 * u + 2 * v));

        g_string_append_printf (text, "v %.0f %.0f %.0f\n", (1e6 + tube * cos (v)) * sin (u),
                                tube * sin (v), (1e6 + tube * cos (v)) * cos (u));
      }
  for (int row = 0; row < around; row++)
    for (int i = 0; i < around; i++)
      {
        int above = (row + 1) % around * around + 1;
        int next = (i + 1) % around;

        g_string_append_printf (text, "f %d %d %d %d\n", row * around + i + 1,
                                row * around + next + 1, above + next, above + i);
      }
  return g_string_free (text, FALSE);
}

/* The last two are cross-hatched. */
static void
read_and_draw (void *texts, int index)
{
  DkLineDrawingSettings settings = dk_line_drawing_settings_default ();
  g_autoptr (DkModel) model = dk_model_parse ("", ((char **) texts)[index % 2], NULL);

  settings.hatching.kind = index >= 2 ? DK_HATCHING_CROSS : DK_HATCHING_NONE;
  draw (model, &settings, LARGE_SIDE, 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file =
    g_file_new_build_filename (g_getenv ("DECKLE_DATA") != NULL ? g_getenv ("DECKLE_DATA") : ".",
                               "teaset", "teapot.bpt", NULL);
  g_autoptr (DkModel) teapot = dk_model_load (file, NULL, NULL);
  double times[4];

  if (teapot != NULL)
    stopwatch_race (orbit, teapot, G_N_ELEMENTS (orbits), 3, times);
  for (gsize i = 0; i < G_N_ELEMENTS (orbits) && teapot != NULL; i++)
    g_print ("The teapot, %s: %.0f frames a second\n", orbits[i].name,
             1000 * ORBIT_FRAMES / times[i]);

  if (argc > 1)
    return 0;

  g_autofree char *small = write_ring (224);
  g_autofree char *large = write_ring (708);

  stopwatch_race (read_and_draw, (char *[]) { small, large }, 4, 3, times);
  for (int i = 1; i < 4; i += 2)
    g_print ("A million triangles%s: %.1f s, which is %.1f times a tenth's\n",
             i > 1 ? ", cross-hatched" : "", times[i] / 1000, times[i] / times[i - 1]);
  return 0;
}
