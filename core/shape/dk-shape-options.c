#include <deckle/dk-shape.h>

#include "options/dk-style-rows.h"

#define FIELD(member) .offset = offsetof (DkShapeSettings, member)

#define KIND(name) DK_WHEN_VALUE (DK_SHAPE_##name)
#define UPRIGHT (KIND (CALLOUT) | KIND (SPEECH) | KIND (STEP) | KIND (MAGNIFIER) | KIND (REDACT))
#define IF_READY_MADE { "shape", ~(KIND (PATH) | KIND (FREEHAND) | UPRIGHT) }
#define IF_OPEN .when = { { "shape", KIND (PATH) | KIND (LINE) | KIND (FREEHAND) } }
#define IF_TEXTURED { "fill-type", DK_WHEN_VALUE (DK_FILL_PATTERN) | DK_WHEN_VALUE (DK_FILL_LAYER) }

static const DkChoice shapes[] = {
  { "path", N_ ("Path") },
  { "rectangle", N_ ("Rectangle") },
  { "ellipse", N_ ("Ellipse") },
  { "polygon", N_ ("Polygon") },
  { "star", N_ ("Star") },
  { "line", N_ ("Line") },
  { "arrow", N_ ("Arrow") },
  { "callout", N_ ("Callout") },
  { "speech", N_ ("Speech bubble") },
  { "step", N_ ("Numbered step") },
  { "freehand", N_ ("Freehand") },
  { "highlight", N_ ("Highlight") },
  { "magnifier", N_ ("Magnifier") },
  { "redact", N_ ("Redaction") },
  { 0 },
};

static const DkChoice combinations[] = {
  { "none", N_ ("Keep separate") },
  { "unite", N_ ("Unite") },
  { "subtract", N_ ("Subtract") },
  { "intersect", N_ ("Intersect") },
  { 0 },
};

static const DkChoice wraps[] = {
  { "clamp", N_ ("Extend the edge") },
  { "repeat", N_ ("Repeat") },
  { "mirror", N_ ("Mirror") },
  { 0 },
};

static const DkChoice rules[] = {
  { "nonzero", N_ ("Nonzero") },
  { "even-odd", N_ ("Even-odd") },
  { 0 },
};

static const DkOption rows[] = {
  { "shape", N_ ("Shape"), N_ ("What to draw"), FIELD (kind), DK_ROW_CHOICE (shapes) },
  { "path", N_ ("Path"),
    N_ ("The path to draw. Without one, the selected paths are drawn together"),
    .kind = DK_OPTION_PATH, .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_PATH) } } },
  { "combine", N_ ("Combine"), N_ ("What the upper paths do to the lowest"), FIELD (combine),
    .ignored_by_presets = TRUE, DK_ROW_CHOICE (combinations),
    .when = { { "shape", KIND (PATH) } } },
  { "magnification", N_ ("Magnification"),
    N_ ("How many times larger a magnifier shows the picture"), FIELD (magnification),
    DK_ROW_DOUBLE (2, 1, 32), DK_SLIDER (1, 8), .when = { { "shape", KIND (MAGNIFIER) } } },
  { "corner-radius", N_ ("Corner radius"), N_ ("Rounds a rectangle’s corners"),
    FIELD (corner_radius), DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), DK_SLIDER (0, 200),
    .when = { { "shape", KIND (RECTANGLE) | KIND (CALLOUT) | KIND (HIGHLIGHT) } } },
  { "corners", N_ ("Corners"), N_ ("How many corners a polygon has, or points a star"),
    FIELD (corners), DK_ROW_INT (5, 3, 10000), DK_SLIDER (3, 24),
    .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_POLYGON) | DK_WHEN_VALUE (DK_SHAPE_STAR) } } },
  { "inner-radius", N_ ("Inner radius"), N_ ("How far out a star’s notches lie"),
    FIELD (inner_radius), DK_ROW_PERCENT (40, 0, 100),
    .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_STAR) } } },
  { "thickness", N_ ("Shaft width"),
    N_ ("The thickness of an arrow’s shaft, or of a line with no stroke; 0 chooses one"),
    FIELD (thickness), DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 100), .is_automatic = TRUE,
    .when = { { "shape", KIND (LINE) | KIND (ARROW) | KIND (FREEHAND) } } },
  { "rotation", N_ ("Rotation within the box"), N_ ("Turns the shape clockwise within its box"),
    FIELD (rotation), DK_ROW_DEGREES (0, -360, 360), DK_SLIDER (-180, 180),
    .when = { IF_READY_MADE } },
  { "fill", N_ ("Fill"), N_ ("Whether to paint the inside"), FIELD (fill), DK_ROW_BOOLEAN (TRUE) },
  { "fill-type", N_ ("Fill with"), N_ ("What the inside is painted with"), FIELD (fill_style.type),
    DK_ROW_CHOICE (dk_fill_type_choices), .omitted_choices = DK_FILL_BIT (ACROSS),
    .when = { { "fill", DK_WHEN_SET } } },
  { "fill-color", N_ ("Fill color"), N_ ("The color of the inside"), FIELD (fill_style.color),
    DK_ROW_COLOR (0.2F, 0.4F, 0.8F, 1),
    .when = { { "fill-type", DK_FILL_BIT (COLOR) | DK_HATCH_BITS } } },
  DK_FILL_ROWS (DkShapeSettings),
  DK_HATCH_ROWS (DkShapeSettings),
  { "texture", N_ ("Layer"), N_ ("The layer to fill with, starting from the image’s corner"),
    .kind = DK_OPTION_LAYER, .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_LAYER) } } },
  { "wrap", N_ ("Beyond its edge"), N_ ("What lies past the edge of the pattern or layer"),
    FIELD (wrap), DK_ROW_CHOICE (wraps), .initial = DK_WRAP_REPEAT, .when = { IF_TEXTURED } },
  { "fill-rule", N_ ("Fill rule"), N_ ("Even-odd leaves a hole wherever a path overlaps itself"),
    FIELD (fill_rule), DK_ROW_CHOICE (rules),
    .when = { { "fill", DK_WHEN_SET }, { "shape", DK_WHEN_VALUE (DK_SHAPE_PATH) } } },

  { "points", N_ ("Points"),
    N_ ("As “x y x y”: a line’s or an arrow’s tail and tip, with a bend between them if there are "
        "three; a callout’s tip; or the points that a freehand line passes through"),
    FIELD (points), .ignored_by_presets = TRUE, DK_ROW_PARSED (dk_points_syntax, ""),
    .example = "20 90 80 30",
    .when = { { "shape",
                KIND (LINE) | KIND (ARROW) | KIND (CALLOUT) | KIND (SPEECH) | KIND (FREEHAND) } } },
  DK_STROKE_ROWS (DkShapeSettings, DK_JOIN_MITER),
  DK_MARKER_ROWS (DkShapeSettings, IF_OPEN),
  { "text", N_ ("Text"), N_ ("Plain text, which is wrapped and centered in the shape"),
    FIELD (text), .ignored_by_presets = TRUE, DK_ROW_TEXT (""), .example = "2", .multiline = TRUE },
  { "text-color", N_ ("Text color"), N_ ("The color of the text"), FIELD (text_color),
    DK_ROW_COLOR (0, 0, 0, 1) },
  { "text-size", N_ ("Text size"),
    N_ ("The size of the text, which the shape grows to hold; 0 fits the text to the shape"),
    FIELD (text_size), DK_ROW_PIXELS (0, 0, 100000), DK_SLIDER (0, 100), .is_automatic = TRUE },
  { "text-padding", N_ ("Padding"),
    N_ ("The room that is left between the text and the shape’s edge"), FIELD (text_padding),
    DK_ROW_PIXELS (0, 0, 100000), DK_SLIDER (0, 50) },
  { "font", N_ ("Font"), N_ ("The font of the text. Without one, GIMP’s active font"),
    .kind = DK_OPTION_FONT },
  { "text-bold", N_ ("Bold"), N_ ("Makes the font heavier"), FIELD (text_bold),
    DK_ROW_BOOLEAN (FALSE) },
  { "shadow", N_ ("Cast a shadow"), N_ ("Puts a shadow under the shape"), FIELD (shadow),
    DK_ROW_BOOLEAN (FALSE) },
  DK_SHADOW_ROWS (DkShapeSettings),
};

