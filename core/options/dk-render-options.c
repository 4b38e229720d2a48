#include "options/dk-render-options.h"

#define FIELD(member) .offset = offsetof (DkRenderSettings, member), .group = N_ ("Sampling")

static const DkChoice schemes[] = {
  { "exact", N_ ("Exact area") },
  { 0 },
};

static const DkChoice filters[] = {
  { "box", N_ ("Box") },
  { "tent", N_ ("Tent") },
  { "gaussian", N_ ("Gaussian") },
  { "mitchell", N_ ("Mitchell") },
  { "catmull-rom", N_ ("Catmull-Rom") },
  { "lanczos2", N_ ("Lanczos 2") },
  { "lanczos3", N_ ("Lanczos 3") },
  { 0 },
};

static const DkChoice lights[] = {
  { "linear", N_ ("Linear") },
  { "perceptual", N_ ("Perceptual (sRGB)") },
  { "gamma", N_ ("Display gamma") },
  { 0 },
};

static const DkOptionSpec rows[] = {
  {
    "sampling",
    N_ ("Sampling"),
    N_ ("How to find what covers a pixel"),
    FIELD (sampling),
    .kind = DK_OPTION_CHOICE,
    .choices = schemes,
  },
  {
    "filter",
    N_ ("Filter"),
    N_ ("How a pixel weighs its surroundings. Box is the crispest; wider filters calm fine "
        "patterns"),
    FIELD (filter),
    .kind = DK_OPTION_CHOICE,
    .choices = filters,
  },
  {
    "light",
    N_ ("Light"),
    N_ ("The space in which a pixel’s colors are averaged. Linear is physically right; perceptual "
        "matches most other programs"),
    FIELD (light),
    .kind = DK_OPTION_CHOICE,
    .choices = lights,
  },
  {
    "gamma",
    N_ ("Gamma"),
    N_ ("The display’s exponent"),
    FIELD (gamma),
    .kind = DK_OPTION_DOUBLE,
    .initial = 2.2,
    .minimum = 0.5,
    .maximum = 4,
    .when = { { "light", DK_ONE (DK_LIGHT_GAMMA) } },
  },
};

const DkOptionTable dk_render_options = DK_OPTION_TABLE (rows);

DkRenderSettings
dk_render_settings_default (void)
{
  DkRenderSettings settings = { 0 };

  dk_options_set_defaults (&dk_render_options, &settings);
  return settings;
}
