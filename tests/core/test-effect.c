/* What every kind of effect promises: the same pixels by parts, honest areas, and outlines. */
#include "shape/dk-figure.h"
#include "support/effects.h"
#include "support/photos.h"
#include "support/variation.h"

static const DkRect bounds = { 13, -7, 331, 207 };

static const struct
{
  const char *job;
  const char *words;
  const char *render;
} cases[] = {
  { "shape", "shape=star stroke-width=3", "filter=mitchell" },
  { "tear", "seed=3", "" },
  { "tear", "style=paper", "sampling=stochastic" },
  { "tear-alpha", "depth=8", "" },
  { "tear-alpha", "style=zigzag depth=4", "" },
  { "tear", "style=paper paper-kind=kraft clip-line=1", "" },
  { "tear-alpha", "style=paper paper-kind=handmade depth=5 resolution=100", "" },
  { "rip", "clip-line=1", "" },
  { "rip", "style=paper paper-kind=photo", "filter=tent" },
  { "outline", "width=4 width-2=3 width-3=12 glow=1 shadow=1 threshold=30", "" },
  { "outline", "smoothing=9 fill-holes=1 position=inside width-2=2", "" },
  { "cut-out", "shadow-blur=6", "" },
  { "outline", "width=9 join=miter", "" },
  { "outline", "width=12 position=center roughness=60", "filter=tent" },
  { "placed", "25", "" },
  { "placed", "0", "" },
  { "warp", "preset=cup label-size=70 tint=100 softness=100 grain=100 relight=100", "" },
  { "warp", "preset=arc", "" },
  { "warp", "preset=cylinder bend=100 taper=40 tilt=20 shading=50", "pixel-sampling=bicubic" },
  { "warp", "preset=twist bend=100", "level-sampling=linear filter=lanczos3" },
  { "warp", "preset=custom net=corners,0,0,.3,.1,.3,.15,0,.4", "sampling=msaa" },
  { "warp", "preset=custom net=corners,0,0,2,-.5,2,1.5,0,1", "level-sampling=nearest" },
  { "warp", "preset=page-curl bend=25 curl-direction=135 shading=50 rotation=20 scale=80", "" },
  { "warp", "preset=flag waves=3 offset-x=30", "" },
  { "warp", "preset=cup label-size=110 label-turn=-40", "" },
};

/* Noise in an ellipse, on a clear ground. */
static void
make_source (DkImage *source)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  ck_assert (dk_image_init (source, bounds, NULL));
  for (int i = 0; i < bounds.width * bounds.height; i++)
    {
      int row = i / bounds.width;
      double distance = hypot ((i % bounds.width - 165) / 1.6, row - 103);
      float alpha = (float) CLAMP (95 - distance, 0, 1);

      for (int channel = 0; channel < 4; channel++)
        source->pixels[4 * i + channel] =
          alpha * (channel < 3 ? (float) g_rand_double (random) : 1);
    }
}

static DkRegion *
trace (const DkImage *source)
{
  g_autofree guint8 *alpha = g_malloc_n ((gsize) bounds.width, (gsize) bounds.height);

  for (int i = 0; i < bounds.width * bounds.height; i++)
    alpha[i] = (guint8) lroundf (255 * source->pixels[4 * i + 3]);
  return dk_region_new_from_alpha (alpha, bounds, NULL);
}

static DkEffect *
prepare (int index, const DkImage *source, const DkRect *window)
{
  const char *job = cases[index].job;
  DkRenderSettings render = render_settings (cases[index].render);
  g_autoptr (DkRegion) region =
    g_str_equal (job, "outline") || g_str_equal (job, "tear-alpha") ? trace (source) : NULL;
  DkEffectInputs inputs = { bounds, 1, window, region, region != NULL, &render };
  DkShapeSettings shape = dk_shape_settings_default ();
  DkTearSettings tear = dk_tear_settings_default ();
  DkOutlineSettings outline = dk_outline_settings_default ();
  DkWarpSettings warp = dk_warp_settings_default ();

  if (g_str_equal (job, "shape"))
    {
      set_options (dk_shape_get_options (), &shape, cases[index].words);

      return dk_shape_prepare (&shape, &(DkShapeInputs) { { 0, 0, 50, 60 } },
                               (DkMatrix) { 2, 0, 0, 2, 30, 10 }, &inputs, NULL);
    }
  if (g_str_equal (job, "outline"))
    {
      set_options (dk_outline_get_options (), &outline, cases[index].words);
      return dk_outline_prepare (&outline, &inputs, NULL);
    }
  if (g_str_equal (job, "warp"))
    {
      g_auto (Photo) photo = { 0 };

      photo_init (&photo, bounds, POOR_CAMERA);
      inputs.underlay = &photo.underlay;
      set_options (dk_warp_get_options (), &warp, cases[index].words);
      return dk_warp_prepare (&warp, &inputs, NULL);
    }
  if (g_str_equal (job, "placed"))
    {
      DkMatrix matrix = dk_matrix_rotation (g_ascii_strtod (cases[index].words, NULL) * G_PI / 180);

      inputs.window = NULL;
      matrix.x0 = 9;
      return dk_effect_new_placed (dk_tear_prepare (&tear, &inputs, NULL), matrix, NULL);
    }
  set_options (dk_tear_get_options (), &tear, cases[index].words);
  if (g_str_equal (job, "rip"))
    {
      g_autoptr (DkRip) rip =
        dk_rip_new (&(DkRipSettings) { 2, -75, .stretch = 100, .turn = tear.clip_line ? 0 : 20 },
                    &tear, NULL, 0, &inputs, NULL);

      return dk_rip_prepare (rip, 0, &inputs, NULL);
    }
  if (g_str_equal (job, "cut-out"))
    return dk_cut_out_prepare (&tear, (DkCut) { DK_CUT_COLUMNS, 120, 70, 5 }, &inputs, NULL);
  return dk_tear_prepare (&tear, &inputs, NULL);
}

