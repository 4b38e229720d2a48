#include <deckle/dk-warp.h>

#include "options/dk-options-private.h"

#define FIELD(member) .offset = offsetof (DkWarpSettings, member)
#define UNBENT (DK_WHEN_VALUE (DK_WARP_CUSTOM) | DK_WHEN_VALUE (DK_WARP_CUP) | GUIDED)
#define GUIDED (DK_WHEN_VALUE (DK_WARP_PATH) | DK_WHEN_VALUE (DK_WARP_BETWEEN))
#define IF_PRESET .when = { { "preset", ~UNBENT } }
#define IF_ENVELOPE .when = { { "preset", ~(UNBENT | DK_WHEN_VALUE (DK_WARP_PAGE_CURL)) } }
#define IF_RIBBON .when = { { "preset", DK_WHEN_VALUE (DK_WARP_PATH) } }
#define IF_CURL .when = { { "preset", DK_WHEN_VALUE (DK_WARP_PAGE_CURL) } }
#define PLACE(member) FIELD (member), .ignored_by_presets = TRUE
#define IF_CUP .when = { { "preset", DK_WHEN_VALUE (DK_WARP_CUP) } }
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
  { "page-curl", N_ ("Page curl") },
  { "cup", N_ ("Cup or bottle") },
  { "ring", N_ ("Ring") },
  { "path", N_ ("Along a path") },
  { "between", N_ ("Between two curves") },
  { 0 },
};

static const DkChoice orientations[] = {
  { "horizontal", N_ ("Horizontal") },
  { "vertical", N_ ("Vertical") },
  { 0 },
};

static gpointer
parse_net (const char *text, const char *label, GError **error)
{
  return dk_net_parse (text, error);
}

static const DkSyntax net_syntax = { parse_net, (GDestroyNotify) dk_net_free };

static gpointer
parse_curves (const char *text, const char *label, GError **error)
{
  return *text != '\0' ? dk_path_parse (text, error) : NULL;
}

static const DkSyntax curves_syntax = { parse_curves, (GDestroyNotify) dk_path_free };

