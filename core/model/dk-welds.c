#include "model/dk-welds.h"

#include "base/dk-failure.h"

enum
{
  SIDES_PER_BUCKET = 2,
};

typedef struct
{
  guint64 key; /* the same for those that are welded */
  int corner;
} Side;

static int
compare_sides (const void *first, const void *second)
{
  const Side *a = first;
  const Side *b = second;

  return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->corner - b->corner;
}

/* Two of ten million sides share a key about once in 300,000 models. */
static guint64
get_key (const DkTriangleMesh *mesh, const guint64 *hashes, int side)
{
  return hashes[dk_triangle_mesh_get_index (mesh, side, 0)]
         + hashes[dk_triangle_mesh_get_index (mesh, side, 1)];
}

/* Keys are spread evenly, so a counting sort by their top bits leaves only a few to compare. */
bool
dk_welds_find (DkWelds *welds, const DkTriangleMesh *mesh, GError **error)
{
  int count = 3 * mesh->triangles.length;
  int bits = (int) g_bit_storage ((gulong) count / SIDES_PER_BUCKET + 1);
  g_autofree Side *sides = g_try_new0 (Side, (gsize) count + 1);
  g_autofree int *starts = g_try_new0 (int, ((gsize) 1 << bits) + 2);
  g_autofree guint64 *hashes = g_try_new0 (guint64, (gsize) mesh->vertices.length + 1);

  *welds = (DkWelds) { g_try_new0 (int, (gsize) count + 1), count };
  if (welds->next == NULL || sides == NULL || starts == NULL || hashes == NULL)
    return dk_fail_memory (error);

  for (int i = 0; i < mesh->vertices.length; i++)
    hashes[i] = dk_vector_hash (mesh->vertices.items[i].position);
  for (int side = 0; side < count; side++)
    starts[(get_key (mesh, hashes, side) >> (64 - bits)) + 2]++;
  for (int bucket = 0; bucket < 1 << bits; bucket++)
    starts[bucket + 2] += starts[bucket + 1];
  for (int side = 0; side < count; side++)
    {
      guint64 key = get_key (mesh, hashes, side);

      sides[starts[(key >> (64 - bits)) + 1]++] = (Side) { key, side };
    }
  for (int bucket = 0; bucket < 1 << bits; bucket++)
    qsort (sides + starts[bucket], (gsize) (starts[bucket + 1] - starts[bucket]), sizeof (Side),
           compare_sides);
  for (int i = 0, first = 0; i < count; i++)
    {
      bool is_last = i + 1 == count || sides[i + 1].key != sides[i].key;

      welds->next[sides[i].corner] = sides[is_last ? first : i + 1].corner;
      first = is_last ? i + 1 : first;
    }
  return true;
}

void
dk_welds_clear (DkWelds *welds)
{
  g_free (welds->next);
}
