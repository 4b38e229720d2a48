/* The triangles that a picture would have, as a file or in figures. */
#include <deckle/dk-surface.h>

#include "base/dk-failure.h"
#include "model/dk-projection.h"
#include "model/formats/dk-model-file.h"
#include "model/tessellate/dk-tessellate.h"
#include "options/dk-options-private.h"
#include "shading/dk-label.h"

static bool
tessellate (DkTriangleMesh *mesh,
            DkCamera *camera,
            const DkModel *model,
            const DkSurfaceSettings *settings,
            DkBox box,
            GCancellable *cancellable,
            GError **error)
{
  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return false;
  *camera = dk_camera_new (model, &settings->view, box);
  return dk_tessellate_model (mesh, model, &settings->tessellation, camera, cancellable, error);
}

char *
dk_model_to_obj (const DkModel *model,
                 const DkSurfaceSettings *settings,
                 DkBox box,
                 GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_auto (DkTriangleMesh) mesh = { 0 };
  DkCamera camera;

  if (!tessellate (&mesh, &camera, model, settings, box, cancellable, error))
    return NULL;
  return dk_triangle_mesh_to_obj (&mesh, model->framing.up_axis);
}

char *
dk_model_to_stl (const DkModel *model,
                 const DkSurfaceSettings *settings,
                 DkBox box,
                 GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_auto (DkTriangleMesh) mesh = { 0 };
  DkCamera camera;

  if (!tessellate (&mesh, &camera, model, settings, box, cancellable, error))
    return NULL;
  if (mesh.triangles.length > DK_MAX_STL_TRIANGLES)
    {
      dk_fail (error, DK_ERROR_LIMIT,
               _ ("An STL file can have at most %d triangles. Export the mesh as OBJ."),
               DK_MAX_STL_TRIANGLES);
      return NULL;
    }
  return dk_triangle_mesh_to_stl (&mesh, dk_model_is_solid (model) ? DK_UP_AXIS_Z
                                                                   : model->framing.up_axis);
}

gboolean
dk_model_measure_mesh (const DkModel *model,
                       const DkSurfaceSettings *settings,
                       DkBox box,
                       DkMeshFigures *figures,
                       GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL && figures != NULL, FALSE);

  g_auto (DkTriangleMesh) mesh = { .wants_drift = settings->tessellation.tessellator
                                                  != DK_TESSELLATOR_DE_CASTELJAU };
  DkCamera camera;

  if (!tessellate (&mesh, &camera, model, settings, box, cancellable, error))
    return FALSE;

  const DkShading *shading = &settings->shading;
  DkLabel label;

  *figures = (DkMeshFigures) { .n_triangles = mesh.triangles.length,
                               .divisions = { mesh.divisions[0], mesh.divisions[1] },
                               .segments = mesh.segments,
                               .visual_radius = dk_model_get_visual_radius (model, &settings->view),
                               .error = mesh.drift * camera.scale / camera.unit };
  if (shading->mode != DK_SURFACE_SHADING_TEXTURE || shading->mapping == DK_MAPPING_OWN
      || shading->texture == NULL)
    return TRUE;
  dk_projection_view (&camera, &mesh);
  dk_label_init (&label, &mesh, &camera, shading);
  dk_label_project (&label, &camera, &figures->label);
  return TRUE;
}
