/* Torn edges and cuts. */
#include <deckle/dk-tear.h>

#include "edge/dk-offset-texture.h"
#include "support/effects.h"
#include "support/variation.h"
#include "tear/dk-tear-effect.h"

static const DkRect sheet = { 20, 20, 200, 140 };
static const DkRect page = { 0, 0, 240, 180 };

/* With no shadow, and a black line only if @words ask for one. */
static DkTearSettings
plain (const char *words)
{
  DkTearSettings settings = dk_tear_settings_default ();

  settings.shadow = FALSE;
  settings.line_width = 0;
  settings.line_color = BLACK;
  set_options (dk_tear_get_options (), &settings, words);
  return settings;
}

static Picture *
tear (DkTearSettings settings, DkRect bounds, const DkRegion *region, DkRect area)
{
  return picture_from_effect (tear_new (&settings, bounds, region), bounds, area);
}

static Picture *
paint_edge (const void *settings)
{
  DkTearSettings own = *(const DkTearSettings *) settings;

  own.top = TRUE;
  own.left = TRUE;
  g_autoptr (Picture) source = picture_new (110, 90);

  /* With a clear stripe, for the line to cross. */
  for (int i = 0; i < 110 * 90; i++)
    source->pixels[i] = dk_rgba_splat (i % 110 / 10 != 5);
  return picture_apply_effect (tear_new (&own, (DkRect) { 10, 10, 90, 70 }, NULL), source);
}

static Picture *
paint_sides (const void *data)
{
  const DkTearSettings *sides = data;
  DkTearSettings own = plain ("");

  own.top = sides->top;
  own.right = sides->right;
  own.bottom = sides->bottom;
  own.left = sides->left;
  own.keep = sides->keep;
  return tear (own, sheet, NULL, page);
}

START_TEST (every_option_changes_the_picture)
{
  assert_every_option_matters (dk_tear_get_options (), sizeof (DkTearSettings),
                               (const char *[]) { "zoom=0.7", "style=paper",
                                                  "style=paper paper-kind=newsprint", NULL },
                               paint_edge);
  assert_every_option_matters (dk_tear_get_side_options (), sizeof (DkTearSettings),
                               (const char *[]) { "", NULL }, paint_sides);
}

END_TEST

static const char *const styles[] = {
  "", "scatter=1", "style=zigzag", "style=wave", "style=paper fibers=0", "depth=0"
};

START_TEST (the_edge_stays_in_its_envelope_and_untorn_sides_are_straight)
{
  DkTearSettings settings = plain (styles[_i]);

  settings.left = FALSE;

  g_autoptr (Picture) picture = tear (settings, sheet, NULL, page);
  int inset = settings.style == DK_TEAR_STYLE_PAPER ? 45 : (int) ceil (1.2 * settings.depth);

  for (int y = 0; y < page.height; y++)
    for (int x = 0; x < page.width; x++)
      {
        bool kept = x >= 20 && x < 220 - inset && y >= 20 + inset && y < 160 - inset;
        bool gone = x < 20 || x >= 220 || y < 20 || y >= 160;

        if ((kept || gone) && !dk_rgba_equal (picture_at (picture, x, y), dk_rgba_splat (kept)))
          ck_abort_msg ("pixel %d, %d", x, y);
      }
  ck_assert_double_le (picture_area (picture), 200 * 140 - 200 * settings.depth / 2);
}

END_TEST

START_TEST (a_small_square_is_one_piece_for_a_thousand_seeds)
{
  DkTearSettings settings = plain ("");
  DkRect bounds = { 0, 0, 64, 64 };

  for (settings.seed = 0; settings.seed < 1000; settings.seed++)
    {
      g_autoptr (Picture) picture = tear (settings, bounds, NULL, bounds);
      g_autoptr (DkRegion) region = region_from_picture (picture, DK_ALPHA);

      ck_assert_int_eq (region->polygon.ends.length, 1);
      ck_assert (picture_alpha (picture, 16, 16) + picture_alpha (picture, 47, 16)
                   + picture_alpha (picture, 16, 47) + picture_alpha (picture, 47, 47)
                 == 4);
    }
}

