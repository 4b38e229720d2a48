#include <deckle/dk-sampling.h>

#include "options/dk-options-private.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-scheme.h"

#define FIELD(member) .offset = offsetof (DkRenderSettings, member)
#define SCHEME(name) DK_WHEN_VALUE (DK_SAMPLING_##name)
#define IF_SCHEME(values) .when = { { "sampling", (values) } }
#define RANDOM (SCHEME (STOCHASTIC) | SCHEME (STRATIFIED) | SCHEME (INTERLEAVED))
#define OWN_RULE (SCHEME (QUINCUNX) | SCHEME (4XS) | SCHEME (6XS) | SCHEME (CSAA) | SCHEME (EQAA))

static const DkChoice schemes[] = {
  { "exact", N_ ("Exact area") },
  { "none", N_ ("None") },
  { "grid", N_ ("Ordered grid (OGSS)") },
  { "rgss", N_ ("Rotated grid (RGSS)") },
  { "stochastic", N_ ("Stochastic") },
  { "stratified", N_ ("Stratified (jittered)") },
  { "interleaved", N_ ("Interleaved") },
  { "quincunx", N_ ("Quincunx") },
  { "msaa", N_ ("Multisampling (MSAA)") },
  { "a-buffer", N_ ("A-buffer") },
  { "4xs", "4XS" },
  { "6xs", "6XS" },
  { "csaa", "CSAA" },
  { "eqaa", "EQAA" },
  { "custom", N_ ("Custom") },
  { "transparency-adaptive", N_ ("Transparency-adaptive") },
  { 0 },
};

static const DkChoice algorithms[] = {
  { "bresenham", "Bresenham" },
  { "double-step", N_ ("Double-step") },
  { "symmetric", N_ ("Symmetric double-step") },
  { 0 },
};

static const DkChoice filters[] = {
  { "box", N_ ("Box") },       { "tent", N_ ("Tent") },          { "gaussian", N_ ("Gaussian") },
  { "mitchell", "Mitchell" },  { "catmull-rom", "Catmull-Rom" }, { "lanczos2", "Lanczos 2" },
  { "lanczos3", "Lanczos 3" }, { "custom", N_ ("Custom") },      { 0 },
};

static const DkChoice windows[] = {
  { "lanczos", "Lanczos" },       { "hann", "Hann" },
  { "hamming", "Hamming" },       { "blackman", "Blackman" },
  { "rectangular", N_ ("None") }, { 0 },
};

static const DkChoice lights[] = {
  { "linear", N_ ("Linear") },
  { "perceptual", N_ ("Perceptual (sRGB)") },
  { "gamma", N_ ("Display gamma") },
  { 0 },
};

static const DkChoice texels[] = {
  { "bilinear", N_ ("Bilinear") },
  { "nearest", N_ ("Nearest") },
  { "bicubic", N_ ("Bicubic") },
  { 0 },
};

static const DkChoice levels[] = {
  { "anisotropic", N_ ("Anisotropic") },
  { "zero", N_ ("Full size only") },
  { "nearest", N_ ("Nearest") },
  { "linear", N_ ("Trilinear") },
  { 0 },
};