static Picture *
crop (const DkImage *image, DkRect area)
{
  Picture *picture = picture_new (area.width, area.height);

  dk_image_copy (image, &(DkImage) { area, (float *) picture->pixels }, area);
  return picture;
}

/* From no more of @source than the effect asks for. */
static Picture *
render_part (const DkEffect *effect, const DkImage *source, DkRect area)
{
  DkRect needed = dk_effect_get_source_area (effect, area);
  g_autoptr (Picture) part = crop (source, needed);
  Picture *picture = picture_new (area.width, area.height);

  ck_assert (dk_effect_render (effect, &(DkImage) { needed, (float *) part->pixels },
                               &(DkImage) { area, (float *) picture->pixels }, NULL, NULL));
  return picture;
}

static void
render_whole (const DkEffect *effect, const DkImage *source, DkRect area, DkImage *whole)
{
  ck_assert (dk_image_init (whole, area, NULL)
             && dk_effect_render (effect, source, whole, NULL, NULL));
}

START_TEST (parts_made_from_their_source_areas_are_the_whole)
{
  g_auto (DkImage) source = { 0 };
  g_auto (DkImage) whole = { 0 };

  make_source (&source);

  g_autoptr (DkEffect) effect = prepare (_i, &source, NULL);
  DkRect all = dk_rect_grow (dk_effect_get_extent (effect), 45);
  int n_changed = 0;

  render_whole (effect, &source, all, &whole);
  for (int y = all.y; y + 41 < all.y + all.height; y += 41)
    for (int x = all.x; x + 37 < all.x + all.width; x += 37)
      {
        DkRect area = { x, y, 37, 41 };
        DkAreaKind kind = dk_effect_classify_area (effect, area);
        g_autoptr (Picture) expected = crop (&whole, area);
        g_autoptr (Picture) part = render_part (effect, &source, area);
        g_autoptr (Picture) before = crop (&source, area);

        ck_assert_msg (picture_identical (part, expected), "at %d, %d", x, y);
        ck_assert (kind != DK_AREA_CLEAR || picture_area (part) == 0);
        ck_assert (kind != DK_AREA_SAME || picture_identical (part, before));
        n_changed += kind == DK_AREA_CHANGED && picture_area (part) > 0;
      }
  ck_assert_int_gt (n_changed, 2);
}

END_TEST

START_TEST (a_change_of_the_source_stays_within_its_changed_area)
{
  const DkRect dab = { 310, 80, 12, 12 };
  g_auto (DkImage) source = { 0 };
  g_auto (DkImage) before = { 0 };
  g_auto (DkImage) after = { 0 };

  make_source (&source);

  g_autoptr (DkEffect) areas = prepare (_i, &source, &(DkRect) { 0 });
  g_autoptr (DkEffect) first = prepare (_i, &source, NULL);
  DkRect all = dk_effect_get_extent (areas);
  DkRect changed = dk_effect_get_changed_area (areas, dab);
  int n_different = 0;

  ck_assert (dk_rect_equal (dk_rect_union (all, dk_effect_get_extent (first)), all));
  render_whole (first, &source, all, &before);
  for (int i = 0; i < dab.width * dab.height; i++)
    *dk_image_at (&source, dab.x + i % dab.width, dab.y + i / dab.width) = dk_rgba_splat (1);

  g_autoptr (DkEffect) second = prepare (_i, &source, NULL);

  render_whole (second, &source, all, &after);
  for (int i = 0; i < 4 * all.width * all.height; i++)
    if (fabsf (before.pixels[i] - after.pixels[i]) > 1e-4F)
      {
        DkRect pixel = { all.x + i / 4 % all.width, all.y + i / 4 / all.width, 1, 1 };

        if (dk_rect_is_empty (dk_rect_intersect (pixel, changed)))
          ck_abort_msg ("%d, %d changed", pixel.x, pixel.y);
        n_different++;
      }
  ck_assert_int_eq (n_different > 0, _i > 0);
  ck_assert (strstr (cases[_i].words, "zigzag") != NULL
             || strstr (cases[_i].words, "fill-holes") != NULL
             || changed.width * changed.height < 0.6 * all.width * all.height);
}

