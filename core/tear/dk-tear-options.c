#include <deckle/dk-tear.h>
#include <math.h>

#include "options/dk-style-rows.h"

/* Below this many pixels per inch, fibres are too small to see. */
#define LEAST_RESOLUTION 150.0

/* In inches: the long side of the print that a picture is taken to be. */
#define PRINT_SIZE 8.5

#define FIELD(member) .offset = offsetof (DkTearSettings, member)
#define STYLE(name) DK_WHEN_VALUE (DK_TEAR_STYLE_##name)
#define IF_TORN .when = { { "style", ~STYLE (STRAIGHT) } }
#define IF_RAGGED .when = { { "style", STYLE (BREAK_LINE) | STYLE (PAPER) } }
#define IF_PAPER .when = { { "style", STYLE (PAPER) } }
#define IF_LINED .when = { { "line-width", DK_WHEN_SET } }

static const DkChoice styles[] = {
  { "break-line", N_ ("Jagged") }, { "paper", N_ ("Paper") },       { "zigzag", N_ ("Zigzag") },
  { "wave", N_ ("Wave") },         { "straight", N_ ("Straight") }, { 0 },
};

static const DkChoice papers[] = {
  { "classic", N_ ("Classic") },     { "photo", N_ ("Glossy photo") },
  { "newsprint", N_ ("Newsprint") }, { "kraft", N_ ("Kraft") },
  { "handmade", N_ ("Handmade") },   { 0 },
};

static const DkChoice methods[] = {
  { "offset-texture", N_ ("Offset textures") },
  { "multi-pass", N_ ("Shifted copies") },
  { "distance", N_ ("Distance") },
  { 0 },
};

static const DkChoice pieces[] = {
  { "inside", N_ ("The inside") },
  { "outside", N_ ("The other piece") },
  { 0 },
};

static const DkOption rows[] = {
  { "style", N_ ("Edge"), N_ ("The kind of edge"), FIELD (style), DK_ROW_CHOICE (styles) },
  { "depth", N_ ("Depth"),
    N_ ("The width of the band in which the edge wanders. Paper’s bare core widens with it"),
    FIELD (depth), DK_ROW_PIXELS (14, 0, 2000), DK_SLIDER (0, 100), IF_TORN },
  { "pitch", N_ ("Tooth spacing"), N_ ("The distance from one tooth to the next"), FIELD (pitch),
    DK_ROW_PIXELS (20, 2, 10000), DK_SLIDER (4, 200), IF_TORN },
  { "scatter", N_ ("Crumbling"), N_ ("0 is one connected edge; 1 crumbles into islands and holes"),
    FIELD (scatter), DK_ROW_DOUBLE (0, 0, 1), IF_RAGGED },
  { "seed", N_ ("Seed"), N_ ("Each number gives another edge"), FIELD (seed),
    .ignored_by_presets = TRUE, DK_ROW_SEED, IF_RAGGED },
  { "zoom", N_ ("Edge scale"),
    N_ ("Scales the ripples, as if the picture had been scaled by this much"), FIELD (zoom),
    DK_ROW_DOUBLE (1, 0.01, 100), DK_SLIDER (0.1, 4) },
  { "line-width", N_ ("Stroke width"),
    N_ ("The width of the line round the edge, in pixels; 0 for none"), FIELD (line_width),
    DK_ROW_PIXELS (2, 0, 500), DK_SLIDER (0, 20), .when = { { "style", ~STYLE (PAPER) } } },
  { "line-color", N_ ("Stroke color"), N_ ("The color of the line"), FIELD (line_color),
    DK_ROW_COLOR (0.15F, 0.15F, 0.15F, 1), IF_LINED },
  { "line-method", N_ ("Stroke method"),
    N_ ("How the line’s outer side is found. Distance takes over where offset textures cannot hold "
        "the width"),
    FIELD (line_method), DK_ROW_CHOICE (methods), IF_LINED },
  { "orientations", N_ ("Offset directions"), N_ ("How many offset textures, or shifted copies"),
    FIELD (orientations), DK_ROW_INT (8, 1, 32),
    .when = { { "line-method", ~DK_WHEN_VALUE (DK_LINE_METHOD_DISTANCE) } } },
  { "line-scaling", N_ ("Stroke follows scale"),
    N_ ("How the line follows an edge scale below 1: 0 keeps its width, and 1 shrinks it in step"),
    FIELD (line_scaling), DK_ROW_DOUBLE (0.5, 0, 1), IF_LINED },
  { "core-width", N_ ("Core width"), N_ ("How much white paper the tear lays bare"),
    FIELD (core_width), DK_ROW_PERCENT (100, 0, 400), IF_PAPER },
  { "core-color", N_ ("Core color"), N_ ("The color of the bare paper"), FIELD (core_color),
    DK_ROW_COLOR (1, 0.99F, 0.965F, 1), IF_PAPER },
  { "fibers", N_ ("Fibers"), N_ ("How many loose fibers stick out"), FIELD (fibers),
    DK_ROW_PERCENT (100, 0, 400), IF_PAPER },
  { "shadow", N_ ("Cast a shadow"),
    N_ ("Puts a shadow under the torn piece. The layer grows to hold it"), FIELD (shadow),
    DK_ROW_BOOLEAN (TRUE) },
  DK_SHADOW_ROWS (DkTearSettings),
  { "paper-kind", N_ ("Paper"),
    N_ ("The kind of paper, which decides its core, its fibers and how it tears"),
    FIELD (paper_kind), DK_ROW_CHOICE (papers), .initial = DK_PAPER_KIND_PHOTO, IF_PAPER },
  { "clip-line", N_ ("Stop where the layer is clear"),
    N_ ("Leaves the line or the bare paper out where there is no picture beside it"),
    FIELD (clip_line), .ignored_by_presets = TRUE, DK_ROW_BOOLEAN (TRUE) },
  { "resolution", N_ ("Print resolution"),
    N_ ("Sets the size of the paper’s fibers, which are larger at a higher resolution; 0 takes the "
        "image’s if that is 150 or more, and otherwise one that suits the picture’s size"),
    FIELD (resolution), .is_automatic = TRUE, .ignored_by_presets = TRUE,
    DK_ROW_DOUBLE (0, 0, 10000), .unit = DK_UNIT_PIXELS_PER_INCH, DK_SLIDER (72, 1200),
    .when = { { "paper-kind", ~DK_WHEN_VALUE (DK_PAPER_KIND_CLASSIC) } } },
  { "grain-angle", N_ ("Grain"),
    N_ ("The direction in which newsprint tears straight; 0 is down the picture"),
    FIELD (grain_angle), DK_ROW_DEGREES (0, -360, 360), DK_SLIDER (-90, 90),
    .when = { { "paper-kind", DK_WHEN_VALUE (DK_PAPER_KIND_NEWSPRINT) } } },
};

