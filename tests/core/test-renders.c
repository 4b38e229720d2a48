/* A render of each kind, to compare between systems.  Each must differ from all the others. */
#include "support/suite.h"
#include "support/sums.h"

enum
{
  SIDE = 240,
};

static const DkRect CANVAS = { 0, 0, SIDE, SIDE };

static void
add_effect (GString *sums, const char *name, DkEffect *effect, const DkImage *source)
{
  static guint8 pixels[SIDE * SIDE * 4];

  ck_assert_msg (effect != NULL, "%s was refused", name);
  ck_assert (
    dk_effect_render_pixels (effect,
                             source != NULL ? (DkPixels[]) { dk_image_as_pixels (source) } : NULL,
                             &(DkPixels) { CANVAS, DK_FORMAT_SRGB_8, pixels, (gsize) 4 * SIDE },
                             NULL, NULL));
  sums_add (sums, name, pixels, sizeof pixels);
  dk_effect_free (effect);
}

static DkEffect *
prepare_scene (DkScene *scene, const char *words)
{
  DkRenderSettings render = dk_render_settings_default ();
  DkEffectInputs inputs = { .bounds = CANVAS, .scale = 1, .render = &render };

  ck_assert_ptr_nonnull (scene);
  ck_assert (dk_options_parse (dk_render_get_options (), words, &render, NULL));

  DkEffect *effect = dk_scene_prepare (scene, dk_matrix_identity (), &inputs, NULL);

  dk_scene_unref (scene);
  return effect;
}

static DkEffect *
prepare_svg (const char *name, const char *words)
{
  g_autoptr (GFile) file = g_file_new_build_filename (EXAMPLES, name, NULL);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  ck_assert_ptr_nonnull (svg);
  return prepare_scene (dk_svg_to_scene (svg, (DkPoint) { SIDE, SIDE }, NULL, NULL), words);
}

static void
add_drawings (GString *sums)
{
  static const char *const files[] = { "landscape.svg", "mug.svg",   "cloth.svg",   "studio.svg",
                                       "emblem.svg",    "label.svg", "settings.svg" };
  static const char *const schemes[] = { "filter=mitchell",     "filter=lanczos3",
                                         "light=perceptual",    "sampling=none",
                                         "sampling=rgss",       "sampling=stochastic",
                                         "sampling=stratified", "sampling=msaa",
                                         "sampling=a-buffer" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    add_effect (sums, files[i], prepare_svg (files[i], ""), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (schemes); i++)
    add_effect (sums, schemes[i], prepare_svg ("landscape.svg", schemes[i]), NULL);
}

static void
add_surfaces (GString *sums)
{
  static const char *const looks[] = { "material=glossy ground-shadow=1",
                                       "ink-width=2 shading=toon", "material=metal",
                                       "material=glass" };
  g_autoptr (DkModel) model = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_MUG }, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      DkSurfaceSettings settings = dk_surface_settings_default ();

      ck_assert (dk_options_parse (dk_surface_get_options (), looks[i], &settings, NULL));
      add_effect (sums, looks[i],
                  prepare_scene (dk_model_to_scene (model, &settings, dk_box_from_rect (CANVAS),
                                                    NULL, NULL),
                                 ""),
                  NULL);
    }
}

static void
add_solids_and_lines (GString *sums)
{
  static const char *const looks[] = { "material=polished ground-shadow=1 bevel=9",
                                       "profile=inflate" };
  DkLineDrawingSettings drawing = dk_line_drawing_settings_default ();
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkModel) mug = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_MUG }, NULL);

  dk_path_add_ellipse (path, (DkBox) { 40, 40, 170, 150 });
  dk_path_add_rectangle (path, (DkBox) { 110, 110, 200, 200 }, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      DkExtrudeSettings settings = dk_extrude_settings_default ();

      ck_assert (dk_options_parse (dk_extrude_get_options (), looks[i], &settings, NULL));

      g_autoptr (DkModel) model = dk_model_new_extruded (path, &settings.solid, NULL, NULL);

      add_effect (sums, looks[i],
                  prepare_scene (dk_extrude_to_scene (model, &settings, 1, NULL, NULL, NULL), ""),
                  NULL);
    }
  drawing.hatching.kind = DK_HATCHING_CROSS;
  add_effect (sums, "line drawing",
              prepare_scene (dk_line_drawing_to_scene (mug, &drawing, dk_box_from_rect (CANVAS), 1,
                                                       NULL, NULL),
                             ""),
              NULL);
}

static void
add_edges_and_warps (GString *sums)
{
  static const char *const tears[] = { "style=break-line", "style=paper",
                                       "style=paper paper-kind=classic",
                                       "style=paper paper-kind=handmade" };
  static const char *const outlines[] = { "width=9 shadow=1", "width=7 roughness=60" };
  static const char *const warps[] = { "preset=flag", "preset=cylinder shading=50",
                                       "preset=page-curl" };
  DkRect bounds = { 30, 30, 180, 180 };
  g_autoptr (DkEffect) picture = prepare_svg ("landscape.svg", "");
  g_autoptr (DkPath) disc = dk_path_new ();
  g_auto (DkImage) source = { 0 };

  dk_path_add_ellipse (disc, dk_box_from_rect (bounds));
  ck_assert (dk_image_init (&source, bounds, NULL));
  ck_assert (dk_effect_render (picture, NULL, &source, NULL, NULL));

  g_autoptr (DkRegion) region =
    dk_region_new_from_paths ((const DkPath *[]) { disc }, 1, DK_FILL_RULE_NONZERO, bounds, NULL);
  DkEffectInputs inputs = { .bounds = bounds, .scale = 1, .region = region };

  for (gsize i = 0; i < G_N_ELEMENTS (tears); i++)
    {
      DkTearSettings settings = dk_tear_settings_default ();

      ck_assert (dk_options_parse (dk_tear_get_options (), tears[i], &settings, NULL));
      add_effect (sums, tears[i], dk_tear_prepare (&settings, &inputs, NULL), &source);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (outlines); i++)
    {
      DkOutlineSettings settings = dk_outline_settings_default ();

      ck_assert (dk_options_parse (dk_outline_get_options (), outlines[i], &settings, NULL));
      add_effect (sums, outlines[i], dk_outline_prepare (&settings, &inputs, NULL), &source);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (warps); i++)
    {
      DkWarpSettings settings = dk_warp_settings_default ();

      ck_assert (dk_options_parse (dk_warp_get_options (), warps[i], &settings, NULL));
      add_effect (sums, warps[i], dk_warp_prepare (&settings, &inputs, NULL), &source);
    }
}

START_TEST (every_kind_gives_a_picture_of_its_own)
{
  g_autoptr (GString) sums = g_string_new (NULL);

  add_drawings (sums);
  add_surfaces (sums);
  add_solids_and_lines (sums);
  add_edges_and_warps (sums);
  sums_save (sums, "core.sums");
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_kind_gives_a_picture_of_its_own);
}
