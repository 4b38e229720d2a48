#include <deckle/dk-lettering.h>

#include "options/dk-style-rows.h"

#define FIELD(member) .offset = offsetof (DkLetteringSettings, member)
#define PLACE(member) FIELD (member), .ignored_by_presets = TRUE
#define LAYOUT(name) DK_WHEN_VALUE (DK_LAYOUT_##name)
#define IF_LAYOUT(layouts) .when = { { "layout", layouts } }
#define IF_ALONG IF_LAYOUT (LAYOUT (CIRCLE) | LAYOUT (PATH))
#define IF_CIRCLE IF_LAYOUT (LAYOUT (CIRCLE))

static const DkChoice layouts[] = {
  { "circle", N_ ("Round a circle") },
  { "path", N_ ("Along a path") },
  { "between", N_ ("Between two curves") },
  { "shape", N_ ("In a shape") },
  { 0 },
};

static const DkChoice alignments[] = {
  { "start", N_ ("Start") },
  { "middle", N_ ("Middle") },
  { "end", N_ ("End") },
  { "spread", N_ ("Spread") },
  { 0 },
};

static const DkChoice molds[] = {
  { "path", N_ ("A closed path") }, { "heart", N_ ("Heart") },     { "lens", N_ ("Lens") },
  { "arch", N_ ("Arch") },          { "ellipse", N_ ("Ellipse") }, { "diamond", N_ ("Diamond") },
  { "wave", N_ ("Wave") },          { "wedge", N_ ("Wedge") },     { 0 },
};

