#include "model/dk-model-options.h"
#include "solid/dk-solid-options.h"

#define FIELD(member) .offset = offsetof (DkExtrudeSettings, member)

static const DkChoice grounds[] = {
  { "floor", N_ ("The floor") },
  { "page", N_ ("The page behind") },
  { 0 },
};

static const DkOption rows[] = {
  DK_SOLID_ROWS (offsetof (DkExtrudeSettings, solid)),
  { "material", N_ ("Material"), N_ ("How the surface answers the light"), FIELD (shading.material),
    DK_ROW_CHOICE (dk_material_choices), .initial = DK_MATERIAL_GLOSSY },
  { "keep-picture", N_ ("Keep the layer’s colors"),
    N_ ("Shows the layer’s own picture on the face"), FIELD (keeps_picture),
    DK_ROW_BOOLEAN (TRUE) },
  { "color", N_ ("Face color"), N_ ("The color of the face, where that does not show the layer"),
    FIELD (shading.color), DK_ROW_COLOR (0.93F, 0.56F, 0.3F, 1) },
  { "side-color", N_ ("Side color"), N_ ("The color of the walls between the front and the back"),
    FIELD (shading.trim_color), DK_ROW_COLOR (0.45F, 0.47F, 0.52F, 1) },
  DK_SURROUNDINGS_ROW,
  DK_ORBIT_ROWS (DkExtrudeSettings, 16, 12),
  DK_LIGHT_ROWS (FIELD (shading.light_azimuth), FIELD (shading.light_elevation)),
  { "ground-shadow", N_ ("Cast a shadow"),
    N_ ("Gives the solid a soft shadow, on the page or on a floor"), FIELD (ground_shadow),
    DK_ROW_BOOLEAN (FALSE) },
  { "shadow-on", N_ ("Shadow falls on"),
    N_ ("Whether the solid hangs before the page, or stands on a floor"), FIELD (ground_kind),
    .ignored_by_presets = TRUE, DK_ROW_CHOICE (grounds), .initial = DK_GROUND_PAGE,
    .when = { { "ground-shadow", DK_WHEN_SET } } },
  DK_GROUND_COLOR_ROWS (DkExtrudeSettings),
  DK_INK_ROWS (DkExtrudeSettings),
  { "seed", N_ ("Seed"), N_ ("Each number gives other rough ink, and other random samples"),
    FIELD (lines.seed), .ignored_by_presets = TRUE, DK_ROW_SEED },
};

static const DkPreset presets[] = {
  { N_ ("The layer’s colors"), "ground-shadow=1" },
  { N_ ("Gold"),
    "material=polished keep-picture=0 color=#ffd469 side-color=#f2bd4e ground-shadow=1" },
  { N_ ("Chrome"), "material=polished keep-picture=0 color=#e9eef5 "
                   "side-color=#b9c2d0 ground-shadow=1" },
  { N_ ("Plastic toy"), "keep-picture=0 color=#ffc61a side-color=#e8342a ground-shadow=1" },
  { N_ ("Balloon"),
    "profile=inflate depth=0 keep-picture=0 color=#f02d64 side-color=#f02d64 ground-shadow=1" },
  { N_ ("Comic"), "material=toon profile=chisel keep-picture=0 color=#ffe14a side-color=#ff4f36 "
                  "ink-width=3 ink-roughness=25" },
  { 0 },
};

const DkOptionTable *
dk_extrude_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkExtrudeSettings
dk_extrude_settings_default (void)
{
  DkExtrudeSettings settings = { 0 };

  dk_options_set_defaults (dk_extrude_get_options (), &settings);
  return settings;
}
