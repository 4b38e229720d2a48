#include "output/text/dk-hidden-words.h"

#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "output/text/dk-dormant-text.h"
#include "result/dk-migrations.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-sources.h"

bool
dk_job_takes_words (const DkJob *job)
{
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    if (iter.option->kind == DK_OPTION_TEXT)
      return true;
  return false;
}

static bool
has_words (const DkRecord *record)
{
  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    if (iter.option->kind == DK_OPTION_TEXT
        && !dk_arguments_is (record->arguments, iter.option->name, ""))
      return true;
  return false;
}

bool
dk_layer_holds_words (GimpLayer *layer)
{
  for (int depth = 0; layer != NULL && depth < DK_LONGEST_CHAIN; depth++)
    {
      g_autoptr (DkRecord) record = dk_record_read (dk_parts_find_first (layer), NULL);

      if (record == NULL)
        return dk_item_is_text (GIMP_ITEM (layer)) || dk_layer_has_dormant_text (layer);
      if (has_words (record))
        return true;
      layer = dk_record_find_source (record, gimp_item_get_image (GIMP_ITEM (layer)));
    }
  return false;
}

void
dk_image_forget_last_words (GimpImage *image)
{
  for (const DkJob *const *job = dk_jobs_list (); *job != NULL; job++)
    if (dk_job_takes_words (*job))
      dk_settings_forget_last (*job, image);
}