static const DkOption rows[] = {
  { "preset", N_ ("Shape"), N_ ("The shape to bend the layer into. Custom follows the net"),
    FIELD (preset), DK_ROW_CHOICE (shapes) },
  { "bend", N_ ("Bend"), N_ ("How far the layer is bent; 0 leaves it as it is"), FIELD (bend),
    DK_ROW_PERCENT (50, -100, 100), IF_PRESET },
  { "orientation", N_ ("Orientation"), N_ ("Whether the bend runs across the layer or down it"),
    FIELD (orientation), DK_ROW_CHOICE (orientations), IF_ENVELOPE },
  { "horizontal-distortion", N_ ("Horizontal distortion"),
    N_ ("Makes the right side taller than the left"), FIELD (horizontal_distortion),
    DK_ROW_PERCENT (0, -100, 100), IF_ENVELOPE },
  { "vertical-distortion", N_ ("Vertical distortion"), N_ ("Makes the bottom wider than the top"),
    FIELD (vertical_distortion), DK_ROW_PERCENT (0, -100, 100), IF_ENVELOPE },
  { "wrap-angle", N_ ("Wrap angle"),
    N_ ("How far round the cylinder the layer goes at full bend. What passes behind is hidden"),
    FIELD (wrap_angle), DK_ROW_DEGREES (180, 1, 360), IF_CYLINDER },
  { "taper", N_ ("Taper"), N_ ("Makes the cylinder narrower at the bottom, like a paper cup"),
    FIELD (taper), DK_ROW_PERCENT (0, -90, 90), IF_CYLINDER },
  { "tilt", N_ ("Tilt"), N_ ("How far above the cylinder the eye is"), FIELD (tilt),
    DK_ROW_DEGREES (0, -80, 80), IF_CYLINDER },
  { "shading", N_ ("Darken slopes"), N_ ("Darkens the layer where it slopes away"), FIELD (shading),
    DK_ROW_PERCENT (0, 0, 100) },
  { "net", N_ ("Net"),
    N_ ("The custom shape, as text relative to the layer’s bounds. The editor writes this"),
    FIELD (net), DK_ROW_PARSED (net_syntax, ""), .example = "corners 0 0 1 0.1 0.9 1 0 1",
    .multiline = TRUE, .when = { { "preset", DK_WHEN_VALUE (DK_WARP_CUSTOM) } } },

  { "offset-x", N_ ("Move right"), N_ ("How far the bent layer is moved to the right"),
    PLACE (offset_x), DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (-1000, 1000) },
  { "offset-y", N_ ("Move down"), N_ ("How far the bent layer is moved down"), PLACE (offset_y),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (-1000, 1000) },
  { "scale", N_ ("Scale"), N_ ("The size of the bent layer, about the layer’s middle"),
    PLACE (scale), DK_ROW_PERCENT (100, 0.1, 10000), DK_SLIDER (5, 300) },
  { "rotation", N_ ("Rotation"), N_ ("Turns the bent layer clockwise, about the layer’s middle"),
    PLACE (rotation), DK_ROW_DEGREES (0, -360, 360), DK_SLIDER (-180, 180) },
  { "stretch", N_ ("Stretch"), N_ ("Makes the bent layer taller or lower, and leaves its width"),
    PLACE (stretch), DK_ROW_PERCENT (100, 0.1, 10000), DK_SLIDER (25, 300) },
  { "waves", N_ ("Waves"),
    N_ ("How many waves cross the layer. Two or more on a flag are uneven, like cloth"),
    FIELD (waves), DK_ROW_DOUBLE (1, 0.1, 12), DK_SLIDER (0.5, 6),
    .when = { { "preset", DK_WHEN_VALUE (DK_WARP_FLAG) | DK_WHEN_VALUE (DK_WARP_WAVE) } } },
  { "seed", N_ ("Seed"), N_ ("Each number gives other folds, and other random samples"),
    PLACE (seed), DK_ROW_SEED, .when = { { "preset", DK_WHEN_VALUE (DK_WARP_FLAG) } } },
  { "curl-direction", N_ ("Curl direction"),
    N_ ("Where the page is lifted, clockwise from the right side. 45 is the bottom right corner"),
    FIELD (curl_direction), DK_ROW_DEGREES (45, -360, 360), DK_SLIDER (-180, 180), IF_CURL },
  { "curl-radius", N_ ("Curl radius"),
    N_ ("The radius of the roll, as a share of the page’s shorter side. A small bend rolls more "
        "tightly"),
    FIELD (curl_radius), DK_ROW_PERCENT (8, 0.5, 25), IF_CURL },
  { "curl-shadow", N_ ("Shadow opacity"), N_ ("How dark the shadows of the lifted part are"),
    FIELD (curl_shadow), DK_ROW_PERCENT (60, 0, 100), IF_CURL },
  { "back-color", N_ ("Back color"),
    N_ ("The color of the page’s back. The less opaque it is, the more the print shows through"),
    FIELD (back_color), DK_ROW_COLOR (0.98F, 0.975F, 0.96F, 0.95F), IF_CURL },
  { "ellipses", N_ ("Ellipses"),
    N_ ("The left end, the front and the right end of the cup’s rim, and then of its base, as x "
        "and y in turn"),
    PLACE (ellipses), DK_ROW_PARSED (dk_points_syntax, ""),
    .example = "0 0 30 8 60 0 6 50 30 58 54 50", IF_CUP },
  { "label-size", N_ ("Label size"),
    N_ ("The label’s height, as a share of the cup’s. It keeps its proportions"),
    PLACE (label_size), DK_ROW_PERCENT (45, 1, 1000), DK_SLIDER (5, 120), IF_CUP },
  { "label-height", N_ ("Position upward"), N_ ("How far up the cup the label’s middle is"),
    PLACE (label_height), DK_ROW_PERCENT (50, -100, 200), DK_SLIDER (0, 100), IF_CUP },
  { "label-turn", N_ ("Position around"),
    N_ ("How far round the cup the label’s middle is, from the front"), PLACE (label_turn),
    DK_ROW_DEGREES (0, -90, 90), IF_CUP },
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, .when = { { "preset", GUIDED } } },
  { "path-2", N_ ("Second path"),
    N_ ("The other curve. Without one, the next of the selected paths or of their strokes"),
    .kind = DK_OPTION_PATH, .role = DK_ROLE_SECOND_PATH,
    .when = { { "preset", DK_WHEN_VALUE (DK_WARP_BETWEEN) } } },
  { "curves", N_ ("Curves"),
    N_ ("A live filter’s own copy of its paths, as text relative to the layer’s bounds"),
    PLACE (curves), DK_ROW_PARSED (curves_syntax, ""),
    .example = "M 0 0.2 C 0.3 -0.3 0.6 0.5 1 0 M 0 1 L 1 0.9", .multiline = TRUE,
    .when = { { "preset", GUIDED } } },
  { "repeat", N_ ("Repeat"), N_ ("Repeats the layer along the path, rather than stretching it"),
    FIELD (repeat), DK_ROW_BOOLEAN (FALSE), IF_RIBBON },
  { "ribbon-height", N_ ("Ribbon width"),
    N_ ("How wide the ribbon is, as a share of the layer’s height"), PLACE (ribbon_height),
    DK_ROW_PERCENT (100, 0.1, 10000), DK_SLIDER (5, 200), IF_RIBBON },
  { "relight", N_ ("Match the lighting"),
    N_ ("Gives the layer the shadows and highlights of what lies beneath it, but not its color"),
    FIELD (relight), DK_ROW_PERCENT (0, 0, 100) },
  { "displace", N_ ("Follow folds"),
    N_ ("How far the folds of what lies beneath the layer shift it"), FIELD (displace),
    DK_ROW_PIXELS (0, -500, 500), DK_SLIDER (0, 40) },
  { "tint", N_ ("Match the light’s color"),
    N_ ("Gives the layer the color of the light, as the whitest things beneath it show that. 100 "
        "is as measured"),
    FIELD (tint), DK_ROW_PERCENT (0, 0, 400), DK_SLIDER (0, 200) },
  { "softness", N_ ("Match the softness"),
    N_ ("Makes the layer as soft as the edges in the picture beneath it. 100 is as measured"),
    FIELD (softness), DK_ROW_PERCENT (0, 0, 1000), DK_SLIDER (0, 300) },
  { "grain", N_ ("Match the grain"),
    N_ ("Gives the layer the noise of the picture beneath it. 100 is as measured"), FIELD (grain),
    DK_ROW_PERCENT (0, 0, 1000), DK_SLIDER (0, 300) },
};

static const DkPreset presets[] = {
  { N_ ("Arched title"), "" },
  { N_ ("Label on a mug"), "preset=cylinder bend=85 tilt=15 shading=60" },
  { N_ ("Paper cup"), "preset=cylinder bend=90 taper=25 tilt=12 shading=50" },
  { N_ ("Waving flag"), "preset=flag bend=55 waves=2.6 shading=75" },
  { N_ ("Curled page"), "preset=page-curl bend=45 shading=60" },
  { N_ ("Flat"), "bend=0" },
  { N_ ("Label in a photograph"), "preset=cup relight=100 tint=100 softness=100 grain=100" },
  { N_ ("Whole ring"), "preset=ring bend=100" },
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
