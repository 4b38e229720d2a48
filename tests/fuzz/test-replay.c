/* Replays the fuzzer's seeds, and each case that once found a fault.  A name starts with its
 * target's. */
#include "support/suite.h"
#include "targets.h"

START_TEST (no_kept_case_crashes)
{
  g_autoptr (GDir) folder = g_dir_open (CASES, 0, NULL);
  int count = 0;

  for (const char *name = g_dir_read_name (folder); name != NULL;
       name = g_dir_read_name (folder), count++)
    {
      g_autofree char *path = g_build_filename (CASES, name, NULL);
      g_autofree char *target = g_strndup (name, strcspn (name, "-"));
      g_autofree char *data = NULL;
      gsize size = 0;

      ck_assert (g_file_get_contents (path, &data, &size, NULL));
      /* tests/plugin replays the records. */
      ck_assert_msg (g_str_equal (target, "record")
                       || fuzz_run (target, (const guint8 *) data, size),
                     "%s", name);
    }
  ck_assert_int_gt (count, 10);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, no_kept_case_crashes);
}