END_TEST

START_TEST (scatter_makes_islands)
{
  g_autoptr (Picture) picture = tear (plain ("scatter=1 depth=30 pitch=10"), sheet, NULL, page);
  g_autoptr (DkRegion) region = region_from_picture (picture, DK_ALPHA);

  ck_assert_int_gt (region->polygon.ends.length, 10);
}

END_TEST

START_TEST (an_edge_that_slides_along_itself_keeps_its_pixels_and_one_that_advances_ripples)
{
  DkRect stretch = { 70, 0, 100, 60 };
  g_autoptr (Picture) first = tear (plain ("line-width=2"), sheet, NULL, stretch);
  g_autoptr (Picture) slid =
    tear (plain ("line-width=2"), (DkRect) { 33, 20, 200, 140 }, NULL, stretch);
  g_autoptr (Picture) nudged =
    tear (plain ("line-width=2"), (DkRect) { 20, 21, 200, 140 }, NULL, (DkRect) { 70, 1, 100, 60 });
  g_autoptr (Picture) again = tear (plain ("line-width=2"), sheet, NULL, stretch);

  assert_near (picture_difference (first, slid), 0, 1e-5);
  ck_assert (picture_identical (first, again));
  ck_assert_double_gt (picture_difference (first, nudged), 0.1);
  ck_assert_double_lt (fabs (picture_area (first) - picture_area (nudged)), 100);
}

END_TEST

START_TEST (the_other_piece_fits_exactly)
{
  DkTearSettings settings = plain (styles[_i / 2]);
  g_autoptr (DkPath) bent = parse_path ("M 30 25 L 210 30 L 120 80 L 205 155 L 25 150");
  g_autoptr (DkRegion) region =
    _i % 2 == 1
      ? dk_region_new_from_paths ((const DkPath *[]) { bent }, 1, DK_FILL_RULE_NONZERO, page, NULL)
      : NULL;
  g_autoptr (Picture) inside = tear (settings, sheet, region, sheet);

  settings.keep = DK_KEEP_OUTSIDE;

  g_autoptr (Picture) outside = tear (settings, sheet, region, sheet);
  double worst = 0;

  for (int i = 0; i < sheet.width * sheet.height; i++)
    worst = fmax (worst, fabsf (inside->pixels[i][DK_ALPHA] + outside->pixels[i][DK_ALPHA] - 1));
  assert_near (worst, 0, 1e-4);
  ck_assert_double_gt (picture_area (outside), 2000);
}

END_TEST

static WidthError
measure_line (const char *words, bool ellipse, double width)
{
  DkRect bounds = { 20, 20, 380, 270 };
  g_autoptr (DkRegion) region =
    ellipse ? dk_region_new_ellipse (dk_box_from_rect (bounds), NULL) : NULL;
  g_autoptr (Picture) picture = tear (plain (words), bounds, region, (DkRect) { 0, 0, 420, 310 });
  g_autoptr (DkRegion) inner = region_from_picture (picture, 0);
  g_autoptr (DkRegion) outer = region_from_picture (picture, DK_ALPHA);
  WidthError error = measure_width (inner, outer, width);

  g_print ("%s: rms %.3f, worst %.3f, mean %+.3f\n", words, error.rms, error.worst, error.mean);
  return error;
}

START_TEST (a_line_holds_its_width_on_a_jagged_edge)
{
  /* With this pitch the longest wave is 64 px. */
  ck_assert_double_le (measure_line ("line-width=4 depth=36 pitch=80", _i, 4).rms, 0.15);
  ck_assert_double_le (measure_line ("line-width=4", _i, 4).rms, 0.15);
  ck_assert_double_le (measure_line ("line-width=4 line-method=distance", _i, 4).rms, 0.15);
  ck_assert_double_le (measure_line ("line-width=4 scatter=1", _i, 4).rms, 0.3);
  ck_assert_double_gt (measure_line ("line-width=4 orientations=1", _i, 4).rms, 0.3);
}

