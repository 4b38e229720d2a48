/* A model's lines, against closed forms and invariants. */
#include "support/files.h"
#include "support/lines.h"

static int
count (const DkTracing *tracing, DkLineKind kind)
{
  int found = 0;

  for (int i = 0; i < tracing->lines.lines.length; i++)
    found += tracing->lines.lines.items[i].kind == kind;
  return found;
}

static DkPoint
project (const DkTracing *tracing, DkVector position)
{
  return dk_camera_project (&tracing->camera, dk_camera_view (&tracing->camera, position));
}

/* The patches are themselves 0.05% off a sphere, so it is drawn small. */
START_TEST (a_sphere_is_one_closed_line_of_its_true_radius)
{
  g_auto (DkTracing) tracing =
    trace_lines (build_model (DK_MODEL_SPHERE),
                 (const char *[]) { FLAT "zoom=0.6", "field-angle=60 zoom=0.6",
                                    "elevation=90 azimuth=0 zoom=0.6" }[_i]);
  const DkLine *line = tracing.lines.lines.items;
  double radius = 50 / tracing.camera.unit;
  double expected =
    tracing.camera.scale * radius / sqrt (1 - pow (radius * tracing.camera.inverse_distance, 2));

  ck_assert_int_eq (tracing.lines.lines.length, 1);
  ck_assert (line->closed && line->kind == DK_LINE_OUTER);
  for (int i = 0; i < 360; i++)
    {
      DkPoint way = dk_matrix_apply (dk_matrix_rotation (i), (DkPoint) { 1, 0 });

      ck_assert_double_lt (measure_to_lines (&tracing.lines,
                                             dk_point_advance (dk_box_center (BOX), way, expected)),
                           0.1);
    }
}

END_TEST

/* Isometric edges are all as long. */
START_TEST (a_cube_has_nine_edges_in_sight_and_three_hidden)
{
  static const char *const files[] = {
    CUBE, CUBE CUBE,
    CUBE_POINTS "f 2 3 4 1\nf 5 6 7 8\nf 5 6 2 1\nf 3 4 8 7\nf 6 7 3 2\nf 1 5 8 4\n",
    CUBE "f 1 1 2\nv 0 -1 1\nf 5 9 6\n"
  };
  g_auto (DkTracing) tracing =
    trace_lines (parse_model (files[_i]), FLAT "azimuth=45 elevation=35.264 hidden-lines=dashed");
  double edge = dk_point_distance (project (&tracing, (DkVector) { 1, 1, 1 }),
                                   project (&tracing, (DkVector) { 1, -1, 1 }));

  assert_near (measure_lines (&tracing, DK_LINE_OUTER), 6 * edge, 2);
  assert_near (measure_lines (&tracing, DK_LINE_INNER), 3 * edge, 4);
  assert_near (measure_lines (&tracing, DK_LINE_HIDDEN), 3 * edge, 6);
  ck_assert_int_eq (count (&tracing, DK_LINE_OUTER), 1);
  ck_assert_int_eq (count (&tracing, DK_LINE_HIDDEN), 3);
}

END_TEST

START_TEST (edges_that_lie_behind_each_other_are_drawn_once)
{
  g_auto (DkTracing) square =
    trace_lines (parse_model (CUBE), FLAT "azimuth=0 elevation=0 hidden-lines=dashed");
  double side = 2 * square.camera.scale / square.camera.unit;

  ck_assert_int_eq (square.lines.lines.length, 1);
  assert_near (measure_lines (&square, DK_LINE_OUTER), 4 * side, 1);
}

END_TEST