#define SOFT_SHADOW "shadow=1 shadow-blur=2 shadow-offset=2 shadow-opacity=50"

static const DkPreset presets[] = {
  { N_ ("Filled path"), "" },
  { N_ ("Stroked path"), "fill=0 stroke-width=3 cap=round join=round" },
  { N_ ("Button"), "shape=rectangle corner-radius=16" },
  { N_ ("Star"), "shape=star" },
  { N_ ("Badge"), "shape=star corners=18 inner-radius=85 stroke-width=3 join=round" },
  { N_ ("Ring"), "shape=ellipse fill=0 stroke-width=6" },
  { N_ ("Red box"), "shape=rectangle corner-radius=6 fill=0 stroke-width=3 "
                    "stroke-color=#e02424 " SOFT_SHADOW },
  { N_ ("Red arrow"), "shape=arrow thickness=9 taper=-75 fill-color=#e02424 " SOFT_SHADOW },
  { N_ ("Step"), "shape=step fill-color=#e02424 stroke-width=2 stroke-color=#ffffff "
                 "text-color=#ffffff text-bold=1 " SOFT_SHADOW },
  { N_ ("Note"),
    "shape=callout corner-radius=8 fill-color=#fff6c9 stroke-width=1.5 "
    "stroke-color=#8a7420 join=round text-color=#2b2410 text-size=15 text-padding=7 " SOFT_SHADOW },
  { N_ ("Sketch"), "shape=ellipse fill=0 stroke-width=5 stroke-color=#e02424 cap=round join=round "
                   "roughness=45 taper=55 taper-both=1" },
  { N_ ("Pen"), "shape=freehand fill=0 stroke-width=4.5 stroke-color=#e02424 cap=round join=round "
                "taper=45 taper-both=1" },
  { N_ ("Highlighter"), "shape=highlight corner-radius=2 fill-color=#ffe94d" },
  { N_ ("Lens"), "shape=magnifier stroke-width=3 stroke-color=#e02424 shadow=1 shadow-blur=5 "
                 "shadow-offset=3 shadow-opacity=50" },
  { N_ ("Black bar"), "shape=redact fill-color=#000000" },
  { N_ ("Whiteboard"),
    "shape=rectangle fill-type=hatch fill-color=#6aa5f0 fill-angle=-50 stroke-width=2.5 "
    "stroke-color=#1d2b45 text-color=#1d2b45 cap=round join=round wobble=50 roughness=20" },
  { 0 },
};

const DkOptionTable *
dk_shape_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkShapeSettings
dk_shape_settings_default (void)
{
  DkShapeSettings settings = { 0 };

  dk_options_set_defaults (dk_shape_get_options (), &settings);
  return settings;
}
