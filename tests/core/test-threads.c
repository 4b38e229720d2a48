/* Work shared among threads, for TSan to watch. */
#include "support/effects.h"
#include "support/files.h"
#include "support/meshes.h"
#include "support/reference.h"

static Picture *
render (DkScene *scene, const char *words, int threads)
{
  DkRenderSettings settings = render_settings (words);

  settings.threads = threads;
  return picture_from_scene (scene, 300, 200, &settings);
}

START_TEST (any_number_of_threads_gives_the_same_bits)
{
  g_autoptr (Drawing) drawing = drawing_new_random (3, 300, 60, 0);
  g_autoptr (DkModel) model = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_VASE }, NULL);
  DkSurfaceSettings surface = surface_settings ("ink-width=2");
  g_autoptr (DkScene) scene =
    _i < 2 ? drawing_to_scene (drawing)
           : dk_model_to_scene (model, &surface, (DkBox) { 0, 0, 300, 200 }, NULL, NULL);
  const char *words = _i == 1 ? "sampling=stratified filter=tent" : "";
  g_autoptr (Picture) alone = render (scene, words, 1);
  g_autoptr (Picture) shared = render (scene, words, 5);

  ck_assert (picture_identical (alone, shared));
}

END_TEST

static gpointer
render_whole (gpointer renderer)
{
  Picture *picture = picture_new (300, 200);

  dk_renderer_render (renderer, (DkRect) { 0, 0, 300, 200 }, DK_FORMAT_LINEAR_FLOAT,
                      picture->pixels, 300 * sizeof (DkRgba), NULL, NULL);
  return picture;
}

START_TEST (callers_can_share_a_renderer)
{
  g_autoptr (Drawing) drawing = drawing_new_random (4, 300, 60, 0);
  g_autoptr (DkScene) scene = drawing_to_scene (drawing);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), (DkRect) { 0, 0, 300, 200 }, NULL, NULL, NULL);
  GThread *other = g_thread_new ("other", render_whole, renderer);
  g_autoptr (Picture) own = render_whole (renderer);
  g_autoptr (Picture) others = g_thread_join (other);

  ck_assert (picture_identical (own, others));
}

END_TEST

START_TEST (an_effect_gives_the_same_bits_on_any_number_of_threads)
{
  DkRect bounds = { 0, 0, 200, 200 };
  DkTearSettings tear = dk_tear_settings_default ();
  DkRenderSettings settings[] = { dk_render_settings_default (), dk_render_settings_default () };

  tear.style = DK_TEAR_STYLE_PAPER;
  settings[0].threads = 1;
  settings[1].threads = 4;

  g_autoptr (Picture) alone =
    picture_from_effect (dk_tear_prepare (&tear,
                                          &(DkEffectInputs) { bounds, 1, .render = &settings[0] },
                                          NULL),
                         bounds, bounds);
  g_autoptr (Picture) shared =
    picture_from_effect (dk_tear_prepare (&tear,
                                          &(DkEffectInputs) { bounds, 1, .render = &settings[1] },
                                          NULL),
                         bounds, bounds);

  ck_assert (picture_identical (alone, shared));
}

END_TEST

/* Jobs with shadows and blurs, each on so many @threads. */
static void
run_job (int job, int threads)
{
  DkRect bounds = { 0, 0, 600, 600 };
  DkRenderSettings render = dk_render_settings_default ();
  DkEffectInputs inputs = { bounds, 1, .render = &render };
  DkTearSettings tear = dk_tear_settings_default ();
  DkShapeSettings shape = dk_shape_settings_default ();
  DkSurfaceSettings surface = surface_settings ("ground-shadow=1 material=glossy");
  g_autoptr (DkModel) model = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_VASE }, NULL);
  g_autoptr (DkSvg) svg =
    svg_from_body ("<circle cx='32' cy='32' r='20' filter='blur(3px)'/>", NULL);

  render.threads = surface.threads = threads;
  dk_svg_set_threads (svg, threads);
  set_options (dk_tear_get_options (), &tear, "style=paper shadow=1");
  set_options (dk_shape_get_options (), &shape, "shape=star shadow=1");
  if (job == 0)
    g_free (picture_from_effect (dk_tear_prepare (&tear, &inputs, NULL), bounds, bounds));
  else if (job == 1)
    g_free (
      picture_from_effect (dk_shape_prepare (&shape, &(DkShapeInputs) { dk_box_from_rect (bounds) },
                                             dk_matrix_identity (), &inputs, NULL),
                           bounds, bounds));
  else if (job == 2)
    dk_scene_unref (dk_svg_to_scene (svg, (DkPoint) { 900, 900 }, NULL, NULL));
  else
    dk_scene_unref (dk_model_to_scene (model, &surface, dk_box_from_rect (bounds), NULL, NULL));
}

