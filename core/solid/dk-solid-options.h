/* The rows of a solid's form, for settings in which a DkSolidSettings lies at @start. */
#pragma once

#include <deckle/dk-extrude.h>

#include "options/dk-options-private.h"

extern const DkChoice dk_profile_choices[];

/* clang-format off */

#define DK_SOLID_ROWS(start) \
  { "profile", N_ ("Edge"), N_ ("The form of the bevel, or a balloon that has no flat face"), \
    .offset = (start) + offsetof (DkSolidSettings, profile), DK_ROW_CHOICE (dk_profile_choices) }, \
  { "depth", N_ ("Depth"), \
    N_ ("From the front to the back, with the bevels. An inflated solid swells beyond it"), \
    .offset = (start) + offsetof (DkSolidSettings, depth), .ignored_by_presets = TRUE, \
    DK_ROW_PIXELS (30, 0, 100000), DK_SLIDER (0, 200) }, \
  { "bevel", N_ ("Bevel width"), \
    N_ ("How far in from the outline the edge slopes; 0 for a square edge"), \
    .offset = (start) + offsetof (DkSolidSettings, bevel), .ignored_by_presets = TRUE, \
    DK_ROW_PIXELS (4, 0, 100000), DK_SLIDER (0, 50), \
    .when = { { "profile", ~DK_WHEN_VALUE (DK_PROFILE_INFLATE) } } }

/* clang-format on */
