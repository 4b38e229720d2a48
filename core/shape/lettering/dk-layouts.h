/* The ways to lay lettering.  Each adds to @letters, and fills in what it chooses of @metrics. */
#pragma once

#include "shape/lettering/dk-type-line.h"

/* In pixels: how far a bent outline may be from the true one. */
#define DK_LETTERING_TOLERANCE 0.005

typedef struct
{
  const DkLetteringSettings *settings;
  DkType type;
  DkType lower_type;
  DkBox box;
  DkPath *curves; /* all the paths in one */
} DkLettering;

/* Sets the centre and the radius. */
void dk_layout_find_circle (const DkLetteringSettings *settings,
                            DkBox box,
                            DkLetteringMetrics *metrics);

bool dk_layout_round_circle (const DkLettering *lettering,
                             DkLetters *letters,
                             DkLetteringMetrics *metrics,
                             GError **error);
bool dk_layout_along_path (const DkLettering *lettering,
                           DkLetters *letters,
                           DkLetteringMetrics *metrics,
                           GError **error);

/* Between two curves, or within a shape. */
bool dk_layout_in_span (const DkLettering *lettering, DkLetters *letters, GError **error);
