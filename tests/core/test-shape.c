/* The ready-made shapes. */
#include "support/effects.h"
#include "support/variation.h"

static DkEffect *
prepare_in (const void *settings, DkBox box, GError **error)
{
  static const DkStop stops[] = { { 0, { 1, 0, 0, 1 } }, { 1, { 0, 0, 1, 1 } } };
  g_autoptr (DkPath) path = parse_path ("M 50 5 L 80 95 L 5 35 L 95 35 L 20 95 L 20 70 L 28 92");
  g_autoptr (DkTexture) texture =
    dk_texture_new ((guint8[]) { 0, 90, 0, 255, 255, 9, 0, 255 }, DK_FORMAT_SRGB_8, 2, 1, 8, NULL);
  g_autoptr (DkPath) other = parse_path ("M 60 30 L 99 30 L 99 60 Z");
  const DkPath *paths[] = { path, other };
  DkEffectInputs inputs = {
    { 0, 0, 100, 100 }, 1, .stops = stops, .n_stops = 2, .texture = texture
  };

  return dk_shape_prepare (settings,
                           &(DkShapeInputs) { box, paths, 2, .picture = texture,
                                              .picture_origin = { 44, 49 } },
                           dk_matrix_identity (), &inputs, error);
}

/* A freehand line always needs points. */
static DkEffect *
prepare (const void *given, GError **error)
{
  static const DkPoint points[] = { { 10, 20 }, { 40, 70 }, { 90, 30 } };
  DkShapeSettings settings = *(const DkShapeSettings *) given;
  DkPointList line = { points, 3 };

  if (settings.kind == DK_SHAPE_FREEHAND && settings.points == NULL)
    settings.points = &line;
  return prepare_in (&settings, (DkBox) { 10, 20, 90, 80 }, error);
}

static Picture *
paint (const void *settings)
{
  g_autoptr (GError) error = NULL;
  DkEffect *effect = prepare (settings, &error);

  assert_no_error (error);
  return picture_from_effect (effect, (DkRect) { 0 }, (DkRect) { 0, 0, 100, 100 });
}

static DkShapeSettings
make_settings (const char *words, const char *text)
{
  DkShapeSettings settings = dk_shape_settings_default ();

  set_options (dk_shape_get_options (), &settings, words);
  settings.text = text;
  return settings;
}

static Picture *
draw (const char *words, const char *text)
{
  DkShapeSettings settings = make_settings (words, text);

  return paint (&settings);
}

/* The box round the pixels that are not clear. */
static DkBox
find_ink (const Picture *picture)
{
  DkBox box = DK_BOX_EMPTY;

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (picture_alpha (picture, x, y) > 1e-3)
        box = dk_box_union (box, (DkBox) { x, y, x + 1, y + 1 });
  return box;
}

START_TEST (shapes_have_their_closed_form_area)
{
  static const struct
  {
    const char *options;
    double area;
  } cases[] = {
    { "shape=rectangle", 80 * 60 },
    { "shape=rectangle corner-radius=10", 80 * 60 - (4 - G_PI) * 100 },
    { "shape=rectangle stroke-width=6", 80 * 60 },
    { "shape=ellipse", G_PI * 40 * 30 },
    { "shape=polygon corners=3", 80 * 30 },
    { "shape=polygon corners=4", 80 * 30 },
    { "shape=star corners=4 inner-radius=50", 40 * 30 * G_SQRT2 },
    { "shape=line thickness=3", 80 * 3 },
    { "shape=arrow thickness=10", 54 * 10 + 26 * 15 },
    { "shape=arrow thickness=10 points=10,20,58,84", 54 * 10 + 26 * 15 },
    { "shape=arrow thickness=10 points=10,20,58,84 taper=-100", 54 * 5 + 26 * 15 },
    { "shape=line thickness=4 points=10,20,58,84 taper=50", 80 * 3 },
    { "shape=line thickness=4 points=10,20,58,84 taper=1e-9 dashes=6,2 dash-offset=-8", 60 * 4 },
    { "shape=line thickness=4 points=10,20,58,84 start-marker=bar end-marker=bar",
      72 * 4 + 2 * 4 * 17.6 },
    { "shape=rectangle fill=0 stroke-width=6 taper=1e-9", 80 * 60 - 68 * 48 },
    { "shape=callout points=50,95", 80 * 60 + 0.17 * 60 * 15 },
    { "shape=callout points=100/2,190/2", 80 * 60 + 0.17 * 60 * 15 },
    { "shape=step", G_PI * 30 * 30 },
    { "shape=highlight", 80 * 60 },
    { "shape=magnifier", G_PI * 40 * 30 },
    { "shape=freehand thickness=3 points=10,20,34,52,58,84", 80 * 3 },
    { "shape=redact fill=0 shadow=1 corner-radius=9", 80 * 60 },
  };

  DkShapeSettings settings;

  dk_options_set_defaults (dk_shape_get_options (), &settings);
  set_options (dk_shape_get_options (), &settings, cases[_i].options);

  g_autoptr (Picture) picture = paint (&settings);

  assert_near (picture_area (picture), cases[_i].area, 0.05);
}

