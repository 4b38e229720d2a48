#include "solid/dk-solid-options.h"

const DkChoice dk_profile_choices[] = {
  { "round", N_ ("Round") },
  { "chisel", N_ ("Chiseled") },
  { "inflate", N_ ("Inflated") },
  { 0 },
};

static const DkOption rows[] = { DK_SOLID_ROWS (0) };

const DkOptionTable *
dk_solid_get_options (void)
{
  static const DkOptionTable table = DK_OPTION_TABLE (rows);

  return &table;
}

DkSolidSettings
dk_solid_settings_default (void)
{
  DkSolidSettings settings = { 0 };

  dk_options_set_defaults (dk_solid_get_options (), &settings);
  return settings;
}
