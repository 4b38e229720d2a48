/* libFuzzer's way into the reader of stored settings. */
#include "result/dk-record.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  gegl_init (argc, argv);
  dk_jobs_register (dk_all_jobs);
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (DkRecord) record = dk_record_parse (text != NULL ? text : "", 72, NULL);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  if (record != NULL)
    g_free (dk_record_to_text (record));
  return 0;
}
