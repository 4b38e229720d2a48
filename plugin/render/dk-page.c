#include "render/dk-page.h"

GArray *
dk_rows_parse (const DkJob *job, const char *text)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (DkRow));
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) names = g_strsplit_set (*word, "+|", DK_MOST_IN_ROW);
      DkRow row = { .shares_place = strchr (*word, '|') != NULL };

      for (char **name = names; *name != NULL && !g_str_equal (*name, DK_PRESETS); name++)
        {
          DkOptionIter iter = dk_job_iterate (job);

          if (!dk_option_iter_find (&iter, *name))
            g_error ("%s has no option \"%s\" for its dialog", job->procedure, *name);
          row.options[row.count++] = iter.option;
        }
      g_array_append_val (rows, row);
    }
  return rows;
}

DkOptionUse
dk_job_call_get_control_use (const DkJobCall *call, const DkOption *option)
{
  return dk_name_is_among (option->name, call->job->never_greyed)
           ? DK_OPTION_IN_USE
           : dk_job_call_get_option_use (call, option->name);
}

int
dk_row_find_relevant (const DkRow *row, const DkJobCall *call)
{
  for (int i = 0; i < row->count; i++)
    if (dk_job_call_get_control_use (call, row->options[i]) != DK_OPTION_IRRELEVANT)
      return i;
  return -1;
}