static const DkOption rows[] = {
  { "text", N_ ("Text"), N_ ("Plain text, of one line or several"), PLACE (text), DK_ROW_TEXT (""),
    .example = "Ink", .multiline = TRUE },
  { "layout", N_ ("Layout"), N_ ("What the text follows or fills"), PLACE (layout),
    DK_ROW_CHOICE (layouts) },
  { "text-2", N_ ("Lower text"), N_ ("Text that stands upright along the bottom of the circle"),
    PLACE (lower_text), DK_ROW_TEXT (""), .example = "2027", IF_CIRCLE },
  { "font", N_ ("Font"), N_ ("The font of the text. Without one, GIMP’s active font"),
    .kind = DK_OPTION_FONT },
  { "text-bold", N_ ("Bold"), N_ ("Makes the font heavier"), FIELD (text_bold),
    DK_ROW_BOOLEAN (FALSE) },
  { "text-size", N_ ("Text size"), N_ ("The size of the text; 0 fits it to the curve"),
    PLACE (text_size), DK_ROW_PIXELS (0, 0, 100000), DK_SLIDER (0, 200), .is_automatic = TRUE,
    IF_ALONG },
  { "letter-spacing", N_ ("Letter spacing"), N_ ("Room that is added between the letters"),
    PLACE (letter_spacing), DK_ROW_PIXELS (0, -10000, 10000), DK_SLIDER (-10, 40) },
  { "center-x", N_ ("Middle across"),
    N_ ("Where the circle’s middle is. With both at 0, that of the selection or the image"),
    PLACE (center.x), DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (0, 2000),
    .is_automatic = TRUE, IF_CIRCLE },
  { "center-y", N_ ("Middle down"),
    N_ ("Where the circle’s middle is. With both at 0, that of the selection or the image"),
    PLACE (center.y), DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (0, 2000),
    .is_automatic = TRUE, IF_CIRCLE },
  { "radius", N_ ("Radius"),
    N_ ("The radius of the upper baseline; 0 fits the selection or the image"), PLACE (radius),
    DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), DK_SLIDER (0, 1000), .is_automatic = TRUE, IF_CIRCLE },
  { "shape", N_ ("Shape"), N_ ("The shape that the letters fill"), PLACE (mold),
    DK_ROW_CHOICE (molds), IF_LAYOUT (LAYOUT (SHAPE)) },
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, IF_LAYOUT (~LAYOUT (CIRCLE)) },
  { "path-2", N_ ("Second path"),
    N_ ("The other curve. Without one, the next of the selected paths or of their strokes"),
    .kind = DK_OPTION_PATH, .role = DK_ROLE_SECOND_PATH, IF_LAYOUT (LAYOUT (BETWEEN)) },
  { "align", N_ ("Align"),
    N_ ("Where the text lies on the curve. Spread gives it the whole length"), PLACE (align),
    DK_ROW_CHOICE (alignments), .initial = DK_ALIGN_MIDDLE, IF_ALONG },
  { "offset", N_ ("Move along"), N_ ("How far the text is moved along the curve"), PLACE (offset),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (-500, 500), IF_ALONG },
  { "baseline-shift", N_ ("Baseline shift"), N_ ("How far the text stands above the path"),
    PLACE (baseline_shift), DK_ROW_PIXELS (0, -100000, 100000), DK_SLIDER (-100, 100),
    IF_LAYOUT (LAYOUT (PATH)) },
  { "flip", N_ ("Other side"), N_ ("Turns the text over, to the other side of the curve"),
    PLACE (flip), DK_ROW_BOOLEAN (FALSE) },
  { "bend-letters", N_ ("Bend the letters"),
    N_ ("Bends each letter with the curve. Letters that are joined always bend"),
    PLACE (bend_letters), DK_ROW_BOOLEAN (FALSE), IF_ALONG },
  { "upright", N_ ("Keep stems upright"),
    N_ ("Matches the two curves from left to right, rather than by their lengths"), PLACE (upright),
    DK_ROW_BOOLEAN (FALSE), IF_LAYOUT (LAYOUT (BETWEEN)) },

  { "fill", N_ ("Fill"), N_ ("Whether to paint the inside"), FIELD (fill), DK_ROW_BOOLEAN (TRUE) },
  { "fill-type", N_ ("Fill with"), N_ ("What the inside is painted with"), FIELD (fill_style.type),
    DK_ROW_CHOICE (dk_fill_type_choices), .omitted_choices = DK_FILL_BIT (ACROSS),
    .when = { { "fill", DK_WHEN_SET } } },
  { "fill-color", N_ ("Fill color"), N_ ("The color of the inside"), FIELD (fill_style.color),
    DK_ROW_COLOR (0, 0, 0, 1), .when = { { "fill-type", DK_FILL_BIT (COLOR) | DK_HATCH_BITS } } },
  DK_FILL_ROWS (DkLetteringSettings),
  DK_HATCH_ROWS (DkLetteringSettings),
  { "texture", N_ ("Layer"), N_ ("The layer to fill with, starting from the image’s corner"),
    .kind = DK_OPTION_LAYER, .when = { { "fill-type", DK_FILL_BIT (LAYER) } } },
  DK_STROKE_ROWS (DkLetteringSettings, DK_JOIN_ROUND),
  { "long-shadow", N_ ("Long shadow"),
    N_ ("The length of a solid shadow behind the letters; 0 for none"), FIELD (long_shadow.length),
    DK_ROW_PIXELS (0, 0, 100000), DK_SLIDER (0, 200) },
  { "long-shadow-angle", N_ ("Its angle"),
    N_ ("Which way the shadow falls: 0 is to the right, and 90 is down"), FIELD (long_shadow.angle),
    DK_ROW_DEGREES (45, -360, 360), DK_SLIDER (-180, 180), DK_IF_SET ("long-shadow") },
  { "long-shadow-color", N_ ("Its color"), N_ ("The color of the shadow"),
    FIELD (long_shadow.color), DK_ROW_COLOR (0.45F, 0.45F, 0.5F, 1), DK_IF_SET ("long-shadow") },
  { "shadow", N_ ("Cast a shadow"), N_ ("Puts a shadow under the shape"), FIELD (shadow),
    DK_ROW_BOOLEAN (FALSE) },
  DK_SHADOW_ROWS (DkLetteringSettings),
};

static const DkPreset presets[] = {
  { N_ ("Plain"), "" },
  { N_ ("Poster"), "text-bold=1 fill-color=#ffd23f stroke-width=2 stroke-color=#3b1f2b "
                   "long-shadow=10 long-shadow-color=#3b1f2b" },
  { N_ ("Hollow"), "text-bold=1 fill=0 stroke-width=2" },
  { N_ ("Rubber stamp"), "text-bold=1 fill-color=#b3261e roughness=100 pitch=9" },
  { N_ ("Whiteboard"),
    "text-bold=1 fill-type=hatch fill-color=#2a6fdb fill-angle=-50 hatch-spacing=4 hatch-width=1.3 "
    "stroke-width=1.6 stroke-color=#1d2b45 cap=round wobble=25" },
  { 0 },
};

const DkOptionTable *
dk_lettering_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkLetteringSettings
dk_lettering_settings_default (void)
{
  DkLetteringSettings settings = { 0 };

  dk_options_set_defaults (dk_lettering_get_options (), &settings);
  return settings;
}
