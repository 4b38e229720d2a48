/* A model's lines, against closed forms and invariants. */
#include "geometry/dk-path-private.h"
#include "line-drawing/dk-tracing.h"
#include "model/formats/dk-model-file.h"
#include "support/files.h"
#include "support/meshes.h"

enum
{
  SIDE = 400,
};

#define BOX ((DkBox) { 0, 0, SIDE, SIDE })
#define FLAT "projection=orthographic "

#define CUBE_POINTS                                                                                \
  "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
#define CUBE CUBE_POINTS "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 1 5 8 4\n"

static DkLineDrawingSettings
make_settings (const char *words)
{
  DkLineDrawingSettings settings = dk_line_drawing_settings_default ();

  set_options (dk_line_drawing_get_options (), &settings, words);
  return settings;
}

static DkModel *
build (DkModelKind kind)
{
  return dk_model_new_builtin (&(DkModelSettings) { kind, 3, 3 }, NULL);
}

static DkModel *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  DkModel *model = dk_model_parse ("test", text, &error);

  assert_no_error (error);
  return model;
}

/* Takes @model. */
static DkTracing
trace (DkModel *model, const char *words)
{
  DkLineDrawingSettings settings = make_settings (words);
  g_autoptr (GError) error = NULL;
  DkTracing tracing = { 0 };

  dk_tracing_init (&tracing, model, &settings, BOX, 1, NULL, &error);
  assert_no_error (error);
  dk_model_unref (model);
  return tracing;
}

static Picture *
draw_with (const DkModel *model, const DkLineDrawingSettings *settings, int side)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene =
    dk_line_drawing_to_scene (model, settings, (DkBox) { 0, 0, side, side }, 1, NULL, &error);

  assert_no_error (error);
  return picture_from_scene (scene, side, side, NULL);
}

static Picture *
draw (const DkModel *model, const char *words)
{
  return draw_with (model, (DkLineDrawingSettings[]) { make_settings (words) }, SIDE);
}

static double
measure (const DkTracing *tracing, DkLineKind kind)
{
  double length = 0;

  for (int i = 0; i < tracing->lines.lines.length; i++)
    if (tracing->lines.lines.items[i].kind == kind)
      length += dk_lines_measure (&tracing->lines, &tracing->lines.lines.items[i]);
  return length;
}

static int
count (const DkTracing *tracing, DkLineKind kind)
{
  int found = 0;

  for (int i = 0; i < tracing->lines.lines.length; i++)
    found += tracing->lines.lines.items[i].kind == kind;
  return found;
}

static double
measure_to_segment (DkPoint point, DkPoint from, DkPoint to)
{
  DkPoint chord = dk_point_subtract (to, from);
  double t = dk_point_dot (dk_point_subtract (point, from), chord) / dk_point_dot (chord, chord);

  return dk_point_distance (point, dk_point_mix (from, to, dk_clamp (t, 0, 1)));
}

