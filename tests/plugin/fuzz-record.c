/* libFuzzer's way into the readers of a layer's record and of a filter's boxes. */
#include "common/dk-gegl.h"
#include "filter/dk-filter-boxes.h"
#include "result/dk-record.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  dk_gegl_start ();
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

  DkFilterBoxes boxes = dk_filter_boxes_parse (text);

  g_free (dk_filter_boxes_to_text (&boxes));
  return 0;
}
