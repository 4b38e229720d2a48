/* The errors that the plug-in reports itself.  Including this also brings in _(). */
#pragma once

#include <deckle/deckle.h>
#include <glib/gi18n-lib.h>
#include <stdbool.h>

/* These two functions return false, so that a check can end in one statement. */
bool dk_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
bool dk_refuse_for_memory (GError **error);
