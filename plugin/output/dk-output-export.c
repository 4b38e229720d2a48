#include "output/dk-output-export.h"

#include "image/dk-call-objects.h"

bool
dk_output_export (const DkJobCall *call, GObject *config, DkImageContext *context, GError **error)
{
  DkJobRun run = dk_image_context_new_run (context, call);

  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      g_autoptr (GFile) file = NULL;

      if (iter.option->kind == DK_OPTION_OUTPUT_FILE)
        g_object_get (config, iter.option->name, &file, NULL);
      if (!dk_file_is_named (file))
        continue;

      g_autofree char *text = call->job->engine->export_text (&run, iter.option->name, file, error);

      if (text == NULL
          || !g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE,
                                       NULL, NULL, error))
        return false;
    }
  return true;
}
