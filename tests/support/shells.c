#include "support/shells.h"

#include "surface/dk-surface-options.h"
#include "surface/dk-welds.h"

DkSurfaceSettings
surface_settings (const char *words)
{
  DkSurfaceSettings settings = dk_surface_settings_default ();

  set_options (&dk_surface_options, &settings, words);
  return settings;
}

DkShell
cut_model (const DkModel *model, const char *words)
{
  DkSurfaceSettings settings = surface_settings (words);
  DkShell shell = { 0 };

  ck_assert (dk_shell_add_model (&shell, model, &settings, (DkBox) { 0, 0, 200, 200 }, NULL, NULL));
  return shell;
}

void
assert_watertight (const DkShell *shell)
{
  g_auto (DkWelds) welds = { 0 };

  ck_assert (dk_welds_find (&welds, shell, NULL) && welds.count > 0);
  for (int first = 0; first < welds.count; first += 2)
    if (dk_welds_count_run (&welds, welds.sides, first) != 2)
      ck_abort_msg ("an edge has %d triangles", dk_welds_count_run (&welds, welds.sides, first));
}
