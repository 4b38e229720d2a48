#include "scene/dk-scene-private.h"

void
dk_mesh_free (DkMesh *mesh)
{
  if (mesh == NULL)
    return;
  if (mesh->free_material != NULL)
    mesh->free_material (mesh->material);
  dk_array_clear (&mesh->vertices);
  dk_array_clear (&mesh->triangles);
  dk_array_clear (&mesh->wholes);
  g_free (mesh);
}

void
dk_mesh_add_grid (DkMesh *mesh, int first, int columns, int rows)
{
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        int corner = first + row * (columns + 1) + column;
        int below = corner + columns + 1;

        dk_array_push (&mesh->triangles, (DkTriangle) { { corner, corner + 1, below + 1 } });
        dk_array_push (&mesh->triangles, (DkTriangle) { { corner, below + 1, below } });
      }
}

DkScene *
dk_scene_ref (DkScene *scene)
{
  return g_atomic_rc_box_acquire (scene);
}

static void
clear_scene (gpointer data)
{
  DkScene *scene = data;

  for (int i = 0; i < scene->items.length; i++)
    {
      g_clear_pointer (&scene->items.items[i].paint, dk_paint_unref);
      dk_mesh_free (scene->items.items[i].mesh);
    }
  dk_array_clear (&scene->items);
  dk_array_clear (&scene->groups);
  dk_arena_clear (&scene->arena);
}

void
dk_scene_unref (DkScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

DkBox
dk_scene_get_bounds (const DkScene *scene)
{
  DkBox bounds = DK_BOX_EMPTY;

  for (int i = 0; i < scene->items.length; i++)
    if (!dk_item_is_clip (&scene->items.items[i]))
      bounds = dk_box_union (bounds, scene->items.items[i].bounds);
  return bounds;
}
