/* Lettering, against closed forms. */
#include "geometry/dk-path-private.h"
#include "support/effects.h"
#include "support/variation.h"

enum
{
  SIDE = 300,
};

#define CANVAS ((DkRect) { 0, 0, SIDE, SIDE })
#define FONT "DejaVu Sans"
#define WAVE "M 10 170 C 90 20 200 280 290 130"

static DkLetteringSettings
make_settings (const char *words, const char *text)
{
  DkLetteringSettings settings = dk_lettering_settings_default ();

  set_options (dk_lettering_get_options (), &settings, words);
  settings.text = text;
  return settings;
}

static DkEffect *
prepare (const DkLetteringSettings *settings, const char *curves, GError **error)
{
  static const DkStop stops[] = { { 0, { 1, 0, 0, 1 } }, { 1, { 0, 0, 1, 1 } } };
  g_autoptr (DkPath) path = parse_path (curves);
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 0, 90, 0, 255, 255, 9, 0, 255 }, DK_FORMAT_SRGB_8, 2, 1, 8, NULL);
  DkEffectInputs inputs = { CANVAS, 1, .stops = stops, .n_stops = 2, .texture = texture };

  return dk_lettering_prepare (settings,
                               &(DkShapeInputs) { dk_box_from_rect (CANVAS),
                                                  (const DkPath *[]) { path }, 1, .font = FONT },
                               dk_matrix_identity (), &inputs, error);
}

static Picture *
draw_with (const DkLetteringSettings *settings, const char *curves)
{
  g_autoptr (GError) error = NULL;
  DkEffect *effect = prepare (settings, curves, &error);

  assert_no_error (error);
  return picture_from_effect (effect, (DkRect) { 0 }, CANVAS);
}

static Picture *
draw (const char *words, const char *text, const char *curves)
{
  return draw_with ((DkLetteringSettings[]) { make_settings (words, text) }, curves);
}

static DkLetteringMetrics
measure (const char *words, const char *text, const char *curves)
{
  DkLetteringSettings settings = make_settings (words, text);
  g_autoptr (DkPath) path = parse_path (curves);
  DkLetteringMetrics metrics;

  ck_assert (
    dk_lettering_measure (&settings,
                          &(DkShapeInputs) { dk_box_from_rect (CANVAS), (const DkPath *[]) { path },
                                             1, .font = FONT },
                          &metrics, NULL));
  return metrics;
}

/* The middles of the pieces of ink that are each one closed outline. */
static GArray *
list_middles (const char *words, const char *text, const char *curves)
{
  DkLetteringSettings settings = make_settings (words, text);
  g_autoptr (DkEffect) effect = prepare (&settings, curves, NULL);
  g_autoptr (DkPath) outlines = dk_effect_get_outlines (effect, NULL, NULL);
  GArray *middles = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  DkPathView rest = dk_path_get_view (outlines);

  for (DkPathView outline; dk_path_view_take_subpath (&rest, &outline);)
    g_array_append_vals (middles, (DkPoint[]) { dk_box_center (dk_path_view_get_extent (outline)) },
                         1);
  return middles;
}

START_TEST (a_rigid_letter_keeps_its_area)
{
  g_autoptr (Picture) straight =
    draw ("layout=path text-size=30 letter-spacing=3", "Rigid letters", "M 0 150 L 300 150");
  g_autoptr (Picture) curved =
    draw ((const char *[]) { "layout=path text-size=30 letter-spacing=3",
                             "layout=path text-size=30 letter-spacing=3 flip=1",
                             "text-size=30 letter-spacing=3 radius=70",
                             "text-size=30 align=spread flip=1" }[_i],
          "Rigid letters", WAVE);

  assert_near (picture_area (curved) / picture_area (straight), 1, 0.001);
}

END_TEST

START_TEST (bent_letters_are_the_rigid_ones_on_a_straight_path)
{
  g_autoptr (Picture) rigid = draw ("layout=path", "Straight", "M 10 200 L 290 110");
  g_autoptr (Picture) bent = draw ("layout=path bend-letters=1", "Straight", "M 10 200 L 290 110");

  ck_assert_double_gt (picture_area (rigid), 500);
  ck_assert_double_lt (picture_difference (rigid, bent), 0.003);
}