static double
measure_to_lines (const DkLines *lines, DkPoint point)
{
  double least = INFINITY;

  DK_FOR_EACH (const DkLine, line, &lines->lines)
    for (int i = line->first + 1; i < line->first + line->count; i++)
      least = fmin (least, measure_to_segment (point, lines->points.items[i - 1].point,
                                               lines->points.items[i].point));
  return least;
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
    trace (build (DK_MODEL_SPHERE), (const char *[]) { FLAT "zoom=0.6", "field-angle=60 zoom=0.6",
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
    trace (parse (files[_i]), FLAT "azimuth=45 elevation=35.264 hidden-lines=dashed");
  double edge = dk_point_distance (project (&tracing, (DkVector) { 1, 1, 1 }),
                                   project (&tracing, (DkVector) { 1, -1, 1 }));

  assert_near (measure (&tracing, DK_LINE_OUTER), 6 * edge, 2);
  assert_near (measure (&tracing, DK_LINE_INNER), 3 * edge, 4);
  assert_near (measure (&tracing, DK_LINE_HIDDEN), 3 * edge, 6);
  ck_assert_int_eq (count (&tracing, DK_LINE_OUTER), 1);
  ck_assert_int_eq (count (&tracing, DK_LINE_HIDDEN), 3);
}

END_TEST

START_TEST (edges_that_lie_behind_each_other_are_drawn_once)
{
  g_auto (DkTracing) square =
    trace (parse (CUBE), FLAT "azimuth=0 elevation=0 hidden-lines=dashed");
  double side = 2 * square.camera.scale / square.camera.unit;

  ck_assert_int_eq (square.lines.lines.length, 1);
  assert_near (measure (&square, DK_LINE_OUTER), 4 * side, 1);
}

END_TEST

/* Its radii are 35 and 15, so the hole shows above 25.4 degrees, and there are cusps below 40.9. */
START_TEST (a_torus_has_its_hole_and_its_cusps_where_they_belong)
{
  double elevation = (double[]) { 20, 32, 55 }[_i];
  g_autofree char *words = g_strdup_printf (FLAT "hidden-lines=thin elevation=%d", (int) elevation);
  g_auto (DkTracing) tracing = trace (build (DK_MODEL_TORUS), words);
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

  g_auto (DkTracing) tracing = trace (parse (text->str), FLAT "azimuth=20 elevation=12");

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
    trace (dk_model_load (file, NULL, NULL), FLAT "azimuth=0 elevation=0");

  assert_near (measure (&tracing, DK_LINE_INNER), _i * tracing.camera.scale / tracing.camera.unit,
               1);
}

END_TEST

START_TEST (a_rounded_box_shows_its_edges)
{
  g_auto (DkTracing) bare = trace (build (DK_MODEL_BOX), "rounded-edges=0");
  g_auto (DkTracing) drawn = trace (build (DK_MODEL_BOX), "");

  ck_assert_int_eq (count (&bare, DK_LINE_INNER), 0);
  ck_assert_double_gt (measure (&drawn, DK_LINE_INNER), 0.9 * measure (&drawn, DK_LINE_OUTER));
}

END_TEST

/* A ball whose points lie in and out by @noise of its radius. */
static DkModel *
make_ball (int rows, double noise)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 hash = 1;

  for (int row = 0; row <= rows; row++)
    for (int i = 0; i < 2 * rows; i++)
      {
        double radius =
          1e6 * (1 + (row > 0 && row < rows ? noise * dk_hash_draw_signed (&hash) : 0));
        double ring = radius * sin (G_PI * row / rows);

        g_string_append_printf (text, "v %ld %ld %ld\n", lround (ring * sin (G_PI * i / rows)),
                                lround (-radius * cos (G_PI * row / rows)),
                                lround (ring * cos (G_PI * i / rows)));
      }
  for (int first = 0; first < 2 * rows * rows; first++)
    {
      int next = first - first % (2 * rows) + (first + 1) % (2 * rows);

      g_string_append_printf (text, "f %d %d %d %d\n", first + 1, next + 1, next + 1 + 2 * rows,
                              first + 1 + 2 * rows);
    }
  return parse (text->str);
}

START_TEST (a_scans_noise_makes_no_creases)
{
  g_auto (DkTracing) tracing = trace (make_ball (60, 0.006), "elevation=0");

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

static char *
pick_view (int seed)
{
  guint64 hash = dk_hash ((guint64) seed);

  return g_strdup_printf ("azimuth=%d elevation=%d ", (int) (hash % 360),
                          (int) (hash / 360 % 160) - 70);
}

START_TEST (the_outline_has_no_gap)
{
  g_autoptr (DkModel) model =
    _i % 6 == 5 ? make_ball (12, 0.2)
                : build ((DkModelKind[]) { DK_MODEL_MUG, DK_MODEL_CAN, DK_MODEL_VASE,
                                           DK_MODEL_TORUS, DK_MODEL_BOTTLE }[_i % 6]);
  g_autofree char *view = pick_view (_i);
  g_autofree char *inked = g_strconcat (view, "line-width=0 taper=0", NULL);
  g_autofree char *filled = g_strconcat (view, "line-width=0 outline-width=0 coloring=flat", NULL);
  g_autoptr (Picture) ink = draw (model, inked);
  g_autoptr (Picture) body = draw (model, filled);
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

  g_auto (DkTracing) tracing = trace (dk_model_ref (teapot), words);
  g_autoptr (Picture) ink = draw (teapot, words);

  ck_assert_int_le (tracing.lines.lines.length, 30);
  assert_near (picture_area (ink)
                 / (0.5 * (measure (&tracing, DK_LINE_OUTER) + measure (&tracing, DK_LINE_INNER))),
               1, 0.01);
  for (int i = 0; i < tracing.lines.lines.length; i++)
    ck_assert_double_ge (dk_lines_measure (&tracing.lines, &tracing.lines.lines.items[i]), 1.9);
}

END_TEST

START_TEST (only_a_free_end_tapers)
{
  g_auto (DkTracing) torus = trace (build (DK_MODEL_TORUS), "elevation=18 taper=80");
  g_auto (DkTracing) cube = trace (parse (CUBE), "taper=80");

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

#define BARE_SHEET                                                                                 \
  FLAT "azimuth=0 elevation=90 outline-width=0 taper=0 light-elevation=0 hatch-reach=100 "

static double
measure_cover (const Picture *picture)
{
  double sum = 0;

  for (int y = 100; y < 300; y++)
    for (int x = 100; x < 300; x++)
      sum += picture_alpha (picture, x, y);
  return sum / (200 * 200);
}

/* The sheet faces the eye, so the lamp's azimuth is the angle at which it is lit. */
START_TEST (ink_covers_the_share_that_the_tone_asks_for)
{
  static const char *const styles[] = { "hatching=lines", "hatching=cross",
                                        "hatching=lines hatch-swell=0",
                                        "hatching=cross hatch-angle=30 zoom=7.3" };
  g_autoptr (DkModel) sheet = build (DK_MODEL_PLANE);

  for (int angle = 55; angle <= 100; angle += 15)
    {
      g_autofree char *words =
        g_strdup_printf (BARE_SHEET "%s hatch-darkness=70 light-azimuth=%d", styles[_i], angle);
      g_autoptr (Picture) picture = draw (sheet, words);

      assert_near (measure_cover (picture),
                   0.7 * (1 - (cos (angle * DK_RADIANS_PER_DEGREE) + 0.2) / 1.2), 0.03);
    }
}

END_TEST

START_TEST (darkening_never_removes_a_line)
{
  g_auto (DkTracing) light =
    trace (build (DK_MODEL_VASE), "hatching=cross hatch-swell=0 hatch-reach=60");
  g_auto (DkTracing) dark =
    trace (build (DK_MODEL_VASE), "hatching=cross hatch-swell=0 hatch-reach=100");

  ck_assert_double_gt (measure (&dark, DK_LINE_HATCH), 1.3 * measure (&light, DK_LINE_HATCH));
  DK_FOR_EACH (const DkLine, line, &light.lines.lines)
    ck_assert_double_lt (measure_to_lines (&dark.lines,
                                           dk_lines_get_points (&light.lines, line)[line->count / 2]
                                             .point),
                         0.2);
}

END_TEST

START_TEST (hatch_lines_keep_their_spacing_at_any_zoom)
{
  g_autofree char *words =
    g_strdup_printf ("hatching=lines hatch-reach=200 hatch-spacing=8 zoom=%s",
                     (const char *[]) { "1.5", "2.2", "5", "31" }[_i % 4]);
  g_auto (DkTracing) tracing = trace (_i < 4 ? build (DK_MODEL_SPHERE) : make_ball (40, 0), words);

  assert_near (SIDE * SIDE / measure (&tracing, DK_LINE_HATCH), 8, 1.5);
}

END_TEST

START_TEST (the_ground_is_hatched_away_from_the_lamp_and_never_over_the_model)
{
  g_autoptr (DkModel) can = build (DK_MODEL_CAN);
  g_autoptr (Picture) body = draw (can, "zoom=0.7 outline-width=0 line-width=0 coloring=flat");
  g_autoptr (Picture) shadow =
    draw (can, _i == 0 ? "zoom=0.7 outline-width=0 line-width=0 ground-shadow=1 light-azimuth=-60"
                       : "zoom=0.7 outline-width=0 line-width=0 ground-shadow=1 light-azimuth=60");
  double moment = 0;

  for (int y = 2; y < SIDE - 2; y++)
    for (int x = 2; x < SIDE - 2; x++)
      {
        moment += picture_alpha (shadow, x, y) * (x - SIDE / 2.0);
        if (picture_alpha (body, x, y - 2) == 1 && picture_alpha (body, x, y + 2) == 1
            && picture_alpha (body, x - 2, y) == 1 && picture_alpha (body, x + 2, y) == 1)
          ck_assert_double_lt (picture_alpha (shadow, x, y), 1e-4);
      }
  ck_assert_double_gt ((_i == 0 ? 1 : -1) * moment / picture_area (shadow), 20);
}

END_TEST

typedef struct
{
  const DkLines *lines;
  int n_strokes;
  int n_steps;
} Inspection;

static void
inspect_segment (DkVerb verb, const DkCubic *cubic, void *data)
{
  Inspection *inspection = data;

  inspection->n_strokes += verb == DK_VERB_MOVE;
  inspection->n_steps++;
  for (int i = 0; i <= 10; i++)
    ck_assert_double_lt (measure_to_lines (inspection->lines, dk_cubic_point (cubic, i / 10.0)),
                         0.17);
}

START_TEST (the_path_is_few_curves_along_the_middles_of_the_lines)
{
  const char *words =
    (const char *[]) { "", "hatching=lines hatch-spacing=20", "roughness=60" }[_i];
  DkLineDrawingSettings settings = make_settings (words);
  g_autoptr (DkModel) mug = build (DK_MODEL_MUG);
  g_autoptr (DkPath) path = dk_line_drawing_to_path (mug, &settings, BOX, NULL, NULL);
  g_auto (DkTracing) tracing = trace (dk_model_ref (mug), words);
  Inspection inspection = { &tracing.lines };

  dk_path_view_foreach_segment (dk_path_get_view (path), inspect_segment, &inspection);
  ck_assert_int_eq (inspection.n_strokes, tracing.lines.lines.length);
  ck_assert_double_lt (inspection.n_steps,
                       (measure (&tracing, DK_LINE_OUTER) + measure (&tracing, DK_LINE_INNER)
                        + measure (&tracing, DK_LINE_HATCH))
                         / 12);
}

END_TEST

START_TEST (the_svg_file_draws_the_same_picture)
{
  DkLineDrawingSettings settings =
    make_settings ("taper=0 hidden-lines=thin ink-color=#204080 paper=1 paper-color=#ffeecc");
  g_autoptr (DkModel) mug = build (DK_MODEL_MUG);
  g_autofree char *text =
    dk_line_drawing_to_svg (mug, &settings, BOX, dk_matrix_identity (), BOX, NULL, NULL);
  g_autoptr (GFile) file = write_file ("lines.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, (DkPoint) { SIDE, SIDE }, NULL, NULL);
  g_autoptr (Picture) exported = picture_from_scene (scene, SIDE, SIDE, NULL);
  g_autoptr (Picture) drawn = draw_with (mug, &settings, SIDE);

  ck_assert_double_lt (picture_difference (exported, drawn), 0.25);
  for (int i = 0; i < 4; i++)
    ck_assert_ptr_nonnull (strstr (text, (const char *[]) { "id=\"outer\"", "id=\"inner\"",
                                                            "id=\"hidden\"", "id=\"hatch\"" }[i]));
}

END_TEST

/* Triangles between a few points on a lattice, so that many are flat, doubled or in one plane. */
START_TEST (any_heap_of_triangles_is_drawn)
{
  g_autoptr (GString) text = g_string_new ("v 0 0 0\nv 3 0 0\nv 0 3 3\nf 1 2 3\n");
  g_autofree char *view = pick_view (_i);
  g_autofree char *words =
    g_strconcat (_i % 2 == 0 ? view : FLAT "azimuth=0 elevation=0 ",
                 "hatching=cross hidden-lines=dashed ground-shadow=1 roughness=30 ",
                 (const char *[]) { "", "field-angle=179 zoom=40",
                                    "visual-radius=0.2 curving=pn" }[_i % 3],
                 NULL);
  guint64 hash = (guint64) _i;

  for (int i = 0; i < 3 * 40; i++)
    {
      hash = dk_hash (hash);
      g_string_append_printf (text, "v %d %d %d\n%s", (int) (hash % 4), (int) (hash / 4 % 4),
                              (int) (hash / 16 % 4), i % 3 == 2 ? "f -3 -2 -1\n" : "");
    }

  g_autoptr (DkModel) heap = parse (text->str);
  g_autoptr (Picture) picture =
    draw_with (heap, (DkLineDrawingSettings[]) { make_settings (words) }, 120);

  ck_assert (isfinite (picture_area (picture)));
  ck_assert (_i % 3 > 0 || picture_area (picture) > 200);
}

END_TEST

START_TEST (what_cannot_be_drawn_is_refused_by_name)
{
  static const struct
  {
    const char *words;
    double side;
    DkError code;
    const char *message;
  } cases[] = { { "hatching=lines hatch-spacing=0.05", 400, DK_ERROR_LIMIT, "at least 0.5 px" },
                { "hatching=cross hatch-spacing=1", 8000, DK_ERROR_LIMIT, "too fine" },
                { "line-width=0 outline-width=0", 400, DK_ERROR_INVALID, "nothing to draw" },
                { "", 0, DK_ERROR_INVALID, "box is empty" } };

  g_autoptr (DkModel) cube = parse (CUBE);
  DkLineDrawingSettings settings = make_settings (cases[_i / 2].words);
  GError *error = NULL;

  ck_assert_ptr_null (
    dk_line_drawing_to_scene (cube, &settings,
                              (DkBox) { 0, 0, cases[_i / 2].side, cases[_i / 2].side },
                              _i % 2 == 0 ? 1 : 0.1, NULL, &error));
  assert_error (&error, cases[_i / 2].code, cases[_i / 2].message);
}

END_TEST

/* Three models at once, since no one shows every option. */
static Picture *
paint (const void *data)
{
  const DkLineDrawingSettings *settings = data;
  g_autoptr (DkModel) tinted =
    parse ("v 0 0 0 1 0 0\nv 2 0 0 0 1 0\nv 0 2 0 0 0 1\nv 0 0 2 1 1 0\nv 1 1 1 1 1 1\nf 1 3 2\nf "
           "1 2 4\nf 1 4 3\nf 2 3 5\nf 3 4 5\nf 4 2 5\n");
  g_autoptr (DkModel) lumps = make_ball (8, 0.15);
  g_autoptr (DkModel) mug = build (DK_MODEL_MUG);
  Picture *sum = draw_with (mug, settings, 100);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (Picture) other = draw_with (i == 0 ? tinted : lumps, settings, 100);

      for (int k = 0; k < 100 * 100; k++)
        sum->pixels[k] += other->pixels[k];
    }
  return sum;
}

START_TEST (every_option_changes_the_picture)
{
  static const char *const contexts[] = { "hatching=cross roughness=20 coloring=toon", "paper=1",
                                          NULL };

  assert_every_option_matters (dk_line_drawing_get_options (), sizeof (DkLineDrawingSettings),
                               contexts, paint);
}

END_TEST

START_TEST (threads_do_not_change_the_picture)
{
  DkLineDrawingSettings settings = make_settings ("hatching=cross ground-shadow=1 roughness=40");
  g_autoptr (DkModel) mug = build (DK_MODEL_MUG);
  g_autoptr (Picture) shared = draw_with (mug, &settings, SIDE);

  settings.threads = 1;

  g_autoptr (Picture) alone = draw_with (mug, &settings, SIDE);

  ck_assert (picture_identical (shared, alone));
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
  tcase_add_loop_test (tests, ink_covers_the_share_that_the_tone_asks_for, 0, 4);
  tcase_add_test (tests, darkening_never_removes_a_line);
  tcase_add_loop_test (tests, hatch_lines_keep_their_spacing_at_any_zoom, 0, 8);
  tcase_add_loop_test (tests, the_ground_is_hatched_away_from_the_lamp_and_never_over_the_model, 0,
                       2);
  tcase_add_loop_test (tests, the_path_is_few_curves_along_the_middles_of_the_lines, 0, 3);
  tcase_add_test (tests, the_svg_file_draws_the_same_picture);
  tcase_add_loop_test (tests, any_heap_of_triangles_is_drawn, 0, 12);
  tcase_add_loop_test (tests, what_cannot_be_drawn_is_refused_by_name, 0, 8);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_test (tests, threads_do_not_change_the_picture);
}
