#include "common/dk-former-defaults.h"

static const struct
{
  const char *name;
  double value;
  const char *procedure; /* NULL for all that have the option */
} defaults[] = {
  { "all-layers", FALSE },
  { "clip-line", FALSE },
  { "crease-angle", 85 },
  { "curving", DK_CURVING_PN },
  { "grow-canvas", FALSE, "plug-in-deckle-outline" },
  { "grow-canvas", FALSE, "plug-in-deckle-rip" },
  { "hide-source", FALSE },
  { "paper-kind", DK_PAPER_KIND_CLASSIC },
};

double
dk_option_get_former_default (const DkOption *option, const char *procedure)
{
  for (gsize i = 0; i < G_N_ELEMENTS (defaults); i++)
    if (g_str_equal (defaults[i].name, option->name)
        && (defaults[i].procedure == NULL || g_strcmp0 (defaults[i].procedure, procedure) == 0))
      return defaults[i].value;
  return option->initial;
}