/* Its radii are 35 and 15, so the hole shows above 25.4 degrees, and there are cusps below 40.9. */
START_TEST (a_torus_has_its_hole_and_its_cusps_where_they_belong)
{
  double elevation = (double[]) { 20, 32, 55 }[_i];
  g_autofree char *words = g_strdup_printf (FLAT "hidden-lines=thin elevation=%d", (int) elevation);
  g_auto (DkTracing) tracing = trace_lines (build_model (DK_MODEL_TORUS), words);
  double scale = tracing.camera.scale / tracing.camera.unit;
  DkPoint radii = { 35 * scale, 35 * scale * sin (elevation * DK_RADIANS_PER_DEGREE) };

  for (int i = 0; i < 360; i++)
    {
      DkPoint way = dk_matrix_apply (dk_matrix_rotation (i), (DkPoint) { 1, 0 });
      DkPoint on =
        dk_point_add (dk_box_center (BOX), (DkPoint) { radii.x * way.x, radii.y * way.y });
      DkPoint normal = dk_point_normalize ((DkPoint) { radii.y * way.x, radii.x * way.y });

      ck_assert_double_lt (measure_to_lines (&tracing.lines,
                                             dk_point_advance (on, normal, 15 * scale)),
                           0.15);

      /* By a cusp the two branches are too close to be drawn both. */
      ck_assert_double_lt (measure_to_lines (&tracing.lines,
                                             dk_point_advance (on, normal, -15 * scale)),
                           _i == 2 ? 0.15 : 2);
    }
  ck_assert_int_eq (count (&tracing, DK_LINE_OUTER), _i == 0 ? 1 : 2);
  ck_assert ((count (&tracing, DK_LINE_HIDDEN) > 0) == (_i < 2));
}

END_TEST

static void
append_cylinder (GString *text, bool stands, int sides)
{
  for (int i = 0; i < 4 * sides; i++)
    {
      double angle =
        2 * G_PI * ((i / 4 + (i % 4 == 1 || i % 4 == 2)) % sides + 0.3 * stands) / sides;
      long along = i % 4 < 2 ? -2000000 : 2000000;
      long across = lround (1e6 * cos (angle));

      g_string_append_printf (text, "v %ld %ld %ld\n%s", stands ? across : along,
                              stands ? along : across, lround (1e6 * sin (angle)),
                              i % 4 == 3 ? "f -4 -3 -2 -1\n" : "");
    }
}

START_TEST (equal_crossed_cylinders_meet_in_two_ellipses)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_cylinder (text, false, 180);
  append_cylinder (text, true, 180);

  g_auto (DkTracing) tracing =
    trace_lines (parse_model (text->str), FLAT "azimuth=20 elevation=12");

  for (int degrees = -44; degrees <= 44; degrees++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        DkPoint way = dk_matrix_apply (dk_matrix_rotation (degrees), (DkPoint) { 1e6, 0 });

        if (abs (degrees) > 2)
          ck_assert_double_lt (measure_to_lines (&tracing.lines,
                                                 project (&tracing,
                                                          (DkVector) { way.y, sign * way.y,
                                                                       way.x })),
                               0.2);
      }
}

END_TEST

START_TEST (a_change_of_material_is_a_line)
{
  g_autoptr (GFile) library =
    write_file ("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n", -1);
  g_autofree char *text =
    g_strdup_printf ("mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 2 0 0\nv 0 1 0\nv 1 1 0\nv 2 1 0\n"
                     "usemtl a\nf 1 2 5 4\nusemtl %s\nf 2 3 6 5\n",
                     _i == 0 ? "a" : "b");
  g_autoptr (GFile) file = write_file ("two.obj", text, -1);
  g_auto (DkTracing) tracing =
    trace_lines (dk_model_load (file, NULL, NULL), FLAT "azimuth=0 elevation=0");

  assert_near (measure_lines (&tracing, DK_LINE_INNER),
               _i * tracing.camera.scale / tracing.camera.unit, 1);
}

END_TEST

START_TEST (a_rounded_box_shows_its_edges)
{
  g_auto (DkTracing) bare = trace_lines (build_model (DK_MODEL_BOX), "rounded-edges=0");
  g_auto (DkTracing) drawn = trace_lines (build_model (DK_MODEL_BOX), "");

  ck_assert_int_eq (count (&bare, DK_LINE_INNER), 0);
  ck_assert_double_gt (measure_lines (&drawn, DK_LINE_INNER),
                       0.9 * measure_lines (&drawn, DK_LINE_OUTER));
}

END_TEST

START_TEST (a_scans_noise_makes_no_creases)
{
  g_auto (DkTracing) tracing = trace_lines (make_ball (60, 0.006), "elevation=0");

  ck_assert (tracing.viewed.is_scan);
  ck_assert_int_eq (count (&tracing, DK_LINE_OUTER), 1);
  ck_assert_double_gt (measure_to_lines (&tracing.lines, dk_box_center (BOX)), 0.9 * SIDE / 2);
}

END_TEST

static DkModel *
load_teapot (void)
{
  g_autoptr (GFile) file =
    g_file_new_build_filename (g_getenv ("DECKLE_DATA") != NULL ? g_getenv ("DECKLE_DATA") : ".",
                               "teaset", "teapot.bpt", NULL);

  return dk_model_load (file, NULL, NULL);
}

