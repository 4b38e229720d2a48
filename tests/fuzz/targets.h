/* What the fuzzer feeds: every parser of Deckle's own, and the scene builder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Runs @data, which a zero byte follows, through the target of this @name, and
 * renders whatever that accepts.  Returns false if there is no such target. */
bool fuzz_run (const char *name, const guint8 *data, gsize size);