static const DkOption rows[] = {
  { "sampling", N_ ("Antialiasing"), N_ ("How to find what covers a pixel"), FIELD (sampling),
    DK_ROW_CHOICE (schemes) },
  { "samples", N_ ("Samples"),
    N_ ("How many samples each pixel gets; the scheme takes the nearest count that it can. 0 is "
        "its usual one"),
    FIELD (samples), .is_automatic = TRUE, DK_ROW_INT (0, 0, DK_MOST_SAMPLES), DK_SLIDER (0, 64),
    IF_SCHEME (RANDOM | SCHEME (GRID) | SCHEME (RGSS) | SCHEME (MSAA) | SCHEME (A_BUFFER)
               | SCHEME (TRANSPARENCY_ADAPTIVE)) },
  { "filter", N_ ("Filter"),
    N_ ("How a pixel weighs its surroundings. Box is the crispest; wider filters calm fine "
        "patterns"),
    FIELD (filter), DK_ROW_CHOICE (filters), IF_SCHEME (~OWN_RULE) },
  { "filter-radius", N_ ("Filter radius"),
    N_ ("How far the filter reaches, at least 0.5; 0 is its own"), FIELD (filter_radius),
    .is_automatic = TRUE, DK_ROW_PIXELS (0, 0, DK_MAX_FILTER_REACH), IF_SCHEME (~OWN_RULE) },
  { "light", N_ ("Blending space"),
    N_ ("The space in which a pixel’s colors are averaged. Linear is physically right; perceptual "
        "matches most other programs"),
    FIELD (light), DK_ROW_CHOICE (lights) },
  { "gamma", N_ ("Gamma"), N_ ("The exponent of the display’s brightness curve"), FIELD (gamma),
    DK_ROW_DOUBLE (2.2, 0.5, 4), .when = { { "light", DK_WHEN_VALUE (DK_LIGHT_GAMMA) } } },
  { "window", N_ ("Sinc window"), N_ ("What fades out a Lanczos filter’s ripples"), FIELD (window),
    DK_ROW_CHOICE (windows),
    .when = { { "filter",
                DK_WHEN_VALUE (DK_FILTER_LANCZOS2) | DK_WHEN_VALUE (DK_FILTER_LANCZOS3) } } },
  { "kernel", N_ ("Kernel"),
    N_ ("The custom filter’s heights, evenly spaced from one end to the other"), FIELD (kernel),
    DK_ROW_PARSED (dk_numbers_syntax, "0 1 2 1 0"), .example = "0 1 0",
    .when = { { "filter", DK_WHEN_VALUE (DK_FILTER_CUSTOM) } } },
  { "sample-positions", N_ ("Positions"),
    N_ ("Pairs of x and y from 0 to below 1, such as “1/4 1/4, 3/4 3/4”. EQAA stores colors at the "
        "first four"),
    FIELD (sample_positions), DK_ROW_PARSED (dk_numbers_syntax, ""), .example = "1/4 1/4, 3/4 3/4",
    IF_SCHEME (SCHEME (CUSTOM) | SCHEME (EQAA)) },
  { "seed", N_ ("Seed"), N_ ("Each number gives other random samples"), FIELD (seed),
    .ignored_by_presets = TRUE, DK_ROW_SEED, IF_SCHEME (RANDOM) },
  { "jitter", N_ ("Jitter from pixel to pixel"),
    N_ ("Without this, all pixels share one set of stratified samples"), FIELD (jitter),
    DK_ROW_BOOLEAN (TRUE), IF_SCHEME (SCHEME (STRATIFIED)) },
  { "depth-weighting", N_ ("Weigh samples by depth"),
    N_ ("Nearer samples count for more within their row"), FIELD (depth_weighting),
    DK_ROW_BOOLEAN (TRUE), IF_SCHEME (SCHEME (4XS) | SCHEME (6XS)) },
  { "stagger", N_ ("Stagger the samples"),
    N_ ("4XS becomes two stacked diagonal pairs; 6XS alternates between 2 × 3 and 3 × 2"),
    FIELD (stagger), DK_ROW_BOOLEAN (FALSE), IF_SCHEME (SCHEME (4XS) | SCHEME (6XS)) },
  { "line-algorithm", N_ ("Thin lines"),
    N_ ("How a one-pixel stroke is stepped along. All give the same pixels"),
    FIELD (line_algorithm), DK_ROW_CHOICE (algorithms), IF_SCHEME (SCHEME (NONE)) },
  { "pixel-sampling", N_ ("Interpolation"), N_ ("How a texture is read between its pixels"),
    FIELD (pixel_sampling), DK_ROW_CHOICE (texels) },
  { "level-sampling", N_ ("Mipmaps"), N_ ("How a shrunken texture’s smaller copies are used"),
    FIELD (level_sampling), DK_ROW_CHOICE (levels) },
};

static const DkPreset presets[] = {
  { N_ ("Crisp"), "" },
  { N_ ("Smooth"), "filter=mitchell" },
  { N_ ("Sharpened"), "filter=lanczos3 pixel-sampling=bicubic" },
  { N_ ("Like a web browser"), "light=perceptual" },
  { N_ ("Like a video game"), "sampling=msaa level-sampling=linear" },
  { N_ ("Pixel art"), "sampling=none pixel-sampling=nearest level-sampling=zero" },
  { 0 },
};

const DkOptionTable *
dk_render_get_options (void)
{
  static const DkOptionTable table = { rows, G_N_ELEMENTS (rows), presets };

  return &table;
}

DkRenderSettings
dk_render_settings_default (void)
{
  DkRenderSettings settings = { 0 };

  dk_options_set_defaults (dk_render_get_options (), &settings);
  return settings;
}
