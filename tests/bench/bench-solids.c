/* Solid lettering of ten times the glyphs, from outlines to pixels. */
#include <deckle/deckle.h>

#include "geometry/dk-path-private.h"
#include "stopwatch.h"

typedef struct
{
  DkExtrudeSettings settings;
  DkPath *pages[2];
} Race;

/* Lines of fifty letters. */
static DkPath *
set_page (int n_lines)
{
  DkLetteringSettings settings = dk_lettering_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 2000, 100 });
  g_autoptr (DkPath) line = dk_path_new ();
  g_autoptr (GError) error = NULL;
  DkPath *page = dk_path_new ();

  dk_path_move_to (line, (DkPoint) { 0, 60 });
  dk_path_line_to (line, (DkPoint) { 2000, 60 });
  settings.layout = DK_LAYOUT_PATH;
  settings.text = "TheQuickBrownFoxJumpsOverTheLazyDog&SphinxOfQuartz";
  settings.text_size = 56;

  g_autoptr (DkEffect) effect =
    dk_lettering_prepare (&settings,
                          &(DkShapeInputs) { .paths = (const DkPath *[]) { line }, .n_paths = 1 },
                          dk_matrix_identity (), &inputs, &error);
  g_autoptr (DkPath) letters =
    effect != NULL ? dk_effect_get_outlines (effect, NULL, &error) : NULL;

  stopwatch_check (error);
  for (int i = 0; i < n_lines; i++)
    dk_path_add_view (page, dk_path_get_view (letters), dk_matrix_translation (0, 70 * i));
  return page;
}

static void
draw (void *data, int index)
{
  const Race *race = data;
  g_autoptr (GError) error = NULL;
  g_auto (DkImage) image = { 0 };
  DkBox box = { 0 };
  g_autoptr (DkModel) model =
    dk_model_new_extruded (race->pages[index], &race->settings.solid, NULL, &error);
  g_autoptr (DkScene) scene =
    model != NULL ? dk_extrude_to_scene (model, &race->settings, 1, &box, NULL, &error) : NULL;

  stopwatch_check (error);

  DkEffectInputs inputs = dk_effect_inputs_default (dk_rect_around (box));
  g_autoptr (DkEffect) effect = dk_scene_prepare (scene, dk_matrix_identity (), &inputs, &error);

  if (effect != NULL)
    dk_effect_apply (effect, NULL, &image, NULL, &error);
  stopwatch_check (error);
}

int
main (void)
{
  static const char *const looks[] = { "depth=10 bevel=1.5 material=polished ground-shadow=1",
                                       "profile=inflate depth=0" };
  Race race = { .pages = { set_page (4), set_page (40) } };

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      double times[2];

      race.settings = dk_extrude_settings_default ();
      dk_options_parse (dk_extrude_get_options (), looks[i], &race.settings, NULL);
      stopwatch_race (draw, &race, 2, 3, times);
      g_print ("2,000 glyphs [%s]: %.0f ms, which is %.1f times a tenth's\n", looks[i], times[1],
               times[1] / times[0]);
    }
  dk_path_free (race.pages[0]);
  dk_path_free (race.pages[1]);
  return 0;
}
