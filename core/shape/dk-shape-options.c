#include <deckle/dk-shape.h>

#include "base/dk-limits.h"
#include "options/dk-shadow-rows.h"

#define FIELD(member) .offset = offsetof (DkShapeSettings, member)
#define SHAPE .group = N_ ("Shape")
#define PLACE .group = N_ ("Place")
#define FILL .group = N_ ("Fill")
#define STROKE .group = N_ ("Stroke")

#define ON_PAGE(member, page) FIELD (member), .group = (page)
#define TEXT N_ ("Text")
#define LOOK N_ ("Look")

#define KIND(name) DK_WHEN_VALUE (DK_SHAPE_##name)
#define IF_READY_MADE { "shape", ~(KIND (PATH) | KIND (CALLOUT) | KIND (SPEECH) | KIND (STEP)) }
#define IF_OPEN .when = { { "shape", KIND (PATH) | KIND (LINE) } }
#define IF_ROUGH .when = { { "roughness", DK_WHEN_SET } }
#define IF_TEXTURED { "fill-type", DK_WHEN_VALUE (DK_FILL_PATTERN) | DK_WHEN_VALUE (DK_FILL_LAYER) }
#define IF_STROKED { "stroke-width", DK_WHEN_SET }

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
  { 0 },
};

static const DkChoice markers[] = {
  { "none", N_ ("None") }, { "arrow", N_ ("Arrowhead") }, { "dot", N_ ("Dot") },
  { "bar", N_ ("Bar") },   { "diamond", N_ ("Diamond") }, { 0 },
};

static const DkChoice stroke_types[] = {
  { "color", N_ ("Color") },
  { "linear-gradient", N_ ("Linear gradient") },
  { "radial-gradient", N_ ("Radial gradient") },
  { "pattern", N_ ("Pattern") },
  { 0 },
};

