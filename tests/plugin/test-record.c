/* The settings stored with a layer: those of this release read back, and damage is refused. */
#include "result/dk-record.h"
#include "support/suite.h"

static const char *const names[] = { "record-shape", "record-tear", "record-warp" };

static char *
read_case (int index)
{
  g_autofree char *path = g_build_filename (CASES, names[index], NULL);
  char *text = NULL;

  ck_assert (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

START_TEST (every_stored_line_is_written_again)
{
  g_autofree char *text = read_case (_i);
  g_autoptr (DkRecord) record = dk_record_parse (text, 72, NULL);

  ck_assert_ptr_nonnull (record);

  g_autofree char *again = dk_record_to_text (record);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  /* How bytes are compressed is up to zlib. */
  for (char **line = lines; *line != NULL; line++)
    if (!g_str_has_prefix (*line, "thumbnail=") && !g_str_has_prefix (*line, "selection=")
        && !g_str_has_prefix (*line, "version="))
      ck_assert_msg (strstr (again, *line) != NULL, "%s", *line);
}

END_TEST

START_TEST (damaged_text_is_read_or_refused_with_a_message)
{
  static const char bytes[] = "0123456789-.;=e[]\n\\ \377";
  g_autofree char *text = read_case (_i);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int refused = 0;

  for (int trial = 0; trial < 500; trial++)
    {
      g_autofree char *damaged = g_strdup (text);
      g_autoptr (GError) error = NULL;

      damaged[g_rand_int_range (random, 0, (int) strlen (text))] =
        bytes[g_rand_int_range (random, 0, sizeof bytes)];

      g_autoptr (DkRecord) record = dk_record_parse (damaged, 72, &error);

      ck_assert ((record == NULL) == (error != NULL));
      refused += record == NULL;
    }
  ck_assert_int_gt (refused, 250);
}

END_TEST

void
add_tests (TCase *tests)
{
  babl_init ();
  dk_jobs_register (dk_all_jobs);
  tcase_add_loop_test (tests, every_stored_line_is_written_again, 0, G_N_ELEMENTS (names));
  tcase_add_loop_test (tests, damaged_text_is_read_or_refused_with_a_message, 0,
                       G_N_ELEMENTS (names));
}
