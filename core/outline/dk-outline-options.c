#include <deckle/dk-outline.h>

#include "options/dk-style-rows.h"

#define FIELD(member) .offset = offsetof (DkOutlineSettings, member)
#define IF_ROUGH .when = { { "roughness", DK_WHEN_SET } }

static const DkChoice positions[] = {
  { "outside", N_ ("Outside") },
  { "center", N_ ("Centered") },
  { "inside", N_ ("Inside") },
  { 0 },
};

static const DkChoice joins[] = {
  { "round", N_ ("Round") },
  { "miter", N_ ("Miter") },
  { 0 },
};

static const DkChoice regions[] = {
  { "alpha", N_ ("The layer’s alpha") },
  { "selection", N_ ("The selection") },
  { "path", N_ ("A path") },
  { 0 },
};

static const DkOption rows[] = {
  { "width", N_ ("Stroke width"), N_ ("The outline’s width, in pixels"), FIELD (width),
    DK_ROW_PIXELS (6, 0, 10000), DK_SLIDER (0, 100) },
  { "color", N_ ("Stroke color"), N_ ("The color of the line"), FIELD (fill_style.color),
    DK_ROW_COLOR (0, 0, 0, 1), DK_IF_FILL (DK_FILL_BIT (COLOR)) },
  { "position", N_ ("Position"), N_ ("Which side of the edge the line is on"), FIELD (position),
    DK_ROW_CHOICE (positions) },
  { "join", N_ ("Joins"), N_ ("How the line turns a corner"), FIELD (join), DK_ROW_CHOICE (joins) },
  { "miter-limit", N_ ("Miter limit"), N_ ("A miter longer than this many widths is rounded"),
    FIELD (miter_limit), DK_ROW_DOUBLE (4, 1, 10),
    .when = { { "join", DK_WHEN_VALUE (DK_OUTLINE_JOIN_MITER) } } },
  { "region", N_ ("Around"), N_ ("What is outlined"), FIELD (region), .ignored_by_presets = TRUE,
    DK_ROW_CHOICE (regions) },
  { "roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"),
    FIELD (roughness), DK_ROW_PERCENT (0, 0, 100) },
  { "pitch", N_ ("Roughness spacing"), N_ ("The distance from one swelling to the next"),
    FIELD (pitch), DK_ROW_PIXELS (40, 2, 10000), DK_SLIDER (4, 200), IF_ROUGH },
  { "seed", N_ ("Seed"), N_ ("Each number gives another edge"), FIELD (seed),
    .ignored_by_presets = TRUE, DK_ROW_SEED, IF_ROUGH },

  { "width-2", N_ ("Second width"), N_ ("The width of a stroke round the first; 0 for none"),
    FIELD (width_2), DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 100) },
  { "color-2", N_ ("Second color"), N_ ("The color of the second stroke"), FIELD (color_2),
    DK_ROW_COLOR (1, 1, 1, 1), .when = { { "width-2", DK_WHEN_SET } } },
  { "smoothing-2", N_ ("Second smoothing"),
    N_ ("Rounds the hollows of this stroke and those round it to this radius"), FIELD (smoothing_2),
    DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 200), .when = { { "width-2", DK_WHEN_SET } } },
  { "width-3", N_ ("Third width"), N_ ("The width of a stroke round the second; 0 for none"),
    FIELD (width_3), DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 100) },
  { "color-3", N_ ("Third color"), N_ ("The color of the third stroke"), FIELD (color_3),
    DK_ROW_COLOR (0, 0, 0, 1), .when = { { "width-3", DK_WHEN_SET } } },
  { "smoothing-3", N_ ("Third smoothing"),
    N_ ("Rounds the hollows of this stroke and those round it to this radius"), FIELD (smoothing_3),
    DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 200), .when = { { "width-3", DK_WHEN_SET } } },
  { "fill-type", N_ ("Stroke with"), N_ ("What the first stroke is painted with"),
    FIELD (fill_style.type), DK_ROW_CHOICE (dk_fill_type_choices),
    .omitted_choices = DK_FILL_BIT (LAYER) | DK_HATCH_BITS },
  DK_FILL_ROWS (DkOutlineSettings),
  { "glow", N_ ("Fade out as a glow"),
    N_ ("Fades the outermost stroke to nothing across its width"), FIELD (glow),
    DK_ROW_BOOLEAN (FALSE) },
  { "fill-holes", N_ ("Fill holes"),
    N_ ("Paints all that the line encloses, such as the middle of an O"), FIELD (fill_holes),
    DK_ROW_BOOLEAN (FALSE) },
  { "smoothing", N_ ("Smoothing"),
    N_ ("Rounds hollows to this radius, and bridges the gaps between letters"), FIELD (smoothing),
    DK_ROW_PIXELS (0, 0, 10000), DK_SLIDER (0, 200) },
  { "threshold", N_ ("Threshold"),
    N_ ("The opacity at which the object’s edge lies. For a translucent object, use half of its "
        "opacity"),
    FIELD (threshold), .ignored_by_presets = TRUE, DK_ROW_PERCENT (50, 0.1, 100), DK_SLIDER (1, 99),
    .when = { { "region", DK_WHEN_VALUE (DK_OUTLINE_REGION_ALPHA) } } },
  { "shadow", N_ ("Cast a shadow"), N_ ("Puts a shadow under the outlined object"), FIELD (shadow),
    DK_ROW_BOOLEAN (FALSE) },
  DK_SHADOW_ROWS (DkOutlineSettings),
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, .when = { { "region", DK_WHEN_VALUE (DK_OUTLINE_REGION_PATH) } } },
};

static const DkPreset presets[] = {
  { N_ ("Plain"), "" },
  { N_ ("Sticker"), "width=14 color=#ffffff fill-holes=1 smoothing=30 shadow=1 shadow-blur=4 "
                    "shadow-offset=4" },
  { N_ ("Comic lettering"), "width=3 width-2=6 color-2=#ffffff width-3=4 fill-holes=1 shadow=1 "
                            "shadow-blur=0 shadow-offset=7 shadow-opacity=100" },
  { N_ ("Neon"), "width=3 position=center color=#ffeafa width-2=2.5 color-2=#ff4fc8 width-3=30 "
                 "color-3=#b00c7c glow=1" },
  { N_ ("Hand-inked"), "width=5 position=center roughness=60 color=#16141c" },
  { N_ ("Frame"), "width=4 position=inside join=miter" },
  { 0 },
};

const DkOptionTable *
dk_outline_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkOutlineSettings
dk_outline_settings_default (void)
{
  DkOutlineSettings settings = { 0 };

  dk_options_set_defaults (dk_outline_get_options (), &settings);
  return settings;
}