END_TEST

START_TEST (letters_are_evenly_spaced_on_tight_curves)
{
  g_autoptr (GArray) straight =
    list_middles ("layout=path text-size=24 letter-spacing=6", "II", "M 0 150 L 300 150");
  g_autoptr (GArray) curved = list_middles (
    _i == 0 ? "layout=path text-size=24 letter-spacing=6"
            : "layout=path text-size=24 letter-spacing=6 flip=1",
    "IIIIIIIIIIIIIIIIIIIIIIIIII",
    "M 40 220 L 40 120 C 40 67 120 67 120 120 C 120 173 200 173 200 120 C 200 67 280 67 280 120");
  double pitch =
    dk_point_distance (g_array_index (straight, DkPoint, 0), g_array_index (straight, DkPoint, 1));

  ck_assert_uint_eq (curved->len, 26);
  for (guint i = 1; i < curved->len; i++)
    assert_near (dk_point_distance (g_array_index (curved, DkPoint, i - 1),
                                    g_array_index (curved, DkPoint, i))
                   / pitch,
                 1, 0.05);
}

END_TEST

START_TEST (both_lines_of_a_badge_stand_upright_in_one_band)
{
  g_autoptr (Picture) badge = draw ("radius=90 text-size=40 text-2=T", "T", WAVE);
  DkBox upper = measure ("radius=90 text-size=40", "T", WAVE).bounds;
  DkBox lower = measure ("radius=90 text-size=40 text-2=T", "", WAVE).bounds;

  assert_near (upper.bottom, 150 - 90, 1e-3);
  assert_near (lower.top, 150 + 90, 1e-3);
  assert_near (lower.bottom - 150, 150 - upper.top, 1e-3);

  /* The bar of each T is at its top. */
  assert_near (picture_alpha (badge, 142, (int) upper.top + 1), 1, 1e-3);
  assert_near (picture_alpha (badge, 142, (int) lower.top + 1), 1, 1e-3);
}

END_TEST

START_TEST (a_spread_line_goes_all_the_way_round)
{
  g_autoptr (GArray) middles =
    list_middles ("align=spread text-size=12 radius=100", "IIIIIIII", WAVE);

  for (guint i = 0; i < 8; i++)
    assert_near (dk_point_distance (g_array_index (middles, DkPoint, i),
                                    g_array_index (middles, DkPoint, (i + 1) % 8)),
                 2 * 104.4 * sin (G_PI / 8), i < 7 ? 1 : 5);
}

END_TEST

START_TEST (alignment_and_offset_place_the_text)
{
  const char *line = "M 20 150 L 280 150";
  DkBox middle = measure ("layout=path text-size=20", "HH", line).bounds;
  DkBox moved = measure ("layout=path text-size=20 offset=200 baseline-shift=9", "HH", line).bounds;
  DkBox flipped = measure ("layout=path text-size=20 flip=1", "HH", line).bounds;

  assert_near (dk_box_center (middle).x, 150, 0.01);
  assert_near (middle.bottom, 150, 1e-6);
  assert_near (moved.left - middle.left, 200, 1e-6);
  assert_near (moved.bottom, 141, 1e-6);
  assert_near (flipped.top, 150, 1e-6);
  assert_near (measure ("layout=path text-size=20 align=start", "HH", line).bounds.left, 22, 0.1);
  assert_near (measure ("layout=path text-size=20 align=end", "HH", line).bounds.right, 278, 0.1);
}

END_TEST

static guint
count_outlines (const char *words, const char *text)
{
  g_autoptr (GArray) middles = list_middles (words, text, "M 0 150 L 300 150");

  return middles->len;
}

START_TEST (a_joined_script_stays_joined)
{
  const char *word = "\330\263\331\204\330\263\331\204\330\263\331\204";

  ck_assert_uint_eq (count_outlines ("radius=90 text-size=45 letter-spacing=6", word),
                     count_outlines ("layout=path text-size=45", word));
  ck_assert_uint_eq (count_outlines ("layout=path text-size=45", word), 1);
}

