/* Remembers one costly value, so that a preview need not make it again for
 * every change of an unrelated option.  Starts zeroed. */
#pragma once

#include <glib.h>

typedef struct
{
  char *key;
  void *value;
  GDestroyNotify free_value;
} DkMemo;

/* NULL unless the value was made for @key.  The memo keeps it. */
void *dk_memo_find (const DkMemo *memo, const char *key);

/* Takes @value, which may be NULL, and returns it. */
void *dk_memo_keep (DkMemo *memo, const char *key, void *value, GDestroyNotify free_value);
void dk_memo_clear (DkMemo *memo);
