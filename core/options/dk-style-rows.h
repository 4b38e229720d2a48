/* The rows that describe a shadow, a fill and a stroke.  Each macro takes the type of the settings
 * that hold the style. */
#pragma once

#include <deckle/dk-style.h>

#include "options/dk-options-private.h"

/* In degrees: the direction in which a shadow goes half as far to the right as it goes down. */
#define DK_USUAL_SHADOW_ANGLE 63.4

extern const DkChoice dk_fill_type_choices[];
extern const DkChoice dk_cap_choices[];
extern const DkChoice dk_join_choices[];
extern const DkChoice dk_marker_choices[];

#define DK_FILL_BIT(name) DK_WHEN_VALUE (DK_FILL_##name)
#define DK_HATCH_BITS (DK_FILL_BIT (HATCH) | DK_FILL_BIT (CROSS_HATCH))

/* clang-format off */

/* For a table that has the switch "shadow". */
#define DK_SHADOW_MEMBER(Settings, member) \
  .offset = offsetof (Settings, shadow_style.member), .when = { { "shadow", DK_WHEN_SET } }
#define DK_SHADOW_ROWS(Settings) \
  { "shadow-blur", N_ ("Shadow blur"), N_ ("How soft the shadow is"), \
    DK_SHADOW_MEMBER (Settings, blur), DK_ROW_PIXELS (3, 0, 100), DK_SLIDER (0, 30) }, \
  { "shadow-offset", N_ ("Shadow offset"), \
    N_ ("How far the shadow falls, across or down, whichever is more"), \
    DK_SHADOW_MEMBER (Settings, offset), DK_ROW_PIXELS (2, -200, 200), DK_SLIDER (0, 30) }, \
  { "shadow-angle", N_ ("Shadow angle"), \
    N_ ("Which way the shadow falls: 0 is to the right, and 90 is down"), \
    DK_SHADOW_MEMBER (Settings, angle), DK_ROW_DEGREES (DK_USUAL_SHADOW_ANGLE, -360, 360), \
    DK_SLIDER (-180, 180) }, \
  { "shadow-opacity", N_ ("Shadow opacity"), N_ ("How dark the shadow is"), \
    DK_SHADOW_MEMBER (Settings, opacity), DK_ROW_PERCENT (55, 0, 100) }, \
  { "shadow-color", N_ ("Shadow color"), N_ ("The color of the shadow"), \
    DK_SHADOW_MEMBER (Settings, color), DK_ROW_COLOR (0, 0, 0, 1) }

/* For a table that has "fill-type".  That row and the colour's say what is painted, so each table
 * words them itself. */
#define DK_FILL_MEMBER(Settings, member) .offset = offsetof (Settings, fill_style.member)
#define DK_IF_FILL(types) .when = { { "fill-type", types } }
#define DK_FILL_ROWS(Settings) \
  { "gradient", N_ ("Gradient"), \
    N_ ("The gradient to paint with. Without one, GIMP’s active gradient"), \
    .kind = DK_OPTION_GRADIENT, \
    DK_IF_FILL (DK_FILL_BIT (LINEAR) | DK_FILL_BIT (RADIAL) | DK_FILL_BIT (ACROSS)) }, \
  { "pattern", N_ ("Pattern"), \
    N_ ("The pattern to fill with. Without one, GIMP’s active pattern"), \
    .kind = DK_OPTION_PATTERN, DK_IF_FILL (DK_FILL_BIT (PATTERN)) }, \
  { "fill-angle", N_ ("Paint angle"), N_ ("Turns the gradient, pattern or hatching clockwise"), \
    DK_FILL_MEMBER (Settings, angle), DK_ROW_DEGREES (0, -360, 360), DK_SLIDER (-180, 180), \
    DK_IF_FILL (DK_FILL_BIT (LINEAR) | DK_FILL_BIT (PATTERN) | DK_FILL_BIT (LAYER) \
                | DK_HATCH_BITS) }, \
  { "texture-scale", N_ ("Pattern scale"), N_ ("The size of the pattern"), \
    DK_FILL_MEMBER (Settings, scale), DK_ROW_PERCENT (100, 0.01, 100000), DK_SLIDER (1, 400), \
    .follows_scale = TRUE, DK_IF_FILL (DK_FILL_BIT (PATTERN) | DK_FILL_BIT (LAYER)) }

#define DK_HATCH_ROWS(Settings) \
  { "hatch-spacing", N_ ("Hatch spacing"), N_ ("The distance from one hatch line to the next"), \
    DK_FILL_MEMBER (Settings, hatch_spacing), DK_ROW_PIXELS (8, 0.01, 10000), DK_SLIDER (2, 40), \
    DK_IF_FILL (DK_HATCH_BITS) }, \
  { "hatch-width", N_ ("Hatch width"), N_ ("The width of a hatch line"), \
    DK_FILL_MEMBER (Settings, hatch_width), DK_ROW_PIXELS (1.5, 0.01, 10000), DK_SLIDER (0.2, 12), \
    DK_IF_FILL (DK_HATCH_BITS) }

