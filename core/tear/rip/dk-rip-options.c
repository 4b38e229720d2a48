#include <deckle/dk-rip.h>

#include "base/dk-failure.h"
#include "base/dk-limits.h"
#include "options/dk-options-private.h"

#define FIELD(member) .offset = offsetof (DkRipSettings, member)

static const DkOption rows[] = {
  { "pieces", N_ ("Pieces"),
    N_ ("How many pieces to make, if there is no line or path to rip along"), FIELD (pieces),
    DK_ROW_INT (2, 2, DK_MAX_PIECES), DK_SLIDER (2, 30) },
  { "angle", N_ ("Direction"),
    N_ ("Turns the first of those tears clockwise; 0 runs down the picture"), FIELD (angle),
    DK_ROW_DEGREES (0, -360, 360), DK_SLIDER (-90, 90) },
  { "gap", N_ ("Gap"), N_ ("How far the pieces are pulled apart"), FIELD (gap),
    DK_ROW_PIXELS (16, 0, 10000), DK_SLIDER (0, 200) },
  { "turn", N_ ("Random rotation"), N_ ("The most that a piece is turned, either way"),
    FIELD (turn), DK_ROW_DEGREES (0, -180, 180), DK_SLIDER (0, 30) },
  { "stretch", N_ ("Stretch"),
    N_ ("Without a line or path: tears the picture as it was before its height was scaled by this"),
    FIELD (stretch), .ignored_by_presets = TRUE, DK_ROW_PERCENT (100, 0.1, 10000) },
  { "line-shifts", N_ ("Line shifts"),
    N_ ("Without a line or path: how far the two ends of each tear are moved, as x and y in turn. "
        "They count only if each tear has both"),
    FIELD (line_shifts), .ignored_by_presets = TRUE, DK_ROW_PARSED (dk_points_syntax, ""),
    .example = "20 0 -10 0" },
};

const DkOptionTable *
dk_rip_get_options (void)
{
  static const DkOptionTable table = DK_OPTION_TABLE (rows);

  return &table;
}

DkRipSettings
dk_rip_settings_default (void)
{
  DkRipSettings settings = { 0 };

  dk_options_set_defaults (dk_rip_get_options (), &settings);
  return settings;
}
