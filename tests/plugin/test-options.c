/* Options as arguments: stored, copied and scaled. */
#include "options/dk-arguments.h"
#include "result/dk-record.h"
#include "stage.h"

/* A valid text that is not the option's default; NULL if there is none. */
static char *
make_other_text (const DkOption *option)
{
  double number = option->initial == option->maximum ? option->minimum : option->maximum;

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      return g_strdup (option->initial == 0 ? "true" : "false");
    case DK_OPTION_COLOR:
      return g_strdup ("#123456");
    case DK_OPTION_TEXT:
    case DK_OPTION_PARSED:
      return g_strdup (" two lines;\n[=] \\ “é” ");
    case DK_OPTION_CHOICE:
      for (int i = 0; option->choices[i].nick != NULL; i++)
        if (i != (int) option->initial && dk_option_takes_choice (option, i))
          return g_strdup (option->choices[i].nick);
      return NULL;
    default:
      return dk_option_has_member (option) ? g_strdup_printf ("%.10g", number) : NULL;
    }
}

START_TEST (every_option_is_told_apart_copied_and_stored)
{
  const DkJob *job = dk_all_jobs[_i];

  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    {
      const DkOption *option = iter.option;
      g_autofree char *text = make_other_text (option);
      g_autoptr (GObject) changed = dk_job_new_arguments (job);
      g_autoptr (GObject) copied = dk_job_new_arguments (job);
      g_autoptr (GObject) loaded = dk_job_new_arguments (job);
      g_autoptr (GKeyFile) file = g_key_file_new ();

      if (text == NULL || dk_option_iter_is_repeat (&iter))
        continue;
      ck_assert_msg (dk_arguments_set_text (changed, option, text), "%s", option->name);
      ck_assert_msg (!dk_arguments_agree (changed, copied, option), "%s", option->name);
      dk_arguments_copy (changed, copied, job->engine->sections);
      ck_assert_msg (dk_arguments_agree (changed, copied, option), "%s", option->name);

      dk_arguments_save_option (changed, option, file, "group");

      g_autofree char *stored = g_key_file_to_data (file, NULL, NULL);

      ck_assert (g_key_file_load_from_data (file, stored, strlen (stored), 0, NULL));
      ck_assert (dk_arguments_load_option (loaded, option, file, "group"));
      ck_assert_msg (dk_arguments_agree (changed, loaded, option), "%s", option->name);
    }
}

END_TEST

START_TEST (a_value_that_an_option_cannot_have_is_refused)
{
  static const char *const cases[][2] = {
    { "depth", "-1" },    { "depth", "nan" },    { "depth", "1,5" },      { "seed", "1e99" },
    { "style", "other" }, { "shadow", "maybe" }, { "line-color", "#12" },
  };
  g_autoptr (Stage) stage = stage_new ("tear", "");
  g_autoptr (GObject) untouched = dk_job_new_arguments (stage->job);
  DkOptionIter iter = dk_job_iterate (stage->job);

  ck_assert (dk_option_iter_find (&iter, cases[_i][0]));
  ck_assert (!dk_arguments_set_text (stage->config, iter.option, cases[_i][1]));
  ck_assert (dk_arguments_agree (stage->config, untouched, iter.option));
}

END_TEST

START_TEST (lengths_and_patterns_follow_a_scale_and_the_rest_does_not)
{
  g_autoptr (Stage) shape =
    stage_new ("shape", "stroke-width=3 corners=7 shadow-offset=4 shadow-angle=10 filter-radius=1 "
                        "points=21/2,4 texture-scale=50");
  g_autoptr (Stage) outline = stage_new ("outline", "width=5 texture-scale=50");
  g_autofree char *points = NULL;

  dk_arguments_scale (shape->config, shape->job->engine->sections, 2);
  dk_arguments_scale (outline->config, outline->job->engine->sections, 2);
  assert_arguments (
    shape,
    "stroke-width=6 corners=7 shadow-offset=8 shadow-angle=10 filter-radius=1 texture-scale=100");
  assert_arguments (outline, "width=10 texture-scale=100");
  g_object_get (shape->config, "points", &points, NULL);

  g_autofree DkPointList *list = dk_point_list_parse (points, "", NULL);

  assert_near (dk_point_distance (list->points[0], (DkPoint) { 21, 8 }), 0, 1e-9);
}

END_TEST

START_TEST (a_text_that_cannot_be_read_is_a_fault_only_while_it_is_used)
{
  g_autoptr (Stage) stage = stage_new ("shape", "shape=star dashes=1,x");
  g_autoptr (DkJobCall) unstroked = dk_job_call_new (stage->job, stage->config, &stage->snapshot);

  g_object_set (stage->config, "stroke-width", 2.0, NULL);

  g_autoptr (DkJobCall) stroked = dk_job_call_new (stage->job, stage->config, &stage->snapshot);

  assert_no_error (unstroked->fault);
  assert_error (&stroked->fault, DK_ERROR_FORMAT, "“x”");
}

END_TEST

START_TEST (a_record_keeps_every_jobs_arguments)
{
  g_autoptr (DkRecord) record = dk_record_new (dk_all_jobs[_i]);

  record->canvas = record->image_box = record->box = record->source_box = STAGE_CANVAS;
  record->signature.columns = record->signature.rows = 1;
  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    {
      g_autofree char *text = make_other_text (iter.option);

      if (text != NULL)
        dk_arguments_set_text (record->arguments, iter.option, text);
    }

  g_autofree char *text = dk_record_to_text (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (DkRecord) again = dk_record_parse (text, 72, &error);

  assert_no_error (error);
  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    ck_assert_msg (dk_arguments_agree (record->arguments, again->arguments, iter.option), "%s",
                   iter.option->name);
}

END_TEST

void
add_tests (TCase *tests)
{
  stage_add_fixture (tests);
  tcase_add_loop_test (tests, every_option_is_told_apart_copied_and_stored, 0, stage_count_jobs ());
  tcase_add_loop_test (tests, a_value_that_an_option_cannot_have_is_refused, 0, 7);
  tcase_add_test (tests, lengths_and_patterns_follow_a_scale_and_the_rest_does_not);
  tcase_add_test (tests, a_text_that_cannot_be_read_is_a_fault_only_while_it_is_used);
  tcase_add_loop_test (tests, a_record_keeps_every_jobs_arguments, 0, stage_count_jobs ());
}
