/* Line Drawing as a whole: its exports, refusals and options. */
#include "geometry/dk-path-private.h"
#include "support/files.h"
#include "support/lines.h"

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
  DkLineDrawingSettings settings = line_settings (words);
  g_autoptr (DkModel) mug = build_model (DK_MODEL_MUG);
  g_autoptr (DkPath) path = dk_line_drawing_to_path (mug, &settings, BOX, NULL, NULL);
  g_auto (DkTracing) tracing = trace_lines (dk_model_ref (mug), words);
  Inspection inspection = { &tracing.lines };

  dk_path_view_foreach_segment (dk_path_get_view (path), inspect_segment, &inspection);
  ck_assert_int_eq (inspection.n_strokes, tracing.lines.lines.length);
  ck_assert_double_lt (inspection.n_steps, (measure_lines (&tracing, DK_LINE_OUTER)
                                            + measure_lines (&tracing, DK_LINE_INNER)
                                            + measure_lines (&tracing, DK_LINE_HATCH))
                                             / 12);
}

END_TEST

START_TEST (the_svg_file_draws_the_same_picture)
{
  DkLineDrawingSettings settings =
    line_settings ("taper=0 hidden-lines=thin ink-color=#204080 paper=1 paper-color=#ffeecc");
  g_autoptr (DkModel) mug = build_model (DK_MODEL_MUG);
  g_autofree char *text =
    dk_line_drawing_to_svg (mug, &settings, BOX, dk_matrix_identity (), BOX, NULL, NULL);
  g_autoptr (GFile) file = write_file ("lines.svg", text, -1);
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);
  g_autoptr (DkScene) scene = dk_svg_to_scene (svg, (DkPoint) { SIDE, SIDE }, NULL, NULL);
  g_autoptr (Picture) exported = picture_from_scene (scene, SIDE, SIDE, NULL);
  g_autoptr (Picture) drawn = draw_lines_with (mug, &settings, SIDE);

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

  g_autoptr (DkModel) heap = parse_model (text->str);
  g_autoptr (Picture) picture =
    draw_lines_with (heap, (DkLineDrawingSettings[]) { line_settings (words) }, 120);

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

  g_autoptr (DkModel) cube = parse_model (CUBE);
  DkLineDrawingSettings settings = line_settings (cases[_i / 2].words);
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
  g_autoptr (DkModel) tinted = parse_model (
    "v 0 0 0 1 0 0\nv 2 0 0 0 1 0\nv 0 2 0 0 0 1\nv 0 0 2 1 1 0\nv 1 1 1 1 1 1\nf 1 3 2\nf "
    "1 2 4\nf 1 4 3\nf 2 3 5\nf 3 4 5\nf 4 2 5\n");
  g_autoptr (DkModel) lumps = make_ball (8, 0.15);
  g_autoptr (DkModel) mug = build_model (DK_MODEL_MUG);
  Picture *sum = draw_lines_with (mug, settings, 100);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (Picture) other = draw_lines_with (i == 0 ? tinted : lumps, settings, 100);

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
  DkLineDrawingSettings settings = line_settings ("hatching=cross ground-shadow=1 roughness=40");
  g_autoptr (DkModel) mug = build_model (DK_MODEL_MUG);
  g_autoptr (Picture) shared = draw_lines_with (mug, &settings, SIDE);

  settings.threads = 1;

  g_autoptr (Picture) alone = draw_lines_with (mug, &settings, SIDE);

  ck_assert (picture_identical (shared, alone));
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_path_is_few_curves_along_the_middles_of_the_lines, 0, 3);
  tcase_add_test (tests, the_svg_file_draws_the_same_picture);
  tcase_add_loop_test (tests, any_heap_of_triangles_is_drawn, 0, 12);
  tcase_add_loop_test (tests, what_cannot_be_drawn_is_refused_by_name, 0, 8);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_test (tests, threads_do_not_change_the_picture);
}
