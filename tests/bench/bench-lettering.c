/* Lettering of ten times the letters, on a curve ten times as long. */
#include <deckle/deckle.h>

#include "stopwatch.h"

static void
draw (void *data, int index)
{
  const char *phrase = "Forty letters and spaces, give or take. ";
  int count = index == 0 ? 5 : 50;
  DkLetteringSettings settings = *(DkLetteringSettings *) data;
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 900 * count, 160 });
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (DkPath) wave = dk_path_new ();
  g_autoptr (GError) error = NULL;
  g_auto (DkImage) image = { 0 };

  dk_path_move_to (wave, (DkPoint) { 0, 100 });
  for (int i = 0; i < count; i++)
    {
      g_string_append (text, phrase);
      dk_path_cubic_to (wave, (DkPoint) { 900 * i + 300, 0 }, (DkPoint) { 900 * i + 600, 200 },
                        (DkPoint) { 900 * i + 900, 100 });
    }
  settings.text = text->str;
  inputs.scale = 0.5;

  g_autoptr (DkEffect) effect =
    dk_lettering_prepare (&settings,
                          &(DkShapeInputs) { .paths = (const DkPath *[]) { wave }, .n_paths = 1 },
                          dk_matrix_identity (), &inputs, &error);

  if (effect != NULL)
    dk_effect_apply (effect, NULL, &image, NULL, &error);
  stopwatch_check (error);
}

int
main (void)
{
  static const char *const looks[] = { "", "bend-letters=1", "stroke-width=2 long-shadow=9" };

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      DkLetteringSettings settings = dk_lettering_settings_default ();
      double times[2];

      settings.layout = DK_LAYOUT_PATH;
      dk_options_parse (dk_lettering_get_options (), looks[i], &settings, NULL);
      stopwatch_race (draw, &settings, 2, 5, times);
      g_print ("2,000 letters [%s]: %.0f ms, which is %.1f times a tenth's\n", looks[i], times[1],
               times[1] / times[0]);
    }
  return 0;
}