END_TEST

START_TEST (shifted_copies_are_never_too_wide)
{
  g_autoptr (Picture) copies =
    tear (plain ("line-width=4 line-method=multi-pass"), sheet, NULL, page);
  g_autoptr (Picture) distance =
    tear (plain ("line-width=4.1 line-method=distance"), sheet, NULL, page);
  g_autoptr (Picture) straight = tear (plain ("line-width=4 line-method=multi-pass orientations=3 "
                                              "depth=0"),
                                       sheet, NULL, (DkRect) { 100, 0, 1, 20 });

  for (int i = 0; i < page.width * page.height; i++)
    if (copies->pixels[i][DK_ALPHA] > distance->pixels[i][DK_ALPHA] + 0.01)
      ck_abort_msg ("pixel %d", i);
  ck_assert_double_ge (picture_area (straight), 4 * cos (G_PI / 3));
}

END_TEST

START_TEST (offset_textures_clear_the_ripples_and_repeat_each_half_turn)
{
  g_autofree DkOffsetTexture *texture = g_new (DkOffsetTexture, 1);
  DkRipple ripple;

  dk_ripple_init (&ripple, 1, _i == 0 ? 0 : 20, 20);
  dk_offset_texture_init (texture, &ripple, 3, 1, 8);
  for (int i = 0; i < 200; i++)
    {
      DkPoint place = { i, 3 * i };
      double height = dk_ripple_height (&ripple, place, 1);
      double offset = dk_offset_texture_look_up (texture, place, (DkPoint) { cos (i), sin (i) });

      ck_assert_double_ge (offset, height + 3 - 1e-9);
      ck_assert (_i > 0 || fabs (offset - 3) < 1e-9);
      assert_near (offset,
                   dk_offset_texture_look_up (texture, place, (DkPoint) { -cos (i), -sin (i) }),
                   1e-9);
    }
}

END_TEST

START_TEST (the_line_scales_by_mip_level)
{
  static const struct
  {
    const char *words;
    double width;
  } cases[] = {
    { "zoom=1", 3 },          { "zoom=0.5", 3 }, { "zoom=0.25", 3 },
    { "zoom=0.70711", 3.18 }, { "zoom=2", 6 },   { "zoom=0.25 line-scaling=0.5", 1.5 },
  };

  g_autofree char *words = g_strconcat (cases[_i].words, " line-width=3 pitch=80 depth=30",
                                        _i < 5 ? " line-scaling=0" : "", NULL);

  assert_near (measure_line (words, false, cases[_i].width).mean, 0, 0.1);
}

END_TEST

START_TEST (papers_core_swells_and_pinches_out)
{
  DkRect strip = { 0, 0, 3000, 60 };
  DkTearSettings settings = plain ("style=paper fibers=0");
  double mean = 0;
  double squares = 0;

  settings.core_color = RED;

  g_autoptr (Picture) picture = tear (settings, (DkRect) { -100, 0, 3200, 200 }, NULL, strip);

  for (int x = 0; x < strip.width; x++)
    {
      double width = 0;

      for (int y = 0; y < strip.height; y++)
        {
          width += picture_alpha (picture, x, y) - picture_at (picture, x, y)[1];
          if (picture_at (picture, x, y)[1] > picture_alpha (picture, x, y))
            ck_abort_msg ("print beyond the sheet at %d, %d", x, y);
        }
      mean += width / strip.width;
      squares += width * width / strip.width;
    }
  ck_assert_double_gt (sqrt (squares - mean * mean), mean / 2);
  ck_assert_double_gt (mean, 3);
}

END_TEST

