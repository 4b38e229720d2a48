/* libFuzzer's way in.  DECKLE_FUZZ names the target. */
#include <string.h>

#include "targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree guint8 *ended = memcpy (g_malloc0 (size + 1), data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  if (!fuzz_run (g_getenv ("DECKLE_FUZZ"), ended, size))
    g_error ("DECKLE_FUZZ names no target");
  return 0;
}