#define DK_STROKE_MEMBER(Settings, member) .offset = offsetof (Settings, stroke_style.member)
#define DK_IF_SET(name) .when = { { name, DK_WHEN_SET } }
#define DK_STROKE_ROWS(Settings, usual_join) \
  { "stroke-width", N_ ("Stroke width"), N_ ("The stroke’s width, in pixels; 0 for none"), \
    DK_STROKE_MEMBER (Settings, width), DK_ROW_PIXELS (0, 0, 100000), DK_SLIDER (0, 50) }, \
  { "stroke-type", N_ ("Stroke with"), N_ ("What the stroke is painted with"), \
    DK_STROKE_MEMBER (Settings, type), DK_ROW_CHOICE (dk_fill_type_choices), \
    .omitted_choices = DK_FILL_BIT (ACROSS) | DK_FILL_BIT (LAYER) | DK_HATCH_BITS, \
    DK_IF_SET ("stroke-width") }, \
  { "stroke-color", N_ ("Stroke color"), N_ ("The color of the stroke"), \
    DK_STROKE_MEMBER (Settings, color), DK_ROW_COLOR (0, 0, 0, 1), \
    .when = { { "stroke-type", DK_FILL_BIT (COLOR) } } }, \
  { "cap", N_ ("Caps"), N_ ("How lines and dashes end"), DK_STROKE_MEMBER (Settings, cap), \
    DK_ROW_CHOICE (dk_cap_choices), DK_IF_SET ("stroke-width") }, \
  { "join", N_ ("Joins"), N_ ("How the stroke turns a corner"), DK_STROKE_MEMBER (Settings, join), \
    DK_ROW_CHOICE (dk_join_choices), .initial = (usual_join), DK_IF_SET ("stroke-width") }, \
  { "miter-limit", N_ ("Miter limit"), N_ ("A miter longer than this many widths is beveled"), \
    DK_STROKE_MEMBER (Settings, miter_limit), DK_ROW_DOUBLE (4, 1, 1000), DK_SLIDER (1, 20), \
    .when = { { "join", DK_WHEN_VALUE (DK_JOIN_MITER) } } }, \
  { "dashes", N_ ("Dashes"), N_ ("Lengths in pixels, on and off in turn, such as “8 4”"), \
    DK_STROKE_MEMBER (Settings, dashes), DK_ROW_PARSED (dk_lengths_syntax, ""), \
    .example = "8 4", DK_IF_SET ("stroke-width") }, \
  { "dash-offset", N_ ("Dash offset"), N_ ("How far into the dashes the stroke starts"), \
    DK_STROKE_MEMBER (Settings, dash_offset), DK_ROW_PIXELS (0, -100000, 100000), \
    DK_SLIDER (0, 50), DK_IF_SET ("stroke-width") }, \
  { "taper", N_ ("Taper"), \
    N_ ("How much of its width a stroke or an arrow loses by its end or, if this is negative, by " \
        "its start"), \
    DK_STROKE_MEMBER (Settings, taper), DK_ROW_PERCENT (0, -100, 100) }, \
  { "taper-both", N_ ("Taper both ends"), N_ ("Makes the stroke widest in its middle"), \
    DK_STROKE_MEMBER (Settings, taper_both), DK_ROW_BOOLEAN (FALSE), DK_IF_SET ("taper") }, \
  { "roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"), \
    DK_STROKE_MEMBER (Settings, roughness), DK_ROW_PERCENT (0, 0, 100) }, \
  { "pitch", N_ ("Roughness spacing"), N_ ("The distance from one swelling to the next"), \
    DK_STROKE_MEMBER (Settings, pitch), DK_ROW_PIXELS (40, 2, 10000), DK_SLIDER (4, 200), \
    DK_IF_SET ("roughness") }, \
  { "wobble", N_ ("Wobble"), \
    N_ ("How loosely the shape is sketched: its sides bow, and its strokes overshoot the corners"), \
    DK_STROKE_MEMBER (Settings, wobble), DK_ROW_PERCENT (0, 0, 100) }, \
  { "seed", N_ ("Seed"), N_ ("Each number gives another edge"), DK_STROKE_MEMBER (Settings, seed), \
    .ignored_by_presets = TRUE, DK_ROW_SEED, DK_IF_SET ("roughness") }

/* The further arguments are the condition on which the stroke has ends to mark. */
#define DK_MARKER_ROWS(Settings, ...) \
  { "start-marker", N_ ("Starts with"), N_ ("What an open path or a line starts with"), \
    DK_STROKE_MEMBER (Settings, start_marker), DK_ROW_CHOICE (dk_marker_choices), __VA_ARGS__ }, \
  { "end-marker", N_ ("Ends with"), N_ ("What an open path or a line ends with"), \
    DK_STROKE_MEMBER (Settings, end_marker), DK_ROW_CHOICE (dk_marker_choices), __VA_ARGS__ }

/* clang-format on */