START_TEST (the_extent_holds_the_shadow_and_areas_agree)
{
  DkTearSettings settings = plain (_i == 0 ? "shadow=1 line-width=2" : "shadow=1 style=paper");
  g_autoptr (DkEffect) effect = tear_new (&settings, sheet, NULL);
  DkRect extent = dk_effect_get_extent (effect);
  g_autoptr (Picture) whole = tear (settings, sheet, NULL, extent);
  g_autoptr (Picture) part =
    tear (settings, sheet, NULL, (DkRect) { extent.x + 50, extent.y + 7, 31, 40 });

  ck_assert (dk_rect_equal (dk_rect_intersect (extent, dk_tear_estimate_extent (&settings,
                                                                                &(DkEffectInputs) {
                                                                                  sheet, 1 })),
                            extent));
  for (int x = 0; x < extent.width; x++)
    assert_near (picture_alpha (whole, x, extent.height - 1), 0, 0.002);
  for (int y = 0; y < 40; y++)
    ck_assert_mem_eq (&part->pixels[31 * (gsize) y], &whole->pixels[(y + 7) * extent.width + 50],
                      31 * sizeof (DkRgba));
}

END_TEST

START_TEST (only_the_band_along_the_edge_needs_work)
{
  DkTearSettings settings = dk_tear_settings_default ();
  g_autoptr (DkEffect) effect = tear_new (&settings, (DkRect) { 0, 0, 2048, 2048 }, NULL);
  int changed = 0;

  for (int i = 0; i < 256; i++)
    changed +=
      dk_effect_classify_area (effect, (DkRect) { 128 * (i % 16), 128 * (i / 16), 128, 128 })
      != DK_AREA_SAME;
  ck_assert_int_eq (changed, 60);
}

END_TEST

START_TEST (a_cut_has_two_matching_edges_and_shows_nothing_of_the_band)
{
  DkTearSettings settings = plain (styles[_i]);
  g_autoptr (Picture) source = picture_new (100, 300);

  for (int i = 0; i < 100 * 300; i++)
    source->pixels[i] = (DkRgba) { i / 10000 == 0, i / 10000 == 1, i / 10000 == 2, 1 };

  DkEffect *effect = dk_cut_out_prepare (&settings, (DkCut) { DK_CUT_ROWS, 100, 100, 10 },
                                         &(DkEffectInputs) { { 0, 0, 100, 300 }, 1 }, NULL);

  ck_assert (dk_rect_equal (dk_effect_get_extent (effect), (DkRect) { 0, 0, 100, 210 }));

  g_autoptr (Picture) picture = picture_apply_effect (effect, source);

  for (int x = 0; x < 100; x++)
    {
      DkRgba sum = DK_TRANSPARENT;

      for (int y = 0; y < 300; y++)
        sum += picture_at (picture, x, y);
      ck_assert (sum[1] == 0);
      assert_near (sum[0] + sum[2], 200 - settings.depth, 0.01);
    }
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_loop_test (tests, the_edge_stays_in_its_envelope_and_untorn_sides_are_straight, 0, 6);
  tcase_add_test (tests, a_small_square_is_one_piece_for_a_thousand_seeds);
  tcase_add_test (tests, scatter_makes_islands);
  tcase_add_test (tests,
                  an_edge_that_slides_along_itself_keeps_its_pixels_and_one_that_advances_ripples);
  tcase_add_loop_test (tests, the_other_piece_fits_exactly, 0, 8);
  tcase_add_loop_test (tests, a_line_holds_its_width_on_a_jagged_edge, 0, 2);
  tcase_add_test (tests, shifted_copies_are_never_too_wide);
  tcase_add_loop_test (tests, offset_textures_clear_the_ripples_and_repeat_each_half_turn, 0, 2);
  tcase_add_loop_test (tests, the_line_scales_by_mip_level, 0, 6);
  tcase_add_test (tests, papers_core_swells_and_pinches_out);
  tcase_add_loop_test (tests, the_extent_holds_the_shadow_and_areas_agree, 0, 2);
  tcase_add_test (tests, only_the_band_along_the_edge_needs_work);
  tcase_add_loop_test (tests, a_cut_has_two_matching_edges_and_shows_nothing_of_the_band, 0, 4);
}