END_TEST

START_TEST (a_stroke_shows_no_edge_within_letters_that_overlap)
{
  g_autoptr (Picture) body =
    draw ("layout=path text-size=150 text-bold=1 letter-spacing=-45", "HH", "M 0 200 L 300 200");
  g_autoptr (Picture) stroke =
    draw ("layout=path text-size=150 text-bold=1 letter-spacing=-45 fill=0 stroke-width=2", "HH",
          "M 0 200 L 300 200");

  for (int y = 3; y < SIDE - 3; y++)
    for (int x = 3; x < SIDE - 3; x++)
      {
        double least = 1;

        for (int i = 0; i < 25; i++)
          least = fmin (least, picture_alpha (body, x + i % 5 - 2, y + i / 5 - 2));
        ck_assert (least < 1 || picture_alpha (stroke, x, y) == 0);
      }
}

END_TEST

START_TEST (the_ink_fills_the_shape_and_stays_within_it)
{
  static const char *const outlines[] = {
    "M 30 60 L 270 60 L 270 200 L 30 200 Z",
    "M 30 150 C 30 20 270 20 270 150 C 270 280 30 280 30 150 Z",
    "M 150 90 C 100 0 0 90 60 170 L 150 270 L 240 170 C 300 90 200 0 150 90 Z",
    "M 150 250 L 20 150 L 150 50 L 280 150 Z"
  };
  DkSceneBuilder *builder = dk_scene_builder_new ();

  fill_path (builder, outlines[_i], BLACK);

  g_autoptr (Picture) shape = picture_from_builder (builder, SIDE, SIDE, NULL);
  g_autoptr (Picture) block = draw ("layout=shape", "\342\226\210", outlines[_i]);
  g_autoptr (Picture) lines = draw ("layout=shape", "two\nlines", outlines[_i]);

  ck_assert_double_lt (picture_difference (shape, block), 0.03);
  for (int i = 0; i < SIDE * SIDE; i++)
    ck_assert_double_le (lines->pixels[i][DK_ALPHA], shape->pixels[i][DK_ALPHA] + 0.03);
  ck_assert_double_gt (picture_area (lines), 0.2 * picture_area (shape));
}

END_TEST

/* A bar of width w and height h sweeps its length times (w |sin| + h |cos|). */
START_TEST (a_long_shadow_has_its_closed_form_area)
{
  double angle = (double[]) { 0, 45, 120, -100 }[_i];
  DkLetteringSettings settings = make_settings ("layout=shape long-shadow=50", "\342\226\210");

  settings.long_shadow.angle = angle;
  settings.fill_style.color.alpha = 0;

  g_autoptr (Picture) picture = draw_with (&settings, "M 100 100 L 180 100 L 180 160 L 100 160 Z");

  angle *= G_PI / 180;
  assert_near (picture_area (picture), 50 * (80 * fabs (sin (angle)) + 60 * fabs (cos (angle))), 1);
}

END_TEST

START_TEST (long_text_is_fitted_unless_it_has_a_size)
{
  const char *text = "A line of text that is far too long for so short a path";
  DkLetteringMetrics metrics = measure ("layout=path", text, "M 50 150 L 250 150");

  ck_assert (metrics.bounds.left >= 50 && metrics.bounds.right <= 250);
  ck_assert_double_gt (dk_box_size (metrics.bounds).x, 180);
}

END_TEST

START_TEST (what_cannot_be_set_is_refused_by_name)
{
  static const char *const cases[][4] = {
    { "layout=path text-size=60", "Far too long for it", "M 50 150 L 250 150", "too long" },
    { "radius=20 text-size=60", "Far too long for it", WAVE, "too long" },
    { "layout=path letter-spacing=90", "Far too long for it", WAVE, "at any size" },
    { "layout=path", "Text", "M 5 5 L 5 5", "no length" },
    { "layout=path", "Text", "M 5 5", "no length" },
    { "layout=between", "Text", WAVE, "second curve" },
    { "layout=between", "Text", WAVE " " WAVE, "no room" },
    { "layout=shape", "Text", WAVE, "is open" },
    { "layout=shape", "Text", "M 0 0 L 90 0 Z", "no room" },
    { "", " \n ", WAVE, "no text" },
    { "", "\363\260\200\200", WAVE, "No installed font" },
  };
  DkLetteringSettings settings = make_settings (cases[_i][0], cases[_i][1]);
  GError *error = NULL;

  ck_assert_ptr_null (prepare (&settings, cases[_i][2], &error));
  assert_error (&error, DK_ERROR_INVALID, cases[_i][3]);
}

