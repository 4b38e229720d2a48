#include "support/suite.h"

enum
{
  SECONDS_FOR_A_HANG = 300,
};

void
assert_no_error (const GError *error)
{
  if (error != NULL)
    ck_abort_msg ("%s", error->message);
}

void
assert_error (GError **error, DkError code, const char *part_of_message)
{
  const char *message = *error != NULL ? (*error)->message : "no error";

  ck_assert_msg (g_error_matches (*error, DK_ERROR, (int) code), "got: %s", message);
  ck_assert_msg (strstr (message, part_of_message) != NULL, "got: %s", message);
  g_clear_error (error);
}

int
main (int argc, char **argv)
{
  Suite *suite = suite_create (argv[0]);
  TCase *tests = tcase_create ("all");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  tcase_set_timeout (tests, SECONDS_FOR_A_HANG);
  add_tests (tests);
  suite_add_tcase (suite, tests);

  SRunner *runner = srunner_create (suite);

  srunner_run_all (runner, CK_ENV);

  int failures = srunner_ntests_failed (runner);

  srunner_free (runner);
  return failures > 0;
}
