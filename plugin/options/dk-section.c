#include "options/dk-section.h"

bool
dk_option_iter_next (DkOptionIter *iter)
{
  if (iter->section != NULL && ++iter->option < iter->table->rows + iter->table->n_rows)
    return true;
  iter->section = iter->section == NULL ? iter->sections : iter->section + 1;
  if (iter->section->get_table == NULL)
    return false;
  iter->table = iter->section->get_table ();
  iter->option = iter->table->rows;
  return true;
}

bool
dk_option_iter_find (DkOptionIter *iter, const char *name)
{
  while (dk_option_iter_next (iter))
    if (g_str_equal (iter->option->name, name))
      return true;
  return false;
}

bool
dk_option_iter_is_repeat (const DkOptionIter *iter)
{
  DkOptionIter first = { iter->sections };

  return dk_option_iter_find (&first, iter->option->name) && first.section != iter->section;
}

bool
dk_name_is_among (const char *name, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names != NULL ? names : "", " ", -1);

  return g_strv_contains ((const char *const *) list, name);
}