static gint errands;

static gpointer
run_errand (gpointer errand)
{
  ((DkErrand *) errand)->run (errand);
  return NULL;
}

static gboolean
push_errand (GThreadPool *pool, gpointer data, GError **error)
{
  g_atomic_int_inc (&errands);
  g_thread_unref (g_thread_new ("helper", run_errand, data));
  return TRUE;
}

/* The linker takes this in place of GLib's own for the core, which is a static library here. */
#ifdef G_OS_WIN32
gboolean (*__imp_g_thread_pool_push) (GThreadPool *, gpointer, GError **) = push_errand;
#else
gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  return push_errand (pool, data, error);
}
#endif

START_TEST (one_thread_means_that_no_other_starts)
{
  /* On Windows all tests share one process. */
  errands = 0;
  run_job (_i, 1);
  ck_assert_int_eq (errands, 0);
  run_job (_i, 3);
  ck_assert_int_gt (errands, 0);
}

END_TEST

typedef struct
{
  GThread *caller;
  int steps[100]; /* that each block has been through */
  int under_way;
  int failing_step; /* for block 40, from 1; 0 for none */
} Blocks;

static gboolean
take_step (Blocks *blocks, int index, int step, GError **error)
{
  g_assert (blocks->steps[index]++ == step - 1);
  if (step != 2)
    {
      blocks->under_way += step == 1 ? 1 : -1;
      g_assert (g_thread_self () == blocks->caller && blocks->under_way <= 8);
    }
  if (index == 40 && step == blocks->failing_step)
    g_set_error_literal (error, DK_ERROR, DK_ERROR_LIMIT, "block 40");
  return *error == NULL;
}

static gboolean
read_block (int index, gpointer blocks, GError **error)
{
  return take_step (blocks, index, 1, error);
}

static gboolean
render_block (int index, gpointer blocks, GError **error)
{
  g_usleep ((gulong) index % 3 * 100);
  return take_step (blocks, index, 2, error);
}

static gboolean
write_block (int index, gpointer blocks, GError **error)
{
  return take_step (blocks, index, 3, error);
}

START_TEST (a_pipeline_takes_each_block_through_its_steps_or_stops_at_a_failure)
{
  Blocks blocks = { g_thread_self (), .failing_step = _i };
  GError *error = NULL;

  ck_assert_int_eq (dk_pipeline_run (&(DkPipeline) { read_block, render_block, write_block }, 100,
                                     4, &blocks, &error),
                    _i == 0);
  for (int i = 0; i < 100 && _i == 0; i++)
    ck_assert_int_eq (blocks.steps[i], 3);
  if (_i == 0)
    return;
  assert_error (&error, DK_ERROR_LIMIT, "block 40");
  ck_assert_int_eq (blocks.steps[40], _i);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, any_number_of_threads_gives_the_same_bits, 0, 3);
  tcase_add_loop_test (tests, one_thread_means_that_no_other_starts, 0, 4);
  tcase_add_loop_test (tests, a_pipeline_takes_each_block_through_its_steps_or_stops_at_a_failure,
                       0, 4);
  tcase_add_test (tests, callers_can_share_a_renderer);
  tcase_add_test (tests, an_effect_gives_the_same_bits_on_any_number_of_threads);
}