END_TEST

START_TEST (a_window_shows_what_the_whole_does)
{
  const DkRect window = { 50, 5, 70, 60 };
  g_auto (DkImage) source = { 0 };

  make_source (&source);

  g_autoptr (DkEffect) whole = prepare (_i, &source, NULL);
  g_autoptr (DkEffect) windowed = prepare (_i, &source, &window);
  g_autoptr (Picture) expected = render_part (whole, &source, window);
  g_autoptr (Picture) picture = render_part (windowed, &source, window);

  ck_assert_double_gt (picture_area (picture), 10);
  ck_assert_double_le (picture_difference (picture, expected), 1e-4);
}

END_TEST

START_TEST (a_warp_by_parts_is_the_warp_of_one_texture)
{
  DkRenderSettings render = render_settings (cases[_i].render);
  DkWarpSettings settings = dk_warp_settings_default ();
  g_auto (DkImage) source = { 0 };

  make_source (&source);
  set_options (dk_warp_get_options (), &settings, cases[_i].words);

  g_autoptr (DkEffect) effect = prepare (_i, &source, NULL);
  DkRect extent = dk_effect_get_extent (effect);
  g_autoptr (DkTexture) texture =
    dk_texture_new (source.pixels, DK_FORMAT_LINEAR_FLOAT, bounds.width, bounds.height,
                    dk_image_get_stride (&source), NULL);
  g_autoptr (DkScene) scene = dk_warp_to_scene (&settings, texture, bounds, NULL);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), extent, &render, NULL, NULL);
  g_autoptr (Picture) expected = picture_from_renderer (renderer, extent);
  g_autoptr (Picture) picture = render_part (effect, &source, extent);

  ck_assert_double_le (picture_difference (picture, expected), 1e-5);
}

END_TEST

typedef struct
{
  DkPoint start;
  DkPoint last;
  double area;
} Shoelace;

static void
add_step (DkVerb verb, const DkPoint *points, gpointer data)
{
  Shoelace *sum = data;
  DkPoint next = verb == DK_VERB_CLOSE ? sum->start : points[verb == DK_VERB_CUBIC ? 2 : 0];

  if (verb == DK_VERB_MOVE)
    sum->start = next;
  else
    sum->area += dk_point_cross (sum->last, next) / 2;
  sum->last = next;
}

static double
measure_outlines (DkEffect *effect)
{
  g_autoptr (DkPath) path = dk_effect_get_outlines (effect, NULL, NULL);
  Shoelace sum = { 0 };

  dk_path_foreach (path, add_step, &sum);
  dk_effect_free (effect);
  return sum.area;
}

START_TEST (outlines_enclose_the_closed_form_area_at_any_scale)
{
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 200, 100 });
  g_autoptr (DkRegion) disc = dk_region_new_ellipse ((DkBox) { 60, 10, 140, 90 }, NULL);
  DkTearSettings tear = dk_tear_settings_default ();
  DkOutlineSettings outline = dk_outline_settings_default ();
  DkWarpSettings warp = dk_warp_settings_default ();
  g_autoptr (DkPath) triangle = parse_path ("M 25 0 L 50 60 L 0 60 Z");
  g_autoptr (DkPaint) white = dk_paint_new_solid (WHITE);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();

  dk_scene_builder_fill (builder, triangle, DK_FILL_RULE_NONZERO, white);
  inputs.scale = _i == 0 ? 1 : 0.5;
  set_options (dk_tear_get_options (), &tear, "style=straight line-width=0");
  set_options (dk_warp_get_options (), &warp, "preset=custom net=corners,0,0,1,0,.5,1,0,1");

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);

  assert_near (measure_outlines (dk_scene_prepare (scene, dk_matrix_scaling (2, 1), &inputs, NULL)),
               3000, 1);
  assert_near (measure_outlines (dk_warp_prepare (&warp, &inputs, NULL)), 15000, 10);
  assert_near (measure_outlines (
                 dk_cut_out_prepare (&tear, (DkCut) { DK_CUT_ROWS, 40, 20, 4 }, &inputs, NULL)),
               16000, 10);
  assert_near (measure_outlines (dk_effect_new_placed (dk_tear_prepare (&tear, &inputs, NULL),
                                                       dk_matrix_rotation (1), NULL)),
               20000, 10);
  inputs.region = disc;
  assert_near (measure_outlines (dk_tear_prepare (&tear, &inputs, NULL)), G_PI * 40 * 40, 10);
  assert_near (measure_outlines (dk_outline_prepare (&outline, &inputs, NULL)), G_PI * 46 * 46, 10);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, parts_made_from_their_source_areas_are_the_whole, 0,
                       G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, a_change_of_the_source_stays_within_its_changed_area, 0,
                       G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, a_window_shows_what_the_whole_does, 0, G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, a_warp_by_parts_is_the_warp_of_one_texture, 17, G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, outlines_enclose_the_closed_form_area_at_any_scale, 0, 2);
}
