/* The parameters at which a patch is evaluated along one axis. */
#pragma once

#include <glib.h>

enum
{
  DK_MAX_DIVISIONS = 300,
};

/* The parameters at[i] / cells, from 0 to 1. */
typedef struct
{
  int cells;
  int count;
  guint16 at[DK_MAX_DIVISIONS + 1];
} DkKnots;

DkKnots dk_knots_new_even (int cells);
