#include "linework/dk-point-grid.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"

bool
dk_point_grid_init (DkPointGrid *grid, int count, double reach, GError **error)
{
  gsize n_buckets = (gsize) 2 << g_bit_storage ((gulong) count);

  *grid = (DkPointGrid) { reach, (guint32) (n_buckets - 1), g_try_new0 (int, n_buckets),
                          g_try_new (int, (gsize) count + 1) };
  return (grid->latest != NULL && grid->earlier != NULL) || dk_fail_memory (error);
}

void
dk_point_grid_clear (DkPointGrid *grid)
{
  g_free (grid->latest);
  g_free (grid->earlier);
}

/* Cells are twice the reach wide, so four hold all that is near a point. */
static int *
get_bucket (const DkPointGrid *grid, DkPoint point)
{
  guint64 column = (guint64) (gint64) floor (point.x / (2 * grid->reach));
  guint64 row = (guint64) (gint64) floor (point.y / (2 * grid->reach));

  /* Neighbours in a row share a stretch of memory. */
  return &grid->latest[(dk_hash (row) + column) & grid->mask];
}

void
dk_point_grid_add (DkPointGrid *grid, int number, DkPoint point)
{
  int *bucket = get_bucket (grid, point);

  grid->earlier[number] = *bucket;
  *bucket = number + 1;
}

int
dk_point_grid_find (const DkPointGrid *grid, DkPoint point, int found[DK_MOST_NEIGHBORS])
{
  static const DkPoint corners[] = { { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };
  int count = 0;

  for (int i = 0; i < 4; i++)
    {
      int limit = count + DK_MOST_NEIGHBORS / 4;

      for (int next = *get_bucket (grid, dk_point_advance (point, corners[i], grid->reach));
           next > 0 && count < limit; next = grid->earlier[next - 1])
        found[count++] = next - 1;
    }
  return count;
}
