#include "support/meshes.h"

#include <deckle/dk-surface.h>

#include "model/dk-welds.h"

DkSurfaceSettings
surface_settings (const char *words)
{
  DkSurfaceSettings settings = dk_surface_settings_default ();

  set_options (dk_surface_get_options (), &settings, words);
  return settings;
}

DkTriangleMesh
cut_model (const DkModel *model, const char *words)
{
  DkSurfaceSettings settings = surface_settings (words);
  DkCamera camera = dk_camera_new (model, &settings.view, (DkBox) { 0, 0, 200, 200 });
  DkTriangleMesh mesh = { 0 };

  ck_assert (dk_tessellate_model (&mesh, model, &settings.tessellation, &camera, NULL, NULL));
  return mesh;
}

void
assert_watertight (const DkTriangleMesh *mesh)
{
  g_auto (DkWelds) welds = { 0 };

  ck_assert (dk_welds_find (&welds, mesh, NULL) && welds.count > 0);
  for (int first = 0; first < welds.count; first += 2)
    if (dk_welds_count_run (&welds, first) != 2)
      ck_abort_msg ("an edge has %d triangles", dk_welds_count_run (&welds, first));
}
