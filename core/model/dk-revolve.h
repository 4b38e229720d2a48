/* Patches that a profile sweeps out round the y axis.  A profile is cubics of radius and height,
 * from the bottom up, with the outside to their right. */
#pragma once

#include "model/dk-model.h"

/* A handle this long makes a cubic the best quarter circle. */
#define DK_ROUND 0.5519150245

/* @profile holds 3 @n_curves + 1 points. */
bool dk_revolve (DkModel *model, const DkPoint *profile, int n_curves, GError **error);

/* As dk_revolve(), round a rectangle that reaches @half along x and z, with a lid at each end. */
bool dk_revolve_round_rectangle (DkModel *model,
                                 const DkPoint *profile,
                                 int n_curves,
                                 DkPoint half,
                                 GError **error);