END_TEST

START_TEST (every_option_changes_the_picture)
{
  static const char star[] = "shape=star inner-radius=20 stroke-width=5 "
                             "dashes=70,9";
  static const char *const contexts[] = { ("shape=star text=i stroke-width=3 inner-radius=80 "
                                           "dashes=70,9 miter-limit=1.2"),
                                          star,
                                          "stroke-width=5 dashes=70,9",
                                          "shape=star",
                                          "shape=arrow",
                                          "shape=rectangle",
                                          "shape=magnifier",
                                          "fill-type=linear-gradient",
                                          "fill-type=pattern",
                                          "fill-type=hatch",
                                          ("shape=arrow points=5,5,90,70 roughness=30 shadow=1 "
                                           "taper=20"),
                                          NULL };

  assert_every_option_matters (dk_shape_get_options (), sizeof (DkShapeSettings), contexts, paint);
}

END_TEST

/* A size of text gives it a label, which is clear on a fill. */
static Picture *
paint_square (const char *words)
{
  g_autofree char *square = g_strconcat ("shape=rectangle ", words, NULL);
  DkShapeSettings settings = make_settings (square, "");

  if (settings.text_size > 0)
    settings.text = "Label";
  if (settings.fill)
    settings.text_color.alpha = 0;

  return picture_from_effect (prepare_in (&settings, (DkBox) { 10, 10, 90, 90 }, NULL),
                              (DkRect) { 0 }, (DkRect) { 0, 0, 100, 100 });
}

static double
sum_alpha (const Picture *picture, DkRect area)
{
  double sum = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      sum += picture_alpha (picture, x, y);
  return sum;
}

START_TEST (hatching_covers_its_width_over_its_spacing_within_the_shape)
{
  static const struct
  {
    const char *words;
    double cover;
  } cases[] = { { "fill-type=hatch", 0.25 },
                { "fill-type=hatch fill-angle=37", 0.25 },
                { "fill-type=cross-hatch fill-angle=45", 1 - 0.75 * 0.75 },
                { "fill-type=cross-hatch", 1 - 0.75 * 0.75 } };

  g_autofree char *words = g_strconcat ("hatch-spacing=8 hatch-width=2 ", cases[_i].words, NULL);
  g_autoptr (Picture) picture = paint_square (words);

  assert_near (picture_area (picture) / (80 * 80), cases[_i].cover, 0.005);
  assert_near (sum_alpha (picture, (DkRect) { 10, 10, 80, 80 }), picture_area (picture), 1e-3);
}

END_TEST

START_TEST (hatching_leaves_room_round_a_label)
{
  g_autoptr (Picture) label = paint_square ("fill=0 text-size=18");
  g_autoptr (Picture) hatching =
    paint_square ("fill-type=cross-hatch fill-angle=45 wobble=60 text-size=18");
  DkRect room = dk_rect_grow (dk_rect_around (find_ink (label)), 2);

  ck_assert_int_gt (room.width, 40);
  assert_near (sum_alpha (hatching, room), 0, 1e-3);
  ck_assert_double_gt (sum_alpha (hatching, dk_rect_grow (room, 16)), 200);
}

END_TEST

START_TEST (hatching_that_is_too_fine_is_refused)
{
  DkShapeSettings settings = make_settings ("shape=star fill-type=hatch hatch-spacing=0.05", "");
  GError *error = NULL;

  ck_assert_ptr_null (prepare_in (&settings, (DkBox) { 0, 0, 100, 100 }, &error));
  assert_error (&error, DK_ERROR_LIMIT, "too fine");
}

END_TEST

START_TEST (a_seed_fixes_a_wobble_that_bows_and_overshoots)
{
  g_autoptr (Picture) ruled = paint_square ("fill=0 stroke-width=2");
  g_autoptr (Picture) first = paint_square ("fill=0 stroke-width=2 wobble=70 seed=5");
  g_autoptr (Picture) again = paint_square ("fill=0 stroke-width=2 wobble=70 seed=5");
  g_autoptr (Picture) other = paint_square ("fill=0 stroke-width=2 wobble=70 seed=6");
  g_autoptr (Picture) body = paint_square ("wobble=70 seed=5");

  ck_assert (picture_identical (first, again));
  ck_assert_double_gt (picture_difference (first, other), 0.9);
  ck_assert_double_gt (picture_area (first), 1.04 * picture_area (ruled));
  assert_near (picture_area (body) / (80 * 80), 1, 0.15);
}