START_TEST (the_outline_has_no_gap)
{
  g_autoptr (DkModel) model =
    _i % 6 == 5 ? make_ball (12, 0.2)
                : build_model ((DkModelKind[]) { DK_MODEL_MUG, DK_MODEL_CAN, DK_MODEL_VASE,
                                                 DK_MODEL_TORUS, DK_MODEL_BOTTLE }[_i % 6]);
  g_autofree char *view = pick_view (_i);
  g_autofree char *inked = g_strconcat (view, "line-width=0 taper=0", NULL);
  g_autofree char *filled = g_strconcat (view, "line-width=0 outline-width=0 coloring=flat", NULL);
  g_autoptr (Picture) ink = draw_lines (model, inked);
  g_autoptr (Picture) body = draw_lines (model, filled);
  int n_edge = 0;

  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++)
      if (fabs (picture_alpha (body, x, y) - 0.5) < 0.15)
        {
          n_edge++;
          ck_assert_msg (picture_alpha (ink, x, y) > 0.9, "a gap at %d, %d", x, y);
        }
  ck_assert_int_gt (n_edge, 50);
}

END_TEST

/* Thin lines that did not overlap would cover their length times their width. */
START_TEST (the_teapot_is_few_strokes_and_none_is_doubled)
{
  g_autoptr (DkModel) teapot = load_teapot ();
  g_autofree char *view = pick_view (_i);
  g_autofree char *words = g_strconcat (view, "line-width=0.5 outline-width=0.5 taper=0", NULL);

  if (teapot == NULL)
    {
      skip_test (the_teapot_is_few_strokes_and_none_is_doubled, "the teapot's file is absent");
      return;
    }

  g_auto (DkTracing) tracing = trace_lines (dk_model_ref (teapot), words);
  g_autoptr (Picture) ink = draw_lines (teapot, words);

  ck_assert_int_le (tracing.lines.lines.length, 30);
  assert_near (picture_area (ink)
                 / (0.5
                    * (measure_lines (&tracing, DK_LINE_OUTER)
                       + measure_lines (&tracing, DK_LINE_INNER))),
               1, 0.01);
  for (int i = 0; i < tracing.lines.lines.length; i++)
    ck_assert_double_ge (dk_lines_measure (&tracing.lines, &tracing.lines.lines.items[i]), 1.9);
}

END_TEST

START_TEST (only_a_free_end_tapers)
{
  g_auto (DkTracing) torus = trace_lines (build_model (DK_MODEL_TORUS), "elevation=18 taper=80");
  g_auto (DkTracing) cube = trace_lines (parse_model (CUBE), "taper=80");

  ck_assert_int_eq (count (&torus, DK_LINE_INNER), 1);
  DK_FOR_EACH (const DkLine, line, &torus.lines.lines)
    {
      assert_near (dk_lines_get_points (&torus.lines, line)[0].share, line->closed ? 1 : 0.2, 1e-6);
      assert_near (dk_lines_get_points (&torus.lines, line)[line->count / 2].share, 1, 1e-6);
    }
  DK_FOR_EACH (const DkLine, line, &cube.lines.lines)
    for (int i = 0; i < line->count; i++)
      assert_near (dk_lines_get_points (&cube.lines, line)[i].share, 1, 1e-6);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_sphere_is_one_closed_line_of_its_true_radius, 0, 3);
  tcase_add_loop_test (tests, a_cube_has_nine_edges_in_sight_and_three_hidden, 0, 4);
  tcase_add_test (tests, edges_that_lie_behind_each_other_are_drawn_once);
  tcase_add_loop_test (tests, a_torus_has_its_hole_and_its_cusps_where_they_belong, 0, 3);
  tcase_add_test (tests, equal_crossed_cylinders_meet_in_two_ellipses);
  tcase_add_loop_test (tests, a_change_of_material_is_a_line, 0, 2);
  tcase_add_test (tests, a_rounded_box_shows_its_edges);
  tcase_add_test (tests, a_scans_noise_makes_no_creases);
  tcase_add_loop_test (tests, the_outline_has_no_gap, 0, 12);
  tcase_add_loop_test (tests, the_teapot_is_few_strokes_and_none_is_doubled, 0, 4);
  tcase_add_test (tests, only_a_free_end_tapers);
}
