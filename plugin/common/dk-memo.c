#include "common/dk-memo.h"

void *
dk_memo_find (const DkMemo *memo, const char *key)
{
  return g_strcmp0 (memo->key, key) == 0 ? memo->value : NULL;
}

void *
dk_memo_keep (DkMemo *memo, const char *key, void *value, GDestroyNotify free_value)
{
  dk_memo_clear (memo);
  *memo = (DkMemo) { g_strdup (key), value, free_value };
  return value;
}

void
dk_memo_clear (DkMemo *memo)
{
  if (memo->value != NULL)
    memo->free_value (memo->value);
  g_free (memo->key);
  *memo = (DkMemo) { 0 };
}