END_TEST

/* Curves between a few points of a lattice, with cusps, loops and steps of no length. */
START_TEST (any_scribble_is_followed_or_refused)
{
  g_autoptr (GString) curves = g_string_new (NULL);
  g_autofree char *words =
    g_strconcat ("bend-letters=1 stroke-width=1 layout=",
                 (const char *[]) { "path", "between", "shape" }[_i % 3], NULL);
  DkLetteringSettings settings = make_settings (words, "Any\nway");
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 16; i++)
    g_string_append_printf (curves, "%s%d %d %s",
                            (const char *[]) { "M ", "L ", "C ", "", "", "C ", "", "" }[i % 8],
                            100 * g_rand_int_range (random, 0, 4),
                            100 * g_rand_int_range (random, 0, 4),
                            i % 8 == 7 && _i % 2 == 0 ? "Z " : "");

  DkEffect *effect = prepare (&settings, g_strchomp (curves->str), &error);
  g_autoptr (Picture) picture =
    effect != NULL ? picture_from_effect (effect, (DkRect) { 0 }, CANVAS) : NULL;

  ck_assert (picture != NULL ? picture_area (picture) > 0 : error->code == DK_ERROR_INVALID);
}

END_TEST

static Picture *
paint (const void *settings)
{
  return draw_with (
    settings,
    "M 10 170 C 90 20 200 190 290 60 L 280 200 L 60 240 Z M 10 290 C 90 250 99 299 290 270");
}

static Picture *
paint_open (const void *settings)
{
  return ((const DkLetteringSettings *) settings)->layout == DK_LAYOUT_BETWEEN
           ? draw_with (settings, WAVE " M 10 290 C 20 200 30 299 290 270")
           : paint (settings);
}

START_TEST (every_option_changes_the_picture)
{
  static const char *const contexts[] = {
    "text=Ak text-size=70 stroke-width=3 dashes=70,9 long-shadow=9 shadow=1 taper=20 roughness=30",
    "text=Ak stroke-width=9 join=miter miter-limit=1",
    "text=Ak layout=path",
    "text=Ak layout=shape",
    "text=Ak layout=between",
    "text=Ak fill-type=pattern",
    "text=Ak fill-type=hatch",
    NULL
  };

  assert_every_option_matters (dk_lettering_get_options (), sizeof (DkLetteringSettings), contexts,
                               paint_open);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_rigid_letter_keeps_its_area, 0, 4);
  tcase_add_test (tests, bent_letters_are_the_rigid_ones_on_a_straight_path);
  tcase_add_loop_test (tests, letters_are_evenly_spaced_on_tight_curves, 0, 2);
  tcase_add_test (tests, both_lines_of_a_badge_stand_upright_in_one_band);
  tcase_add_test (tests, a_spread_line_goes_all_the_way_round);
  tcase_add_test (tests, alignment_and_offset_place_the_text);
  tcase_add_test (tests, a_joined_script_stays_joined);
  tcase_add_test (tests, a_stroke_shows_no_edge_within_letters_that_overlap);
  tcase_add_loop_test (tests, the_ink_fills_the_shape_and_stays_within_it, 0, 4);
  tcase_add_loop_test (tests, a_long_shadow_has_its_closed_form_area, 0, 4);
  tcase_add_test (tests, long_text_is_fitted_unless_it_has_a_size);
  tcase_add_loop_test (tests, what_cannot_be_set_is_refused_by_name, 0, 11);
  tcase_add_loop_test (tests, any_scribble_is_followed_or_refused, 0, 24);
  tcase_add_test (tests, every_option_changes_the_picture);
}
