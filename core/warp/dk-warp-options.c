#include <deckle/dk-warp.h>

#include "base/dk-failure.h"

#define FIELD(member) .offset = offsetof (DkWarpSettings, member), .group = N_ ("Warp")
#define IF_PRESET .when = { { "preset", ~DK_WHEN_VALUE (DK_WARP_CUSTOM) } }
#define IF_CYLINDER .when = { { "preset", DK_WHEN_VALUE (DK_WARP_CYLINDER) } }

static const DkChoice shapes[] = {
  { "arc", N_ ("Arc") },
  { "arc-lower", N_ ("Arc, lower") },
  { "arc-upper", N_ ("Arc, upper") },
  { "arch", N_ ("Arch") },
  { "bulge", N_ ("Bulge") },
  { "shell-lower", N_ ("Shell, lower") },
  { "shell-upper", N_ ("Shell, upper") },
  { "flag", N_ ("Flag") },
  { "wave", N_ ("Wave") },
  { "fish", N_ ("Fish") },
  { "rise", N_ ("Rise") },
  { "fisheye", N_ ("Fisheye") },
  { "inflate", N_ ("Inflate") },
  { "squeeze", N_ ("Squeeze") },
  { "twist", N_ ("Twist") },
  { "cylinder", N_ ("Cylinder") },
  { "custom", N_ ("Custom") },
  { 0 },
};

static const DkChoice orientations[] = {
  { "horizontal", N_ ("Horizontal") },
  { "vertical", N_ ("Vertical") },
  { 0 },
};

static const DkOption rows[] = {
  { "preset", N_ ("Shape"), N_ ("The shape to bend the layer into. Custom follows the net"),
    FIELD (preset), DK_ROW_CHOICE (shapes) },
  { "bend", N_ ("Bend"), N_ ("How far the layer is bent; 0 leaves it as it is"), FIELD (bend),
    DK_ROW_PERCENT (50, -100, 100), IF_PRESET },
  { "orientation", N_ ("Orientation"), N_ ("Whether the bend runs across the layer or down it"),
    FIELD (orientation), DK_ROW_CHOICE (orientations), IF_PRESET },
  { "horizontal-distortion", N_ ("Horizontal distortion"),
    N_ ("Makes the right side taller than the left"), FIELD (horizontal_distortion),
    DK_ROW_PERCENT (0, -100, 100), IF_PRESET },
  { "vertical-distortion", N_ ("Vertical distortion"), N_ ("Makes the bottom wider than the top"),
    FIELD (vertical_distortion), DK_ROW_PERCENT (0, -100, 100), IF_PRESET },
  { "wrap-angle", N_ ("Wrap angle"),
    N_ ("How far round the cylinder the layer goes at full bend. What passes behind is hidden"),
    FIELD (wrap_angle), DK_ROW_DEGREES (180, 1, 360), IF_CYLINDER },
  { "taper", N_ ("Taper"), N_ ("Makes the cylinder narrower at the bottom, like a paper cup"),
    FIELD (taper), DK_ROW_PERCENT (0, -90, 90), IF_CYLINDER },
  { "tilt", N_ ("Tilt"), N_ ("How far above the cylinder the eye is"), FIELD (tilt),
    DK_ROW_DEGREES (0, -80, 80), IF_CYLINDER },
  { "shading", N_ ("Shading"), N_ ("Darkens the layer where it slopes away"), FIELD (shading),
    DK_ROW_PERCENT (0, 0, 100) },
  { "net", N_ ("Net"),
    N_ ("The custom shape, as text relative to the layer’s bounds. The editor writes this"),
    FIELD (net), DK_ROW_TEXT (""), .example = "corners 0 0 1 0.1 0.9 1 0 1", .multiline = TRUE,
    .when = { { "preset", DK_WHEN_VALUE (DK_WARP_CUSTOM) } } },
};

static const DkPreset presets[] = {
  { N_ ("Arched title"), "" },
  { N_ ("Label on a mug"), "preset=cylinder bend=85 tilt=15 shading=60" },
  { N_ ("Paper cup"), "preset=cylinder bend=90 taper=25 tilt=12 shading=50" },
  { N_ ("Waving flag"), "preset=flag bend=40 shading=60" },
  { 0 },
};

const DkOptionTable *
dk_warp_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkWarpSettings
dk_warp_settings_default (void)
{
  DkWarpSettings settings = { 0 };

  dk_options_set_defaults (dk_warp_get_options (), &settings);
  return settings;
}