static const DkChoice fill_types[] = {
  { "color", N_ ("Color") },
  { "linear-gradient", N_ ("Linear gradient") },
  { "radial-gradient", N_ ("Radial gradient") },
  { "pattern", N_ ("Pattern") },
  { "layer", N_ ("Layer") },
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

static const DkChoice caps[] = {
  { "butt", N_ ("Butt") },
  { "round", N_ ("Round") },
  { "square", N_ ("Square") },
  { 0 },
};

static const DkChoice joins[] = {
  { "miter", N_ ("Miter") },
  { "round", N_ ("Round") },
  { "bevel", N_ ("Bevel") },
  { 0 },
};

static const DkOption rows[] = {
  { "shape", N_ ("Shape"), N_ ("What to draw"), SHAPE, FIELD (kind), DK_ROW_CHOICE (shapes) },
  { "path", N_ ("Path"),
    N_ ("The path to draw. Without one, the selected paths are drawn together"), SHAPE,
    .kind = DK_OPTION_PATH, .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_PATH) } } },
  { "corner-radius", N_ ("Corner radius"), N_ ("Rounds a rectangle’s corners"), SHAPE,
    FIELD (corner_radius), DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 200 },
    .when = { { "shape", KIND (RECTANGLE) | KIND (CALLOUT) } } },
  { "corners", N_ ("Corners"), N_ ("How many corners a polygon has, or points a star"), SHAPE,
    FIELD (corners), DK_ROW_INT (5, 3, 10000), .usual = { 3, 24 },
    .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_POLYGON) | DK_WHEN_VALUE (DK_SHAPE_STAR) } } },
  { "inner-radius", N_ ("Inner radius"), N_ ("How far out a star’s notches lie"), SHAPE,
    FIELD (inner_radius), DK_ROW_PERCENT (40, 0, 100),
    .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_STAR) } } },
  { "thickness", N_ ("Thickness"),
    N_ ("The thickness of an arrow’s shaft, or of a line with no stroke; 0 chooses one"), SHAPE,
    FIELD (thickness), DK_ROW_PIXELS (0, 0, 10000), .usual = { 0, 100 },
    .when = { { "shape", DK_WHEN_VALUE (DK_SHAPE_LINE) | DK_WHEN_VALUE (DK_SHAPE_ARROW) } } },
  { "rotation", N_ ("Rotation"), N_ ("Turns the shape clockwise within its box"), SHAPE,
    FIELD (rotation), DK_ROW_DEGREES (0, -360, 360), .usual = { -180, 180 },
    .when = { IF_READY_MADE } },
  { "width", N_ ("Width"), N_ ("The width of the shape’s box; 0 fits the selection or the image"),
    PLACE, FIELD (width), .apart_from_look = TRUE, DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS),
    .usual = { 0, 2000 } },
  { "height", N_ ("Height"),
    N_ ("The height of the shape’s box; 0 fits the selection or the image"), PLACE, FIELD (height),
    .apart_from_look = TRUE, DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 2000 } },
  { "x", N_ ("Left"), N_ ("Where the shape’s box starts in the image"), PLACE, FIELD (x),
    .apart_from_look = TRUE, DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { 0, 2000 },
    .when = { { "width", DK_WHEN_SET } } },
  { "y", N_ ("Top"), N_ ("Where the shape’s box starts in the image"), PLACE, FIELD (y),
    .apart_from_look = TRUE, DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { 0, 2000 },
    .when = { { "height", DK_WHEN_SET } } },

  { "fill", N_ ("Fill the shape"), N_ ("Whether to paint the inside"), FILL, FIELD (fill),
    DK_ROW_BOOLEAN (TRUE) },
  { "fill-type", N_ ("Fill with"), N_ ("What the inside is painted with"), FILL, FIELD (fill_type),
    DK_ROW_CHOICE (fill_types), .when = { { "fill", DK_WHEN_SET } } },
  { "fill-color", N_ ("Fill color"), N_ ("The color of the inside"), FILL, FIELD (fill_color),
    DK_ROW_COLOR (0.2F, 0.4F, 0.8F, 1),
    .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_COLOR) } } },
  { "gradient", N_ ("Gradient"),
    N_ ("The gradient that spans the shape. Without one, GIMP’s active gradient"), FILL,
    .kind = DK_OPTION_GRADIENT,
    .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_LINEAR) | DK_WHEN_VALUE (DK_FILL_RADIAL) } } },
  { "pattern", N_ ("Pattern"), N_ ("The pattern to fill with. Without one, GIMP’s active pattern"),
    FILL, .kind = DK_OPTION_PATTERN, .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_PATTERN) } } },
  { "texture", N_ ("Layer"), N_ ("The layer to fill with, starting from the image’s corner"), FILL,
    .kind = DK_OPTION_LAYER, .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_LAYER) } } },
  { "texture-scale", N_ ("Scale"), N_ ("The size of the pattern or layer"), FILL,
    FIELD (texture_scale), DK_ROW_PERCENT (100, 0.01, 100000), .usual = { 1, 400 },
    .when = { IF_TEXTURED } },
  { "wrap", N_ ("Beyond its edge"), N_ ("What lies past the edge of the pattern or layer"), FILL,
    FIELD (wrap), DK_ROW_CHOICE (wraps), .initial = DK_WRAP_REPEAT, .when = { IF_TEXTURED } },
  { "fill-angle", N_ ("Angle"), N_ ("Turns the gradient, pattern or layer clockwise"), FILL,
    FIELD (fill_angle), DK_ROW_DEGREES (0, -360, 360), .usual = { -180, 180 },
    .when = { { "fill-type", DK_WHEN_VALUE (DK_FILL_LINEAR) | DK_WHEN_VALUE (DK_FILL_PATTERN)
                               | DK_WHEN_VALUE (DK_FILL_LAYER) } } },
  { "fill-rule", N_ ("Fill rule"), N_ ("Even-odd leaves a hole wherever a path overlaps itself"),
    FILL, FIELD (fill_rule), DK_ROW_CHOICE (rules),
    .when = { { "fill", DK_WHEN_SET }, { "shape", DK_WHEN_VALUE (DK_SHAPE_PATH) } } },

  { "stroke-width", N_ ("Stroke width"), N_ ("The stroke’s width, in pixels; 0 for none"), STROKE,
    FIELD (stroke_width), DK_ROW_PIXELS (0, 0, 100000), .usual = { 0, 50 } },
  { "stroke-color", N_ ("Stroke color"), N_ ("The color of the stroke"), STROKE,
    FIELD (stroke_color), DK_ROW_COLOR (0, 0, 0, 1),
    .when = { { "stroke-type", DK_WHEN_VALUE (DK_FILL_COLOR) } } },
  { "cap", N_ ("Caps"), N_ ("How lines and dashes end"), STROKE, FIELD (cap), DK_ROW_CHOICE (caps),
    .when = { IF_STROKED } },
  { "join", N_ ("Joins"), N_ ("How the stroke turns a corner"), STROKE, FIELD (join),
    DK_ROW_CHOICE (joins), .when = { IF_STROKED } },
  { "miter-limit", N_ ("Miter limit"), N_ ("A miter longer than this many widths is beveled"),
    STROKE, FIELD (miter_limit), DK_ROW_DOUBLE (4, 1, 1000), .usual = { 1, 20 },
    .when = { { "join", DK_WHEN_VALUE (DK_JOIN_MITER) } } },
  { "dashes", N_ ("Dashes"), N_ ("Lengths in pixels, on and off in turn, such as “8 4”"), STROKE,
    FIELD (dashes), DK_ROW_TEXT (""), .example = "8 4", .when = { IF_STROKED } },
  { "dash-offset", N_ ("Dash offset"), N_ ("How far into the dashes the stroke starts"), STROKE,
    FIELD (dash_offset), DK_ROW_PIXELS (0, -100000, 100000), .usual = { 0, 50 },
    .when = { IF_STROKED } },

  { "points", N_ ("Points"),
    N_ ("As “x y x y”: a line’s or an arrow’s tail and tip, with a bend between them if there are "
        "three; or a callout’s tip"),
    ON_PAGE (points, N_ ("Place")), .apart_from_look = TRUE, DK_ROW_TEXT (""),
    .example = "20 90 80 30",
    .when = { { "shape", KIND (LINE) | KIND (ARROW) | KIND (CALLOUT) | KIND (SPEECH) } } },
  { "start-marker", N_ ("Starts with"), N_ ("What an open path or a line starts with"),
    ON_PAGE (start_marker, N_ ("Stroke")), DK_ROW_CHOICE (markers), IF_OPEN },
  { "end-marker", N_ ("Ends with"), N_ ("What an open path or a line ends with"),
    ON_PAGE (end_marker, N_ ("Stroke")), DK_ROW_CHOICE (markers), IF_OPEN },
  { "text", N_ ("Text"), N_ ("Plain text, which is wrapped and centered in the shape"),
    ON_PAGE (text, TEXT), .apart_from_look = TRUE, DK_ROW_TEXT (""), .example = "2",
    .multiline = TRUE },
  { "text-color", N_ ("Text color"), N_ ("The color of the text"), ON_PAGE (text_color, TEXT),
    DK_ROW_COLOR (0, 0, 0, 1) },
  { "text-size", N_ ("Text size"), N_ ("The size of the text; 0 fits it to the shape"),
    ON_PAGE (text_size, TEXT), DK_ROW_PIXELS (0, 0, 100000), .usual = { 0, 100 } },
  { "font", N_ ("Font"), N_ ("The font of the text. Without one, GIMP’s active font"), TEXT,
    .kind = DK_OPTION_FONT },
  { "text-bold", N_ ("Bold"), N_ ("Makes the font heavier"), ON_PAGE (text_bold, TEXT),
    DK_ROW_BOOLEAN (FALSE) },
  { "stroke-type", N_ ("Stroke with"), N_ ("What the stroke is painted with"),
    ON_PAGE (stroke_type, N_ ("Stroke")), DK_ROW_CHOICE (stroke_types), .when = { IF_STROKED } },
  { "taper", N_ ("Taper"),
    N_ ("How much of its width a stroke or an arrow loses by its end or, if this is negative, by "
        "its start"),
    ON_PAGE (taper, LOOK), DK_ROW_PERCENT (0, -100, 100) },
  { "taper-both", N_ ("Taper both ends"), N_ ("Makes the stroke widest in its middle"),
    ON_PAGE (taper_both, LOOK), DK_ROW_BOOLEAN (FALSE), .when = { { "taper", DK_WHEN_SET } } },
  { "roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"),
    ON_PAGE (roughness, LOOK), DK_ROW_PERCENT (0, 0, 100) },
  { "pitch", N_ ("Pitch"), N_ ("The distance from one swelling to the next"), ON_PAGE (pitch, LOOK),
    DK_ROW_PIXELS (40, 2, 10000), .usual = { 4, 200 }, IF_ROUGH },
  { "seed", N_ ("Seed"), N_ ("Each number gives another edge"), ON_PAGE (seed, LOOK),
    .apart_from_look = TRUE, DK_ROW_SEED, IF_ROUGH },
  { "shadow", N_ ("Cast a shadow"), N_ ("Puts a shadow under the shape"), ON_PAGE (shadow, LOOK),
    DK_ROW_BOOLEAN (FALSE) },
  DK_SHADOW_ROWS (DkShapeSettings, .group = LOOK),
};

