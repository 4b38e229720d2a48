#include "support/meshes.h"

#include <deckle/dk-surface.h>

#include "model/dk-welds.h"
#include "model/formats/dk-model-file.h"

DkModel *
build_model (DkModelKind kind)
{
  return dk_model_new_builtin (&(DkModelSettings) { kind, 3, 3 }, NULL);
}

DkModel *
parse_model (const char *text)
{
  g_autoptr (GError) error = NULL;
  DkModel *model = dk_model_parse ("test", text, &error);

  assert_no_error (error);
  return model;
}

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
  for (int side = 0; side < welds.count; side++)
    if (welds.next[side] == side || welds.next[welds.next[side]] != side)
      ck_abort_msg ("an edge does not have two triangles");
}
