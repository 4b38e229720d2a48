#include "base/dk-array.h"

void *
dk_array_grow (void *items, int *capacity, bool *failed, gint64 wanted, gsize item_size)
{
  gint64 doubled = CLAMP ((gint64) *capacity * 2, 16, G_MAXINT);
  gint64 count = MAX (wanted, doubled);
  void *grown = NULL;

  if (count <= G_MAXINT && !*failed)
    grown = g_try_realloc_n (items, (gsize) count, item_size);
  if (grown == NULL)
    {
      *failed = true;
      return items;
    }
  *capacity = (int) count;
  return grown;
}

static int
compare_numbers (const void *first, const void *second)
{
  return (*(const double *) first > *(const double *) second)
         - (*(const double *) first < *(const double *) second);
}

void
dk_sort_numbers (double *numbers, int count)
{
  qsort (numbers, (gsize) count, sizeof (double), compare_numbers);
}