#define SOFT_SHADOW "shadow=1 shadow-blur=2 shadow-offset=2 shadow-opacity=50"

static const DkPreset presets[] = {
  { N_ ("Filled path"), "" },
  { N_ ("Stroked path"), "fill=0 stroke-width=3 cap=round join=round" },
  { N_ ("Button"), "shape=rectangle corner-radius=16" },
  { N_ ("Badge"), "shape=star corners=18 inner-radius=85 stroke-width=3 join=round" },
  { N_ ("Ring"), "shape=ellipse fill=0 stroke-width=6" },
  { N_ ("Highlight box"), "shape=rectangle corner-radius=6 fill=0 stroke-width=3 "
                          "stroke-color=#e02424 " SOFT_SHADOW },
  { N_ ("Red arrow"), "shape=arrow thickness=9 taper=-75 fill-color=#e02424 " SOFT_SHADOW },
  { N_ ("Step"), "shape=step fill-color=#e02424 stroke-width=2 stroke-color=#ffffff "
                 "text-color=#ffffff text-bold=1 " SOFT_SHADOW },
  { N_ ("Note"), "shape=callout corner-radius=8 fill-color=#fff6c9 stroke-width=1.5 "
                 "stroke-color=#8a7420 join=round text-color=#2b2410 " SOFT_SHADOW },
  { N_ ("Sketch"), "shape=ellipse fill=0 stroke-width=5 stroke-color=#e02424 cap=round join=round "
                   "roughness=45 taper=55 taper-both=1" },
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
