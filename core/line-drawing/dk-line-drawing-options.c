#include <deckle/dk-line-drawing.h>

#include "model/dk-model-options.h"

#define FIELD(member) .offset = offsetof (DkLineDrawingSettings, member)
#define IF_HATCHED .when = { { "hatching", ~DK_WHEN_VALUE (DK_HATCHING_NONE) } }
#define IF_COLORED .when = { { "coloring", ~DK_WHEN_VALUE (DK_COLORING_NONE) } }

static const DkChoice hidden_lines[] = {
  { "none", N_ ("Left out") },
  { "dashed", N_ ("Dashed") },
  { "thin", N_ ("Thin") },
  { 0 },
};

static const DkChoice hatchings[] = {
  { "none", N_ ("None") },
  { "lines", N_ ("Lines") },
  { "cross", N_ ("Crossed lines") },
  { 0 },
};

static const DkChoice colorings[] = {
  { "none", N_ ("None") },
  { "flat", N_ ("Flat") },
  { "toon", N_ ("Toon") },
  { 0 },
};

static const DkOption rows[] = {
  { "outline-width", N_ ("Outline width"), N_ ("The width of the line round the model; 0 for none"),
    FIELD (outline_width), DK_ROW_PIXELS (3, 0, 200), DK_SLIDER (0, 12) },
  { "line-width", N_ ("Line width"), N_ ("The width of the lines within the outline; 0 for none"),
    FIELD (line_width), DK_ROW_PIXELS (1.5, 0, 200), DK_SLIDER (0, 12) },
  { "hidden-lines", N_ ("Hidden lines"), N_ ("How the lines that lie behind the model are drawn"),
    FIELD (hidden_lines), DK_ROW_CHOICE (hidden_lines) },
  { "ink-color", N_ ("Ink color"), N_ ("The color of the line"), FIELD (ink_color),
    DK_ROW_COLOR (0, 0, 0, 1) },
  { "taper", N_ ("Taper"),
    N_ ("How much of its width a line loses towards an end that meets no other"), FIELD (taper),
    DK_ROW_PERCENT (70, 0, 100) },
  { "roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"),
    FIELD (roughness), DK_ROW_PERCENT (0, 0, 100) },
  { "seed", N_ ("Seed"), N_ ("Each number gives other rough ink, and other random samples"),
    FIELD (seed), .ignored_by_presets = TRUE, DK_ROW_SEED,
    .when = { { "roughness", DK_WHEN_SET } } },
  { "rounded-edges", N_ ("Draw rounded edges"),
    N_ ("Draws a line where a tightly rounded edge meets a face"), FIELD (rounded_edges),
    .ignored_by_presets = TRUE, DK_ROW_BOOLEAN (TRUE) },
  { "shortest-line", N_ ("Shortest line"),
    N_ ("A shorter line is left out, unless it joins two others"), FIELD (shortest_line),
    DK_ROW_PIXELS (8, 0, 10000), DK_SLIDER (0, 60) },

  { "hatching", N_ ("Hatching"), N_ ("Shades the model with lines that follow its form"),
    FIELD (hatching.kind), DK_ROW_CHOICE (hatchings) },
  { "hatch-spacing", N_ ("Hatch spacing"), N_ ("The distance from one hatch line to the next"),
    FIELD (hatching.spacing), DK_ROW_PIXELS (6, 0.01, 10000), DK_SLIDER (2, 30), IF_HATCHED },
  { "hatch-darkness", N_ ("Darkness"),
    N_ ("How much of the paper the ink covers in the deepest shade"), FIELD (hatching.darkness),
    DK_ROW_PERCENT (50, 1, 95), IF_HATCHED },
  { "hatch-reach", N_ ("Reach"), N_ ("How far into the light the hatching reaches"),
    FIELD (hatching.reach), DK_ROW_PERCENT (85, 1, 200), DK_SLIDER (20, 120), IF_HATCHED },
  { "hatch-swell", N_ ("Swell"),
    N_ ("At 100, lighter shade has thinner lines, as in an engraving. At 0 it has fewer, as from a "
        "pen"),
    FIELD (hatching.swell), DK_ROW_PERCENT (100, 0, 100), IF_HATCHED },
  { "hatch-angle", N_ ("Hatch angle"),
    N_ ("Tilts the hatch lines. At 0 they follow the model’s patches, or lie level"),
    FIELD (hatching.angle), DK_ROW_DEGREES (0, -90, 90), IF_HATCHED },
  { "ground-shadow", N_ ("Shadow on the ground"),
    N_ ("Stands the model on an unseen floor, which shows its shadow"), FIELD (ground_shadow),
    DK_ROW_BOOLEAN (FALSE) },
  DK_LIGHT_ROWS (FIELD (light_azimuth), FIELD (light_elevation)),

  { "coloring", N_ ("Coloring"), N_ ("How the surface is colored"), FIELD (coloring),
    DK_ROW_CHOICE (colorings) },
  { "color", N_ ("Color"), N_ ("The color of the surface"), FIELD (color),
    DK_ROW_COLOR (1, 1, 1, 1), IF_COLORED },
  { "file-colors", N_ ("Use the file’s colors"),
    N_ ("Shows the colors and textures of an OBJ file, where it has them"), FIELD (file_colors),
    DK_ROW_BOOLEAN (TRUE), IF_COLORED },
  { "paper", N_ ("Paper"), N_ ("Fills the drawing’s box with a color"), FIELD (paper),
    DK_ROW_BOOLEAN (FALSE) },
  { "paper-color", N_ ("Paper color"), N_ ("The color behind the drawing"), FIELD (paper_color),
    DK_ROW_COLOR (1, 1, 1, 1), .when = { { "paper", DK_WHEN_SET } } },

  DK_VIEW_ROWS (DkLineDrawingSettings),
  DK_CURVING_ROW (DkLineDrawingSettings),
  DK_CREASE_ROW (DkLineDrawingSettings),
};

static const DkPreset presets[] = {
  { N_ ("Plain lines"), "" },
  { N_ ("Patent drawing"),
    "hatching=lines hatch-swell=0 hatch-reach=66 hatch-darkness=19 hatch-spacing=4.5 "
    "taper=40 coloring=flat file-colors=0" },
  { N_ ("Blueprint"), "hidden-lines=dashed ink-color=#f2f7ff paper=1 paper-color=#17468f taper=0 "
                      "outline-width=2.6 line-width=1.4" },
  { N_ ("Engraving"),
    "hatching=cross hatch-spacing=5 hatch-darkness=72 ground-shadow=1 outline-width=2.2 "
    "line-width=1.3 taper=85 ink-color=#1f1710 paper=1 paper-color=#f6efdf" },
  { N_ ("Sketch"),
    "hatching=cross hatch-spacing=5.5 hatch-darkness=32 hatch-swell=35 hatch-angle=40 "
    "ground-shadow=1 roughness=55 taper=85 outline-width=3.2 ink-color=#2b2b33" },
  { N_ ("Comic"), "coloring=toon color=#f9a43a outline-width=6 line-width=3 taper=95 roughness=25 "
                  "shortest-line=12 ink-color=#14101c" },
  { 0 },
};

const DkOptionTable *
dk_line_drawing_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkLineDrawingSettings
dk_line_drawing_settings_default (void)
{
  DkLineDrawingSettings settings = { 0 };

  dk_options_set_defaults (dk_line_drawing_get_options (), &settings);
  return settings;
}
