#include "options/dk-former-defaults.h"

static const struct
{
  const char *name;
  const char *text;
  const char *procedure; /* NULL for all that have the option */
} defaults[] = {
  { "all-layers", "false" },
  { "clip-line", "false" },
  { "closure", "false" },
  { "crease-angle", "85" },
  { "curving", "pn" },
  { "grow-canvas", "false", "plug-in-deckle-outline" },
  { "grow-canvas", "false", "plug-in-deckle-rip" },
  { "hide-source", "false" },
  { "label-wraps", "true" },
  { "page-resolution", "96" },
  { "paper-kind", "classic" },
};

const char *
dk_option_get_former_default (const DkOption *option, const char *procedure)
{
  for (gsize i = 0; i < G_N_ELEMENTS (defaults); i++)
    if (g_str_equal (defaults[i].name, option->name)
        && (defaults[i].procedure == NULL || g_strcmp0 (defaults[i].procedure, procedure) == 0))
      return defaults[i].text;
  return NULL;
}
