#include "model/dk-knots.h"

DkKnots
dk_knots_new_even (int cells)
{
  DkKnots knots = { cells, cells + 1 };

  for (int i = 0; i <= cells; i++)
    knots.at[i] = (guint16) i;
  return knots;
}
