/* Paper stocks: fibres of their own size, a core that two pieces share, and a grain. */
#include "support/effects.h"
#include "support/variation.h"
#include "tear/dk-tear-effect.h"

enum
{
  LENGTH = 1200,
};

static DkTearSettings
make_settings (const char *words)
{
  DkTearSettings settings = dk_tear_settings_default ();

  set_options (dk_tear_get_options (), &settings, "style=paper shadow=0 resolution=300");
  set_options (dk_tear_get_options (), &settings, words);
  return settings;
}

/* Tears all round a large square. */
static void
trace (DkTornEdge *torn, const DkTearSettings *settings)
{
  dk_tear_start_edge (torn, settings, 1, &(DkEffectInputs) { .scale = 1 });
  ck_assert (dk_tear_follow_box (torn, (DkBox) { 0, 0, LENGTH, LENGTH },
                                 (bool[]) { true, true, true, true }, NULL));
  ck_assert (dk_tear_trace_side (torn, NULL));
}

/* Their number, and their mean area. */
static DkPoint
measure_fibers (const char *words)
{
  DkTearSettings settings = make_settings (words);
  g_auto (DkTornEdge) torn = { 0 };
  double area = 0;

  trace (&torn, &settings);
  for (int i = 0; i < torn.fibers.ends.length; i++)
    area += fabs (dk_contour_get_area (dk_polygon_get_contour (&torn.fibers, i)));
  return (DkPoint) { torn.fibers.ends.length, area / torn.fibers.ends.length };
}

START_TEST (a_deeper_tear_has_more_fibres_and_not_larger_ones)
{
  DkPoint shallow = measure_fibers ("depth=12");
  DkPoint deep = measure_fibers ("depth=72");

  assert_near (deep.y / shallow.y, 1, 0.05);
  ck_assert_double_gt (deep.x, 1.1 * shallow.x);
  assert_near (measure_fibers ("depth=12 resolution=600").y / shallow.y, 4, 0.3);
}

END_TEST

START_TEST (newsprint_tears_straighter_along_its_grain)
{
  DkTearSettings settings = make_settings (_i == 0 ? "paper-kind=newsprint depth=30"
                                                   : "paper-kind=newsprint depth=30 "
                                                     "grain-angle=90");
  g_auto (DkTornEdge) torn = { 0 };
  double wander[2] = { 0, 0 };

  trace (&torn, &settings);
  for (int i = 0; i < LENGTH; i += 20)
    for (int across = 0; across < 2; across++)
      wander[across] += fabs (
        dk_ripple_at (&torn.ripple, across ? (DkPoint) { i + 20, 9 } : (DkPoint) { 9, i + 20 })
        - dk_ripple_at (&torn.ripple, across ? (DkPoint) { i, 9 } : (DkPoint) { 9, i }));
  ck_assert_double_gt (wander[1 - _i], 2 * wander[_i]);
}

END_TEST

/* On a black print, the light in a row is the width of its bare core. */
START_TEST (the_core_that_one_piece_bares_is_what_the_other_lacks)
{
  DkTearSettings settings = make_settings ("depth=12 fibers=0");
  DkRipSettings two = dk_rip_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 120, LENGTH });
  g_autoptr (DkRip) rip = dk_rip_new (&two, &settings, NULL, 0, &inputs, NULL);
  g_autoptr (Picture) black = picture_new (120, LENGTH);
  int rows[2] = { 0, 0 };

  for (int i = 0; i < 120 * LENGTH; i++)
    black->pixels[i][DK_ALPHA] = 1;

  g_autoptr (Picture) left = picture_apply_effect (dk_rip_prepare (rip, 0, &inputs, NULL), black);
  g_autoptr (Picture) right = picture_apply_effect (dk_rip_prepare (rip, 1, &inputs, NULL), black);

  for (int y = 0; y < LENGTH; y++)
    {
      double widths[2] = { 0, 0 };

      for (int x = 0; x < 120; x++)
        {
          widths[0] += picture_at (left, x, y)[0];
          widths[1] += picture_at (right, x, y)[0];
        }
      for (int side = 0; side < 2; side++)
        {
          rows[side] += widths[side] > 8;
          ck_assert (widths[side] <= 8 || widths[1 - side] < 4);
        }
    }
  ck_assert (rows[0] > 50 && rows[1] > 50);
}

END_TEST

START_TEST (handmade_paper_thins_out_towards_its_edge)
{
  DkTearSettings settings = make_settings (_i == 0 ? "paper-kind=handmade" : "");
  DkRect bounds = { 0, 0, 400, 200 };
  g_autoptr (Picture) torn =
    picture_from_effect (tear_new (&settings, bounds, NULL), bounds, bounds);
  int translucent = 0;

  for (int x = 50; x < 350; x++)
    for (int y = 0; y < 100; y++)
      translucent += picture_alpha (torn, x, y) > 0.2 && picture_alpha (torn, x, y) < 0.7;
  ck_assert ((translucent > 6 * 300) == (_i == 0));
  ck_assert_double_eq (picture_alpha (torn, 200, 100), 1);
}

END_TEST

START_TEST (a_clipped_line_stops_where_the_picture_is_clear)
{
  const char *looks[] = { "style=break-line line-width=5", "paper-kind=classic",
                          "paper-kind=kraft" };
  DkTearSettings settings = make_settings (looks[_i]);
  g_autoptr (Picture) source = picture_new (200, 100);
  g_autoptr (Picture) whole = NULL;
  g_autoptr (Picture) clipped = NULL;
  double in_gap[2] = { 0, 0 };

  for (int i = 0; i < 200 * 100; i++)
    source->pixels[i] = dk_rgba_splat (i % 200 < 70 || i % 200 >= 130);
  settings.clip_line = FALSE;
  whole = picture_apply_effect (tear_new (&settings, (DkRect) { 0, 0, 200, 100 }, NULL), source);
  settings.clip_line = TRUE;
  clipped = picture_apply_effect (tear_new (&settings, (DkRect) { 0, 0, 200, 100 }, NULL), source);
  for (int i = 0; i < 200 * 100; i++)
    if (i % 200 > 85 && i % 200 < 115)
      {
        in_gap[0] += whole->pixels[i][DK_ALPHA];
        in_gap[1] += clipped->pixels[i][DK_ALPHA];
      }
    else if (i % 200 < 55
             && fabsf (whole->pixels[i][DK_ALPHA] - clipped->pixels[i][DK_ALPHA]) > 1e-6)
      ck_abort_msg ("pixel %d differs", i);
  ck_assert (in_gap[0] > 50 && in_gap[1] == 0);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_deeper_tear_has_more_fibres_and_not_larger_ones);
  tcase_add_loop_test (tests, newsprint_tears_straighter_along_its_grain, 0, 2);
  tcase_add_test (tests, the_core_that_one_piece_bares_is_what_the_other_lacks);
  tcase_add_loop_test (tests, handmade_paper_thins_out_towards_its_edge, 0, 2);
  tcase_add_loop_test (tests, a_clipped_line_stops_where_the_picture_is_clear, 0, 3);
}