END_TEST

START_TEST (a_sketched_arrow_keeps_its_ends_and_has_an_open_head)
{
  g_autoptr (Picture) arrow = paint_square (
    "shape=line points=10,50,90,50 stroke-width=4 cap=round end-marker=arrow wobble=40");

  assert_near (picture_alpha (arrow, 10, 50), 1, 0.01);
  assert_near (picture_alpha (arrow, 89, 50), 1, 0.01);

  /* Across the head there are two barbs and the shaft, with paper between them. */
  int n_strokes = 0;

  for (int y = 1; y < 100; y++)
    n_strokes += picture_alpha (arrow, 72, y) > 0.5 && picture_alpha (arrow, 72, y - 1) <= 0.5;
  ck_assert_int_eq (n_strokes, 3);
}

END_TEST

START_TEST (a_tip_lands_on_its_point)
{
  DkShapeSettings settings =
    make_settings ((const char *[]) { "shape=arrow points=5,50,96,50",
                                      "shape=arrow points=5,50,96,50 stroke-width=5",
                                      "shape=arrow points=5,50,96,50 stroke-width=5 join=round",
                                      ("shape=line points=5,50,96,50 stroke-width=5 cap=square "
                                       "end-marker=arrow"),
                                      "shape=callout points=96,50 stroke-width=4 join=round",
                                      "shape=speech points=96,50" }[_i],
                   "");
  g_autoptr (Picture) picture =
    picture_from_effect (prepare_in (&settings, (DkBox) { 5, 20, 55, 80 }, NULL), (DkRect) { 0 },
                         (DkRect) { 0, 0, 100, 100 });

  ck_assert_double_eq (find_ink (picture).right, 96);
  ck_assert_double_gt (picture_alpha (picture, 95, 49) + picture_alpha (picture, 95, 50), 0.1);
}

END_TEST

START_TEST (no_stroke_shows_through_a_translucent_head)
{
  DkShapeSettings settings =
    make_settings ("shape=line points=20,80,40,30,80,20 stroke-width=6 cap=round", "");

  settings.stroke_style.color.alpha = 0.5F;
  settings.stroke_style.start_marker = settings.stroke_style.end_marker = (DkMarker) _i;

  g_autoptr (Picture) picture = paint (&settings);

  for (int i = 0; i < 100 * 100; i++)
    if (picture->pixels[i][DK_ALPHA] > 0.50001F)
      ck_abort_msg ("pixel %d is covered twice", i);
  ck_assert_double_gt (picture_area (picture), 0.5 * 6 * 90);
}

END_TEST

START_TEST (text_of_any_script_is_wrapped_and_centred_in_its_shape)
{
  const char *texts[] = { "HOH HOH HOH HOH HOH", "<b>&amp;",      "Привет, мир",
                          "שלום עולם",           "مرحبا بالعالم", "H\r\nH" };
  g_autoptr (Picture) text = draw ("shape=ellipse fill=0", texts[_i]);
  g_autoptr (Picture) shape = draw ("shape=ellipse", "");
  DkBox ink = find_ink (text);

  assert_near (dk_box_center (ink).x, 50, 2);
  assert_near (dk_box_center (ink).y, 50, 4);
  ck_assert (ink.right - ink.left > 40 || ink.bottom - ink.top > 30);
  ck_assert (_i > 0 || ink.bottom - ink.top > 25);
  for (int i = 0; i < 100 * 100; i++)
    if (text->pixels[i][DK_ALPHA] > shape->pixels[i][DK_ALPHA] + 1e-4F)
      ck_abort_msg ("pixel %d is outside", i);
}

END_TEST

START_TEST (the_edge_of_a_stroked_shape_encloses_what_is_drawn)
{
  DkShapeSettings settings = make_settings (_i == 0 ? "shape=speech points=5,95 stroke-width=4"
                                                    : "shape=line points=9,9,40,50,90,60 "
                                                      "stroke-width=4 end-marker=arrow "
                                                      "roughness=40",
                                            "");
  g_autoptr (DkEffect) effect = prepare (&settings, NULL);
  g_autoptr (DkPath) edge = dk_effect_get_outlines (effect, NULL, NULL);
  g_autoptr (DkPaint) white = dk_paint_new_solid (WHITE);
  g_autoptr (Picture) drawn = paint (&settings);
  DkSceneBuilder *builder = dk_scene_builder_new ();

  dk_scene_builder_fill (builder, edge, DK_FILL_RULE_EVEN_ODD, white);

  g_autoptr (Picture) filled = picture_from_builder (builder, 100, 100, NULL);

  for (int i = 0; i < 100 * 100; i++)
    if (fabsf (filled->pixels[i][DK_ALPHA] - drawn->pixels[i][DK_ALPHA]) > 0.15F)
      ck_abort_msg ("pixel %d differs", i);
}

