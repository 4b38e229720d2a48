/* What the dialogs lay out, and the small pictures on them. */
#include <signal.h>

#include "options/dk-arguments.h"
#include "preview/dk-focus.h"
#include "preview/dk-sample.h"
#include "render/dk-look.h"
#include "render/dk-page.h"
#include "stage.h"

static GArray *
list_rows (const DkJob *job)
{
  g_autoptr (GString) text = g_string_new (DK_SAMPLING_ROWS " " DK_RARE_SAMPLING_ROWS);

  if (job->methods != NULL)
    g_string_append_printf (text, " %s", job->methods);
  for (const DkPage *page = job->pages; page->title != NULL; page++)
    g_string_append_printf (text, " %s", page->options);
  return dk_rows_parse (job, text->str);
}

/* Without a @call, any place counts. */
static int
count_controls (const GArray *rows, const char *name, const DkJobCall *call)
{
  int count = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const DkRow *row = &g_array_index (rows, DkRow, i);

      for (int k = 0; k < row->count; k++)
        count += g_str_equal (row->options[k]->name, name)
                 && (call == NULL || !row->shares_place || dk_row_find_relevant (row, call) == k);
    }
  return count;
}

START_TEST (every_option_has_one_control)
{
  /* These are set in the footer, on a page of the job's own, with the pointer, or by the image. */
  static const char *const others =
    "output link-folder lines shifts line-shifts points curves net ellipses colors page-resolution";
  g_autoptr (GArray) rows = list_rows (dk_all_jobs[_i]);

  for (DkOptionIter iter = dk_job_iterate (dk_all_jobs[_i]); dk_option_iter_next (&iter);)
    {
      const char *name = iter.option->name;
      bool is_second_rotation =
        g_str_equal (name, "rotation") && count_controls (rows, "frame-angle", NULL) > 0;
      bool follows_scale =
        g_str_equal (name, "stretch") && count_controls (rows, "pieces", NULL) > 0;

      ck_assert_msg (count_controls (rows, name, NULL)
                       == !(dk_name_is_among (name, others) || is_second_rotation || follows_scale),
                     "%s", name);
    }
}

END_TEST

static void
assert_nothing_is_covered (const Stage *stage, const GArray *rows, const char *choice)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (stage->job, stage->config, &stage->snapshot);

  for (DkOptionIter iter = dk_job_iterate (stage->job); dk_option_iter_next (&iter);)
    if (dk_job_call_get_control_use (call, iter.option) == DK_OPTION_IN_USE)
      ck_assert_msg (count_controls (rows, iter.option->name, call)
                       == count_controls (rows, iter.option->name, NULL),
                     "%s is covered with %s", iter.option->name, choice);
}

START_TEST (options_that_share_a_place_are_never_in_use_together)
{
  const DkJob *job = dk_all_jobs[_i];
  g_autoptr (GArray) rows = list_rows (job);

  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    for (int i = 0; iter.option->kind == DK_OPTION_CHOICE && iter.option->choices[i].nick != NULL;
         i++)
      {
        g_autoptr (Stage) stage = stage_new_for_job (job, "");

        if (dk_arguments_set_text (stage->config, iter.option, iter.option->choices[i].nick))
          assert_nothing_is_covered (stage, rows, iter.option->choices[i].nick);
      }
}

END_TEST

START_TEST (a_first_page_has_at_most_eight_controls)
{
  g_autoptr (GArray) rows = dk_rows_parse (dk_all_jobs[_i], dk_all_jobs[_i]->pages[0].options);
  int count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += g_array_index (rows, DkRow, i).shares_place ? 1 : g_array_index (rows, DkRow, i).count;
  ck_assert_int_le (count, 8);
}

END_TEST

START_TEST (a_page_that_names_no_option_stops_the_plug_in)
{
  dk_rows_parse (dk_all_jobs[0], "output no-such-option");
}

END_TEST

static char *
digest_sample (const DkJob *job, GObject *arguments, const char *name)
{
  cairo_surface_t *sample = dk_sample_draw (job, arguments, 52);

  ck_assert_msg (sample != NULL, "%s has no picture", name);

  char *digest = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (sample),
                                              (gsize) cairo_image_surface_get_stride (sample)
                                                * (gsize) cairo_image_surface_get_height (sample));

  cairo_surface_destroy (sample);
  return digest;
}

START_TEST (each_preset_has_a_picture_of_its_own)
{
  const DkJob *job = dk_all_jobs[_i];
  const DkSection *section = dk_job_find_preset_section (job);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; section != NULL && section->get_table ()->presets[i].label != NULL; i++)
    {
      const char *label = section->get_table ()->presets[i].label;
      g_autoptr (GObject) look = dk_job_new_arguments (job);

      dk_look_apply_preset (job, section, i, job->sample.scale, look);
      if (job->sample.preset_values != NULL)
        dk_arguments_set_words (look, job->engine->sections, job->sample.preset_values);
      ck_assert_msg (g_hash_table_add (seen, digest_sample (job, look, label)), "%s", label);
    }
}

END_TEST

START_TEST (real_size_goes_to_the_middle_of_a_drawing_and_to_the_edge_of_a_tear)
{
  g_autoptr (Stage) shape = stage_new ("shape", "shape=star x=300 y=20 width=60 height=40");
  g_autoptr (Stage) tear = stage_new ("tear", "top=0 left=0 right=0 depth=6");
  g_autoptr (DkJobCall) drawn = dk_job_call_new (shape->job, shape->config, &shape->snapshot);
  g_autoptr (DkJobCall) torn = dk_job_call_new (tear->job, tear->config, &tear->snapshot);
  DkPoint focus;

  ck_assert (dk_focus_find (drawn, &shape->snapshot, &shape->cache, &focus));
  assert_near (dk_point_distance (focus, (DkPoint) { 330, 40 }), 0, 1);
  ck_assert (dk_focus_find (torn, &tear->snapshot, &tear->cache, &focus));
  assert_near (focus.y, STAGE_LAYER.y + STAGE_LAYER.height, 16);
}

END_TEST

void
add_tests (TCase *tests)
{
  stage_add_fixture (tests);
  tcase_add_loop_test (tests, every_option_has_one_control, 0, stage_count_jobs ());
  tcase_add_loop_test (tests, options_that_share_a_place_are_never_in_use_together, 0,
                       stage_count_jobs ());
  tcase_add_loop_test (tests, a_first_page_has_at_most_eight_controls, 0, stage_count_jobs ());
  tcase_add_test_raise_signal (tests, a_page_that_names_no_option_stops_the_plug_in, SIGTRAP);
  tcase_add_loop_test (tests, each_preset_has_a_picture_of_its_own, 0, stage_count_jobs ());
  tcase_add_test (tests, real_size_goes_to_the_middle_of_a_drawing_and_to_the_edge_of_a_tear);
}
