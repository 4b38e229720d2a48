/* The pictures that a dialog shows. */
#include "options/dk-arguments.h"
#include "stage.h"

static int
count_pixels (const DkPreviewRender *render, guint32 color)
{
  int count = 0;

  for (int y = render->area.y; y < render->area.y + render->area.height; y++)
    for (int x = render->area.x; x < render->area.x + render->area.width; x++)
      count += stage_get_pixel (render, x, y) == color;
  return count;
}

static bool
shows_the_image_unchanged (const DkPreviewRender *render)
{
  return count_pixels (render, STAGE_LAYER_COLOR) == 200 * 100
         && count_pixels (render, STAGE_GROUND_COLOR) == 480 * 360 - 200 * 100;
}

START_TEST (a_zoomed_window_shows_the_pixels_of_the_whole_picture)
{
  g_autoptr (Stage) stage = stage_new_for_job (dk_all_jobs[_i], "");
  DkRect window = { 121, 117, 150, 90 };

  if (dk_arguments_has (stage->config, "shape"))
    g_object_set (stage->config, "shape", "star", NULL);
  if (dk_arguments_has (stage->config, "text-2"))
    g_object_set (stage->config, "text", "Round and round", "text-2", "it goes", NULL);

  /* A band to cut out, which the other jobs take as their place. */
  stage->snapshot.selection_bounds = (DkRect) { 0, 150, 480, 150 };

  g_autoptr (DkPreviewRender) whole = stage_render (stage);
  g_autoptr (DkPreviewRender) part = stage_start_render (stage, window, 1);

  dk_preview_render_run (part);
  assert_no_error (whole->error);
  ck_assert (!shows_the_image_unchanged (whole));
  for (int y = window.y; y < window.y + window.height; y++)
    for (int x = window.x; x < window.x + window.width; x++)
      if (stage_get_pixel (part, x, y) != stage_get_pixel (whole, x, y))
        ck_abort_msg ("pixel %d, %d differs", x, y);
}

END_TEST

START_TEST (a_rectangle_covers_its_own_area_at_any_scale)
{
  g_autoptr (Stage) stage =
    stage_new ("shape", "shape=rectangle x=20 y=40 width=80 height=60 fill-color=#ff0000");
  double scale = 1.0 / (1 << _i);
  g_autoptr (DkPreviewRender) render =
    stage_start_render (stage, dk_rect_scale (STAGE_CANVAS, scale), scale);

  dk_preview_render_run (render);
  ck_assert_int_eq (count_pixels (render, 0xffff0000), 80 * 60 >> 2 * _i);
  assert_near (render->placement.box.right, 100, 1e-9);
}

END_TEST

START_TEST (the_source_shows_under_its_result_only_if_it_is_kept)
{
  g_autoptr (Stage) stage = stage_new ("warp", "bend=0 offset-y=110");

  g_object_set (stage->config, "hide-source", _i == 0, NULL);

  g_autoptr (DkPreviewRender) render = stage_render (stage);

  ck_assert_uint_eq (stage_get_pixel (render, 240, 290), STAGE_LAYER_COLOR);
  ck_assert_uint_eq (stage_get_pixel (render, 240, 180),
                     _i == 0 ? STAGE_GROUND_COLOR : STAGE_LAYER_COLOR);
}

END_TEST

START_TEST (a_job_that_fails_shows_the_image_as_it_stands)
{
  g_autoptr (Stage) stage = stage_new ("tear", "region=selection");
  g_autoptr (DkPreviewRender) render = stage_render (stage);

  ck_assert_ptr_nonnull (strstr (render->error->message, "select"));
  ck_assert (shows_the_image_unchanged (render));
}

END_TEST

START_TEST (a_tool_can_ask_for_the_original)
{
  g_autoptr (Stage) stage = stage_new ("rip", "");
  g_autoptr (DkPreviewRender) render = stage_start_render (stage, STAGE_CANVAS, 1);

  render->shows_original = true;
  dk_preview_render_run (render);
  ck_assert (shows_the_image_unchanged (render));
}

END_TEST

START_TEST (a_mode_is_left_to_gimp_and_a_cancelled_render_is_left_undone)
{
  g_autoptr (Stage) stage = stage_new ("tear", "");
  g_autoptr (DkPreviewRender) render = stage_start_render (stage, STAGE_CANVAS, 1);
  bool is_cancelled = _i == 1;

  if (is_cancelled)
    g_cancellable_cancel (render->request.cancellable);
  else
    g_array_index (stage->backdrop.planes, DkPlane, 1).blending.is_normal = false;
  dk_preview_render_run (render);
  ck_assert_ptr_null (render->surface);
  ck_assert_int_eq (render->layers == NULL, is_cancelled);
}

END_TEST

START_TEST (a_cache_never_gives_the_picture_of_earlier_arguments)
{
  g_autoptr (Stage) used = stage_new ("surface", "model=vase width=90 height=90");
  g_autoptr (Stage) fresh = stage_new ("surface", "model=torus width=90 height=90");

  dk_preview_render_free (stage_render (used));
  g_object_set (used->config, "model", "torus", NULL);

  g_autoptr (DkPreviewRender) first = stage_render (used);
  g_autoptr (DkPreviewRender) second = stage_render (fresh);

  ck_assert_int_eq (memcmp (cairo_image_surface_get_data (first->surface),
                            cairo_image_surface_get_data (second->surface),
                            sizeof (guint32[480 * 360])),
                    0);
}

END_TEST

void
add_tests (TCase *tests)
{
  stage_add_fixture (tests);
  tcase_add_loop_test (tests, a_zoomed_window_shows_the_pixels_of_the_whole_picture, 0,
                       stage_count_jobs ());
  tcase_add_loop_test (tests, a_rectangle_covers_its_own_area_at_any_scale, 0, 3);
  tcase_add_loop_test (tests, the_source_shows_under_its_result_only_if_it_is_kept, 0, 2);
  tcase_add_test (tests, a_job_that_fails_shows_the_image_as_it_stands);
  tcase_add_test (tests, a_tool_can_ask_for_the_original);
  tcase_add_loop_test (tests, a_mode_is_left_to_gimp_and_a_cancelled_render_is_left_undone, 0, 2);
  tcase_add_test (tests, a_cache_never_gives_the_picture_of_earlier_arguments);
}
