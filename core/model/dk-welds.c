#include "model/dk-welds.h"

#include "base/dk-failure.h"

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

  *welds = (DkWelds) { g_try_new (DkWeld, count + 1), (int) count };
  if (welds->sides == NULL)
    return dk_fail_memory (error);

  /* Two of ten million sides share a key about once in 300,000 models. */
  for (int i = 0; i < welds->count; i++)
    welds->sides[i] =
      (DkWeld) { dk_vector_hash (dk_triangle_mesh_get_vertex (mesh, i, 0)->position)
                   + dk_vector_hash (dk_triangle_mesh_get_vertex (mesh, i, 1)->position),
                 i };
  qsort (welds->sides, count, sizeof (DkWeld), compare_welds);
  return true;
}

void
dk_welds_clear (DkWelds *welds)
{
  g_free (welds->sides);
}

int
dk_welds_count_run (const DkWelds *welds, int first)
{
  int end = first + 1;

  while (end < welds->count && welds->sides[end].key == welds->sides[first].key)
    end++;
  return end - first;
}
