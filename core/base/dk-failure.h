/* Setting the errors that every module shares.  Including this also brings
 * in _() for the library's own catalogue.
 */
#pragma once

#include <deckle/dk-error.h>
#include <glib/gi18n-lib.h>
#include <stdbool.h>

/* Both return false, so that a check can end in one statement. */
bool dk_fail (GError **error, DkError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
bool dk_fail_memory (GError **error);