END_TEST

/* Two squares of 40 px that share a quarter, and a disc inside the first. */
START_TEST (combined_paths_have_their_closed_form_area)
{
  static const struct
  {
    const char *options;
    int n_paths;
    double area;
  } cases[] = {
    { "combine=unite", 2, 2 * 1600 - 400 },
    { "combine=subtract", 2, 1600 - 400 },
    { "combine=intersect", 2, 400 },
    { "combine=subtract", 3, 1600 - 400 - G_PI * 49 },
    { "combine=unite fill=0 stroke-width=2 join=miter", 2, 240 * 2 },
  };

  g_autoptr (DkPath) first = parse_path ("M 10.5 10 L 50.5 10 L 50.5 50 L 10.5 50 Z");
  g_autoptr (DkPath) second = parse_path ("M 30.5 30 L 30.5 70 L 70.5 70 L 70.5 30 Z");
  g_autoptr (DkPath) disc = dk_path_new ();
  const DkPath *paths[] = { first, second, disc };
  DkShapeSettings settings = make_settings (cases[_i].options, "");
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 100, 100 });
  g_autoptr (GError) error = NULL;

  dk_path_add_ellipse (disc, (DkBox) { 13, 13, 27, 27 });

  g_autoptr (Picture) picture =
    picture_from_effect (dk_shape_prepare (&settings,
                                           &(DkShapeInputs) { .paths = paths,
                                                              .n_paths = cases[_i].n_paths },
                                           dk_matrix_identity (), &inputs, NULL),
                         (DkRect) { 0 }, inputs.bounds);

  assert_near (picture_area (picture), cases[_i].area, 1);
  settings.combine = DK_COMBINE_INTERSECT;
  ck_assert (!dk_shape_measure (&settings, &(DkShapeInputs) { .paths = paths, .n_paths = 3 },
                                &(DkShapeMetrics) { 0 }, &error));
  assert_error (&error, DK_ERROR_INVALID, "nothing to draw");
}

END_TEST

START_TEST (a_box_grows_until_its_text_fits_and_a_note_away_from_its_tip)
{
  static const char *const shapes[] = { "shape=callout points=30,200", "shape=speech points=30,200",
                                        "shape=rectangle", "shape=star", "shape=step" };
  DkShapeSettings settings = make_settings (shapes[_i], "Press this button to save the file");
  DkShapeInputs inputs = { { 10, 20, 60, 50 } };
  DkShapeMetrics metrics = { 0 };

  settings.text_size = 15;
  ck_assert (!dk_shape_measure (&settings, &inputs, &metrics, NULL));
  inputs.box = dk_shape_make_room_for_text (&settings, &inputs);
  ck_assert (dk_shape_measure (&settings, &inputs, &metrics, NULL));
  assert_near (metrics.text_size, 15, 1e-9);
  assert_near (dk_box_center (inputs.box).x, 35, 0.6);
  assert_near (_i < 2 ? inputs.box.bottom : dk_box_center (inputs.box).y, _i < 2 ? 50 : 35, 0.6);
  assert_near (dk_shape_make_room_for_text (&settings, &inputs).right, inputs.box.right, 1e-9);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, shapes_have_their_closed_form_area, 0, 22);
  tcase_add_loop_test (tests, a_tip_lands_on_its_point, 0, 6);
  tcase_add_loop_test (tests, no_stroke_shows_through_a_translucent_head, DK_MARKER_ARROW,
                       DK_MARKER_DIAMOND + 1);
  tcase_add_loop_test (tests, text_of_any_script_is_wrapped_and_centred_in_its_shape, 0, 6);
  tcase_add_loop_test (tests, the_edge_of_a_stroked_shape_encloses_what_is_drawn, 0, 2);
  tcase_add_loop_test (tests, combined_paths_have_their_closed_form_area, 0, 5);
  tcase_add_loop_test (tests, a_box_grows_until_its_text_fits_and_a_note_away_from_its_tip, 0, 5);
  tcase_add_loop_test (tests, hatching_covers_its_width_over_its_spacing_within_the_shape, 0, 4);
  tcase_add_test (tests, hatching_leaves_room_round_a_label);
  tcase_add_test (tests, hatching_that_is_too_fine_is_refused);
  tcase_add_test (tests, a_seed_fixes_a_wobble_that_bows_and_overshoots);
  tcase_add_test (tests, a_sketched_arrow_keeps_its_ends_and_has_an_open_head);
  tcase_add_test (tests, every_option_changes_the_picture);
}
