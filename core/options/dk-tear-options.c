#include "options/dk-tear-options.h"

#define FIELD(member) .offset = offsetof (DkTearSettings, member)
#define EDGE .group = N_ ("Edge")

static const DkOptionSpec rows[] = {
  { "top", N_ ("Top"), N_ ("Tear the top side"), EDGE, FIELD (top), DK_BOOLEAN (TRUE) },
  { "right", N_ ("Right"), N_ ("Tear the right side"), EDGE, FIELD (right), DK_BOOLEAN (TRUE) },
  { "bottom", N_ ("Bottom"), N_ ("Tear the bottom side"), EDGE, FIELD (bottom), DK_BOOLEAN (TRUE) },
  { "left", N_ ("Left"), N_ ("Tear the left side"), EDGE, FIELD (left), DK_BOOLEAN (TRUE) },
  { "depth", N_ ("Depth"), N_ ("The width of the band in which the edge wanders"), EDGE,
    FIELD (depth), DK_PIXELS (12, 0, 2000), .usual = { 0, 100 } },
  { "pitch", N_ ("Pitch"), N_ ("The distance from one tooth to the next"), EDGE, FIELD (pitch),
    DK_PIXELS (20, 2, 10000), .usual = { 4, 200 } },
  { "seed", N_ ("Seed"), N_ ("Each number gives another tear"), EDGE, FIELD (seed), DK_SEED },
  { "line-width", N_ ("Line width"), N_ ("Of the line round the torn edge; 0 for none"), EDGE,
    FIELD (line_width), DK_PIXELS (2, 0, 500), .usual = { 0, 20 } },
  { "line-color", N_ ("Line color"), N_ ("The color of the line"), EDGE, FIELD (line_color),
    DK_COLOR (0.15F, 0.15F, 0.15F, 1), .when = { { "line-width", DK_SET } } },
};

const DkOptionTable dk_tear_options = DK_OPTION_TABLE (rows);

DkTearSettings
dk_tear_settings_default (void)
{
  DkTearSettings settings = { 0 };

  dk_options_set_defaults (&dk_tear_options, &settings);
  return settings;
}
