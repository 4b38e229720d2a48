#include <deckle/dk-surface.h>

#include "model/dk-evaluator.h"
#include "model/dk-model-options.h"
#include "model/dk-model.h"
#include "model/tessellate/dk-curved.h"
#include "options/dk-options-private.h"

#define FIELD(member) .offset = offsetof (DkSurfaceSettings, member)
#define IF_LAYER { "shading", DK_WHEN_VALUE (DK_SURFACE_SHADING_TEXTURE) }
#define IF_LABEL .when = { { "mapping", ~DK_WHEN_VALUE (DK_MAPPING_OWN) } }
#define IF_CURVED { "curving", ~DK_WHEN_VALUE (DK_CURVING_FLAT) }

static const DkChoice label_materials[] = {
  { "auto", N_ ("Automatic") },
  { "matte", N_ ("Matte") },
  { "glossy", N_ ("Glossy") },
  { "metal", N_ ("Metal") },
  { 0 },
};

static const DkChoice mappings[] = {
  { "own", N_ ("The model’s own (UV)") },
  { "cylindrical", N_ ("Round the model") },
  { "planar", N_ ("Onto one side") },
  { 0 },
};

static const DkChoice tessellators[] = {
  { "auto", N_ ("Automatic") },
  { "de-casteljau", "De Casteljau" },
  { "basis-table", N_ ("Basis table") },
  { "forward", N_ ("Forward differences") },
  { "central", N_ ("Central differences") },
  { "adaptive-forward", N_ ("Adaptive forward") },
  { 0 },
};

static const DkChoice details[] = {
  { "per-edge", N_ ("For each edge") },
  { "per-mesh", N_ ("For the whole mesh") },
  { 0 },
};

static const DkChoice shadings[] = {
  { "lit", N_ ("Lit") },   { "height", N_ ("By height") },
  { "toon", N_ ("Toon") }, { "texture", N_ ("With a label") },
  { "flat", N_ ("Flat") }, { 0 },
};

static const DkChoice hidings[] = {
  { "depth-buffer", N_ ("Depth buffer") },
  { "sort", N_ ("Sorted faces") },
  { "off", N_ ("Off") },
  { 0 },
};

