/* What every Check program shares. */
#pragma once

#include <check.h>
#include <deckle/deckle.h>
#include <math.h>
#include <stdbool.h>

/* Each program defines this; main() runs what it adds. */
void add_tests (TCase *tests);

/* Says that a test is left out, in the form that scripts/test counts. */
#define skip_test(name, reason) g_print ("SKIPPED (Check) %s: %s\n", #name, reason)

#define assert_near(value, expected, tolerance) ck_assert_double_eq_tol (value, expected, tolerance)

void assert_no_error (const GError *error);

/* Also frees the error. */
void assert_error (GError **error, DkError code, const char *part_of_message);
