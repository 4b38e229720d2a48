/* A model's control points as the picture shows them, for an editor. */
#include <deckle/dk-surface.h>

#include "model/dk-camera.h"
#include "options/dk-options-private.h"

GArray *
dk_model_project_net (const DkModel *model,
                      const DkSurfaceSettings *settings,
                      DkBox box,
                      GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return NULL;

  DkCamera camera = dk_camera_new (model, &settings->view, box);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (DkControlPoint));

  for (int k = 0; k < model->patches.length; k++)
    {
      const DkPatch *patch = &model->patches.items[k];
      int width = patch->degree_u + 1;

      for (int i = 0; i < dk_patch_count_points (patch); i++)
        {
          DkVector position = patch->points[i];
          DkVector viewed = dk_camera_view (&camera, position);
          DkControlPoint point = {
            .position = { position.x, position.y, position.z },
            .point = dk_camera_project (&camera, viewed),
            .visible = dk_camera_get_clearance (&camera, viewed) > 0,
            .neighbors = { i % width > 0 ? (int) list->len - 1 : -1,
                           i >= width ? (int) list->len - width : -1 },
          };

          g_array_append_val (list, point);
        }
    }
  return list;
}

DkModel *
dk_model_move_points (const DkModel *model,
                      const DkSurfaceSettings *settings,
                      DkBox box,
                      const gboolean *selected,
                      DkPoint shift,
                      GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL && selected != NULL, NULL);

  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return NULL;

  DkCamera camera = dk_camera_new (model, &settings->view, box);
  g_autoptr (DkModel) moved = dk_model_new (model->framing.up_axis);

  for (int k = 0; k < model->patches.length; k++)
    {
      const DkPatch *old = &model->patches.items[k];
      DkPatch *patch = dk_model_add_patch (moved, old->degree_u, old->degree_v, error);

      if (patch == NULL)
        return NULL;
      patch->to_texture = old->to_texture;
      patch->is_trim = old->is_trim;
      for (int i = 0; i < dk_patch_count_points (old); i++, selected++)
        patch->points[i] =
          *selected ? dk_camera_drag (&camera, old->points[i], shift) : old->points[i];
    }

  moved = dk_model_finish (moved, error);
  if (moved != NULL)
    moved->framing = model->framing;
  return g_steal_pointer (&moved);
}