static const DkOption rows[] = {
  { "show-surface", N_ ("Show the surface"),
    N_ ("Draws the surface itself. Without it, only lines are drawn"), FIELD (show_surface),
    DK_ROW_BOOLEAN (TRUE) },
  { "shading", N_ ("Coloring"), N_ ("How the surface is colored"), FIELD (shading.mode),
    DK_ROW_CHOICE (shadings), .kept_choices = DK_WHEN_VALUE (DK_SURFACE_SHADING_TEXTURE),
    .when = { { "show-surface", DK_WHEN_SET } } },
  { "color", N_ ("Color"), N_ ("The color of the surface"), FIELD (shading.color),
    DK_ROW_COLOR (0.93F, 0.56F, 0.3F, 1),
    .when = { { "shading", ~(DK_WHEN_VALUE (DK_SURFACE_SHADING_HEIGHT)
                             | DK_WHEN_VALUE (DK_SURFACE_SHADING_TEXTURE)) } } },
  { "texture", N_ ("Label"), N_ ("The layer to wrap round the surface"), .kind = DK_OPTION_LAYER,
    .when = { IF_LAYER } },
  DK_INK_ROWS (DkSurfaceSettings),
  { "show-wires", N_ ("Show the wires"), N_ ("Draws the edges of the cells"),
    FIELD (tessellation.show_wires), DK_ROW_BOOLEAN (FALSE) },
  { "wire-color", N_ ("Front wires"), N_ ("The color of the wires on the front"),
    FIELD (lines.wire_color), DK_ROW_COLOR (0.05F, 0.15F, 0.85F, 1),
    .when = { { "show-wires", DK_WHEN_SET } } },
  { "back-wire-color", N_ ("Back wires"), N_ ("The color of the wires on the back"),
    FIELD (lines.back_wire_color), DK_ROW_COLOR (0.85F, 0.1F, 0.1F, 1),
    .when = { { "show-wires", DK_WHEN_SET } } },
  { "show-net", N_ ("Show the control net"), N_ ("Draws the control points into the picture"),
    FIELD (view.show_net), DK_ROW_BOOLEAN (FALSE) },

  DK_VIEW_ROWS (DkSurfaceSettings),
  { "hiding", N_ ("Hidden parts"),
    N_ ("How surfaces and lines that lie behind are removed. Sorting fails where faces cross"),
    FIELD (hiding), DK_ROW_CHOICE (hidings) },

  { "divisions-u", N_ ("Divisions across"),
    N_ ("Cells across each patch, at least 2; 0 takes as many as look smooth"),
    FIELD (tessellation.divisions_u), .is_automatic = TRUE, DK_ROW_INT (0, 0, DK_MAX_DIVISIONS),
    DK_SLIDER (0, 64) },
  { "divisions-v", N_ ("Divisions along"),
    N_ ("Cells along each patch, at least 2; 0 takes as many as look smooth"),
    FIELD (tessellation.divisions_v), .is_automatic = TRUE, DK_ROW_INT (0, 0, DK_MAX_DIVISIONS),
    DK_SLIDER (0, 64) },
  { "tessellator", N_ ("Tessellator"),
    N_ ("How a patch’s points are worked out. Forward differences reach degree 10, and the last "
        "two degree 3"),
    FIELD (tessellation.tessellator), DK_ROW_CHOICE (tessellators) },
  DK_CURVING_ROW (DkSurfaceSettings),
  { "segments", N_ ("Segments"),
    N_ ("How many pieces each edge of a polygon is cut into; 0 takes as many as look smooth"),
    FIELD (tessellation.segments), .is_automatic = TRUE, DK_ROW_INT (0, 0, DK_MAX_EDGE_SEGMENTS),
    DK_SLIDER (0, 16), .when = { IF_CURVED } },
  { "detail", N_ ("Level of detail"),
    N_ ("Whether each edge gets its own number of segments, or all get the same"),
    FIELD (tessellation.detail), DK_ROW_CHOICE (details),
    .when = { IF_CURVED, { "segments", DK_WHEN_UNSET } } },
  DK_CREASE_ROW (DkSurfaceSettings),
  { "seed", N_ ("Seed"), N_ ("Each number gives other rough ink, and other random samples"),
    FIELD (lines.seed), .ignored_by_presets = TRUE, DK_ROW_SEED },

  { "material", N_ ("Material"), N_ ("How the surface answers the light"), FIELD (shading.material),
    DK_ROW_CHOICE (dk_material_choices),
    .when = { { "shading", DK_WHEN_VALUE (DK_SURFACE_SHADING_LIT)
                             | DK_WHEN_VALUE (DK_SURFACE_SHADING_TEXTURE) } } },
  DK_LIGHT_ROWS (FIELD (shading.light_azimuth), FIELD (shading.light_elevation)),
  { "ground-shadow", N_ ("Shadow on the ground"),
    N_ ("Stands the model on an unseen floor, which shows its shadow"), FIELD (ground_shadow),
    DK_ROW_BOOLEAN (FALSE) },
  { "mapping", N_ ("Placement"),
    N_ ("The last two place the layer once, as a label over the surface’s color"),
    FIELD (shading.mapping), .ignored_by_presets = TRUE, DK_ROW_CHOICE (mappings),
    .when = { IF_LAYER } },
  { "label-size", N_ ("Label size"),
    N_ ("The label’s height, as a share of the model’s. It keeps its proportions"),
    FIELD (shading.label_size), .ignored_by_presets = TRUE, DK_ROW_PERCENT (50, 0, 1000),
    DK_SLIDER (5, 120), IF_LABEL },
  { "label-height", N_ ("Position upward"), N_ ("How far up the model the label’s middle is"),
    FIELD (shading.label_height), .ignored_by_presets = TRUE, DK_ROW_PERCENT (45, -100, 200),
    DK_SLIDER (0, 100), IF_LABEL },
  { "label-turn", N_ ("Position around"),
    N_ ("How far round the model the label’s middle is. At the view’s own angle it faces the eye"),
    FIELD (shading.label_turn), .ignored_by_presets = TRUE, DK_ROW_DEGREES (0, -360, 360),
    DK_SLIDER (-180, 180), IF_LABEL },
  { "label-material", N_ ("Label’s finish"),
    N_ ("How the label answers the light. Automatic is matte on glass, glossy on metal, and "
        "otherwise the model’s own"),
    FIELD (shading.label_material), .ignored_by_presets = TRUE, DK_ROW_CHOICE (label_materials),
    IF_LABEL },
  { "label-wraps", N_ ("Wrap round corners"), N_ ("Lets a label reach past one face of a box"),
    FIELD (shading.label_wraps), .ignored_by_presets = TRUE, DK_ROW_BOOLEAN (FALSE), IF_LABEL },
  { "cap-color", N_ ("Cap color"), N_ ("The color of a bottle’s cap, or of a can’s lid"),
    FIELD (shading.trim_color), DK_ROW_COLOR (0.85F, 0.86F, 0.87F, 1) },
  DK_GROUND_COLOR_ROWS (DkSurfaceSettings),
  DK_SURROUNDINGS_ROW,
  { "file-colors", N_ ("Use the file’s colors"),
    N_ ("Shows the colors and textures of an OBJ file, where it has them"),
    FIELD (shading.file_colors), .ignored_by_presets = TRUE, DK_ROW_BOOLEAN (TRUE) },
};

static const DkPreset presets[] = {
  { N_ ("Smooth"), "" },
  { N_ ("Technical drawing"), "show-surface=0 ink-width=2" },
  { N_ ("Cartoon"), "shading=toon ink-width=3 ink-roughness=50" },
  { N_ ("Wireframe"), "show-surface=0 show-wires=1" },
  { N_ ("Textbook"), "shading=height show-wires=1 show-net=1" },
  { N_ ("Glazed"), "material=glossy color=#1f6f78 ground-shadow=1" },
  { N_ ("Porcelain"), "material=glossy color=#f4f2ee ground-shadow=1" },
  { N_ ("Cardboard"), "material=matte color=#c9a574 ground-shadow=1" },
  { N_ ("Aluminum"), "material=metal color=#d8dade ground-shadow=1" },
  { N_ ("Amber glass"), "material=glass color=#d9861c cap-color=#e8c268 ground-shadow=1" },
  { 0 },
};

const DkOptionTable *
dk_surface_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkSurfaceSettings
dk_surface_settings_default (void)
{
  DkSurfaceSettings settings = { 0 };

  dk_options_set_defaults (dk_surface_get_options (), &settings);
  return settings;
}
