/* What a vector picture holds. */
#pragma once

#include <deckle/dk-effect.h>

enum
{
  DK_MOST_VECTOR_COLORS = 32,
};

struct DkVectorPicture
{
  DkPath *paths[DK_MOST_VECTOR_COLORS]; /* to be filled by the nonzero rule */
  DkColor colors[DK_MOST_VECTOR_COLORS];
  int count;
};
