#include "model/dk-polygons.h"

#include "base/dk-failure.h"

void
dk_polygons_clear (DkPolygons *polygons)
{
  dk_array_clear (&polygons->positions);
  dk_array_clear (&polygons->tints);
  dk_array_clear (&polygons->places);
  dk_array_clear (&polygons->normals);
  dk_array_clear (&polygons->faces);
}

bool
dk_polygons_failed (const DkPolygons *polygons)
{
  return polygons->positions.failed || polygons->tints.failed || polygons->places.failed
         || polygons->normals.failed || polygons->faces.failed;
}

void
dk_polygons_add_face (DkPolygons *polygons, DkPolygonFace face)
{
  const DkVector *positions = polygons->positions.items;

  for (int i = 0; i < 3; i++)
    if (polygons->positions.failed
        || dk_vector_compare (positions[face.corners[i].position],
                              positions[face.corners[(i + 1) % 3].position])
             == 0)
      return;
  dk_array_push (&polygons->faces, face);
}

int *
dk_polygons_find_twins (const DkPolygons *polygons)
{
  const DkVector *positions = polygons->positions.items;
  gsize n_slots = (gsize) 2 << g_bit_storage ((gulong) polygons->positions.length);
  g_autofree int *slots = g_try_new0 (int, n_slots); /* an index from 1, or 0 if free */
  int *twins = slots != NULL ? g_try_new (int, (gsize) polygons->positions.length + 1) : NULL;

  for (int i = 0; twins != NULL && i < polygons->positions.length; i++)
    {
      gsize slot = (gsize) dk_vector_hash (positions[i]) & (n_slots - 1);

      while (slots[slot] != 0 && dk_vector_compare (positions[slots[slot] - 1], positions[i]) != 0)
        slot = (slot + 1) & (n_slots - 1);
      if (slots[slot] == 0)
        slots[slot] = i + 1;
      twins[i] = slots[slot] - 1;
    }
  return twins;
}

bool
dk_polygons_weld (DkPolygons *polygons, GError **error)
{
  g_autofree int *indices = dk_polygons_find_twins (polygons);
  int count = 0;

  if (indices == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < polygons->positions.length; i++)
    {
      if (indices[i] == i)
        polygons->positions.items[count] = polygons->positions.items[i];
      indices[i] = indices[i] == i ? count++ : indices[indices[i]];
    }
  dk_array_shrink (&polygons->positions, count);
  for (int i = 0; i < 3 * polygons->faces.length; i++)
    {
      int *position = &polygons->faces.items[i / 3].corners[i % 3].position;

      *position = indices[*position];
    }
  return true;
}

bool
dk_polygons_check_count (gint64 n_triangles, const char *source, GError **error)
{
  return n_triangles <= DK_MAX_TRIANGLES
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("“%s” has more than %d triangles. Export a simpler mesh."), source,
                     DK_MAX_TRIANGLES);
}
