#include "model/dk-welds.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"

/* Two of ten million places share a hash about once in 300,000 models. */
static guint64
hash_position (DkVector position)
{
  /* Adding zero makes the two zeros one. */
  double numbers[] = { position.x + 0.0, position.y + 0.0, position.z + 0.0 };
  guint64 bits[3];

  memcpy (bits, numbers, sizeof bits);
  return dk_hash (dk_hash (dk_hash (bits[0]) ^ bits[1]) ^ bits[2]);
}

static int
compare_welds (const void *first, const void *second)
{
  const DkWeld *a = first;
  const DkWeld *b = second;

  return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->corner - b->corner;
}

bool
dk_welds_find (DkWelds *welds, const DkTriangleMesh *mesh, GError **error)
{
  gsize count = 3 * (gsize) mesh->triangles.length;

  *welds = (DkWelds) { g_try_new (DkWeld, count + 1), g_try_new (DkWeld, count + 1), (int) count };
  if (welds->corners == NULL || welds->sides == NULL)
    return dk_fail_memory (error);

  for (int i = 0; i < welds->count; i++)
    {
      welds->corners[i] =
        (DkWeld) { hash_position (dk_triangle_mesh_get_vertex (mesh, i, 0)->position), i };
      welds->sides[i] =
        (DkWeld) { welds->corners[i].key
                     + hash_position (dk_triangle_mesh_get_vertex (mesh, i, 1)->position),
                   i };
    }
  qsort (welds->corners, count, sizeof (DkWeld), compare_welds);
  qsort (welds->sides, count, sizeof (DkWeld), compare_welds);
  return true;
}

void
dk_welds_clear (DkWelds *welds)
{
  g_free (welds->corners);
  g_free (welds->sides);
}

int
dk_welds_count_run (const DkWelds *welds, const DkWeld *list, int first)
{
  int end = first + 1;

  while (end < welds->count && list[end].key == list[first].key)
    end++;
  return end - first;
}