static const DkOption side_rows[] = {
  { "top", N_ ("Top"), N_ ("Tear the top side"), FIELD (top), DK_ROW_BOOLEAN (TRUE) },
  { "right", N_ ("Right"), N_ ("Tear the right side"), FIELD (right), DK_ROW_BOOLEAN (TRUE) },
  { "bottom", N_ ("Bottom"), N_ ("Tear the bottom side"), FIELD (bottom), DK_ROW_BOOLEAN (TRUE) },
  { "left", N_ ("Left"), N_ ("Tear the left side"), FIELD (left), DK_ROW_BOOLEAN (TRUE) },
  { "keep", N_ ("Keep"), N_ ("Which piece stays. The two fit exactly"), FIELD (keep),
    DK_ROW_CHOICE (pieces) },
};

static const DkPreset presets[] = {
  { N_ ("Break line"), "" },
  { N_ ("Flat, for print"), "depth=10 line-width=1.5 shadow=0" },
  { N_ ("Torn photo"), "style=paper paper-kind=photo depth=20 pitch=24" },
  { N_ ("Newspaper clipping"), "style=paper paper-kind=newsprint depth=18 pitch=14" },
  { N_ ("Kraft paper"), "style=paper paper-kind=kraft depth=18" },
  { N_ ("Deckle edge"), "style=paper paper-kind=handmade depth=8 pitch=14 shadow-opacity=35" },
  { N_ ("Receipt"), "style=zigzag depth=6 pitch=12 line-width=0" },
  { N_ ("Old plaster"), "depth=36 pitch=14 scatter=1 line-width=0" },
  { 0 },
};

const DkOptionTable *
dk_tear_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

const DkOptionTable *
dk_tear_get_side_options (void)
{
  static const DkOptionTable table = DK_OPTION_TABLE (side_rows);

  return &table;
}

DkTearSettings
dk_tear_settings_default (void)
{
  DkTearSettings settings = { 0 };

  dk_options_set_defaults (dk_tear_get_options (), &settings);
  dk_options_set_defaults (dk_tear_get_side_options (), &settings);
  return settings;
}

double
dk_tear_choose_resolution (DkRect bounds, double own)
{
  double suited = 10 * round (MAX (bounds.width, bounds.height) / PRINT_SIZE / 10);
  double most = dk_options_find (dk_tear_get_options (), "resolution")->maximum;

  return CLAMP (own >= LEAST_RESOLUTION ? own : suited, LEAST_RESOLUTION, most);
}
