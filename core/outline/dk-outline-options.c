#include <deckle/dk-outline.h>

#include "base/dk-failure.h"

#define FIELD(member) .offset = offsetof (DkOutlineSettings, member), .group = N_ ("Outline")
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
  { 0 },
};

static const DkOption rows[] = {
  { "width", N_ ("Width"), N_ ("The outline’s width, in pixels"), FIELD (width),
    DK_ROW_PIXELS (6, 0, 10000), .usual = { 0, 100 } },
  { "color", N_ ("Color"), N_ ("The color of the line"), FIELD (color), DK_ROW_COLOR (0, 0, 0, 1) },
  { "position", N_ ("Position"), N_ ("Which side of the edge the line is on"), FIELD (position),
    DK_ROW_CHOICE (positions) },
  { "join", N_ ("Joins"), N_ ("How the line turns a corner"), FIELD (join), DK_ROW_CHOICE (joins) },
  { "miter-limit", N_ ("Miter limit"), N_ ("A miter longer than this many widths is rounded"),
    FIELD (miter_limit), DK_ROW_DOUBLE (4, 1, 10),
    .when = { { "join", DK_WHEN_VALUE (DK_OUTLINE_JOIN_MITER) } } },
  { "region", N_ ("Around"), N_ ("What is outlined"), FIELD (region), .apart_from_look = TRUE,
    DK_ROW_CHOICE (regions) },
  { "roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"),
    FIELD (roughness), DK_ROW_PERCENT (0, 0, 100) },
  { "pitch", N_ ("Pitch"), N_ ("The distance from one swelling to the next"), FIELD (pitch),
    DK_ROW_PIXELS (40, 2, 10000), .usual = { 4, 200 }, IF_ROUGH },
  { "seed", N_ ("Seed"), N_ ("Each number gives another edge"), FIELD (seed),
    .apart_from_look = TRUE, DK_ROW_SEED, IF_ROUGH },
};

static const DkPreset presets[] = {
  { N_ ("Plain"), "" },
  { N_ ("Sticker"), "width=20 color=#ffffff" },
  { N_ ("Frame"), "width=4 position=inside join=miter" },
  { N_ ("Hand-inked"), "width=5 position=center roughness=60" },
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
