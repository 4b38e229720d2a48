/* Disjoint sets of the numbers from 0, as an array in which each leads to a lower one of its set.
 */
#pragma once

#include <glib.h>

static inline void
dk_sets_init (int *sets, int count)
{
  for (int i = 0; i < count; i++)
    sets[i] = i;
}

/* The lowest number in the set of @member.  The way there is halved for the next time. */
static inline int
dk_sets_find (int *sets, int member)
{
  while (sets[member] != member)
    {
      sets[member] = sets[sets[member]];
      member = sets[member];
    }
  return member;
}

static inline void
dk_sets_unite (int *sets, int first, int second)
{
  first = dk_sets_find (sets, first);
  second = dk_sets_find (sets, second);
  sets[MAX (first, second)] = MIN (first, second);
}
