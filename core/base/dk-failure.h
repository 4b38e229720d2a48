/* Setting the errors that every module shares.  Including this also brings
 * in _() for the library's own catalogue.
 */
#pragma once

#include <deckle/dk-error.h>
#include <glib/gi18n-lib.h>
#include <stdbool.h>

bool dk_set_error (GError **error, DkError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

static inline bool
dk_failed (bool error_is_set)
{
  return false;
}

/* Both macros are false, so that a check can end in one statement, and in a way that analyzers can
 * see. */
#define dk_fail(error, code, ...) dk_failed (dk_set_error (error, code, __VA_ARGS__))
bool dk_fail_memory (GError **error);
