/* The lines that show a model's shape, as whole strokes. */
#pragma once

#include "linework/dk-sight.h"

typedef struct
{
  double shortest; /* pixels: an inner line with a free end is left out if it is shorter */
  bool with_hidden;
  bool with_fillets;
} DkContourSettings;

/* @lines must be empty. */
bool dk_contours_find (const DkSight *sight,
                       const DkContourSettings *settings,
                       DkLines *lines,
                       GError **error);
