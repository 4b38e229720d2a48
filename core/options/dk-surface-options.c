#include "options/dk-surface-options.h"

#include "surface/dk-evaluator.h"
#include "surface/dk-model.h"

#define MODEL_FIELD(member) .offset = offsetof (DkModelSettings, member)
#define FIELD(member) .offset = offsetof (DkSurfaceSettings, member)
#define MODEL .group = N_ ("Model")
#define VIEW .group = N_ ("View")

#define IF_SHEET                                                                                   \
  { "model", DK_ONE (DK_MODEL_CONVEX) | DK_ONE (DK_MODEL_SINE) | DK_ONE (DK_MODEL_PLANE) }

static const DkChoice models[] = {
  { "convex", N_ ("Convex") },
  { "sine", N_ ("Sine") },
  { "plane", N_ ("Plane") },
  { "file", N_ ("From a file") },
  { 0 },
};

static const DkChoice axes[] = {
  { "auto", N_ ("Automatic") },
  { "y", N_ ("Y") },
  { "z", N_ ("Z") },
  { 0 },
};

static const DkOptionSpec model_rows[] = {
  { "model", N_ ("Model"), N_ ("The surface to draw"), MODEL, MODEL_FIELD (kind),
    DK_CHOICE (models) },
  { "file", N_ ("File"), N_ ("Bézier patches in .bpt or Newell format"), MODEL,
    .kind = DK_OPTION_FILE, .when = { { "model", DK_ONE (DK_MODEL_FILE) } } },
  { "degree-u", N_ ("Degree across"), N_ ("One less than the control points from left to right"),
    MODEL, MODEL_FIELD (degree_u), DK_INT (3, 1, DK_MAX_DEGREE), .usual = { 1, 20 },
    .when = { IF_SHEET } },
  { "degree-v", N_ ("Degree along"), N_ ("One less than the control points from front to back"),
    MODEL, MODEL_FIELD (degree_v), DK_INT (3, 1, DK_MAX_DEGREE), .usual = { 1, 20 },
    .when = { IF_SHEET } },
};

static const DkOptionSpec rows[] = {
  { "divisions-u", N_ ("Divisions across"),
    N_ ("Cells across each patch, at least 2; 0 takes as many as look smooth"), MODEL,
    FIELD (divisions_u), DK_INT (0, 0, DK_MAX_DIVISIONS), .usual = { 0, 64 } },
  { "divisions-v", N_ ("Divisions along"),
    N_ ("Cells along each patch, at least 2; 0 takes as many as look smooth"), MODEL,
    FIELD (divisions_v), DK_INT (0, 0, DK_MAX_DIVISIONS), .usual = { 0, 64 } },
  { "azimuth", N_ ("Azimuth"), N_ ("How far the eye has gone round the model"), VIEW,
    FIELD (azimuth), DK_DEGREES (30, -3600, 3600), .usual = { -180, 180 } },
  { "elevation", N_ ("Elevation"), N_ ("How far the eye is above the model"), VIEW,
    FIELD (elevation), DK_DEGREES (25, -3600, 3600), .usual = { -90, 90 } },
  { "up-axis", N_ ("Up axis"),
    N_ ("Which of the model’s axes points up. Automatic is Z for .bpt and Newell files, and "
        "otherwise Y"),
    VIEW, FIELD (up_axis), DK_CHOICE (axes) },
  { "color", N_ ("Color"), N_ ("The color of the surface"), VIEW, FIELD (color),
    DK_COLOR (0.93F, 0.56F, 0.3F, 1) },
};

const DkOptionTable dk_model_options = DK_OPTION_TABLE (model_rows);
const DkOptionTable dk_surface_options = DK_OPTION_TABLE (rows);

DkSurfaceSettings
dk_surface_settings_default (void)
{
  DkSurfaceSettings settings = { 0 };

  dk_options_set_defaults (&dk_surface_options, &settings);
  return settings;
}
